"""Features from operators that the dynamo exporter cannot translate."""

import torch
from torch import Tensor, nn


class Spectrum(nn.Module):
    def forward(self, counts: Tensor) -> Tensor:
        evidence = torch.digamma(counts + 1)
        return torch.cummax(evidence, dim=-1).values


print(torch.export.export(Spectrum().eval(), (torch.rand(2, 16),)))
