"""What PyTorch's dispatcher says of an overload."""

from __future__ import annotations

import importlib
import re
from contextlib import suppress
from typing import Any

import torch

from .calls import default_of, described, overload_named

# Each with the module that registers its operators.
NAMESPACES = {
    "aten": "torch",
    "prims": "torch",
    "quantized_decomposed": "torch.ao.quantization.fx._decomposed",
    "torch_nn": "torch.nn.modules.linear_cross_entropy",
    "torchvision": "torchvision",
}


def all_overloads(matching: str = "") -> list[str]:
    for module in NAMESPACES.values():
        with suppress(ImportError):
            importlib.import_module(module)
    names = filter(re.compile(matching).search, torch._C._dispatch_get_all_op_names())
    return sorted(name for name in names if name.partition("::")[0] in NAMESPACES)


def inputs_of(overload: Any) -> list[tuple[str, str]]:
    return [(p.name, str(p.type)) for p in overload._schema.arguments if not p.is_out]


def functional_twin(name: str) -> str | None:
    """aten::add.Tensor for aten::add_.Tensor and aten::add.out."""
    overload = overload_named(name)
    if not overload._schema.is_mutable:
        return None
    base = re.sub(r"(?<!_)_$|(?<=::__)i(?=\w+__$)", "", overload._schema.name)
    with suppress(AttributeError):
        packet = getattr(getattr(torch.ops, overload.namespace), base.partition("::")[2])
        for other in (getattr(packet, each) for each in packet.overloads()):
            if not other._schema.is_mutable and inputs_of(other) == inputs_of(overload):
                return str(other.name())
    return None


def may_be_rewritten(name: str) -> bool:
    """Whether anything but the decomposition table could replace it while it is traced."""
    overload = overload_named(name)
    is_composite = torch._C._dispatch_has_kernel_for_dispatch_key(name, "CompositeImplicitAutograd")
    has_python_kernel = any(key.name != "Meta" for key in overload.py_kernels)
    return bool(
        is_composite or has_python_kernel or overload._schema.is_mutable or overload.is_view
    )


def describe_schema(name: str) -> dict[str, Any]:
    overload = overload_named(name)
    parameters = overload._schema.arguments
    return {
        "parameters": {p.name: described(default_of(p)) for p in parameters},
        "writes": [p.name for p in parameters if p.alias_info and p.alias_info.is_write],
    }
