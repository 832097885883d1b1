import torch
from torch import nn

from .registry import register

FOR_SERVING = False


def rescale(x, mask=None, exact=False):
    if mask is not None:
        x = x * mask
    if exact:
        x = torch.digamma(x)
    return x / 2


@register
class Plain(nn.Module):
    def __init__(self, skips=True):
        super().__init__()
        self.conv = nn.Conv2d(3, 3, 1)
        self.act = nn.ReLU()
        self.skips = skips

    def forward(self, x):
        y = self.act(self.conv(x))
        return x + y if self.skips else y.neg()


@register
class Gated(nn.Module):
    def __init__(self):
        super().__init__()
        self.gate = nn.Sequential(nn.Conv2d(3, 3, 1), Squash())

    def forward(self, x):
        return self.gate(x).exp()

    def forward_fused(self, x):
        return x * self.gate(x)


class Squash(nn.Module):
    @torch.no_grad()
    def forward(self, x):
        if not FOR_SERVING:
            return torch.digamma(x)
        try:
            squashed = x.sigmoid()
        except RuntimeError:
            squashed = x.tanh()
        return squashed


class Spare(nn.Module):
    def forward(self, x):
        return x.cos()
