"""The jobs that measure the TorchScript exporter."""

from __future__ import annotations

from typing import Any

import torch

from . import archives, capture, exporting, names, operators, probes, rewrites, signatures


def describe() -> dict[str, Any]:
    return {
        "release": exporting.RELEASE,
        "build": ".".join(torch.__version__.split("+")[0].split(".")[:3]),
        "opsets": exporting.accepted_opsets(),
        "default": exporting.default_opset(),
    }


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
        names=names.measure,
        operators=operators.measure,
        probes=probes.measure,
        rewrites=rewrites.measure,
        signatures=signatures.describe,
        traits=describe_traits,
    )
