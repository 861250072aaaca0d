#!/usr/bin/env bash
# Fuzzes each target in turn, and goes on after a failure: scripts/fuzz.sh [TIME [PATTERN]]
# TIME is for each target, 10m by default. PATTERN picks targets by their package and name.
# A failing input is saved in the package's testdata/fuzz, where `go test` runs it from then on.
set -euo pipefail
cd "$(dirname "$0")/.."
status=0
while read -r package target; do
  if output=$(go test "./$package" -run '^$' -fuzz "^$target\$" -fuzztime "${1:-10m}" 2>&1 </dev/null); then
    echo "ok    $package $target $(grep -o 'execs: [0-9]*' <<<"$output" | tail -1)"
  else
    printf 'FAIL  %s %s\n%s\n' "$package" "$target" "$output"
    status=1
  fi
done < <(git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go' | sed 's|/[^/]*:func | |' | grep -E "${2:-.}")
exit $status
