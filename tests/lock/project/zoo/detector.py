import torch
from torch import nn

from . import blocks
from .registry import create, register


@register
class Detector(nn.Module):
    def __init__(self, blocks, outputs):
        super().__init__()
        self.stages = nn.ModuleList(create(name) for name in blocks)
        self.heads = nn.ModuleList(nn.Linear(3, 2) for _ in range(2))
        self.outputs = outputs
        self.last = len(blocks) - 1

    def features(self, x):
        found = {"early": x.abs()}
        for index, stage in enumerate(self.stages):
            x = stage(x)
            if index == self.last:
                x = blocks.rescale(x)
                break
            x = x + 1
        found["late"] = x.relu()
        return {name: value for name, value in found.items() if name in self.outputs}

    def forward(self, images, targets=None):
        found = self.features(images)
        pooled = [found[name].mean((2, 3)) for name in self.outputs]
        scores = torch.cat([head(pooled[0]) for head in self.heads], 1)
        spread = scores.std()
        if self.training:
            return self.loss(scores, targets) + spread
        return scores

    def loss(self, scores, targets):
        return torch.digamma(scores - targets).mean()
