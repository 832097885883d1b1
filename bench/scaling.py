#!/usr/bin/env python3
"""For each reader, what ten times the input costs, when every line of it is a finding."""

from __future__ import annotations

import argparse
import json
import os
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from large_onnx import onnx
from measure import measure

SIZES = (10_000, 100_000)


def write_graph(path: Path, count: int) -> None:
    nodes = (f"  %v{i + 1} : Tensor = aten::digamma(%v{i})\n" for i in range(count))
    path.write_text(f"graph(%v0 : Tensor):\n{''.join(nodes)}  return (%v{count})\n")


def write_printed(path: Path, count: int) -> None:
    head = 'ExportedProgram:\n class G(torch.nn.Module):\n  def forward(self, v0: "f32[2]"):\n'
    nodes = (
        f'   v{i + 1}: "f32[2]" = torch.ops.aten.digamma.default(v{i})\n' for i in range(count)
    )
    path.write_text(f"{head}{''.join(nodes)}   return (v{count},)\n")


def write_program(path: Path, count: int) -> None:
    def tensor(index: int) -> object:
        return {"as_tensor": {"name": f"v{index}"}}

    nodes = [
        {
            "target": "torch.ops.aten.digamma.default",
            "inputs": [{"name": "self", "arg": tensor(i)}],
            "outputs": [tensor(i + 1)],
            "metadata": {"stack_trace": f'File "model.py", line {i + 1}, in forward'},
        }
        for i in range(count)
    ]
    types = {f"v{i}": {"dtype": 7, "sizes": [{"as_int": 2}]} for i in range(count + 1)}
    graph = {
        "inputs": [tensor(0)],
        "nodes": nodes,
        "outputs": [tensor(count)],
        "tensor_values": types,
    }
    program = {"graph_module": {"graph": graph}, "torch_version": "2.13.0"}
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("serialized_exported_program.json", json.dumps(program))


def write_archive(path: Path, count: int) -> None:
    head = "class Net(Module):\n  def forward(self: __torch__.Net, v0: Tensor) -> Tensor:\n"
    lines = (f"    v{i + 1} = torch.digamma(v{i})\n" for i in range(count))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("net/data.pkl", b"\x80\x02c__torch__\nNet\n)\x81}b.")
        archive.writestr("net/constants.pkl", b"\x80\x02).")
        archive.writestr("net/code/__torch__.py", f"{head}{''.join(lines)}    return v{count}\n")


def write_onnx(path: Path, count: int) -> None:
    nodes = (onnx.node(f"Unknown{i}", [f"v{i}"], f"v{i + 1}") for i in range(count))
    ends = onnx.value_info(11, "v0", onnx.FLOAT), onnx.value_info(12, f"v{count}", onnx.FLOAT)
    onnx.write(path, onnx.model([b"".join(map(onnx.to_bytes, nodes))], *ends))


def write_log(path: Path, count: int) -> None:
    head = "Traceback (most recent call last):\n"
    path.write_text(
        "".join(f'{head}  File "a.py", line {i + 1}, in f\nOSError: {i}\n' for i in range(count))
    )


def write_source(path: Path, count: int) -> None:
    calls = (f"torch.onnx.export(model, x{i}, 'a.onnx', example_outputs=y)\n" for i in range(count))
    path.write_text(f"import torch\n{''.join(calls)}")


INPUTS: dict[str, Callable[[Path, int], None]] = {
    "graph.ir": write_graph,
    "program.txt": write_printed,
    "program.pt2": write_program,
    "model.pt": write_archive,
    "model.onnx": write_onnx,
    "export.log": write_log,
    "script.py": write_source,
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
