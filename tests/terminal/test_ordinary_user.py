"""Root runs the confinement's tests once more as an ordinary user, whom the other layers alone must hold."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from croupier.terminal import privileges

ORDINARY_ID = 60_599
CHOSEN = "outside or network or reach or outlives or put_back or detached or flood or leaves_nothing or each_way"


@pytest.mark.skipif(os.geteuid() != 0, reason="the other tests already run as an ordinary user")
def test_as_an_ordinary_user(tmp_path):
    here = Path(__file__).parent
    os.chown(tmp_path, ORDINARY_ID, ORDINARY_ID)
    # Python may live in root's home. The user may read its way there, and lends the same to the programs that it runs.
    script = (
        "import sys, pytest; from croupier.terminal import privileges as p; drop = p.drop;"
        "p.drop = lambda *_: p.call('prctl', p.PR_SET_NO_NEW_PRIVS, 1); sys.exit(pytest.main(sys.argv[1:]))"
    )
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, "-q", "-p", "no:cacheprovider", "-k", CHOSEN, here],
        cwd=tmp_path,
        preexec_fn=lambda: privileges.drop(ORDINARY_ID, lend_reading=privileges.can_lend_reading()),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
