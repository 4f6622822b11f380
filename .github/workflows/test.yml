name: Test

on:
  pull_request:
  workflow_call: # Publishing runs this first, on each push to main.

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04 # it comes with Chromium, Firefox and geckodriver
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - name: Install WebKit, actionlint, and a font for Chinese and Japanese
        run: |
          sudo apt-get update
          sudo apt-get install --yes webkit2gtk-driver xvfb fonts-noto-cjk
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          echo "$HOME/go/bin" >> "$GITHUB_PATH"
      - run: scripts/test --all
