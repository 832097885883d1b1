"""Export a model, or save what exportlint reads of it. bench/peers.py runs this under PyTorch."""

from __future__ import annotations

import argparse
from pathlib import Path

import torch


def build(name: str) -> tuple[torch.nn.Module, tuple[torch.Tensor]]:
    if name == "resnet50":
        import torchvision

        return torchvision.models.resnet50().eval(), (torch.rand(1, 3, 224, 224),)
    layer = torch.nn.TransformerEncoderLayer(768, 12, 3072, batch_first=True)
    return torch.nn.TransformerEncoder(layer, 12).eval(), (torch.rand(1, 128, 768),)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=["resnet50", "transformer"])
    parser.add_argument("job", choices=["save", "torchscript", "dynamo"])
    options = parser.parse_args()
    model, inputs = build(options.model)
    if options.job == "save":
        traced = torch.jit.trace(model, inputs, check_trace=False)
        Path(f"{options.model}.ir").write_text(str(traced.inlined_graph))
        torch.export.save(torch.export.export(model, inputs), f"{options.model}.pt2")
    else:
        path = f"{options.model}-{options.job}.onnx"
        torch.onnx.export(model, inputs, path, dynamo=options.job == "dynamo")


if __name__ == "__main__":
    main()
