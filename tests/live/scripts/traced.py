# Exports through the TorchScript exporter. A comment names each finding that its line must get.
import contextlib
import dataclasses
import inspect
import io

import torch
import torch.nn.functional as F
from torch import nn

LEGACY = {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
OPTIONS = {"opset_version": 13, **LEGACY}
BATCH = {"input_names": ["x"], "dynamic_axes": {"x": {0: "batch"}}, **OPTIONS}
X = torch.randn(2, 4)
failing = contextlib.suppress(Exception)


class Several(nn.Module):
    def __init__(self):
        super().__init__()
        self.pool = nn.FractionalMaxPool2d(2, output_size=2)

    def forward(self, x):
        y = torch.digamma(x)  # error: unsupported-operator
        z = self.pool(y.reshape(1, 1, 2, 4).repeat(1, 1, 2, 1))  # error: unsupported-operator
        return z.sum() + torch.cummax(x, 1)[0]  # error: unsupported-operator


with failing:
    torch.onnx.export(Several(), X, "several.onnx", **OPTIONS)


@dataclasses.dataclass
class Scores:
    logits: torch.Tensor


class Boxed(nn.Module):
    def forward(self, x):
        logits = torch.lgamma(x)  # error: unsupported-operator
        return Scores(logits)  # error: unflattenable-type


with failing:
    model = nn.DataParallel(Boxed())
    torch.onnx.export(model, X, "boxed.onnx", **OPTIONS)  # error: unexportable-model


class Lookup(nn.Module):
    def forward(self, x, table):
        return x + torch.erfinv(table["shift"])  # error: unsupported-operator


with failing:
    inputs = (X, {"shift": X / 9})
    torch.onnx.export(Lookup(), inputs, "lookup.onnx", **OPTIONS)  # error: argument-mismatch


class Overridden(nn.Module):
    def forward(self, x):
        return torch.sinc(x) + torch.frexp(x)[0]  # error: unsupported-operator


class Translated(nn.Module):
    def forward(self, x):
        return torch.sinc(x)


torch.onnx.register_custom_op_symbolic("::sinc", lambda g, x: g.op("Sin", x), 9)
with failing:
    torch.onnx.export(Overridden(), X, "overridden.onnx", **OPTIONS)
torch.onnx.export(Translated(), X, "translated.onnx", **OPTIONS)


class Frozen(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("is_scaled", torch.tensor(True))

    def forward(self, x):
        if x.shape[1] > 2:
            x = x * 2
        if self.is_scaled:
            x = x / 3
        for _ in range(x.size(0)):  # warning: frozen-value
            x = x + 1
        if x.nonzero().size(0) > 0:  # warning: frozen-value
            x = x - 1
        return F.dropout(x, 0.5)  # warning: training-mode


class Sized(nn.Module):
    def forward(self, x):
        for _ in range(x.size(1)):
            x = x + len(x)
        return x.view(x.size(0), -1)


torch.onnx.export(Frozen().eval(), X, "frozen.onnx", **BATCH)
torch.onnx.export(Sized(), X, io.BytesIO(), **OPTIONS)


class Masked(nn.Module):
    def forward(self, ids, past=None, mask=None):
        return {"hidden": ids * 2, "pooled": ids.sum()}


names = {"input_names": ["ids", "mask"], "output_names": ["hidden", "pooled"], **OPTIONS}
torch.onnx.export(Masked(), (X, X + 1), "m.onnx", **names)  # warning: name-mismatch unused-input


class Pair(nn.Module):
    def forward(self, x):
        return x + 1, (x - 1, None)


with failing:
    names = {"output_names": ["a", "b", "c"], **OPTIONS}
    torch.onnx.export(Pair(), X, "pair.onnx", **names)  # error: name-mismatch
