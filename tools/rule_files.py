"""The files in rules/, for tools and tests."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent
RULES = ROOT / "rules"


@cache
def rules() -> dict[str, dict[str, Any]]:
    return {path.stem: yaml.safe_load(path.read_text()) for path in sorted(RULES.glob("*.yaml"))}


def probe_sources() -> dict[str, str]:
    return {
        f"{rule['id']}/{name}": entry["probe"]
        for rule in rules().values()
        for name, entry in {**rule["messages"], **rule.get("behaviours", {})}.items()
        if "probe" in entry
    }


def remedies(name: str) -> dict[str, dict[str, Any]]:
    """The entries of "changes" or "faults"."""
    return yaml.safe_load((RULES / "remedies" / f"{name}.yaml").read_text())["entries"]  # type: ignore[no-any-return]
