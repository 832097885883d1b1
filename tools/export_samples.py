#!/usr/bin/env python3
"""Export small PyTorch models with random weights into FOLDER, for tools/compare_onnx.py."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

# A model, its inputs, and the axes of each input that vary.
Sample = tuple[nn.Module, tuple[Tensor, ...], list[int]]


class Segmenter(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.Sequential(nn.Conv2d(3, 8, 3, 2, 1), nn.GroupNorm(2, 8), nn.SiLU())
        self.pool = nn.MaxPool2d(3, 2, 1, ceil_mode=True)
        self.up = nn.ConvTranspose2d(8, 4, 2, 2)

    def forward(self, image: Tensor) -> Tensor:
        skip = self.down(functional.pad(image, (1, 1, 1, 1), mode="reflect"))
        coarse = functional.interpolate(self.pool(skip), skip.shape[2:], mode="bilinear")
        left, right = self.up(coarse + skip).chunk(2, dim=1)
        return functional.pixel_shuffle(torch.cat([left * right, left], 1), 2).mean((2, 3))


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embed, self.lstm = nn.Embedding(20, 8), nn.LSTM(8, 4, bidirectional=True)
        self.project, self.norm = nn.Linear(8, 24), nn.LayerNorm(8)

    def forward(self, ids: Tensor) -> Tensor:
        x = self.lstm(self.embed(ids).transpose(0, 1))[0].transpose(0, 1)
        batch, length, width = x.shape
        q, k, v = self.project(x).view(batch, length, 3, 2, 4).permute(2, 0, 3, 1, 4).unbind(0)
        mask = torch.arange(length)[:, None] < torch.arange(length)
        scores = torch.einsum("bhid,bhjd->bhij", q, k).masked_fill(mask, -1e4).softmax(-1)
        x = self.norm(x + (scores @ v).transpose(1, 2).reshape(batch, length, width))
        return x[:, -1].topk(3).values


class Looper(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        rows = []
        for i in range(x.size(0)):
            row = x[i]
            rows.append(row.relu() if bool(row.sum() > 0) else row.abs() + 1)
        return torch.stack(rows).squeeze(0)


class Hidden(nn.Module):
    def __init__(self, inner: nn.Module, is_seq2seq: bool) -> None:
        super().__init__()
        self.inner, self.is_seq2seq = inner, is_seq2seq

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        more = {"decoder_input_ids": ids} if self.is_seq2seq else {}
        return self.inner(input_ids=ids, attention_mask=mask, use_cache=False, **more)[0]


def vision(name: str, size: int, **options: Any) -> Callable[[], Sample]:
    def build() -> Sample:
        import torchvision

        model = torchvision.models.get_model(name, weights=None, **options)
        return model, (torch.rand(2, 3, size, size),), [0]

    return build


def language(name: str, **options: Any) -> Callable[[], Sample]:
    def build() -> Sample:
        import transformers

        sizes = {"hidden_size": 16, "num_attention_heads": 2, "num_hidden_layers": 1}
        config = transformers.AutoConfig.for_model(name, vocab_size=50, **sizes, **options)
        model = Hidden(transformers.AutoModel.from_config(config), config.is_encoder_decoder)
        return model, (torch.randint(3, 50, (2, 6)), torch.ones(2, 6, dtype=torch.long)), [0, 1]

    return build


SAMPLES: dict[str, Callable[[], Sample]] = {
    "segmenter": lambda: (Segmenter(), (torch.rand(2, 3, 14, 14),), [0]),
    "tagger": lambda: (Tagger(), (torch.randint(20, (2, 5)),), [0]),
    "looper": lambda: (torch.jit.script(Looper()), (torch.rand(3, 4),), [0]),
    "bert": language("bert", intermediate_size=32, max_position_embeddings=32),
    "gpt2": language("gpt2", n_positions=32),
    "llama": language("llama", intermediate_size=32),
    "t5": language("t5", d_ff=32, d_kv=8),
    "resnet18": vision("resnet18", 64),
    "shufflenet": vision("shufflenet_v2_x0_5", 64),
    "mobilenet": vision("mobilenet_v3_small", 64),
    "swin": vision("swin_t", 64),
    "lraspp": vision("lraspp_mobilenet_v3_large", 64, weights_backbone=None),
    "fasterrcnn": vision("fasterrcnn_mobilenet_v3_large_320_fpn", 64, weights_backbone=None),
}


def export(name: str, exporter: str, is_dynamic: bool, folder: Path) -> None:
    torch.manual_seed(0)
    model, inputs, axes = SAMPLES[name]()
    names = [f"input{i}" for i in range(len(inputs))]
    options: dict[str, Any] = {"dynamo": exporter == "dynamo", "input_names": names}
    if exporter == "dynamo":
        options["external_data"] = False
        if is_dynamic:
            options["dynamic_shapes"] = [dict.fromkeys(axes, torch.export.Dim.AUTO) for _ in inputs]
    elif is_dynamic:
        options["dynamic_axes"] = {name: {axis: f"axis{axis}" for axis in axes} for name in names}
    path = folder / f"{name}-{exporter}-{'dynamic' if is_dynamic else 'fixed'}.onnx"
    torch.onnx.export(model.eval(), inputs, str(path), verbose=False, **options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=list(SAMPLES), help=", ".join(SAMPLES))
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    for name in options.names:
        for exporter, is_dynamic in (
            ("torchscript", False),
            ("torchscript", True),
            ("dynamo", True),
        ):
            try:
                export(name, exporter, is_dynamic, options.folder)
            except Exception as error:  # Neither exporter takes every model.
                print(f"not exported: {name} with {exporter} ({type(error).__name__})")


if __name__ == "__main__":
    main()
