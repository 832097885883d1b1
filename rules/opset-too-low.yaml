version: 1
id: opset-too-low
level: error
summary: An operator needs a higher opset than the one in force.
explanation: >
  This PyTorch release translates the operator, but only from a later ONNX opset on. Without
  `--opset`, the opset is the release's default. The dynamo exporter builds at opset 18 and converts
  down; if that fails, it saves the model at 18.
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
  optional-in-loop:
    text: this loop carries a value that starts as None, and opset {opset} has no optional values
    help: start from a tensor
    probe: |
      @torch.jit.script
      def total(x):
          running: Optional[Tensor] = None
          for i in range(x.size(0)):
              running = x[i] if running is None else running + x[i]
          assert running is not None
          return running

      total(x)
  optional-input:
    text: this tests an Optional input, and opset {opset} has no optional values
    help: export a wrapper whose input is a plain Tensor
    probe: |
      class Model(nn.Module):
          def forward(self, x, y: Optional[Tensor] = None):
              if y is not None:
                  x = x + y
              return x.relu()

      model = torch.jit.script(Model())  # not 1.6: only the call shows that y is left out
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
