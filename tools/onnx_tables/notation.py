"""The compact notation of the tables, which docs/contributing/onnx.md describes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from onnx import TensorProto

from onnx_tables.dump import Schema

Row = dict[str, Any]

ELEMENTS = {name.lower(): number for name, number in TensorProto.DataType.items() if number}
GROUPS = {  # Tried in this order.
    "classic": "float uint8 int8 uint16 int16 int32 int64 string bool float16 double uint32 uint64",
    "floats": "float16 float double",
    "ints": "int8 int16 int32 int64",
    "uints": "uint8 uint16 uint32 uint64",
    "complexes": "complex64 complex128",
    "float8s": "float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz",
}
FORMS = [
    "",
    "seq",
    "optional",
    "optional-seq",
    "sparse",
    "map-int64",
    "map-string",
    "seq-map-int64",
    "seq-map-string",
]


def qualified(source: Schema) -> str:
    return f"{source['domain']}::{source['name']}" if source["domain"] else source["name"]


def form_and_element(type_name: str) -> tuple[str, str]:
    """("seq-map-int64", "float") for "seq(map(int64, tensor(float)))"."""
    words = re.findall(r"\w+", type_name.replace("sparse_tensor", "sparse"))
    *form, element = [word for word in words if word != "tensor"]
    return "-".join(form), element


def type_set(type_names: Iterable[str]) -> str:
    pairs = set(map(form_and_element, type_names))
    words = []
    for form in FORMS:
        elements = {element for its_form, element in pairs if its_form == form}
        words += [form] if form and elements else []
        for group, members in GROUPS.items():
            if elements >= set(members.split()):
                elements -= set(members.split())
                words.append(group)
        words += sorted(elements, key=ELEMENTS.__getitem__)
    return " ".join(words)


def word(text: str) -> str:
    return re.sub(r"\W+", "_", text).strip("_")


def formals(parameters: list[Row]) -> str:
    def mark(parameter: Row) -> str:
        variadic = "*" if parameter["homogeneous"] else "**"
        return {"Single": "", "Optional": "?", "Variadic": variadic}[parameter["option"]]

    return " ".join(f"{word(p['name'])}:{word(p['type'])}{mark(p)}" for p in parameters)


def allowed_types(source: Schema, parameter: Row) -> list[str]:
    """A parameter names a type variable, or one type outright."""
    return source["types"].get(parameter["type"], [parameter["type"]])


def schema_row(source: Schema) -> Row:
    if source["deprecated"]:
        return {"since": source["since"], "withdrawn": True}
    parameters = source["inputs"] + source["outputs"]
    row = {
        "since": source["since"],
        "inputs": formals(source["inputs"]),
        "outputs": formals(source["outputs"]),
        "fewest": "{} {}".format(*source["fewest"]),
        "attributes": " ".join(
            f"{name}:{attribute['type'].lower()}{'!' * attribute['required']}"
            for name, attribute in source["attributes"].items()
        ),
        "types": {word(p["type"]): type_set(allowed_types(source, p)) for p in parameters},
    }
    return {key: value for key, value in row.items() if value}
