"""The grader types only when the program waits, and by then has all that it printed."""

import shutil

import pytest

from croupier.terminal import budget, processes
from croupier.terminal.confinement import Sandbox
from support.terminal import Lowest, play, program_of, texts

WAYS_TO_READ = {
    "read": "line = input()",
    "own-terminal": "line = open('/dev/tty').readline().strip()",
    "by-name": "line = open('/dev/stdin').readline().strip()",
    "copy-of-stdin": "line = os.read(os.dup(0), 99).decode().strip()",
    "select": "select.select([0], [], []); line = input()",
    "select-with-time-out": "select.select([0], [], [], 60); line = input()",
    "poll": "p = select.poll(); p.register(0, select.POLLIN); p.poll(); line = input()",
    "epoll": "p = select.epoll(); p.register(0, select.EPOLLIN); p.poll(); line = input()",
    "glances": "[*iter(lambda: bool(select.select([0], [], [], 0.02)[0]), True)]; line = input()",
    "thread": "line = ThreadPoolExecutor().submit(input).result()",
    "child": "line = subprocess.check_output(['head', '-n1'], text=True).strip()",
}
IMPORTS = (
    "import os, select, subprocess, termios, threading, time, tty\nfrom concurrent.futures import ThreadPoolExecutor\n"
)


@pytest.fixture(params=["calls", "container", "markers"])
def any_evidence(request, monkeypatch):
    if request.param == "markers" and not shutil.which("ps"):
        pytest.skip("ps is not installed")
    monkeypatch.setenv("CROUPIER_WAITING", request.param)


@pytest.mark.parametrize("way", WAYS_TO_READ)
def test_each_way_to_read_is_seen(way):
    run = play(f"{IMPORTS}for _ in 'ab':\n print('?', flush=True)\n {WAYS_TO_READ[way]}\n print(line * 2)", "x", "y")
    assert (texts(run), run.state) == (["?\n", "xx\n?\n", "yy\n"], "exited")


@pytest.mark.parametrize(
    "delay",
    [
        "time.sleep(0.1)",
        "sum(range(2_000_000))",
        "select.select([os.pipe()[0]], [], [], 0.1)",
        "select.select([0], [], [], 0.1)",
        "subprocess.run('sleep 0.1 | cat', shell=True)",
    ],
)
def test_a_pause_is_not_taken_for_waiting(delay, any_evidence):
    run = play(f"{IMPORTS}print('a', flush=True)\n{delay}\nprint('b')\nmarked_input()")
    assert (texts(run), run.state) == (["a\nb\n"], "waiting")


def test_output_of_a_thread_on_a_timer_is_awaited():
    run = play(f"{IMPORTS}threading.Timer(0.1, lambda: os.write(1, b'late')).start()\nos.read(0, 9)")
    assert (texts(run), run.state) == (["late"], "waiting")


def test_a_thread_that_sleeps_for_ever_does_not_hide_the_wait():
    run = play(f"{IMPORTS}threading.Timer(999, print).start()\nwhile True: print(input())", "a", "b")
    assert (texts(run), run.state) == (["", "a\n", "b\n"], "waiting")


def test_no_answer_comes_early_or_late(any_evidence):
    code = "while True:\n line = marked_input()\n print(line * 3000, *ask('int 4 6 1'))"
    lines = [str(number) for number in range(300)]
    assert texts(play(code, *lines))[1:] == [f"{line * 3000} 4\n" for line in lines]


def test_a_container_sees_a_read_with_no_marker(monkeypatch):
    monkeypatch.setenv("CROUPIER_WAITING", "container")
    assert texts(play("while True: print(input())", "a", "b")) == ["", "a\n", "b\n"]


def test_without_proc_a_read_with_no_marker_is_unclear(monkeypatch):
    monkeypatch.setenv("CROUPIER_WAITING", "markers")
    monkeypatch.setattr(budget, "IDLE_SECONDS", 0.1)
    assert play("input()").state == "unclear"


def test_a_kernel_that_lists_no_children_still_shows_them(monkeypatch):
    monkeypatch.setattr(processes, "_proc_lists", lambda name: name != "children")
    assert texts(play(IMPORTS + "subprocess.run(['head', '-n1'])", "a")) == ["", "a\n"]


def test_a_single_key_gets_no_enter(any_evidence):
    code = f"{IMPORTS}tty.setcbreak(0)\nwhile True:\n tell('wait')\n print('key', os.read(0, 1), flush=True)"
    assert texts(play(code, "r", "", "q"))[1:] == ["key b'r'\n", "key b'\\n'\n", "key b'q'\n"]


def test_a_line_editor_gets_its_enter_and_its_echo_is_dropped(any_evidence):
    code = "from prompt_toolkit import prompt\nfor _ in 'ab': print('got', prompt('> '))"
    run = play(code, "roll", "1", packages=True, cpu_seconds=10)
    assert ([text.split() for text in texts(run)], run.state) == ([[">"], ["got", "roll", ">"], ["got", "1"]], "exited")


def test_an_echo_that_the_program_turns_on_stays_out_of_the_transcript():
    code = f"{IMPORTS}modes = termios.tcgetattr(0)\nmodes[3] |= termios.ECHO\ntermios.tcsetattr(0, 0, modes)\ninput()"
    assert texts(play(code, "typed")) == ["", ""]


def test_the_next_game_gets_a_fresh_terminal():
    code = f"""{IMPORTS}
print(os.get_blocking(0), bool(termios.tcgetattr(0)[3] & termios.ICANON), flush=True)
os.read(0, 1)
tty.setraw(0, termios.TCSANOW)
os.set_blocking(0, False)
termios.tcflow(0, termios.TCOOFF)"""
    with program_of(code) as program:
        for _ in range(2):
            session = program.start(Lowest())
            assert (session.last.text, session.waiting) == ("True True\n", True)
            session.type("mostly unread")


@pytest.mark.needs("g++")
def test_cin_is_seen_with_no_marker():
    with Sandbox() as box:
        (box.root / "a.cpp").write_text(
            "#include <iostream>\nint main() { int n; while (std::cin >> n) std::cout << 2*n; }"
        )
        assert box.run(["g++", "a.cpp"], box.root).status == 0
        binary = (box.root / "a.out").read_bytes()
    with program_of("os.execv('a.out', ['a.out'])", files={"a.out": binary}) as program:
        session = program.start(Lowest())
        assert [session.type(line).text for line in ("1", "", "2 3")] == ["2", "", "46"]
