"""The least that a host can be. Each game runs the Python code in argv[1], which may call ask() and tell()."""

import os
import sys

ORDERS, REPORTS, ASKS, REPLIES = map(int, os.environ["CROUPIER_PIPES"].split())


def tell(line):
    sys.stdout.flush()
    os.write(ASKS, line.encode() + b"\n")


def ask(line):
    tell(line)
    reply = b""
    while not reply.endswith(b"\n"):
        reply += os.read(REPLIES, 65536)
    return reply.decode().split()


def marked_input():
    tell("wait")
    return input()


code = compile(sys.argv[1], "game", "exec")
while os.read(ORDERS, 64):
    if (pid := os.fork()) == 0:
        try:
            exec(code)
        except Exception as error:
            tell(f"crash {error!r}")
        sys.stdout.flush()
        os._exit(0)
    os.write(REPORTS, b"started %d\n" % pid)
    os.write(REPORTS, b"ended %d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
