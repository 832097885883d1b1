version: 1
id: argument-mismatch
level: error
about: [call, hazard]
summary: The sample inputs (`args`) do not match the parameters of `forward`.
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
      dynamo_export takes the inputs as separate arguments, so this whole tuple is passed as
      `{name}`, and forward is missing {names}
    help: >
      unpack it with *, as in dynamo_export(model, *inputs)
  nested-tuple:
    text: >
      the inputs are nested in a {type} inside the tuple, so all of them are passed as `{name}`, and
      forward is missing {names}
    help: pass the inputs as one flat tuple, as in torch.onnx.export(model, (x, y), path)
  missing:
    text: >
      {function}({parameters}) gets no sample input for {names}
    help: add a tensor for each to the tuple of inputs, as in torch.onnx.export(model, (x, y), path)
  unpacked-tuple:
    text: >
      {function}({parameters}) takes one input, but the exporter unpacks this tuple into {count}
    help: wrap it in another tuple, as in torch.onnx.export(model, (inputs,), path)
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
    help: remove it from the tuple of inputs, or from the keyword arguments
  dropped-keyword:
    level: warning
    text: >
      the exporter silently drops the input `{name}`, since {function}({parameters}) does not name
      it
    help: >
      rename the key after a parameter, or export a wrapper module whose forward names it
  trailing-dict:
    text: the dict at the end of the inputs is passed as keyword arguments, so `{name}` gets no value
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
    about: [missing-input]
    text: the model gets no sample input for {names}
    help: >
      pass one sample input for each parameter of forward, in one tuple; if the last input is a
      dict, add an empty dict after it, as in (x, batch, {})
    signatures:
      - "forward() missing {_} required {_}: {names}"
      - {says: "missing a required {_}argument: {names}", through: torch/}
  logged-packed:
    about: [missing-input]
    text: >
      the model gets no sample input for {names}; dynamo_export takes the inputs as separate
      arguments, so a tuple counts as one input
    help: unpack the tuple with *, as in dynamo_export(model, *inputs)
    signatures:
      - {says: "forward() missing {_} required {_}: {names}", through: ":dynamo_export"}
      - {says: "missing a required {_}argument: {names}", through: ":dynamo_export"}
  packed-in-report:
    text: >
      dynamo_export failed, and this is the likely cause: it takes the
      inputs as separate arguments, so this whole tuple goes to the first parameter of forward
    help: unpack it with *, as in dynamo_export(model, *inputs)
  logged-tuple-for-tensor:
    about: [missing-input]
    text: "the model uses a tuple as if it were a tensor: {exception}"
    help: dynamo_export takes the inputs as separate arguments, so write dynamo_export(model, *inputs)
    signatures:
      - "Unsupported: call_method TupleVariable() "
      - {says: "'tuple' object has no attribute", through: ":dynamo_export"}
      - {says: "must be Tensor, not tuple", through: ":dynamo_export"}
  logged-extra:
    text: the model is given more sample inputs than forward has parameters ({exception})
    help: >
      pass one input for each parameter; if forward takes one tuple or list, wrap it in another
      tuple, as in (inputs,)
    signatures:
      - forward() takes {_} positional argument{_} given
      - {says: "TypeError: too many positional arguments", through: torch/}
      - forward() expected at most {_} argument(s) but received
  logged-keyword:
    text: the model's forward has no parameter {name}, or gets it twice
    help: >
      each key of kwargs, or of a dict at the end of the inputs, must name a parameter of forward
      that gets no positional input
    signatures:
      - "forward() got an unexpected keyword argument {name}"
      - "forward() got multiple values for argument {name}"
      - {says: "TypeError: got an unexpected keyword argument {name}", through: torch/}
      - {says: "TypeError: multiple values for argument {name}", through: torch/}
  logged-scripted:
    text: "the sample inputs do not match the signature of the scripted forward: {exception}"
    help: give one sample of the annotated type for each parameter, and no None
    signatures:
      - forward() is missing value for argument
      - forward() Expected a value of type {_} for argument {_} but instead found type
      - no args may be None because that breaks type propagation
      - s_iter != stack.end()
      - retval->inputs().size() == inputs.size()
  logged-tensor-for-dict:
    text: the model indexes a tensor with a string key, so the sample input should be a dict
    help: pass (batch, {}) as the inputs, where batch is a dict with the keys that the model reads
    signatures:
      - "new(): invalid data type 'str'"
  logged-not-a-tuple:
    text: the sample inputs are not a tuple
    help: put them in a tuple; a single input is written (x,)
    signatures:
      - Expecting `args` to be a tuple of example positional inputs
  logged-option:
    text: "torch.onnx.export is missing an argument that this PyTorch release requires: {exception}"
    help: >
      call torch.onnx.export(model, inputs, "model.onnx"); before PyTorch 1.11, a scripted model
      also needs example_outputs=model(*inputs)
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
    the exporter passes None or a later parameter's value in its place, so the export fails unless
    forward accepts that
