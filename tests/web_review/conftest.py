import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from croupier.assignment.loading import load_assignment
from croupier.roster import classroom, pool
from support.classes import MANUAL, STAND_IN_WORKER, write_folder

WITH_STAND_IN = (
    f"from croupier import cli; from croupier.roster import pool; pool.WORKER_COMMAND = {STAND_IN_WORKER}; cli.main()"
)


class Server:
    def __init__(self, out, real):
        start = ["-m", "croupier"] if real else ["-c", WITH_STAND_IN]
        command = [sys.executable, *start, "review", out, "--web"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.link = next(found[0] for line in self.process.stdout if (found := re.search(r"http://\S+", line)))

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        return self.process.communicate(timeout=120)[0]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def graded(tmp_path, out, monkeypatch):
    """Grades these files, with a manual to mark by hand, and with the stand-in grader unless `real`."""

    def grade(files, real=False, settings=""):
        if not real:
            monkeypatch.setattr(pool, "WORKER_COMMAND", STAND_IN_WORKER)
        variant = write_folder(tmp_path / "variant", {"assignment.toml": f'game = "fifty"\n{settings}\n{MANUAL}'})
        classroom.grade_class(load_assignment(variant), write_folder(tmp_path / "class", files), out, jobs=1)

    return grade


@pytest.fixture
def serve(out):
    with ExitStack() as servers:

        def start(real=False):
            server = Server(out, real)
            servers.callback(lambda: server.process.returncode is None and server.stop())
            return server

        yield start


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def sit_down(browser):
    """A marker's own browser at the class's list. Afterwards, no page met an error or reached for another host."""
    troubles = []
    with ExitStack() as contexts:

        def open_(link, name):
            page = contexts.enter_context(browser.new_context()).new_page()
            page.set_default_timeout(300_000)  # a loaded machine is no fault of the page
            page.on("pageerror", lambda error: troubles.append(error))
            page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
            page.on(
                "request", lambda sent: re.match(r"https?://(?!127\.0\.0\.1:)", sent.url) and troubles.append(sent.url)
            )
            page.goto(link)
            page.wait_for_selector("#marker:focus")
            page.keyboard.type(name)
            with page.expect_navigation():
                page.keyboard.press("Enter")
            return page

        yield open_
    assert not troubles
