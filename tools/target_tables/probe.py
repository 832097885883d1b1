"""A model that tests one node, made by a recipe from a set of choices.

A recipe calls `pick` wherever a node could be otherwise. The first option is the usual one, so a
probe is named by the choices in which it departs from that.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from onnx_tables import standard
from onnx_tables.notation import ELEMENTS

NODE = "probed"
USUAL_OPSET, OLDEST_OPSET = 20, 7
SIZES = (2, 3, 4, 3, 2, 2, 2, 2)
COMMON_TYPES = "float int64 int32 bool float16 double uint8 int8 bfloat16"

Choices = dict[str, str]  # The repr of an option, by the name of its choice.
Schema = Any  # An onnx.defs.OpSchema.


@dataclass
class Operand:
    name: str
    element: str
    values: Any = None  # None for a sequence or an optional.
    is_constant: bool = False
    is_setting: bool = False  # Its values say what the node does, as an attribute's do.
    dynamic_axis: int | None = None
    maker: str = ""  # Of a sequence or an optional.


class Unfit(Exception):
    """The choices make no valid node."""


@cache
def versions_of(op: str) -> list[Schema]:
    """The one in force at the usual opset comes first, and the others go outwards from it."""
    found = [schema for (name, _), schema in sorted(standard.schemas().items()) if name == op]
    stale = [it for it in found if it.since_version <= OLDEST_OPSET][:-1]
    usable = [it for it in found if not it.deprecated and not any(it is old for old in stale)]
    older = [it for it in usable if it.since_version <= USUAL_OPSET]
    return older[::-1] + usable[len(older) :]


def numpy_type(element: str) -> Any:
    return helper.tensor_dtype_to_np_dtype(ELEMENTS[element])


class Probe:
    def __init__(self, op: str, choices: Choices) -> None:
        self.op = op
        self.asked = choices
        self.choices: Choices = {}
        self.offers: dict[str, tuple[list[str], list[str]]] = {}  # Common and rare options.
        self.inputs: dict[int, Operand] = {}
        self.attributes: dict[str, Any] = {}
        self.outputs = 1
        self.omitted: Sequence[int] = ()  # Of the outputs.
        self.traits: dict[str, str] = {}  # Those that only the recipe knows.
        self.is_random = False
        self.has_no_reference = False  # The standard allows it, though neither reference runs it.
        self.usual_element = ""
        self.appended: Operand | None = None  # To the resulting sequence, before it is read.
        self.is_joined = False  # That sequence is read whole, and not by its first item.
        self.feeds: dict[str, Any] = {}
        self.graph = helper.make_graph([], "probe", [], [])
        self.random = np.random.default_rng(zlib.crc32(op.encode()))
        schemas = {schema.since_version: schema for schema in versions_of(op)}
        self.version: int = self.pick("version", *schemas)
        self.schema = schemas[self.version]
        self.opset = max(self.version, OLDEST_OPSET)

    def pick(self, name: str, *common: Any, rare: Sequence[Any] = ()) -> Any:
        """A rare option is tried only near a failure, and at random."""
        options = {repr(option): option for option in (*common, *rare)}
        self.offers[name] = list(map(repr, common)), list(map(repr, rare))
        chosen = self.asked.get(name, "")
        if chosen not in options or chosen == repr(common[0]):
            return common[0]
        self.choices[name] = chosen
        return options[chosen]

    def require(self, condition: Any) -> None:
        if not condition:
            raise Unfit

    def shape(self, *ranks: int, rare: Sequence[int] = ()) -> tuple[int, ...]:
        return SIZES[: self.pick("rank", *ranks, rare=rare)]

    def axis(self, rank: int, name: str = "axis") -> int:
        place = self.pick(name, 1, 0, -1, rare=(-2, "last"))
        axis: int = rank - 1 if place == "last" else min(place, rank - 1)
        self.require(-rank <= axis < rank and rank and (axis >= 0 or self.opset >= 11))
        return axis

    def elements_of(self, variable: str) -> list[str]:
        constraints = {it.type_param_str: it for it in self.schema.type_constraints}
        allowed = constraints[variable].allowed_type_strs if variable in constraints else [variable]
        return list(dict.fromkeys(name.split("(")[-1].rstrip(")") for name in allowed))

    def element(self, variable: str, usual: str = "") -> str:
        allowed = [it for it in self.elements_of(variable) if not it.startswith("complex")]
        order = list(dict.fromkeys([usual, self.usual_element, *COMMON_TYPES.split(), *ELEMENTS]))
        return self.pick(f"type {variable}", *sorted(allowed, key=order.index))  # type: ignore[no-any-return]

    def quantized(self) -> None:
        """Kernels take the operands all signed or all unsigned, and few of the mixtures."""
        self.usual_element = self.pick("types", "uint8", "int8")

    def input_element(self, index: int, usual: str = "") -> str:
        formals = self.schema.inputs
        return self.element(formals[min(index, len(formals) - 1)].type_str, usual)

    def draw(self, shape: Sequence[int], element: str, low: float = -2, high: float = 2) -> Any:
        """Numbers that no operator overflows with or divides by, and that seldom tie."""
        values = self.random.uniform(low, high, shape)
        if element == "bool":
            return np.asarray(values > (low + high) / 2)
        if element == "string":
            return np.asarray(values.round(2).astype(str), object)
        if "int" in element:
            values = np.sign(values) * np.ceil(abs(values) * 3)
        return np.asarray(abs(values) if element.startswith("u") else values)

    def add(self, index: int, element: str, values: Any, is_constant: bool) -> Operand:
        values = np.asarray(values).astype(numpy_type(element))
        operand = self.inputs[index] = Operand(f"in{index}", element, values, is_constant)
        return operand

    def data(
        self, shape: Sequence[int], *bounds: float, values: Any = None, usual: str = ""
    ) -> None:
        """The next input, which the model is given."""
        index = max(self.inputs, default=-1) + 1
        element = self.input_element(index, usual)
        values = self.draw(shape, element, *bounds) if values is None else values
        is_constant = index > 0 and self.pick(f"constant {index}", False, rare=[True])
        operand = self.add(index, element, values, is_constant)
        if index == 0 and len(shape):
            # Only `axis.size` tells one dynamic axis from another.
            others = [-1] if "axis" in self.schema.attributes else []
            operand.dynamic_axis = self.pick("dynamic", None, 0, rare=others)

    def weight(self, name: str, shape: Sequence[int], *bounds: float, values: Any = None) -> None:
        index = self.index_of(name)
        if index is not None:
            element = self.input_element(index)
            values = self.draw(shape, element, *bounds) if values is None else values
            self.add(index, element, values, not self.pick(f"computed {name}", False, True))

    def index_of(self, name: str) -> int | None:
        return next((i for i, it in enumerate(self.schema.inputs) if it.name == name), None)

    def give(self, name: str, value: Any) -> Any:
        """As an attribute or as an input, whichever this version takes. Returns what it gave."""
        index = self.index_of(name)
        if value is not None and name in self.schema.attributes:
            self.attributes[name] = value
        elif value is not None and index is not None:
            self.weight(name, (), values=value)
            self.inputs[index].is_setting = True
        else:
            return None
        return value

    def setting(self, name: str, *common: Any, rare: Sequence[Any] = ()) -> Any:
        """None leaves it out."""
        if name not in self.schema.attributes and self.index_of(name) is None:
            return None
        return self.give(name, self.pick(name, *common, rare=rare))

    def declare(self, operand: Operand) -> str:
        if operand.is_constant:
            self.graph.initializer.append(numpy_helper.from_array(operand.values, operand.name))
        elif operand.values is not None:
            shape = [*operand.values.shape]
            if operand.dynamic_axis is not None:
                shape[operand.dynamic_axis] = "batch"
            value = helper.make_tensor_value_info(operand.name, ELEMENTS[operand.element], shape)
            self.graph.input.append(value)
            self.feeds[operand.name] = operand.values
        return operand.name

    def helper_node(self, op: str, inputs: list[str], output: str, **attributes: Any) -> None:
        self.graph.node.append(
            helper.make_node(op, inputs, [output], f"helper_{output}", **attributes)
        )

    def holder(self, maker: str, index: int = 0) -> None:
        """An input that is a sequence of two tensors or an optional, from `maker` or the model."""
        name, element, shape = f"in{index}", self.input_element(index), (2, 3)
        self.inputs[index] = Operand(name, element, maker=maker)
        tensor = helper.make_tensor_type_proto(ELEMENTS[element], shape)
        if maker == "input":
            is_optional = self.op.startswith("Optional")
            held = (
                helper.make_optional_type_proto if is_optional else helper.make_sequence_type_proto
            )
            self.graph.input.append(helper.make_value_info(name, held(tensor)))
            return
        shapes: dict[str, list[Sequence[int]]] = {
            "SequenceConstruct": [shape, shape],
            "SequenceEmpty": [],
            "SplitToSequence": [(2 * shape[0], *shape[1:])],
        }
        parts = [
            self.declare(
                Operand(f"part{i}", element, self.draw(it, element).astype(numpy_type(element)))
            )
            for i, it in enumerate(shapes.get(maker, [shape]))
        ]
        if maker == "SplitToSequence":
            parts.append(self.declare(Operand("lengths", "int64", np.array([shape[0]] * 2), True)))
        self.helper_node(maker, parts, name)

    def read_sequence(self, name: str) -> str:
        if self.appended:
            self.helper_node("SequenceInsert", [name, self.declare(self.appended)], "all")
            name = "all"
        if self.is_joined:
            self.helper_node("ConcatFromSequence", [name], "item", axis=0)
        else:
            first = self.declare(Operand("first", "int64", np.array(0), True))
            self.helper_node("SequenceAt", [name, first], "item")
        return "item"

    def finish(self) -> onnx.ModelProto:
        count = max(self.inputs, default=-1) + 1
        inputs = [self.declare(self.inputs[i]) if i in self.inputs else "" for i in range(count)]
        outputs = ["" if i in self.omitted else f"out{i}" for i in range(self.outputs)]
        node = helper.make_node(self.op, inputs, outputs, NODE)
        for name, value in self.attributes.items():
            kind = int(self.schema.attributes[name].type)
            node.attribute.append(helper.make_attribute(name, value, attr_type=kind))
        self.graph.node.append(node)
        if self.traits.get(f"{self.schema.outputs[0].name}.use") == "inner":
            outputs = [self.read_sequence(outputs[0])]
        self.graph.output.extend(helper.make_empty_tensor_value_info(it) for it in outputs if it)
        opsets = [helper.make_opsetid("", self.opset)]
        ir_version = max(4, helper.find_min_ir_version_for(opsets, ignore_unknown=True))
        model = helper.make_model(self.graph, opset_imports=opsets, ir_version=ir_version)
        try:
            model = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
        except onnx.shape_inference.InferenceError:
            raise Unfit from None
        if self.traits.get("body.typing") == "untyped":  # The inference has filled the types in.
            model.graph.node[-1].CopyFrom(node)
        return model

    def neighbours(self, with_rare: bool) -> Iterator[Choices]:
        """Those that differ in one choice."""
        for name, (common, rare) in self.offers.items():
            for option in common + (rare if with_rare else []):
                if option != self.choices.get(name, common[0]):
                    yield {**self.choices, name: option}


Recipe = Callable[[Probe], None]
RECIPES: dict[str, Recipe] = {}


def recipe(operators: str) -> Callable[[Recipe], Recipe]:
    def register(function: Recipe) -> Recipe:
        RECIPES.update(dict.fromkeys(operators.split(), function))
        return function

    return register


def is_plain(value: onnx.ValueInfoProto) -> bool:
    """Whether every runtime's interface can pass it as an array of numbers."""
    element = value.type.tensor_type.elem_type
    return TensorProto.FLOAT <= element <= TensorProto.UINT64 and element != TensorProto.STRING
