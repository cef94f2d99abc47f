"""Compile a Java submission, rig its classes, and say how to start the host."""

import re
import shutil
from pathlib import Path, PurePosixPath

from ...terminal.confinement import Sandbox
from ...terminal.launch import Launch
from ..base import BuildError, Source, Submission, UnsupportedError
from ..file_kinds import code_path
from ..workspace import working_folder, write_sources
from . import diagnostics
from .class_files import ClassFile
from .outline import outline_of
from .rigging import Rigging
from .toolchain import ENVIRONMENT, JVM_OPTIONS, Jdk, require_jdk, shim_jar

CPU_SECONDS = 4.0  # the JVM's own compiler works on the program's time
MEMORY_MB = 512  # with the grader, within the 768 MB of a Gradescope container
MAINS = (b"([Ljava/lang/String;)V", b"()V")
LONGEST_FILE_NAME = 60


def build(submission: Submission, sandbox: Sandbox) -> Launch:
    jdk, root, main = require_jdk(), sandbox.root, submission.sources[0]
    jar = shim_jar(jdk, sandbox)
    classes = _compiled(submission.sources, jdk, sandbox)
    main_class = _main_class(classes, main)
    rigging = Rigging(jar)
    for file in classes:
        rigging.rig(file)
    (root / "shim.jar").write_bytes(jar)
    # In one file, since the whole scratch folder is looked over before each game.
    (root / "classes").write_bytes(b"".join(map(_packed, classes)))
    beside_source = working_folder(submission, root / "program")
    project, source_root = (root / "program" / folder for folder in _project_folders(main))
    resources = (beside_source, source_root, source_root.with_name("resources"))
    arguments = [root / "shim.jar", "croupier.Host", root / "classes", main_class, *resources]
    homes = [f"-D{name}={project}" for name in ("java.io.tmpdir", "user.home")]
    return Launch(
        [str(jdk.java), *JVM_OPTIONS, *homes, "-cp", *map(str, arguments)],
        project,
        ENVIRONMENT,
        jdk.readable,
        cpu_seconds=CPU_SECONDS,
        memory_mb=MEMORY_MB,
        forks=False,
    )


def _compiled(sources: list[Source], jdk: Jdk, sandbox: Sandbox) -> list[ClassFile]:
    """Each file is named after its public class, whatever an upload made of its name."""
    files = {f"{number}/{_name_for_javac(source)}.java": source for number, source in enumerate(sources)}
    folder, into = sandbox.root / "source", sandbox.root / "compiled"
    write_sources((Source(path, source.text) for path, source in files.items()), folder)
    done = jdk.compile(list(files), folder, into, sandbox)
    if done.status is None or done.status < 0:
        raise UnsupportedError("its build passed the grader's limits on time, memory or size.")
    if done.status != 0:
        raise diagnostics.failure(done.output, files, jdk.major)
    classes = [ClassFile(path.read_bytes()) for path in sorted(into.rglob("*.class"))]
    shutil.rmtree(folder)
    shutil.rmtree(into)
    return classes


def _packed(file: ClassFile) -> bytes:
    """As shim/Host.java reads it."""
    code = bytes(file)
    return len(file.name).to_bytes(2) + file.name + len(code).to_bytes(4) + code


def _name_for_javac(source: Source) -> str:
    stem = re.sub(r"\W|^(?=\d)", "_", code_path(source.name).stem)
    return (outline_of(source.text).public_type or stem)[:LONGEST_FILE_NAME]


def _main_class(classes: list[ClassFile], main: Source) -> str:
    outline = outline_of(main.text)
    names = [
        file.name.decode(errors="replace")
        for file in classes
        if any(method.name == b"main" and method.descriptor in MAINS for method, _ in file.methods())
    ]
    if not names:
        raise BuildError(f"{main.name}: error: there is no method public static void main(String[] args)")

    def remoteness(name: str) -> tuple[bool, ...]:
        simple = name.rpartition("/")[2]
        return simple.partition("$")[0] not in outline.top_types, simple != _name_for_javac(main)

    return min(names, key=remoteness).replace("/", ".")


def _project_folders(main: Source) -> tuple[Path, Path]:
    """Where an IDE runs the program, which is above `src`, and where its packages begin."""
    parts = PurePosixPath(main.name).parent.parts
    package = tuple(filter(None, outline_of(main.text).package.split(".")))
    if package and parts[-len(package) :] == package:
        parts = parts[: -len(package)]
    return Path(*parts[: parts.index("src") if "src" in parts else None]), Path(*parts)
