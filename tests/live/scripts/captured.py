# Exports through torch.export. A comment names each finding that its line must get.
import contextlib
import dataclasses

import torch
from torch import nn
from torch.export import Dim

X = torch.randn(3, 4)
failing = contextlib.suppress(Exception)


@dataclasses.dataclass
class Frame:
    pixels: torch.Tensor


class Everything(nn.Module):
    def forward(self, frame):
        x = frame.pixels
        if x.sum() > 0:  # error: data-dependent-code
            x = x * 2
        if x.mean() > 100:  # error: data-dependent-code
            x = x / 255
        return torch.linalg.eigvalsh(x.T @ x)  # error: unsupported-operator


with failing:
    torch.onnx.export(Everything().eval(), (Frame(X),), "a.onnx")  # error: unflattenable-type


class Keyed(nn.Module):
    def forward(self, tokens):
        return torch.special.zeta(tokens, 2.0)  # error: unsupported-operator


with failing:
    shapes = {"dynamic_shapes": {"x": {0: Dim("batch")}}}
    torch.onnx.export(Keyed().eval(), (X,), "b.onnx", **shapes)  # error: dynamic-axes-mismatch


class Counted(nn.Module):
    def forward(self, x):
        return x.reshape(len(x), 2, 2)  # warning: fixed-axis


torch.onnx.export(Counted().eval(), (X,), "c.onnx", dynamic_shapes=({0: Dim("batch")},))

model = nn.Sequential(nn.Linear(4, 4), nn.Dropout(0.5))
torch.onnx.export(model, (X,), "d.onnx")  # warning: training-mode


class Sum(nn.Module):
    def forward(self, image, bias):
        return image + bias.sum()


axes = {"input_names": ["a", "b"], "dynamic_axes": {"b": {0: "n"}}}
inputs = (X, torch.ones(5, 4))
torch.onnx.export(Sum().eval(), inputs, "e.onnx", **axes)  # warning: dynamic-axes-mismatch


class Staged(nn.Module):
    def forward(self, x):
        return x.relu()


program = torch.export.export(Staged().eval(), (X,), dynamic_shapes=({0: Dim("batch")},))
torch.onnx.export(program).save("f.onnx")
