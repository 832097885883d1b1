#!/usr/bin/env python3
"""Compare exportlint with the real torch.onnx.export, on OpInfo samples kept from the tables.

The two agree on a sample if exportlint reports an error exactly when the export fails. Exits 1 on a
false error, or if they agree on too few.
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

from installs import ask
from rule_files import ROOT

AGREEMENT = 0.98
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
    level: str | None
    said: str

    @property
    def kind(self) -> str:
        return KINDS[bool(self.error), self.level]

    @property
    def agrees(self) -> bool:
        return bool(self.error) == (self.level == "error")

    def __str__(self) -> str:
        error = " ".join((self.error or "").split())[:160]
        return f"{self.kind}: {self.sample} ({self.input}): {error} {self.said}"


def compare_one(path: Path, command: list[str]) -> Comparison:
    verdict = json.loads(path.read_text())
    done = subprocess.run([*command, verdict["input"]], cwd=path.parent, capture_output=True)
    results = json.loads(done.stdout)["runs"][0]["results"]
    for level in ("error", "warning"):
        if said := [result["message"]["text"] for result in results if result["level"] == level]:
            return Comparison(**verdict, level=level, said=said[0].splitlines()[0])
    return Comparison(**verdict, level=None, said="")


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


def summarize(comparisons: list[Comparison]) -> bool:
    for comparison in comparisons:
        if not comparison.agrees:
            print(comparison)
    counts = Counter(comparison.kind for comparison in comparisons)
    for kind in KINDS.values():
        print(f"{counts[kind]:6}  {kind}")
    agreeing = sum(comparison.agrees for comparison in comparisons)
    share = agreeing / max(len(comparisons), 1)
    print(f"agrees on {agreeing} of {len(comparisons)} ({share:.1%})")
    return share >= AGREEMENT and not counts[KINDS[False, "error"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter with PyTorch 2.4 or later, and expecttest")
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
        return int(not summarize(compare(folder, given.binary, release, given.opset)))


if __name__ == "__main__":
    sys.exit(main())
