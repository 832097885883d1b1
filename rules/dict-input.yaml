version: 1
id: dict-input
level: error
about: [unloadable, signature, dict]
summary: A scripted model takes a dict.
explanation: >
  A dict input has no ONNX type. Some releases raise; later ones write a model that ONNX Runtime
  refuses. A plain module may take a dict, because tracing flattens it.
remedy: >
  Take one parameter for each key, and name them with `input_names`.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, batch: Dict[str, Tensor], bias):
            return batch["user"] * batch["item"] + bias

    model = torch.jit.script(Model())
    inputs = ({"user": torch.ones(4), "item": torch.ones(4)}, torch.ones(4))
  passing: |
    class Model(nn.Module):
        def forward(self, user, item, bias):
            return user * item + bias

    model = torch.jit.script(Model())
    inputs = (torch.ones(4), torch.ones(4), torch.ones(4))
messages:
  scripted:
    text: the model takes {name} as a dict, which has no ONNX type
    help: take ({values}) as separate parameters, with input_names=[{keys}]
  logged:
    text: the scripted model takes {name} as a dict, or as another type that this opset lacks, such as an Optional
    help: take its tensors as separate parameters, and name them with input_names
    signatures:
      - "Unrecognized type value case (value_info name: {name})"
