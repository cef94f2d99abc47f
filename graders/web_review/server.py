"""Runs the review's server until Ctrl-C, and leaves every output up to date."""

import logging
import secrets
import signal
import socket
import tempfile
from contextlib import closing
from pathlib import Path

from rich.console import Console
from waitress.server import create_server

from ..errors import CroupierError
from ..roster.desk import open_desk
from ..roster.summary import print_summary
from .app import create_app
from .guard import LOOPBACK, Guard
from .publishing import Publisher
from .room import Room

MAX_REQUEST_BYTES = 2**20
THREADS = 8


def serve_review(root: Path, console: Console, *, port: int = 0, allow_unconfined: bool = False) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.default_int_handler)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with (
        open_desk(root, allow_unconfined=allow_unconfined) as desk,
        _listen(port) as listener,
        tempfile.TemporaryDirectory(prefix="croupier-review-") as scratch,
    ):
        publisher = Publisher(desk.graded)
        publisher.write()  # the last review may have been killed before it could
        guard = Guard(secrets.token_urlsafe(24), listener.getsockname()[1])
        with closing(publisher), closing(Room(desk, guard, publisher, Path(scratch))) as room:
            server = create_server(
                create_app(room), sockets=[listener], threads=THREADS, max_request_body_size=MAX_REQUEST_BYTES
            )
            console.print(f"Open this link in a browser on this machine:\n\n  {guard.link}\n", soft_wrap=True)
            console.print("Whoever has it can change grades. Ctrl-C ends the review.")
            server.run()  # it returns on Ctrl-C, once the requests under way are answered
        console.print()
        print_summary(console, publisher.write(), desk.graded.out)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise CroupierError(f"port {port} cannot be used ({error.strerror}). Give another, or no --port.") from None
