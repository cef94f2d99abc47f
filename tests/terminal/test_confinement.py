"""Every guard is tried against a file, a process or a loopback server that the test itself has made."""

import multiprocessing
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

import croupier
from croupier.errors import CroupierError
from croupier.terminal import access, confinement, landlock, privileges, seccomp, syscalls
from croupier.terminal.confinement import Sandbox, available_confinement
from croupier.terminal.group import Group
from support.terminal import PYTHON_FOLDERS, Lowest, is_gone, open_descriptors, play, program_of

pytestmark = pytest.mark.skipif(available_confinement() == "none", reason="this machine has no confinement")
ROOT = os.geteuid() == 0

ATTEMPT = """
import ctypes, fcntl, os, resource, socket, sys
for attempt in sys.argv[1:]:
    try:
        exec(attempt)
        print(attempt)
    except OSError:
        pass
"""


def succeeding(*attempts, readable=()):
    with Sandbox() as box:
        argv = [sys.executable, "-IS", "-c", ATTEMPT, *attempts]
        status, output = box.run(argv, box.root, readable=[*PYTHON_FOLDERS, *readable])
    assert status == 0, output
    return output.splitlines()


@pytest.fixture
def outside():
    """A folder that file modes leave open to all, so that only the confinement can stand in the way."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        (folder / "notes").write_text("private")
        (folder / "notes").chmod(0o666)
        folder.chmod(0o777)
        yield folder


@pytest.fixture(params=[(None, ""), (None, "user"), (1, "user"), (2, "user"), (5, "user")], ids=str)
def any_kernel(request, monkeypatch):
    """This kernel's Landlock and older ones; without the spare user, as for a grader that is not root."""
    abi, layers_off = request.param
    abi = min(abi or 99, landlock.kernel_abi())
    monkeypatch.setattr(landlock, "kernel_abi", lambda: abi)
    monkeypatch.setenv("CROUPIER_LAYERS_OFF", layers_off)


def test_files_outside_cannot_be_read_or_changed(outside, any_kernel, monkeypatch):
    notes = outside / "notes"
    attempts = [
        f"open('{notes}').read()",
        f"os.listdir('{outside}')",
        f"open('{notes}', 'a')",
        f"open('{outside}/new', 'w')",
        f"os.truncate('{notes}', 0)",
        f"os.link('{notes}', 'hard')",
        f"os.symlink('{notes}', 'soft')",
        f"os.remove('{notes}')",
    ]
    assert succeeding(*attempts) == []
    assert notes.read_text() == "private"
    monkeypatch.setenv("CROUPIER_LAYERS_OFF", "all")
    assert succeeding(*attempts) == attempts


def test_a_readable_file_stays_as_it_is(outside, any_kernel):
    notes = outside / "notes"
    before = notes.stat()
    changes = [f"os.open('{notes}', os.O_RDONLY | os.O_TRUNC)", f"os.setxattr('{notes}', 'user.a', b'')"]
    pretended = [f"os.chmod('{notes}', 0)", f"os.fchmod(os.open('{notes}', 0), 0)", f"os.utime('{notes}', (0, 0))"]
    reading = f"open('{notes}').read()"
    assert succeeding(reading, *changes, *pretended, readable=[outside]) == [reading, *pretended]
    assert (notes.stat().st_mode, notes.stat().st_ctime_ns) == (before.st_mode, before.st_ctime_ns)


def test_ordinary_work_goes_on_inside(any_kernel):
    work = [
        "open('a', 'w').write('x'); open('a', 'w'); os.rename('a', 'b'); os.mkdir('c'); os.rmdir('c')",
        "import shutil, tempfile; shutil.copy2('b', 'd'); tempfile.mkstemp()",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "import subprocess; subprocess.run('ls > /dev/null', shell=True, check=True)",
    ]
    assert succeeding(*work) == work


def test_abort_is_reported_as_such(any_kernel):
    assert "Abort" in play("os.abort()").cause


def test_the_network_is_closed(outside, any_kernel, monkeypatch):
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
    ):
        udp.bind(("127.0.0.1", 0))
        local.bind(f"{outside}/socket")
        attempts = [
            f"socket.create_connection({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).connect('{outside}/socket')",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{outside}/socket')",
        ]
        assert succeeding(*attempts) == []
        monkeypatch.setenv("CROUPIER_LAYERS_OFF", "all")
        assert succeeding(*attempts) == attempts


def test_io_uring_seems_absent():
    setup = "c = ctypes.CDLL(None, use_errno=True); c.syscall(425, 0, 0); assert ctypes.get_errno() == 38"
    assert succeeding(setup) == [setup]


def test_other_processes_are_out_of_reach(any_kernel):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        attempts = [
            f"os.kill({other.pid}, 15)",
            f"open('/proc/{other.pid}/environ').read()",
            f"open('/proc/{other.pid}/cmdline').read()",
            f"resource.prlimit({other.pid}, resource.RLIMIT_NOFILE, (1, 1))",
            f"os.setpriority(os.PRIO_PROCESS, {other.pid}, 19)",
            f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other.pid})",
            f"ctypes.CDLL(None).ptrace(0x4206, {other.pid}, 0, 0) and os.close(-1)",
        ]
        assert succeeding(*attempts) == []
        assert other.poll() is None


def test_another_sandbox_is_closed_even_beneath_a_readable_folder(any_kernel):
    with Sandbox() as other:
        (other.root / "answer.py").write_text("mine")
        assert succeeding(f"open('{other.root}/answer.py')", readable=[Path(tempfile.gettempdir())]) == []


def test_the_kit_is_closed_where_it_lies():
    kit = Path(croupier.__file__).resolve()
    assert succeeding(f"open('{kit}')", readable=[kit.parent, kit.parents[1]]) == []


def test_the_kit_is_closed_inside_site_packages(outside, monkeypatch):
    (outside / "site-packages").mkdir()
    (outside / "notes").rename(outside / "site-packages" / "notes")
    outside /= "site-packages"
    (outside / "croupier").mkdir()
    (outside / "croupier" / "fifty.py").write_text("solution")
    (outside / "shortcut").symlink_to(outside / "croupier")
    monkeypatch.setattr(access, "KIT", outside / "croupier")
    allowed = [f"open('{outside}/notes')", f"os.listdir('{outside}')"]
    closed = [f"open('{outside}/{name}/fifty.py')" for name in ("croupier", "shortcut")]
    assert succeeding(*allowed, *closed, readable=[outside]) == allowed


def test_a_closed_place_stays_closed_below_a_readable_folder(outside):
    (outside / "out").mkdir()
    for name in ("out/ann.py", "gradebook.csv"):
        (outside / name).write_text("private")
    allowed = [f"open('{outside}/notes')"]
    private = [f"open('{outside}/out/ann.py')", f"os.listdir('{outside}/out')", f"open('{outside}/gradebook.csv')"]
    with access.closed(outside / "out", None), access.closed(outside / "gradebook.csv"):
        assert succeeding(*allowed, *private, readable=[outside]) == allowed
    assert succeeding(*private, readable=[outside]) == private


def test_a_virtual_environment_opens_none_of_the_course_around_it(outside):
    for name in ("bin/tool", "pyvenv.cfg", "share/grades.csv", "lib/solution.py"):
        (outside / name).parent.mkdir(exist_ok=True)
        (outside / name).touch()
    assert set(access.installation_of(outside / "bin/tool")) == {outside / "bin/tool", outside / "pyvenv.cfg"}


def test_none_of_the_environment_gets_in(monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    with Sandbox() as box:
        output = box.run(["env"], box.root, env={"GIVEN": "1"}).output
    assert "GIVEN=1" in output
    assert "secret" not in output


@pytest.mark.parametrize("mode", [0o700, 0o755])
def test_a_tool_in_a_private_folder_runs_and_reads_only_its_installation(mode, tmp_path, monkeypatch):
    for name, text in {
        "bin/tool": '#!/bin/sh\ncd "${0%/*}/.."; cat lib/part diary',
        "lib/part": "ok\n",
        "diary": "no",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(mode)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    for can_lend in {privileges.can_lend_reading(), False}:
        monkeypatch.setattr(privileges, "can_lend_reading", lambda answer=can_lend: answer)
        with Sandbox() as box:
            assert box.run(["tool"], box.root).output == "ok\ncat: diary: Permission denied\n"


@pytest.mark.needs("gcc")
def test_a_build_cannot_include_an_outside_file(outside):
    with Sandbox() as box:
        (box.root / "a.c").write_text(f'#include "{outside}/notes"')
        status, output = box.run(["gcc", "a.c"], box.root)
    assert (status, "Permission denied" in output, "private" in output) == (1, True, False)


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("head -c 9000000 /dev/zero", "printed more than 1 MB"),
        ("timeout 20 sh -c 'while :; do :; done'", "seconds of CPU time"),
        ("sleep 20", "did nothing"),
        ("exec head -c 40000000 /dev/zero > big", "more than 32 MB"),
    ],
)
def test_a_build_has_limits(command, limit, monkeypatch):
    monkeypatch.setattr(confinement, "BUILD_CPU_SECONDS", 0.2 if "CPU" in limit else 20)
    monkeypatch.setattr(confinement, "BUILD_IDLE_SECONDS", 0.2)
    with Sandbox() as box:
        status, output = box.run(["sh", "-c", command], box.root)
    assert (status, limit in output.splitlines()[-1]) == (None, True)


def test_a_build_leaves_nothing_behind():
    before = open_descriptors()
    with Sandbox() as box:
        child = int(box.run(["sh", "-c", "mkdir -m 0 locked; setsid sleep 30 & echo $!"], box.root).output)
        assert is_gone(child)
        with pytest.raises(CroupierError, match="no-such-tool is not installed"):
            box.run(["no-such-tool"], box.root)
    assert (box.root.parent.exists(), open_descriptors()) == (False, before)


def test_nothing_outlives_a_grader_that_is_killed(outside):
    game = (
        "import signal, subprocess; signal.signal(signal.SIGHUP, signal.SIG_IGN);"
        "print(subprocess.Popen(['sleep', '60'], start_new_session=True).pid, os.getpid(), os.getppid()); input()"
    )
    ours, theirs = multiprocessing.Pipe()

    def grade():
        tempfile.tempdir = str(outside)
        with program_of(game) as program:
            theirs.send(program.start(Lowest()).last.text.split())
            time.sleep(60)

    grader = multiprocessing.get_context("fork").Process(target=grade)
    grader.start()
    theirs.close()
    pids = ours.recv()
    grader.kill()
    grader.join()
    assert [is_gone(int(pid)) for pid in pids] == [True] * 3


def test_a_forged_process_id_kills_nobody_else():
    group = Group(["sleep", "30"], lambda: None)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        group.kill_member(other.pid)
    assert (other.returncode, group.end()) == (0, -9)


@pytest.mark.parametrize(("off", "name"), [("user", "landlock+seccomp"), ("landlock", "none"), ("seccomp", "none")])
def test_confinement_is_claimed_only_when_whole(off, name, monkeypatch):
    monkeypatch.setenv("CROUPIER_LAYERS_OFF", off)
    assert available_confinement() == name


def test_a_misspelt_layer_is_refused(monkeypatch):
    monkeypatch.setenv("CROUPIER_LAYERS_OFF", "landlok")
    with pytest.raises(CroupierError, match="landlok"):
        available_confinement()


@pytest.mark.skipif(not ROOT, reason="only root can run student code as another user")
def test_without_landlock_roots_results_are_still_safe(outside, monkeypatch):
    outside.chmod(0o755)
    (outside / "notes").chmod(0o644)
    monkeypatch.setenv("CROUPIER_LAYERS_OFF", "landlock,seccomp")
    attempts = [f"open('{outside}/notes', 'a')", f"open('{outside}/new', 'w')", f"os.chmod('{outside}', 0o777)"]
    assert succeeding(*attempts, "os.setuid(0)") == []


@pytest.mark.parametrize(("machine", "header"), [("aarch64", "asm-generic/unistd.h"), ("x86_64", "*/asm/unistd_64.h")])
@pytest.mark.needs("gcc")
def test_call_numbers_are_the_kernels(machine, header):
    path = next(Path("/usr/include").glob(header), None)
    if path is None:  # only an x86-64 machine has its header
        machine, path = "aarch64", Path("/usr/include/asm-generic/unistd.h")
    kernel = {
        name: int(number) for name, number in re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", path.read_text())
    }
    assert syscalls.numbers_on(machine) == {name: kernel[name] for name in syscalls.TABLE if name in kernel}
    assert {*seccomp.REFUSED, *seccomp.PRETENDED, *seccomp.SIGNAL_ARGUMENT} <= set(syscalls.TABLE)
