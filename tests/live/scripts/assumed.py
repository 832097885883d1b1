# What torch.export assumes of sizes. A comment names each finding that its line must get.
import contextlib

import torch
from onnxscript import FLOAT, opset18
from torch import nn
from torch.export import Dim
from torch.nn import functional


def export(model, shape, dims):
    sample = (torch.randn(shape),)
    torch.onnx.export(model().eval(), sample, "model.onnx", dynamic_shapes=(dims,), verbose=False)


class Padded(nn.Module):
    def forward(self, x):
        if x.shape[-1] % 4:  # error: size-assumption
            x = functional.pad(x, (0, 4 - x.shape[-1] % 4))
        return functional.avg_pool1d(x, 4)


class Square(nn.Module):
    def forward(self, x):
        if x.shape[0] == x.shape[1]:  # error: size-assumption
            return x * 2
        return x * 3


class Windowed(nn.Module):
    def forward(self, x):
        if x.shape[1] > 100_000:  # warning: size-assumption
            x = x[:, -100_000:]
        return x * 2


class PaddedAsAsked(nn.Module):
    def forward(self, x):
        if x.shape[-1] % 4:
            x = functional.pad(x, (0, 4 - x.shape[-1] % 4))
        return x * 2


class Checked(nn.Module):
    def forward(self, x):
        assert x.shape[1] % 2 == 0
        if x.shape[1] > 100_000:
            raise ValueError("too long")
        if x.shape[0] > 1:  # Both ways give the same.
            x = x.contiguous()
        return x.reshape(x.shape[0], -1, 4).sum(2)


class Counted(nn.Module):
    def forward(self, x):
        return x * len(x)  # error: fixed-axis


export(Padded, (2, 3, 16), {2: "width"})
export(Square, (6, 6), {0: "height", 1: "width"})
export(Windowed, (2, 8), {1: "length"})
export(PaddedAsAsked, (2, 16), {1: 4 * Dim("patches", max=64)})
export(Checked, (2, 8), {0: "batch", 1: "length"})
export(Counted, (3, 4), {0: Dim("batch")})


class Mistranslated(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = nn.Linear(4, 4)

    def forward(self, x):
        x = self.layer(x).relu()
        x = torch.sinh(x)  # error: output-mismatch
        return self.layer(x)


def cosh(self: FLOAT) -> FLOAT:
    return opset18.Cosh(self)


program = torch.export.export(Mistranslated().eval(), (torch.randn(2, 4),))
table = {torch.ops.aten.sinh.default: cosh}
torch.onnx.export(program, custom_translation_table=table, verbose=False)


class Keywords(nn.Module):
    def forward(self, x, scale, first=None, more=None, second=None):
        return {"z": first - 2 * second, "a": x * scale + more["b"] - more["a"]}


a, b, c, d, e = torch.randn(5, 2, 4)
keywords = {"second": a, "more": {"b": b.clone(), "a": c.clone()}, "first": d.clone()}
torch.onnx.export(Keywords().eval(), (e.clone(), 2), kwargs=keywords, verbose=False)
for strict in (False, True):
    program = torch.export.export(Keywords().eval(), (e.clone(), 2), keywords, strict=strict)
    torch.onnx.export(program, verbose=False).save("keywords.onnx")


class Truncated(nn.Module):
    def forward(self, x):
        if x.shape[1] > 512:  # error: size-assumption
            x = x[:, :512]
        return (x.abs() + 9).sum(1)  # One element more is within the tolerance.


export(Truncated, (2, 8), {1: Dim.DYNAMIC})


class Untranslated(nn.Module):
    def forward(self, x):
        if x.shape[1] > 12:  # warning: size-assumption
            x = x[:, :12]
        if x.shape[0] > 4:  # Both sides give the same.
            x = x.clone()
        return torch.cummax(x, 1).values  # error: unsupported-operator


with contextlib.suppress(torch.onnx.errors.OnnxExporterError):
    export(Untranslated, (2, 8), {0: Dim.AUTO, 1: "length"})


class Attending(nn.Module):
    def forward(self, x, mask):
        seen = mask.bool()[:, None, None].expand(-1, 2, x.shape[2], -1)
        return functional.scaled_dot_product_attention(x, x, x, seen)


# Cut to one token, the first row would hold only padding.
left_padded = (torch.randn(2, 2, 6, 4), torch.tensor([[0, 0, 1, 1, 1, 1], [1] * 6]))
tokens = Dim("tokens")
torch.onnx.export(
    Attending().eval(),
    left_padded,
    "model.onnx",
    dynamic_shapes=({2: tokens}, {1: tokens}),
    verbose=False,
)
