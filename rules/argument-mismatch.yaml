version: 1
id: argument-mismatch
level: error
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
