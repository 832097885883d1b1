# Models that are right, though a careless comparison would blame them. None may get a finding.
import inspect
import math

import torch
from torch import nn

LEGACY = {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}


class Function(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


def export(model, sample, *axes):
    model = model if isinstance(model, nn.Module) else Function(model)
    names = list(sample)
    options = {"input_names": names, "dynamic_axes": dict(zip(names, axes)), "opset_version": 17}
    torch.onnx.export(model.eval(), tuple(sample.values()), "model.onnx", **options, **LEGACY)


torch.manual_seed(0)
X = {"x": torch.rand(2, 8) + 1}
BATCH, BOTH = {0: "batch"}, {0: "batch", 1: "length"}
IDS, MASK = torch.randint(0, 9, (2, 6)), torch.ones(2, 6, dtype=torch.long)

export(nn.Sequential(nn.Linear(8, 8), nn.BatchNorm1d(8), nn.GELU()), X, BATCH)
export(lambda x: (x - 9).relu().repeat(1, 9).topk(5).indices, X, BATCH)  # Ties.
export(lambda x: (x > 1.5).long().repeat(1, 9).argsort(1), X, BATCH)
export(lambda x: x + torch.rand_like(x), X, BATCH)
export(lambda x: x.log().relu().amax(1), X, BATCH)  # Not defined for other signs.
export(lambda x: x.masked_fill(x > 1.5, -3e38).softmax(1), X, BOTH)
export(lambda x: x / math.sqrt(x.reshape(x.shape[0], 2, 4).shape[2]), X, BATCH)
export(nn.Embedding(9, 4), {"ids": IDS}, BOTH)
export(lambda x, rows: x[rows], {**X, "rows": torch.tensor([1, 0, 1])}, BATCH, {0: "count"})
export(lambda x, y: x + y, {**X, "y": X["x"] * 2}, {1: "left"}, {1: "right"})
export(lambda x: x.reshape(x.shape[0], -1, 4).sum(2), X, BOTH)  # PyTorch needs multiples too.
export(nn.Linear(8, 2), X, BOTH)  # PyTorch takes no other length.


def decode(new, past, mask):
    return (torch.cat([past, new], 1) * mask).sum(1)


sample = {"new": torch.rand(2, 2), "past": torch.rand(2, 4), "mask": MASK}
export(decode, sample, BOTH, {0: "batch", 1: "past"}, {0: "batch", 1: "total"})


def attend(ids, mask):
    x = ids[:, None, :, None].float().sin()
    seen = mask.bool()[:, None, None] & (mask[:, None, :, None].cumsum(2) > 0)
    return nn.functional.scaled_dot_product_attention(x, x, x, seen)  # A padded row sees nothing.


export(attend, {"ids": IDS, "mask": MASK}, BOTH, BOTH)
