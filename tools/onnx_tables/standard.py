"""The standard's operators, from the installed onnx."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

import onnx
from onnx import NodeProto

from onnx_tables import dump, probes
from onnx_tables.dump import Schema
from onnx_tables.notation import Row, qualified, schema_row


@cache
def schemas() -> dict[tuple[str, int], onnx.defs.OpSchema]:
    return {
        (qualified({"domain": s.domain, "name": s.name}), s.since_version): s
        for s in onnx.defs.get_all_schemas_with_history()
    }


def newest_opsets() -> dict[str, int]:
    return {domain: last for domain, (_, last) in sorted(onnx.defs.C.schema_version_map().items())}


def first_opset_with_body(source: Schema) -> int | None:
    """From where the standard defines this version of the operator by other operators."""
    schema = schemas()[qualified(source), source["since"]]
    opsets = schema.function_opset_versions + schema.context_dependent_function_opset_versions
    return min(opsets, default=None)


def passes(source: Schema, node: NodeProto) -> bool:
    context = onnx.checker.C.CheckerContext()
    context.ir_version = onnx.IR_VERSION
    context.opset_imports = {source["domain"]: source["since"]}
    try:
        onnx.checker.check_node(node, context)
    except onnx.checker.ValidationError:
        return False
    return True


def probed_columns(source: Schema) -> Row:
    row: Row = {}
    if passes(source, probes.node_for(source, **{probes.UNKNOWN_ATTRIBUTE: 1})):
        row["open"] = True
    counts = range(max(source["fewest"][1], 1), len(source["outputs"]) + 1)
    accepted = [count for count in counts if passes(source, probes.node_for(source, count))]
    if accepted and accepted != list(counts):
        row["output-counts"] = " ".join(map(str, accepted))
    return row


def operator_rows() -> dict[str, list[Row]]:
    rows = defaultdict(list)
    for (name, _), schema in sorted(schemas().items()):
        source = dump.schema(schema)
        rows[name].append({**schema_row(source), **probed_columns(source)})
    return rows
