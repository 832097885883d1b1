# Models that are wrong. A comment names each finding that its line must get.
import inspect

import torch
from torch import nn

OPTIONS = {"input_names": ["x"], "dynamic_axes": {"x": {0: "batch"}}, "opset_version": 17}
if "dynamo" in inspect.signature(torch.onnx.export).parameters:
    OPTIONS["dynamo"] = False
X = torch.rand(2, 4) + 1


class Branching(nn.Module):
    def forward(self, x):
        y = x * 2
        if x.mean() > 0:  # error: output-mismatch
            y = y + 1
        return y


class Reshaping(nn.Module):
    def forward(self, x):
        y = x.reshape(len(x), 4)  # error: output-mismatch
        return y * 2


class Mistranslated(nn.Module):
    def __init__(self):
        super().__init__()
        self.before = nn.Sequential(nn.Conv1d(1, 4, 1), nn.BatchNorm1d(4))
        self.after = nn.Linear(4, 2)

    def forward(self, x):
        y = self.before(x[:, None]).relu()
        y = torch.sinc(y)  # error: output-mismatch
        return self.after(y).tanh()


class UpdatedThroughView(nn.Module):
    def forward(self, x):
        out = x * 2
        corner = out[:, 0]
        corner += 5  # error: output-mismatch
        return out


class WrongOnlyAtOne(nn.Module):
    def forward(self, x):
        if x.shape[0] == 1:  # error: output-mismatch
            return x
        return x - x.mean(0)


class WrongOnlyWhenLong(nn.Module):
    def forward(self, x):
        if x.shape[0] > 100:  # error: output-mismatch
            x = x[:100]
        return x * 2


torch.onnx.register_custom_op_symbolic("::sinc", lambda g, x: g.op("Sin", x), 9)
for model in (Branching, Reshaping, Mistranslated, UpdatedThroughView, WrongOnlyAtOne):
    torch.onnx.export(model().eval(), (X,), "model.onnx", **OPTIONS)
with torch.inference_mode():
    torch.onnx.export(WrongOnlyWhenLong().eval(), (X,), "model.onnx", **OPTIONS)


class TwoFaults(nn.Module):
    def forward(self, x):
        x = x.reshape(len(x), -1)  # error: output-mismatch
        if x.shape[1] % 2:  # error: output-mismatch
            x = x[:, 1:]
        return x * 2


axes = {"dynamic_axes": {"x": {0: "batch", 1: "width"}}}
torch.onnx.export(TwoFaults().eval(), (X,), "model.onnx", **{**OPTIONS, **axes})


class SkipsFullMask(nn.Module):
    def forward(self, x, mask):
        if not mask.all():  # error: output-mismatch
            x = x * mask
        return x.sum(1) + mask[:, -1]


names = {"input_names": ["x", "mask"], "dynamic_axes": None}
sample = (X, torch.ones(2, 4, dtype=torch.long))
torch.onnx.export(SkipsFullMask().eval(), sample, "model.onnx", **{**OPTIONS, **names})
