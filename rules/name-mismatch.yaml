version: 1
id: name-mismatch
level: error
about: [call, hazard]
summary: The `input_names` or `output_names` of the call do not match the flattened tensors.
explanation: >
  An ONNX model has a flat list of tensors on each side. The exporter flattens tuples, lists and
  dicts in order, leaves out None, and hands out the names by position alone: it never looks at
  parameter names or dict keys. The TorchScript exporter raises if names are left over, but counts
  the weights as inputs.
remedy: >
  Give one name for each tensor, in the flattened order. The finding prints such a list.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x, y):
            return x + y

    inputs = (torch.ones(2), torch.ones(2))
    torch.onnx.export(Model().eval(), inputs, "model.onnx", input_names=["x", "y", "mask"], dynamo=False)
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x, y):
            return x + y

    inputs = (torch.ones(2), torch.ones(2))
    torch.onnx.export(Model().eval(), inputs, "model.onnx", input_names=["x", "y"], dynamo=False)
messages:
  too-many:
    text: >
      {option} has {count}, but the model has {limit}
    help: >
      use {option}=[{names}]
  ignored:
    level: warning
    text: >
      {option} has {count}, but the model has {limit}, so "{name}" names nothing
    help: >
      use {option}=[{names}]
  too-few:
    level: note
    text: "{option} has {count}, but the model has {limit}; the rest get generated names"
    help: >
      use {option}=[{names}]
  names-weights:
    level: note
    text: >
      input_names has {count} for {limit}, so the rest rename weights, from "{name}" on
    help: >
      unless that is meant, use input_names=[{names}]
  misplaced:
    level: warning
    text: names are assigned by position, so "{name}" in {option} names the value `{value}`
    help: >
      use {option}=[{names}], or reorder the values
  repeated:
    level: warning
    text: >
      "{name}" is given as a name twice, so the exporter renames one of the values, raises, or
      writes an invalid model
    help: >
      give every input and output a name of its own
  not-a-list:
    text: >
      {option} is one string, so each of its letters is taken as a name
    help: >
      use {option}=["{name}"]
  lost-keys:
    level: warning
    text: the keys of this dict are lost, and the outputs get generated names
    help: >
      pass output_names=[{names}]
  flattened:
    level: note
    text: the nested output is flattened to {limit} with generated names
    help: >
      pass output_names=[{names}]
  collides:
    level: warning
    text: >
      "{name}" in {option} is also the name of a value inside the model, which makes it invalid
    help: choose a name that is not an operator's, such as "{name}_result"
  logged:
    text: "{role}_names has {count} names, but the model has {limit} after flattening"
    help: give one name for each tensor, in order; None and other non-tensor inputs get no name
    signatures:
      - number of {role} names provided ({count}) exceeded number of {_} ({limit})
phrases:
  rest-rename-weights: the rest rename weights, and the export fails if there are too few
  letters-as-names: the export fails, or the values get those letters as names
