#!/bin/sh
# Installs mynah for the current user, on Linux or macOS. See docs/install.md.
set -eu

# The copy that is published with a release has that release's address here.
default_source=''
mark='# added by mynah'

usage() {
  cat <<'TEXT'
Usage: install.sh [OPTIONS] SOURCE

SOURCE is one of:
  a release address or folder   it holds checksums.txt and the archives
  an archive                    with checksums.txt beside it, or with --sha256
  a git URL or a checkout       built here, which needs git and Go

  --bin-dir DIR   where mynah goes (default: ~/.local/bin)
  --sha256 SUM    the archive's checksum
  --ref NAME      the git branch or tag
  --no-path       leave the shell's start-up file alone
  --no-setup      do not run `mynah setup` afterwards
  --yes           run `mynah setup --yes`, which may install Ollama and download models
TEXT
}

fail() {
  printf 'install.sh: %s\n' "$1" >&2
  exit "${2:-1}"
}

need() { command -v "$1" >/dev/null || fail "$2 needs $1; install that first"; }

platform() {
  case $(uname -s) in
    Linux) os=linux ;;
    Darwin) os=darwin ;;
    *) fail "there is no release for $(uname -s); on Windows use install.ps1" ;;
  esac
  case $(uname -m) in
    x86_64 | amd64) arch=amd64 ;;
    aarch64 | arm64) arch=arm64 ;;
    *) fail "there is no release for $(uname -m); install from a git URL" ;;
  esac
}

# download NAME: fetches one of the release's files into the work folder.
download() {
  need curl 'a download'
  case $from in https://*) protocols='=https' ;; *) protocols='=http,https' ;; esac
  curl -fsSL --proto "$protocols" --connect-timeout 30 --speed-limit 1 --speed-time 30 -o "$work/$1" "${from%/}/$1" ||
    fail "${from%/}/$1 could not be downloaded; check the address (a git URL must end in .git)"
}

# listed FILE: prints "SUM NAME" for each line of a checksum file.
listed() { LC_ALL=C tr -d '\r\357\273\277' <"$1" | sed 's/[[:space:]][[:space:]]*\*\{0,1\}\(\.\/\)\{0,1\}/ /'; }

# choose FILE: sets name to the newest archive for this system in a checksum file.
choose() {
  platform
  name=$(listed "$1" | sed -n "s/^[^ ]* \(mynah_[0-9][0-9A-Za-z.+-]*_${os}_$arch\.tar\.gz\) *\$/\1/p" |
    LC_ALL=C sort -t . -k 1.7,1n -k 2,2n -k 3,3n | tail -n 1)
  [ -n "$name" ] || fail "$from has no release for $os on $arch"
}

# unpack ARCHIVE: verifies it, and takes the program out.
unpack() {
  [ -z "$ref" ] || fail '--ref is for a git URL or a checkout; for another release, name its archive' 2
  list=$(dirname -- "$1")/checksums.txt
  if [ -z "$sum" ] && [ -f "$list" ]; then
    sum=$(listed "$list" | NAME=${1##*/} awk '$2 == ENVIRON["NAME"] { print $1; exit }')
  fi
  [ -n "$sum" ] || fail "there is no checksum for $1; put its checksums.txt beside it, or give --sha256"
  if command -v sha256sum >/dev/null; then actual=$(sha256sum <"$1"); else actual=$(shasum -a 256 <"$1"); fi
  [ "${actual%% *}" = "$(printf %s "$sum" | tr A-F a-f)" ] ||
    fail "${1##*/} does not match its SHA-256 checksum, so nothing was installed; download it again"
  member=$(tar -tzf - <"$1" | grep -Ex '(\./)?mynah') || fail "$1 is not a release of mynah for this system"
  tar -xzOf - "$member" <"$1" >"$work/mynah" || fail "mynah cannot be taken out of $1"
}

download_release() {
  case $from in
    https://*) ;;
    *) printf '%s/\n' "$from" | grep -Eq '^http://(localhost|127(\.[0-9]+){3}|\[::1\])(:[0-9]+)?/' ||
      fail 'a release address must use https, unless it is on this machine' ;;
  esac
  case $from in
    *.tar.gz) name=${from##*/} from=${from%/*} && { [ -n "$sum" ] || download checksums.txt; } ;;
    *) download checksums.txt && choose "$work/checksums.txt" ;;
  esac
  download "$name"
  unpack "$work/$name"
}

build() {
  [ -z "$sum" ] || fail '--sha256 is for an archive; choose a git revision with --ref' 2
  need git 'a git URL'
  need go 'building from source'
  git -c advice.detachedHead=false clone --quiet ${ref:+--branch "$ref"} -- "${from#git+}" "$work/source" || fail "$from could not be cloned"
  # Commits after a tag go behind a plus, so that the tag's own release does not seem newer.
  version=$(git -C "$work/source" describe --tags --match 'v[0-9]*' --always | sed 's/^v//; s/-\([0-9]*-g[0-9a-f]*\)$/+\1/')
  case $version in *.*) ;; *) version=0.0.0+$version ;; esac
  echo "Building mynah $version, which can take a few minutes."
  CGO_ENABLED=0 go build -C "$work/source" -ldflags="-s -w -X mynah/internal/cli.version=$version" -o "$work/mynah" ./cmd/mynah || fail 'the build failed'
}

obtain() {
  case $from in
    *.git | *.git/ | git+* | git@* | ssh://* | file://*) build ;;
    http://* | https://*) download_release ;;
    *)
      if [ -f "$from" ]; then
        unpack "$from"
      elif [ -f "$from/checksums.txt" ]; then
        choose "$from/checksums.txt"
        unpack "$from/$name"
      elif [ -e "$from/.git" ]; then
        build
      else
        fail "$from is not an archive, a release or a git repository; see --help"
      fi
      ;;
  esac
}

# place puts the program in its folder by one rename, once it has been seen to start.
place() {
  mkdir -p -- "$bin" || fail "$bin cannot be made; choose another folder with --bin-dir"
  bin=$(CDPATH='' cd -- "$bin" && pwd)
  [ ! -d "$bin/mynah" ] || fail "$bin/mynah is a folder; choose another place with --bin-dir"
  staged=$(mktemp "$bin/.mynah-tmp-XXXXXX") || fail "$bin cannot be written; choose another folder with --bin-dir"
  cat "$work/mynah" >"$staged"
  chmod 755 "$staged"
  version=$("$staged" --version </dev/null) || fail 'the program does not start on this machine, so nothing was installed'
  mv -f "$staged" "$bin/mynah"
  printf 'Installed %s at %s\n' "$version" "$bin/mynah"
}

add_to_path() {
  case :$PATH: in *:"$bin":*) return ;; esac
  quoted=\'$(printf %s "$bin" | sed "s/'/'\\\\''/g")\'
  line="export PATH=$quoted:\"\$PATH\" $mark"
  case ${SHELL:-}:$(uname -s) in
    */zsh:*) file=${ZDOTDIR:-$HOME}/.zshrc ;;
    */fish:*) file=${XDG_CONFIG_HOME:-$HOME/.config}/fish/config.fish line="set -gx PATH $quoted \$PATH $mark" ;;
    */bash:Linux) file=$HOME/.bashrc ;;
    */bash:*) if [ -f "$HOME/.bash_profile" ]; then file=$HOME/.bash_profile; else file=$HOME/.profile; fi ;;
    *) file=$HOME/.profile ;;
  esac
  if [ -n "$edit_path" ] && { grep -qsxF -- "$line" "$file" || append; }; then
    printf '%s puts %s on PATH. Open a new terminal to use it.\n' "$file" "$bin"
  else
    printf '%s is not on PATH. To put it there:\n  %s\n' "$bin" "$line"
  fi
}

append() {
  mkdir -p "${file%/*}" || return
  if [ -s "$file" ] && [ -n "$(tail -c 1 "$file")" ]; then echo >>"$file" || return; fi
  printf '%s\n' "$line" >>"$file"
}

hand_over() {
  unfinished="mynah is installed, but has no model yet; run \`mynah setup\`"
  if [ "$setup" = yes ]; then
    "$bin/mynah" setup --yes </dev/null || fail "$unfinished"
  elif [ "$setup" = ask ] && [ -t 1 ] && (: </dev/tty) 2>/dev/null; then
    "$bin/mynah" setup </dev/tty || fail "$unfinished" # This script may itself be stdin.
  else
    echo "Next, choose a model with \`mynah setup\`."
  fi
}

# Nothing runs before the last line, so half a download of this script does nothing.
main() {
  from='' bin=${MYNAH_BIN_DIR:-$HOME/.local/bin} sum='' ref='' edit_path=1 setup=ask staged=''
  while [ $# -gt 0 ]; do
    case $1 in --bin-dir | --sha256 | --ref) [ -n "${2:-}" ] || fail "$1 needs a value" 2 ;; esac
    case $1 in
      --bin-dir) bin=$2 && shift ;;
      --sha256) sum=$2 && shift ;;
      --ref) ref=$2 && shift ;;
      --no-path) edit_path='' ;;
      --no-setup) setup=no ;;
      -y | --yes) [ "$setup" = no ] || setup=yes ;;
      -h | --help) usage && return ;;
      -*) fail "there is no option $1; see --help" 2 ;;
      *) if [ -z "$from" ]; then from=$1; else fail 'give one source; see --help' 2; fi ;;
    esac
    shift
  done
  from=${from:-$default_source}
  [ -n "$from" ] || fail 'this copy knows no release address; give one, or an archive, a git URL or a checkout (see --help)' 2

  work=$(mktemp -d)
  trap 'rm -rf "$work" ${staged:+"$staged"}' EXIT
  trap 'exit 130' HUP INT TERM
  obtain
  place
  add_to_path
  hand_over
}

main "$@"
