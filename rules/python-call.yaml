version: 1
id: python-call
level: error
summary: Scripted code calls back into Python.
explanation: >
  A function marked `torch.jit.ignore` stays Python, and the graph only records a call of it.
  Nothing can translate that. From PyTorch 1.13 on, the only message is "required keyword attribute
  'Subgraph' is undefined".
remedy: >
  Let TorchScript compile the function, or trace the model. If the call serves only training or
  logging, guard it with `if self.training` and mark the function `torch.jit.unused`.
examples:
  language: python
  failing: |
    @torch.jit.ignore
    def rescale(x: Tensor) -> Tensor:
        return x / x.abs().max()

    class Model(nn.Module):
        def forward(self, x):
            return rescale(x).relu()

    model = torch.jit.script(Model())
  passing: |
    def rescale(x: Tensor) -> Tensor:
        return x / x.abs().max()

    class Model(nn.Module):
        def forward(self, x):
            return rescale(x).relu()

    model = torch.jit.script(Model())
messages:
  ignored:
    text: "`{name}` is a call into Python (torch.jit.ignore), which cannot be exported"
    help: remove the decorator so that TorchScript compiles the function, or trace the model
  logged:
    text: scripted code calls into Python (torch.jit.ignore), which cannot be exported
    help: remove the decorator so that TorchScript compiles the function, or trace the model
    signatures:
      - required keyword attribute 'Subgraph' is undefined
  logged-object:
    text: scripted code passes `self` to a method under torch.jit.ignore, or builds an object that it returns or keeps
    help: remove the decorator so that TorchScript compiles the method, and keep values in tuples, not in classes
    signatures:
      - Exporting the operator {_}CreateObject{_} to ONNX opset version {_} is not supported
behaviours:
  refuses-dead-python-calls:
    probe: |
      @torch.jit.ignore
      def log(x: Tensor) -> None:
          pass

      @torch.jit.script
      def logged(x):
          log(x)
          return x.relu()

      logged(x)
