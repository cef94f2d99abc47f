"""Starts once, and forks a fresh run of the student's program for each game."""

import atexit
import gc
import os
import site
import sys
from types import CodeType, ModuleType

from . import clock, crashes, files, grader, imports, keyboard, randomness

# Slow to import, and the same in every game.
WORTH_PRELOADING = (
    *("argparse", "collections", "contextlib", "copy", "dataclasses", "datetime", "enum", "functools", "importlib"),
    *("json", "numpy", "pathlib", "platform", "re", "shutil", "statistics", "string", "textwrap", "typing"),
)
LATE_IMPORTS = {"numpy": ("numpy.random",), "argparse": ("shutil", "locale")}  # what those load on first use


def serve() -> None:
    dialect, root, *names = sys.argv[2:]
    paths = [os.path.join(root, name) for name in names]
    texts = [_read(path) for path in paths]
    sys.path[:] = [*sys.path[1:], *filter(None, os.environ.pop("CROUPIER_PACKAGES").split("\n"))]
    sys.argv[:] = [os.path.basename(paths[0])]
    site.setquit()
    for part in (clock, keyboard, randomness, imports):
        part.install()
    if dialect == "2":
        from . import python2

        python2.install()
        imports.compile_own = python2.compile_source
    _preload(texts, own={os.path.basename(path)[:-3] for path in paths})
    files.install()
    imports.add_own_modules(root, paths)
    code = imports.compile_own(texts[0], paths[0])
    folder = os.getcwd()
    gc.freeze()  # a collection in a game would otherwise copy every page of the host
    while order := os.read(grader.ORDERS, 64):
        if (pid := os.fork()) == 0:
            os.close(grader.ORDERS)
            os.close(grader.REPORTS)
            os.chdir(folder)
            clock.start(int(order.split()[1]))
            os._exit(_play(code, root, dialect))
        os.write(grader.REPORTS, b"started %d\n" % pid)
        os.write(grader.REPORTS, b"ended %d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))


def _read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def _preload(texts: list[str], own: set[str]) -> None:
    lines = (line.replace(",", " ").replace(".", " ").split() for text in texts for line in text.split("\n"))
    wanted = {word for words in lines if words[:1] in (["import"], ["from"]) for word in words}
    for name in WORTH_PRELOADING:
        if name in wanted - own:
            try:
                for module in (name, *LATE_IMPORTS.get(name, ())):
                    __import__(module)
            except ImportError:  # the program's own import will say so
                continue
    if argparse := sys.modules.get("argparse"):  # its first parser compiles patterns that later ones reuse
        parser = argparse.ArgumentParser()
        parser.add_argument("--option")
        parser.parse_args([])


def _play(code: CodeType, root: str, dialect: str) -> int:
    grader.playing = True
    grader.tell("seed fresh")
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = code.co_filename
    status = 0
    try:
        exec(code, vars(main))
        _join_threads()
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            status = leaving.code & 0xFF
        elif leaving.code is not None:
            print(leaving.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        crashes.report(error, root, dialect)
        status = 1
    atexit._run_exitfuncs()
    grader.flush()
    return status


def _join_threads() -> None:
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
