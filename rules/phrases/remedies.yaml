# Help that the tables add to a finding of any rule.
version: 1
phrases:
  raise-opset: export with opset_version={opset}, the lowest that works
  upgrade-pytorch: >
    upgrade to PyTorch {release}, the lowest measured release that works (with
    opset_version={opset})
  other-release: use another release of PyTorch, since this one lacks what the remedy needs
  upgrade-onnxscript: or upgrade to PyTorch {release} and onnxscript {library}, which translate it
  rewrite: write `{found}` as `{expected}`
  older-default-exporter: or pass dynamo=False, which was the default before PyTorch 2.9
  decomposed-from: look for {names} too, which can be decomposed into it
