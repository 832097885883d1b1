version: 1
id: unexportable-model
level: error
about: [call]
summary: The exporter does not accept this kind of model.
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
    text: the exporter does not accept a torch.nn.DataParallel
    help: export the module inside it, as in torch.onnx.export(model.module, ...)
    signatures: [torch.nn.DataParallel is not supported by ONNX exporter]
  scripted:
    text: the dynamo exporter does not accept a scripted or traced model (ScriptModule)
    help: >
      export the module as it was before it was scripted or traced, or pass dynamo=False to
      torch.onnx.export
    signatures: [Exporting a ScriptModule is not supported]
  not-a-module:
    text: >
      the model is a {type}, not a torch.nn.Module
    help: >
      export a module: wrap a function in one; for a checkpoint, build the model and call
      model.load_state_dict(checkpoint)
    signatures:
      - Expected `mod` to be an instance of `torch.nn.Module`, got <class '{type}'>
      - {says: "AttributeError: '{type}' object has no attribute 'modules'", through: torch/onnx/}
      - {says: "AttributeError: '{type}' object has no attribute 'training'", through: torch/onnx/}
      - {says: "AttributeError: '{type}' object has no attribute 'state_dict'", through: torch/onnx/}
      - {says: "AttributeError: '{type}Dict' object has no attribute 'eval'", facts: {type: "{type}Dict"}}
      - {says: "AttributeError: 'dict' object has no attribute 'eval'", facts: {type: dict}}
  no-forward:
    text: the saved module has no forward method, and the exporter takes no other
    help: load it, call the method that you want from the forward of a new module, and script that
  object-attribute:
    text: "{name} is an instance of the scripted class {type}, which the exporter cannot flatten"
    help: make {type} a torch.nn.Module, or export the model as it was before it was scripted
  module-index:
    text: a submodule is picked from a container by its interface, which freezing refuses
    help: loop over the container with enumerate or items(), and call the submodule whose key matches
  logged-no-forward:
    text: the model has no forward method that the exporter can call
    help: export a wrapper module whose forward calls the method that you want
    signatures:
      - model has no forward method and is not callable
      - "'forward' method must be a script method"
      - is missing the required "forward" function
  logged-compiled:
    text: the model went through torch.compile, which the TorchScript exporter cannot trace
    help: export the uncompiled module, as in torch.onnx.export(model._orig_mod, ...)
    signatures:
      - to torch.jit.trace a dynamo-optimized function
  logged-fake:
    text: the model's weights are fake or on the meta device, so there is nothing to store
    help: load the real weights before the export, or call ONNXProgram.apply_weights before saving
    signatures:
      - Cannot take content out from the FakeTensor
      - Cannot export a model with {_}fake inputs/weights
      - Cannot copy out of meta tensor; no data
