# shellcheck shell=bash
# shellcheck disable=SC2154 # deps.sh sets dev and scripts.
debian git ripgrep curl openssl make python3-venv
# Built here, since it can check only code for the Go that built it.
golangci-lint version 2>/dev/null | grep -qF "2.16.0 built with $(go env GOVERSION)" ||
  meanwhile env CGO_ENABLED=0 GOBIN="$dev/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.16.0
"$scripts/models.sh"
