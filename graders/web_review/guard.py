"""Who is answered: only a browser on this machine that was given the link, and only on the review's own pages."""

import hmac
from dataclasses import dataclass

from flask import Request

LOOPBACK = "127.0.0.1"
FILES = "files"  # the one path that does not begin with the secret

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; frame-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'none'"
STUDENT_FILE_POLICY = "default-src 'none'; sandbox allow-downloads; frame-ancestors 'self'"
PDF_POLICY = "frame-ancestors 'self'"  # browsers keep a PDF in a viewer of their own, which a sandbox would turn off
HEADERS = {
    "Content-Security-Policy": PAGE_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Guard:
    secret: str
    port: int

    @property
    def link(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/{self.secret}/"

    def file_pass(self, key: str, number: int) -> str:
        """A PDF can read its own address, so that address opens this one file and does not hold the secret."""
        return hmac.new(self.secret.encode(), f"{key}/{number}".encode(), "sha256").hexdigest()[:32]

    def admits(self, request: Request) -> bool:
        host = request.headers.get("Host", "")
        if host not in (f"{LOOPBACK}:{self.port}", f"localhost:{self.port}"):
            return False
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return False
        first = request.path.removeprefix("/").partition("/")[0]
        if first == FILES and (place := request.view_args):
            return _same(place["file_pass"], self.file_pass(place["key"], place["number"]))
        return _same(first, self.secret)


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())
