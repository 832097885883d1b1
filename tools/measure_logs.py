#!/usr/bin/env python3
"""Export the project's snippets for real, and count what exportlint makes of their output."""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from cases import families
from installs import environment
from rule_files import ROOT, probe_sources

FAILURES = ROOT / "tests" / "logs" / "failures.yaml"


@dataclass(frozen=True)
class Output:
    name: str
    log: Path
    exported: bool


def failures(exporter: str) -> dict[str, str]:
    """Snippets that fail before there is a graph. Their names start with the rule's id."""
    return yaml.safe_load(FAILURES.read_text())[exporter]


def all_snippets(exporter: str) -> dict[str, str]:
    if exporter == "dynamo":
        return failures(exporter)
    cases = {f"{f}/{name}": text for f, cases in families().items() for name, text in cases.items()}
    return {**failures(exporter), **cases, **probe_sources()}


def write_logs(python: str, exporter: str, snippets: dict[str, str], folder: Path) -> list[Output]:
    paths = {name: folder / f"case{index}" / "model.py" for index, name in enumerate(snippets)}
    for name, path in paths.items():
        path.parent.mkdir(parents=True)
        path.write_text(snippets[name], encoding="utf-8")
    subprocess.run(
        [python, "-B", "-m", "in_torch.logs", exporter, *map(str, paths.values())],
        env=environment(),
        cwd=folder,
        capture_output=True,
        check=True,
    )
    return [
        Output(name, path.with_suffix(".log"), path.with_suffix(".onnx").exists())
        for name, path in paths.items()
    ]


def errors_in(binary: str, log: Path) -> list[str]:
    command = [binary, "check", "--format", "sarif", str(log)]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    return [r["ruleId"] for r in report["runs"][0]["results"] if r["level"] == "error"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter with PyTorch")
    parser.add_argument("--exporter", choices=["torchscript", "dynamo"], default="torchscript")
    parser.add_argument("--binary", default=str(ROOT / "build" / "exportlint"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        snippets = all_snippets(options.exporter)
        outputs = write_logs(options.python, options.exporter, snippets, Path(folder))
        written = [output for output in outputs if output.log.stat().st_size]
        errors = {output.name: set(errors_in(options.binary, output.log)) for output in written}
    failed = [output.name for output in written if not output.exported]
    sound = [output.name for output in written if output.exported]
    missed = [name for name in failed if not errors[name] - {"unrecognized-failure"}]
    blamed = [name for name in sound if errors[name]]
    print(f"explained: {len(failed) - len(missed)} of {len(failed)} failures; missed: {missed}")
    print(f"no error: {len(sound) - len(blamed)} of {len(sound)} successes; blamed: {blamed}")


if __name__ == "__main__":
    main()
