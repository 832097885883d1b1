#!/usr/bin/env python3
"""For each reader, what ten times the input costs, when every line of it is a finding."""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import inputs
from measure import measure

SIZES = (10_000, 100_000)
INPUTS: dict[str, Callable[[Path, int], None]] = {
    "graph.ir": inputs.write_graph,
    "program.txt": inputs.write_printed,
    "program.pt2": inputs.write_program,
    "model.pt": inputs.write_archive,
    "model.onnx": inputs.write_onnx,
    "export.log": inputs.write_log,
    "script.py": inputs.write_source,
    "script.ipynb": inputs.write_notebook,
    "record.json": inputs.write_record,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=os.path.abspath, help="a release build")
    binary = parser.parse_args().binary
    print(f"| Input | {SIZES[0]:,} | {SIZES[1]:,} | Time | Memory |\n" + "| --- " * 5 + "|")
    for name, write in INPUTS.items():
        with tempfile.TemporaryDirectory() as folder:
            costs = []
            for count in SIZES:
                write(Path(folder, name), count)
                command = [binary, "check", "--torch", "2.13", "--format", "sarif", name]
                costs.append(measure(command, Path(folder)))
        small, large = costs
        if (small.status, large.status) != (1, 1):
            raise SystemExit(f"{name} gave no error")
        growth = f"{large.seconds / small.seconds:.1f} | {large.mebibytes / small.mebibytes:.1f}"
        print(f"| {name} | {small} | {large} | {growth} |", flush=True)


if __name__ == "__main__":
    main()
