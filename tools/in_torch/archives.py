"""Save a snippet with torch.jit.save, and export what torch.jit.load makes of the archive."""

from __future__ import annotations

import base64
import io
from pathlib import Path
from typing import Any

import torch

from . import exporting
from .capture import failure
from .snippets import Snippet


def capture_one(path: str, opset: int | None, default_opset: int) -> dict[str, Any] | None:
    """None if this release cannot run, save or load the snippet."""
    archive = io.BytesIO()
    try:
        snippet = Snippet(Path(path))
        model = snippet.model
        if not exporting.is_scripted(model):
            model = torch.jit.trace(model, snippet.inputs(), strict=False, check_trace=False)
        archive.write(model.save_to_buffer())
        # Running a module changes its graph, so the one that is exported is loaded afresh.
        torch.jit.load(io.BytesIO(archive.getvalue()))(*snippet.inputs())
        loaded = torch.jit.load(io.BytesIO(archive.getvalue()))
    except Exception:
        return None
    opset = opset or snippet.opset or default_opset
    attempt = exporting.export(loaded, snippet.inputs(), opset, **snippet.options)
    return {
        "opset": opset,
        "error": failure(attempt),
        "graph": attempt.graph,
        "archive": base64.b64encode(archive.getvalue()).decode(),
    }


def capture(paths: list[str], opsets: list[int | None]) -> list[dict[str, Any] | None]:
    """Without an opset, the snippet's own is used, else the newest up to 17."""
    default = max(opset for opset in exporting.accepted_opsets() if opset <= 17)
    return [
        exporting.isolated(capture_one, path, opset, default) for path, opset in zip(paths, opsets)
    ]
