"""What the exporter's registry says of its translations ("symbolic functions")."""

from __future__ import annotations

import ast
import importlib
import inspect
import re
import textwrap
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch

from .exporting import UTILS, first_module

GIVING_UP = re.compile(r"raise |unsupported|unimplemented|attr='at'|'ATen'")


def symbolics(opset: int) -> dict[str, Callable[..., Any]]:
    """By qualified name, less the trailing underscore that the exporter drops before a look-up."""
    registry = first_module(
        "torch.onnx._internal.torchscript_exporter.registration",
        "torch.onnx._internal.registration",
        "torch.onnx.symbolic_registry",
    )
    read = read_registration if hasattr(registry, "registry") else read_symbolic_registry
    return {name: fn for name, fn in read(registry, opset).items() if names_an_operator(name)}


def read_registration(module: Any, opset: int) -> dict[str, Callable[..., Any]]:
    for version in range(7, 40):  # From 2.9 on, these load lazily.
        with suppress(ImportError):
            importlib.import_module(f"{UTILS.__package__}.symbolic_opset{version}")
    registry = module.registry
    found = {
        name: registry.get_function_group(name).get(opset) for name in registry.all_functions()
    }
    return {name: fn for name, fn in found.items() if fn}


def read_symbolic_registry(module: Any, opset: int) -> dict[str, Callable[..., Any]]:
    """Up to 1.12: ATen is the nameless domain, which up to 1.10 also holds prim_x for prim::x."""
    module.register_version("", opset)
    return {
        f"{domain or 'aten'}::{name}".replace("aten::prim_", "prim::"): fn
        for (domain, version), functions in module._registry.items()
        for name, fn in functions.items()
        if version == opset
    }


def names_an_operator(name: str) -> bool:
    """Old registries also hold whatever their modules import, such as functools.wraps."""
    schemas = torch._C._jit_get_schemas_for_operator
    if not name.startswith("aten::"):
        return not name.startswith("onnx::")
    return bool(schemas(name + "_") or (schemas(name) and not name.endswith("_")))


def arity(symbolic: Callable[..., Any]) -> tuple[int, int | None]:
    """The fewest and most node inputs that the function can be called with."""
    parameters = inspect.signature(symbolic).parameters.values()
    named = [p for p in parameters if p.kind == p.POSITIONAL_OR_KEYWORD and p.name != "_outputs"][
        1:
    ]
    fewest = sum(p.default is p.empty for p in named)
    return fewest, None if any(p.kind == p.VAR_POSITIONAL for p in parameters) else len(named)


def constant_inputs(symbolic: Callable[..., Any]) -> list[int]:
    """The inputs that @parse_args turns into Python values, and so needs to be constants."""
    descriptors = getattr(symbolic, "_arg_descriptors", ())
    names = list(inspect.signature(symbolic).parameters)[1:]
    return [
        index
        for index, (kind, name) in enumerate(zip(descriptors, names))
        if kind not in ("v", "none") and name != "_outputs"
    ]


def is_stub(symbolic: Callable[..., Any]) -> bool:
    """Whether the function can only give up, or fall back to an ATen node that is not ONNX."""
    function = inspect.unwrap(symbolic)
    source = textwrap.dedent(inspect.getsource(getattr(function, "func", function)))  # A partial?
    returned = [
        ast.dump(node) for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Return)
    ]
    return all(GIVING_UP.search(text) for text in returned or [source])
