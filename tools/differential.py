#!/usr/bin/env python3
"""Compare exportlint with the real torch.onnx.export, on OpInfo samples kept from the tables.

The two agree on a sample if exportlint reports an error exactly when the export fails. Each model
that exports is also run in ONNX Runtime, to see whether wrong-translation flags the faulty ones.
Exits 1 on a false error, or if a figure misses its target.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from in_torch.dynamo.learning import FAULTS
from installs import ask
from rule_files import ROOT

AGREEMENT, FAULTY_FLAGGED, SOUND_FLAGGED = 0.99, 0.9, 0.01
NUMBERS_RULE = "wrong-translation"
KINDS = {  # By whether the export fails, and the highest level that is reported.
    (True, "error"): "fails, with an error",
    (True, "warning"): "fails, with only a warning",
    (True, None): "fails, unreported",
    (False, "error"): "FALSE ERROR",
    (False, "warning"): "exports, with a warning",
    (False, None): "exports, unreported",
}


@dataclass
class Comparison:
    sample: str
    input: str
    error: str | None
    numbers: dict[str, Any] | None  # ONNX Runtime's verdict, if a model of tensors was exported.
    level: str | None  # The highest that is reported by any rule but NUMBERS_RULE.
    said: str
    is_flagged: bool  # By NUMBERS_RULE.

    @property
    def is_faulty(self) -> bool:
        return bool(self.numbers and self.numbers["verdict"] in FAULTS)

    @property
    def kind(self) -> str:
        return KINDS[bool(self.error), self.level]

    @property
    def agrees(self) -> bool:
        return bool(self.error) == (self.level == "error")

    def __str__(self) -> str:
        error = " ".join((self.error or str(self.numbers or "")).split())[:200]
        return f"{self.kind}: {self.sample} ({self.input}): {error} {self.said}"


def compare_one(path: Path, command: list[str]) -> Comparison:
    verdict = json.loads(path.read_text())
    done = subprocess.run([*command, verdict["input"]], cwd=path.parent, capture_output=True)
    results = json.loads(done.stdout)["runs"][0]["results"]
    others = [result for result in results if result["ruleId"] != NUMBERS_RULE]
    is_flagged = len(others) < len(results)
    for level in ("error", "warning"):
        if said := [result["message"]["text"] for result in others if result["level"] == level]:
            first_line = said[0].splitlines()[0]
            return Comparison(**verdict, level=level, said=first_line, is_flagged=is_flagged)
    return Comparison(**verdict, level=None, said="", is_flagged=is_flagged)


def compare(folder: Path, binary: Path, release: str, opset: int | None) -> list[Comparison]:
    command = [str(binary.resolve()), "check", "--format", "sarif", "--torch", release]
    command += ["--opset", str(opset)] if opset else []
    return [compare_one(path, command) for path in sorted(folder.glob("*.json"))]


def record(
    python: str, folder: Path, exporter: str, opset: int | None, count: int, seed: int
) -> str:
    """Returns the release. Samples that the folder already has a verdict for are skipped."""
    request = {"exporter": exporter, "opset": opset, "count": count, "seed": seed}
    ask(python, "differential", folder=str(folder.resolve()), **request)
    return str(ask(python, "describe")["release"])


def share(what: str, answers: list[bool]) -> float:
    part = sum(answers) / max(len(answers), 1)
    print(f"{what}: {sum(answers)} of {len(answers)} ({part:.1%})")
    return part


def summarize_exports(comparisons: list[Comparison]) -> bool:
    for comparison in comparisons:
        if not comparison.agrees:
            print(comparison)
    counts = Counter(comparison.kind for comparison in comparisons)
    for kind in KINDS.values():
        print(f"{counts[kind]:6}  {kind}")
    agreement = share("agrees", [comparison.agrees for comparison in comparisons])
    return agreement >= AGREEMENT and not counts[KINDS[False, "error"]]


def summarize_numbers(comparisons: list[Comparison]) -> bool:
    """A model that is random, or lacks a kernel, counts as sound: it must not be flagged."""
    models = [comparison for comparison in comparisons if comparison.numbers]
    for model in models:
        if model.is_flagged != model.is_faulty:
            what = "faulty, not flagged" if model.is_faulty else "sound, but flagged"
            print(f"{what}: {model.sample} ({model.input}): {model.numbers}")
    faulty = [model.is_flagged for model in models if model.is_faulty]
    sound = [model.is_flagged for model in models if not model.is_faulty]
    found, wronged = share("faulty models flagged", faulty), share("sound models flagged", sound)
    return (found >= FAULTY_FLAGGED or not faulty) and wronged <= SOUND_FLAGGED


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "python", help="an interpreter with PyTorch 2.4 or later, expecttest and onnxruntime"
    )
    parser.add_argument("--exporter", choices=("dynamo", "torchscript"), default="dynamo")
    parser.add_argument("--samples", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opset", type=int, help="default: the exporter's")
    parser.add_argument("--binary", type=Path, default=ROOT / "build" / "exportlint")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep and reuse the exports")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        release = record(
            given.python, folder, given.exporter, given.opset, given.samples, given.seed
        )
        comparisons = compare(folder, given.binary, release, given.opset)
    return int(not all([summarize_exports(comparisons), summarize_numbers(comparisons)]))


if __name__ == "__main__":
    sys.exit(main())
