# Sourced by every script here. A stage is a list of checks; each is counted, and a failed one does not stop the next.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_UI_LANGUAGE=en MSBUILDDISABLENODEREUSE=1 MSBUILDTERMINALLOGGER=off

root=$PWD
packages=$root/artifacts/packages
export tools=${CRYPTOBENCH_CI_TOOLS:-/var/tmp/cryptobench-ci}
scratch=$(mktemp -d) || exit

# One line for each test or check: its outcome, then its name.
tally=${CRYPTOBENCH_CI_TALLY:-$scratch/tally}
touch "$tally"
trap 'rm -rf "$scratch"' EXIT

record() { echo "$*" | tee -a "$tally"; }

count() { grep -c "^$1 " "$tally"; }

# check NAME COMMAND…: the command runs with errexit in a subshell, and is traced if it fails. Never call this under `if`, `!`, `&&` or `||`,
# where bash ignores errexit.
check() {
  local name=$1 started=$SECONDS log status
  shift
  log=$(mktemp -p "$scratch")
  (set -ex; "$@") >"$log" 2>&1
  status=$?
  if [ "$status" = 0 ]; then
    record "passed $name ($((SECONDS - started)) s)"
    sed -n 's/^note: /       /p' "$log"
  else
    tail -n 150 "$log"
    record "failed $name"
  fi
  return "$status"
}

# A check without which the rest of its stage means nothing.
require() {
  check "$@"
  local status=$?
  [ "$status" = 0 ] || finish
}

# Under .ci/run, only that script prints the sum.
finish() {
  if [ -z "${CRYPTOBENCH_CI_TALLY:-}" ]; then
    grep '^failed ' "$tally"
    echo "$(count passed) passed, $(count failed) failed, $(count skipped) skipped"
    exit "$(($(count failed) > 0))"
  fi
  exit 0
}

# in_clone FOLDER: goes on in a clone of the last commit.
in_clone() {
  require "the repository clones" git clone --quiet "file://$root" "$1"
  root=$1
  packages=$root/artifacts/packages
  cd "$root" || exit
}

# The C# half of the stages.
build_helper() { dotnet build "$root/tests/Bench.Stages" -v quiet; }
helper() { dotnet "$root/tests/Bench.Stages/bin/Debug/net8.0/Bench.Stages.dll" "$@"; }

# unpack PLATFORM: builds its zip and unpacks it to $scratch/cryptobench-PLATFORM.
unpack() {
  "$root/packaging/build" "$1"
  unzip -q "$packages/cryptobench-$1.zip" -d "$scratch"
  has_notices "$scratch/cryptobench-$1"
}

has_notices() {
  local file
  for file in LICENSE THIRD-PARTY-NOTICES.md licenses/{MIT,ISC,BSD-3-Clause,Apache-2.0,LLVM-exception,OFL-1.1,{dotnet,SkiaSharp,ScottPlot}-notices}.txt; do
    test -s "$1/$file"
  done
}

# is_whole_run FOLDER: every planned case has a result, none failed, and the plots and reports are there.
is_whole_run() {
  jq -e '(.results | length) == (.plan.cases | length) and any(.results[]; .status == "ok") and all(.results[]; .status != "failed")' "$1/run.json"
  local file
  for file in "$1"/{results.csv,report.md,report.html} "$1"/plots/*.{png,svg} "$1"/bdn/*; do
    test -s "$file"
  done
}

# use_locale de_DE: for .NET, which reads the name, and for the programs that the tests start, which need the files.
use_locale() {
  unset LC_ALL "${!LC_@}"
  export LOCPATH=$tools/locales LANG=$1.UTF-8
  check "the culture is ${1/_/-}" test "$(helper culture)" = "${1/_/-}"
}

# run_tests OPTION…: runs `dotnet test` in the present folder, and counts each test.
run_tests() {
  local results started=$SECONDS status
  results=$(mktemp -d -p "$scratch")
  CRYPTOBENCH_MINGW_HEADERS=$tools/debian13/usr/share/mingw-w64/include CRYPTOBENCH_EMI_HEADER=$tools/windows-sdk/emi.h \
    timeout 16m dotnet test --logger trx --results-directory "$results" "$@"
  status=$?
  grep -rhoE '<UnitTestResult [^>]*' "$results" | LC_ALL=C sed -E 's/.* testName="([^"]*)".* outcome="([A-Za-z]+)".*/\2 \1/; s/^Passed /passed /
    s/^NotExecuted /skipped /; /^(passed|skipped) /! s/^[^ ]* /failed /' >>"$tally"
  check "dotnet test ends well, after $((SECONDS - started)) s" test "$status" = 0
  check "every test project gave results" test "$(find "$results" -name '*.trx' | wc -l)" = "$(find tests -name '*.Tests.csproj' | wc -l)"
}
