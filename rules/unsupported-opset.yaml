version: 1
id: unsupported-opset
level: error
summary: The exporter of this PyTorch release does not take the requested opset.
explanation: >
  Each release knows a range of opsets, and raises before it translates anything if
  `opset_version` is outside it. The rest of the graph is judged at the newest opset in the range.
remedy: >
  Ask for a lower opset, or use a newer release.
examples:
  language: sh
  failing: |
    printf 'graph(%%x : Tensor):\n  return (%%x)\n' | exportlint check --torch 1.10 --opset 17 -
  passing: |
    printf 'graph(%%x : Tensor):\n  return (%%x)\n' | exportlint check --torch 1.10 --opset 14 -
messages:
  too-new:
    text: the TorchScript exporter of PyTorch {release} takes opsets up to {limit}, not {opset}
    help: export with opset_version={limit}
