#!/usr/bin/env python3
"""Record the programs of tests/cases/programs under a PyTorch install, with the real verdicts."""

from __future__ import annotations

import argparse
import re
import textwrap
from dataclasses import dataclass

import yaml

from installs import ask, ask_about
from rule_files import ROOT

FOLDER = ROOT / "tests" / "cases" / "programs"
HEADING = re.compile(r"^=== (\S+) (\S+) (\S+) (raises|exports)\n", re.MULTILINE)
INPUT_NAMES = ("x", "y", "v", "square", "seq", "image", "ids", "mask")


@dataclass(frozen=True)
class Recording:
    case: str
    release: str
    opset: str  # Or "default".
    verdict: str
    printed: str

    def __str__(self) -> str:
        return f"=== {self.case} {self.release} {self.opset} {self.verdict}\n{self.printed}"


def as_snippet(case: str) -> str:
    """A case that assigns no `model` is the body of `forward`."""
    if re.search(r"^model = ", case, re.MULTILINE):
        return case
    assigned = re.findall(r"^\s*(\w+) = ", case, re.MULTILINE)
    used = [
        name for name in INPUT_NAMES if re.search(rf"\b{name}\b", case) and name not in assigned
    ]
    head = f"class Model(nn.Module):\n    def forward(self, {', '.join(used)}):\n"
    return f"{head}{textwrap.indent(case, ' ' * 8)}\nmodel = Model()\n"


def sources() -> dict[str, str]:
    cases = yaml.safe_load((FOLDER / "cases.yaml").read_text())
    return {name: as_snippet(case) for name, case in cases.items()}


def recordings() -> list[Recording]:
    parts = HEADING.split((FOLDER / "recorded.txt").read_text())[1:]
    return [Recording(*fields) for fields in zip(*[iter(parts)] * 5, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter with PyTorch and onnxscript")
    python = parser.parse_args().python
    release = ask(python, "dynamo.describe")["release"]
    captures = ask_about(python, "dynamo.cases", list(sources().values()))
    recorded = []
    for case, capture in zip(sources(), captures, strict=True):
        if not capture:
            raise SystemExit(f"{case} gives no program under PyTorch {release}")
        verdict = "raises" if capture["error"] else "exports"
        opset = str(capture["opset"] or "default")
        recorded.append(Recording(case, release, opset, verdict, capture["printed"]))
    (FOLDER / "recorded.txt").write_text("".join(map(str, recorded)))


if __name__ == "__main__":
    main()
