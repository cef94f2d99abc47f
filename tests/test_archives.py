import stat
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier import archives
from croupier.archives import unpack
from croupier.errors import CroupierError
from support.classes import tarred, zipped


def unpacked(folder, data):
    """Every file anywhere under `folder` after unpacking, by its path from the folder unpacked into."""
    (folder / "given.zip").write_bytes(data)
    into = folder / "a" / "b"
    unpack(folder / "given.zip", into)
    files = [path for path in folder.rglob("*") if not path.is_dir() and path != folder / "given.zip"]
    return {path.relative_to(into).as_posix(): path.read_bytes() for path in files}


def test_inner_zips_become_folders_and_mac_litter_is_left_out(tmp_path):
    data = zipped({"hw.zip": zipped({"src/a.c": "x"}), "__MACOSX/._hw.zip": "", ".DS_Store": "", "old.zip": "cut"})
    assert unpacked(tmp_path, data) == {"hw/src/a.c": b"x", "old.zip": b"cut"}


@pytest.mark.parametrize("name", ["../../src/a.c", "/src/a.c", "src\\a.c", "..\\src\\a.c", "./src//a.c"])
def test_every_path_lands_inside(tmp_path, name):
    assert unpacked(tmp_path, zipped({name: "x"})) == {"src/a.c": b"x"}


def test_links_are_left_out(tmp_path):
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert unpacked(tmp_path, zipped({link: "..", "link/a.c": "x"})) == {"link/a.c": b"x"}


def test_names_that_clash_lose_no_file(tmp_path):
    files = unpacked(tmp_path, zipped({"a.c": "1", "./a.c": "2", "a.c/b.c": "3", "n" * 300 + ".c": "4"}))
    assert sorted(files.values()) == [b"1", b"2", b"3", b"4"]
    assert all(name.endswith(".c") for name in files)


@pytest.mark.parametrize("raw", ["é.c".encode(), "e\u0301.c".encode(), "é.c".encode("cp437")])
def test_names_without_the_utf8_flag(tmp_path, raw):
    placeholder = "Q" * len(raw)
    assert list(unpacked(tmp_path, zipped({placeholder: "x"}).replace(placeholder.encode(), raw))) == ["é.c"]


def encrypted():
    data = bytearray(zipped({"a.c": "x"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"a.c": "x"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a zip"),
        (zipped({"a.c": "x"})[:-10], "damaged"),
        (zipped({"a.c": "hello"}, zipfile.ZIP_STORED).replace(b"hello", b"jello"), "a.c in it cannot be read"),
        (encrypted(), "password"),
        (zipped({"a.c": "x"}, zipfile.ZIP_BZIP2), "compression method"),
        (nested(5), "archives more than 4 deep"),
        (zipped({"d/" * 41 + "a.c": "x"}), "more than 40 deep"),
        (zipped({"big": bytes(2**20 + 1)}), "more than 1 MB"),
        (zipped({f"{n}.zip": zipped({"half": bytes(2**19)}) for n in range(3)}), "more than 1 MB"),
        (zipped({str(n): "" for n in range(11)}), "more than 10 files"),
        (tarred({"big": bytes(2**20 + 1)}), "more than 1 MB"),
        (tarred({"__MACOSX/big": bytes(2**20 + 1)}), "more than 1 MB"),
        (tarred({str(n): "" for n in range(11)}), "more than 10 files"),
        (tarred({"a.c": "", "n" * 2**21: ""}), "damaged"),
        (tarred({"a.c": "x" * 5000}, "")[:2000], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(archives, "MAX_BYTES", 2**20)
    monkeypatch.setattr(archives, "MAX_FILES", 10)
    with pytest.raises(CroupierError, match=f"given.zip cannot be unpacked: .*{cause}"):
        unpacked(tmp_path, data)


@given(
    st.lists(st.text("./\\a é\n", min_size=1, max_size=8), min_size=1, max_size=4),
    st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), max_size=4),
)
def test_damaged_zips_unpack_inside_or_are_refused(names, damage):
    data = bytearray(zipped(dict.fromkeys(names, "text " * 5)))
    for place, byte in damage:
        data[place % len(data)] = byte
    with tempfile.TemporaryDirectory() as folder, suppress(CroupierError):
        assert len(unpacked(Path(folder), data)) <= len(names)


@pytest.mark.parametrize("method", ["", "gz", "bz2", "xz"])
def test_tars_unpack_as_zips_do(tmp_path, method):
    link = tarfile.TarInfo("link")
    link.type, link.linkname = tarfile.SYMTYPE, ".."
    inner = tarred({"./é.c": "1", "._é.c": ""}, method)
    data = tarred({link: "", "link/a.c": "2", "../b.c": "3", "hw.tar.gz": inner, "z.zip": zipped({"c.c": "4"})}, method)
    assert unpacked(tmp_path, data) == {"hw/é.c": b"1", "link/a.c": b"2", "b.c": b"3", "z/c.c": b"4"}


def test_half_of_a_damaged_inner_archive_is_not_kept(tmp_path):
    cut = tarred({"a.c": "x", "b.c": "y" * 5000}, "")[:3000]
    assert list(unpacked(tmp_path, zipped({"hw.tar": cut}))) == ["hw.tar"]
