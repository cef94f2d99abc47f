"""The web application: its guard, its headers, and the files that it serves."""

import secrets
from pathlib import PurePosixPath

from flask import Flask, Response, abort, make_response, redirect, request, send_file, send_from_directory, url_for

from ..errors import CroupierError
from ..reports.pages import TEMPLATE_OPTIONS
from ..reports.wording import counted, safe_text, typed_text
from ..roster.handed_in import MEDIA_TYPES
from .guard import FILES, HEADERS, PDF_POLICY, REPORT_POLICY, STUDENT_FILE_POLICY
from .pages import Pages
from .room import Room

REFUSED = "Refused. Open the whole link that `croupier review --web` printed; it changes with each start.\n"


def create_app(room: Room) -> Flask:
    home, out = f"/{room.guard.secret}", room.desk.graded.out
    app = Flask(__package__, static_url_path=f"{home}/static")
    app.config.update(SECRET_KEY=secrets.token_bytes(), SESSION_COOKIE_PATH=home, SESSION_COOKIE_SAMESITE="Strict")
    app.jinja_options = TEMPLATE_OPTIONS
    app.jinja_env.filters.update(counted=counted, typed=typed_text)

    @app.before_request
    def refuse_strangers() -> Response | None:
        return None if room.guard.admits(request) else Response(REFUSED, 403, mimetype="text/plain")

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    @app.errorhandler(CroupierError)
    @app.errorhandler(OSError)
    def say_why(error: Exception) -> Response:
        return Response(safe_text(f"{error}\n"), 400, mimetype="text/plain")

    @app.get(f"/{FILES}/<file_pass>/<key>/<int:number>")
    def student_file(file_pass: str, key: str, number: int) -> Response:
        file = room.files(key)[number]
        media_type, name = MEDIA_TYPES.get(file.suffix), PurePosixPath(file.name).name
        response = send_file(file.path, media_type or "application/octet-stream", not media_type, name)
        response.headers["Content-Security-Policy"] = PDF_POLICY if file.kind == "pdf" else STUDENT_FILE_POLICY
        return response

    @app.get(f"{home}/dashboard/<path:name>")
    def dashboard(name: str) -> Response:
        """The out folder's own pages, and as plain text the programs that they link."""
        parts = PurePosixPath(name).parts
        if ".." in parts or not parts:
            abort(404)
        if parts[0] == out.programs.name and len(parts) == 2:  # a browser lists a folder only on the disk
            return make_response(redirect(url_for("student", key=parts[1])))
        if parts[0] == out.programs.name:
            media_type, policy = "text/plain", STUDENT_FILE_POLICY
        elif name == out.dashboard.name or parts[0] in (out.reports.name, out.own_pages.name):
            media_type, policy = "text/html", REPORT_POLICY
        else:
            abort(404)
        room.publisher.catch_up()
        with out.in_turn("outputs"):
            response = send_from_directory(out.root.resolve(), name, mimetype=media_type)
        response.headers["Content-Security-Policy"] = policy
        return response

    Pages(room).add_to(app, home)
    return app
