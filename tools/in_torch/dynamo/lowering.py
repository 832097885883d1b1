"""What the exporter's own steps make of one call.

torch.onnx.export spends most of a second on building its registry and on patching every composite
operator. Here both are done once. tools/differential.py holds the result to the real thing.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import lru_cache
from types import SimpleNamespace
from typing import Any
from unittest import mock

import onnx
import torch
from onnxscript import ir
from torch.export import exported_program
from torch.onnx._internal._lazy_import import onnxscript_apis
from torch.onnx._internal.exporter import _core, _decomp, _dispatching, _ir_passes, _registration
from torch.utils._pytree import tree_leaves

from .. import capture, comparing, exporting
from .calls import Call, copied
from .tracing import Function, Lowered, as_function, capture_program, of_program, trace_decomposed
from .variants import tensors_of

Outcome = dict  # `cause` and `culprit` if the call fails; see Exporter.outcome.
BASE_OPSET = 18  # What the translations are written in.
LOWEST_OPSET = 7
TORCHSCRIPT_OPSET = 17


def registry_at(opset: int) -> Any:
    build = _registration.ONNXRegistry.from_torchlib
    return build(opset) if "opset_version" in inspect.signature(build).parameters else build()


def default_opset() -> int:
    from torch.onnx import _constants

    return max(BASE_OPSET, _constants.ONNX_DEFAULT_OPSET)


def keep_registries() -> None:
    """Each torch.onnx.export would build the same one again, which is most of its time."""
    owner = _registration.ONNXRegistry
    owner.from_torchlib = staticmethod(lru_cache(None)(owner.from_torchlib))


def target_name(target: Any) -> str:
    if isinstance(target, torch._ops.OpOverload):
        return str(target.name())
    if isinstance(target, torch._ops.HigherOrderOperator):
        return f"higher_order::{target.name()}"
    return f"{target.__module__}::{target.__name__}"


def root_cause(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    return f"{type(error).__name__}: {str(error).strip().splitlines()[:1]}"[:200]


def operations(graph: Any) -> list[Any]:
    return [node for node in graph.nodes if node.op == "call_function"]


def reference_for(call: Call) -> comparing.Reference:
    return comparing.Reference(call.name, as_function(call), copied(tensors_of(call.arguments)))


def torchscript_outcome(call: Call, opset: int) -> Outcome | None:
    """None unless the call is traced as it is, and exports."""
    reference = reference_for(call)
    feed = {f"input{index}": tensor for index, tensor in enumerate(reference.inputs)}
    inputs = tuple(copied(reference.inputs))
    attempt = exporting.export(Function(reference.function), inputs, opset, input_names=list(feed))
    is_traced = f"= {call.name.partition('.')[0]}(" in (attempt.graph or "")
    if not is_traced or not attempt.proto or capture.failure(attempt):
        return None
    if not call.compares_numbers:
        return {}
    return {"numbers": comparing.compare(attempt.proto, feed, reference)}


def works_with_torchscript(call: Call) -> bool:
    outcome = tensors_of(call.arguments) and torchscript_outcome(call, TORCHSCRIPT_OPSET)
    return bool(outcome and outcome["numbers"]["verdict"] in ("agrees", "uncompared"))


def ancestors(starts: Iterable[Any]) -> set[Any]:
    found, pending = set(), [node for node in starts if isinstance(node, torch.fx.Node)]
    while pending:
        if (node := pending.pop()) not in found:
            found.add(node)
            pending += node.all_input_nodes
    return found


def failure(cause: str, culprits: list[Any], outputs: list[Any]) -> Outcome:
    outcome = {"cause": cause, "culprit": target_name(culprits[0].target) if culprits else ""}
    needing = [i for i, output in enumerate(outputs) if ancestors([output]) & set(culprits)]
    if set(culprits) <= ancestors(outputs) and 0 < len(needing) < len(outputs):
        return {**outcome, "outputs": needing}
    return outcome


def converts(model: Any, opset: int) -> bool:
    try:
        onnx.version_converter.convert_version(model, opset)
    except Exception:
        return False
    return True


def lowest_opset(model: Any) -> int:
    """ONNX's converter goes down one opset at a time, so what it reaches is one range."""
    if not converts(model, BASE_OPSET - 1):
        return BASE_OPSET
    low, high = LOWEST_OPSET, BASE_OPSET - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if converts(model, middle) else (middle + 1, high)
    return low


class Exporter:
    def __init__(self, opset: int) -> None:
        self.opset = opset
        self.usual_opset = max(opset, default_opset())  # At which the numbers are compared.
        self.registry = registry_at(opset)
        self.registered = set(_decomp.get_onnx_implemented_overloads(self.registry))
        self.table = _decomp.create_onnx_friendly_decomposition_table(self.registered)
        self.split = exported_program._split_decomp_table_to_cia_and_python_decomp(dict(self.table))
        self.composite_table, self.python_table = self.split

    @contextmanager
    def prepared(self) -> Iterator[None]:
        answers: tuple[tuple[Any, str, Any], ...] = (
            (_decomp, "get_onnx_implemented_overloads", ()),
            (_decomp, "create_onnx_friendly_decomposition_table", {}),
            (exported_program, "_split_decomp_table_to_cia_and_python_decomp", self.split),
            (exported_program, "_override_composite_implicit_decomp", nullcontext()),
        )
        with ExitStack() as stack:
            stack.enter_context(
                exported_program._override_composite_implicit_decomp(self.composite_table)
            )
            for module, name, answer in answers:
                stack.enter_context(mock.patch.object(module, name, lambda *_, a=answer, **__: a))
            yield

    def export(self, model: Any, inputs: tuple[Any, ...], names: list[str]) -> bytes:
        program = _core.export(
            model, inputs, registry=self.registry, input_names=names, verbose=False
        )
        program.optimize()
        return bytes(program.model_proto.SerializeToString())

    def outcome(self, call: Call, exactly: bool = False) -> Outcome | None:
        """None for a call that torch.export does not capture as it is.

        Otherwise `cause` is missing or complex (the `culprit` has no translation), translation or
        decomposition (that step raises), or absent. `outputs` are the results that depend on the
        culprit, and `reads` says of each tensor whether anything depends on it. `through` are the
        operators that were translated, and `numbers` is the comparison with ONNX Runtime.
        """
        lowered = None
        if not exactly:
            with suppress(Exception):
                lowered = trace_decomposed(call, self.python_table)
        if lowered:
            return self.judge(call, lowered)
        try:
            program = capture_program(call)
        except Exception:
            return None
        if call.name not in {target_name(node.target) for node in operations(program.graph)}:
            return None
        try:
            program = _core._prepare_exported_program_for_export(program, registry=self.registry)
        except Exception as error:
            return {"cause": "decomposition", "culprit": "", "error": root_cause(error)}
        return self.judge(call, of_program(program))

    def judge(self, call: Call, lowered: Lowered) -> Outcome:
        graph, outputs = lowered.graph, lowered.outputs
        missing = [node for node in operations(graph) if not self.dispatches(node)]
        if unknown := [node for node in missing if not self.registry.is_registered(node.target)]:
            return failure("missing", unknown + missing, outputs)
        if missing:
            is_complex = any(map(_dispatching._arg_has_complex_dtype, missing[0].all_input_nodes))
            return failure("complex" if is_complex else "translation", missing, outputs)
        try:
            model = self.translate(lowered)
        except Exception as error:
            named = re.search(r"translating node %(\w+)", str(error))
            culprits = [node for node in operations(graph) if named and node.name == named[1]]
            return {**failure("translation", culprits, outputs), "error": root_cause(error)}
        return self.examine(call, lowered, model)

    def examine(self, call: Call, lowered: Lowered, model: Any) -> Outcome:
        """Of a call that was translated."""
        outcome: Outcome = {
            "reads": [bool(node.users) for node in lowered.inputs],
            "through": sorted({target_name(node.target) for node in operations(lowered.graph)}),
        }
        compares = call.compares_numbers
        if call.find_lowest_opset and self.opset == BASE_OPSET:
            try:
                outcome["lowest"] = lowest_opset(ir.to_proto(model))
            except ir.serde.SerdeError:  # The export fails too, unless its optimizer mends that.
                compares = True
        if not compares:
            return outcome
        try:
            saved = self.finish(model)
        except Exception as error:
            return {"cause": "translation", "culprit": "", "error": root_cause(error)}
        reference = reference_for(call)
        feed = {value.name: tensor for value, tensor in zip(saved.graph.input, reference.inputs)}
        return {**outcome, "numbers": comparing.compare(saved.SerializeToString(), feed, reference)}

    def finish(self, model: Any) -> Any:
        """The last steps of torch.onnx.export, whose optimizer both mends and breaks models."""
        model = onnxscript_apis.convert_version(model, self.usual_opset)
        return ir.to_proto(onnxscript_apis.optimize(model))

    def dispatches(self, node: Any) -> bool:
        name = target_name(node.target)
        if name == "_operator::getitem" or name.startswith("onnx::"):
            return True
        try:
            return _dispatching.dispatch(node, self.registry)[0] is not None
        except Exception:
            return True  # Translating it will raise too, and be reported as that.

    def translate(self, lowered: Lowered) -> Any:
        graph, outputs = lowered.graph, lowered.outputs
        model = ir.Model(ir.Graph([], [], nodes=[], name="main_graph"), ir_version=10)
        values = _core._translate_fx_graph(
            SimpleNamespace(nodes=[node for node in graph.nodes if node.op != "output"]),
            model,
            graph_like=model.graph,
            owned_graphs={},
            lower="at_conversion",
            registry=self.registry,
        )
        results = [values[node.name] for node in outputs if isinstance(node, torch.fx.Node)]
        model.graph.outputs.extend(tree_leaves(results))
        if any("torch_lib.common" in node.domain for node in model.graph) or model.functions:
            getattr(_ir_passes, "add_torchlib_common_imports", lambda _: None)(model)
        _ir_passes.add_opset_imports(model)
        for name, tensor in lowered.constants.items():
            model.graph.inputs.remove(values[name])
            values[name].const_value = _core.TorchTensor(comparing.as_real(tensor), name=name)
            model.graph.initializers[name] = values[name]
        return onnxscript_apis.convert_version(model, self.opset)
