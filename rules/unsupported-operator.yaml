version: 1
id: unsupported-operator
level: error
summary: An operator has no ONNX translation in this PyTorch release.
explanation: >
  The exporter translates operator by operator, and stops at the first that it does not know. An
  operator does no harm if its result reaches no output, or if all its inputs are constants;
  parameters and buffers do not count as constants. A translation that you register yourself is
  taken into account if the call stands in a Python file in the folder of the model or the graph.
remedy: >
  Compute the same thing from supported operators; the finding gives a tested rewrite where there is
  one. Otherwise move the step out of the model, or register a translation with
  `torch.onnx.register_custom_op_symbolic`. The dynamo exporter takes a `custom_translation_table`
  instead.
examples:
  language: python
  failing: torch.hypot(x, y)
  passing: torch.sqrt(x * x + y * y)
messages:
  at-any-opset:
    text: "{op} has no ONNX translation at any opset"
    help: &generic >
      move this step out of the model, or translate it with
      torch.onnx.register_custom_op_symbolic("{op}", ...)
  in-this-release:
    text: "{op} has no ONNX translation in PyTorch {release}"
    help: *generic
behaviours:
  translates-untaken-branches:
    probe: |
      @torch.jit.script
      def guarded(x):
          if x.dim() == 3:
              x = torch.lgamma(x)
          return x.relu()

      guarded(x)
  # Old releases fold a constant in spite of some later writes to it, each in spite of other ones.
  keeps-scaled-constants:
    probe: |
      def weigh(x):
          weights = torch.lgamma(torch.ones(4))
          weights.mul_(2)
          return x * weights

      weigh(x)  # not 1.10: whether it folds differs between machines
  keeps-clamped-constants:
    probe: |
      def weigh(x):
          weights = torch.lgamma(torch.ones(4))
          weights.clamp_(min=0.5)
          return x * weights

      weigh(x)  # not 1.10: whether it folds differs between machines
  refuses-scripted-linear:
    probe: |
      @torch.jit.script
      def project(x, y):
          return torch.ops.aten.linear(x, y, None)

      project(x, y)
