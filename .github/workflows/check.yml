name: Check

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
    inputs:
      script:
        type: string
        required: true

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian 12, which the scripts in `.ci` are written for.
    container:
      image: rust:1.95-bookworm
      # Browsers need shared memory, and an init process that collects their children.
      options: --init --shm-size=2g
    timeout-minutes: 120
    env:
      # The outside test data is not in the repository.
      MERELS_WITHOUT_SHARED: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ inputs.script || '.ci/run' }}
          cache-directories: ~/.cache/merels
          cache-on-failure: true
      - run: ${{ inputs.script || '.ci/run' }}
