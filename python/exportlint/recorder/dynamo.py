"""Hooks in torch.export, and in the ONNX exporter that builds on it."""

from __future__ import annotations

import operator
import re
import sys
from types import ModuleType
from typing import Any, Iterator

from . import origins, stacks
from .attempt import Attempt
from .guards import source_name
from .helper_lines import HelperLines
from .hooks import Hooks
from .values import Description, class_name, describe, registration

_CORE = "torch.onnx._internal.exporter._core"
HOOKED_SINCE = (2, 6)
BASE_OPSET = 18  # What its translations are written in.
_STRUCTURED_LOG = "torch._logging.structured"
_AXIS = re.compile(r"(.*)\.size\(\)\[(\d+)\]")


def operator_name(target: Any) -> str:
    """As the exporter's registry spells it."""
    if hasattr(target, "_schema"):
        return str(target.name())
    namespace = getattr(target, "namespace", None) or getattr(target, "__module__", "")
    return f"{namespace}::{getattr(target, '__name__', target)}"


def _calls(program: Any) -> Iterator[Any]:
    for module in program.graph_module.modules():
        if hasattr(module, "graph"):
            yield from (node for node in module.graph.nodes if node.op == "call_function")


def _describe_tree(spec: Any, leaves: Iterator[Any]) -> Description:
    """Unflattening would run the user's functions, so this follows the spec instead."""
    if spec.is_leaf():
        leaf = next(leaves)
        return describe(leaf) if "Sym" not in type(leaf).__name__ else {"kind": "tensor"}
    children = spec.children() if hasattr(spec, "children") else spec.children_specs
    described: Description = {
        "kind": "tuple",
        "items": [_describe_tree(c, leaves) for c in children],
    }
    keys = getattr(spec.context, "_fields", spec.context)
    if isinstance(keys, (list, tuple)) and len(keys) == len(children):
        is_dict = isinstance(spec.type, type) and issubclass(spec.type, dict)
        if is_dict or all(isinstance(key, str) for key in keys):
            described["keys"] = [describe(key, literal=True) for key in keys]
            described["kind"] = "dict" if is_dict else "tuple"
    if isinstance(spec.type, type) and spec.type not in (tuple, list, dict):
        described.update({"class": class_name(spec.type), **registration(spec.type)})
    return described


def _describe_output(program: Any) -> Description:
    results = list(program.graph.nodes)[-1].args[0]
    leaves = [
        result.meta.get("val") if hasattr(result, "meta") else result
        for result, spec in zip(results, program.graph_signature.output_specs)
        if spec.kind.name == "USER_OUTPUT"
    ]
    return _describe_tree(program.call_spec.out_spec, iter(leaves))


def keep_program(attempt: Attempt, program: Any) -> None:
    attempt.program = program
    nodes = (
        (node.name, (node.meta.get("stack_trace") or "", origins.scope_of_node(node)))
        for node in _calls(program)
    )
    attempt.keep_graph(
        str(program), nodes, lambda it: stacks.with_scope(stacks.from_traceback_text(it[0]), it[1])
    )
    attempt.facts["output"] = _describe_output(program)


def observe(hooks: Hooks, attempt: Attempt) -> None:
    fixed = set()
    helper_lines = HelperLines()

    def captured(
        program: Any, model: Any, args: Any, kwargs: Any = None, *rest: Any, **more: Any
    ) -> None:
        attempt.sample = (args, kwargs or {})

    def prepare(program: Any, /, *rest: Any, registry: Any = None, **more: Any) -> None:
        attempt.facts["opset"] = getattr(registry, "opset_version", None)
        attempt.use("dynamo")
        keep_program(attempt, program)

    def replaced(
        result: None, env: Any, symbol: Any, target: Any, /, *rest: Any, **more: Any
    ) -> None:
        for source in env.var_to_sources.get(symbol, []) if target.is_number else []:
            axis = _AXIS.fullmatch(source_name(source))
            if axis and axis[0] not in fixed:
                fixed.add(axis[0])
                stack = stacks.shorten(stacks.walk())
                attempt.add("fixed_sizes", {"input": axis[1], "axis": int(axis[2]), "stack": stack})

    def create_node(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        node = original(*args, **kwargs)
        hooks.guard(helper_lines.note, node)
        return node

    def prepared(program: Any, /, *rest: Any, **more: Any) -> None:
        attempt.helper_places = helper_lines.by_name(_calls(program))

    def in_core(core: ModuleType) -> None:
        hooks.before(core, "_prepare_exported_program_for_export", prepare, HOOKED_SINCE)
        hooks.after(core, "_prepare_exported_program_for_export", prepared)

    def in_tracer(module: ModuleType) -> None:
        hooks.around(vars(module).get("_ModuleStackTracer"), "create_node", create_node)

    def in_shapes(shapes: ModuleType) -> None:
        hooks.after(vars(shapes).get("ShapeEnv"), "_set_replacement", replaced, HOOKED_SINCE)
        hooks.before(vars(shapes).get("ShapeEnv"), "_log_guard", attempt.guards.note, HOOKED_SINCE)

    hooks.when_imported("torch.export", lambda module: hooks.after(module, "export", captured))
    hooks.when_imported(_CORE, in_core)
    hooks.when_imported("torch.fx.experimental.symbolic_shapes", in_shapes)
    hooks.when_imported("torch.fx.experimental.proxy_tensor", in_tracer)


def _placeholder(node: Any, values: dict[str, Any]) -> None:
    core: Any = sys.modules[_CORE]
    example = node.meta.get("val")
    is_many = isinstance(example, (tuple, list))
    made = [core.ir.Value(name=f"{node.name}_{i}") for i in range(len(example) if is_many else 1)]
    core._set_shape_types(made, example if is_many else [example], complex_to_float=True)
    values[node.name] = made if is_many else made[0]


def go_past_refusals(hooks: Hooks, attempt: Attempt, finishes: bool = False) -> None:
    """Notes each node that cannot be translated, and puts values of the same types in its place.

    The export ends after the translation, unless it `finishes` and nothing was refused.
    """
    refused: set[Any] = set()

    def translate(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return original(*args, **kwargs)
        except Exception as error:
            _, node, values = args[:3]
            origin = node.meta.get("original_aten") or node.target
            refusal = {
                "op": operator_name(origin),
                "stack": origins.stack_of_node(node),
                "exception": stacks.format_error(error),
                "follows_refusal": not refused.isdisjoint(node.all_input_nodes),
            }
            attempt.add("refusals", refusal)
            refused.update(
                [node, *(user for user in node.users if user.target is operator.getitem)]
            )
            _placeholder(node, values)
            return None

    def finish(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        return attempt.end_translation(original(*args, **kwargs), finishes)

    def in_core(core: ModuleType) -> None:
        hooks.around(core, "_handle_call_function_node_with_lowering", translate, HOOKED_SINCE)
        hooks.around(core, "_exported_program_to_onnx_program", finish, HOOKED_SINCE)

    hooks.when_imported(_CORE, in_core)


def draft(attempt: Attempt, model: Any, args: Any, kwargs: Any) -> Any:
    """Captures with the sample's values wherever the code asks for them, and notes each place."""
    program = sys.modules["torch.export"].draft_export(model, tuple(args), kwargs)
    files = {index: file for file, index in sys.modules[_STRUCTURED_LOG].INTERN_TABLE.items()}
    for failure in program._report.failures:
        if failure.failure_type.name == "DATA_DEPENDENT_ERROR":
            places = [
                (files[each["filename"]], each["line"], each["name"])
                for each in failure.data["user_stack"]
            ]
            attempt.add("data_dependent", stacks.shorten(reversed(places)))
    return program
