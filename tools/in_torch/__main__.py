"""The jobs that measure the TorchScript exporter."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import torch

from . import archives, capture, exporting, operators, rewrites, signatures
from .snippets import Snippet


def describe() -> dict[str, Any]:
    return {
        "release": exporting.RELEASE,
        "build": ".".join(torch.__version__.split("+")[0].split(".")[:3]),
        "opsets": exporting.accepted_opsets(),
        "default": exporting.default_opset(),
    }


def failing_opsets(path: str, opsets: list[int]) -> list[int]:
    """Empty if the snippet does not even run: then this release cannot meet the problem."""
    try:
        snippet = Snippet(Path(path))
        snippet.model(*snippet.inputs())
    except Exception:
        return []
    return [
        opset
        for opset in opsets
        if capture.failure(
            exporting.export(snippet.model, snippet.inputs(), opset, **snippet.options)
        )
    ]


def run_probes(paths: list[str], opsets: list[int]) -> list[list[int] | None]:
    return [exporting.isolated(failing_opsets, path, opsets) for path in paths]


def record_differential(**request: Any) -> None:
    from . import differential  # It needs a release with OpInfo.

    differential.record(**request)


def describe_traits(skip: str) -> dict[str, Any]:
    from . import traits  # It needs a release with torch.Tag.

    return traits.describe(skip)


if __name__ == "__main__":
    exporting.serve(
        archives=archives.capture,
        capture=capture.capture,
        describe=describe,
        differential=record_differential,
        operators=operators.measure,
        probes=run_probes,
        rewrites=rewrites.measure,
        signatures=signatures.describe,
        traits=describe_traits,
    )
