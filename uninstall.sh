#!/bin/sh
# Removes what install.sh added. Data and models go only when asked for, and Ollama never. See docs/install.md.
set -eu

mark='# added by mynah'

usage() {
  cat <<'TEXT'
Usage: uninstall.sh [OPTIONS]

  --bin-dir DIR    where mynah is (default: ~/.local/bin)
  --purge-data     also delete settings, saved keys, memory and runs (or MYNAH_PURGE_DATA=1)
  --purge-models   also delete the Ollama models that the settings name (or MYNAH_PURGE_MODELS=1)
TEXT
}

fail() {
  printf 'uninstall.sh: %s\n' "$1" >&2
  exit "${2:-1}"
}

remove() {
  for path; do
    if [ -e "$path" ] || [ -L "$path" ]; then rm -rf -- "$path" && printf 'Removed %s\n' "$path"; fi
  done
}

# settings prints the user's own settings, with no project's and no model from the environment.
settings() { (unset MYNAH_PROVIDER MYNAH_MODEL OLLAMA_MODEL && "$bin/mynah" --cwd / config show </dev/null); }

purge_models() {
  command -v ollama >/dev/null || fail 'ollama is not on PATH, so its models cannot be deleted; nothing was removed'
  saved=$(settings) || fail 'the settings cannot be read, so the models are unknown; nothing was removed'
  printf '%s\n' "$saved" | sed -En 's/^(fast_|vision_|embed_)?model = "([^"-][^"]*)"$/\2/p' | sort -u | while read -r model; do
    ollama rm "$model" </dev/null || printf 'The model %s was not deleted.\n' "$model"
  done
}

purge_data() {
  # A key may be in the system's keychain, which mynah knows how to reach.
  settings 2>/dev/null | sed -n 's/^\(keys\.[a-z0-9_-]*\) = .*/\1/p' | while read -r key; do
    "$bin/mynah" config unset "$key" </dev/null >/dev/null || printf '%s may still be in the keychain.\n' "$key"
  done
  if [ -f "${MYNAH_DB_PATH:-}" ]; then remove "$MYNAH_DB_PATH" "$MYNAH_DB_PATH-wal" "$MYNAH_DB_PATH-shm"; fi
  if [ -n "${MYNAH_HOME:-}" ]; then
    # This could be any folder, so only what is surely mynah's goes.
    for name in config.toml config.toml.lock memory.db memory.db-wal memory.db-shm runs.db runs.db-wal runs.db-shm \
      audit.log audit.log.1 history.txt clipboard.txt ollama.log update-checked; do
      remove "$MYNAH_HOME/$name"
    done
    [ ! -d "$MYNAH_HOME" ] || rmdir -- "$MYNAH_HOME" 2>/dev/null ||
      printf '%s holds other files too, such as backups; look through it and delete it yourself.\n' "$MYNAH_HOME"
  elif [ "$(uname -s)" = Darwin ]; then
    remove "$HOME/Library/Application Support/mynah"
  else
    # mynah uses no relative folder, and here one could name a checkout.
    case ${XDG_CONFIG_HOME:-} in /*) remove "$XDG_CONFIG_HOME/mynah" ;; *) remove "$HOME/.config/mynah" ;; esac
    case ${XDG_DATA_HOME:-} in /*) remove "$XDG_DATA_HOME/mynah" ;; *) remove "$HOME/.local/share/mynah" ;; esac
  fi
}

remove_path_lines() {
  for file in "$HOME/.profile" "$HOME/.bashrc" "$HOME/.bash_profile" "${ZDOTDIR:-$HOME}/.zshrc" "${XDG_CONFIG_HOME:-$HOME/.config}/fish/config.fish"; do
    grep -qs " $mark\$" "$file" || continue
    kept=$(mktemp)
    LC_ALL=C sed "/ $mark\$/d" "$file" >"$kept"
    # Written in place, so that a link to a file of dotfiles stays a link.
    cat "$kept" >"$file" || fail "$file could not be written; its text, less mynah's line, is in $kept"
    rm -f "$kept"
    printf 'Removed the PATH line from %s\n' "$file"
  done
}

main() {
  bin=${MYNAH_BIN_DIR:-$HOME/.local/bin} data=${MYNAH_PURGE_DATA:-} models=${MYNAH_PURGE_MODELS:-}
  while [ $# -gt 0 ]; do
    case $1 in
      --bin-dir) if [ -n "${2:-}" ]; then bin=$2 && shift; else fail '--bin-dir needs a value' 2; fi ;;
      --purge-data) data=1 ;;
      --purge-models) models=1 ;;
      -h | --help) usage && return ;;
      *) fail "there is no option $1; see --help" 2 ;;
    esac
    shift
  done
  if [ ! -f "$bin/mynah" ]; then
    if elsewhere=$(command -v mynah); then fail "mynah is at $elsewhere, not in $bin; name its folder with --bin-dir"; fi
    printf 'There is no mynah in %s.\n' "$bin"
  fi

  if [ "$models" = 1 ]; then purge_models; fi
  if [ "$data" = 1 ]; then purge_data; else echo 'Settings, memory and runs are kept; --purge-data deletes them.'; fi
  if [ -f "$bin/mynah" ]; then remove "$bin/mynah"; fi
  remove_path_lines
}

main "$@"
