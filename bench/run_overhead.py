#!/usr/bin/env python3
"""The processor time of a sound export under `exportlint run`. Fails above 1.5 times its own."""

from __future__ import annotations

import argparse
import itertools
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

MOST_RATIO = 1.5
MODELS = {
    "ResNet-50": """
import torchvision
model, sample = torchvision.models.resnet50(), {"x": torch.randn(2, 3, 224, 224)}
axes = {0: "batch"}
""",
    "BERT-base": """
from transformers import BertConfig, BertModel
class Encoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bert = BertModel(BertConfig())
    def forward(self, ids, mask):
        return self.bert(input_ids=ids, attention_mask=mask)[0]
model = Encoder()
sample = {"ids": torch.randint(999, (2, 16)), "mask": torch.ones(2, 16, dtype=torch.long)}
axes = {0: "batch", 1: "length"}
""",
}
EXPORTERS = {
    "TorchScript": "dynamo=False, dynamic_axes=dict.fromkeys(sample, axes)",
    "dynamo": "dynamo=True, dynamic_shapes=dict.fromkeys(sample, axes)",
}
SCRIPT = """import torch
{model}
torch.onnx.export(model.eval(), (*sample.values(),), "model.onnx", input_names=[*sample], {options})
"""


def cpu_seconds(command: list[str], folder: str, expected: str = "") -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode or expected not in done.stdout:
        sys.exit(done.stdout + done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(script: str, options: argparse.Namespace) -> tuple[float, float]:
    alone = [options.python, "export.py"]
    watched = [options.binary, "run", "--", *alone]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "export.py").write_text(script)
        rounds = [
            (cpu_seconds(alone, folder), cpu_seconds(watched, folder, "agrees with PyTorch"))
            for _ in range(options.repeats)
        ]
    return min(plain for plain, _ in rounds), min(run for _, run in rounds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=os.path.abspath)
    parser.add_argument("python", help="with torchvision, transformers, onnxscript and onnxruntime")
    parser.add_argument("--repeats", type=int, default=3, help="the fastest of each counts")
    options = parser.parse_args()
    ratios = []
    for (model, code), (exporter, call) in itertools.product(MODELS.items(), EXPORTERS.items()):
        plain, run = measure(SCRIPT.format(model=code, options=call), options)
        ratios.append(run / plain)
        print(f"{model:10} {exporter:12} {plain:5.1f} s alone, {run:5.1f} s run: {run / plain:.2f}")
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
