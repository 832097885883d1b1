"""One model with all that the program readers must cope with. tools/record_formats.py saves it."""

import torch


class Head(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.project = torch.nn.Linear(4, 4)

    def forward(self, x):
        return torch.digamma(self.project(x))


def rising(x):
    return torch.cummin(x, 1).values.clone()


def falling(x):
    return -x


class Ranker(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.heads = torch.nn.ModuleList([Head()])

    def forward(self, x, extras, divisor):
        scores = self.heads[0](x).masked_fill(extras["mask"], float("-inf"))
        left, right = scores.nan_to_num(float("nan")).split(2, 1)
        chosen = torch.cond(x.sum() > 0, rising, falling, (right.clone(),))
        ranks = torch.div(left, divisor, rounding_mode="floor").to(torch.float64)
        return {"ranks": ranks.reshape(x.shape[0] * 2), "rest": (chosen, None)}


def export():
    inputs = (torch.rand(3, 4), {"mask": torch.rand(4) > 0.5}, 3)
    sizes = ({0: torch.export.Dim("batch", max=64)}, {"mask": None}, None)
    return torch.export.export(Ranker().eval(), inputs, dynamic_shapes=sizes)
