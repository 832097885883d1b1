# Builds the wheels and the VS Code extension. For a tag, it attaches them to a draft release.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  wheel:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12 # Whose libraries the tests link against.
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates python3-venv
      - uses: actions/checkout@v7
      - run: scripts/wheel
      - name: Try the wheel
        run: |
          python3 -m venv /tmp/trial
          /tmp/trial/bin/pip install --no-index dist/*.whl
          /tmp/trial/bin/exportlint check --fail-on never vscode-sarif-samples
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.runner }}
          path: dist/*.whl

  extension:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: npm install && npm run package
        working-directory: editors/vscode
      - uses: actions/upload-artifact@v6
        with:
          name: extension
          path: editors/vscode/exportlint.vsix

  draft:
    if: github.ref_type == 'tag'
    needs: [wheel, extension]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag dist/*
        env:
          GH_TOKEN: ${{ github.token }}
