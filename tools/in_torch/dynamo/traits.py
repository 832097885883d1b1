"""Describes a call in a few words, on which the tables' conditions are stated.

src/check/overload/traits.c finds the same words for a node.
docs/contributing/programs.md defines them.
A call comes as calls.Call.describe gives it: a tensor is a dict of dtype and sizes.
"""

from __future__ import annotations

import math
from typing import Any, Dict

Traits = Dict[str, str]

AXIS_NAMES = ("dim", "dimension", "axis", "dims", "dim0", "dim1", "dim2")
# Corners in which a decomposition may take a short cut around the operator that is missing.
EDGES = ("empty", "scalar", "single", "zero", "integer", "complex", "dynamic")
SYMBOLIC = -1
FEW_ROWS = 25  # Above this, PyTorch computes distances by a matrix product.


def is_tensor(value: Any) -> bool:
    return isinstance(value, dict)


def tensors_in(value: Any) -> list[dict[str, Any]]:
    return [item for item in (value if isinstance(value, list) else [value]) if is_tensor(item)]


def number_word(number: float) -> str:
    if not math.isfinite(number):
        return str(number)
    if number != int(number):
        return "fraction" if number > 0 else "-fraction"
    return "many" if number > 3 else "-many" if number < -2 else str(int(number))


def size_word(size: int) -> str:
    return str(size) if size in (0, 1) else "many"


def count_word(count: int) -> str:
    return str(count) if count <= 5 else "many"


def value_word(value: Any) -> str:
    if value is None:
        return "none"
    if isinstance(value, str):
        return value if value.replace("-", "_").isidentifier() else "text"
    if isinstance(value, (int, float)):
        return number_word(value)
    return "tensor" if is_tensor(value) else "list"


def tensor_traits(tensor: dict[str, Any]) -> Traits:
    sizes = [2 if size == SYMBOLIC else size for size in tensor["sizes"]]
    return {
        "dtype": tensor["dtype"],
        "rank": count_word(len(sizes)),
        "least": size_word(min(sizes, default=1)),
        "most": size_word(max(sizes, default=1)),
    }


def list_traits(items: list[Any]) -> Traits:
    traits = {"length": count_word(len(items))}
    if tensors_in(items):
        traits.update(tensor_traits(tensors_in(items)[0]))
        traits["tensors"] = count_word(len(tensors_in(items)))
    elif items and all(isinstance(item, (int, float)) for item in items):
        traits.update(least=number_word(min(items)), most=number_word(max(items)))
    return traits


def argument_traits(name: str, value: Any) -> Traits:
    aspects: Traits = {}
    if is_tensor(value):
        aspects = tensor_traits(value)
    elif isinstance(value, list):
        aspects = list_traits(value)
    elif isinstance(value, (int, float)):
        aspects = {"type": "float" if isinstance(value, float) else "int"}
    return {name: value_word(value), **{f"{name}.{key}": word for key, word in aspects.items()}}


def is_single(sizes: list[int], axis: Any) -> bool:
    """Whether the operator works along an axis of size 1, or on one element."""
    axes = axis if isinstance(axis, list) else [axis]
    along = [sizes[a] for a in axes if isinstance(a, int) and -len(sizes) <= a < len(sizes)]
    return bool(sizes) and all(size == 1 for size in along or sizes)


def is_zero(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return all(type(item) in (int, float) and item == 0 for item in items)


def divides(sizes: list[int], wanted: Any) -> bool:
    pairs = zip(reversed(sizes), reversed(wanted if isinstance(wanted, list) else []))
    return all(part == 1 or (part > 0 and size >= 0 and size % part == 0) for size, part in pairs)


def growth(before: dict[str, Any], after: dict[str, Any]) -> float:
    """The largest factor by which an axis of a fixed size is longer afterwards."""
    pairs = zip(before["sizes"], after["sizes"])
    factors = [new / old if old else math.inf for old, new in pairs if 0 <= old < new]
    return max(factors, default=1) if len(before["sizes"]) == len(after["sizes"]) else 1


def dynamic_word(tensors: list[dict[str, Any]]) -> str:
    if any(SYMBOLIC in tensor["sizes"][1:] for tensor in tensors):
        return "inner"
    return "first" if any(SYMBOLIC in tensor["sizes"] for tensor in tensors) else "no"


def call_traits(arguments: dict[str, Any], result: Any) -> Traits:
    tensors = [tensor for value in arguments.values() for tensor in tensors_in(value)]
    lead = (tensors or tensors_in(result) or [{"dtype": "float32", "sizes": [2]}])[0]
    answers = {
        "complex": any("complex" in tensor["dtype"] for tensor in tensors),
        "integer": "float" not in lead["dtype"] and "complex" not in lead["dtype"],
        "empty": any(0 in tensor["sizes"] for tensor in tensors + tensors_in(result)),
        "scalar": not lead["sizes"],
        "single": is_single(lead["sizes"], arguments.get("dim")),
        "zero": any(is_zero(v) for name, v in arguments.items() if name not in AXIS_NAMES),
        "tall": any(not 0 <= t["sizes"][-2] <= FEW_ROWS for t in tensors if t["sizes"][1:]),
        "mixed": len({tensor["dtype"] for tensor in tensors}) > 1,
        "alike": all(tensor["sizes"] == lead["sizes"] for tensor in tensors),
        "same": any(tensor["sizes"] == lead["sizes"] for tensor in tensors_in(result)),
        "casts": any(tensor["dtype"] != lead["dtype"] for tensor in tensors_in(result)),
        "grows": any(growth(lead, tensor) > 1 for tensor in tensors_in(result)),
        "doubles": any(growth(lead, tensor) >= 2 for tensor in tensors_in(result)),
        "shrinks": any(growth(tensor, lead) > 1 for tensor in tensors_in(result)),
        "level": type(arguments.get("min")) in (int, float)
        and arguments["min"] == arguments.get("max"),
        "divides": divides(lead["sizes"], arguments.get("output_size")),
    }
    traits = {f"call.{name}": "yes" if answer else "no" for name, answer in answers.items()}
    return {**traits, "call.dynamic": dynamic_word(tensors)}


def traits_of(call: dict[str, Any]) -> Traits:
    traits = call_traits(call["arguments"], call["result"])
    for name, value in call["arguments"].items():
        traits.update(argument_traits(name, value))
    tensors = [(name, value) for name, value in call["arguments"].items() if is_tensor(value)]
    for name, tensor in tensors[1:]:
        traits[f"{name}.alike"] = "yes" if tensor["sizes"] == tensors[0][1]["sizes"] else "no"
    if is_tensor(call["result"]):
        traits.update({f"result.{k}": word for k, word in tensor_traits(call["result"]).items()})
    return traits


def edges_of(traits: Traits) -> set[str]:
    return {edge for edge in EDGES if traits[f"call.{edge}"] != "no"}
