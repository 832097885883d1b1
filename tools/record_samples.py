#!/usr/bin/env python3
"""Make the inputs in vscode-sarif-samples again, by running its scripts under real PyTorch."""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from installs import ask_about
from refresh_samples import BUILT, SAMPLES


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


def record_scripts(folder: Path, python: str, old_python: str) -> dict[str, str]:
    """The texts, by the name that each gets."""

    def output(*command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)

    for script in SAMPLES.glob("*.py"):
        shutil.copy(script, folder)
    output(python, "smoother.py")
    shutil.copy(folder / "smoother.onnx", SAMPLES)
    output(str(BUILT), "run", "--record=pooler.json", "--", python, "pooler.py")
    output(old_python, "matcher.py")
    failure = output(python, "router.py")
    return {
        "spectrum.txt": output(python, "spectrum.py").stdout,
        "router.log": failure.stdout + failure.stderr,
        "pooler.json": (folder / "pooler.json").read_text(),
        "matcher.pytorch.sarif": (folder / "report_dynamo_export.sarif").read_text(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="with PyTorch 2.13 and onnxscript")
    parser.add_argument("old_python", help="with PyTorch 2.4 and onnxscript")
    options = parser.parse_args()
    for model in ("decoder", "detector", "recommender"):
        (SAMPLES / f"{model}.ir").write_text(record_graph(options.python, model))
    with tempfile.TemporaryDirectory() as folder:
        for name, text in record_scripts(Path(folder), options.python, options.old_python).items():
            portable = re.sub(r"/[\w./-]*/site-packages/", "/venv/site-packages/", text)
            portable = portable.replace(options.python, "python").replace(folder, "/project")
            (SAMPLES / name).write_text(portable)


if __name__ == "__main__":
    main()
