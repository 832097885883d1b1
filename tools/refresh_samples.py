#!/usr/bin/env python3
"""Write the sample reports and the generated pages again, with build/exportlint."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

from rule_files import ROOT, remedies, rules

SAMPLES = ROOT / "vscode-sarif-samples"
BUILT = ROOT / "build" / "exportlint"
FENCES = {"script": "python", "onnx": "text"}  # Where an example's language is not Markdown's.


def sample_tasks() -> dict[str, list[str]]:
    """The command's arguments for each report, from the workspace's own tasks."""
    tasks = json.loads((SAMPLES / ".vscode" / "tasks.json").read_text())["tasks"]
    return {task["label"]: task["args"] for task in tasks if "args" in task}


def rule_section(rule: dict[str, Any]) -> str:
    examples = rule["examples"]
    fence = FENCES.get(examples["language"], examples["language"])
    return (
        f"\n## {rule['id']}\n\n{rule['explanation'].strip()}\n\n{rule['remedy'].strip()}\n\n"
        f"Reported:\n\n```{fence}\n{examples['failing'].strip()}\n```\n\n"
        f"Not reported:\n\n```{fence}\n{examples['passing'].strip()}\n```\n"
    )


def rules_page() -> str:
    rows = "".join(
        f"| [{name}](#{name}) | {rule['level']} | {rule['summary'].strip()} |\n"
        for name, rule in rules().items()
    )
    return (
        "# Rules\n\nGenerated from `rules/` by `tools/refresh_samples.py`. "
        "`exportlint explain RULE` prints the same.\n\n"
        f"| Rule | Usual level | Finds |\n| --- | --- | --- |\n{rows}"
        + "".join(map(rule_section, rules().values()))
    )


def recorder_table() -> str:
    """What the recorder needs of the remedies, in a format that Python reads by itself."""
    words = ("help", "mention", "cause", "advice", "install", "example", "advised")
    table = {
        name: {
            key: {field: value for field, value in entry.items() if field not in words}
            for key, entry in remedies(name).items()
            if name == "changes" or entry.get("changes")
        }
        for name in ("changes", "faults")
    }
    return json.dumps({"version": 1, **table}, indent=1) + "\n"


def repair_table() -> str:
    """The same for `run --fix`, which does need words: those of a patch's comments."""
    switches = {
        name: {"title": change["help"].strip(), "why": f"For the export: {change['help'].strip()}."}
        for name, change in remedies("changes").items()
        if "code" in change
    }
    table: dict[str, Any] = {"version": 1, **remedies("repairs"), "rewrites": remedies("rewrites")}
    table["switches"] = {**switches, **table["switches"]}
    return json.dumps(table, indent=1) + "\n"


def generated_pages(binary: Path) -> dict[str, str]:
    options = subprocess.check_output([binary, "generate", "markdown"], text=True)
    return {
        "docs/options.md": options,
        "docs/rules.md": rules_page(),
        "python/exportlint/recorder/remedies.json": recorder_table(),
        "python/exportlint/recorder/repair/repairs.json": repair_table(),
    }


def main() -> None:
    for arguments in sample_tasks().values():
        subprocess.run([BUILT, *arguments], cwd=SAMPLES, stdout=subprocess.DEVNULL, check=True)
    for name, text in generated_pages(BUILT).items():
        (ROOT / name).write_text(text)


if __name__ == "__main__":
    main()
