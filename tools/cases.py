"""The snippets that the tests lint, and the graphs that real PyTorch made of them.

tests/cases/README.md describes both formats.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from rule_files import ROOT, rules

CASES = ROOT / "tests" / "cases"
DEFAULT_RELEASE = "2.13"
HEADING = re.compile(r"^=== (\S+) (\S+) (\d+) (raises|exports) (exporter|user)\n", re.MULTILINE)


@dataclass(frozen=True)
class Recording:
    case: str
    release: str
    opset: int
    raises: bool
    view: str  # Whose graph: the "exporter"'s own, or the one that a "user" would save.
    graph: str

    def __str__(self) -> str:
        verdict = "raises" if self.raises else "exports"
        return f"=== {self.case} {self.release} {self.opset} {verdict} {self.view}\n{self.graph}"


@cache
def families() -> dict[str, dict[str, str]]:
    """Family, then case, to source. The rules' own Python examples are the family "examples"."""
    examples = {
        f"{rule['id']}/{kind}": rule["examples"][kind]
        for rule in rules().values()
        for kind in ("failing", "passing")
        if rule["examples"]["language"] == "python"
    }
    files = {path.stem: yaml.safe_load(path.read_text()) for path in sorted(CASES.glob("*.yaml"))}
    return {"examples": examples, **files}


def releases_of(source: str) -> list[str]:
    listed = re.search(r"^# torch: (.*)", source, re.MULTILINE)
    return listed[1].split() if listed else [DEFAULT_RELEASE]


def recording_path(family: str) -> Path:
    return CASES / "recorded" / f"{family}.ir"


def recordings(family: str) -> list[Recording]:
    path = recording_path(family)
    parts = HEADING.split(path.read_text(encoding="utf-8") if path.exists() else "")[1:]
    return [
        Recording(case, release, int(opset), verdict == "raises", view, graph)
        for case, release, opset, verdict, view, graph in zip(*[iter(parts)] * 6, strict=True)
    ]
