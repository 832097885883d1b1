import torch


class Radius(torch.nn.Module):
    def forward(self, points):
        return 1 / torch.hypot(points[:, 0] + 1, points[:, 1]).clamp(min=0.1)
