"""Calls that are wrong in themselves. Each round of the search mends one."""

from dataclasses import dataclass

import torch
from torch import nn


@dataclass
class Pair:
    left: torch.Tensor
    right: torch.Tensor


class Memory:
    def __init__(self):
        self.rows = [torch.randn(2, 4), torch.randn(2, 4)]
        self.scale = 0.5


class Mix(nn.Module):
    def forward(self, pair, memory=None, double=False):
        total = pair.left * pair.right + memory.scale * memory.rows[0] - memory.rows[1]
        return {"total": total * 2 if double else total, "sign": total > 0}


class Stereo(nn.Module):
    def forward(self, channels):
        return channels[0] - channels[1]


def export_pair():
    pair = Pair(torch.randn(2, 4), torch.randn(2, 4))
    torch.onnx.export(
        Mix().eval(),
        (pair,),  # The memory goes by name.
        "mix.onnx",
        kwargs={"memory": Memory(), "double": True},
        input_names=["left", "right", "first_row", "second_row"],
        dynamo=False,
    )


export_pair()

channels = (torch.randn(3), torch.randn(3))
torch.onnx.export(Stereo(), channels, "stereo.onnx", dynamo=False)

layer = nn.DataParallel(nn.Linear(4, 2))
options = {"dynamo": False, "input_names": ["x"], "dynamic_axes": {"x": ["batch"]}}
torch.onnx.export(layer, (torch.randn(2, 4),), "layer.onnx", **options)
