"""Turn the Python snippets of rules/ and tests/ into models.

A snippet either ends in an expression, which is traced, or assigns `model`. The names in INPUTS
that the expression or `forward` uses are the model's inputs, unless the snippet assigns `inputs`.
It may also assign `opset` and `options` (keywords for torch.onnx.export).
"""

from __future__ import annotations

import ast
import importlib
import sys
import types
import typing
from pathlib import Path
from typing import Any

import torch

INPUTS = {
    "x": lambda: torch.randn(3, 4),
    "y": lambda: torch.randn(3, 4),
    "v": lambda: torch.randn(4),
    "w": lambda: torch.randn(4),
    "p": lambda: torch.rand(3, 4) * 0.8 + 0.1,
    "square": lambda: torch.randn(3, 3) + 3 * torch.eye(3),
    "seq": lambda: torch.randn(2, 4, 8),
    "image": lambda: torch.randn(1, 4, 8, 8),
    "volume": lambda: torch.randn(1, 2, 4, 4, 4),
    "ids": lambda: torch.tensor([2, 0, 1]),
    "index": lambda: torch.tensor([[0, 1, 2, 0], [1, 2, 0, 1], [2, 0, 1, 1]]),
    "mask": lambda: torch.arange(12).reshape(3, 4) % 3 == 0,
    "count": lambda: torch.tensor(1),
}
PRELUDE = {
    **{name: getattr(typing, name) for name in ("Dict", "List", "NamedTuple", "Optional", "Tuple")},
    "torch": torch,
    "Tensor": torch.Tensor,
    "nn": torch.nn,
    "F": torch.nn.functional,
}

# 2.16 took these out of torch.jit, and left their code in its private modules.
PRIVATE_JIT = {
    "_script": "script script_method interface",
    "_trace": "trace trace_module",
    "_serialization": "save load",
    "_freeze": "freeze",
    "_async": "fork wait",
}


def restore_jit() -> None:
    """Compiled code still reaches the exporter, as from script_if_tracing, so it is measured."""
    if hasattr(torch.jit, "script"):
        return
    for module, names in PRIVATE_JIT.items():
        private = importlib.import_module(f"torch.jit.{module}")
        vars(torch.jit).update({name: getattr(private, name) for name in names.split()})


class Expression(torch.nn.Module):
    def __init__(self, expression: ast.expr, path: Path, scope: dict[str, Any]) -> None:
        super().__init__()
        self.code = compile(ast.Expression(expression), str(path), "eval")
        used = {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}
        self.names = [name for name in INPUTS if name in used and name not in scope]
        self.scope = scope
        for name, value in scope.items():
            if isinstance(value, torch.nn.Module):
                self.add_module(name, value)

    def forward(self, *inputs: Any) -> Any:
        return eval(self.code, {**self.scope, **dict(zip(self.names, inputs))})


def input_names(model: Any) -> list[str]:
    if isinstance(model, Expression):
        return model.names
    forward = getattr(model, "forward", model)
    if hasattr(forward, "schema"):
        return [argument.name for argument in forward.schema.arguments if argument.name != "self"]
    return list(forward.__code__.co_varnames[1 : forward.__code__.co_argcount])


class Snippet:
    """Loaded from a file, because TorchScript compiles only source that it can read back."""

    def __init__(self, path: Path) -> None:
        restore_jit()
        torch.manual_seed(0)
        tree = ast.parse(path.read_text(encoding="utf-8"), str(path))
        module = sys.modules["snippet"] = types.ModuleType("snippet")
        self.scope = vars(module)
        self.scope.update(PRELUDE, __file__=str(path))
        last = tree.body[-1]
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, str(path), "exec", dont_inherit=True), self.scope)
        if isinstance(last, ast.Expr):
            self.scope["model"] = Expression(last.value, path, dict(self.scope)).eval()
        self.model = self.scope["model"]
        self.opset = self.scope.get("opset")
        self.options = self.scope.get("options", {})

    def inputs(self, seed: int = 0) -> tuple[Any, ...]:
        if "inputs" in self.scope:
            return tuple(self.scope["inputs"])
        torch.manual_seed(seed)
        values = {name: make() for name, make in INPUTS.items()}
        return tuple(values[name] for name in input_names(self.model))
