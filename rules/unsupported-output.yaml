version: 1
id: unsupported-output
level: error
summary: The model returns something that cannot become an ONNX output.
explanation: >
  The outputs of a scripted model become tensors, or sequences or optionals of them. A string or a list of
  lists stops the export with an internal assertion or "unexpected tensor scalar type".
remedy: >
  Return tensors in tuples, which may nest. Keep text in the caller or in the model's metadata.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x):
            return x.softmax(-1), "sentiment"

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x):
            return x.softmax(-1)

    model = torch.jit.script(Model())
messages:
  string:
    text: the model returns a str, which cannot become an ONNX output
    help: return only tensors, and keep the text in the caller or in the model's metadata_props
    probe: |
      class Model(nn.Module):
          def forward(self, x):
              return x.relu(), "label"

      model = torch.jit.script(Model())
  nested-list:
    text: the model returns a list of lists, which cannot become an ONNX output
    help: return tuples instead, or one flat list
    probe: |
      class Model(nn.Module):
          def forward(self, x):
              return [[x.relu(), x.exp()], [x.abs()]]

      model = torch.jit.script(Model())
  list:
    text: the model returns a list, and this opset has no sequences
    help: return a tuple instead
    probe: |
      class Model(nn.Module):
          def forward(self, x):
              return [x.relu(), x.exp()]

      model = torch.jit.script(Model())
  object:
    text: the model returns an instance of a scripted class, which cannot become an ONNX output
    help: return its fields in a tuple or a NamedTuple
    probe: |
      @torch.jit.script
      class Box:
          def __init__(self, value: Tensor):
              self.value = value

      class Model(nn.Module):
          def forward(self, x):
              return Box(x.relu())

      model = torch.jit.script(Model())
  none:
    text: the scripted model returns None, which this PyTorch release cannot make an ONNX output of
    help: leave it out of the result
    probe: |
      class Model(nn.Module):
          def forward(self, x):
              return x.relu(), None

      model = torch.jit.script(Model())
  shape:
    text: the model returns a tensor's shape as a list of ints, which cannot become an ONNX output
    help: return the sizes one by one, as x.size(0), x.size(1)
    probe: |
      class Model(nn.Module):
          def forward(self, x):
              return x.relu(), x.size()

      model = torch.jit.script(Model())
  logged:
    text: the model returns something that is not a tensor, such as a str or a list of lists
    help: return only tensors, in tuples that may nest
    signatures:
      - outputs_index == graph->outputs().size()
      - THPVariable_Check(list_elem)
      - Unsupported sequence with mixed element types in model outputs
      - Model output has unsupported type
  logged-scalar-type:
    text: "a value has a type that ONNX lacks: usually a complex tensor, or a str or a nested list among the outputs"
    help: compute with real tensors, and return only tensors in tuples
    signatures:
      - unexpected tensor scalar type
  logged-nothing:
    text: the model returns nothing, or something that is not a tensor computed from its inputs, such as a Python number
    help: return tensors from forward, and compute them with torch operations, not NumPy
    signatures:
      - The traced function didn't return any values
      - of traced region did not have observable data dependence with trace inputs
