"""Hooks in the TorchScript exporter."""

from __future__ import annotations

import functools
import re
import sys
import time
from types import FrameType, ModuleType
from typing import Any, Callable, Iterator

from . import conversions, models, stacks
from .attempt import Attempt
from .hooks import Hooks
from .repeat import Repeater, limits_for
from .values import describe

_INTERNALS = "torch.onnx._internal.torchscript_exporter"  # From 2.9.
HOOKED_SINCE = (1, 10)
_TRACED_FRAME = re.compile(r"^(.+)\((\d+)\): (.*)$", re.MULTILINE)
_SCRIPTED_FRAME = re.compile(r'^  File "(.+)", line (\d+)', re.MULTILINE)
_PLACEHOLDER = "exportlint::Refused"


def _in_exporter(hooks: Hooks, action: Callable[[ModuleType], object]) -> None:
    def if_defined_here(module: ModuleType) -> None:
        functions = map(vars(module).get, ("_model_to_graph", "_create_jit_graph", "_export"))
        if any(getattr(each, "__module__", None) == module.__name__ for each in functions):
            action(module)

    for name in ("torch.onnx.utils", f"{_INTERNALS}.utils"):
        hooks.when_imported(name, if_defined_here)


def _nodes(block: Any) -> Iterator[Any]:
    for node in block.nodes():
        yield node
        for inner in node.blocks():
            yield from _nodes(inner)


def _source_range(node: Any) -> str:
    try:
        return str(node.sourceRange())
    except UnicodeDecodeError:  # It cuts long lines in the middle of a character.
        return ""


def _traced_places(text: str) -> stacks.Places:
    """Empty for a scripted node, whose printed place also has a column."""
    places = [] if "<--- HERE" in text else _TRACED_FRAME.findall(text)
    return [(file, int(line), function) for file, line, function in places]


def _traced_stack(text: str) -> stacks.Stack:
    return stacks.shorten(_traced_places(text))


def _locator(graph: Any) -> Callable[[str], stacks.Places]:
    """Values get their final names after the translation, so the graph is read when first asked."""
    nodes: dict[str, Any] = {}

    def places_of_value(name: str) -> stacks.Places:
        if not nodes:
            nodes.update((it.debugName(), node) for node in graph.nodes() for it in node.outputs())
        text = _source_range(nodes[name]) if name in nodes else ""
        scripted = [
            (file, int(line), "forward") for file, line in _SCRIPTED_FRAME.findall(text)[:1]
        ]
        return _traced_places(text) or scripted

    return places_of_value


def _stack_of(node: Any) -> stacks.Stack:
    text = _source_range(node)
    scripted = _SCRIPTED_FRAME.findall(text)[:1]
    return _traced_stack(text) or [stacks.frame(file, int(line), "") for file, line in scripted]


def _opset(exporter: Any) -> int:
    if hasattr(exporter, "GLOBALS"):
        return int(exporter.GLOBALS.export_onnx_opset_version)
    return int(sys.modules["torch.onnx.symbolic_helper"]._export_onnx_opset_version)


def _custom_symbolics(opset: int) -> list[str]:
    for name in (f"{_INTERNALS}.registration", "torch.onnx._internal.registration"):
        if hasattr(sys.modules.get(name), "registry"):
            groups = sys.modules[name].registry._registry
            return [
                op for op in groups if groups[op]._functions._overrides and groups[op].get(opset)
            ]
    tables = getattr(sys.modules.get("torch.onnx.symbolic_registry"), "_registry", {})
    return [
        f"{domain or 'aten'}::{name}"
        for (domain, version), table in tables.items()
        for name, function in table.items()
        if version == opset
        and (domain or not getattr(function, "__module__", "").startswith(("torch.", "functools")))
    ]


class _Observer:
    def __init__(
        self, hooks: Hooks, attempt: Attempt, repeater: Repeater, exporter: ModuleType
    ) -> None:
        self._repeater = repeater
        self._hooks = hooks
        self._attempt = attempt
        self._exporter = exporter
        self._counts_with_tensor = False
        self._weight_count = 0
        self._flat_inputs: list[int] = []
        hooks.around(exporter, "_create_jit_graph", self._capture, HOOKED_SINCE)
        hooks.after(exporter, "_get_example_outputs", self._ran_scripted, HOOKED_SINCE)
        hooks.after(exporter, "_set_input_and_output_names", self._named, HOOKED_SINCE)
        hooks.after(exporter, "_model_to_graph", self._translated, HOOKED_SINCE)

    def _capture(self, original: Any, /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        start = time.monotonic()
        with Hooks() as while_tracing:
            while_tracing.guard(conversions.watch, while_tracing, "__index__", self._note_index)
            result = original(*args, **kwargs)
        seconds = time.monotonic() - start
        self._hooks.notify(functools.partial(self._captured, result), original, args, kwargs)
        self._hooks.notify(
            functools.partial(self._explain_conversions, original, seconds), original, args, kwargs
        )
        return result

    def _note_index(self, method: str, tensor: Any, caller: FrameType) -> None:
        self._counts_with_tensor |= conversions.is_in_range(caller)

    def _captured(self, result: Any, model: Any, args: Any, /, *rest: Any, **more: Any) -> None:
        graph, weights, output = result[:3]
        args = args if isinstance(args, tuple) or models.is_scripted(model) else (args,)
        facts = self._attempt.facts
        self._attempt.use("torchscript")
        self._attempt.sample, self._weight_count = (args, {}), len(weights)
        facts["opset"] = _opset(self._exporter)
        facts["sample_count"] = len(list(graph.inputs())) - len(weights)
        if output is not None:
            facts["output"] = describe(output)
        nodes = ((node.kind(), _source_range(node)) for node in _nodes(graph))
        self._attempt.keep_graph(str(graph), nodes, _traced_stack)
        facts["custom_translations"] = _custom_symbolics(facts["opset"])

    def _explain_conversions(
        self, capture: Any, seconds: float, model: Any, args: Any, /, *rest: Any, **more: Any
    ) -> None:
        has_warned = any(
            each["category"] == "TracerWarning"
            for each in self._attempt.facts["warnings"]
            if not stacks.is_library(each["stack"][0]["file"])
        )
        if has_warned or self._counts_with_tensor:
            trace = lambda args: capture(model, args, *rest, **more)  # noqa: E731
            work = functools.partial(conversions.find, trace, model, args, self._attempt.given)
            for found in self._repeater.run("conversions", work, limits_for(seconds)):
                self._attempt.facts["conversions"] = found

    def _ran_scripted(self, outputs: Any, /, *rest: Any, **more: Any) -> None:
        self._attempt.facts["output"] = describe(outputs[0] if len(outputs) == 1 else outputs)

    def _named(self, result: None, graph: Any, /, *rest: Any, **more: Any) -> None:
        inputs = [value.unique() for value in graph.inputs()]
        self._flat_inputs = inputs[: len(inputs) - self._weight_count]

    def _translated(self, result: Any, /, *rest: Any, **more: Any) -> None:
        names = {value.unique(): value.debugName() for value in result[0].inputs() if value.uses()}
        self._attempt.input_names = list(map(names.get, self._flat_inputs))
        self._attempt.facts["flat_inputs"] = self._attempt.input_names
        self._attempt.places_of_value = _locator(result[0])


def observe(hooks: Hooks, attempt: Attempt, repeater: Repeater) -> None:
    _in_exporter(hooks, lambda exporter: _Observer(hooks, attempt, repeater, exporter))


def _placeholder(graph: Any, node: Any, inputs: Any) -> Any:
    values = [value for value in inputs if value is not None]
    made = graph.insertNode(graph.create(_PLACEHOLDER, values, node.outputsSize()))
    for new, old in zip(made.outputs(), node.outputs()):
        new.setType(old.type())
    return tuple(made.outputs())


def go_past_refusals(hooks: Hooks, attempt: Attempt, finishes: bool = False) -> None:
    """Notes each node that cannot be translated, and puts a node of the same types in its place.

    The export ends after the translation, unless it `finishes` and nothing was refused.
    """

    def translate(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return original(*args, **kwargs)
        except Exception as error:
            graph, _, node, inputs = args[:4]
            sources = [value.node().kind() for value in inputs if value is not None]
            refusal = {
                "op": node.kind(),
                "stack": stacks.with_scope(_stack_of(node), node.scopeName()),
                "exception": stacks.format_error(error),
                "follows_refusal": _PLACEHOLDER in sources,
            }
            attempt.add("refusals", refusal)
            return _placeholder(graph, node, inputs)

    def finish(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        return attempt.end_translation(original(*args, **kwargs), finishes)

    def attach(exporter: ModuleType) -> None:
        hooks.around(exporter, "_run_symbolic_function", translate, HOOKED_SINCE)
        hooks.around(sys.modules["torch"]._C, "_jit_pass_onnx", finish, HOOKED_SINCE)

    _in_exporter(hooks, attach)
    onnx = sys.modules["torch.onnx"]
    if getattr(vars(onnx).get("_run_symbolic_function"), "__module__", "") != onnx.__name__:
        hooks.around(onnx, "_run_symbolic_function", translate)  # An alias, not a forwarder.
