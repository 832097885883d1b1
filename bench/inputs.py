"""Inputs of any size, for each reader. Every line or node is a finding, except where it says."""

from __future__ import annotations

import json
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

import onnx_files as onnx


def write_chain(
    path: Path, count: int, operator: Callable[[int], str] = lambda i: ("Sin", "Tanh")[i % 2]
) -> None:
    """By default a valid model."""
    nodes = (onnx.node(operator(i), [f"v{i}"], f"v{i + 1}") for i in range(count))
    ends = onnx.value_info(11, "v0", onnx.FLOAT), onnx.value_info(12, f"v{count}", onnx.FLOAT)
    onnx.write(path, onnx.model([b"".join(map(onnx.to_bytes, nodes))], *ends))


def write_weights(path: Path, count: int) -> None:
    """A valid model, with 100 MB in each weight."""
    onnx.write(path, onnx.with_weights(**{f"w{i}": 10**8 for i in range(count)}))


def write_four_faults(path: Path) -> None:
    """None of them follows from another."""
    nodes = (
        onnx.node("Sin", ["bytes"], "of_the_wrong_type"),
        onnx.node("Add", ["x"], "with_one_operand"),
        onnx.node("Hypot", ["x", "x"], "of_no_such_operator"),
        onnx.node("Relu", ["nowhere"], "of_an_undefined_value"),
    )
    inputs = onnx.value_info(11, "x", onnx.FLOAT), onnx.value_info(11, "bytes")
    outputs = (
        onnx.value_info(12, "of_the_wrong_type"),
        onnx.value_info(12, "with_one_operand", onnx.FLOAT),
        onnx.value_info(12, "of_no_such_operator", onnx.FLOAT),
        onnx.value_info(12, "of_an_undefined_value", onnx.FLOAT),
    )
    onnx.write(path, onnx.model(*nodes, *inputs, *outputs))


def graph_text(count: int) -> str:
    nodes = (
        f"  %v{i + 1} : Tensor = aten::digamma(%v{i}) # m.py:{i + 1}:0\n" for i in range(count)
    )
    return f"graph(%v0 : Tensor):\n{''.join(nodes)}  return (%v{count})\n"


def write_graph(path: Path, count: int) -> None:
    path.write_text(graph_text(count))


def write_record(path: Path, count: int) -> None:
    attempt = {"exporter": "torchscript", "opset": 17, "graph": {"text": graph_text(count)}}
    export = {"callee": "torch.onnx.export", "outcome": "raised", "torch": "2.13.0"}
    record = {"exportlint_record": 1, "exports": [{**export, "attempts": [attempt]}]}
    path.write_text(json.dumps(record))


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
    write_chain(path, count, lambda i: f"Unknown{i}")


def write_log(path: Path, count: int) -> None:
    head = "Traceback (most recent call last):\n"
    path.write_text(
        "".join(f'{head}  File "a.py", line {i + 1}, in f\nOSError: {i}\n' for i in range(count))
    )


def source_lines(count: int) -> list[str]:
    calls = (f"torch.onnx.export(model, x{i}, 'a.onnx', example_outputs=y)\n" for i in range(count))
    return ["import torch\n", *calls]


def write_source(path: Path, count: int) -> None:
    path.write_text("".join(source_lines(count)))


def write_notebook(path: Path, count: int) -> None:
    cells = [{"cell_type": "code", "source": [line]} for line in source_lines(count)]
    path.write_text(json.dumps({"cells": cells, "nbformat": 4}, indent=1))
