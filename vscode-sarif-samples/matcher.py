"""An export call that passes its three inputs as one tuple."""

import torch
from torch import Tensor, nn


class Matcher(nn.Module):
    def forward(self, query: Tensor, key: Tensor, mask: Tensor) -> Tensor:
        return (query @ key.T + mask).softmax(-1)


query, key, mask = torch.randn(4, 8), torch.randn(6, 8), torch.zeros(4, 6)
torch.onnx.dynamo_export(Matcher().eval(), (query, key, mask)).save("matcher.onnx")
