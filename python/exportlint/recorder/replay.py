"""The trials again, for a model that the script has changed since they were made.

PyTorch's outputs are kept from the export, since the module may be gone or changed by then.
"""

from __future__ import annotations

import base64
import pickle
from typing import Any, Callable, Iterator, Sequence

from . import onnx_file, runtime

MOST_KEPT_BYTES = 16 << 20  # For one export.
Run = Callable[["dict[str, Any]"], "list[tuple[str, Any]]"]


def without_padding(trial: dict[str, Any], expected: Any, got: Any) -> tuple[Any, Any]:
    """What a model gives at the positions that are masked out means nothing."""
    for batch, length, count in trial.get("padded", []) if expected.shape == got.shape else ():
        expected, got = expected.copy(), got.copy()
        for axis in (
            i for i, size in enumerate(expected.shape) if size in (length, batch * length)
        ):
            expected.swapaxes(0, axis)[:count] = got.swapaxes(0, axis)[:count] = 0
    return expected, got


def observe(run: Run, trial: dict[str, Any], feed: dict[str, Any], expected: Any) -> dict[str, Any]:
    try:
        results = run(feed)
    except Exception as error:
        return {"runtime_error": str(error)}
    if len(results) != len(expected):
        return {"output_counts": [len(expected), len(results)]}
    pairs = [(name, without_padding(trial, it, got)) for (name, got), it in zip(results, expected)]
    return {"outputs": [{"name": name, **runtime.compare(*pair)} for name, pair in pairs]}


class Keeper:
    def __init__(self) -> None:
        self._room = MOST_KEPT_BYTES

    def keep(self, index: int, trial: Any, feed: dict[str, Any], expected: Any) -> Iterator[Any]:
        size = sum(array.nbytes for array in [*feed.values(), *expected])
        if size <= self._room:
            self._room -= size
            yield {"case": base64.b64encode(pickle.dumps((index, trial, feed, expected))).decode()}


def replay(model: str | bytes, cases: Sequence[str], interface: Any) -> Iterator[dict[str, Any]]:
    """`interface` is that of the model as it was exported, if that loaded."""
    try:
        session = runtime.Runtime(model)
    except Exception as error:
        yield {"load_error": str(error)}
        return
    if interface not in (None, session.interface()):
        yield {"skipped": "the script changed its inputs after the export"}
        return
    precision = onnx_file.precision(onnx_file.contents(model))
    for case in cases:
        index, trial, feed, expected = pickle.loads(base64.b64decode(case))
        seen = observe(session.run, trial, feed, expected)
        yield {"trial": {**trial, **seen, "repeats": index, "precision": precision}}
    yield {"finished": True}
