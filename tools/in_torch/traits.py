"""What each operator is like, from its schemas, its tags and calls of it. Needs PyTorch 2.4."""

from __future__ import annotations

import contextlib
import re
from typing import Any

import torch
import torch._dynamo  # A dispatch mode imports it, which each forked child would do anew.
from torch.utils._python_dispatch import TorchDispatchMode

from .exporting import RELEASE, isolated
from .signatures import is_output

TRAIT_OF_TAG = {
    "nondeterministic_seeded": "random",
    "dynamic_output_shape": "sized-by-data",
    "data_dependent_output": "reads-data",
}
DTYPES = (torch.float32, torch.int64, torch.bool)
WEIGHT = re.compile(r"(\w+_)?weight|params|w_ih")


class DispatchedOperators(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.seen: set[Any] = set()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        self.seen.add(func)
        return func(*args, **(kwargs or {}))


def overload_of(schema: Any) -> Any:
    namespace, name = schema.name.split("::")
    packet = getattr(getattr(torch.ops, namespace), name, None)
    return getattr(packet, schema.overload_name or "default", None)


def tags_of(schema: Any) -> set[str]:
    return {tag.name for tag in getattr(overload_of(schema), "tags", ())}


def takes_tensor(schema: Any) -> bool:
    return str(schema.arguments[0].type) == "Tensor"


def declared_traits(schema: Any) -> set[str]:
    traits = {TRAIT_OF_TAG[tag] for tag in tags_of(schema) & TRAIT_OF_TAG.keys()}
    if any(WEIGHT.fullmatch(argument.name) for argument in schema.arguments):
        traits.add("has-weights")
    alias = schema.arguments[0].alias_info
    is_container = schema.arguments[0].type.kind() in ("ListType", "DictType")
    if alias and takes_tensor(schema):
        traits.add("writes-tensor" if alias.is_write else "view")
    elif alias and alias.is_write and is_container:
        traits.add("writes-container")
    return traits


def try_call(schema: Any, dtype: Any) -> Any:
    """The result for tensors of ones, or None if the operator refuses them."""
    ones = torch.tensor([[1, 1], [1, 1]], dtype=dtype)
    by_type = {"Tensor": ones, "Optional[Tensor]": ones, "number": 1, "Optional[number]": 1}
    arguments = {
        argument.name: by_type.get(str(argument.type), 1)
        for argument in schema.arguments
        if str(argument.type) in by_type or not argument.has_default_value()
    }
    with contextlib.suppress(Exception):
        return overload_of(schema)(arguments.pop(schema.arguments[0].name), **arguments)
    return None


def may_be_elementwise(schema: Any) -> bool:
    if [str(result.type) for result in schema.returns] != ["Tensor"]:
        return False
    has_operands_only = all(str(a.type) in ("Tensor", "number") for a in schema.arguments)
    return has_operands_only or "pointwise" in tags_of(schema)


def is_elementwise(schema: Any) -> bool:
    """An alias such as `__and__` has no tag, but dispatches to operators that have it."""
    if "pointwise" in tags_of(schema):
        return True
    with DispatchedOperators() as dispatched:
        runs = any(try_call(schema, dtype) is not None for dtype in DTYPES)
    seen = dispatched.seen - {torch.ops.aten.lift_fresh.default}  # That makes the arguments.
    return runs and bool(seen) and all(torch.Tag.pointwise in op.tags for op in seen)


def dtype_traits(schemas: list[Any]) -> set[str]:
    """Calls that mix numbers with tensors of integers are left out: the number may promote them."""
    pairs = set()
    for schema in schemas:
        has_number = any("number" in str(argument.type) for argument in schema.arguments)
        for dtype in (torch.float32,) if has_number else DTYPES:
            result = try_call(schema, dtype)
            if result is not None:
                pairs.add((dtype, result.dtype))
    if {result for _, result in pairs} == {torch.bool}:
        return {"predicate"}
    if pairs and all(given == result for given, result in pairs):
        return {"keeps-dtype"}
    of_floats = {result for given, result in pairs if given == torch.float32}
    return {"keeps-float"} if of_floats == {torch.float32} else set()


def elementwise_traits(schemas: list[Any]) -> list[str]:
    return ["elementwise", *dtype_traits(schemas)] if all(map(is_elementwise, schemas)) else []


def traits_of(name: str) -> list[str]:
    schemas = torch._C._jit_get_schemas_for_operator(name)
    schemas = [s for s in schemas if s.arguments and not any(map(is_output, s.arguments))]
    traits = set().union(*map(declared_traits, schemas))
    on_tensors = list(filter(takes_tensor, schemas))
    if on_tensors and all(map(may_be_elementwise, on_tensors)):
        # In a child process, since some operators crash on made-up arguments.
        traits.update(isolated(elementwise_traits, on_tensors) or [])
    return sorted(traits)


def describe(skip: str) -> dict[str, Any]:
    names = {schema.name for schema in torch._C._jit_get_all_schemas()}
    wanted = [
        n for n in names if n.startswith(("aten::", "prim::", "prims::")) and not re.search(skip, n)
    ]
    return {"release": RELEASE, "operators": {name: traits_of(name) for name in wanted}}
