"""The operators' signatures, in the notation that a saved archive uses for its own functions."""

from __future__ import annotations

import json
from typing import Any

import torch

from .exporting import RELEASE

NAMESPACES = ("aten", "prim", "quantized")


def literal(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, (str, torch.device)):
        return json.dumps(str(value))
    return repr(value) if isinstance(value, (bool, int, float)) else "None"


def is_output(argument: Any) -> bool:
    """Old releases do not tell, so there only the usual name gives an out= argument away."""
    return bool(getattr(argument, "is_out", argument.name == "out"))


def parameters(schema: Any) -> list[dict[str, Any]]:
    text = str(schema)
    keywords = text[text.index("*, ") :] if "(*, " in text or ", *, " in text else ""
    return [
        {
            "name": argument.name,
            "type": str(argument.type),
            "default": literal(argument.default_value) if has_default(argument, text) else None,
            "is_keyword": any(
                f" {argument.name}{end}" in keywords.split(" -> ")[0] for end in ",=)"
            ),
        }
        for argument in schema.arguments
    ]


def has_default(argument: Any, schema_text: str) -> bool:
    return f" {argument.name}=" in schema_text


def operators() -> dict[str, list[dict[str, Any]]]:
    """Each operator's overloads, in the order in which the compiler tries them."""
    names = {schema.name for schema in torch._C._jit_get_all_schemas()}
    return {
        name: [
            {
                "parameters": parameters(schema),
                "returns": [str(result.type) for result in schema.returns],
                "is_variadic": "...) ->" in str(schema),
            }
            for schema in torch._C._jit_get_schemas_for_operator(name)
            if not any(map(is_output, schema.arguments)) and not str(schema).endswith("...")
        ]
        for name in names
        if name.split("::")[0] in NAMESPACES
    }


def describe() -> dict[str, Any]:
    return {"release": RELEASE, "operators": operators()}
