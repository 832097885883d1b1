#!/usr/bin/env python3
"""Measure a PyTorch release of installs.yaml into every table of rules/tables."""

from __future__ import annotations

import argparse
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import tables
from installs import RECIPES, interpreter
from measure_interface import TABLE as INTERFACES


def that_install(release: str) -> list[str]:
    return [interpreter(release)]


def installs_with_an_interface(release: str) -> list[str]:
    return [interpreter(each) for each in tables.read(INTERFACES)]


def copies_of_transformers(release: str) -> list[str]:
    having = [each for each, recipe in RECIPES.items() if "transformers" in str(recipe)]
    prefixes = [Path(interpreter(each)).parent.parent for each in having]
    return [str(next(each.glob("lib/python*/site-packages/transformers"))) for each in prefixes]


@dataclass(frozen=True)
class Step:
    """Runs tools/measure_NAME.py."""

    name: str
    arguments: Callable[[str], list[str]] = that_install
    since: str = "1.6"


STEPS = [
    Step("torchscript"),
    Step("interface"),
    Step("names", lambda release: []),
    Step("signatures", installs_with_an_interface),
    Step("calls"),
    Step("traits", since="2.4"),
    Step("caches", copies_of_transformers),
    Step("dynamo", since="2.6"),
    Step("numbers", since="2.6"),
]


def main() -> None:
    names = [step.name for step in STEPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", choices=RECIPES)
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="these steps")
    options = parser.parse_args()
    order = tables.release_order
    for step in STEPS:
        if step.name in options.only and order(options.release) >= order(step.since):
            print(f"{options.release}: {step.name}", flush=True)
            script = Path(__file__).with_name(f"measure_{step.name}.py")
            command = [sys.executable, "-B", str(script), *step.arguments(options.release)]
            if subprocess.run(command, check=False).returncode != 0:
                raise SystemExit(f"{script.name} failed; the steps after it were not run")


if __name__ == "__main__":
    main()
