"""The snippets of tests/cases and rules/ as export scripts, which source analysis can read."""

import ast
import re

from rule_files import ROOT

PRELUDE = """\
from typing import Dict, List, NamedTuple, Optional, Tuple
import torch
import torch.nn.functional as F
from torch import Tensor, nn
"""
INPUTS = dict(
    re.findall(r'"(\w+)": lambda: (.*),', (ROOT / "tools/in_torch/snippets.py").read_text())
)


def assigned_names(statements):
    return [
        t.id for s in statements if isinstance(s, ast.Assign) for t in s.targets if hasattr(t, "id")
    ]


def wrap_expression(statements, expression):
    assigned = assigned_names(statements)
    used = {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}
    names = [name for name in INPUTS if name in used and name not in assigned]
    model = f"""
class Expression(nn.Module):
    def forward(self, {", ".join(names)}):
        return {ast.unparse(expression)}
model = Expression().eval()
"""
    return model + "".join(f"model.held_{name} = {name}\n" for name in assigned), names


def script_of(snippet, opset):
    """None if the snippet's inputs cannot be told without running it."""
    statements = ast.parse(snippet).body
    if isinstance(statements[-1], ast.Expr):
        model, names = wrap_expression(statements[:-1], statements.pop().value)
    else:
        forwards = re.findall(
            r"class Model\b.*?def forward\(self, (.*?)\)(?: ->.*?)?:\n", snippet, re.S
        )
        parameters = ast.parse(f"def f({forwards[0]}): 0").body[0].args.args if forwards else None
        model, names = "", parameters and [parameter.arg for parameter in parameters]
    assigned = assigned_names(statements)
    if "inputs" not in assigned:
        if not names or not set(names) <= set(INPUTS):
            return None
        model += f"inputs = ({''.join(INPUTS[name] + ', ' for name in names)})\n"
    options = ", **options" * ("options" in assigned)
    call = (
        f'torch.onnx.export(model, tuple(inputs), "model.onnx", opset_version={opset}{options})\n'
    )
    return PRELUDE + "".join(ast.unparse(s) + "\n" for s in statements) + model + call
