"""Descriptions of Python values: their structure, types and sizes."""

from __future__ import annotations

import dataclasses
import enum
import inspect
import sys
from typing import Any, Dict

import torch

Description = Dict[str, Any]

MOST_DEPTH = 32
MOST_ITEMS = 4096
_SCALARS = ((bool, "bool"), (int, "int"), (float, "float"), (str, "str"))
_FORMAL_KINDS = {"VAR_POSITIONAL": "*", "KEYWORD_ONLY": "keyword", "VAR_KEYWORD": "**"}


def class_name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__name__}"


def registration(kind: type) -> Description:
    nodes = getattr(sys.modules.get("torch.utils._pytree"), "SUPPORTED_NODES", {})
    if kind not in nodes:
        return {"registered": False}
    unflatten = getattr(nodes[kind].unflatten_fn, "func", nodes[kind].unflatten_fn)
    return {"registered": True, "unflatten_module": getattr(unflatten, "__module__", None) or ""}


def _tensor(tensor: torch.Tensor) -> Description:
    described = {"kind": "tensor", "dtype": str(tensor.dtype).replace("torch.", "")}
    if getattr(tensor, "is_nested", False):
        return described
    # Asking a symbolic size for its value would add a guard.
    return {**described, "shape": [size if type(size) is int else None for size in tensor.shape]}


def _dim_name(value: Any) -> str | None:
    if not type(value).__module__.startswith("torch.export"):
        return None
    hint = getattr(value, "type", value)
    return getattr(value, "__name__", None) or getattr(hint, "name", None)


def _fields(value: Any) -> tuple[list[Any] | None, list[Any]]:
    if isinstance(value, dict):
        return list(value.keys()), list(value.values())
    if isinstance(value, (tuple, list)):
        return getattr(value, "_fields", None), list(value)
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
    else:
        held = {} if callable(value) else getattr(value, "__dict__", {})
        names = [name for name in held if isinstance(held[name], torch.Tensor)]
    return names, [getattr(value, name, None) for name in names]


def describe(value: Any, literal: bool = False, depth: int = 0) -> Description:
    """With `literal`, numbers and strings keep their values. The samples' never do."""
    if value is None:
        return {"kind": "none"}
    if isinstance(value, torch.Tensor):
        return _tensor(value)
    if type(value).__name__ in ("TrainingMode", "OperatorExportTypes"):
        return {"kind": "int", "name": value.name}
    for scalar, kind in _SCALARS:
        if isinstance(value, scalar):
            is_kept = literal and kind != "float"
            return {"kind": kind, "value": scalar(value)} if is_kept else {"kind": kind}
    if _dim_name(value):
        return {"kind": "dim", "name": _dim_name(value)}
    if depth >= MOST_DEPTH or isinstance(value, enum.Enum):
        return {"kind": "unknown"}
    return _composite(value, literal, depth)


def _composite(value: Any, literal: bool, depth: int) -> Description:
    keys, items = _fields(value)
    if len(items) > MOST_ITEMS:
        return {"kind": "unknown"}
    bases = [base.__name__ for base in (tuple, list, dict) if isinstance(value, base)]
    described: Description = {
        "kind": bases[0] if bases else "instance",
        "items": [describe(item, literal, depth + 1) for item in items],
    }
    if keys is not None:
        described["keys"] = [describe(key, True, depth + 1) for key in keys]
    if type(value) not in (tuple, list, dict):
        described["class"] = class_name(type(value))
        described["dataclass"] = dataclasses.is_dataclass(value)
        described.update(registration(type(value)))
    return described


def describe_signature(function: Any) -> list[Description] | None:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        {
            "name": each.name,
            "kind": _FORMAL_KINDS.get(each.kind.name, "positional"),
            **({} if each.default is each.empty else {"default": describe(each.default)}),
        }
        for each in parameters
    ]
