"""The exported model in OpenVINO, beside the module in PyTorch."""

from __future__ import annotations

import importlib
import importlib.util
import re
import sys
from typing import Any, Callable, Iterator, Sequence

import torch

from . import onnx_file, runtime, verify
from .subject import Subject


def is_installed() -> bool:
    return importlib.util.find_spec("openvino") is not None


def _import_openvino() -> Any:
    """Without its telemetry, which would report the import."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    return importlib.import_module("openvino")


class OpenVino:
    """On the CPU, in float32. With `exposed`, those values are its outputs."""

    def __init__(self, model: str | bytes, exposed: Sequence[str] = ()) -> None:
        core = _import_openvino().Core()
        read = core.read_model(model)
        self.outputs = onnx_file.output_names(onnx_file.contents(model))
        if exposed:
            known = {n for op in read.get_ops() for port in op.outputs() for n in port.get_names()}
            self.outputs = [name for name in exposed if name in known]
            read.add_outputs(self.outputs)
        self._is_by_name = bool(exposed)
        self._compiled = core.compile_model(read, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})

    def run(self, feed: dict[str, Any]) -> list[tuple[str, Any]]:
        ports = self._compiled.inputs  # It leaves out those that nothing reads.
        given = {i: feed[n] for i, port in enumerate(ports) for n in port.get_names() if n in feed}
        results = self._compiled(given, share_inputs=False)
        keys = self.outputs if self._is_by_name else range(len(self._compiled.outputs))
        return [(name, results[key]) for name, key in zip(self.outputs, keys)]


def _named_in(error: str, nodes: list[onnx_file.Node]) -> str | None:
    """The first output of the node that the error names, or else of a missing operator's."""
    words = set(re.findall(r"[^\s'\"<>(),]+", error))
    missing = re.findall(r"(\w+)-\d+", error.partition("No conversion rule found")[2])
    named = [node for node in nodes if node.name in words] or [n for n in nodes if n.op in missing]
    return named[0].outputs[0] if named else None


def _first_to_differ(subject: Subject, nodes: list[onnx_file.Node]) -> str | None:
    """On the sample. ONNX Runtime is the measure here, since its values have the same names."""
    names = [name for node in nodes if node.op != "Constant" for name in node.outputs if name]
    outputs = onnx_file.output_names(onnx_file.contents(subject.onnx_model))
    feed = subject.sample.feed(subject.sample.value)
    inner = [name for name in names if name not in outputs]
    expected = dict(runtime.Runtime(subject.onnx_model, inner).run(feed))
    for name, got in OpenVino(subject.onnx_model, names).run(feed):
        if name in expected and not runtime.is_close(runtime.compare(expected[name], got)):
            return name
    return None


def _compare(subject: Subject, seconds: float) -> Iterator[Any]:
    nodes = onnx_file.nodes(onnx_file.contents(subject.onnx_model))
    try:
        session: Any = OpenVino(subject.onnx_model)
    except Exception as error:
        yield {"load_error": str(error), "culprit": _named_in(str(error), nodes)}
        return
    suspects = []
    for result in verify.Comparison(subject, session).trials(seconds):
        if "case" not in result:
            yield result
        if verify.is_suspect(result.get("trial", {})):
            suspects.append(result["trial"])
    yield {"finished": True}
    if suspects and "runtime_error" in suspects[0]:
        yield {"culprit": _named_in(suspects[0]["runtime_error"], nodes)}
    elif suspects and suspects[0]["kind"] == "sample":
        try:
            yield {"culprit": _first_to_differ(subject, nodes)}
        except Exception:  # The difference stands, with no node.
            return


def examine(make: Callable[[], Subject], seconds: float) -> Iterator[Any]:
    """The work of a repeat. Its results are those of a verification."""
    torch.manual_seed(0)
    try:
        yield {"runtime": _import_openvino().__version__.partition("-")[0]}
        subject = make()
        yield {"axes": subject.describe()["axes"]}
        yield from _compare(subject, seconds)
    except Exception as error:
        yield {"skipped": f"{type(error).__name__}: {error}"}
