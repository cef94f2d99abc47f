"""What the entry scripts run: `python -m croupier.hosted PLATFORM ROOT SECONDS`."""

import sys
from pathlib import Path

from .entry import PLATFORMS, grade_in_container

platform, root, seconds = sys.argv[1:]
grade_in_container(PLATFORMS[platform], Path(root), float(seconds))
