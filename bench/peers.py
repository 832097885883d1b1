#!/usr/bin/env python3
"""Make the inputs, and print exportlint's whole-process time beside its peers'."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from inputs import write_chain, write_four_faults, write_weights
from measure import measure

MODELS = Path(__file__).resolve().with_name("models.py")
PATIENCE_SECONDS = 120
CHECKER = "import onnx, sys; onnx.checker.check_model(sys.argv[1], full_check=True)"
FIND_TREE = (
    "import importlib.util as u; print(*u.find_spec('transformers').submodule_search_locations)"
)


@dataclass(frozen=True)
class Race:
    name: str
    path: str
    peer: str
    command: list[object]
    target: int


def model_races(python: str, folder: Path) -> Iterator[Race]:
    for model in ("resnet50", "transformer"):
        subprocess.run([python, MODELS, model, "save"], cwd=folder, check=True, capture_output=True)
        for form, exporter in (("ir", "torchscript"), ("pt2", "dynamo")):
            path = f"{model}.{form}"
            yield Race(path, path, f"{exporter} export", [python, MODELS, model, exporter], 300)


def onnx_races(python: str, folder: Path) -> Iterator[Race]:
    """After model_races, which exports the ResNet."""
    write_weights(folder / "heavy.onnx", 19)
    write_chain(folder / "long.onnx", 1_000_000)
    write_chain(folder / "tiny.onnx", 1)
    for name, path, target in (
        ("1.9 GB ONNX", "heavy.onnx", 1000),
        ("ResNet-50 ONNX", "resnet50-torchscript.onnx", 100),
        ("1,000,000-node ONNX", "long.onnx", 10),
        ("tiny ONNX", "tiny.onnx", 100),
    ):
        yield Race(name, path, "onnx.checker", [python, "-c", CHECKER, path], target)


def source_races(python: str, ruff: str) -> Iterator[Race]:
    tree = subprocess.check_output([python, "-c", FIND_TREE], text=True).strip()
    yield Race("transformers' source", tree, "ruff", [ruff, "check", "--no-cache", "-e", tree], 5)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def run(race: Race, binary: str, folder: Path) -> None:
    ours, theirs = measure([binary, "check", race.path], folder), measure(race.command, folder)
    if ours.status or theirs.status:
        raise SystemExit(f"{race.name}: the statuses were {ours.status} and {theirs.status}")
    ratio = theirs.seconds / ours.seconds
    print_row(race.name, ours, race.peer, theirs, f"{ratio:,.1f}", race.target)


def compare_with_polygraphy(polygraphy: str, binary: str, folder: Path) -> None:
    """After onnx_races, which makes the other models."""
    write_four_faults(folder / "four-faults.onnx")
    print("\n| Input | exportlint | Errors | Polygraphy | Errors |\n" + "| --- " * 5 + "|")
    for stem in ("heavy", "resnet50-torchscript", "long", "tiny", "four-faults"):
        model, sarif, report = (folder / f"{stem}.{end}" for end in ("onnx", "sarif", "json"))
        ours = measure([binary, "check", "--sarif", sarif, model], folder)
        results = json.loads(sarif.read_bytes())["runs"][0]["results"]
        lint = ["timeout", PATIENCE_SECONDS, polygraphy, "check", "lint", model, "-o", report]
        theirs = measure(lint, folder)
        errors: object = f"no report, status {theirs.status}"
        if report.exists():
            entries = json.loads(report.read_bytes())["lint_entries"]
            errors = sum(entry["level"] == "exception" for entry in entries)
        print_row(model.name, ours, sum(r["level"] == "error" for r in results), theirs, errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=os.path.abspath, help="a release build")
    parser.add_argument("python", help="with PyTorch, torchvision, onnxscript and transformers")
    parser.add_argument("--ruff", default="ruff")
    parser.add_argument("--polygraphy", help="its command; it then lints the ONNX inputs too")
    options = parser.parse_args()
    print("| Input | exportlint | Peer | Its cost | Ratio | Target |\n" + "| --- " * 6 + "|")
    with tempfile.TemporaryDirectory() as name:
        folder, python = Path(name), options.python
        for races in (model_races(python, folder), onnx_races(python, folder)):
            for race in races:
                run(race, options.binary, folder)
        for race in source_races(python, options.ruff):
            run(race, options.binary, folder)
        if options.polygraphy:
            compare_with_polygraphy(options.polygraphy, options.binary, folder)


if __name__ == "__main__":
    main()
