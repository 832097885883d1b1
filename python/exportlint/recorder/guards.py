"""What torch.export assumed of the dynamic sizes. The ONNX model keeps none of it."""

from __future__ import annotations

import ast
import linecache
import sys
from dataclasses import dataclass
from typing import Any, Iterable, Mapping, Sequence

import torch

from . import stacks
from .axes import Axes, Place, Sizes
from .samples import leaves_of

MOST_GUARDS = 200
_MOST_TERMS = 120  # In one guard. Windows that are cut and joined again give thousands.
# The frames between a Python `if` or int() and the guard that it adds.
_CONVERSIONS = ("__bool__", "__int__", "__index__", "__float__")
_MACHINERY = ("symbolic_shapes.py", "sym_node.py", "recording.py", "_ops.py", "_stats.py")


def source_name(source: Any) -> str:
    return str(source.name() if callable(source.name) else source.name)


def _source_of(env: Any, symbol: Any) -> str | None:
    return next(map(source_name, env.var_to_sources.get(symbol, [])), None)


def _is_asked_by_model(places: stacks.Places) -> bool:
    """Whether the model's own Python needs the answer, rather than an operator of PyTorch."""
    outside = [p for p in places if not stacks.is_own(p[0], p[2]) and not p[0].endswith(_MACHINERY)]
    callers = [place for place in outside if place[2] not in _CONVERSIONS]
    return bool(callers) and callers[0] is not outside[0] and not stacks.is_torch(callers[0][0])


def only_validates(frame: stacks.Frame) -> bool:
    """Whether the line is an `assert`, or the test of an `if` that raises."""
    try:
        tree = ast.parse("".join(linecache.getlines(frame["file"])))
    except SyntaxError:
        return False
    for node in ast.walk(tree):
        if not isinstance(node, (ast.Assert, ast.If)):
            continue
        if node.lineno <= frame["line"] <= (node.test.end_lineno or 0):
            return isinstance(node, ast.Assert) or isinstance(node.body[-1], ast.Raise)
    return False


@dataclass
class Guard:
    condition: Any  # Of sympy.
    sources: dict[Any, str]  # For each symbol, such as "L['x'].size()[2]".
    stack: stacks.Stack
    is_branch: bool


class Guards:
    """Of every capture in one export: a second one, with refined Dims, no longer asks."""

    def __init__(self) -> None:
        self.found: dict[str, Guard] = {}

    @property
    def has_branch(self) -> bool:
        return any(guard.is_branch for guard in self.found.values())

    def note(self, env: Any, prefix: str, condition: Any, /, *rest: Any, **more: Any) -> None:
        sources = {symbol: _source_of(env, symbol) for symbol in condition.free_symbols}
        if "suppressed" in prefix or not sources or None in sources.values():
            return
        places = stacks.walk()
        is_branch = _is_asked_by_model(places)
        if len(self.found) >= MOST_GUARDS * (1 + is_branch) or _is_long(condition):
            return
        if str(condition) not in self.found:
            # A decomposition runs no code of the model, but tells which node it is working on.
            node = sys.modules["torch.fx.traceback"].get_current_meta().get("stack_trace")
            stack = stacks.in_model(stacks.places_in(node) if node else places)
            self.found[str(condition)] = Guard(condition, sources, stack, is_branch)  # type: ignore[arg-type]


def _is_long(condition: Any) -> bool:
    pending, count = [condition], 0
    while pending and count <= _MOST_TERMS:
        pending += pending.pop().args
        count += 1
    return count > _MOST_TERMS


def symbols_of(program: Any, leaves: Iterable[Any]) -> list[tuple[Any, str | None, Any, int]]:
    """For each dynamic axis of a program's inputs: its symbol, source, tensor and index."""
    nodes = {node.name: node for node in program.graph.nodes if node.op == "placeholder"}
    specs = [each for each in program.graph_signature.input_specs if each.kind.name == "USER_INPUT"]
    found = []
    for spec, leaf in zip((each for each in specs if is_input(each)), leaves):
        shape = getattr(nodes[spec.arg.name].meta.get("val"), "shape", ())
        for axis, size in enumerate(shape):
            if not isinstance(size, int):
                source = _source_of(size.node.shape_env, size.node._expr)
                found.append((size.node.expr, source, leaf, axis))
    return found


def input_shapes(program: Any, names: Sequence[str]) -> dict[str, list[int | str]]:
    """As a model of this program would declare them, given these `input_names`."""
    nodes = {node.name: node for node in program.graph.nodes if node.op == "placeholder"}
    specs = [each for each in program.graph_signature.input_specs if each.kind.name == "USER_INPUT"]
    inputs = [spec.arg.name for spec in specs if not hasattr(spec.arg, "value")]
    shapes = [getattr(nodes[name].meta.get("val"), "shape", ()) for name in inputs]
    return {
        name: [size if isinstance(size, int) else str(size) for size in shape]
        for name, shape in zip([*names, *inputs[len(names) :]], shapes)
    }


def is_input(spec: Any) -> bool:
    """Whether a program's argument is a tensor or a number, and so one of the sample's leaves."""
    return isinstance(getattr(spec.arg, "value", 0), (bool, int, float))


def run_unguarded(program: Any, value: Any) -> list[Any]:
    """The outputs of a program on these args and kwargs, with no check of its assumptions."""

    class Interpreter(torch.fx.Interpreter):  # type: ignore[misc]
        def call_function(self, target: Any, args: Any, kwargs: Any) -> Any:
            return None if "_assert" in str(target) else target(*args, **kwargs)

    signature, weights = program.graph_signature, {**program.state_dict, **program.constants}
    leaves = iter(sys.modules["torch.utils._pytree"].tree_leaves(value))
    inputs = [weights[it.target] if it.target else next(leaves) for it in signature.input_specs]
    results = zip(Interpreter(program.graph_module).run(*inputs), signature.output_specs)
    return leaves_of([result for result, spec in results if spec.kind.name == "USER_OUTPUT"])


class Assumption:
    """A guard, in terms of the sizes that the call lets vary."""

    def __init__(self, guard: Guard, axes: Axes, places: Mapping[str, Place]) -> None:
        self.guard = guard
        self._axes = axes
        self._places = {symbol: places[source] for symbol, source in guard.sources.items()}
        self._sympy: Any = sys.modules["sympy"]

    def holds(self, sizes: Sizes) -> bool:
        values = {
            s: self._sympy.Integer(self._axes.size_at(p, sizes)) for s, p in self._places.items()
        }
        try:
            return bool(self.guard.condition.xreplace(values))
        except (ArithmeticError, AssertionError, TypeError):  # It divides by a size that became 0.
            return False

    def constants(self) -> list[int]:
        return sorted(abs(int(each)) for each in self.guard.condition.atoms(self._sympy.Integer))

    def describe(self) -> dict[str, Any]:
        """Its symbols are s0, s1 and so on, by their index in `axes`."""
        symbols = sorted(self._places, key=lambda symbol: self._axes.order_of(self._places[symbol]))
        renamed = {
            old: self._sympy.Symbol(f"s{i}", **old.assumptions0) for i, old in enumerate(symbols)
        }
        stack = self.guard.stack
        return {
            "condition": str(self.guard.condition.xreplace(renamed)),
            "axes": [self._axes.describe(self._places[symbol]) for symbol in symbols],
            "stack": stack,
            "branch": self.guard.is_branch,
            "validates": self.guard.is_branch and bool(stack) and only_validates(stack[0]),
        }


def assumptions(guards: Guards, axes: Axes, places: Mapping[str, Place]) -> list[Assumption]:
    known = [it for it in guards.found.values() if set(it.sources.values()) <= set(places)]
    return [it for it in (Assumption(guard, axes, places) for guard in known) if it.holds({})]
