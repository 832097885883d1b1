#!/usr/bin/env python3
"""How much longer a passing export takes under `exportlint run`. Fails above 10%."""

from __future__ import annotations

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

MOST_OVERHEAD = 0.10
SCRIPT = """
import sys, torch, torchvision
model = torchvision.models.resnet50().eval()
dynamo = sys.argv[1] == "dynamo"
torch.onnx.export(model, (torch.randn(2, 3, 224, 224),), "model.onnx", dynamo=dynamo)
"""


def cpu_seconds(command: list[str], folder: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=os.path.abspath)
    parser.add_argument("python", help="with PyTorch 2.6 or later, torchvision and onnxscript")
    parser.add_argument("--repeats", type=int, default=3, help="the fastest of each counts")
    options = parser.parse_args()
    overheads = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "export.py").write_text(SCRIPT)
        for exporter in ("torchscript", "dynamo"):
            alone = [options.python, "export.py", exporter]
            commands = (alone, [options.binary, "run", "--", *alone])
            rounds = [[cpu_seconds(c, folder) for c in commands] for _ in range(options.repeats)]
            plain, watched = map(min, zip(*rounds))
            overheads.append(watched / plain - 1)
            print(f"{exporter:12} {plain:6.2f} s alone, {watched:6.2f} s run: {overheads[-1]:+.1%}")
    return int(max(overheads) > MOST_OVERHEAD)


if __name__ == "__main__":
    sys.exit(main())
