"""The interface of an ONNX model, read from its wire format without touching its weights."""

from __future__ import annotations

import collections
import contextlib
import mmap
import os
import re
from typing import Any, Iterator, NamedTuple, Sequence

# The script may delete or overwrite a model, so a copy is kept. It has holes for the large
# floating-point weights, and all the copies of a run take no more disk space than this.
MOST_COPIED_BYTES = 32 << 20
_LARGE_WEIGHT_BYTES = 16 << 10
_FLOAT_TYPES = (1, 10, 11, 16)

_HALF_TYPES = (10, 16)
_QUANTIZED = re.compile("Quantize|QLinear|Integer|NBits")

_VARINT, _FIXED64, _LENGTH, _FIXED32 = 0, 1, 2, 5


def _varint(data: memoryview, at: int) -> tuple[int, int]:
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def _spans(data: memoryview, at: int, end: int) -> Iterator[tuple[int, Any]]:
    """Each field's number, and its integer or the slice that holds its bytes."""
    while at < end:
        key, at = _varint(data, at)
        if key & 7 in (_FIXED64, _FIXED32):
            at += 8 if key & 7 == _FIXED64 else 4
            continue
        value, at = _varint(data, at)
        if key & 7 == _LENGTH:
            yield key >> 3, slice(at, at + value)
            at += value
        else:
            yield key >> 3, value


def _fields(data: memoryview) -> Iterator[tuple[int, Any]]:
    for number, value in _spans(data, 0, len(data)):
        yield number, data[value] if isinstance(value, slice) else value


def _at(data: memoryview, *path: int) -> list[Any]:
    found = [data]
    for wanted in path:
        found = [value for each in found for number, value in _fields(each) if number == wanted]
    return found


def _text(values: list[memoryview]) -> str:
    return bytes(values[0]).decode(errors="replace") if values else ""


class Node(NamedTuple):
    name: str
    op: str
    outputs: list[str]
    stack: str  # As a traceback. Only the dynamo exporter leaves one.
    origin: str  # The name of the node of torch.fx that it translated, likewise.


def contents(model: str | bytes) -> memoryview:
    """Of the file at this path, or these bytes."""
    if not isinstance(model, str):
        return memoryview(model)
    with open(model, "rb") as source:
        return memoryview(mmap.mmap(source.fileno(), 0, access=mmap.ACCESS_READ))


def _node(node: memoryview) -> Node:
    notes = {_text(_at(entry, 1)): _text(_at(entry, 2)) for entry in _at(node, 9)}
    outputs = [_text([name]) for name in _at(node, 2)]
    return Node(
        _text(_at(node, 3)),
        _text(_at(node, 4)),
        outputs,
        notes.get("pkg.torch.onnx.stack_trace", ""),
        notes.get("pkg.torch.onnx.fx_node", "").partition(" ")[0].lstrip("%"),
    )


def nodes(model: memoryview) -> list[Node]:
    return list(map(_node, _at(model, 7, 1)))


def precision(model: memoryview) -> str:
    """The coarsest in which it computes."""
    if any(_QUANTIZED.search(_text([op])) for op in _at(model, 7, 1, 4)):
        return "quantized"
    return "half" if any(it in _HALF_TYPES for it in _at(model, 7, 5, 2)) else "full"


def weight_names(model: memoryview) -> set[str]:
    return {_text([name]) for name in _at(model, 7, 5, 8)}


def data_files(path: str) -> list[str]:
    """Those that hold the weights of the model at this path."""
    entries = _at(contents(path), 7, 5, 13)  # TensorProto.external_data
    names = {_text(_at(entry, 2)) for entry in entries if _text(_at(entry, 1)) == "location"}
    return [os.path.join(os.path.dirname(path), name) for name in sorted(names)]


def output_names(model: memoryview) -> list[str]:
    return [_text([name]) for name in _at(model, 7, 12, 1)]


def input_shapes(model: memoryview) -> dict[str, list[int | str]]:
    """A dynamic size is its name."""
    weights = weight_names(model)
    shapes = {
        _text(_at(info, 1)): [
            (_at(dim, 1) or [_text(_at(dim, 2))])[0] for dim in _at(info, 2, 1, 2, 1)
        ]
        for info in _at(model, 7, 11)
    }
    return {name: shape for name, shape in shapes.items() if name not in weights}


def _field(number: int, data: bytes) -> bytes:
    size = len(data)
    groups = [size >> shift & 0x7F for shift in range(0, max(size.bit_length(), 1), 7)]
    return bytes([number << 3 | _LENGTH, *(it | 0x80 for it in groups[:-1]), groups[-1]]) + data


def with_outputs(model: memoryview, names: Sequence[str]) -> bytes:
    """Protobuf merges a message that comes twice, so a second graph adds outputs to the first."""
    outputs = b"".join(_field(12, _field(1, name.encode())) for name in names)
    return b"".join([model, _field(7, outputs)])


def _value_info(info: memoryview) -> dict[str, Any]:
    # ValueInfoProto.type.tensor_type.shape.dim, which holds a size or a name.
    dims = _at(info, 2, 1, 2, 1)
    return {"name": _text(_at(info, 1)), "shape": [(_at(dim, 1) or [None])[0] for dim in dims]}


def interface(model: memoryview) -> dict[str, Any]:
    (graph,) = _at(model, 7)
    weights = {_text([name]) for name in _at(graph, 5, 8)}
    opsets = [_at(each, 2)[0] for each in _at(model, 8) if _text(_at(each, 1)) in ("", "ai.onnx")]
    inputs = [info for info in map(_value_info, _at(graph, 11)) if info["name"] not in weights]
    outputs = list(map(_value_info, _at(graph, 12)))
    made = collections.Counter(map(bytes, _at(graph, 1, 2)))  # NodeProto.output
    made.update(name.encode() for name in [*weights, *(info["name"] for info in inputs)])
    for info in inputs + outputs:
        info["definitions"] = made[info["name"].encode()]
    return {"opset": opsets[0] if opsets else None, "inputs": inputs, "outputs": outputs}


def _large_weights(model: memoryview) -> Iterator[slice]:
    graph = dict(_spans(model, 0, len(model)))[7]
    for number, span in _spans(model, graph.start, graph.stop):
        tensor = dict(_spans(model, span.start, span.stop)) if number == 5 else {}
        raw = tensor.get(9, slice(0, 0))
        if tensor.get(2) in _FLOAT_TYPES and raw.stop - raw.start >= _LARGE_WEIGHT_BYTES:
            yield raw


def _space_taken(folder: str) -> int:
    copies = [entry for entry in os.scandir(folder) if entry.name.endswith(".onnx")]
    return sum(entry.stat().st_blocks * 512 for entry in copies)


def _copy_without_weights(model: memoryview, path: str) -> bool:
    holes = list(_large_weights(model))
    needed = len(model) - sum(hole.stop - hole.start for hole in holes)
    if _space_taken(os.path.dirname(path)) + needed > MOST_COPIED_BYTES:
        return False
    with open(path, "wb") as file:
        for hole in holes:
            file.write(model[file.tell() : hole.start])
            file.seek(hole.stop)
        file.write(model[file.tell() :])
        file.truncate()
    return True


def _describe(model: memoryview, copy: str) -> dict[str, Any]:
    described = {**interface(model), "bytes": len(model)}
    with contextlib.suppress(OSError):  # The disk is full.
        if _copy_without_weights(model, copy):
            described["copy"] = copy
    return described


def describe_written(destination: Any, copy: str) -> dict[str, Any] | None:
    """None if it went where it cannot be read back."""
    if hasattr(destination, "getvalue"):
        return _describe(memoryview(destination.getvalue()), copy)
    if hasattr(destination, "flush"):
        destination.flush()
        destination = getattr(destination, "name", None)
    if not isinstance(destination, (str, os.PathLike)) or not os.path.isfile(destination):
        return None
    path = os.path.abspath(destination)
    return {**_describe(contents(path), copy), "path": path, "modified": os.stat(path).st_mtime_ns}
