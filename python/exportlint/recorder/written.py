"""The interface of an ONNX model, read from its wire format without touching its weights."""

from __future__ import annotations

import collections
import mmap
import os
import shutil
from typing import Any, Iterator

# A model up to this size is copied, since the script may delete or overwrite it.
MOST_COPIED_BYTES = 64 << 20

_VARINT, _FIXED64, _LENGTH, _FIXED32 = 0, 1, 2, 5


def _varint(data: memoryview, at: int) -> tuple[int, int]:
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def _fields(data: memoryview) -> Iterator[tuple[int, Any]]:
    at = 0
    while at < len(data):
        key, at = _varint(data, at)
        if key & 7 in (_FIXED64, _FIXED32):
            at += 8 if key & 7 == _FIXED64 else 4
            continue
        value, at = _varint(data, at)
        if key & 7 == _LENGTH:
            yield key >> 3, data[at : at + value]
            at += value
        else:
            yield key >> 3, value


def _at(data: memoryview, *path: int) -> list[Any]:
    found = [data]
    for wanted in path:
        found = [value for each in found for number, value in _fields(each) if number == wanted]
    return found


def _text(values: list[memoryview]) -> str:
    return bytes(values[0]).decode(errors="replace") if values else ""


def _value_info(info: memoryview) -> dict[str, Any]:
    # ValueInfoProto.type.tensor_type.shape.dim, which holds a size or a name.
    dims = _at(info, 2, 1, 2, 1)
    return {"name": _text(_at(info, 1)), "shape": [(_at(dim, 1) or [None])[0] for dim in dims]}


def _interface(model: memoryview) -> dict[str, Any]:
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


def describe_written(destination: Any, copy: str) -> dict[str, Any] | None:
    """None if it went where it cannot be read back."""
    if hasattr(destination, "getvalue"):
        data = destination.getvalue()
        with open(copy, "wb") as file:
            file.write(data)
        return {**_interface(memoryview(data)), "bytes": len(data), "copy": copy}
    if hasattr(destination, "flush"):
        destination.flush()
        destination = getattr(destination, "name", None)
    if not isinstance(destination, (str, os.PathLike)) or not os.path.isfile(destination):
        return None
    path, status = os.path.abspath(destination), os.stat(destination)
    with open(path, "rb") as source:
        described = _interface(memoryview(mmap.mmap(source.fileno(), 0, access=mmap.ACCESS_READ)))
    described.update(path=path, bytes=status.st_size, modified=status.st_mtime_ns)
    if status.st_size <= MOST_COPIED_BYTES:
        described["copy"] = shutil.copyfile(path, copy)
    return described
