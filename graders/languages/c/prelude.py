"""The header that is put before a student's code: what it includes, what it forgot, and the shim's stand-ins."""

import re
from functools import cache

from ..base import Source
from . import headers, scanning
from .toolchain import SHIM

OWN_PREFIX = "croupier_own_"
WINDOWS_RAND_MAX, POSIX_RAND_MAX = 32767, 2147483647
OFFERED_NAME = re.compile(r"^#define (\w+)|^(?:static|template)\b[^(\n]*?(\w+)\(|^typedef .*?(\w+);", re.MULTILINE)
OWN_BOOL = re.compile(r"\btypedef\b[^;]*\bbool\s*;|\benum\b[^;]*\{[^}]*\b(true|false)\b|\b(int|char)\s+(true|false)\b")
RARE_RANDOM = re.compile(r"\b(?!uniform_(?:int|real)_)\w+_distribution\b|\b(?!default_random)\w+_engine\s*<")
MEMBER = re.compile(r"(?:\.|->|::)\s*(\w+)")
TEMPLATE = re.compile(r"\b(\w+)\s*<(?=[\w\s:,*&<()+-]{1,200}>)")
MACRO = re.compile(r"#\s*define\s+(\w+)")


class Usage:
    """The names in a program, and how it uses them."""

    def __init__(self, sources: list[Source]) -> None:
        self.code = "\n".join(re.sub(r"#\s*include.*", "", scanning.bare_code(source.text)) for source in sources)
        self.includes = list(dict.fromkeys(each.name for source in sources for each in scanning.includes(source.text)))
        self.words = set(scanning.IDENTIFIER.findall(self.code))
        self.defined = {name for source in sources for name in scanning.defined_functions(source.text)}
        self.called = set(scanning.CALL.findall(self.code))
        self.members = set(MEMBER.findall(self.code))
        self.borrowed = self.called - self.defined  # the functions that it expects from a library

    @property
    def includes_windows(self) -> bool:
        return "windows.h" in map(str.lower, self.includes)


def own_names(usage: Usage, cpp: bool) -> frozenset[str]:
    """The student's names that would clash with a library's. C++ tells functions apart by itself."""
    variables = (usage.words - usage.called) & headers.TAKEN_NAMES
    stand_ins = usage.defined & {name for header in ("msvc.h", "conio.h", "windows.h") for name in _offered(header)}
    stand_ins -= scanning.MAINS
    if cpp:
        return frozenset(variables - usage.members | stand_ins)
    return frozenset(variables | stand_ins | usage.defined & headers.TAKEN_NAMES)


def prelude(usage: Usage, system_includes: list[str], cpp: bool, renamed: frozenset[str]) -> str:
    """Every system header comes first, so that the macros after them touch only the student's code."""
    wanted = dict.fromkeys([*system_includes, *_forgotten_headers(usage, cpp)])
    if "random" in wanted and not RARE_RANDOM.search(usage.code):
        del wanted["random"]
        wanted.update(dict.fromkeys(["math.h"] if "M_PI" in usage.words else []))
    lines = [f"#define CROUPIER_RAND_MAX {_rand_max(usage)}"]
    if _rolls_with_device(usage):
        lines.append("#define CROUPIER_DEVICE_ROLLS_DICE")
    # Spelt otherwise than in the source, or gcc would pass over the student's include of a missing header in silence.
    lines += [f"#if __has_include(<./{name}>)\n#include <{name}>\n#endif" for name in wanted]
    lines += [f"#include <croupier_{name}>" for name in _stand_ins(usage, cpp)]
    if cpp and headers.OLD_CPP_HEADERS.intersection(usage.includes):
        lines.append("using namespace std;")
    lines += [f"#undef {name}\n#define {name} {OWN_PREFIX}{name}" for name in sorted(renamed)]
    return "\n".join(lines) + "\n"


def _forgotten_headers(usage: Usage, cpp: bool) -> list[str]:
    tables = [(headers.C_FUNCTIONS, usage.borrowed), (headers.C_WORDS, usage.words)]
    if cpp:
        free_calls = set(re.findall(r"(?<![.>\w])(\w+)\s*\(", usage.code))
        tables += [(headers.CPP_FUNCTIONS, free_calls), (headers.CPP_WORDS, usage.words)]
        tables.append((headers.CPP_TEMPLATES, set(TEMPLATE.findall(usage.code))))
    found = {table[name] for table, names in tables for name in names & table.keys()}
    if not cpp and usage.words & {"bool", "true", "false"} and not OWN_BOOL.search(usage.code):
        found.add("stdbool.h")
    return sorted(found)


def _stand_ins(usage: Usage, cpp: bool) -> list[str]:
    foreign = usage.words - usage.defined - set(MACRO.findall(usage.code))
    needed = {
        "msvc.h": (foreign | (usage.defined & scanning.MAINS)) & _offered("msvc.h"),
        "conio.h": usage.borrowed & _offered("conio.h"),
        "windows.h": usage.includes_windows or usage.borrowed & foreign & _offered("windows.h"),
        "minmax.h": usage.borrowed & {"min", "max"}
        and not usage.defined & {"min", "max"}
        and (usage.includes_windows or not cpp),
        "streams.hpp": cpp and usage.words & {"cin", "wcin", "wcout"},
        "random.hpp": cpp and usage.words & _offered("random.hpp"),
        "library.h": True,
    }
    return [name for name, wanted in needed.items() if wanted]


@cache
def _offered(header: str) -> frozenset[str]:
    text = (SHIM / "include" / f"croupier_{header}").read_text(encoding="utf-8")
    return frozenset("".join(groups) for groups in OFFERED_NAME.findall(text))


def _rand_max(usage: Usage) -> int:
    """`RAND_MAX + 1` and `rand() * 6` fit an int only with Windows' small range."""
    if re.search(r"\b(214748364[78]|0x7fffffff)", usage.code, re.IGNORECASE):
        return POSIX_RAND_MAX
    on_windows = re.search(r"\b(RAND_MAX\b|3276[78]|0x7fff\b|0x8000\b)", usage.code, re.IGNORECASE)
    return WINDOWS_RAND_MAX if on_windows else POSIX_RAND_MAX


def _rolls_with_device(usage: Usage) -> bool:
    """Most programs call a random_device only for a seed, which is no roll."""
    devices = [r"random_device\s*[({]\s*[)}]", *re.findall(r"\brandom_device[\s&]+(\w+)", usage.code)]
    return any(re.search(rf"\b{device}\s*\(\s*\)[\s)]*[%/]", usage.code) for device in devices)
