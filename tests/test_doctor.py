import os
import re
import subprocess
import sys

import pytest

from croupier import doctor
from croupier.languages import LANGUAGES
from croupier.terminal.confinement import available_confinement


def findings(before="", **environment):
    """What `croupier doctor` says of each subject."""
    command = [sys.executable, "-c", f"import sys\n{before}\nfrom croupier.cli import main\nmain()", "doctor"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=True)
    return {
        subject: (word, detail)
        for subject, word, detail in re.findall(r"(?m)^(\S+) +(\S+) +(.*(?:\n .*)*)", done.stdout)
    }


@pytest.mark.needs("gcc", "g++", "javac", "octave-cli")
def test_a_full_machine():
    confined = "NO" if available_confinement() == "none" else "yes"
    expected = dict.fromkeys(("Playing", "Python", "C", "C++", "Java", "MATLAB"), "yes") | {"Confinement": confined}
    assert {subject: word for subject, (word, _) in findings().items()} == expected


def test_a_bare_machine_is_told_what_to_get(tmp_path):
    found = findings(PATH=str(tmp_path), CROUPIER_LAYERS_OFF="all")
    assert found["Python"][0] == "yes"
    for subject in ("C", "C++", "Java", "MATLAB"):
        assert (found[subject][0], "install" in found[subject][1]) == ("NO", True)
    assert found["Confinement"][0] == "NO"
    assert "reading, writing, the network" in found["Confinement"][1]


def test_a_program_that_does_not_play_is_noticed(monkeypatch):
    monkeypatch.setattr(LANGUAGES["python"], "trial", "input()\nprint('die 4')\n")
    assert not doctor._try_language("python").works


def test_windows_is_sent_to_wsl():
    found = findings("sys.modules.update(dict.fromkeys('termios tty pty fcntl resource pwd grp pexpect'.split()))")
    assert (list(found), found["Playing"][0], found["Grading"][0]) == (["Playing", "Grading"], "yes", "NO")
    assert "wsl --install" in found["Grading"][1]
