"""Input by line and by key, and the shell commands that console games run."""

import builtins
import io
import os
import select
import sys
from types import ModuleType
from typing import Any

from . import clock, grader

CLEAR_SCREEN = "\033[2J\033[H"
COSMETIC_COMMANDS = {"", "color", "title", "mode", "chcp", "stty", "tput", "sleep", "timeout", "say", "afplay", "start"}
POLLS_BEFORE_WAITING = 20

_read = os.read
_held_line = b""  # what ended a wait in kbhit()
_polls = 0
_by_key = False  # the program asked the terminal for single keys


def _take_line() -> bytes:
    global _held_line, _polls
    line, _held_line, _polls = _held_line, b"", 0
    if line:
        return line
    if select.select([0], [], [], 0)[0]:
        grader.flush()
    else:
        grader.tell("wait")
    clock.note_input()
    return _read(0, 4096)


def _take(most: int) -> bytes:
    global _held_line
    line = _take_line()
    if _by_key:
        return line[:1]
    _held_line = line[most:]
    return line[:most]


def take_key() -> str:
    """The grader types whole lines, so a line stands for its first key."""
    return _take_line().decode(errors="replace")[:1].replace("\n", "\r")


def _key_is_waiting() -> bool:
    """No at first, for loops that empty the keyboard; then wait, for loops that watch it."""
    global _held_line, _polls
    _polls += 1
    if not _held_line and _polls > POLLS_BEFORE_WAITING:
        _held_line = _take_line()
    return bool(_held_line)


class Terminal(io.RawIOBase):
    name = "<stdin>"

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        data = _take(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def read_line(prompt: object = "", /) -> str:
    sys.stdout.write(str(prompt))
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def run_command(command: str) -> int:
    for part in command.replace("&", ";").replace("||", ";").split(";"):
        word, _, rest = part.replace(">", " >").strip().lstrip("@").partition(" ")
        word = os.path.basename(word.lower())
        if word in ("cls", "clear", "reset"):
            sys.stdout.write(CLEAR_SCREEN)
        elif word in ("pause", "read"):
            sys.stdout.write("" if ">" in rest else "Press any key to continue . . . ")
            take_key()
            print()
        elif word in ("echo", "echo."):
            print(rest)
        elif word not in COSMETIC_COMMANDS:
            grader.tell(f"lacks it runs another program ({word}).")
            return 1
    return 0


def install() -> None:
    vars(sys)["stdin"] = vars(sys)["__stdin__"] = io.TextIOWrapper(io.BufferedReader(Terminal()), encoding="utf-8")
    vars(builtins)["input"] = read_line
    vars(os).update(system=run_command, read=lambda source, most: _take(most) if source == 0 else _read(source, most))


def rig_subprocess(module: ModuleType) -> None:
    def run(args: Any, *_: object, **__: object) -> Any:
        words = args.split() if isinstance(args, str) else [str(word) for word in args]
        if len(words) > 2 and words[1].lower() in ("/c", "-c"):
            words = words[2:]
        return module.CompletedProcess(args, run_command(" ".join(words)), "", "")

    def call(args: Any, *_: object, **__: object) -> Any:
        return run(args).returncode

    vars(module).update(run=run, call=call, check_call=call)


def rig_termios(module: ModuleType) -> None:
    def set_modes(_descriptor: object, _when: int, modes: list[Any]) -> None:
        global _by_key
        _by_key = not modes[3] & module.ICANON

    vars(module)["tcsetattr"] = set_modes


def rig_getpass(module: ModuleType) -> None:
    vars(module)["getpass"] = lambda prompt="Password: ", stream=None: read_line(prompt)


def fill_msvcrt(module: ModuleType) -> None:
    def echo(key: str) -> str:
        sys.stdout.write(key)
        return key

    vars(module).update(
        getwch=take_key,
        getwche=lambda: echo(take_key()),
        getch=lambda: take_key().encode(),
        getche=lambda: echo(take_key()).encode(),
        putwch=echo,
        putch=lambda key: echo(key.decode()),
        kbhit=_key_is_waiting,
    )


def fill_winsound(module: ModuleType) -> None:
    def constant(name: str) -> int:
        if not name.startswith(("SND_", "MB_")):
            raise AttributeError(f"module 'winsound' has no attribute {name!r}")
        return 0

    silent = dict.fromkeys(("Beep", "MessageBeep", "PlaySound"), lambda *_, **__: None)
    vars(module).update(silent, __getattr__=constant)


def rig_prompt_toolkit(module: ModuleType) -> None:
    """Its line editor wants single keys, and the grader types lines, so a prompt is a plain one."""

    def prompt(session: Any, message: object = None, **options: Any) -> str:
        text = sys.modules["prompt_toolkit.formatted_text"].to_plain_text(message or session.message)
        validator = options.get("validator") or session.validator
        while True:
            line = read_line(text) or str(options.get("default", ""))
            try:
                if validator:
                    validator.validate(sys.modules["prompt_toolkit.document"].Document(line))
                return line
            except sys.modules["prompt_toolkit.validation"].ValidationError as error:
                print(error.message)

    module.PromptSession.prompt = prompt
