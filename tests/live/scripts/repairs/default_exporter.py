"""Its weights are large enough to be kept apart from the model during the search."""

import torch


class Wide(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.wide = torch.nn.Linear(520, 520)

    def forward(self, x):
        return self.wide(x)


torch.onnx.export(
    Wide().eval(),
    (torch.randn(2, 3, 520),),
    "wide.onnx",
    input_names=["tokens"],
    dynamic_shapes={"tokens": {0: "batch", 1: "length"}},
)
