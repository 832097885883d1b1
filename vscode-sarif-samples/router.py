"""A branch on a tensor's value, which torch.export cannot capture."""

import torch
from torch import Tensor, nn


class Router(nn.Module):
    def forward(self, scores: Tensor) -> Tensor:
        if scores.max() > 0.9:
            return scores.round()
        return scores.softmax(-1)


torch.onnx.export(Router().eval(), (torch.rand(4),), "router.onnx", dynamo=True)
