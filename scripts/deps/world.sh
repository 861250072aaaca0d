# shellcheck shell=bash
debian chromium
