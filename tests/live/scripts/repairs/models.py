"""Models that need another line, sample or opset."""

from typing import Dict

import torch
import torch.nn.functional as F
from layers import Radius
from torch import nn


class Pool(nn.Module):
    def forward(self, x):
        if x.shape[-1] % 2:
            x = F.pad(x, (0, x.shape[-1] % 2))
        return x.reshape(x.shape[0], -1, 2).sum(-1)


class Warp(nn.Module):
    def forward(self, image, grid):
        return F.grid_sample(image, grid, align_corners=False)


class Heads(nn.Module):
    def forward(self, x: torch.Tensor) -> Dict[str, torch.Tensor]:
        return {"high": x.relu(), "low": -x.relu()}


torch.onnx.export(Radius(), (torch.randn(3, 2),), "radius.onnx", dynamo=False)

signal = torch.randn(2, 8)
axes = {"signal": {0: "batch", 1: "time"}}
torch.onnx.export(
    Pool(), signal, "pool.onnx", input_names=["signal"], dynamic_axes=axes, dynamo=False
)

sample = (torch.randn(1, 1, 4, 4), torch.rand(1, 2, 2, 2))
torch.onnx.export(Warp(), sample, "warp.onnx", opset_version=13, dynamo=False)

torch.onnx.export(torch.jit.script(Heads()), (torch.randn(3),), "heads.onnx", dynamo=False)
