#!/usr/bin/env bash
# Builds dist from native, unpack and src. Run it as `npm run build`.
set -euo pipefail

cargo build --release --locked --quiet
built=../../target/npm/wasm32-unknown-unknown/release
node scripts/embed.js $built/gridlet_js.wasm $built/gridlet_unpack.wasm

rm -rf dist
tsc
# One file, so that a page with no bundler makes one request.
rolldown src/index.ts --file dist/index.js --minify >/dev/null

# The types that no export leads to.
reachable=$(tsc --ignoreConfig --listFilesOnly --module nodenext dist/index.d.ts)
find "$(pwd -P)/dist" -name '*.d.ts' | grep -vxF "$reachable" | while read -r file; do rm "$file"; done
