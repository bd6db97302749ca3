# The tests on the systems that .ci/run does not reach, where those that need a browser on the path are skipped.
# Then the page's tests against chefdeck.html, in the browser that GitHub's Linux has.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python -m pip install --editable ".[dev]"
      - run: npm install --no-package-lock --no-audit --no-fund
      - run: python -m pytest
      - run: python -m pytest -m slow

  one-file:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: make test-one-file
        env:
          CHEFDECK_REQUIRE_BROWSER: 1
