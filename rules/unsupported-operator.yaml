version: 1
id: unsupported-operator
level: error
about: [translation, missing-translation]
summary: Exporting an operator to ONNX is not supported in this PyTorch release.
explanation: >
  The exporter translates operator by operator, and stops at the first that it does not support,
  with "Exporting the operator ... is not supported" or "No ONNX function found". An operator does
  no harm if its result reaches no output, or if all its inputs are constants; parameters and
  buffers do not count as constants. A symbolic function that you register yourself is taken into
  account if the call is in a Python file in the folder of the model or the graph.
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
    signatures:
      - Exporting the operator '{op}' to ONNX opset version {opset} is not supported
      - Exporting the operator {op} to ONNX opset version {opset} is not supported
      - says: "ONNX export failed: Couldn't export operator {_}"
        after: "Unable to inline PythonOp: {_}Exporting the operator '{op}' to ONNX opset version {opset} is"
      - says: "KeyError: '{op}'"
        through: torch/onnx/symbolic_registry.py:get_registered_op
  in-this-release:
    text: "{op} has no ONNX translation in PyTorch {release}"
    help: *generic
  missing:
    text: "{op} has no ONNX translation, and no decomposition into operators that have one"
    help: &translate >
      move this step out of the model, or give torch.onnx.export a custom_translation_table with
      an entry for {culprit}
  decomposed:
    text: "{op} is decomposed into {culprit}, which has no ONNX translation"
    help: *translate
  translation-raises:
    text: "{op} cannot be exported: the translation of {culprit} raises"
    help: *translate
  decomposition-raises:
    text: "{op} cannot be exported: PyTorch raises while it decomposes the operator"
    help: *translate
  logged-in-this-release:
    text: "{op} has no ONNX translation in the PyTorch release that wrote this log"
    help: >
      move this step out of the model, or translate it with
      torch.onnx.register_custom_op_symbolic("{op}", ...)
    signatures:
      - "ONNX export failed: Couldn't export operator {op}"
      - {says: "Exporting the operator {op} to ONNX", generic: true}
      - {says: "ONNX export failed on ATen operator {op}", generic: true}
      - {says: "{_}", after: "ONNX export failed on ATen operator {op} because", generic: true}
  logged-quantized:
    text: a quantized operator is not supported by the exporter, or gets a tensor whose quantization scale was lost
    help: >
      export the float model, and quantize the ONNX file with
      onnxruntime.quantization.quantize_dynamic or quantize_static
    signatures:
      - to be a quantized tensor. Is this likely due to missing support for quantized
      - Tried to trace {_}PackedParams{_} but it is not part of the active trace
      - "PackedParamsBase{_} does not have a field with name '__obj_flatten__'"
      - ONNX quantized slice export only works for step 1
  logged-no-function:
    text: >
      the dynamo exporter has no ONNX translation for {op}, which the model calls directly or
      through a decomposition
    help: compute the step from other operators, or pass a translation in custom_translation_table
    signatures:
      - says: No ONNX function found for <OpOverload(op='{name}', overload='{value}')>
        facts: {op: "{name}.{value}"}
      - says: No ONNX function found for <torch._higher_order_ops.{name}.
        facts: {op: "higher_order::{name}"}
      - says: No ONNX function found for <built-in function {name}>
        facts: {op: "operator::{name}"}
      - says: No ONNX function found for <function {name} at
        facts: {op: "python::{name}"}
      - {says: "No ONNX function found for {op}. Failure message", generic: true}
      - {says: "Unknown call_function target: <function {name} at", facts: {op: "python::{name}"}}
      - Cannot find symbolic function for {op}, which should be registered
      - Cannot find any perfect/nearest match of symbolic function for {op},
  logged-unsupported-nodes:
    text: dynamo_export has no translation for {names}
    help: compute these steps from other operators, or use torch.onnx.export of a newer PyTorch
    signatures:
      - "Unsupported FX nodes: {'call_function': [{names}]"
  logged-loop:
    text: the dynamo exporter of this PyTorch release does not support torch.while_loop
    help: use a newer PyTorch, or loop a fixed number of times and mask the iterations with torch.where
    signatures:
      - {says: "'Node' object is not iterable", through: "exporter/_core.py:_handle_output_node"}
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
