"""Where in the model something happened: its Python stack, and the module that it ran in."""

from __future__ import annotations

import traceback
from types import FrameType
from typing import Any, Iterator

import torch

from . import stacks
from .guards import Guard, Guards
from .values import class_name


def _scope(root: str, path: str, layer: str) -> str:
    """As TorchScript prints it."""
    return f"{root}::/{layer}::{path}" if path else f"{root}::"


def scope_of_node(node: Any) -> str | None:
    """Of a node of torch.fx."""
    modules = list((node.meta.get("nn_module_stack") or {}).values())
    return _scope(str(modules[0][1]), modules[-1][0], str(modules[-1][1])) if modules else None


def stack_of_node(node: Any) -> stacks.Stack:
    stack = stacks.from_traceback_text(node.meta.get("stack_trace") or "")
    return stacks.with_scope(stack, scope_of_node(node))


def _locals(frames: list[tuple[FrameType, int]]) -> Iterator[Any]:
    for frame, _ in frames:
        yield from frame.f_locals.values()


def _in_forward(frames: list[tuple[FrameType, int]], model: Any) -> stacks.Stack:
    """Empty unless a module of the model was running."""
    paths = {id(module): path for path, module in getattr(model, "named_modules", list)()}
    running = [i for i, (it, _) in enumerate(frames) if id(it.f_locals.get("self")) in paths]
    if not running:
        return []
    module = frames[running[0]][0].f_locals["self"]
    inside = frames[: running[-1] + 1]
    places = [(it.f_code.co_filename, line, it.f_code.co_name) for it, line in inside]
    scope = _scope(class_name(type(model)), paths[id(module)], class_name(type(module)))
    return stacks.with_scope(stacks.shorten(places), scope)


def _at_node(frames: list[tuple[FrameType, int]]) -> stacks.Stack:
    """A pass over a captured program runs no code of the model, but holds the node at fault."""
    node_class = getattr(getattr(torch, "fx", None), "Node", ())
    running = [it for it in frames if it[0].f_code.co_name == "run_node"]
    nodes = (each for each in _locals(running) if issubclass(type(each), node_class))
    return next(filter(None, map(stack_of_node, nodes)), [])


def _is_quoted(guard: Guard, text: str) -> bool:
    condition = guard.condition
    if not getattr(condition, "is_Relational", False):
        return False
    spelled = f"{condition.lhs} {condition.rel_op} {condition.rhs}"
    for symbol, source in guard.sources.items():
        spelled = spelled.replace(str(symbol), source)
    return f"generated guard {spelled}" in text


def _at_guard(guards: Guards, text: str) -> stacks.Stack:
    """A violated constraint is raised after capture, far from the line that added its guard."""
    quoted = [guard for guard in guards.found.values() if _is_quoted(guard, text)]
    branches = [
        guard
        for guard in guards.found.values()
        if guard.is_branch and "generated guard" in text
        if all(source in text for source in guard.sources.values())
    ]
    return next((guard.stack for guard in quoted + branches if guard.stack), [])


def of_error(error: BaseException, model: Any, guards: Guards) -> stacks.Stack:
    """Empty if the error does not come from one place in the model."""
    causes = [error]
    while causes[-1].__cause__ and len(causes) < len(stacks.chain_of(error)):
        causes.append(causes[-1].__cause__)
    frames = [it for link in causes for it in traceback.walk_tb(link.__traceback__)]
    # Reading the locals of the frame that caught the error would keep the error alive, and with it
    # handles of a graph that is gone. PyTorch 1.10 then takes the next export's graph for that one.
    frames = frames[:0:-1]
    return _at_node(frames) or _in_forward(frames, model) or _at_guard(guards, str(error))
