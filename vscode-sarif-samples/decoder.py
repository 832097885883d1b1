"""A decoder that keeps its key-value cache as a list of tuples."""

from typing import List, Tuple

import torch
from torch import Tensor, nn


class Decoder(nn.Module):
    def forward(self, tokens: Tensor) -> Tensor:
        cache: List[Tuple[Tensor, Tensor]] = []
        for step in range(tokens.size(0)):
            entry = (tokens[step].tanh(), tokens[step].sigmoid())
            cache.append(entry)
        key, value = cache[-1]
        return key * value


model = torch.jit.script(Decoder().eval())
inputs = (torch.randn(5, 8),)
