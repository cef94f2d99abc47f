"""Runs, their endings, and programs that run away. Each runaway here stops by itself if the grader fails to stop it."""

import os
import signal

import pytest

from croupier.terminal import budget, limits, recorder
from croupier.terminal.budget import OverBudget
from croupier.terminal.transcript import SeenEnough
from support.terminal import Lowest, is_gone, open_descriptors, play, program_of, texts

SPIN = "for _ in range(10**9): pass"


def test_draws_are_answered_and_placed_in_the_text():
    run = play("tell('seed value 7'); print('é', end=''); print(*ask('int 2 6 2')); print(*ask('raw 99'))")
    assert texts(run) == ["é2 2\n0\n"]
    assert [(draw.request.kind, draw.values, draw.offset) for draw in run.draws] == [
        ("int", [2, 2], 1),
        ("raw", [0], 5),
    ]
    assert run.seedings == [("value", "7", 0)]


def test_a_reply_larger_than_the_pipe_arrives_whole():
    assert texts(play("print(len(ask('int 1000 2000 100000')))")) == ["100000\n"]


def test_luck_can_be_changed_and_can_stop_the_program():
    class Enough:
        def draw(self, request):
            raise SeenEnough

    with program_of("input(); ask('unit 1')") as program:
        session = program.start(Lowest())
        session.luck = Enough()
        session.type("")
        assert session.transcript.state == "stopped"


def test_a_run_can_be_stopped_after_enough_lines():
    with program_of("for n in range(100_000): print(n)") as program:
        run = program.start(Lowest(), most_lines=3).transcript
    assert (run.state, texts(run)) == ("stopped", ["0\n1\n2"])


def test_a_luck_that_fails_does_not_spoil_the_next_run():
    with program_of("print(*ask('int 3 6 1'))") as program:
        with pytest.raises(AttributeError):
            program.start(None)
        assert program.start(Lowest()).last.text == "3\n"


def test_invalid_utf8_and_nuls_are_text():
    assert texts(play(r"os.write(1, b'a\xdb\x00b\n')")) == ["a█b\n"]


@pytest.mark.parametrize(
    ("code", "state", "cause"),
    [
        ("os._exit(3)", "exited", ""),
        ("1 / 0", "crashed", "ZeroDivisionError"),
        ("os.abort()", "crashed", "Abort"),
        ("import ctypes; ctypes.string_at(0)", "crashed", "Segmentation"),
        ("tell('lacks it needs a printer'); os._exit(1)", "unclear", "printer"),
        (SPIN, "spinning", "endless loop"),
        (f"os.fork() and os.wait()\n{SPIN}", "spinning", "endless loop"),
        (f"os.close(ASKS)\n{SPIN}", "spinning", "endless loop"),
        (f"os.set_blocking(0, False)\n{SPIN}", "unclear", "watching for a key"),
    ],
)
def test_endings(code, state, cause):
    run = play(code, cpu_seconds=0.3)
    assert (run.state, cause in run.cause) == (state, True), run


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("for _ in range(10**6): print('again' * 20)", "printed on and on"),
        ("for _ in range(10**3): ask('unit 50000')", "drew random numbers"),
        ("for _ in range(10**3): tell('unit 50000')", "drew random numbers"),
        ("for _ in range(10**4): tell('nonsense\\n' * 1000)", "ran on and on"),
        ("hoard = [b'x' * 2**20 for _ in range(80)]; input()", "more than 64 MB of memory"),
        ("[os.fork() or os.execv('/bin/sleep', ['sleep', '30']) for _ in range(70)]; input()", "64 processes"),
        (
            "import signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL); open('a', 'w').truncate(40 << 20)",
            "a file of more than 32 MB",
        ),
        ("[open(str(n), 'w').truncate(30 << 20) for n in range(10)]; import time; time.sleep(5)", "256 MB of files"),
        ("[os.mkdir(str(n)) for n in range(300)]; import time; time.sleep(5)", "more than 200 files"),
    ],
)
def test_floods(code, cause, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FILES", 200)
    run = play(code, memory_mb=64 if "memory" in cause else 1024, cpu_seconds=20)
    assert (run.state, cause in run.cause) == ("flooding", True), run.cause
    assert len(run.steps[0].text) <= recorder.KEPT_TEXT
    assert sum(len(draw.values) for draw in run.draws) <= 50_000


def test_limits_shrink_for_a_program_that_keeps_running_away(monkeypatch):
    monkeypatch.setattr(budget, "MOST_DRAWS", 3200)
    with program_of("for n in range(10**6): ask('raw 9')") as program:
        lucks = [Counting() for _ in range(6)]
        assert {program.start(luck).transcript.state for luck in lucks} == {"flooding"}
    assert [luck.count for luck in lucks] == [3200, 1600, 800, 400, 200, 200]
    assert len(program.transcripts[0].draws) == recorder.KEPT_DRAWS


class Counting(Lowest):
    count = 0

    def draw(self, request):
        self.count += 1
        return super().draw(request)


def test_a_limit_never_shrinks_below_what_healthy_steps_need():
    with program_of("print('x' * int(input()))") as program:
        states = []
        for size in (90_000, 10**6, 10**6, 10**6, 10**6, 300_000):
            program.start(Lowest()).type(str(size))
            states.append(program.transcripts[-1].state)
    assert states == ["exited", *["flooding"] * 4, "exited"]


def test_a_program_that_always_spins_uses_up_its_budget(monkeypatch):
    monkeypatch.setattr(budget, "WASTED_SECONDS", 0.3)
    with program_of(SPIN, cpu_seconds=0.2) as program, pytest.raises(OverBudget, match="game after game"):
        for _ in range(100):
            program.start(Lowest())


@pytest.mark.parametrize(
    "code", ["import time; time.sleep(30)", "import time\nfor _ in range(999): print(1); time.sleep(0.03)"]
)
def test_a_program_that_only_sleeps_is_unclear(code, monkeypatch):
    monkeypatch.setattr(budget, "IDLE_SECONDS", 0.2)
    assert play(code).state == "unclear"


@pytest.mark.parametrize(
    ("whom", "sent", "cause"),
    [
        (0, signal.SIGKILL, "something other than the grader"),
        (0, signal.SIGSTOP, "neither worked nor waited"),
        (1, signal.SIGKILL, "was lost"),
        (1, signal.SIGSTOP, "neither worked nor waited"),
    ],
)
def test_what_the_machine_does_to_a_game_or_its_host_is_not_the_students_fault(whom, sent, cause, monkeypatch):
    monkeypatch.setattr(budget, "IDLE_SECONDS", 0.2)
    monkeypatch.setattr("croupier.terminal.host.REPORT_SECONDS", 0.1)
    with program_of("os.close(REPORTS); print(os.getpid(), os.getppid()); input()") as program:
        session = program.start(Lowest())
        os.kill(int(session.last.text.split()[whom]), sent)
        session.type("")
        assert (session.transcript.state, cause in session.transcript.cause) == ("unclear", True), session.transcript
        assert program.start(Lowest()).waiting


def test_forged_reports_do_no_harm():
    code = "input(); os.write(REPORTS, b'started x\\nended\\n\\xff\\nended -' + b'9' * 30 + b'\\n'); input()"
    with program_of(code) as program:
        program.start(Lowest()).type("")
        assert program.transcripts[0].state == "crashed"
        assert program.start(Lowest()).waiting


@pytest.mark.parametrize(
    "mischief",
    [
        "open('scores', 'w').write('new'); os.makedirs('a/b', 0)",
        "open('data/cards', 'w').write('KING')",
        "open('../beside', 'x')",
        "os.rename('data', 'moved'); open('data', 'w')",
        "import shutil; shutil.rmtree(os.getcwd())",
        "here = os.getcwd(); os.rename(here, here + '2'); os.mkdir(here)",
        "for _ in range(1100): os.mkdir('d'); os.chdir('d')",
    ],
)
def test_the_working_folder_is_put_back(mischief):
    code = f"print(os.listdir(), open('data/cards', 'r+').read())\n{mischief}"
    with program_of(code, files={"data/cards": b"king"}, cpu_seconds=20) as program:
        runs = [program.start(Lowest()).transcript for _ in range(3)]
    assert [(run.state, run.echoed()) for run in runs] == [("exited", "['data'] king\n")] * 3


@pytest.mark.parametrize("layers_off", ["", "all"])
def test_a_detached_child_is_gone_before_the_next_game(layers_off, monkeypatch):
    monkeypatch.setenv("CROUPIER_LAYERS_OFF", layers_off)
    code = "import subprocess; print(subprocess.Popen(['sleep', '30'], start_new_session=True).pid)"
    with program_of(code) as program:
        child = int(program.start(Lowest()).last.text)
        program.start(Lowest())
        assert is_gone(child)


def test_a_runaway_is_ended_at_once():
    with program_of(f"print(os.getpid(), flush=True)\n{SPIN}", cpu_seconds=0.1) as program:
        assert is_gone(int(program.start(Lowest()).last.text))


def test_no_descriptor_is_left_open():
    before = open_descriptors()
    for code in ("input()", "os.abort()", "import shutil; shutil.rmtree(os.getcwd())"):
        with program_of(code) as program:
            program.start(Lowest())
            program.start(Lowest())
    assert open_descriptors() == before
