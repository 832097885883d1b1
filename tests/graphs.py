"""Small graphs, written out, for the tests that need no PyTorch verdict."""

SOURCE = """\
import torch


def forward(x):
    y = x.relu()
    return torch.lgamma(y)  # the blocker
"""


def blocked(path="/ci/project/model.py", line=6, column=11, op="aten::lgamma"):
    return (
        "graph(%x : Float(2, 3, strides=[3, 1], requires_grad=0, device=cpu)):\n"
        f"  %y : Tensor = aten::relu(%x) # {path}:{line - 1}:8\n"
        f"  %z : Tensor = {op}(%y), scope: pkg.Net::/pkg.Head::head # {path}:{line}:{column}\n"
        "  return (%z)\n"
    )


SOUND = blocked(op="aten::tanh")


def returning_dict(key):
    """`key` as the IR spells it, without the quotes."""
    return (
        "graph(%x : Tensor):\n"
        f'  %k : str = prim::Constant[value="{key}"]()\n'
        "  %1 : Dict(str, Tensor) = prim::DictConstruct(%k, %x)\n"
        "  return (%1)\n"
    )
