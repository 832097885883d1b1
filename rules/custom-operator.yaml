version: 1
id: custom-operator
level: warning
summary: An operator from outside PyTorch needs a translation of its own.
explanation: >
  The exporter knows no translation for an operator in another namespace. The export fails unless
  your code, or the package that defines the operator, has registered one, which a graph cannot
  show. So exportlint also looks through the Python files in the folders of the model and the graph.
  If they register the operator, the finding is a note; if they define it and call the exporter, but
  register nothing for it, an error. The operators of torchvision are measured, and judged like PyTorch's own.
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
    text: "{op} is a custom operator; the export fails unless a symbolic is registered for it"
    help: &register call torch.onnx.register_custom_op_symbolic("{op}", symbolic, {opset}) before the export
  unregistered:
    level: error
    text: your sources define {op} and export the model, but register no symbolic for it
    help: *register
  registered:
    level: note
    text: "{op} is left to the symbolic that {name} registers, which was not checked"
    help: make sure that it is registered before the export, for opset {opset} or a lower one
