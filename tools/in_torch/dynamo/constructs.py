"""What a single call cannot measure: operators outside the dispatcher, opsets, and rewrites."""

from __future__ import annotations

import importlib
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch.onnx._internal.exporter import _core

from .. import rewrites
from ..snippets import Snippet, input_names
from .lowering import BASE_OPSET, LOWEST_OPSET, Exporter, operations, target_name
from .tracing import Function


def higher_order(name: str) -> Any:
    return getattr(importlib.import_module(f"torch._higher_order_ops.{name}"), name)


def without_gradient(x: Any) -> Any:
    with torch.no_grad():
        y = x.sin()
    return y + x


def with_autocast(x: Any) -> Any:
    with torch.autocast("cpu", enabled=False):
        y = x.sin()
    return y + x


def repeated_region(x: Any) -> Any:
    region = torch.compiler.nested_compile_region(lambda y: y.sin())
    return region(region(x))


def flex_attention(x: Any) -> Any:
    heads = x.repeat(4, 4)[None, None]
    module = importlib.import_module("torch.nn.attention.flex_attention")
    return module.flex_attention(heads, heads.sin(), heads.cos())


def indexing_under_vmap(x: Any) -> Any:
    """As transformers builds its attention masks."""
    module = importlib.import_module("torch._dynamo._trace_wrapped_higher_order_op")
    with module.TransformGetItemToIndex():
        return torch.vmap(lambda index: x[index, index])(torch.arange(4))


PROBES: tuple[Callable[[Any], Any], ...] = (
    indexing_under_vmap,
    without_gradient,
    with_autocast,
    repeated_region,
    flex_attention,
    lambda x: torch.cond(x.sum() > 0, lambda y: y.sin(), lambda y: y.cos(), (x,)),
    lambda x: higher_order("while_loop")(lambda y: y.sum() > 1, lambda y: (y / 2,), (x,)),
    lambda x: higher_order("scan")(lambda c, y: (c + y, c * y), torch.zeros(4), x),
    lambda x: higher_order("associative_scan")(lambda a, b: a + b, x, 0, combine_mode="generic"),
    lambda x: higher_order("associative_scan")(lambda a, b: a + b, x, 0),
    lambda x: higher_order("map")(lambda y: y.sin(), x),
    lambda x: torch.vmap(torch.sin)(x),
)
SIZE_PROBES: tuple[Callable[[Any], Any], ...] = (
    lambda x: x * math.sqrt(x.size(0)),
    lambda x: x * torch.sym_sqrt(x.size(0)),
    lambda x: x * round(x.size(0) / 2),
    lambda x: x * torch.sym_int(x.size(0) / 2),
    lambda x: x * (x.size(0) ^ 1),
    lambda x: x * +x.size(0),
)


def special_nodes(program: Any) -> list[Any]:
    graphs = [module.graph for module in program.graph_module.modules()]
    nodes = [node for graph in graphs for node in operations(graph)]
    return [node for node in nodes if not isinstance(node.target, torch._ops.OpOverload)]


def try_construct(exporter: Exporter, probe: Callable[[Any], Any]) -> dict[str, Any]:
    """The outcome for each operator of the probe that is not the dispatcher's."""
    shapes = (({0: torch.export.Dim.AUTO},),) if probe in SIZE_PROBES else None
    try:
        inputs = (torch.randn(4, 4),)
        program = torch.export.export(Function(probe), inputs, dynamic_shapes=shapes, strict=False)
        lowered = _core._prepare_exported_program_for_export(program, registry=exporter.registry)
    except Exception:
        return {}
    if lacking := [node for node in special_nodes(lowered) if not exporter.dispatches(node)]:
        return {target_name(node.target): "missing" for node in lacking}
    return {target_name(node.target): "decomposed" for node in special_nodes(program)}


def reached_opset(opset: int | None) -> int | None:
    try:
        options = {"dynamo": True, "verbose": False, "opset_version": opset}
        program = torch.onnx.export(torch.nn.ReLU(), (torch.ones(1),), **options)
    except Exception:
        return None
    return int(program.model.opset_imports[""])


def measure_opsets() -> dict[str, Any]:
    newest = BASE_OPSET
    for step in (8, 4, 2, 1):  # What it reaches is one range.
        newest += step * (reached_opset(newest + step) == newest + step)
    lower = (BASE_OPSET + LOWEST_OPSET) // 2 + 2
    return {
        "default-opset": reached_opset(None),
        "newest-opset": newest,
        "lowers-opset": reached_opset(lower) == lower,
        "refuses-newer-opset": reached_opset(newest + 1) is None,
    }


def measure_constructs() -> dict[str, str]:
    exporter = Exporter(BASE_OPSET)
    found: dict[str, str] = {}
    for probe in PROBES + SIZE_PROBES:
        found = {**try_construct(exporter, probe), **found}
    for metas in exporter.registry.functions.values():
        name = target_name(metas[0].fx_target)
        if name in found or not name.startswith(("aten::", "prims::")):
            found[name] = "translated"
    return found


def rewrite_works(exporter: Exporter, paths: list[str], tolerance: float | None) -> bool:
    try:
        original, rewrite = (Snippet(Path(path)) for path in paths)
        proto = exporter.export(rewrite.model, rewrite.inputs(), input_names(rewrite.model))
        allowed = tolerance or rewrites.TOLERANCE
        return not rewrites.runtime_difference(original, rewrite, proto, allowed)
    except Exception:
        return False


def measure_rewrites(paths: list[str], tolerances: list[float | None]) -> list[bool]:
    """`paths` holds each entry's original, then its rewrite."""
    importlib.import_module("onnxruntime")  # Without it, none would seem to work.
    exporter = Exporter(BASE_OPSET)
    with exporter.prepared():
        return [
            rewrite_works(exporter, paths[2 * position : 2 * position + 2], tolerance)
            for position, tolerance in enumerate(tolerances)
        ]
