#!/usr/bin/env bash
# Turns the module that the build embeds into a shared library with mcl's C interface, and prints its path.
# Needs Debian 12's wabt (1.0.32) and a C compiler. After `dotnet build`:
#   CRYPTOBENCH_MCL=$(tests/mcl-shim/build.sh) dotnet test
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
module=$root/src/Bench.Core/obj/mcl.wasm
runtime=/usr/share/wabt/wasm2c
out=$root/.tools/mcl-shim
library=$out/libmcl-from-wasm.so

fail() { echo "error: $1" >&2; exit 1; }

[ -f "$module" ] || fail "there is no src/Bench.Core/obj/mcl.wasm. Run dotnet build first, with npm on the PATH."
stamp=$(cat "$module" "$here/shim.c" "$here/build.sh" | sha256sum)
if [ ! -f "$library" ] || [ "$(cat "$out/stamp" 2>/dev/null)" != "$stamp" ]; then
  command -v wasm2c >/dev/null || fail "wasm2c is missing. Install the package wabt."
  mkdir -p "$out"
  wasm2c --module-name=mcl "$module" -o "$out/module.c"
  grep -q Z_mclZ_mclBn_init "$out/module.h" || fail "wabt $(wasm2c --version) names its output in another way. Use 1.0.32."
  # Without SKIP_SIGNAL_RECOVERY, wabt's runtime would take over the signals that .NET needs.
  "${CC:-cc}" -O1 -w -shared -Wl,-z,defs -fPIC -fvisibility=hidden -pthread -DWASM_RT_SKIP_SIGNAL_RECOVERY=1 -I"$out" -I"$runtime" \
    "$out/module.c" "$here/shim.c" "$runtime/wasm-rt-impl.c" -lm -o "$library"
  echo "$stamp" >"$out/stamp"
fi
echo "$library"
