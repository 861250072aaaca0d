#!/usr/bin/env bash
# Installs the outside programs that the tests use, on Debian or Ubuntu. Safe to run again.
# Each file in deps/ covers one area, with the functions below. Name areas to install only those.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
dev=${MYNAH_DEV:-$HOME/.cache/mynah-dev}
mkdir -p "$dev/bin"
PATH=$PATH:$dev/bin

# debian PACKAGE...
debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  [ -n "${updated:-}" ] || "${sudo[@]}" apt-get update -qq
  updated=1
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# conda FOLDER SPEC [PROGRAM...]: installs SPEC from conda-forge in $dev/FOLDER, and links each PROGRAM into $dev/bin.
conda() {
  [ -d "$dev/$1/bin" ] || micromamba create -y -q -p "$dev/$1" -c conda-forge "$2"
  local program
  for program in "${@:3}"; do ln -sf "$dev/$1/bin/$program" "$dev/bin/$program"; done
}

# node_packages FOLDER PACKAGE...: installs npm packages in $dev/FOLDER/node_modules.
node_packages() {
  [ "$(cat "$dev/$1/.installed" 2>/dev/null)" = "$*" ] && return
  npm install --silent --no-audit --no-fund --prefix "$dev/$1" "${@:2}"
  echo "$*" >"$dev/$1/.installed"
}

# meanwhile COMMAND...: runs beside the downloads that follow.
started=()
meanwhile() {
  "$@" &
  started+=($!)
}

if [ $# = 0 ]; then areas=("$scripts"/deps/*.sh); else areas=("${@/#/$scripts/deps/}") && areas=("${areas[@]/%/.sh}"); fi
for area in "${areas[@]}"; do
  # shellcheck source=/dev/null
  . "$area"
done
for job in "${started[@]}"; do wait "$job"; done
