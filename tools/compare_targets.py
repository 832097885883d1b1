#!/usr/bin/env python3
"""Compare exportlint's verdicts for a runtime with what that runtime does.

suite: the backend test models of onnx, which the tables are not made from.
probes: the first probes of some operators, measured afresh, which the tables must still match.

It prints its disagreements and then its figures, and ends with 1 if one is off target. Run it
under the Python that `tools/installs.py 2.16` prints.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import onnx

from onnx_judge.judges import BINARY
from onnx_judge.suite import Case, backend_cases
from runtime_installs import BUILDS, releases_of
from target_tables import outcomes
from target_tables.outcomes import DIFFERS, ON_CPU, REFUSED, RUNS
from target_tables.runners import Runner
from target_tables.survey import Survey

TARGET = 0.97
RANDOM = re.compile("bernoulli|random|training_dropout")
OUTCOMES = {"runtime-unsupported": REFUSED, "runtime-mismatch": DIFFERS, "runtime-fallback": ON_CPU}

Seen = tuple[str, onnx.ModelProto, str, str]  # A name, the model, its outcome, and any error.


def predictions(runtime: str, models: list[onnx.ModelProto]) -> list[tuple[str, str]]:
    """For each model, the gravest outcome that is reported, and the text of an error."""
    with tempfile.TemporaryDirectory() as folder:
        for index, model in enumerate(models):
            Path(folder, f"{index}.onnx").write_bytes(model.SerializeToString())
        command = [str(BINARY), "check", "--format", "sarif", "--runtime", runtime, "."]
        report = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout
    found, errors = defaultdict(set), {}
    for result in json.loads(report)["runs"][0]["results"]:
        index = int(
            Path(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]).stem
        )
        found[index].add(REFUSED if result["level"] == "error" else OUTCOMES.get(result["ruleId"]))
        if result["level"] == "error":
            errors[index] = result["message"]["text"]
    return [
        (next((it for it in OUTCOMES.values() if it in found[i]), RUNS), errors.get(i, ""))
        for i in range(len(models))
    ]


def is_valid(case: Case) -> bool:
    try:
        onnx.checker.check_model(case.model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return not case.name.startswith("light")  # Those are whole networks with no data.


def run_suite(runner: Runner, part: slice) -> list[Seen]:
    cases = list(filter(is_valid, backend_cases()))[part]
    runner.prepare([outcomes.job_for(runner, case.model, case.feeds) for case in cases])
    return [
        (
            case.name,
            case.model,
            *outcomes.outcome_of(
                runner,
                case.model,
                case.feeds,
                [lambda results=case.results: list(results.values())],  # type: ignore[misc]
                bool(RANDOM.search(case.name)),
            ),
        )
        for case in cases
    ]


def run_probes(runner: Runner, operators: list[str], part: slice) -> list[Seen]:
    seen = []
    with Runner(f"onnxruntime@{releases_of('onnxruntime')[-1]}") as judge:
        for op in operators:
            survey = Survey(op, [runner], judge)
            survey.add_usual()
            for trial in survey.trials[part]:
                if outcome := trial.outcome(runner):
                    seen.append((f"{op} {trial.probe.choices}", trial.model, outcome, ""))
    return seen


def compare(runtime: str, seen: list[Seen]) -> bool:
    same_verdict = same_outcome = false_errors = 0
    predicted = predictions(runtime, [model for _, model, _, _ in seen])
    for (name, _, outcome, refusal), (prediction, error) in zip(seen, predicted):
        is_false = bool(error) and outcome != REFUSED
        same_verdict += (outcome == REFUSED) == (prediction == REFUSED)
        same_outcome += outcome == prediction
        false_errors += is_false
        if outcome != prediction:
            words = f"false error: {error}" if is_false else " ".join(refusal.split())[-200:]
            print(f"  {name}: {outcome}, not {prediction}. {words}")
    for title, count in [("refused or not", same_verdict), ("same outcome", same_outcome)]:
        print(f"{runtime}, {title}: {count} of {len(seen)} ({count / len(seen):.1%})")
    print(f"{runtime}, false errors: {false_errors}")
    return same_verdict >= TARGET * len(seen) and not false_errors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["suite", "probes"])
    parser.add_argument("runtime", metavar="NAME@X.Y", choices=list(BUILDS))
    parser.add_argument("operators", nargs="*", help="for probes")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth model")
    parser.add_argument("--start", type=int, default=0, metavar="K", help="after skipping K")
    options = parser.parse_intermixed_args()
    part = slice(options.start, None, options.every)
    if (options.command == "probes") != bool(options.operators):
        parser.error("name operators for probes, and none for suite")
    with Runner(options.runtime, remembers=options.command == "suite") as runner:
        if options.command == "suite":
            seen = run_suite(runner, part)
        else:
            seen = run_probes(runner, options.operators, part)
    return int(not compare(options.runtime, seen))


if __name__ == "__main__":
    sys.exit(main())
