"""Small random edits of a model, as a faulty script or converter might make."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import numpy as np
import onnx
from onnx import AttributeProto, ModelProto, helper, numpy_helper

Mutation = Callable[[ModelProto, Random], None]
MUTATIONS: list[Mutation] = []
ELEMENTS = [1, 1, 2, 3, 5, 6, 6, 7, 7, 9, 10, 11, 13, 16]
OPERATORS = sorted({schema.name for schema in onnx.defs.get_all_schemas() if not schema.domain})


def mutation(edit: Mutation) -> Mutation:
    """An edit raises IndexError if the model has nothing for it to change."""
    MUTATIONS.append(edit)
    return edit


def graphs_in(graph: Any) -> Iterator[Any]:
    yield graph
    for node in graph.node:
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from graphs_in(attribute.g)


def graphs(model: ModelProto) -> list[Any]:
    return [graph for root in (model.graph, *model.functions) for graph in graphs_in(root)]


def nodes(model: ModelProto) -> list[Any]:
    return [node for graph in graphs(model) for node in graph.node]


def names(model: ModelProto) -> list[str]:
    return sorted({name for node in nodes(model) for name in (*node.input, *node.output)})


def attributes(model: ModelProto, *kinds: int) -> list[Any]:
    return [a for node in nodes(model) for a in node.attribute if not kinds or a.type in kinds]


def tensors(model: ModelProto) -> list[Any]:
    return [*model.graph.initializer, *(a.t for a in attributes(model, AttributeProto.TENSOR))]


def declared(values: Any) -> list[Any]:
    return [value.type.tensor_type for value in values if value.type.HasField("tensor_type")]


def declarations(model: ModelProto) -> list[Any]:
    plain = [graph for graph in graphs(model) if isinstance(graph, onnx.GraphProto)]
    return declared(v for graph in plain for v in (*graph.input, *graph.output, *graph.value_info))


def index(items: Any, rng: Random) -> int:
    return rng.choice(range(len(items)))


def nudged(number: int, rng: Random) -> int:
    return rng.choice([number // 2, min(number, 2**40) + 1, max(number, -(2**40)) - 1, 0, -1, 7])


@mutation
def input_type(model: ModelProto, rng: Random) -> None:
    rng.choice(declared(model.graph.input)).elem_type = rng.choice(ELEMENTS)


@mutation
def every_float_type(model: ModelProto, rng: Random) -> None:
    element = rng.choice(ELEMENTS)
    floats = [tensor for tensor in declarations(model) if tensor.elem_type == 1]
    for tensor in [rng.choice(floats), *floats]:
        tensor.elem_type = element
    for tensor in tensors(model):
        if tensor.data_type == 1:
            with np.errstate(all="ignore"):
                data = numpy_helper.to_array(tensor).astype(
                    helper.tensor_dtype_to_np_dtype(element)
                )
            tensor.CopyFrom(numpy_helper.from_array(data, tensor.name))


@mutation
def declared_type(model: ModelProto, rng: Random) -> None:
    rng.choice(declarations(model)).elem_type = rng.choice([0, *ELEMENTS])


@mutation
def declared_size(model: ModelProto, rng: Random) -> None:
    size = rng.choice(rng.choice(declarations(model)).shape.dim)
    size.dim_value = rng.choice([1, size.dim_value + 1, 2 * size.dim_value or 3])


@mutation
def symbolic_size(model: ModelProto, rng: Random) -> None:
    rng.choice(rng.choice(declarations(model)).shape.dim).dim_param = "N"


@mutation
def declared_rank(model: ModelProto, rng: Random) -> None:
    sizes = rng.choice(declarations(model)).shape.dim
    if rng.random() < 0.5:
        del sizes[index(sizes, rng)]
    else:
        sizes.add().dim_value = rng.choice([1, 2])


@mutation
def operator(model: ModelProto, rng: Random) -> None:
    node = rng.choice(nodes(model))
    node.op_type = rng.choice([node.op_type.lower(), *rng.sample(OPERATORS, 5)])


@mutation
def domain(model: ModelProto, rng: Random) -> None:
    node = rng.choice(nodes(model))
    node.domain = rng.choice(["com.microsoft", "ai.onnx.ml", "custom"])
    if rng.random() < 0.7 and node.domain not in [entry.domain for entry in model.opset_import]:
        model.opset_import.append(helper.make_opsetid(node.domain, 1))


@mutation
def opset(model: ModelProto, rng: Random) -> None:
    rng.choice(model.opset_import).version = rng.randint(6, onnx.defs.onnx_opset_version())


@mutation
def ir_version(model: ModelProto, rng: Random) -> None:
    model.ir_version = rng.randint(0, onnx.IR_VERSION + 1)


@mutation
def rewired_input(model: ModelProto, rng: Random) -> None:
    inputs = rng.choice(nodes(model)).input
    inputs[index(inputs, rng)] = rng.choice(["", "stranger", *rng.choices(names(model), k=4)])


@mutation
def renamed_output(model: ModelProto, rng: Random) -> None:
    outputs = rng.choice(nodes(model)).output
    outputs[index(outputs, rng)] = rng.choice(["", "stranger", rng.choice(names(model))])


@mutation
def input_count(model: ModelProto, rng: Random) -> None:
    inputs = rng.choice(nodes(model)).input
    if rng.random() < 0.5:
        inputs.append(rng.choice(inputs))
    else:
        del inputs[index(inputs, rng)]


@mutation
def extra_output(model: ModelProto, rng: Random) -> None:
    rng.choice(nodes(model)).output.append("extra")


@mutation
def dropped_attribute(model: ModelProto, rng: Random) -> None:
    owner = rng.choice([node for node in nodes(model) if node.attribute])
    del owner.attribute[index(owner.attribute, rng)]


@mutation
def extra_attribute(model: ModelProto, rng: Random) -> None:
    name, value = rng.choice([("axis", 1), ("axes", [0]), ("alpha", 0.5), ("keepdims", 0)])
    rng.choice(nodes(model)).attribute.append(helper.make_attribute(name, value))


@mutation
def attribute_type(model: ModelProto, rng: Random) -> None:
    attribute = rng.choice(attributes(model))
    attribute.CopyFrom(helper.make_attribute(attribute.name, rng.choice([1, 1.0, "a", [1]])))


@mutation
def attribute_value(model: ModelProto, rng: Random) -> None:
    kinds = AttributeProto.INT, AttributeProto.INTS, AttributeProto.STRING
    attribute = rng.choice(attributes(model, *kinds))
    if attribute.type == AttributeProto.STRING:
        attribute.s = attribute.s[:-1]
    elif attribute.type == AttributeProto.INT:
        attribute.i = nudged(attribute.i, rng)
    elif rng.random() < 0.3:
        attribute.ints.append(1)
    else:
        at = index(attribute.ints, rng)
        attribute.ints[at] = nudged(attribute.ints[at], rng)


@mutation
def constant_value(model: ModelProto, rng: Random) -> None:
    tensor = rng.choice([t for t in tensors(model) if t.data_type == onnx.TensorProto.INT64])
    data = numpy_helper.to_array(tensor).copy()
    at = index(data.flat, rng)
    data.flat[at] = nudged(int(data.flat[at]), rng)
    tensor.CopyFrom(numpy_helper.from_array(data, tensor.name))


@mutation
def constant_shape(model: ModelProto, rng: Random) -> None:
    tensor = rng.choice(tensors(model))
    data = numpy_helper.to_array(tensor)
    shape = list(data.shape)
    if shape and rng.random() < 0.7:
        shape[index(shape, rng)] += 1
    else:
        shape.append(1)
    tensor.CopyFrom(numpy_helper.from_array(np.resize(data, shape), tensor.name))


@mutation
def payload(model: ModelProto, rng: Random) -> None:
    tensor = rng.choice(tensors(model))
    choice = rng.randrange(4)
    if choice == 0:
        tensor.raw_data = tensor.raw_data[:-4]
    elif choice == 1:
        tensor.raw_data += bytes(8)
    elif choice == 2:
        tensor.dims.append(rng.choice([-1, 0, 2]))
    else:
        tensor.data_type = rng.choice([0, *ELEMENTS])


@mutation
def node_order(model: ModelProto, rng: Random) -> None:
    graph = rng.choice([graph for graph in graphs(model) if len(graph.node) > 1])
    graph.node.insert(index(graph.node, rng), graph.node.pop(index(graph.node, rng)))


@mutation
def node_count(model: ModelProto, rng: Random) -> None:
    graph = rng.choice(graphs(model))
    if rng.random() < 0.5:
        graph.node.append(rng.choice(graph.node))
    else:
        del graph.node[index(graph.node, rng)]


@mutation
def node_name(model: ModelProto, rng: Random) -> None:
    for node in rng.choices(nodes(model), k=2):
        node.name = "twin"


@mutation
def interface(model: ModelProto, rng: Random) -> None:
    graph = rng.choice(graphs(model))
    values = rng.choice([graph.input, graph.output])
    if rng.random() < 0.5:
        values.append(rng.choice(values))
    else:
        del values[index(values, rng)]


def mutant_of(original: ModelProto, rng: Random) -> tuple[str, ModelProto]:
    while True:
        model, edit = ModelProto(), rng.choice(MUTATIONS)
        model.CopyFrom(original)
        try:
            edit(model, rng)
        except IndexError:
            continue
        if model != original:
            return edit.__name__, model
