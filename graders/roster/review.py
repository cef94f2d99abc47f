"""Steps a marker through the open verdicts in a terminal, and records each decision as it is made."""

import getpass
import tempfile
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console
from rich.prompt import Prompt
from rich.text import Text

from ..errors import CroupierError
from ..languages.submission import open_submission
from ..replay import play_freely
from ..reports.wording import counted
from ..results import SOURCE_CHECKS, CheckResult, Points, TranscriptLine
from .causes import Cause, open_causes
from .classroom import require_confinement
from .desk import Desk, OvertakenError, open_desk, read_points
from .handed_in import handed_in
from .outputs import write_outputs
from .overrides import half_points
from .records import Student
from .review_screen import describe, plain, print_game, print_screen
from .summary import print_summary

MENU = "p pass, f fail, n give points, u undo, s skip, q quit\ng play the game, v view the files, t all of the evidence"


class Quit(Exception):
    pass


def review_class(root: Path, console: Console, *, allow_unconfined: bool = False, marker: str = "") -> None:
    with open_desk(root, allow_unconfined=allow_unconfined) as desk:
        with suppress(Quit, EOFError, KeyboardInterrupt):  # what was decided is kept
            Review(desk, console, " ".join(marker.split()) or _login_name()).run()
        console.print()
        print_summary(console, write_outputs(desk.graded), desk.graded.out)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have none
        return "instructor"


@dataclass
class Review:
    desk: Desk
    console: Console
    marker: str
    queue: deque[str] = field(default_factory=deque)
    skipped: set[tuple[str, tuple[str, ...]]] = field(default_factory=set)

    def run(self) -> None:
        order = [overview.student.key for overview in self.desk.overviews() if overview.open_causes]
        if not order:
            self._say("No verdict is open.")
        self.queue.extend(order)
        while self.queue:
            key = self.queue[0]
            causes = open_causes(self.desk.record(key).result) if key in self.desk.members else []
            if not (cause := next((cause for cause in causes if (key, cause.ids) not in self.skipped), None)):
                self.queue.popleft()
                continue
            try:
                self._settle(key, cause, f": student {order.index(key) + 1} of {len(order)}" if key in order else "")
            except OvertakenError as error:
                self._say(str(error), "red")

    def _settle(self, key: str, cause: Cause, place: str) -> None:
        seen, sharing = self.desk.version(key, cause.ids), self.desk.sharing(key, cause)
        self._show(key, cause, place, sharing)
        also: list[str] = []
        while True:
            whom = f" for {counted(len(also) + 1, 'student')}" if also else ""
            stake = f"{counted(len(cause.checks), 'check')}, {counted(cause.points, 'point')}{whom}"
            reply = Prompt.ask(f"Decide {stake}", console=self.console).strip().lower()
            if reply == "e" and sharing:
                also = [] if also else [student.key for student in sharing]
                self._say(", ".join(student.label for student in sharing) if also else "This student alone.")
                continue
            try:
                if self._act(reply, key, cause, seen, also):
                    return
            except OvertakenError:
                raise
            except CroupierError as error:
                self._say(str(error), "red")

    def _act(self, reply: str, key: str, cause: Cause, seen: str, also: list[str]) -> bool:
        """Whether to go on to another screen."""
        match reply:
            case "q":
                raise Quit
            case "s":
                self.skipped.add((key, cause.ids))
            case "p" | "f" | "n":
                verdict = {"p": "pass", "f": "fail"}.get(reply)
                ruling = verdict or {check.id: self._ask_points(check) for check in cause.checks}
                self.desk.decide(self.marker, key, cause, seen, ruling, self._ask_comment(cause), also)
                self._say("Recorded.", "green")
            case "a" if cause.question:
                self.desk.answer(self.marker, key, cause, seen, self._ask_answer(cause.question.options))
                self._say("Graded again with your answer.", "green")
            case "u":
                self.queue.extendleft(reversed(dict.fromkeys(entry.student for entry in self.desk.undo(self.marker))))
                self._say("Undone.", "green")
            case _:
                self._look(reply, key, cause)
                return False
        return True

    def _look(self, reply: str, key: str, cause: Cause) -> None:
        if reply == "g":
            require_confinement(self.desk.allow_unconfined)
            self._say("The student's program has the keyboard. Ctrl-C ends it.", "bold")
            with suppress(KeyboardInterrupt):
                play_freely(self.desk.graded.assignment, self.desk.program(key))
        elif reply == "v":
            self._show_files(key)
        elif reply == "t":
            for line in (*self.desk.record(key).student.notes, cause.first.message):
                self._say(line)
            print_game(self.console, cause.first.transcript)
        self._say(f"\n{MENU}")

    def _show(self, key: str, cause: Cause, place: str, sharing: list[Student]) -> None:
        student = self.desk.record(key).student
        self.console.print()
        self.console.rule(plain(student.label + place))
        where = plain(str(self.desk.graded.out.root / self.desk.members[key].program), "dim")
        below = []
        if question := cause.question:
            below.append(plain(f"a answers: {question.text}", "bold"))
        if sharing:
            below.append(plain(f"e takes in {counted(len(sharing), 'other student')} with the same cause"))
        above = [where, plain(" ".join(student.notes), "dim"), *describe(cause)]
        print_screen(self.console, above, self._evidence(key, cause), [*below, Text(MENU)])

    def _evidence(self, key: str, cause: Cause) -> list[TranscriptLine]:
        """The game, or else the top of the source where that is what is in doubt."""
        if cause.first.transcript or not set(cause.ids) <= set(SOURCE_CHECKS):
            return cause.first.transcript
        with suppress(CroupierError), open_submission(self.desk.program(key), self.desk.graded.assignment) as opened:
            named = [source for source in opened.sources if source.name in cause.first.message]
            return [TranscriptLine(line) for line in (named or opened.sources)[0].text.strip().split("\n")[:100]]
        return []

    def _ask_points(self, check: CheckResult) -> Points:
        while True:
            reply = Prompt.ask(plain(f"{check.title} ({check.id}), 0 to {check.max_points}"), console=self.console)
            with suppress(CroupierError):
                return half_points(read_points(reply), check.id, highest=check.max_points)
            self._say(f"This check is worth {counted(check.max_points, 'point')}. Give whole or half ones.", "red")

    def _ask_comment(self, cause: Cause) -> str:
        stock = self._numbered(self.desk.stock_comments(cause))
        by_number = ", or numbers from above" if stock else ""
        reply = Prompt.ask(f"Comment for the student (Enter for none{by_number})", console=self.console)
        numbers = reply.replace(",", " ").split()
        return " ".join(stock[number] for number in numbers) if set(numbers) <= set(stock) else reply

    def _ask_answer(self, options: list[str]) -> str:
        if not (numbered := self._numbered(options)):
            return Prompt.ask("Your answer", console=self.console)
        return numbered[Prompt.ask("The number of your answer", choices=list(numbered), console=self.console)]

    def _numbered(self, texts: list[str]) -> dict[str, str]:
        numbered = {str(number): text for number, text in enumerate(texts, 1)}
        for number, text in numbered.items():
            self._say(f"  {number}  {text}")
        return numbered

    def _show_files(self, key: str) -> None:
        with tempfile.TemporaryDirectory(prefix="croupier-review-") as scratch:
            folder, graded = self.desk.graded.out.programs / key, self.desk.record(key).result.files
            for file in handed_in(folder, graded, Path(scratch)):
                self._say(file.name, "bold")
                if file.kind == "code" or (file.kind == "text" and file.is_paper):
                    self._say("\n".join(f"{number:4} {line}" for number, line in enumerate(file.text().split("\n"), 1)))

    def _say(self, text: str, style: str = "") -> None:
        self.console.print(plain(text, style), soft_wrap=True)
