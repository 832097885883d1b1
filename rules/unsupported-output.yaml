version: 1
id: unsupported-output
level: error
summary: The model returns something that cannot become an ONNX output.
explanation: >
  The outputs of a scripted model become tensors, or sequences or optionals of them. A string
  stops the export with an internal assertion or "unexpected tensor scalar type".
remedy: >
  Return an index into a table that the caller holds, or store the text in the model's metadata.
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
