"""The machine's JDK, and the shim compiled for it."""

import hashlib
import io
import re
import shutil
import subprocess
import zipfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...errors import CroupierError
from ...terminal.confinement import Finished, Sandbox
from ..cache import cached
from ..workspace import copy_shim

SHIM = Path(__file__).parent / "shim"
OLDEST_JDK = 17
HEAP_MB = 256
# A short life in little memory. The JVM's own sizes would not fit the limit on address space.
JVM_OPTIONS = (
    *(f"-Xmx{HEAP_MB}m", "-Xms32m", "-XX:CompressedClassSpaceSize=64m", "-XX:ReservedCodeCacheSize=32m"),
    *("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xlog:disable"),
    *("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Djava.awt.headless=true"),
)
# Plain string joining spares each game the JVM's slow linking of every `+`.
JAVAC_OPTIONS = ("-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xmaxerrs", "20")
ENVIRONMENT = {"MALLOC_ARENA_MAX": "2"}
INSTALL = "Run `sudo apt install default-jdk-headless` (Debian, Ubuntu, WSL) or `brew install openjdk` (macOS)."
INSTALL_NEWER = f"On Ubuntu, run `sudo apt install openjdk-{OLDEST_JDK}-jdk-headless`."


class Jdk(NamedTuple):
    javac: Path
    version: str

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0] or 0)

    @property
    def java(self) -> Path:
        return self.javac.with_name("java")

    @property
    def readable(self) -> list[Path]:
        """Its settings. Debian and Fedora keep those in /etc."""
        home = self.javac.parents[1]
        return [home / "conf", home / "release", *Path("/etc").glob("java*")]

    def compile(self, files: Sequence[str], folder: Path, into: Path, sandbox: Sandbox) -> Finished:
        into.mkdir()
        options = [*(f"-J{option}" for option in JVM_OPTIONS), "-J-Xss8m", *JAVAC_OPTIONS]
        argv = [str(self.javac), *options, "-cp", str(into), "-d", str(into), *files]
        return sandbox.run(argv, folder, env=ENVIRONMENT, readable=self.readable)


def require_jdk() -> Jdk:
    found = shutil.which("javac")
    jdk = Jdk(Path(found).resolve(), _version_of(Path(found).resolve())) if found else None
    if not jdk or not jdk.version:
        raise CroupierError(f"Java programs need a JDK, and `javac` is not installed. {INSTALL}")
    if jdk.major < OLDEST_JDK:
        raise CroupierError(f"Java programs need JDK {OLDEST_JDK} or later, not {jdk.version}. {INSTALL_NEWER}")
    return jdk


@cache
def _version_of(javac: Path) -> str:
    """Empty for one that does not run, as on a Mac with no JDK. Its `release` file saves starting a JVM to ask."""
    release = javac.parents[1] / "release"
    if release.is_file():
        said = release.read_text(encoding="utf-8", errors="replace")
    else:
        done = subprocess.run([javac, "-version"], capture_output=True, text=True, errors="replace", check=False)
        said = done.stdout + done.stderr
    found = re.search(r'(?:JAVA_VERSION="|javac )(\d[\d.]*)', said)
    return found[1] if found else ""


def shim_jar(jdk: Jdk, sandbox: Sandbox) -> bytes:
    """Call it before any student's file is in the sandbox."""
    sources = sorted(SHIM.glob("*.java"))

    def compile_shim() -> bytes:
        folder, classes, jar = sandbox.root / "shim", sandbox.root / "shim-classes", io.BytesIO()
        copy_shim(SHIM, folder)
        done = jdk.compile([source.name for source in sources], folder, classes, sandbox)
        if done.status != 0:
            raise CroupierError(f"{jdk.javac} cannot compile the grader's own code here:\n{done.output.strip()}")
        with zipfile.ZipFile(jar, "w") as archive:
            for path in classes.rglob("*.class"):
                archive.write(path, path.relative_to(classes))
        shutil.rmtree(folder)
        shutil.rmtree(classes)
        return jar.getvalue()

    digest = hashlib.sha256(b"".join([f"{jdk} {JAVAC_OPTIONS}".encode(), *map(Path.read_bytes, sources)]))
    return cached(f"host-{digest.hexdigest()[:24]}.jar", compile_shim)
