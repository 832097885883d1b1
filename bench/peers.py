#!/usr/bin/env python3
"""Make the inputs, and print exportlint's whole-process time beside its peers'."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from inputs import write_chain, write_four_faults, write_weights
from measure import cpu_seconds_in_turns, measure, spell_seconds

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


def make_inputs(python: str, folder: Path) -> None:
    """Those that the folder lacks."""

    def run_models(*arguments: str) -> None:
        subprocess.run([python, MODELS, *arguments], cwd=folder, check=True, capture_output=True)

    makers: dict[str, Callable[[Path], None]] = {
        "resnet50.pt2": lambda _: run_models("resnet50", "save"),
        "transformer.pt2": lambda _: run_models("transformer", "save"),
        "resnet50-torchscript.onnx": lambda _: run_models("resnet50", "torchscript"),
        "heavy.onnx": lambda path: write_weights(path, 19),
        "long.onnx": lambda path: write_chain(path, 1_000_000),
        "tiny.onnx": lambda path: write_chain(path, 1),
        "four-faults.onnx": write_four_faults,
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, make in makers.items():
        if not (folder / name).exists():
            make(folder / name)


def model_races(python: str) -> Iterator[Race]:
    for model in ("resnet50", "transformer"):
        for form, exporter in (("ir", "torchscript"), ("pt2", "dynamo")):
            path = f"{model}.{form}"
            yield Race(path, path, f"{exporter} export", [python, MODELS, model, exporter], 300)


def onnx_races(python: str) -> Iterator[Race]:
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


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def compare_with_peers(races: list[Race], binary: str, folder: Path) -> None:
    print_heading("Input", "exportlint", "Peer", "Its cost", "Ratio", "Target")
    for race in races:
        ours, theirs = measure([binary, "check", race.path], folder), measure(race.command, folder)
        if ours.status or theirs.status:
            raise SystemExit(f"{race.name}: the statuses were {ours.status} and {theirs.status}")
        ratio = theirs.seconds / ours.seconds
        print_row(race.name, ours, race.peer, theirs, f"{ratio:,.1f}", race.target)


def compare_builds(races: list[Race], binary: str, other: str, folder: Path) -> None:
    print_heading("Input", "CPU time", "The other build's", "Share")
    for race in races:
        commands = [[build, "check", race.path] for build in (binary, other)]
        ours, theirs = cpu_seconds_in_turns(commands, folder)
        print_row(race.name, spell_seconds(ours), spell_seconds(theirs), f"{ours / theirs:.2f}")


def compare_with_polygraphy(polygraphy: str, binary: str, folder: Path) -> None:
    print_heading("Input", "exportlint", "Errors", "Polygraphy", "Errors")
    for stem in ("heavy", "resnet50-torchscript", "long", "tiny", "four-faults"):
        model, sarif, report = (folder / f"{stem}.{end}" for end in ("onnx", "sarif", "json"))
        report.unlink(missing_ok=True)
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
    parser.add_argument("--inputs", type=os.path.abspath, help="a folder that keeps the inputs")
    parser.add_argument(
        "--against", type=os.path.abspath, help="another build, to time in place of the peers"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder, python = Path(options.inputs or temporary), options.python
        make_inputs(python, folder)
        races = [*model_races(python), *onnx_races(python), *source_races(python, options.ruff)]
        if options.against:
            compare_builds(races, options.binary, options.against, folder)
        else:
            compare_with_peers(races, options.binary, folder)
        if options.polygraphy:
            compare_with_polygraphy(options.polygraphy, options.binary, folder)


if __name__ == "__main__":
    main()
