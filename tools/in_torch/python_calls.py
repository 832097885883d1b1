"""Measure which operators each public function, tensor method and layer of PyTorch records."""

from __future__ import annotations

import inspect
import json
import re
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch

from .exporting import RELEASE, isolated, serve
from .python_samples import Sample, is_layer, samples_of, schemas_of, variations_of
from .samples import tensors_in, with_tensors

NAMESPACES = "torch torch.Tensor torch.nn torch.nn.functional torch.linalg torch.fft torch.special"
OPERATOR_METHODS = ("__and__", "__or__", "__xor__", "__invert__", "__lshift__", "__rshift__")
VISION = ("torchvision.ops.deform_conv2d", "torchvision.ops.DeformConv2d")
BOOKKEEPING = ("aten::size", "aten::Int", "aten::ScalarImplicit", "aten::detach")
CPU_SECONDS_PER_NAME = 3


def resolve(name: str) -> Any:
    root, *path = name.split(".")
    found = __import__(root)
    for part in path:
        found = getattr(found, part)
    if "max_pool" in name and inspect.isfunction(found):  # Without return_indices.
        return torch._jit_internal.boolean_dispatched.get(found, {}).get("if_false", found)
    return found


def computes_tensors(name: str) -> bool:
    found = resolve(name)
    if inspect.isclass(found):
        return is_layer(found) and not re.search("Lazy|Parallel|Container|Transformer$", name)
    home = getattr(found, "__module__", None) or ""
    return callable(found) and (
        bool(schemas_of(name, found))
        or name.startswith(("torch.Tensor.", "torchvision."))
        or home in ("torch.functional", "torch.nn.functional")
    )


def public_names() -> Iterator[str]:
    for module in ("torch.fft", "torch.linalg", "torch.special"):
        with suppress(ImportError):
            __import__(module)
    names = [*VISION, *(f"torch.Tensor.{method}" for method in OPERATOR_METHODS)]
    for namespace in NAMESPACES.split():
        with suppress(AttributeError):
            names += [f"{namespace}.{name}" for name in dir(resolve(namespace)) if name[0] != "_"]
    for name in names:
        with suppress(AttributeError, ImportError):
            if computes_tensors(name):
                yield name


class Model(torch.nn.Module):
    """A sample call whose tensors are inputs, so that none is taken for a constant."""

    def __init__(self, sample: Sample) -> None:
        super().__init__()
        self.callee: Callable[..., Any] = sample.callee
        self.values = [*sample.args, *sample.kwargs.values()]
        self.keywords = list(sample.kwargs)

    def inputs(self) -> tuple[Any, ...]:
        return tuple(tensor.clone() for tensor in tensors_in(self.values)) or (torch.ones(1),)

    def result(self, *tensors: Any) -> Any:
        values = with_tensors(self.values, iter(tensors))
        positional = len(values) - len(self.keywords)
        return self.callee(*values[:positional], **dict(zip(self.keywords, values[positional:])))

    def forward(self, *tensors: Any) -> tuple[Any, ...]:
        return tuple(tensors_in(self.result(*tensors)))


def observe(sample: Sample) -> tuple[bool, dict[str, str]] | None:
    """Whether the call gives one tensor, and the schema of each operator that it records."""
    try:
        model = Model(sample).eval()
        result = model.result(*model.inputs())
        if not tensors_in(result):
            return None
        graph, _ = torch.jit._get_trace_graph(model, model.inputs())
        torch._C._jit_pass_dce(graph)
    except Exception:
        return None
    nodes = [node for node in graph.nodes() if not node.kind().startswith("prim::")]
    schemas = {
        node.kind(): node.schema() if hasattr(node, "schema") else ""
        for node in nodes
        if node.kind() not in BOOKKEEPING
    }
    return isinstance(result, torch.Tensor), schemas


def kind_of(argument: Any) -> str:
    text = str(argument.type).replace("Optional[", "").rstrip("]")
    kinds = {"Tensor": "tensor", "List[Tensor": "tensors", "List[int": "ints", "str": "string"}
    return "number" if text in ("int", "float", "number", "bool") else kinds.get(text, "other")


def describe_input(argument: Any) -> str:
    text = f"{argument.name}:{kind_of(argument)}"
    if not argument.has_default_value():
        return text
    value = argument.default_value
    is_plain = value is None or value == [] or isinstance(value, int)
    return f"{text}={(int(value) if isinstance(value, bool) else value) if is_plain else '?'}"


def operator_form(schema: Any) -> dict[str, str]:
    inputs = [describe_input(argument) for argument in schema.arguments]
    by_position = sum(not argument.kwarg_only for argument in schema.arguments)
    if by_position < len(inputs):
        inputs.insert(by_position, "*")
    name = ".".join(filter(None, [schema.name, schema.overload_name]))
    return {"op": name, "inputs": " ".join(inputs)}


def result_of(schema: Any) -> str:
    kinds = [kind_of(result) for result in schema.returns]
    if len(kinds) > 1 and set(kinds) == {"tensor"}:
        return str(len(kinds))
    return kinds[0] if kinds in (["tensor"], ["tensors"]) else "other"


def wrapper_form(found: Any, seen: list[Any]) -> dict[str, str]:
    """Python code around operators. If it always comes down to one overload, that is named."""
    form = {"gives": "tensor" if all(is_tensor for is_tensor, _ in seen) else "other"}
    always = set.intersection(*(set(schemas.values()) for _, schemas in seen))
    if len(always) == 1 and "(no schema)" not in always:
        form.update(operator_form(torch._C.parse_schema(always.pop())))
        with suppress(ValueError):
            form["takes"] = " ".join(inspect.signature(found).parameters)
    return form


def measure(name: str, with_forms: bool) -> dict[str, Any]:
    torch.manual_seed(0)
    found = resolve(name)
    schemas = schemas_of(name, found)
    samples = list(samples_of(name, found))
    if samples and not schemas:
        samples += variations_of(found, samples[0])
    seen = list(filter(None, map(observe, samples)))
    always = set.intersection(*(set(ops) for _, ops in seen)) if seen else set()
    forms = []
    if with_forms and schemas:
        forms = [{"gives": result_of(schema), **operator_form(schema)} for schema in schemas]
    elif with_forms and seen:
        forms = [wrapper_form(found, seen)]
    elif with_forms and samples and is_layer(found):  # It runs, but cannot be traced.
        forms = [{"gives": "other"}]
    return {"ops": sorted(always), "forms": forms}


def measure_into(path: Path, names: list[str], with_forms: bool) -> None:
    with path.open("a") as out:
        for name in names:
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_PER_NAME)
            print(json.dumps(measure(name, with_forms)), file=out, flush=True)


def measure_all(names: list[str], with_forms: bool) -> dict[str, Any]:
    """In a child, since odd arguments can crash PyTorch. The next child skips the name that did."""
    calls: dict[str, Any] = {}
    while names:
        with tempfile.NamedTemporaryFile("r") as results:
            isolated(measure_into, Path(results.name), names, with_forms)
            measured = list(map(json.loads, results))
        calls.update(zip(names, measured))
        names = names[len(measured) + 1 :]
    return calls


def measure_matching(only: str, with_forms: bool) -> dict[str, Any]:
    names = list(filter(re.compile(only).search, public_names()))
    return {"release": RELEASE, "calls": measure_all(names, with_forms)}


if __name__ == "__main__":
    serve(measure=measure_matching)
