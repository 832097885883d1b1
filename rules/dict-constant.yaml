version: 1
id: dict-constant
level: error
about: [dict]
summary: A scripted model needs a constant dict at run time, and ONNX has no dicts.
explanation: >
  The exporter turns a dict attribute into a constant, and replaces each read with a constant key by
  its value. Any other use needs the dict itself, and the export stops with "Unsupported
  prim::Constant kind".
remedy: >
  Keep the values in a tensor or a buffer, and index that.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.scales = {0: 1.0, 1: 0.5}

        def forward(self, x, count):
            return x * self.scales[int(count)]

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("scales", torch.tensor([1.0, 0.5]))

        def forward(self, x, count):
            return x * self.scales[int(count)]

    model = torch.jit.script(Model())
messages:
  run-time-key:
    text: "{name} is a constant {type}{keys} that is needed at run time, and ONNX cannot hold it"
    help: keep the values in a buffer and index that, or read the dict only with constant keys
    probe: |
      @torch.jit.script
      def scale(x, count):
          return x * {0: 1.0, 1: 0.5}[int(count)]

      scale(x, count)
  logged:
    text: a constant dict is needed at run time, and ONNX cannot hold it
    help: keep the values in a buffer and index that, or read the dict only with constant keys
    signatures:
      - "Unsupported prim::Constant kind{_}(type 'Dict["
