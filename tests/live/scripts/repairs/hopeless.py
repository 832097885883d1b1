"""No change makes this right for every width, and to give up the axis is no repair."""

import torch


class Steps(torch.nn.Module):
    def forward(self, x):
        return x + 1 if x.shape[1] > 10 else x * 2


names = {"input_names": ["x"], "dynamic_axes": {"x": {1: "width"}}}
torch.onnx.export(Steps(), (torch.randn(2, 8),), "steps.onnx", dynamo=False, **names)
