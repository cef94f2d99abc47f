#!/bin/sh
# Installs Croupier, and what its assignment's languages need, on Ubuntu 22.04 or later or on Debian 12 or later.
set -eu
cd "$(dirname "$0")"
home=${CROUPIER_HOME:-/opt/croupier}
umask 022

# Ubuntu 22.04's own Python is 3.10, and the platform needs it, so 3.11 goes in beside it.
# Its default JDK is 11, which is too old.
python=python3
packages=$(cat packages.txt)
if grep -qs '^VERSION_ID="22.04"' /etc/os-release; then
    python=python3.11
    packages=$(sed s/default-jdk/openjdk-17-jdk/ packages.txt)
fi

export DEBIAN_FRONTEND=noninteractive
apt-get update
echo "$packages" | xargs apt-get install --yes --no-install-recommends ca-certificates "$python-venv"

"$python" -m venv "$home"
"$home/bin/python" -m pip install --no-cache-dir --requirement requirements.txt
# The kit holds the reference programs. Student code runs on this Python, as another user.
chmod go-rwx "$home"/lib/python*/site-packages/croupier
