"""Stand-ins for the packages that open windows. Importing one is harmless; using it leaves the program to a person."""

from types import ModuleType
from typing import Any, NoReturn

from . import grader

PACKAGES = {"tkinter", "Tkinter", "turtle", "pygame", "PyQt5", "PyQt6", "PySide6", "wx", "kivy", "pyglet"}
SOUND_ONLY = ("pygame.init", "pygame.quit", "pygame.mixer", "pygame.time.wait", "pygame.time.delay")

starred: list[str] = []  # the packages after `from ... import *`


def lack(package: str) -> str:
    return f"it uses {package}, and the grader has no screen for its windows."


def tell_of_window(package: str) -> None:
    grader.tell("picture")
    grader.tell(f"lacks {lack(package)}")


class WindowPart(ModuleType):
    """A package, or anything in it."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            starred.append(self.__name__.partition(".")[0])
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return WindowPart(f"{self.__name__}.{name}")

    def __call__(self, *_: object, **__: object) -> Any:
        return self if self.__name__.startswith(SOUND_ONLY) else self._refuse()

    def __bool__(self) -> bool:
        return False  # no sound is ever playing

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        return (type("Window", (), {"__new__": lambda *_, **__: self._refuse()}),)

    def _refuse(self) -> NoReturn:
        tell_of_window(self.__name__.partition(".")[0])
        raise RuntimeError("there is no screen")


def lack_behind(error: BaseException) -> str:
    """Whether an error comes of a stand-in: one used as a value, or a name that a star would have brought."""
    if WindowPart.__name__ in str(error):
        return lack("a package for graphics")
    name = (error.name or "") if isinstance(error, NameError) else ""
    for package in starred:
        if name and (package.lower() != "tkinter" or name[0].isupper() or name == "mainloop"):
            return lack(package)
    return ""
