version: 1
id: training-mode
level: warning
about: [call, hazard, wrong-values]
summary: The model is exported in training mode, or with dropout active.
explanation: >
  The dynamo exporter leaves the module's mode as it is, so a model that was never put in eval mode
  keeps its dropout and normalizes with each batch's statistics. The TorchScript exporter switches
  to eval mode unless `training` says otherwise. `F.dropout` is active in any mode unless it is
  given `training=self.training`.
remedy: >
  Call `model.eval()` before the export, and pass `training=self.training` to `F.dropout`.
examples:
  language: script
  failing: |
    import torch

    model = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.Dropout(0.5))
    torch.onnx.export(model, (torch.ones(2, 4),), "model.onnx", dynamo=True)
  passing: |
    import torch

    model = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.Dropout(0.5)).eval()
    torch.onnx.export(model, (torch.ones(2, 4),), "model.onnx", dynamo=True)
messages:
  layer:
    text: >
      the model is exported in training mode, which changes what {name} computes
    help: >
      call model.eval() before the export
  functional:
    text: >
      this dropout is active although the model is in eval mode, so the exported model differs from
      what eval mode should give
    help: >
      pass training=self.training
  logged:
    text: the model is exported in training mode, which changes what dropout and batch normalization compute
    help: call model.eval() before the export
    signatures:
      - warns: Exporting a model while it is in training mode
  logged-dropout:
    text: a dropout is active although the model is in eval mode, so the exported model differs from what eval mode should give
    help: pass training=self.training to F.dropout
    signatures:
      - warns: ONNX export mode is set to TrainingMode.EVAL, but operator 'dropout' is set to train=True
