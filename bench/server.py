#!/usr/bin/env python3
"""The time from an edit to its diagnostics, and the server's memory, in a million lines."""

from __future__ import annotations

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tools"))

from lsp_client import Client

FAMILIES, MODULES, CLASSES = 200, 10, 46  # With one export script for each family.
HEAD = "import torch\nfrom torch import nn\n\nfrom zoo.common import Activation\n"
BLOCK = """

class Block{index}(nn.Module):
    def __init__(self, width=8):
        super().__init__()
        self.project = nn.Linear(width, width)
        self.activation = Activation()

    def forward(self, x):
        hidden = self.activation(self.project(x))
        return torch.relu(x + hidden)
"""
COMMON = """import torch


class Activation(torch.nn.Module):
    def forward(self, x):
        return torch.relu(x)
"""
EXPORT = """import torch
{imports}
model = torch.nn.Sequential({blocks})
torch.onnx.export(model.eval(), (torch.rand(2, 8),), "model.onnx", opset_version=17)
"""


def write_tree(folder: Path) -> None:
    """Each export imports ten files of 500 lines, and runs a block from each."""
    module = HEAD + "".join(BLOCK.format(index=index) for index in range(CLASSES))
    files = {".exportlint.yaml": "version: 1\ntorch: 2.4\n", "zoo/__init__.py": ""}
    files["zoo/common.py"] = COMMON
    for family in range(FAMILIES):
        names = [f"part{index}" for index in range(MODULES)]
        files.update({f"zoo/family{family}/{name}.py": module for name in names})
        files[f"export{family}.py"] = EXPORT.format(
            imports=f"from zoo.family{family} import {', '.join(names)}",
            blocks=", ".join(f"{name}.Block0()" for name in names),
        )
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def is_blocked(client: Client, name: str) -> bool:
    return any("lgamma" in found["message"] for found in client.diagnostics.get(name, []))


def time_edits(client: Client, name: str, anchor: str, count: int) -> list[float]:
    """Types a blocker in the place of `anchor` and takes it out again, in turn. In milliseconds."""
    text = (client.folder / name).read_text()
    client.type(name, text)
    client.settle()
    times = []
    for index in range(count):
        wanted = index % 2 == 0
        start = time.perf_counter()
        client.type(name, text.replace(anchor, "torch.lgamma(", 1) if wanted else text)
        while is_blocked(client, name) != wanted:
            client.receive()
        times.append((time.perf_counter() - start) * 1000)
        client.wait_until(lambda: client.versions[name] == client.count)
    return sorted(times)


def measure(binary: str, folder: Path, edits: dict[str, str], count: int) -> None:
    lines = sum(path.read_bytes().count(b"\n") for path in folder.rglob("*.py"))
    start = time.perf_counter()
    client = Client([binary, "server"], folder)
    client.initialize()
    client.settle()
    print(f"{lines:,} lines: all checked after {time.perf_counter() - start:.2f} s")
    print(
        "| Edited file | Median | 95th percentile | Memory before | After |\n" + "| --- " * 5 + "|"
    )
    for name, anchor in edits.items():
        time_edits(client, name, anchor, 2)
        before = client.mebibytes()
        times = time_edits(client, name, anchor, count)
        spent = f"{statistics.median(times):.1f} ms | {times[len(times) * 95 // 100]:.1f} ms"
        print(f"| {name} | {spent} | {before:.1f} MiB | {client.mebibytes():.1f} MiB |")
    client.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=os.path.abspath, help="a release build")
    parser.add_argument("--edits", type=int, default=200, help="for each file")
    parser.add_argument(
        "--project",
        nargs=3,
        metavar=("FOLDER", "FILE", "CALL"),
        help="measure in a real project, where FILE has a CALL such as 'F.relu(' that is exported",
    )
    options = parser.parse_args()
    if options.project:
        folder, name, anchor = options.project
        measure(options.binary, Path(folder).resolve(), {name: anchor}, options.edits)
        return
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder))
        edits = dict.fromkeys(["zoo/family7/part3.py", "zoo/common.py"], "torch.relu(")
        measure(options.binary, Path(folder), edits, options.edits)


if __name__ == "__main__":
    main()
