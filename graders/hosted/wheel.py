"""The kit's own wheel, put together from what is installed, so that it takes no checkout, build tool or network."""

import base64
import csv
import hashlib
import io
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path

from ..assignment.bundled import PACKAGE, bundled_folder
from ..errors import CroupierError
from .zips import zipped

BUNDLED_FOLDERS = ("assignments", "manuals", "reference")
METADATA_FILES = ("METADATA", "entry_points.txt", "licenses/LICENSE")
WHEEL = b"Wheel-Version: 1.0\nGenerator: croupier\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def assemble_wheel() -> tuple[str, bytes]:
    """The wheel's file name and contents."""
    try:
        installed = metadata.distribution("croupier")
    except metadata.PackageNotFoundError:
        raise CroupierError("export needs Croupier installed with pip, since it packs what is installed.") from None
    stem = f"croupier-{installed.version}"
    files = dict(_package_files())
    for name in METADATA_FILES:
        if text := installed.read_text(name):
            files[f"{stem}.dist-info/{name}"] = text.encode()
    files[f"{stem}.dist-info/WHEEL"] = WHEEL
    record = f"{stem}.dist-info/RECORD"
    files[record] = _record(files, record)
    return f"{stem}-py3-none-any.whl", zipped(files)


def _package_files() -> Iterator[tuple[str, bytes]]:
    folders = {Path("croupier"): PACKAGE} | {Path("croupier", name): bundled_folder(name) for name in BUNDLED_FOLDERS}
    for place, folder in folders.items():
        for file in sorted(folder.rglob("*")):
            inside = file.relative_to(folder)
            if file.is_file() and not any(part == "__pycache__" or part.startswith(".") for part in inside.parts):
                yield (place / inside).as_posix(), file.read_bytes()


def _record(files: Mapping[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, contents in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
        rows.writerow((name, f"sha256={digest}", len(contents)))
    rows.writerow((own_name, "", ""))
    return text.getvalue().encode()
