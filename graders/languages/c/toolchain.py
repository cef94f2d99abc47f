"""The machine's compiler, the options that make it lenient, and the shim's object file."""

import hashlib
import platform
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from ...errors import CroupierError
from ...terminal.access import installation_of
from ...terminal.confinement import Finished, Sandbox
from ..cache import cached

SHIM = Path(__file__).parent / "shim"
COMPILERS = {False: ("gcc", "clang", "cc"), True: ("g++", "clang++", "c++")}
COMMON_OPTIONS = "-O0 -pipe -pthread -fwrapv -fsigned-char -fno-stack-protector -U_FORTIFY_SOURCE"
GCC_OPTIONS = "-fno-diagnostics-show-caret -fmax-errors=20"
CLANG_OPTIONS = (
    "-fno-caret-diagnostics -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-return-type "
    "-Wno-return-mismatch -Wno-incompatible-function-pointer-types -Wno-incompatible-pointer-types -Wno-register "
    "-Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-non-pod-varargs -Wno-extra-qualification"
)

Unset = Literal["zero", "pattern", "reported"]  # what becomes of a variable with no starting value


class Compiler(NamedTuple):
    path: Path
    version: str  # as it prints it

    @property
    def is_clang(self) -> bool:
        return "clang" in self.version

    @property
    def major(self) -> int:
        found = re.search(r"(?:version|\)) (\d+)\.", self.version)
        return int(found[1]) if found else 0

    @property
    def fills_variables(self) -> bool:
        return self.major >= (16 if self.is_clang else 12)

    def options(self, cpp: bool, unset: Unset) -> list[str]:
        """Newer compilers refuse more of what older ones let pass, so they need more telling."""
        options = f"{COMMON_OPTIONS} {CLANG_OPTIONS if self.is_clang else GCC_OPTIONS}".split()
        if unset == "reported":  # gcc follows values only when it optimises
            options += ["-O1", "-Wuninitialized", f"-W{'conditional' if self.is_clang else 'maybe'}-uninitialized"]
        else:
            options += ["-w", *[f"-ftrivial-auto-var-init={unset}"] * self.fills_variables]
        if not cpp:
            options += ["-fcommon", "-fgnu89-inline"]
        if self.is_clang:
            return [*options, "-fno-strict-return"]
        if cpp or self.major >= 14:
            options += ["-fpermissive", "-Wno-narrowing"]
        if cpp and self.major >= 13:
            options.append("-fno-unreachable-traps")  # a function may end without its `return`
        if cpp and self.path.with_name("ld.gold").exists():
            options.append("-fuse-ld=gold")  # much quicker with the C++ library
        return options

    def run(self, arguments: list[str], folder: Path, sandbox: Sandbox) -> Finished:
        return sandbox.run([str(self.path), *arguments], folder, env={"LC_ALL": "C"})


def find_compiler(cpp: bool) -> Compiler | None:
    paths = (path for name in COMPILERS[cpp] if (path := shutil.which(name)))
    return next((Compiler(Path(path), version) for path in paths if (version := _version_of(path))), None)


def require_compiler(cpp: bool) -> Compiler:
    if compiler := find_compiler(cpp):
        return compiler
    language, command = ("C++", "g++") if cpp else ("C", "gcc")
    raise CroupierError(f"This program needs a {language} compiler. Install {command}; `croupier doctor` says how.")


def own_libraries() -> list[Path]:
    """A C++ compiler that is installed apart from the system has a runtime library of its own."""
    tools = (Path(path) for name in COMPILERS[True] if (path := shutil.which(name)))
    folders = (folder for tool in tools for folder in installation_of(tool) if folder.name in ("lib", "lib64"))
    return [folder for folder in dict.fromkeys(folders) if any(folder.glob("lib*c++.so*"))]


@cache
def _version_of(path: str) -> str:
    """Empty for one that does not run, as on a Mac without its command line tools."""
    try:
        done = subprocess.run([path, "--version"], capture_output=True, text=True, errors="replace", check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout


def place_host_object(compiler: Compiler, shim: Path, sandbox: Sandbox) -> Path:
    """Compile the sandbox's copy of the shim, or take it from the cache. Call it before any student's file is there."""
    target = shim / "host.o"

    def compile_shim() -> bytes:
        options = ["-x", "c", "-std=gnu11", "-O0", "-w", "-fPIC", "-U_FORTIFY_SOURCE"]
        done = compiler.run([*options, "-c", "host.c", "-o", str(target)], shim, sandbox)
        if done.status != 0:
            raise CroupierError(f"{compiler.path} cannot compile the grader's own code here:\n{done.output.strip()}")
        return target.read_bytes()

    digest = hashlib.sha256(f"{compiler} {platform.machine()} {platform.libc_ver()}".encode())
    for part in sorted((*SHIM.glob("*.c"), SHIM / "include" / "croupier.h")):
        digest.update(part.read_bytes())
    target.write_bytes(cached(f"host-{digest.hexdigest()[:24]}.o", compile_shim))
    return target
