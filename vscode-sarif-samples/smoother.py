"""An export that succeeds, of a model that ONNX Runtime will not load."""

import torch
from torch import nn

model = nn.Conv1d(1, 1, 3).double().eval()
torch.onnx.export(model, (torch.rand(1, 1, 8).double(),), "smoother.onnx", dynamo=False)
