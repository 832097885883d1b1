"""The script's side of verifying an export: it starts the repeats, and keeps what they tell."""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import os
import sys
from typing import Any, Callable, Iterator

from . import onnx_file, openvino, precision, replay, verify
from .attempt import Attempt, Capture
from .repeat import Work
from .subject import Subject

Repeat = Callable[[str, Work, Callable[[Any], None]], None]


def _fingerprint(model: Any) -> int:
    """Of an onnx_ir.Model: it changes with any edit of the nodes or the weights."""
    nodes = [
        (id(node), node.op_type, *map(id, node.inputs), *map(id, node.attributes.values()))
        for node in model.graph
    ]
    weights = [id(value.const_value) for value in model.graph.initializers.values()]
    return hash((*nodes, *weights, *map(id, model.graph.outputs)))


def _has_runtime() -> bool:
    return importlib.util.find_spec("onnxruntime") is not None


def _obstacle(attempt: Attempt, model: Any) -> str | None:
    if model is None:
        return "it was written where it cannot be read back"
    return None if "exporter" in attempt.facts else "its capture is not watched in this PyTorch"


class Verification:
    """`mode` is "off", "on" or "required". `facts` is its part of the record."""

    def __init__(self, mode: str, facts: dict[str, Any], tries_targets: bool = False) -> None:
        self._tries_targets = tries_targets
        self.facts = facts
        self._cases: list[str] = []
        self._is_on = mode != "off"
        self._interface = None
        self._fingerprint: int | None = None
        self._stamps: list[tuple[int, int]] = []  # Of the files that were compared.
        facts.update(mode=mode, trials=[])

    def _keep(self, facts: dict[str, Any], result: dict[str, Any]) -> None:
        if "case" in result:
            self._cases.append(result["case"])
        elif "interface" in result:
            self._interface = result["interface"]
        elif "trial" in result:
            facts["trials"].append(result["trial"])
        elif "of_trial" in result:
            facts["trials"][result.pop("of_trial")].update(result)
        else:
            facts.update(result)

    def start(
        self, repeat: Repeat, attempt: Attempt, origin: Capture | None, model: Any, seconds: float
    ) -> None:
        """`model` is a path, the model's bytes, or an ONNXProgram that is not saved yet."""
        obstacle = _obstacle(attempt, model)
        compares = self._is_on and not obstacle and _has_runtime()
        if self._is_on and not compares:
            self.facts["skipped"] = obstacle or f"onnxruntime is not installed for {sys.executable}"
        is_saved = isinstance(model, (str, bytes))

        def subject() -> Subject:
            return Subject(
                attempt, origin, model if is_saved else model.model_proto.SerializeToString()
            )

        if self._tries_targets:
            self._examine_targets(repeat, subject, obstacle, seconds)
        if obstacle or not (compares or (origin or attempt).guards.has_branch):
            return
        work = functools.partial(verify.examine, subject, compares, seconds)
        repeat(
            "verification" if compares else "assumptions",
            work,
            functools.partial(self._keep, self.facts),
        )
        if isinstance(model, str):
            self._stamps = _stamps_of(model)
        elif not is_saved:
            self._fingerprint = _fingerprint(model.model)

    def probe(self, repeat: Repeat, attempt: Attempt) -> None:
        """With no model, the captured program still shows which branches on sizes it keeps."""
        work = functools.partial(verify.examine, lambda: Subject(attempt, None, b""), False, 0)
        repeat("assumptions", work, functools.partial(self._keep, self.facts))

    def _examine_targets(
        self, repeat: Repeat, subject: Callable[[], Subject], obstacle: str | None, seconds: float
    ) -> None:
        """What --runtime and --precision ask for. Each has its own repeat, since it may crash."""
        if self._is_on and "openvino" in os.environ.get("EXPORTLINT_RUNTIMES", "").split():
            facts: dict[str, Any] = {"trials": []}
            self.facts["others"] = {"openvino": facts}
            if obstacle or not openvino.is_installed():
                facts["skipped"] = obstacle or f"openvino is not installed for {sys.executable}"
            else:
                work = functools.partial(openvino.examine, subject, seconds)
                repeat("targets", work, functools.partial(self._keep, facts))
        if os.environ.get("EXPORTLINT_PRECISION"):
            ranges = self.facts["ranges"] = {}
            if obstacle or not _has_runtime():
                ranges["skipped"] = obstacle or f"onnxruntime is not installed for {sys.executable}"
            else:
                repeat("precision", functools.partial(precision.examine, subject), ranges.update)

    def is_current(self, model: Any) -> bool:
        """Whether an onnx_ir.Model is as it was when it was compared."""
        return self._fingerprint is not None and self._fingerprint == _fingerprint(model)

    def saved(self, repeat: Repeat, path: str, is_same: bool) -> None:
        self._stamps = _stamps_of(path)
        if not is_same:
            self._again(repeat, path)

    def finish(self, repeat: Repeat, path: str) -> None:
        """Compares the model once more if the script has changed it."""
        if self._stamps and os.path.isfile(path) and _stamps_of(path) != self._stamps:
            self._again(repeat, path)

    def _again(self, repeat: Repeat, path: str) -> None:
        if not self.facts.get("runtime"):
            return
        size, modified = _stamp_of(path)
        again = self.facts["again"] = {"bytes": size, "modified": modified, "trials": []}

        def work() -> Iterator[dict[str, Any]]:
            return replay.replay(path, self._cases, self._interface)

        repeat("verification", work, functools.partial(self._keep, again))


def _stamp_of(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_size, status.st_mtime_ns


def _stamps_of(path: str) -> list[tuple[int, int]]:
    """Of a model and its external data."""
    stamps = [_stamp_of(path)]
    with contextlib.suppress(Exception):  # The script has damaged it, or removed its data.
        stamps += map(_stamp_of, onnx_file.data_files(path))
    return stamps
