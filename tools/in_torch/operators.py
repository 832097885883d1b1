"""Measure, for every operator and opset, whether the exporter translates it."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch

from . import registry
from .exporting import export, isolated
from .samples import calls_of


def probe(name: str, opsets: list[int], most_calls: int | None = None) -> list[bool | None]:
    """For each opset: did any call export? None if none reached the exporter as this operator."""
    calls = list(itertools.islice(calls_of(name), most_calls))
    outcomes: list[bool | None] = []
    for opset in opsets:
        attempts = (export(call, call.inputs(), opset) for call in calls)
        outcome = None
        for attempt in attempts:
            if f"= {name}(" in (attempt.graph or ""):
                outcome = attempt.proto is not None
                if outcome:
                    break
        outcomes.append(outcome)
    return outcomes


def registered_cell(name: str, symbolic: Callable[..., Any], exported: bool | None) -> Any:
    if not exported and registry.is_stub(symbolic):
        return None
    cell: dict[str, Any] = {
        "status": {True: "exports", False: "failed", None: "unprobed"}[exported]
    }
    if name.startswith("aten::"):  # The passes rewrite the inputs of the other namespaces.
        fewest, most = registry.arity(symbolic)
        cell["inputs"] = f"{fewest}-{'' if most is None else most}"
        if registry.constant_inputs(symbolic):
            cell["constant"] = registry.constant_inputs(symbolic)
    return cell


def measure_registered(name: str, by_opset: dict[int, dict[str, Any]]) -> dict[int, Any]:
    kind = name + "_" if name.endswith("_") else name
    opsets = [opset for opset, symbolics in by_opset.items() if name in symbolics]
    outcomes = isolated(probe, kind, opsets) if name.startswith("aten::") else None
    cells = {
        opset: registered_cell(name, by_opset[opset][name], exported)
        for opset, exported in zip(opsets, outcomes or [None] * len(opsets))
    }
    gaps = [opset for opset in by_opset if opset not in cells]
    return {**measure_unregistered(kind, gaps), **cells}


def measure_unregistered(name: str, opsets: list[int]) -> dict[int, Any]:
    """The passes rewrite a few operators that have no translation, such as aten::copy_."""
    if not name.startswith("aten::") or isolated(probe, name, opsets[-1:], 1) != [True]:
        return {}
    outcomes = isolated(probe, name, opsets) or []
    return {opset: {"status": "exports"} for opset, exported in zip(opsets, outcomes) if exported}


def measure(opsets: list[int], only: str) -> dict[str, dict[int, Any]]:
    """Operator, then opset, to its cell. An operator with no cell has no translation."""
    with suppress(ImportError):
        import torchvision  # noqa: F401  (importing it registers its translations)
    by_opset = {opset: registry.symbolics(opset) for opset in opsets}
    registered = {name for symbolics in by_opset.values() for name in symbolics}
    table = {
        name: measure_registered(name, by_opset) for name in registered if re.search(only, name)
    }
    for name in {schema.name for schema in torch._C._jit_get_all_schemas()}:
        is_in_place = name.endswith("_") and name[:-1] in registered
        if name in registered or is_in_place or not re.search(only, name):
            continue
        if name.startswith("aten::"):
            table[name] = measure_unregistered(name, opsets)
        elif name.startswith("torchvision::") and "::_" not in name:
            table[name] = {opset: {"status": "refused"} for opset in opsets}
    return {
        name: {opset: cell for opset, cell in cells.items() if cell}
        for name, cells in table.items()
    }
