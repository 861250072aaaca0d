#!/usr/bin/env bash
# Lints and type-checks the world's page, fails unless the committed bundle is current, and then tests it
# with the built binary in headless Chromium.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH=$PWD/node_modules/.bin:$PATH

npm ci --silent --ignore-scripts --no-audit --no-fund
biome ci --error-on-warnings --colors=off .
tsc
node build.mjs "$scratch/page"
diff -rq "$scratch/page" ../internal/world/bridge/page || {
  echo "The bundle is not current. Run 'node web/build.mjs' and commit the result." >&2
  exit 1
}

tests=node_modules/.cache/tests
esbuild test/*.test.ts --bundle --packages=external --platform=node --format=esm --log-level=warning --outdir=$tests --out-extension:.js=.mjs
# One by one, since "node --test" takes no file from node_modules.
for file in "$tests"/*.test.mjs; do node --test-reporter=spec "$file"; done
