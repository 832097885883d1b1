"""Export a snippet for real, and keep its graphs beside the verdict."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import torch

from . import exporting
from .snippets import Snippet


def failure(attempt: exporting.Attempt) -> str | None:
    """Why it raised, or wrote an invalid model: newer exporters no longer run the checker."""
    if attempt.proto is None:
        return attempt.error
    try:
        import onnx
    except ImportError:
        return None
    try:
        onnx.checker.check_model(attempt.proto)
    except onnx.checker.ValidationError as error:
        return f"invalid model: {str(error)[:200]}"
    return None


def users_graph(snippet: Snippet) -> str | None:
    """What the manual tells users to save: not yet frozen, and without the sample's sizes."""
    model = snippet.model
    try:
        if not exporting.is_scripted(model):
            model = torch.jit.trace(model, snippet.inputs(), strict=False, check_trace=False)
    except Exception:
        return None
    return str(model.inlined_graph)


def portable(graph: str | None, path: Path) -> str | None:
    if graph is None:
        return None
    graph = graph.replace(str(path), "/project/model.py")
    graph = graph.replace(str(Path(__file__).parent), "/venv/site-packages/in_torch")
    return re.sub(r"# \S*/site-packages/", "# /venv/site-packages/", graph)


def capture_one(path: str, opset: int | None, default_opset: int) -> dict[str, Any] | None:
    """None if the snippet does not run under this release."""
    try:
        snippet = Snippet(Path(path))
        # First, and apart: running or exporting a scripted module changes its graph.
        saved_by_user = exporting.isolated(users_graph, snippet)
        snippet.model(*snippet.inputs())
    except Exception:
        return None
    opset = opset or snippet.opset or default_opset
    attempt = exporting.export(snippet.model, snippet.inputs(), opset, **snippet.options)
    return {
        "opset": opset,
        "error": failure(attempt),
        "exporter": portable(attempt.graph, Path(path)),
        "user": portable(saved_by_user, Path(path)),
    }


def capture(paths: list[str], opsets: list[int | None]) -> list[dict[str, Any] | None]:
    """Without an opset, the snippet's own is used, else the newest up to 17."""
    default = max(opset for opset in exporting.accepted_opsets() if opset <= 17)
    return [
        exporting.isolated(capture_one, path, opset, default) for path, opset in zip(paths, opsets)
    ]
