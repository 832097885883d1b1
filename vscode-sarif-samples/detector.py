"""A detection head that returns a dict, and uses an operator that ONNX lacks."""

from typing import Dict

import torch
from torch import Tensor, nn


class Detector(nn.Module):
    def forward(self, offsets: Tensor, logits: Tensor) -> Dict[str, Tensor]:
        radius = torch.hypot(offsets[:, 0], offsets[:, 1])
        scores = logits.softmax(-1)
        return {"radius": radius, "scores": scores}


model = torch.jit.script(Detector().eval())
inputs = (torch.randn(6, 2), torch.randn(6, 3))
