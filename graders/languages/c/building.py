"""Compile once, as the source suggests; try again only with a change that the errors point to."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ...terminal.confinement import Sandbox
from ...terminal.folders import remove
from ...terminal.launch import Launch
from ..base import Source, Submission, UnsupportedError
from ..file_kinds import kind_of
from ..workspace import copy_shim, working_folder, write_sources
from . import diagnostics, headers, scanning, unset
from .porting import Ported
from .prelude import Usage, own_names, prelude
from .toolchain import SHIM, Unset, find_compiler, own_libraries, place_host_object, require_compiler

MOST_REPAIRS = 5
NEW_IN_CPP_17 = {"byte", "data", "empty", "size"}


class Attempt(Struct, frozen=True):
    cpp: bool
    renamed: frozenset[str]
    year: int = 17
    joined: bool = False  # as one translation unit, so that the C++ headers are read only once
    all_headers: bool = False


def build_with_rubbish(submission: Submission, sandbox: Sandbox) -> Launch | None:
    if not unset.may_be_read(submission.sources):
        return None
    sources = [Source(source.name, unset.with_flags_raised(source.text)) for source in submission.sources]
    return build(replace(submission, sources=sources), sandbox, "pattern")


def unset_variables(submission: Submission, sandbox: Sandbox) -> list[str]:
    return diagnostics.unset_names(_built(submission.sources, sandbox, "reported").warnings, submission.sources)


def build(submission: Submission, sandbox: Sandbox, variables: Unset = "zero") -> Launch:
    binary = _built(submission.sources, sandbox, variables).binary
    remove(sandbox.root / "shim")  # what stays in the sandbox is looked over before each game
    libraries = own_libraries()
    return Launch(
        argv=[str(binary)],
        folder=working_folder(submission, sandbox.root / "program"),
        env={"LD_LIBRARY_PATH": ":".join(map(str, libraries))} if libraries else {},
        readable=libraries,
    )


def _built(sources: list[Source], sandbox: Sandbox, variables: Unset) -> "Build":
    cpp = any(kind_of(source.name) == "cpp" or scanning.is_cpp(source.text) for source in sources)
    build = Build(sources, sandbox, cpp, variables)
    errors = build.errors_as(cpp)
    if errors is None or (build.may_be_other_language(cpp) and build.errors_as(not cpp) is None):
        return build
    raise diagnostics.failure(errors, sources, build.usage)


class Build:
    def __init__(self, sources: list[Source], sandbox: Sandbox, cpp: bool, variables: Unset) -> None:
        self.usage = Usage(sources)
        self.binary = sandbox.root / "game"
        self.warnings = ""
        self._sandbox, self._variables = sandbox, variables
        self._ported = Ported(sources)
        self._folder, self._shim = sandbox.root / "source", sandbox.root / "shim"
        parts = [source.name for source in sources[1:] if kind_of(source.name) != "header"]
        self._units = [sources[0].name, *(name for name in parts if name not in self._ported.included)]
        copy_shim(SHIM, self._shim)
        self._host = place_host_object(require_compiler(cpp), self._shim, sandbox)
        write_sources(self._ported.sources, self._folder)

    def may_be_other_language(self, cpp: bool) -> bool:
        """Dev-C++ and Visual Studio go by a suffix that the file may since have lost."""
        only_cpp = any(scanning.is_cpp(source.text) for source in self._ported.sources)
        return not only_cpp and find_compiler(not cpp) is not None

    def errors_as(self, cpp: bool) -> str | None:
        """None once it builds."""
        attempt = Attempt(cpp, own_names(self.usage, cpp), joined=cpp and len(self._units) > 1)
        tried = {attempt}
        while (errors := self._compile(attempt)) is not None and len(tried) <= MOST_REPAIRS:
            repair = next((each for each in self._repairs(attempt, errors) if each not in tried), None)
            if repair is None:
                break
            tried.add(attempt := repair)
        return errors

    def _repairs(self, attempt: Attempt, errors: str) -> Iterator[Attempt]:
        clashes = diagnostics.clashing_names(errors, self._ported.sources) & self.usage.words
        if attempt.cpp and attempt.year == 17 and clashes & NEW_IN_CPP_17 & self.usage.members:
            yield replace(attempt, year=14)
        yield replace(attempt, renamed=(attempt.renamed | clashes) - diagnostics.wrongly_renamed(errors))
        if attempt.cpp and attempt.year == 17 and diagnostics.NEWER_CPP.search(errors):
            yield replace(attempt, year=23)
        if diagnostics.MAY_LACK_HEADER.search(errors):
            yield replace(attempt, all_headers=True)
        yield replace(attempt, joined=False)

    def _compile(self, attempt: Attempt) -> str | None:
        compiler = require_compiler(attempt.cpp)
        header = self._shim / "prelude.h"
        includes = self._ported.system_includes
        if attempt.all_headers:
            includes = [*includes, *(headers.ALL_CPP_HEADERS if attempt.cpp else headers.ALL_C_HEADERS).split()]
        header.write_text(prelude(self.usage, includes, attempt.cpp, attempt.renamed), "utf-8")
        units = [f"./{name}" for name in self._units]  # a name may start with a dash
        if attempt.joined:
            units = [*(word for unit in units[1:] for word in ("-include", unit)), units[0]]
        year = "2b" if attempt.year == 23 else attempt.year  # the name that older compilers know too
        language = ["-x", "c++", f"-std=gnu++{year}"] if attempt.cpp else ["-x", "c", "-std=gnu17"]
        paths = ["-iquote", ".", "-I", str(self._shim / "include"), "-include", str(header), "-o", str(self.binary)]
        if self._variables == "pattern":
            paths += ["-include", str(self._shim / "include" / "croupier_unread.h")]
        arguments = [
            *compiler.options(attempt.cpp, self._variables),
            *paths,
            str(self._host),
            *language,
            *units,
            "-lm",
            "-ldl",
        ]
        done = compiler.run(arguments, self._folder, self._sandbox)
        if done.status == 0:
            self.warnings = done.output
            return None
        if done.status is None or done.status < 0 or diagnostics.OUT_OF_RESOURCES.search(done.output):
            raise UnsupportedError("its build passed the grader's limits on time, memory or size.")
        return done.output
