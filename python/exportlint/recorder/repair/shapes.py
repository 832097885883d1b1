"""Writes the call's dynamic axes in the form that its exporter takes."""

from __future__ import annotations

from typing import Any, Iterator

import torch

from .call import Dims, dim_name, hint_of
from .draft import Draft


def _dim_code(dim: Any) -> str:
    return repr(dim_name(dim)) if dim_name(dim) else f"torch.export.Dim.{hint_of(dim)}"


def _spec(value: Any, dims: Iterator[Dims]) -> str:
    """Nested as the value is."""
    if torch.is_tensor(value):
        items = [f"{axis}: {_dim_code(dim)}" for axis, dim in next(dims).items()]
        return f"{{{', '.join(items)}}}" if items else "None"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key!r}: {_spec(it, dims)}' for key, it in value.items())}}}"
    if not isinstance(value, (tuple, list)):
        return "None"
    items = [_spec(item, dims) for item in value]
    periods = (n for n in range(1, len(items)) if items[:n] * (len(items) // n) == items)
    period = next(periods, len(items))
    listed = ", ".join(items[:period])
    code = f"[{listed}]" if isinstance(value, list) else f"({listed}{',' * (period == 1)})"
    return code if period == len(items) else f"{code} * {len(items) // period}"


def _write_dynamic_shapes(draft: Draft) -> str:
    specs = {it.argument.name: _spec(it.value, iter(it.dims)) for it in draft.passed}
    parameters = draft.call.signature.parameters
    is_named = all(it.argument.is_keyword or it.argument.name in parameters for it in draft.passed)
    if draft.is_wrapped or is_named:
        return f"{{{', '.join(f'{name!r}: {spec}' for name, spec in specs.items())}}}"
    return f"({', '.join(specs.values())},)"


def _write_dynamic_axes(draft: Draft) -> str:
    """It goes by the names of the inputs, so each needs one. The outputs' entries stay."""
    slots = [
        (it.argument.name + f"_{index}" * (len(it.dims) > 1), dims)
        for it in draft.passed
        for index, dims in enumerate(it.dims)
    ]
    if len(draft.names) < len(slots):
        draft.names += [name for name, _ in slots[len(draft.names) :]]
        draft.options["input_names"] = repr(draft.names)
    axes = {
        name: {axis: dim_name(dim) or f"dim_{axis}" for axis, dim in dims.items()}
        for name, (_, dims) in zip(draft.names, slots)
        if dims
    }
    given = draft.call.given
    old, outputs = given.get("dynamic_axes") or {}, given.get("output_names") or []
    return repr({**axes, **{name: old[name] for name in outputs if name in old}})


def option_for(uses_dynamo: bool) -> str:
    return "dynamic_shapes" if uses_dynamo else "dynamic_axes"


def write(draft: Draft) -> None:
    writer = _write_dynamic_shapes if draft.uses_dynamo else _write_dynamic_axes
    other = option_for(not draft.uses_dynamo)
    if draft.call.given.get(other) is not None:
        draft.options[other] = None
    draft.options[option_for(draft.uses_dynamo)] = writer(draft)
