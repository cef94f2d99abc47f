"""Steps the instructor through the open verdicts, and records each decision as it is made."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs
from rich.console import Console
from rich.prompt import IntPrompt, Prompt
from rich.text import Text

from ..assignment.loading import load_assignment
from ..assignment.model import Assignment
from ..errors import CroupierError
from ..languages.submission import open_submission
from ..replay import play_freely
from ..reports.terminal import print_check
from ..reports.wording import counted, group_by_cause, safe_text
from ..results import CheckResult
from ..terminal.access import closed
from .classroom import require_confinement
from .digests import assignment_digest, grader_digest
from .keeping import move_in_programs
from .outputs import write_outputs
from .overrides import Decision, add_decision
from .standing import GradedClass
from .store import OutFolder, Roster, Submission
from .summary import print_summary

MENU = "p pass, f fail, n give points, g play the game, v view the source, s skip, q quit"


def review_class(root: Path, console: Console, *, allow_unconfined: bool = False) -> None:
    out = OutFolder(root)
    if not out.roster.is_file():
        raise CroupierError(f"{root} holds no graded class. Give the folder that was `croupier grade`'s --out.")
    with out.locked():
        roster = out.read_roster()
        assert roster
        move_in_programs(out, roster)
        graded = GradedClass(_assignment_as_graded(roster, out), roster, out)
        sheet = Path(roster.gradebook.name) if roster.gradebook else None
        with closed(root, sheet), suppress(EOFError, KeyboardInterrupt):  # like `q`: what was decided is kept
            Review(graded, console, allow_unconfined).run()
        console.print()
        print_summary(console, write_outputs(graded), out)


def _assignment_as_graded(roster: Roster, out: OutFolder) -> Assignment:
    """The original has its starter files beside it. Our copy serves where it has moved or changed."""
    copy = load_assignment(out.assignment_copy)
    # Another release may have summed up the same file differently.
    if assignment_digest(copy) != roster.assignment_digest and roster.grader_digest == grader_digest():
        raise CroupierError(f"the grading in {out.root} is not finished. Run the same `croupier grade` again.")
    with suppress(CroupierError):
        if structs.replace(original := load_assignment(Path(roster.assignment_file)), file=copy.file) == copy:
            return original
    return copy


@dataclass
class Review:
    graded: GradedClass
    console: Console
    allow_unconfined: bool

    def run(self) -> None:
        overrides = self.graded.overrides()

        def causes(submission: Submission) -> list[list[CheckResult]]:
            checks = self.graded.record(submission, overrides).result.checks
            return group_by_cause(check for check in checks if check.status == "review")

        queue = [submission for submission in self.graded.members(overrides) if causes(submission)]
        if not queue:
            self.console.print("No verdict is open.")
        for number, submission in enumerate(queue, 1):
            for checks in causes(submission):
                self.console.print()
                self.console.rule(Text(safe_text(f"{submission.student.label}: student {number} of {len(queue)}")))
                if not self._settle(submission, checks):
                    return

    def _settle(self, submission: Submission, checks: list[CheckResult]) -> bool:
        """False when the instructor quits."""
        program = self.graded.out.root / submission.program
        for line in (str(program), *submission.student.notes):
            self._say(line, "dim")
        print_check(self.console, checks[0], checks[1:])
        stake = f"{counted(len(checks), 'check')}, {counted(sum(check.max_points for check in checks), 'point')}"
        while True:
            self._say(f"\n{MENU}")
            answer = Prompt.ask(f"Decide {stake}", console=self.console).strip().lower()
            if answer in ("s", "q"):
                return answer == "s"
            if answer in ("p", "f", "n"):
                self._decide(submission, checks, answer)
                return True
            try:
                if answer == "g":
                    self._play(program)
                elif answer == "v":
                    self._show_source(program)
            except CroupierError as error:
                self._say(str(error), "red")

    def _decide(self, submission: Submission, checks: list[CheckResult], answer: str) -> None:
        about = Decision(student=submission.student.key, check=None, submission=submission.digest)
        if answer == "n":
            decisions = [
                structs.replace(about, check=check.id, points=self._ask_points(check), out_of=check.max_points)
                for check in checks
            ]
        else:
            verdict = "pass" if answer == "p" else "fail"
            decisions = [structs.replace(about, check=[check.id for check in checks], verdict=verdict)]
        comment = Prompt.ask("Comment for the student (Enter for none)", console=self.console)
        for decision in decisions:
            add_decision(self.graded.out, structs.replace(decision, comment=comment))
        self._say("Recorded.", "green")

    def _ask_points(self, check: CheckResult) -> int:
        question = Text(f"{check.title} ({check.id}), 0 to {check.max_points}")
        while not 0 <= (points := IntPrompt.ask(question, console=self.console)) <= check.max_points:
            self._say(f"This check is worth {counted(check.max_points, 'point')}.", "red")
        return points

    def _play(self, program: Path) -> None:
        require_confinement(self.allow_unconfined)
        self._say("The student's program has the keyboard. Ctrl-C ends it.", "bold")
        with suppress(KeyboardInterrupt):
            play_freely(self.graded.assignment, program)

    def _show_source(self, program: Path) -> None:
        with open_submission(program, self.graded.assignment) as opened:
            for source in opened.sources:
                self._say(source.name, "bold")
                self._say("\n".join(f"{number:4} {line}" for number, line in enumerate(source.text.split("\n"), 1)))

    def _say(self, text: str, style: str = "") -> None:
        self.console.print(Text(safe_text(text), style), soft_wrap=True)
