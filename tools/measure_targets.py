#!/usr/bin/env python3
"""Write the table of a runtime's limits in rules/tables, by probing each of its releases.

Run it under the Python that `tools/installs.py 2.16` prints. The runtimes' answers are kept beside
their installs, so a second run takes only as long as its new probes.
"""

from __future__ import annotations

import argparse
import contextlib
import re
import sys
from collections.abc import Iterator

import onnx

import tables
from onnx_tables import dump, probes, standard
from onnx_tables.notation import Row, qualified
from onnx_tables.runtime import INTERNAL_DOMAIN
from runtime_installs import BUILDS, releases_of
from target_tables import recipes, table
from target_tables.outcomes import REFUSED
from target_tables.runners import Runner
from target_tables.survey import NO_KERNEL, Survey

ORIGIN = "Written by tools/measure_targets.py; see docs/contributing/targets.md."
MISSING = {
    "openvino": "No conversion rule found",
    "onnxruntime-web": "is not a registered function/op|No Op registered",
}
UNSORTED = onnx.parser.parse_model(
    '<ir_version: 8, opset_import: ["" : 17]>'
    "main (float[2] x) => (float[2] z) { z = Abs (y) y = Neg (x) }"
)


def bare_models() -> dict[str, bytes]:
    """Of the operators that have no recipe, which can only be asked for by name."""
    sources = [*map(dump.schema, standard.schemas().values()), *dump.describe()["schemas"]]
    first: dict[str, dump.Schema] = {}
    for source in sorted(sources, key=lambda it: it["since"]):
        if source["domain"] != INTERNAL_DOMAIN and not source["deprecated"]:
            first.setdefault(qualified(source), source)
    return {
        name: probes.model_of(it, probes.node_for(it), max(it["since"], 1)).SerializeToString()
        for name, it in first.items()
        if name not in recipes.RECIPES and name != "Constant"
    }


def bare_rows(runner: Runner, op: str, model: bytes) -> Iterator[Row]:
    error = runner.ask(model, None).get("error", "")
    # An operator of another domain may have a kernel for other types than the model's.
    lacks_kernel = "::" not in op and re.search(NO_KERNEL, error)
    if lacks_kernel or re.search(MISSING[runner.name], error):
        yield {"outcome": REFUSED}


def describe(runner: Runner) -> Row:
    row: Row = {"build": BUILDS[f"{runner.name}@{runner.release}"]}
    if "error" not in runner.ask(UNSORTED.SerializeToString(), None):
        row["sorts-nodes"] = True
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtime", choices=["onnxruntime", "onnxruntime-web", "openvino"])
    parser.add_argument("operators", nargs="*", help="only these; the others keep their rows")
    options = parser.parse_args()
    name, releases = options.runtime, releases_of(options.runtime)
    entries = tables.read(table.path_of(name, "limits")) if options.operators else {}
    with contextlib.ExitStack() as stack:
        runners = [stack.enter_context(Runner(f"{name}@{it}")) for it in releases]
        judge = runners[-1]
        if name != "onnxruntime":
            judge = stack.enter_context(Runner(f"onnxruntime@{releases_of('onnxruntime')[-1]}"))
        bare = bare_models() if name in MISSING else {}
        for op in options.operators or sorted([*recipes.RECIPES, *bare]):
            if op in bare:
                rows = {it.release: list(bare_rows(it, op, bare[op])) for it in runners}
            else:
                survey = Survey(op, runners, judge)
                survey.run()
                rows = {it.release: list(survey.rows(it)) for it in runners}
                print(f"{op}: {len(survey.trials)} probes", file=sys.stderr)
            entries[op] = table.merged(rows)
        table.write(name, ORIGIN, {it.release: describe(it) for it in runners}, entries)


if __name__ == "__main__":
    main()
