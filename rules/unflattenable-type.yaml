version: 1
id: unflattenable-type
level: error
summary: An input or output is of a class that the exporter cannot take apart.
explanation: >
  Inputs and outputs must be tensors, Python scalars, or tuples, lists and dicts of these. The
  dynamo exporter also takes any class that is registered as a pytree node. The cache classes of
  transformers are not, except for DynamicCache in some releases before 4.56.
remedy: >
  Pass and return plain tensors, in a wrapper module if the model is not yours. For a cache, set
  `use_cache=False`, or use `exportlint.flat.FlatModel` from the Python package.
examples:
  language: script
  failing: |
    import torch
    from dataclasses import dataclass

    @dataclass
    class Scores:
        logits: torch.Tensor

    class Model(torch.nn.Module):
        def forward(self, x):
            return Scores(x * 2)

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx")
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx")
messages:
  input:
    text: the exporter cannot take apart the {type} in the input `{name}`
    help: pass its tensors as inputs of their own, and build the {type} in a wrapper's forward
  array:
    text: the input `{name}` is a NumPy value, not a tensor
    help: convert it with torch.as_tensor
  output:
    text: the exporter cannot take apart the {type} that the model returns
    help: return its tensors in a tuple{fields}
  dataclass:
    text: the dataclass {type} in the model's {role} is not registered with torch.export
    help: call torch.export.register_dataclass({type}) before the export
  cache-input:
    text: the exporter cannot take apart the {type} in the input `{name}`
    help: >
      export exportlint.flat.FlatModel(model, args, kwargs), which takes and returns the cache as
      plain tensors
  cache-output:
    text: the exporter cannot take apart the {type} that the model returns as `{name}`
    help: >
      set model.config.use_cache = False; to keep the cache, export
      exportlint.flat.FlatModel(model, args, kwargs), which returns it as plain tensors
  stock-registration:
    text: >
      transformers' own registration does not rebuild the {type} in the model's {role} as it was, so
      the exporter fails after capture
    help: >
      export exportlint.flat.FlatModel(model, args, kwargs), which takes and returns the cache as
      plain tensors
