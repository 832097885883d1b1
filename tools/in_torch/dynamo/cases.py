"""Export a snippet for real, and keep its program beside the verdict."""

from __future__ import annotations

import base64
import io
import re
from pathlib import Path
from typing import Any

import torch

from ..snippets import Snippet
from .lowering import keep_registries, root_cause


def portable(text: str, path: Path) -> str:
    text = re.sub(r"\S*/site-packages/", "/venv/site-packages/", text)
    return re.sub(r" +\n", "\n", text.replace(str(path), "/project/model.py")).strip() + "\n"


def archived(program: Any) -> str | None:
    buffer = io.BytesIO()
    try:
        torch.export.save(program, buffer)
    except Exception:  # Not everything that is captured can be saved.
        return None
    return base64.b64encode(buffer.getvalue()).decode()


def capture_one(path: Path) -> dict[str, Any] | None:
    """None if torch.export does not capture the snippet under this release."""
    try:
        snippet = Snippet(path)
        model = snippet.model.eval()
        program = torch.export.export(model, snippet.inputs(), strict=False, **snippet.options)
    except Exception:
        return None
    found = {"printed": portable(str(program), path), "archive": archived(program)}
    try:
        options = {"dynamo": True, "verbose": False, "opset_version": snippet.opset}
        exported = torch.onnx.export(model, snippet.inputs(), **options, **snippet.options)
    except Exception as error:
        return {**found, "opset": snippet.opset, "error": root_cause(error)}
    reached = exported.model.opset_imports.get("")
    return {**found, "opset": snippet.opset, "error": None, "reached": reached}


def capture(paths: list[str]) -> list[dict[str, Any] | None]:
    keep_registries()
    return [capture_one(Path(path)) for path in paths]
