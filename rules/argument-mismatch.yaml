version: 1
id: argument-mismatch
level: error
about: [call, hazard]
summary: The sample inputs do not fit the parameters of `forward`.
explanation: >
  `torch.onnx.export` takes the inputs as one tuple and unpacks it; `dynamo_export` takes them
  unpacked. A dict at the end of that tuple is not an input: its items become keyword arguments, and
  the TorchScript exporter silently drops those that `forward` does not name.
remedy: >
  Give one tuple item for each parameter. After a dict that is itself an input, add an empty dict.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, batch):
            return batch["age"] * 2

    batch = {"age": torch.ones(2)}
    torch.onnx.export(Model().eval(), (batch,), "model.onnx")
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, batch):
            return batch["age"] * 2

    batch = {"age": torch.ones(2)}
    torch.onnx.export(Model().eval(), (batch, {}), "model.onnx")
messages:
  packed-tuple:
    text: >
      dynamo_export takes the inputs unpacked, so this whole tuple goes to `{name}`, and nothing to
      {names}
    help: >
      unpack it with *, as in dynamo_export(model, *inputs)
  nested-tuple:
    text: >
      the inputs are in a {type} within the tuple, so all of them go to `{name}`, and nothing to
      {names}
    help: >
      pass the inputs as one flat tuple
  missing:
    text: >
      {function}({parameters}) gets no sample input for {names}
    help: >
      add a sample for each to the tuple of inputs
  unpacked-tuple:
    text: >
      {function}({parameters}) takes one input, but the exporter unpacks this tuple into {count}
    help: >
      put it in a tuple of its own: (inputs,)
  extra:
    text: >
      {function}({parameters}) takes at most {limit} by position, but is given {count}
    help: >
      give one sample input for each parameter
  unknown-keyword:
    text: >
      {function}({parameters}) has no parameter `{name}`
    help: >
      remove the key, or rename it after a parameter
  repeated:
    text: >
      {function}({parameters}) gets `{name}` both by position and by keyword
    help: >
      give it once
  dropped-keyword:
    level: warning
    text: >
      the exporter silently drops the input `{name}`, since {function}({parameters}) does not name
      it
    help: >
      rename the key after a parameter, or export a wrapper module whose forward names it
  trailing-dict:
    text: >
      the dict at the end of the inputs is taken as keyword arguments, so `{name}` gets no value
    help: >
      add an empty dict after it: (..., {name}, {})
  not-a-tuple:
    text: >
      the inputs must be a tuple, not a {type}
    help: >
      put them in a tuple; one input is written (x,)
  missing-option:
    text: >
      {function} needs the argument `{name}` in PyTorch {release}
    help: >
      pass `{name}`
  too-many-options:
    text: >
      {function} takes at most {limit} by position in PyTorch {release}, but is given {count}
    help: >
      pass the options by keyword
  keyword-only:
    text: >
      the TorchScript exporter passes every parameter by position, defaults included, but `{name}`
      is keyword-only
    help: export a wrapper module whose forward has no keyword-only parameter
  logged-missing:
    text: the model gets no sample input for {names}
    help: >
      give one sample for each parameter, in one tuple; a dict at its end is taken as keyword
      arguments, so follow it with an empty dict
    signatures:
      - "forward() missing {_} required {_}: {names}"
      - {says: "missing a required {_}argument: {names}", through: torch/}
  logged-packed:
    text: the model gets no sample input for {names}; dynamo_export takes the inputs unpacked, so a tuple counts as one
    help: unpack the tuple with *, as in dynamo_export(model, *inputs)
    signatures:
      - {says: "forward() missing {_} required {_}: {names}", through: ":dynamo_export"}
      - {says: "missing a required {_}argument: {names}", through: ":dynamo_export"}
  logged-extra:
    text: "the model is given more sample inputs than it has parameters ({exception})"
    help: give one for each parameter; if it takes one tuple or list, wrap that in a tuple of its own
    signatures:
      - forward() takes {_} positional argument{_} given
      - {says: "TypeError: too many positional arguments", through: torch/}
      - forward() expected at most {_} argument(s) but received
  logged-keyword:
    text: the model's forward has no parameter {name}, or gets it twice
    help: name the keys of kwargs, or of a dict at the end of the inputs, after the parameters that get no other input
    signatures:
      - "forward() got an unexpected keyword argument {name}"
      - "forward() got multiple values for argument {name}"
      - {says: "TypeError: got an unexpected keyword argument {name}", through: torch/}
      - {says: "TypeError: multiple values for argument {name}", through: torch/}
  logged-scripted:
    text: "the sample inputs do not fit the scripted forward: {exception}"
    help: give one sample of the annotated type for each parameter, and no None
    signatures:
      - forward() is missing value for argument
      - forward() Expected a value of type {_} for argument {_} but instead found type
      - no args may be None because that breaks type propagation
      - s_iter != stack.end()
      - retval->inputs().size() == inputs.size()
  logged-tensor-for-dict:
    text: the model reads a key of something that is a tensor, so the sample input should be a dict
    help: pass (batch, {}) as the inputs, where batch is a dict with the keys that the model reads
    signatures:
      - "new(): invalid data type 'str'"
  logged-not-a-tuple:
    text: the sample inputs are not a tuple
    help: put them in one; a single input is written (x,)
    signatures:
      - Expecting `args` to be a tuple of example positional inputs
  logged-option:
    text: "the call lacks an argument that this release needs: {exception}"
    help: pass the model, the tuple of inputs and the path; before 1.11, a scripted model needs example_outputs too
    signatures:
      - "TypeError: export() missing "
      - example_outputs must be provided when exporting a Script
      - Export destination must be specified for torchscript-onnx export
      - f must be provided when fallback is enabled
  logged-training:
    text: the training option is not a torch.onnx.TrainingMode
    help: pass training=torch.onnx.TrainingMode.EVAL, or leave it out
    signatures:
      - should be a torch.onnx.TrainingMode enum
phrases:
  gap-is-filled: >
    the exporter puts None or a later parameter's value in the gap, so the export fails unless
    forward can do with that
