"""Export the probes of rules/. One that cannot even run says nothing of the exporter."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from . import capture, exporting
from .snippets import Snippet

# How PyTorch says that it has no such API, and the API's name.
MISSING_API = {
    r"module '([\w.]+)' has no attribute '(\w+)'": r"\1.\2",
    r"'(Tensor)' object has no attribute '(\w+)'": r"torch.\1.\2",
    r"No module named '(torch\.[\w.]+)'": r"\1",
    r"(\w+)\(\) got an unexpected keyword argument '(\w+)'": r"the keyword \2",
    r"(\w+)\(\) received an invalid combination of arguments": r"this form of \1()",
}


def missing_api(error: Exception) -> str | None:
    for pattern, name in MISSING_API.items():
        found = re.search(pattern, str(error))
        if found:
            return found.expand(name)
    return None


def obstacle(path: Path) -> dict[str, str]:
    """Empty if the probe runs in PyTorch itself."""
    try:
        snippet = Snippet(path)
        snippet.model(*snippet.inputs())
    except Exception as error:
        lacks = missing_api(error)
        return {"lacks": lacks} if lacks else {"error": f"{type(error).__name__}: {error}"[:300]}
    return {}


def failing_opsets(path: Path, opsets: list[int]) -> list[int]:
    snippet = Snippet(path)
    snippet.model(*snippet.inputs())
    return [
        opset
        for opset in opsets
        if capture.failure(
            exporting.export(snippet.model, snippet.inputs(), opset, **snippet.options)
        )
    ]


def outcome(path: Path, opsets: list[int]) -> dict[str, Any]:
    found = exporting.isolated(obstacle, path)
    if found is None:
        return {"error": "it kills the interpreter before any export"}
    if found:
        return found
    failing, has_crashed = exporting.answer_or_crash(failing_opsets, path, opsets)
    if failing is None and not has_crashed:
        return {"error": "it raises outside the exporter, or runs out of time or memory"}
    return {"fails": opsets if has_crashed else failing}


def measure(paths: list[str], opsets: list[int]) -> list[dict[str, Any]]:
    return [outcome(Path(path), opsets) for path in paths]
