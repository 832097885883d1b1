"""How far an export got. It guides the search; the verdict on a repair is the command's."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any, Mapping

from .. import runtime

# From the worst to the best. rules/phrases/repair.yaml has the words for each.
STAGES = (
    "stopped",
    "breaks",
    "raises",
    "untranslated",
    "refused",
    "freezes",
    "fails",
    "differs",
    "verifies",
)
_NOISE_MARGIN = 4
_EXCEPTION = re.compile(r"^[\w.]*(?:Error|Exception|Unsupported|SymNode)\w*: .*", re.MULTILINE)
_OPERATOR = re.compile(r"(?:aten|prims)::\w+|op='aten\.\w+")


def is_close(compared: Mapping[str, Any]) -> bool:
    if "difference" not in compared:
        return False
    allowed = 2 * runtime.slack(compared["dtype"], compared["scale"])
    return bool(compared["difference"] <= allowed + _NOISE_MARGIN * compared.get("noise", 0))


def stage_of(trial: Mapping[str, Any]) -> str | None:
    """None if PyTorch does not take its inputs."""
    if "pytorch_error" in trial or (trial.get("makes_nan") and trial["kind"] != "sample"):
        return None
    if "runtime_error" in trial:
        return "fails"
    agrees = "outputs" in trial and all(map(is_close, trial["outputs"]))
    return "verifies" if agrees and not trial.get("random") else "differs"


@dataclass
class Outcome:
    stage: str
    detail: str = ""
    attempts: list[Mapping[str, Any]] = field(default_factory=list)  # The recorder's facts.
    right: list[str] = field(default_factory=list)  # The sizes of the trials that agree.
    culprits: str = ""
    is_first: bool = False  # It is that of the script's own export.

    @property
    def is_sound(self) -> bool:
        return self.stage == "verifies"

    @property
    def lacks_opset(self) -> bool:
        return self.stage == "freezes" and self.detail.startswith("opset")

    @property
    def rank(self) -> int:
        """Every model that loads and is wrong somewhere is as good a start as another."""
        return min(STAGES.index(self.stage), STAGES.index("freezes")) + self.is_sound

    @property
    def exceptions(self) -> list[str]:
        failures = [it for each in self.attempts for it in [each, *each.get("refusals", [])]]
        return [it["exception"] for it in failures if it.get("exception")]

    @property
    def text(self) -> str:
        """What the `when` of a remedy is looked for in."""
        return "\n".join([f"{self.stage}: {self.detail}", *self.exceptions])

    @property
    def operators(self) -> str:
        """Those that the failure names, and the user's lines that it passes through."""
        refusals = [it for each in self.attempts for it in each.get("refusals", [])]
        named = [
            f"{it['op']} {frame['code']}"
            for it in refusals
            for frame in it["stack"] or [{"code": ""}]
        ]
        messages = "\n".join(_EXCEPTION.findall(self.text))
        lines = re.findall(r'File "(?!.*-packages).*\n(.*)', self.text)
        return "\n".join([*named, *_OPERATOR.findall(messages), *lines, self.culprits])


def raised(attempts: list[Mapping[str, Any]]) -> Outcome:
    causes = _EXCEPTION.findall(attempts[0].get("exception") or "")
    stage = "untranslated" if attempts[0].get("graph") else "raises"
    return Outcome(stage, next(iter(causes), ""), attempts)


def of_export(facts: Mapping[str, Any]) -> Outcome:
    """Of the script's own export, from its part of the record."""
    if facts["outcome"] == "raised":
        return raised(facts["attempts"])
    seen = facts.get("verification", {})
    if "load_error" in seen:
        return Outcome("refused", seen["load_error"])
    for trial in seen.get("trials", []):
        stage = stage_of(trial)
        if stage not in (None, "verifies"):
            return Outcome(stage or "", culprits=json.dumps(trial.get("first_difference")))
    return Outcome("verifies")
