# shellcheck shell=bash
debian python3 procps
node_packages extensions @modelcontextprotocol/{server-everything@2026.8.31,server-filesystem@2026.8.31,conformance@0.1.16,sdk@1.32.3} @agentclientprotocol/sdk@2.16.1
for program in mcp-server-everything mcp-server-filesystem conformance; do
  ln -sf "$dev/extensions/node_modules/.bin/$program" "$dev/bin/$program"
done
