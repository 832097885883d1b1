version: 1
id: unexportable-model
level: error
summary: The exporter does not take this kind of model.
explanation: >
  The TorchScript exporter refuses `DataParallel`. The dynamo exporter, which is the default from
  PyTorch 2.9, refuses a scripted or traced module. Both need a module, not a function or a state
  dict.
remedy: >
  Export the plain `torch.nn.Module`. For a scripted one, pass `dynamo=False`.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    model = torch.nn.DataParallel(Model()).eval()
    torch.onnx.export(model, (torch.ones(2),), "model.onnx", dynamo=False)
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    model = torch.nn.DataParallel(Model()).eval()
    torch.onnx.export(model.module, (torch.ones(2),), "model.onnx", dynamo=False)
messages:
  data-parallel:
    text: >
      the exporter does not take a DataParallel
    help: >
      export its .module
  scripted:
    text: >
      the dynamo exporter does not take a scripted or traced model
    help: >
      export the module as it was before torch.jit.script or trace, or pass dynamo=False to
      torch.onnx.export
  not-a-module:
    text: >
      the model is a {type}, not a torch.nn.Module
    help: >
      export a module: wrap a function in one, or load a state dict into one
