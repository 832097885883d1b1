version: 1
id: unused-input
level: warning
about: [call, hazard]
summary: The ONNX model's inputs differ from those of the export call.
explanation: >
  The TorchScript exporter drops an input that no output depends on, and ONNX Runtime then refuses a
  feed that has its name. An input also counts as unused when only Python reads it, as with
  `.item()`. The reverse happens to a parameter whose default is a number or a bool: the exporter
  passes the default, and it becomes an input.
remedy: >
  Leave the input out of the call and of the feed, or make the outputs depend on it through tensor
  operations.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x, mask):
            return x * 2

    inputs = (torch.ones(2), torch.ones(2))
    torch.onnx.export(Model().eval(), inputs, "model.onnx", input_names=["x", "mask"], dynamo=False)
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x, mask):
            return x * mask

    inputs = (torch.ones(2), torch.ones(2))
    torch.onnx.export(Model().eval(), inputs, "model.onnx", input_names=["x", "mask"], dynamo=False)
messages:
  dropped:
    text: >
      no output depends on the input `{name}`, so the exported model does not have it
    help: >
      leave it out of session.run; if it should matter, use it in tensor operations, not through
      .item() or a Python if
  from-default:
    text: the default of the parameter `{name}` became an extra input, "{value}", that session.run requires
    help: >
      export a wrapper module whose forward takes only the real inputs
  logged:
    level: error
    text: the session is fed {name}, which the model does not have; the exporter drops inputs that no output depends on
    help: >
      feed only what session.get_inputs() lists; if it should matter, use it in tensor operations,
      not through .item() or a Python if
    signatures:
      - "Invalid Feed Input Name:{name}"
      - "INVALID_ARGUMENT : Invalid input name: {name}"
  logged-missing:
    level: error
    text: the model has the inputs {names}, which the session is not fed
    help: feed all that session.get_inputs() lists, or export a wrapper that takes only the real inputs
    signatures:
      - Required inputs ([{names}]) are missing from input feed
