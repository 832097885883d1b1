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
  optional:
    text: whether this value is None is decided at run time, and opset {opset} has no optional values
    help: use a tensor and a flag instead of None
    probe: |
      @torch.jit.script
      def maybe(x):
          extra: Optional[Tensor] = None
          if bool(x.sum() > 0):
              extra = x.exp()
          if extra is not None:
              x = x + extra
          return x

      maybe(x)
behaviours:
  # Before sequences, a list exports only if the passes can make one display of it.
  keeps-plain-appends:
    probe: |
      @torch.jit.script
      def pair(x):
          parts = [x]
          parts.append(x.exp())
          return torch.cat(parts)

      pair(x)
