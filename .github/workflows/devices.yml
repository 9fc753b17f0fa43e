# Tests and benchmarks on every kind of device, then one report and a comparison with the default branch.
# See docs/development.md.
name: Devices

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  DOTNET_CLI_TELEMETRY_OPTOUT: 1
  DOTNET_NOLOGO: 1

jobs:
  devices:
    runs-on: ubuntu-latest
    outputs:
      list: ${{ steps.list.outputs.list }}
    steps:
      - uses: actions/checkout@v5
      - name: List the hosted runners, and your own devices
        id: list
        env:
          # A pull request's code never runs on your own devices.
          OWN: ${{ github.event_name != 'pull_request' && vars.DEVICES || '[]' }}
        run: echo "list=$(jq -c --argjson own "$OWN" -f .github/jobs.jq .github/hosted.json)" >> "$GITHUB_OUTPUT"

  measure:
    needs: devices
    name: ${{ matrix.name }} ${{ matrix.part }}/${{ matrix.parts }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.devices.outputs.list) }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        if: runner.environment == 'github-hosted'
        with:
          dotnet-version: 10.0.x
      - name: Test
        if: matrix.part == 1
        run: dotnet test
      - name: Benchmark
        env:
          ARGUMENTS: ${{ matrix.arguments }}
          SHARD: ${{ matrix.part }}/${{ matrix.parts }}
        run: |
          dotnet build src/Bench.App
          dotnet build-server shutdown
          read -ra arguments <<< "$ARGUMENTS"
          dotnet run --no-build --project src/Bench.App -- run "${arguments[@]}" --shard "$SHARD" --out artifacts/run
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: run-${{ matrix.name }}-part${{ matrix.part }}
          path: artifacts/run

  report:
    needs: measure
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 10.0.x
      - name: Fetch these runs, and those of the default branch's last success
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          gh run download "$GITHUB_RUN_ID" --pattern 'run-*' --dir artifacts/new
          last=$(gh run list --workflow devices.yml --branch "$BRANCH" --event push --status success --limit 1 --json databaseId --jq '.[0].databaseId // empty')
          [ -z "$last" ] || gh run download "$last" --pattern 'run-*' --dir artifacts/old || echo "::warning::The baseline's runs have expired."
      - name: Merge and compare
        env:
          FAIL_ABOVE: ${{ vars.FAIL_ABOVE }}
        run: |
          dotnet build src/Bench.App
          .github/merge-runs artifacts/old artifacts/new artifacts/report >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: artifacts/report
