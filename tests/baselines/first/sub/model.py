import torch


def forward(x):
    y = x.relu()
    return torch.lgamma(y)  # the blocker
