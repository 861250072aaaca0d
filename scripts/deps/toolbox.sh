# shellcheck shell=bash
# shellcheck disable=SC2154 # deps.sh sets dev.
debian git gh chromium xvfb xdotool imagemagick tk iproute2
WRANGLER_SEND_METRICS=false node_packages wrangler wrangler@4.178.0
ln -sf "$dev/wrangler/node_modules/.bin/wrangler" "$dev/bin/wrangler"
