version: 1
id: opset-too-low
level: error
summary: An operator needs a higher opset than the one in force.
explanation: >
  This PyTorch release translates the operator, but only from a later ONNX opset on. Without
  `--opset`, the opset is the release's default.
remedy: >
  Pass the `opset_version` that the finding names, if your runtime takes it.
examples:
  language: python
  failing: |
    opset = 13
    torch.triu(x)
  passing: |
    opset = 14
    torch.triu(x)
messages:
  operator:
    text: "{op} needs opset {lowest}, and this export uses {opset}"
    help: &stay compute it from operators that opset {opset} has
  probe-failed:
    level: warning
    text: >
      every call of {op} that we measured fails at opset {opset}; the export fails unless these
      arguments are an exception
    help: *stay
