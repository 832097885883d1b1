# For --verify. A comment names each finding that its line must get.
import inspect

import torch
from torch import nn

OPTIONS = {"input_names": ["x"], "dynamic_axes": {"x": {0: "batch"}}, "opset_version": 18}
X = torch.rand(2, 4) + 1


class Sound(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(4, 8), nn.BatchNorm1d(8), nn.GELU())

    def forward(self, x):
        return self.layers(x), x.argmax(1)


torch.onnx.export(Sound().eval(), (X,), "sound.onnx", **OPTIONS)

if "dynamo" in inspect.signature(torch.onnx.export).parameters:
    OPTIONS["dynamo"] = False


class Branching(nn.Module):
    def forward(self, x):
        y = x * 2
        if x.mean() > 0:  # warning: frozen-value output-mismatch
            y = y + 1
        return y


class Reshaping(nn.Module):
    def forward(self, x):
        y = x.reshape(len(x), 4)  # warning: frozen-value output-mismatch
        return y * 2


class Mistranslated(nn.Module):
    def forward(self, x):
        return torch.sinc(x)  # warning: output-mismatch


torch.onnx.register_custom_op_symbolic("::sinc", lambda g, x: g.op("Sin", x), 9)
for model in (Branching(), Reshaping(), Mistranslated()):
    torch.onnx.export(model, (X,), "model.onnx", **OPTIONS)
