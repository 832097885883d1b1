version: 1
id: removed-api
level: error
summary: The script uses a function, keyword or import that this release does not have.
explanation: >
  The keywords of `torch.onnx.export` have changed many times, and `torch.onnx.dynamo_export` is
  gone. Most removed keywords had long been ignored.
remedy: >
  Drop the keyword, or use what replaced it.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx", enable_onnx_checker=True)
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx")
messages:
  keyword:
    text: >
      {function} has no keyword `{name}` in PyTorch {release}; it was there in {value}
    help: >
      remove it
  newer-keyword:
    text: >
      {function} has no keyword `{name}` in PyTorch {release}; it is there in {value}
    help: >
      remove it, or use a newer PyTorch
  unknown-keyword:
    text: >
      {function} has no keyword `{name}`
    help: >
      remove it, or correct its spelling
  ignored-keyword:
    level: warning
    text: >
      {function} silently ignores the keyword `{name}` in PyTorch {release}
    help: >
      remove it, or correct its spelling
  function:
    text: >
      PyTorch {release} has no {function}
    help: >
      call {value}
