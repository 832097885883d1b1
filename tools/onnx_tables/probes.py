"""Models of one node, made up from a schema, for what the schema's bindings do not tell."""

from __future__ import annotations

from typing import Any

from onnx import ModelProto, NodeProto, TensorProto, TypeProto, helper

from onnx_tables.dump import Schema
from onnx_tables.notation import ELEMENTS, allowed_types, form_and_element

UNKNOWN_ATTRIBUTE = "no_such_attribute"
ATTRIBUTE_VALUES = {
    "INT": 1,
    "INTS": [1],
    "FLOAT": 1.0,
    "FLOATS": [1.0],
    "STRING": "a",
    "STRINGS": ["a"],
    "TENSOR": helper.make_tensor("a", TensorProto.FLOAT, [1], [1.0]),
    "GRAPH": helper.make_graph([], "empty", [], []),
}


def node_for(source: Schema, outputs: int | None = None, **attributes: Any) -> NodeProto:
    """With only the inputs and attributes that it requires."""
    for name, attribute in source["attributes"].items():
        if attribute["required"]:
            attributes[name] = ATTRIBUTE_VALUES[attribute["type"]]
    return helper.make_node(
        source["name"],
        [f"in{i}" for i in range(source["fewest"][0])],
        [f"out{i}" for i in range(outputs or max(source["fewest"][1], 1))],
        domain=source["domain"],
        **attributes,
    )


def type_proto(type_name: str) -> TypeProto:
    form, element = form_and_element(type_name)
    tensor = helper.make_tensor_type_proto(ELEMENTS[element], None)
    return helper.make_sequence_type_proto(tensor) if form == "seq" else tensor


def model_of(source: Schema, node: NodeProto, opset: int, first_type: str = "") -> ModelProto:
    """`first_type` is for the first input, and those that share its type variable."""

    def type_at(index: int) -> TypeProto:
        parameter = source["inputs"][min(index, len(source["inputs"]) - 1)]
        if first_type and parameter["type"] == source["inputs"][0]["type"]:
            return type_proto(first_type)
        allowed = allowed_types(source, parameter)
        return type_proto(next(t for t in ["tensor(float)", *allowed] if t in allowed))

    graph = helper.make_graph(
        [node],
        "probe",
        [helper.make_value_info(name, type_at(i)) for i, name in enumerate(node.input)],
        [helper.make_empty_tensor_value_info(name) for name in node.output],
    )
    opsets = {"": 17, source["domain"]: opset}
    return helper.make_model(
        graph, ir_version=8, opset_imports=[helper.make_opsetid(*pair) for pair in opsets.items()]
    )


def plain_model(ir_version: int, domain: str, opset: int) -> ModelProto:
    """Imports the domain, and has no node that could fail for another reason."""
    value = helper.make_tensor_value_info("x", TensorProto.FLOAT, [1])
    opsets = {"": 17, domain: opset}
    return helper.make_model(
        helper.make_graph([], "probe", [value], [value]),
        ir_version=ir_version,
        opset_imports=[helper.make_opsetid(*pair) for pair in opsets.items()],
    )
