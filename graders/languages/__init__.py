"""The languages. A new one is a package with a `Language`, and an entry here."""

from .base import Language
from .c import C, Cpp
from .java import Java
from .matlab import Matlab
from .python import Python

LANGUAGES: dict[str, Language] = {"c": C(), "cpp": Cpp(), "python": Python(), "java": Java(), "matlab": Matlab()}
LANGUAGE_NAMES = {key: language.name for key, language in LANGUAGES.items()}
