"""Tracing exports this, and agrees on every likely input, but it drops the branch."""

import torch


class Limit(torch.nn.Module):
    def forward(self, x):
        if x.abs().max() > 1000:
            return x / x.abs().max()
        return x * 2


torch.onnx.export(Limit().eval(), (torch.randn(2, 8),), "limit.onnx")
