version: 1
id: custom-operator
level: warning
about: [translation, missing-translation]
summary: A custom operator needs a symbolic function, or another translation to ONNX.
explanation: >
  The exporter does not know how to convert an operator from outside PyTorch (`torch.ops.mylib.op`).
  The export fails with "unrecognized namespace" or "No ONNX function found", unless your code or
  the operator's package registers a translation. A graph does not show that, so exportlint also
  searches the Python files in the folders of the model and the graph. If they register the
  operator, the finding is a note; if they define it and export, but register nothing, an error.
  torchvision's operators are checked like PyTorch's own.
remedy: >
  Call `torch.onnx.register_custom_op_symbolic` before the export, or compute the step with
  PyTorch's operators. The dynamo exporter takes a `custom_translation_table` instead.
examples:
  language: python
  failing: |
    library = torch.library.Library("audio", "DEF")
    library.define("soft_clip(Tensor x) -> Tensor")
    library.impl("soft_clip", torch.tanh, "CPU")

    torch.ops.audio.soft_clip(x)
  passing: torch.tanh(x)
messages:
  unknown:
    text: "{op} is a custom operator; the export fails unless a symbolic function is registered for it"
    help: &register call torch.onnx.register_custom_op_symbolic("{op}", symbolic, {opset}) before the export
  unregistered:
    level: error
    text: your sources define {op} and export the model, but register no symbolic function for it
    help: *register
  registered:
    level: note
    text: "{op} is exported by the symbolic function that {name} registers, which was not checked"
    help: make sure that it is registered before the export, for opset {opset} or a lower one
  untranslated:
    text: >
      {op} is a custom operator; the export fails unless it is given an ONNX translation, or it
      decomposes into PyTorch's own operators
    help: &table >
      pass custom_translation_table={torch.ops.mylib.op.default: onnx_function} to
      torch.onnx.export; the dynamo exporter ignores register_custom_op_symbolic
  not-in-table:
    level: error
    text: your sources define {op} and export the model, but give the exporter no translation for it
    help: *table
  in-table:
    level: note
    text: "{op} is exported by the custom translation in {name}, which was not checked"
    help: make sure that this export is the one that gets the custom_translation_table
  watched:
    level: error
    text: "{op} is a custom operator, and no translation is registered for it"
    help: call torch.onnx.register_custom_op_symbolic("{op}", symbolic, {opset}) before the export
  logged:
    level: error
    text: "{op} is a custom operator, and no symbolic function is registered for it at this opset"
    help: call torch.onnx.register_custom_op_symbolic("{op}", symbolic, opset) before the export
    signatures:
      - says: ONNX export failed on an operator with unrecognized namespace {name}::{value}.
        facts: {op: "{name}::{value}"}
      - says: ONNX export failed on an operator with unrecognized namespace '{name}::{value}'
        facts: {op: "{name}::{value}"}
  logged-unnamed:
    level: error
    text: the model calls a custom operator that has no symbolic function; this PyTorch release does not say which
    help: look for torch.ops calls, and register each with torch.onnx.register_custom_op_symbolic
    signatures:
      - ONNX export failed on an operator with unrecognized namespace
  logged-no-function:
    level: error
    text: "{op} is a custom operator, and the exporter was given no translation for it"
    help: >
      pass custom_translation_table={torch.ops.mylib.op.default: onnx_function} to
      torch.onnx.export; the dynamo exporter ignores register_custom_op_symbolic
  logged-bad-name:
    level: error
    text: "the symbolic function cannot be registered under this name: {exception}"
    help: name it "domain::operator", with a domain of your own
    signatures:
      - Failed to register operator {_}. The symbolic name must match the format
      - Failed to register operator {_} domain cannot be modified
      - Failed to register operator {_} is already a used domain
      - The name must be in the form of 'domain::op'
  logged-bad-symbolic:
    level: error
    text: "a symbolic function or custom translation does not match its operator: {exception}"
    help: >
      take one parameter for each argument and return one value for each output; in g.op, pass
      tensors by position and give attributes a type suffix, as in g.op("Softmax", x, axis_i=1)
    signatures:
      - Invalid attribute specifier {_} must be suffixed with type
      - symbolic for {_} produced an incorrect number of outputs
      - "TypeError: symbolic() takes "
      - symbolic() missing {_} required positional argument
      - This may be due to an incorrect implementation of the ONNX function
      - The value in custom_translation_table should be a single callable
