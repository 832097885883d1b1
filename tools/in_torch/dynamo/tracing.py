"""From a call to a graph: through torch.export, or in one pass that takes a third of the time."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import torch
from torch._dispatch.python import enable_python_dispatcher
from torch._functorch._aot_autograd.functional_utils import from_fun, to_fun
from torch._subclasses.fake_tensor import FakeTensorMode
from torch._subclasses.functional_tensor import FunctionalTensorMode
from torch.export._trace import _ignore_backend_decomps
from torch.fx.experimental import _config, symbolic_shapes
from torch.fx.experimental.proxy_tensor import make_fx
from torch.onnx._internal.exporter import _fx_passes
from torch.utils._pytree import tree_leaves, tree_map_only

from .calls import Call, copied, dynamic_axes, invoke
from .variants import tensors_of


@dataclass
class Lowered:
    """A call as the operators that are left to translate."""

    graph: Any
    inputs: list[Any]
    outputs: list[Any]
    constants: dict[str, torch.Tensor]  # By placeholder.


class Function(torch.nn.Module):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *inputs: Any) -> Any:
        return self.function(*inputs)


class FunctionOfList(Function):
    """PyTorch 2.9 cannot state guards on the sizes of *inputs."""

    def forward(self, inputs: list[Any]) -> Any:  # type: ignore[override]
        return self.function(*inputs)


def as_function(call: Call) -> Callable[..., Any]:
    """From the call's tensors to its results, both flat."""

    def function(*tensors: torch.Tensor) -> tuple[Any, ...]:
        supply = iter(tensors)
        arguments = tree_map_only(torch.Tensor, lambda _: next(supply), call.arguments)
        return tuple(tree_leaves(invoke(call.overload, arguments))[: call.results])

    return function


def inputs_of(call: Call) -> list[tuple[torch.Tensor, list[int]]]:
    """Each tensor, and its dynamic axes."""
    return [
        (copied(tensor), dynamic_axes(tensor, call.dynamism(name)))
        for name, value in call.arguments.items()
        for tensor in tensors_of({name: value})
    ]


def capture_program(call: Call) -> Any:
    inputs = inputs_of(call)
    shapes = [dict.fromkeys(axes, torch.export.Dim.AUTO) or None for _, axes in inputs]
    return torch.export.export(
        FunctionOfList(as_function(call)),
        ([tensor for tensor, _ in inputs],),
        dynamic_shapes=(shapes,) if any(shapes) else None,
        strict=False,
    )


def of_program(program: Any) -> Lowered:
    signature, nodes = program.graph_signature, list(program.graph.nodes)
    inputs = zip(signature.input_specs, nodes)
    outputs = zip(signature.output_specs, nodes[-1].args[0])
    lifted = signature.inputs_to_lifted_tensor_constants
    return Lowered(
        program.graph,
        [node for spec, node in inputs if spec.kind.name == "USER_INPUT"],
        [node for spec, node in outputs if spec.kind.name == "USER_OUTPUT"],
        {name: program.constants[target] for name, target in lifted.items()},
    )


def faked(mode: Any, tensor: torch.Tensor, axes: list[int]) -> Any:
    kinds = symbolic_shapes.DimDynamic
    sizes = [kinds.DYNAMIC if axis in axes else kinds.STATIC for axis in range(tensor.dim())]
    context = symbolic_shapes.StatelessSymbolicContext(dynamic_sizes=sizes)
    return mode.from_tensor(tensor, symbolic_context=context)


def trace_decomposed(call: Call, table: dict[Any, Any]) -> Lowered:
    """Mirrors the last of run_decompositions' passes."""

    def functional(*tensors: torch.Tensor) -> list[Any]:
        results = as_function(call)(*map(to_fun, tensors))
        return [from_fun(result) for result in results]

    mode = FakeTensorMode(shape_env=symbolic_shapes.ShapeEnv(), allow_non_fake_inputs=True)
    inputs = [faked(mode, *given) for given in inputs_of(call)]
    with ExitStack() as stack:
        if hasattr(_config, "backed_size_oblivious"):
            stack.enter_context(_config.patch(backed_size_oblivious=True))
        for context in (mode, _ignore_backend_decomps(), enable_python_dispatcher()):
            stack.enter_context(context)
        with FunctionalTensorMode(export=True):
            module = make_fx(functional, decomposition_table=table)(*inputs)
    module.graph.eliminate_dead_code()
    _fx_passes.insert_type_promotion_nodes(module)
    nodes = list(_fx_passes.remove_assertion_nodes(module).graph.nodes)
    constants = {}
    for node in (node for node in nodes if node.op == "get_attr"):
        node.op, constants[node.name] = "placeholder", getattr(module, node.target)
    return Lowered(module.graph, nodes[: len(inputs)], list(nodes[-1].args[0]), constants)
