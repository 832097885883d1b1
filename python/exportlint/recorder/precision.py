"""How large and how small the model's float32 values get on the sample.

They are taken from the ONNX model, since those are the ones that a converter turns into float16.
"""

from __future__ import annotations

from typing import Any, Callable, Iterator

from . import onnx_file, runtime
from .subject import Subject

# Values that stay between these get no second look. They are inside the command's own limits.
_SMALLEST, _LARGEST = 1e-6, 6e4
_MEMORY_PER_BYTE = 4  # The weights are held as for a comparison, and once more as outputs.


def _describe(name: str, array: Any) -> Iterator[dict[str, Any]]:
    if getattr(array, "dtype", None) != "float32":
        return
    sizes = abs(array)
    sizes = sizes[(sizes > 0) & (sizes < float("inf"))]  # float16 has zero and infinity too.
    if sizes.size and not _SMALLEST <= sizes.min() <= sizes.max() <= _LARGEST:
        smallest, largest = float(sizes.min()), float(sizes.max())
        yield {"name": name, "smallest": smallest, "largest": largest, "count": int(array.size)}


def _measure(subject: Subject) -> dict[str, Any]:
    if _MEMORY_PER_BYTE * subject.weight_bytes > runtime.free_memory():
        return {"skipped": "there is too little free memory"}
    model = onnx_file.contents(subject.onnx_model)
    feed = subject.sample.feed(subject.sample.value)
    names = {name for node in onnx_file.nodes(model) for name in node.outputs if name}
    names |= onnx_file.weight_names(model)
    exposed = sorted(names - set(onnx_file.output_names(model)))
    values = [*feed.items(), *runtime.Runtime(subject.onnx_model, exposed).run(feed)]
    return {"values": [it for name, array in values for it in _describe(name, array)]}


def examine(make: Callable[[], Subject]) -> Iterator[dict[str, Any]]:
    """The work of a repeat."""
    try:
        yield _measure(make())
    except Exception as error:
        yield {"skipped": f"{type(error).__name__}: {error}"}
