"""A name too many, and behind that error a batch size that tracing would bake in."""

import torch
from torch import Tensor, nn


class Pooler(nn.Module):
    def forward(self, tokens: Tensor) -> Tensor:
        return tokens.reshape(len(tokens), -1).mean(-1)


torch.onnx.export(
    Pooler().eval(),
    (torch.rand(2, 4, 8),),
    "pooler.onnx",
    input_names=["tokens", "mask"],
    dynamic_axes={"tokens": {0: "batch"}},
    dynamo=False,
)
