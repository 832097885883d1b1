"""One call of one overload, with real tensors, that is known to run."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from .traits import SYMBOLIC, Traits, traits_of

MOST_ELEMENTS = 100_000
WEIGHTS = re.compile(r"weight|bias|params|running|^[wb]_")
PLAIN = (type(None), bool, int, float, complex, str, torch.dtype, torch.device, torch.layout)


def overload_named(name: str) -> Any:
    namespace, _, rest = name.partition("::")
    packet, _, overload = rest.partition(".")
    return getattr(getattr(getattr(torch.ops, namespace), packet), overload or "default")


def is_usable(value: Any) -> bool:
    if not isinstance(value, torch.Tensor):
        return isinstance(value, (*PLAIN, torch.memory_format))
    is_dense = value.layout == torch.strided and not (value.is_nested or value.is_quantized)
    return is_dense and value.is_cpu and value.numel() <= MOST_ELEMENTS


def copied(values: Any) -> Any:
    def copy(tensor: torch.Tensor) -> torch.Tensor:
        plain = tensor.detach().resolve_conj().resolve_neg()
        return plain.clone(memory_format=torch.contiguous_format)

    return tree_map_only(torch.Tensor, copy, values)


def dynamic_axes(tensor: torch.Tensor, dynamic: str) -> list[int]:
    count = {"no": 0, "first": 1, "inner": tensor.dim()}[dynamic]
    return [axis for axis, size in enumerate(tensor.shape[:count]) if size > 1]


def described(value: Any, dynamic: str = "no") -> Any:
    if isinstance(value, torch.Tensor):
        axes = dynamic_axes(value, dynamic)
        sizes = [SYMBOLIC if axis in axes else size for axis, size in enumerate(value.shape)]
        return {"dtype": described(value.dtype), "sizes": sizes}
    if isinstance(value, (list, tuple)):
        return [described(item, dynamic) for item in value]
    if isinstance(value, torch.dtype):
        return str(value)[len("torch.") :]
    if isinstance(value, complex):
        return "complex"
    return value if isinstance(value, (type(None), int, float, str)) else "object"


def default_of(parameter: Any) -> Any:
    if not parameter.has_default_value():
        return None
    is_enumeration = any(kind in str(parameter.real_type) for kind in ("MemoryFormat", "Layout"))
    if "ScalarType" in str(parameter.real_type) or is_enumeration:
        return None  # The schema gives a number, and a node that leaves it out shows nothing.
    return parameter.default_value


def invoke(overload: Any, arguments: dict[str, Any]) -> Any:
    keywords, positional = dict(arguments), []
    for parameter in overload._schema.arguments:
        if parameter.kwarg_only or parameter.name not in keywords:
            break
        positional.append(keywords.pop(parameter.name))
    return overload(*positional, **keywords)


@dataclass
class Call:
    name: str  # "aten::sort.stable"
    arguments: dict[str, Any]  # Those that are given, by name.
    result: Any = None  # The first one, described.
    is_sample: bool = False  # Somebody wrote it; the others are made up.
    dynamic: str = "no"  # Which axes of the tensors are: no, first, or the inner ones too.
    find_lowest_opset: bool = False
    compares_numbers: bool = True
    results: int | None = None  # How many of them the model gives, unless all.

    @property
    def overload(self) -> Any:
        return overload_named(self.name)

    def dynamism(self, parameter: str) -> str:
        return "no" if WEIGHTS.search(parameter) else self.dynamic

    def describe(self) -> dict[str, Any]:
        arguments = {
            parameter.name: described(
                self.arguments.get(parameter.name, default_of(parameter)),
                self.dynamism(parameter.name),
            )
            for parameter in self.overload._schema.arguments
        }
        return {"arguments": arguments, "result": self.result}

    @cached_property
    def traits(self) -> Traits:
        return traits_of(self.describe())


def first_result(returned: Any) -> Any:
    return described(next(iter(tree_leaves(returned)), None))


def runnable(name: str, arguments: dict[str, Any], is_sample: bool = False) -> Call | None:
    """The call, if PyTorch itself takes it."""
    overload = overload_named(name)
    try:
        returned = invoke(overload, copied(arguments))  # A view's storage must not count.
    except Exception:
        return None
    if not all(map(is_usable, tree_leaves(returned))):
        return None
    return Call(name, arguments, first_result(returned), is_sample)
