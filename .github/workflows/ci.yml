name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  suite:
    name: ${{ matrix.package }} on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        package: [engine, cli, web]
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm test -- --filter=@tinderbox/${{ matrix.package }}

  system:
    name: tests and a plain game on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          package-manager-cache: false
      - run: npm test
      - run: printf 'fire left-3\nmark F4\ncheck\n' | npm -s start -- fireball --layout F4 | grep '^Solved'

  check:
    name: ${{ matrix.script }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        # The runner comes with Chromium.
        script: [lint, typecheck, "test:browser", "test:terminal", "test:package"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
      - if: matrix.script == 'test:terminal'
        run: sudo apt-get update && sudo apt-get install -y tmux
      - if: matrix.script == 'test:browser'
        run: sudo apt-get update && sudo apt-get install -y poppler-utils fonts-noto-cjk
      - run: npm run ${{ matrix.script }}
