"""A probed node in the words of the tables. src/check/targets/traits.c says the same."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper

from onnx_tables.notation import ELEMENTS
from target_tables.probe import Operand, Probe, Schema

Traits = dict[str, str]
Pairs = Iterator[tuple[str, str]]

ELEMENT_NAMES = {number: name for name, number in ELEMENTS.items()}
AXES = ("axis", "axes")
# The types of the outputs say the same, or their values decide nothing.
UNTOLD = "to dtype value seed epsilon shape output_height output_width num_scan_inputs"


def count_word(count: int) -> str:
    return str(count) if count < 7 else "7+"


def numbers_word(numbers: Sequence[float]) -> str:
    if not len(numbers):
        return "empty"
    if min(numbers) < 0:
        return "negative"
    if min(numbers) == max(numbers) and numbers[0] in (0, 1):
        return str(int(numbers[0]))
    return "positive"


def equation_word(equation: str) -> str:
    terms = equation.partition("->")[0].split(",")
    letters = [re.sub("[^a-zA-Z]", "", term) for term in terms]
    forms = {
        "capitals": equation != equation.lower(),
        "diagonal": any(len(set(term)) < len(term) for term in letters),
        "ellipsis": "..." in equation,
        "implicit": "->" not in equation,
        "scalar": equation.rstrip().endswith("->"),
    }
    return next((form for form, has_it in forms.items() if has_it), "plain")


def of_axes(name: str, axes: Sequence[int], rank: int | None) -> Pairs:
    yield name, "given" if axes else "empty"
    if axes:
        yield f"{name}.sign", "negative" if min(axes) < 0 else "positive"
    if len(axes) > 1:
        yield f"{name}.place", "several"
    elif axes and rank:
        places = {0: "first", -rank: "first", rank - 1: "last", -1: "last"}
        yield f"{name}.place", places.get(axes[0], "inner")


def of_setting(name: str, value: Any, rank: int | None) -> Pairs:
    items = np.asarray(value).ravel().tolist()
    items = [it.decode() if isinstance(it, bytes) else it for it in items]
    if name == "equation":
        yield f"{name}.form", equation_word(items[0])
    elif items and isinstance(items[0], str):
        yield name, ",".join(dict.fromkeys(items))
    elif name in AXES:
        yield from of_axes(name, items, rank)
    else:
        yield name, numbers_word([float(it) for it in items])
    if name == "pads":
        half = len(items) // 2
        yield f"{name}.halves", "equal" if items[:half] == items[half:] else "unequal"
    if name in ("size", "kernel_shape") and items:
        yield f"{name}.parity", "odd" if all(it % 2 for it in items) else "even"


def default_of(schema: Schema, name: str) -> Any:
    default = schema.attributes[name].default_value
    return helper.get_attribute_value(default) if default.type else None


def of_attributes(p: Probe, rank: int | None) -> Pairs:
    for name in p.schema.attributes:
        value = p.attributes.get(name, default_of(p.schema, name))
        if name in UNTOLD.split() or isinstance(value, onnx.GraphProto):
            continue
        yield from [(name, "none")] if value is None else of_setting(name, value, rank)


def of_input(name: str, operand: Operand, rank: int | None) -> Pairs:
    yield f"{name}.type", operand.element
    yield f"{name}.source", "constant" if operand.is_constant else "computed"
    if operand.values is None:
        yield f"{name}.maker", operand.maker
        return
    is_per_tensor = name.endswith("zero_point") and operand.values.size == 1
    yield f"{name}.rank", count_word(0 if is_per_tensor else operand.values.ndim)
    shape = "static" if operand.dynamic_axis is None else "dynamic"
    yield f"{name}.shape", shape if operand.values.size else "empty"
    if operand.is_setting and operand.is_constant and operand.element != "string":
        yield from of_setting(name, operand.values.astype("float64"), rank)


def of_inputs(p: Probe, rank: int | None) -> Pairs:
    for index, formal in enumerate(p.schema.inputs):
        if index in p.inputs:
            yield from of_input(formal.name, p.inputs[index], rank)
        else:
            yield from [(formal.name, "none"), (f"{formal.name}.source", "none")]
        if formal.option.name == "Variadic":
            yield f"{formal.name}.count", count_word(max(0, len(p.inputs) - index))


def of_axis_size(p: Probe, rank: int | None) -> Pairs:
    if rank and "axis" in p.attributes and -rank <= p.attributes["axis"] < rank:
        dynamic = p.inputs[0].dynamic_axis
        is_dynamic = dynamic is not None and dynamic % rank == p.attributes["axis"] % rank
        yield "axis.size", "dynamic" if is_dynamic else "static"


def of_outputs(p: Probe, model: onnx.ModelProto) -> Pairs:
    types = {it.name: it.type for it in [*model.graph.output, *model.graph.value_info]}
    for index, formal in enumerate(p.schema.outputs):
        tensor = types.get(f"out{index}", onnx.TypeProto()).tensor_type
        if f"out{index}" not in types:
            yield f"{formal.name}.type", "none"
        elif tensor.elem_type:
            yield f"{formal.name}.type", ELEMENT_NAMES[tensor.elem_type]


def traits_of(p: Probe, model: onnx.ModelProto) -> Traits:
    first = p.inputs.get(0)
    rank = first.values.ndim if first and first.values is not None else None
    pairs = [*of_inputs(p, rank), *of_attributes(p, rank), *of_outputs(p, model)]
    pairs += of_axis_size(p, rank)
    return {"version": str(p.version), **dict(pairs), **p.traits}
