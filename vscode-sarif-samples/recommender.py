"""Embedding tables that together outgrow one ONNX file."""

import torch
from torch import Tensor, nn


class Recommender(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.users = nn.Embedding.from_pretrained(torch.empty(3_000_000, 128))
        self.items = nn.Embedding.from_pretrained(torch.empty(1_500_000, 128))

    def forward(self, user: Tensor, item: Tensor) -> Tensor:
        return (self.users(user) * self.items(item)).sum(-1)


model = Recommender().eval()
inputs = (torch.tensor([1]), torch.tensor([2]))
