#!/usr/bin/env python3
"""Write the table of a runtime's limits in rules/tables, by probing each of its releases.

Run it under the Python that `tools/installs.py 2.16` prints. The runtimes' answers are kept beside
their installs, so a second run takes only as long as its new probes.
"""

from __future__ import annotations

import argparse
import contextlib
import itertools
import re
import sys
from collections import defaultdict
from collections.abc import Iterator

import onnx

import tables
from onnx_tables import dump, probes, standard
from onnx_tables.notation import Row, qualified
from onnx_tables.runtime import INTERNAL_DOMAIN
from runtime_installs import BUILDS, releases_of
from target_tables import recipes, table
from target_tables.outcomes import REFUSED
from target_tables.probe import versions_of
from target_tables.runners import Runner
from target_tables.survey import NO_KERNEL, Survey

ORIGIN = "Written by tools/measure_targets.py; see docs/contributing/targets.md."
MISSING = {
    "openvino": "No conversion rule found|does not support the following ONNX operations",
    "onnxruntime-web": "is not a registered function/op|No Op registered",
}
# Those that neither ONNX nor ONNX Runtime defines. Each release is asked which of them it has.
OWN_OPERATORS = {
    "openvino": {
        "mmdeploy": "MMCVRoIAlignRotated NMSRotated",
        "org.openvinotoolkit": """DeformableConv2D DetectionOutput
            ExperimentalDetectronDetectionOutput ExperimentalDetectronGenerateProposalsSingleImage
            ExperimentalDetectronGroupNorm ExperimentalDetectronPriorGridGenerator
            ExperimentalDetectronROIFeatureExtractor ExperimentalDetectronTopKROIs FakeQuantize
            GenerateProposals GroupNorm Normalize PriorBox PriorBoxClustered Swish""",
        "org.pytorch.aten": "adaptive_avg_pool2d",
    }
}
UNSORTED = onnx.parser.parse_model(
    '<ir_version: 8, opset_import: ["" : 17]>'
    "main (float[2] x) => (float[2] z) { z = Abs (y) y = Neg (x) }"
)


def bare_models() -> dict[str, dict[int, bytes]]:
    """By operator and version. What no recipe makes can only be asked for by name."""
    sources = [*map(dump.schema, standard.schemas().values()), *dump.describe()["schemas"]]
    models: dict[str, dict[int, bytes]] = defaultdict(dict)
    for source in sorted(sources, key=lambda it: it["since"]):
        op, since = qualified(source), source["since"]
        is_made = op in recipes.RECIPES and since >= min(it.since_version for it in versions_of(op))
        if is_made or op == "Constant" or source["deprecated"]:
            continue
        if source["domain"] != INTERNAL_DOMAIN and since not in models[op]:
            model = probes.model_of(source, probes.node_for(source), max(since, 1))
            models[op][since] = model.SerializeToString()
    return models


def is_missing(runner: Runner, op: str, model: bytes) -> bool:
    error = runner.ask(model, None).get("error", "")
    # An operator of another domain may have a kernel for other types than the model's.
    lacks_kernel = "::" not in op and re.search(NO_KERNEL, error)
    return bool(lacks_kernel or re.search(MISSING[runner.name], error))


def bare_rows(runner: Runner, op: str, models: dict[int, bytes]) -> list[Row]:
    missing = [str(since) for since, model in models.items() if is_missing(runner, op, model)]
    if not missing:
        return []
    if len(missing) == len(models) and op not in recipes.RECIPES:
        return [{"outcome": REFUSED}]
    return [{"outcome": REFUSED, "when": {"version": " ".join(missing)}}]


def model_of_one(op: str, opset: int = 17, domain: str = "") -> bytes:
    imports = f'"" : {opset}' + f', "{domain}" : 1' * bool(domain)
    graph = f"main (float[2] x) => (float[2] y) {{ y = {domain}{'.' * bool(domain)}{op} (x) }}"
    text = f"<ir_version: 8, opset_import: [{imports}]> {graph}"
    return onnx.parser.parse_model(text).SerializeToString()  # type: ignore[no-any-return]


def own_operators(runner: Runner) -> Iterator[str]:
    for domain, names in OWN_OPERATORS.get(runner.name, {}).items():
        for op in names.split():
            if not is_missing(runner, f"{domain}::{op}", model_of_one(op, domain=domain)):
                yield f"{domain}::{op}"


def oldest_gpu_opset(runner: Runner) -> int:
    answers = ((it, runner.ask(model_of_one("Relu", it), None)) for it in itertools.count(6))
    return next(opset for opset, answer in answers if not answer["on_cpu"])


def describe(runner: Runner) -> Row:
    row = {
        "build": BUILDS[f"{runner.name}@{runner.release}"],
        "sorts-nodes": "error" not in runner.ask(UNSORTED.SerializeToString(), None),
        "oldest-gpu-opset": runner.name == "onnxruntime-web" and oldest_gpu_opset(runner),
        "own-operators": " ".join(own_operators(runner)),
    }
    return {key: value for key, value in row.items() if value}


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
        for op in options.operators or sorted({*recipes.RECIPES, *bare}):
            rows = {it.release: bare_rows(it, op, bare.get(op, {})) for it in runners}
            if op in recipes.RECIPES:
                survey = Survey(op, runners, judge)
                survey.run()
                for runner in runners:
                    rows[runner.release] += survey.rows(runner)
                print(f"{op}: {len(survey.trials)} probes", file=sys.stderr)
            entries[op] = table.merged(rows)
        table.write(name, ORIGIN, {it.release: describe(it) for it in runners}, entries)


if __name__ == "__main__":
    main()
