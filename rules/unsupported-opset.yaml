version: 1
id: unsupported-opset
level: error
about: [call, whole-model, newer-release]
summary: The exporter of this PyTorch release does not support the requested `opset_version`.
explanation: >
  Each release supports a range of opsets, and raises "Unsupported ONNX opset version" if
  `opset_version` is outside it. The rest of the graph is checked at the newest opset in the range.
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
    text: the TorchScript exporter of PyTorch {release} supports opsets up to {limit}, not {opset}
    help: export with opset_version={limit}
  program-refused:
    text: the dynamo exporter with onnxscript {library} supports opsets up to {limit}, not {opset}
    help: &newest export with opset_version={limit}
  program-not-reached:
    level: warning
    text: >
      the dynamo exporter with onnxscript {library} reaches opsets up to {limit}, so the model
      will not be saved at {opset} unless onnx and onnxscript are newer
    help: *newest
  program-not-lowered:
    level: warning
    text: >
      the dynamo exporter of PyTorch {release} does not convert a model to a lower opset, so it
      will be saved at {limit}, not {opset}
    help: export with opset_version={limit}, or with dynamo=False if your runtime needs opset {opset}
  too-old:
    text: the TorchScript exporter supports opsets from {value} on, not {opset}
    help: export with an opset_version from {value} to {limit}
  not-converted:
    level: warning
    text: the call asks for opset {opset}, but the model was saved at opset {value}
    help: >
      ask for opset_version={value} and use a runtime that has it, or pass dynamo=False, since
      that exporter writes old opsets itself
  logged:
    text: the TorchScript exporter of this PyTorch release does not support opset {opset}
    help: leave opset_version out for the release's default, or use a release that has this opset
    signatures:
      - "Unsupported ONNX opset version: {opset}"
  logged-not-converted:
    level: warning
    text: the model could not be converted to opset {opset}, so the file keeps the higher opset that it was built at
    help: export with opset_version=18 or higher, or pass dynamo=False
    signatures:
      - warns: Failed to convert the model to the target version {opset} using
  logged-beyond:
    level: warning
    text: the TorchScript exporter does not support opset {opset}, so the model may be invalid
    help: export with opset_version={limit} or lower, or pass dynamo=True
    signatures:
      - warns: Exporting to ONNX opset version {opset} is not supported{_} highest opset version supported is {limit}.
phrases:
  may-write-unloadable: it may still write a model, which ONNX Runtime refuses
