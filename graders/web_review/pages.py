"""The class's list, a student's screen, and what a marker does there."""

from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from typing import Any
from urllib.parse import quote, unquote

from flask import Flask, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply

from ..errors import CroupierError
from ..reports.wording import counted
from ..results import Points
from ..roster.causes import Cause, cause_of, open_causes
from ..roster.classroom import require_confinement
from ..roster.desk import OvertakenError, read_points
from ..roster.overrides import Adjustment, Answer, Decision
from .filters import SHOWN, Filter, neighbours, next_open
from .listings import highlighted
from .room import Room
from .turns import read_dice, read_line

MARKER_COOKIE = "croupier-marker"
MAX_NAME = 60


def _marker() -> str:
    return _as_name(unquote(request.cookies.get(MARKER_COOKIE, "")))


def _as_name(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:MAX_NAME].strip()


def _link(page: str, **place: Any) -> str:
    """The filter goes along wherever the marker goes."""
    arguments: dict[str, Any] = Filter.read(request.args).arguments | place
    return url_for(page, **arguments)


def _go(page: str, **place: Any) -> Reply:
    return redirect(_link(page, **place), 303)


class Pages:
    def __init__(self, room: Room) -> None:
        self.room, self.desk = room, room.desk
        self.assignment = room.desk.graded.assignment

    def add_to(self, app: Flask, home: str) -> None:
        app.jinja_env.globals.update(
            link=_link, assignment=self.assignment, marker=_marker, publisher=self.room.publisher
        )
        app.add_url_rule(f"{home}/marker", view_func=self.sign_in, methods=["GET", "POST"])
        routes: list[tuple[str, str, Callable[..., Reply]]] = [
            ("GET", "/", self.class_list),
            ("GET", "/next", self.next_open),
            ("GET", "/students/<key>", self.student),
            ("GET", "/students/<key>/files/<int:number>", self.file),
            ("POST", "/students/<key>/decision", self.decide),
            ("POST", "/students/<key>/answer", self.answer),
            ("POST", "/students/<key>/adjustment", self.adjust),
            ("POST", "/students/<key>/game", self.play),
            ("POST", "/undo", self.undo),
        ]
        for method, path, view in routes:
            app.add_url_rule(home + path, view_func=self._for_a_marker(view), methods=[method])

    def _for_a_marker(self, view: Callable[..., Reply]) -> Callable[..., Reply]:
        @wraps(view)
        def checked(**place: Any) -> Reply:
            if not _marker():
                return _go("sign_in")
            if "key" in place and place["key"] not in self.desk.members:
                abort(404)
            return view(**place)

        return checked

    def sign_in(self) -> Reply:
        if not (name := _as_name(request.form.get("marker", ""))):
            return render_template("sign_in.html", longest=MAX_NAME)
        response = redirect(_link("class_list"), 303)
        response.set_cookie(MARKER_COOKIE, quote(name), httponly=True, samesite="Lax")
        return response

    def class_list(self) -> Reply:
        wanted, overviews = Filter.read(request.args), self.desk.overviews()
        self.room.note_visit(_marker(), "")
        return render_template(
            "class.html",
            wanted=wanted,
            shown=SHOWN,
            overviews=list(filter(wanted.lets_through, overviews)),
            total=len(overviews),
            still_open=sum(bool(overview.open_causes) for overview in overviews),
            others_at=self.room.others_at(_marker()),
        )

    def next_open(self) -> Reply:
        return self._go_on(request.args.get("key", ""), request.args.get("item", ""))

    def student(self, key: str) -> Reply:
        return self._screen(key, request.args.get("item") or request.args.get("check", ""))

    def file(self, key: str, number: int) -> Reply:
        if number >= len(self.room.files(key)):
            abort(404)
        return render_template("file.html", **self._file(key, number))

    def decide(self, key: str) -> Reply:
        form = request.form

        def act(cause: Cause) -> Reply:
            typed = {check: text for check in cause.ids if (text := form.get(f"points-{check}", "").strip())}
            ruling: str | dict[str, Points] = form.get("ruling", "")
            if ruling not in ("pass", "fail"):
                ruling = {check: read_points(text) for check, text in typed.items()}
            also = form.get("sharing", "").split() if "everyone" in form else []
            comment = form.get("comment", "").replace("\r\n", "\n")
            count = self.desk.decide(_marker(), key, cause, form["seen"], ruling, comment, also)
            others = f" and {counted(count - 1, 'other')}" if count > 1 else ""
            what = ruling if isinstance(ruling, str) else counted(sum(ruling.values()), "point").replace(".0 ", " ")
            flash(f"Recorded for {self.desk.members[key].student.name[:80]}{others}: {what} on {cause.title}.")
            return self._go_on(key, cause.ids[0])

        return self._about_the_cause_shown(key, act)

    def answer(self, key: str) -> Reply:
        def act(cause: Cause) -> Reply:
            options = cause.question.options if cause.question else []
            by_number = {str(number): option for number, option in enumerate(options)}
            answer = by_number.get(request.form.get("option", ""), request.form.get("answer", ""))
            self.desk.answer(_marker(), key, cause, request.form["seen"], answer)
            checks = [check for check in self.desk.record(key).result.checks if check.id in cause.ids]
            passing, failing = (
                sum(check.status in kind for check in checks) for kind in (("pass",), ("fail", "blocked"))
            )
            left = len(checks) - passing - failing
            flash(f"Graded again with your answer: {passing} passed, {failing} failed, {left} still open.")
            return _go("student", key=key)

        return self._about_the_cause_shown(key, act)

    def adjust(self, key: str) -> Reply:
        try:
            self.desk.adjust(_marker(), key, read_points(request.form["adjustment"]), request.form["reason"])
        except CroupierError as error:
            return self._screen(key, request.form.get("item", ""), str(error)), 400
        self.room.publisher.soon()
        flash("The adjustment is recorded.")
        return _go("student", key=key, item=request.form.get("item"))

    def undo(self) -> Reply:
        try:
            first, *others = self.desk.undo(_marker())
        except CroupierError as error:
            flash(str(error)[:500], "problem")
            return _go("class_list")
        self.room.publisher.soon()
        count = len({entry.student for entry in (first, *others)})
        flash(f"Undone: your {type(first).__name__.lower()}{f' for {count} students' if count > 1 else ''}.")
        if isinstance(first, Decision):  # the comment is offered again, and is not lost
            return _go("student", key=first.student, item=first.check, comment=first.comment or None)
        return _go("student", key=first.student)

    def play(self, key: str) -> Reply:
        require_confinement(self.desk.allow_unconfined)
        games, dice = self.room.games, read_dice(request.form.get("dice", ""))
        if "line" in request.form:
            return asdict(games.type(_marker(), key, read_line(request.form["line"]), dice))
        return asdict(games.start(_marker(), key, self.assignment, self.desk.program(key), dice))

    def _about_the_cause_shown(self, key: str, act: Callable[[Cause], Reply]) -> Reply:
        """A refusal shows the screen again, with all that the marker had typed."""
        ids = request.form["checks"].split()
        if not (checks := [check for check in self.desk.record(key).result.checks if check.id in ids]):
            abort(400)
        try:
            reply = act(Cause(checks))
        except CroupierError as error:
            return self._screen(key, ids[0], str(error)), 409 if isinstance(error, OvertakenError) else 400
        self.room.publisher.soon()
        return reply

    def _go_on(self, key: str, check: str) -> Reply:
        wanted, rubric = Filter.read(request.args), [row.id for row in self.assignment.rubric]
        if found := next_open(self.desk.overviews(), wanted, rubric, (key, check), self.room.others_at(_marker())):
            return _go("student", key=found[0], item=found[1])
        flash("Nothing is open among those that the filter shows." if wanted.arguments else "Nothing is open.")
        return _go("class_list")

    def _screen(self, key: str, item: str, problem: str = "") -> str:
        desk, wanted = self.desk, Filter.read(request.args)
        with desk.graded.out.in_turn("marking"):  # so that the version is that of what is shown
            record, entries = desk.record(key), desk.entries(key)
            causes, checks = open_causes(record.result), record.result.checks
            lost = next((check for check in checks if check.status != "pass"), checks[0])
            cause = cause_of(record.result, item) or (causes[0] if causes else Cause([lost]))
            seen = desk.version(key, cause.ids)
        self.room.note_visit(_marker(), key)
        files = self.room.files(key)
        papers = [number for number, file in enumerate(files) if file.is_paper and cause.first.by_hand]
        before, after = neighbours(desk.overviews(), wanted, key)
        return render_template(
            "student.html",
            record=record,
            cause=cause,
            causes=causes,
            seen=seen,
            problem=problem,
            typed=request.form or request.args,
            sharing=desk.sharing(key, cause),
            stock=desk.stock_comments(cause),
            answers=[
                entry
                for entry in entries
                if isinstance(entry, Answer) and desk.members[key].is_meant_by(entry.submission)
            ],
            adjustments=[entry for entry in entries if isinstance(entry, Adjustment)],
            files=files,
            before=before,
            after=after,
            other_marker=self.room.others_at(_marker()).get(key),
            **self._file(key, papers[0] if papers else 0),
        )

    def _file(self, key: str, number: int) -> dict[str, Any]:
        file = next(iter(self.room.files(key)[number:]), None)
        address = url_for("student_file", file_pass=self.room.guard.file_pass(key, number), key=key, number=number)
        return {"key": key, "file": file, "number": number, "address": address, "highlighted": highlighted}
