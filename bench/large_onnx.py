#!/usr/bin/env python3
"""Time `exportlint check` on valid ONNX models of many nodes or large weights."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

import onnx_files as onnx

RUNS = 3


def write_chain(path: Path, count: int) -> None:
    nodes = (onnx.node(("Sin", "Tanh")[i % 2], [f"v{i}"], f"v{i + 1}") for i in range(count))
    ends = onnx.value_info(11, "v0", onnx.FLOAT), onnx.value_info(12, f"v{count}", onnx.FLOAT)
    onnx.write(path, onnx.model([b"".join(map(onnx.to_bytes, nodes))], *ends))


def measure(binary: str, path: Path) -> str:
    runs = []
    for _ in range(RUNS):
        command = ["/usr/bin/time", "-f", "%U %S %M", binary, "check", str(path)]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        user, system, peak = map(float, done.stderr.split())
        runs.append((user + system, peak / 1024))
    return "{:.2f} s of CPU, {:.0f} MiB".format(*sorted(runs)[RUNS // 2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build")
    binary = parser.parse_args().binary
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.onnx")
        for count in (100_000, 1_000_000):
            write_chain(path, count)
            print(f"{count:,} nodes: {measure(binary, path)}")
        onnx.write(path, onnx.with_weights(**{f"w{i}": 100_000_000 for i in range(19)}))
        print(f"1.9 GB of weights: {measure(binary, path)}")


if __name__ == "__main__":
    main()
