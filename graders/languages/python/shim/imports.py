"""Rigs modules as they are imported, stands in for Windows' own, and keeps the kit out of reach."""

import builtins
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import BuiltinImporter, ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from . import clock, grader, keyboard, windows

Rig = Callable[[ModuleType], None]


def _rig_numpy(module: ModuleType) -> None:
    from .numpy_random import rig

    rig(module)


def _rig_pictures(module: ModuleType) -> None:
    def show(*_: object, **__: object) -> None:
        grader.tell("picture")

    if module.__name__ == "PIL.Image":
        module.Image.show = show
    else:
        vars(module).update(show=show, pause=show)


RIGS: dict[str, Rig] = {
    "asyncio": clock.rig_asyncio,
    "datetime": clock.rig_datetime,
    "getpass": keyboard.rig_getpass,
    "matplotlib.pyplot": _rig_pictures,
    "numpy.random": _rig_numpy,
    "PIL.Image": _rig_pictures,
    "subprocess": keyboard.rig_subprocess,
    "prompt_toolkit": keyboard.rig_prompt_toolkit,
    "termios": keyboard.rig_termios,
}
STAND_INS: dict[str, Rig] = {"msvcrt": keyboard.fill_msvcrt, "winsound": keyboard.fill_winsound}

own_modules: dict[str, str] = {}  # paths, by module name in lower case


def _compile(text: str, path: str) -> CodeType:
    return compile(text, path, "exec", dont_inherit=True)


compile_own: Callable[[str, str], CodeType] = _compile


class RiggingLoader:
    def __init__(self, loader: Any, rig: Rig) -> None:
        self._loader, self._rig = loader, rig

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        self._rig(module)


class OwnLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """The file is UTF-8 by now, whatever its coding line says."""
        return compile_own(self.get_data(self.path).decode(), self.path)


class Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name == "croupier" and name not in own_modules:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        spec = BuiltinImporter.find_spec(name) or PathFinder.find_spec(name, path) if _is_special(name) else None
        if spec and spec.origin in own_modules.values():
            spec.loader = OwnLoader(name, str(spec.origin))
        elif name in windows.PACKAGES:  # for a library, such as easygui
            windows.tell_of_window(name)
        elif spec and name in RIGS:
            spec.loader = RiggingLoader(spec.loader, RIGS[name])  # type: ignore[assignment]
        return spec


def _is_special(name: str) -> bool:
    return name in RIGS or name.rpartition(".")[2].lower() in own_modules


def install() -> None:
    sys.meta_path.insert(0, Finder())
    for name in RIGS.keys() & sys.modules.keys():
        RIGS[name](sys.modules[name])


def add_own_modules(root: str, paths: list[str]) -> None:
    """An IDE puts the project's folders on the path, and some uploads flatten or nest them."""
    for path in paths:
        module = os.path.dirname(path) if path.endswith("__init__.py") else path[:-3]
        own_modules[os.path.basename(module).lower()] = path
    sys.path.insert(0, os.path.dirname(paths[0]))
    for path in paths:
        while len(path := os.path.dirname(path)) >= len(root):
            if path not in sys.path:
                sys.path.append(path)
    real_import = builtins.__import__

    # Only for the student's code: the standard library takes `msvcrt` as the sign that it runs on Windows.
    def import_with_stand_ins(name: str, *args: Any, **kwargs: Any) -> ModuleType:
        if name in STAND_INS and sys._getframe(1).f_code.co_filename.startswith(root):
            STAND_INS[name](module := ModuleType(name))
            return module
        package = name.partition(".")[0]
        is_window = package in windows.PACKAGES and package.lower() not in own_modules
        if is_window and sys._getframe(1).f_code.co_filename.startswith(root):
            return windows.WindowPart(name if any(args[2:3]) else package)  # `from` takes the innermost
        return real_import(name, *args, **kwargs)

    vars(builtins)["__import__"] = import_with_stand_ins
