#!/usr/bin/env python3
"""Write the reports in vscode-sarif-samples again, with build/exportlint."""

from __future__ import annotations

import argparse
import subprocess

from installs import ask_about
from rule_files import ROOT

SAMPLES = ROOT / "vscode-sarif-samples"
MODELS = {"tuple": "decoder", "dict": "detector", "size": "recommender"}  # By report.
OPTIONS = ["--format", "sarif", "--torch", "2.13", "--opset", "17"]


def record_graph(python: str, model: str) -> str:
    source = (SAMPLES / f"{model}.py").read_text()
    (capture,) = ask_about(python, "capture", [source], opsets=[17])
    if not capture["error"]:
        raise SystemExit(f"{model}.py exports, so it is no sample of a failure")
    return (
        capture["exporter"]
        .replace("/project/model.py", f"/project/{model}.py")
        .replace("snippet.", f"{model}.")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="?", help="with PyTorch 2.13: record the graphs again too")
    python = parser.parse_args().python
    for report, model in MODELS.items():
        if python:
            (SAMPLES / f"{model}.ir").write_text(record_graph(python, model))
        command = [str(ROOT / "build" / "exportlint"), "check", *OPTIONS, f"{model}.ir"]
        subprocess.run([*command, "-o", f".sarif/{report}.sarif"], cwd=SAMPLES, check=False)


if __name__ == "__main__":
    main()
