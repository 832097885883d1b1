"""Calls that the samples lack: a sample with one thing changed, or lent to another overload."""

from __future__ import annotations

import dataclasses
import itertools
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from .calls import Call, default_of, described, overload_named, runnable
from .traits import AXIS_NAMES, FEW_ROWS

Arguments = dict  # By name.
DTYPES = "complex64 int64 bool float32 float16 float64 bfloat16 int32 uint8"
DTYPE_KINDS = (("bool", "int64", "int32", "int8", "uint8"), ("float8_e4m3fn", "float8_e5m2"))
WORDS = {
    "reduce": ("sum", "prod", "mean", "amax", "amin"),
    "mode": ("constant", "reflect", "replicate", "circular"),
    "norm": ("ortho", "forward", "backward"),
    "ord": ("fro", "nuc"),
    "rounding_mode": ("floor", "trunc"),
    "approximate": ("none", "tanh"),
    "padding": ("same", "valid"),
}


def tensors_of(arguments: Arguments) -> list[torch.Tensor]:
    return [leaf for leaf in tree_leaves(arguments) if isinstance(leaf, torch.Tensor)]


def changed(
    arguments: Arguments, wanted: Callable[[Any], bool], change: Callable[[Any], Any]
) -> Iterator[Arguments]:
    try:
        yield tree_map_only(torch.Tensor, lambda t: change(t) if wanted(t) else t, arguments)
    except (RuntimeError, IndexError):
        return


def other_dtypes(arguments: Arguments) -> Iterator[Arguments]:
    lead, *rest = tensors_of(arguments)
    for dtype in (getattr(torch, name) for name in DTYPES.split()):
        cast = lambda t, dtype=dtype: t.to(dtype)  # noqa: E731
        yield from changed(arguments, lambda t: t.dtype == lead.dtype, cast)
        if rest and dtype in (torch.int64, torch.float32, torch.bool, torch.complex64):
            yield from changed(arguments, lambda t: t is lead, cast)
            yield from changed(arguments, lambda t: t is rest[0], cast)


def other_shapes(arguments: Arguments) -> Iterator[Arguments]:
    lead = tensors_of(arguments)[0]
    axis = arguments["dim"] if type(arguments.get("dim")) is int else -1
    changes = (
        lambda t: t[None],
        lambda t: torch.stack([t, t])[None],
        lambda t: t.repeat_interleave(FEW_ROWS + 1, -2),
        lambda t: t[0],
        lambda t: t[0, 0],
        lambda t: t[:0],
        lambda t: t[..., :0],
        lambda t: t[..., :0, :0],
        lambda t: t[:1],
        lambda t: t.narrow(axis, 0, 1),
        lambda t: t[(slice(1),) * t.dim()],
        lambda t: t.flatten()[0],
    )
    first_axis = {name: 0 for name in AXIS_NAMES if type(arguments.get(name)) is int}
    for change in changes:
        yield from changed(arguments, lambda t: t.dim() == lead.dim(), change)
        yield from changed(arguments, lambda t: t is lead, change)
    for other in tensors_of(arguments)[1:3]:
        yield from broadcasting(arguments, other)
    yield from changed({**arguments, **first_axis}, lambda t: t.dim() == lead.dim(), changes[-1])


def broadcasting(arguments: Arguments, tensor: torch.Tensor) -> Iterator[Arguments]:
    for change in (lambda t: t[0], lambda t: t[:1], lambda t: t[..., :1]):
        yield from changed(arguments, partial(operator.is_, tensor), change)


def values_for(parameter: Any, value: Any) -> Iterator[Any]:
    kind = str(parameter.real_type)
    if kind.startswith("Optional["):
        kind = kind[len("Optional[") : -1]
        yield None
    if kind in ("List[int]", "List[SymInt]"):
        items = list(value) if isinstance(value, (list, tuple)) else [0]
        yield from ([], items[:1], [0] * len(items), [1] * len(items), [n + 1 for n in items])
    yield from {
        "bool": (False, True),
        "int": (0, 1, 2, -1),
        "SymInt": (0, 1, 2, -1),
        "float": (0.0, 0.5, 1.0, 2.0),
        "number": (0, 1, 2, -1, -2, 0.5, 3.0, float("inf")),
        "str": WORDS.get(parameter.name, ()),
        "ScalarType": (torch.float32, torch.int64, torch.float64, torch.complex64),
        "Tensor": (2, 0.5) if parameter.name == "other" else (),
    }.get(kind, ())


def other_values(call: Call) -> Iterator[Arguments]:
    for parameter in call.overload._schema.arguments:
        if parameter.name != "pin_memory":
            value = call.arguments.get(parameter.name, default_of(parameter))
            for other in values_for(parameter, value):
                yield {**call.arguments, parameter.name: other}


def runnable_among(name: str, changes: Iterable[Arguments]) -> list[Call]:
    return list(filter(None, (runnable(name, arguments) for arguments in changes)))


def variants(call: Call) -> list[Call]:
    changes = list(other_values(call))
    if tensors_of(call.arguments):
        changes = [*other_dtypes(call.arguments), *changes, *other_shapes(call.arguments)]
    return runnable_among(call.name, changes)


def broadcasts(call: Call) -> list[Call]:
    """Each way: a translation may stretch one operand to fit the other, and not the reverse."""
    tensors = tensors_of(call.arguments)
    changes = (each for t in tensors[:3] if tensors[1:] for each in broadcasting(call.arguments, t))
    return runnable_among(call.name, changes)


def lead_dtype(call: Call) -> str | None:
    return next((described(tensor.dtype) for tensor in tensors_of(call.arguments)), None)


def exotic(call: Call) -> list[Call]:
    """With a complex scalar, a broadcast mask, or float8 tensors. Few overloads take any."""
    parameters = call.overload._schema.arguments
    scalars = [p.name for p in parameters if 2 in values_for(p, None) and takes_scalar(p)]
    changes = [{**call.arguments, name: 1 + 2j} for name in scalars[:1]]
    if isinstance(mask := call.arguments.get("mask"), torch.Tensor) and mask.dim():
        changes += [{**call.arguments, "mask": part} for part in (mask[0], mask[..., :1])]
    float8 = torch.float8_e4m3fn
    changes += changed(call.arguments, torch.is_floating_point, lambda t: t.to(float8))
    if any(parameter.name == "dtype" for parameter in parameters):
        changes.append({**call.arguments, "dtype": float8})
    return runnable_among(call.name, changes)


def in_dtypes(call: Call, names: Iterable[str]) -> list[Call]:
    own = lead_dtype(call)
    changes = (
        arguments
        for name in names
        for arguments in changed(
            call.arguments,
            lambda t: described(t.dtype) == own,
            operator.methodcaller("to", getattr(torch, name)),
        )
    )
    return runnable_among(call.name, changes)


def in_related_dtypes(call: Call, tried: set[str | None]) -> list[Call]:
    kinds = (kind for kind in DTYPE_KINDS if lead_dtype(call) in kind)
    return in_dtypes(call, (name for kind in kinds for name in kind if name not in tried))


def takes_scalar(parameter: Any) -> bool:
    return "number" in str(parameter.real_type) or parameter.name == "other"


def complex_conversions(call: Call) -> list[Call]:
    """Tensor.to leaves no operator behind if nothing changes, so then it takes complex tensors."""
    if not {"self", "dtype"} <= {parameter.name for parameter in call.overload._schema.arguments}:
        return []
    plain = (with_defaults(call) or [call])[0].arguments
    dtypes = (torch.complex64, torch.complex128, torch.float32)
    pairs = itertools.product(dtypes[:2], dtypes)
    changes = ({**plain, "self": plain["self"].to(old), "dtype": new} for old, new in pairs)
    return runnable_among(call.name, changes)


def with_defaults(call: Call) -> list[Call]:
    """What most users write."""
    optional = {p.name for p in call.overload._schema.arguments if p.has_default_value()}
    plain = runnable(call.name, {k: v for k, v in call.arguments.items() if k not in optional})
    return [plain] if plain else []


def with_dynamic_axes(call: Call) -> list[Call]:
    both = [dataclasses.replace(call, dynamic=axes) for axes in ("inner", "first")]
    return [other for other in both if other.traits["call.dynamic"] == other.dynamic]


def family(name: str) -> str:
    """What overloads that may take each other's arguments have in common."""
    base = name.partition("::")[2].partition(".")[0].strip("_")
    return re.sub(r"^(special|linalg|native|unsafe|foreach)_|_(copy|ex|backward)$", "", base)


def made_up(parameter: Any, lead: torch.Tensor) -> Any:
    kind = str(parameter.real_type)
    if kind.startswith("Optional["):
        return None
    return {
        "Tensor": lead.clone(),
        "List[Tensor]": [lead.clone(), lead.clone()],
        "List[int]": list(lead.shape),
        "List[SymInt]": list(lead.shape),
        "List[number]": [2, 2],
        "bool": False,
        "float": 0.5,
        "number": 2,
        "ScalarType": torch.float32,
    }.get(kind, 1)


def lent(name: str, arguments: Arguments) -> Call | None:
    """A call of `name` with those of the arguments that it has, and the rest made up."""
    parameters = overload_named(name)._schema.arguments
    lead = next(iter(tensors_of(arguments)), torch.ones(3))
    borrowed = {p.name: arguments[p.name] for p in parameters if p.name in arguments}
    needed = [p for p in parameters if not p.has_default_value()]
    for given in (borrowed, {}):
        full = {**{p.name: made_up(p, lead) for p in needed}, **given}
        if call := runnable(name, full):
            return call
    return None


def plain_arguments() -> list[Arguments]:
    square = torch.eye(3) + 0.25
    return [{"self": t} for t in (square, square[0], square.long(), square.expand(2, 3, 3, 3) + 0)]
