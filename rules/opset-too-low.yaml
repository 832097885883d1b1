version: 1
id: opset-too-low
level: error
about: [translation, missing-translation]
summary: An operator needs a higher `opset_version` than the export uses.
explanation: >
  This PyTorch release supports the operator, but only from a later ONNX opset on. Without
  `--opset`, the opset is the release's default. The dynamo exporter builds at opset 18 and converts
  down; if that fails, it saves the model at 18.
remedy: >
  Pass the `opset_version` that the finding names, if your runtime supports it.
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
  not-converted:
    level: warning
    text: >
      ONNX cannot convert the translation of {op} to below opset {lowest}, so the model will be
      saved at opset {limit}, not {opset}, unless these arguments are an exception
    help: export with opset_version={limit}, or with dynamo=False if your runtime needs opset {opset}
  logged-operator:
    text: "{op} needs opset {lowest}, and this export uses a lower one"
    help: compute it from operators that your opset has
  logged-added-later:
    text: "{op} needs opset {lowest}, and this export uses {opset}"
    help: &raise-opset export with opset_version={lowest} or higher
    signatures:
      - >
        Exporting the operator '{op}' to ONNX opset version {opset} is not supported. Support for
        this operator was added in version {lowest},
      - >
        Exporting the operator {op} to ONNX opset version {opset} is not supported. Support for
        this operator was added in version {lowest},
      - "Unsupported: ONNX export of {op} in opset {opset}. Please try opset version {lowest}."
  logged-form:
    text: "{name} cannot be exported like this at opset {opset}: {cause}"
    help: *raise-opset
    signatures:
      - "Unsupported: ONNX export of {name} in opset {opset}. {cause}. Please try opset version {lowest}."
  logged-feature:
    text: "{name} needs opset {lowest}"
    help: *raise-opset
    signatures:
      - Opset version must be >= {lowest} for {name}.
      - {says: "`export_modules_as_functions` is not supported for `opset_version` < {lowest}.", facts: {name: export_modules_as_functions}}
      - {says: "Exporting masked indices are only supported after ONNX opset {lowest}.", facts: {name: indexing with a mask}}
      - {says: "Integer floor division requires ONNX opset {lowest} or", facts: {name: integer floor division}}
      - {says: "ONNX export of Slice with dynamic inputs", facts: {name: a slice with computed bounds, lowest: "10"}}
      - {says: "step!=1 is currently not supported", facts: {name: a slice with a step, lowest: "10"}}
      - {says: "embedding_bag with unknown shape of offsets for opset 10", facts: {name: embedding_bag with dynamic offsets, lowest: "11"}}
      - {says: "ONNX export of operator upsample_{_}, align_corners == True", facts: {name: align_corners=True, lowest: "11"}}
      - says: "ONNX export failed: Couldn't export operator aten::upsample_"
        after: "ONNX export failed on {_} because align_corners == True not supported"
        facts: {name: align_corners=True, lowest: "11"}
  logged-blocked:
    text: "{op} is not supported at opset {opset}"
    help: export with a higher opset_version
    signatures:
      - ONNX export failed on {op}, which is not implemented for opset {opset}.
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
