#!/usr/bin/env bash
# Builds dist from the Rust core and src. Run it as `npm run build`.
set -euo pipefail

# The module of a plain `make wasm` is too large for the package. With opt-level=s, which unrolls no
# loop, batches run at under half speed. So this optimises for size, but still unrolls short loops.
FLAGS=(
    -Cllvm-args={-force-attribute=optsize,-inlinehint-threshold=50}
    -Cllvm-args={-unroll-threshold=250,-unroll-runtime=false,-unroll-allow-peeling=false}
    -Cno-vectorize-loops -Cno-vectorize-slp
)
RUSTFLAGS=${FLAGS[*]} make --silent -C ../.. wasm BUILD=target/npm
node scripts/generate.js ../../target/npm/wasm32-unknown-unknown/gridlet.wasm

rm -rf dist
tsc
# One file, so that a page with no bundler makes one request.
rolldown src/index.ts --file dist/index.js --minify >/dev/null

# The types that no export leads to.
reachable=$(tsc --ignoreConfig --listFilesOnly --module nodenext dist/index.d.ts)
find "$(pwd -P)/dist" -name '*.d.ts' | grep -vxF "$reachable" | while read -r file; do rm "$file"; done
