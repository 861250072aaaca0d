# shellcheck shell=bash
command -v pytest >/dev/null || debian python3-pytest
debian python3 curl util-linux
