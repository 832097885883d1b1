#!/usr/bin/env python3
"""Print the interpreters of the PyTorch releases in installs.yaml, installing any that is missing.

As a module, this also puts questions to an install, through tools/in_torch.
"""

from __future__ import annotations

import argparse
import fcntl
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "exportlint")
RECIPES: dict[str, dict[str, Any]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())


def create_environment(prefix: Path, packages: list[str]) -> None:
    if not shutil.which("micromamba"):
        raise SystemExit("Installing PyTorch needs micromamba on the path.")
    shutil.rmtree(prefix, ignore_errors=True)
    command = ["micromamba", "create", "-q", "-y", "-p", str(prefix), "-c", "conda-forge"]
    subprocess.run([*command, *packages], stdout=sys.stderr, check=True)


def pip_install(python: Path, packages: list[str]) -> None:
    """With uv, whose cache lets the installs share their gigabytes of CUDA libraries."""
    uv = CACHE / "uv" / "bin" / "uv"
    if not uv.exists():
        create_environment(CACHE / "uv", ["uv"])
    command = [str(uv), "pip", "install", "-q", "--compile-bytecode", "--python", str(python)]
    subprocess.run([*command, *packages], stdout=sys.stderr, check=True)


def interpreter(release: str) -> str:
    """The release's Python. An install is made again when its recipe has changed."""
    conda, pip = RECIPES[release]["conda"], RECIPES[release].get("pip", "")
    prefix = CACHE / "torch" / release
    python, receipt = prefix / "bin" / "python", prefix / "packages"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{prefix}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not receipt.exists() or receipt.read_text() != f"{conda} {pip}\n":
            print(f"Installing PyTorch {release} in {prefix}", file=sys.stderr)
            create_environment(prefix, conda.split())
            if pip:
                pip_install(python, pip.split())
            receipt.write_text(f"{conda} {pip}\n")
    return str(python)


def environment() -> dict[str, str]:
    """One in which an install can import in_torch, and gives the same answers every time."""
    repeatable = {"OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
    return {**os.environ, "PYTHONPATH": str(Path(__file__).parent), **repeatable}


def ask(python: str, job: str, **arguments: Any) -> Any:
    """`job` is one of in_torch's, or one of a module below it: "dynamo.describe"."""
    package, _, job = f"in_torch.{job}".rpartition(".")
    child = subprocess.run(
        [python, "-B", "-m", package],
        input=json.dumps({"job": job, **arguments}),
        env=environment(),
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if child.returncode != 0:
        raise RuntimeError(f"{python} failed at '{job}':\n{child.stderr[-3000:]}")
    return json.loads(child.stdout)


def ask_about(python: str, job: str, sources: list[str], **arguments: Any) -> Any:
    """For the jobs that take snippets, which must be files."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"snippet{index}.py") for index in range(len(sources))]
        for path, source in zip(paths, sources, strict=True):
            path.write_text(source, encoding="utf-8")
        return ask(python, job, paths=list(map(str, paths)), **arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("releases", nargs="*", metavar="RELEASE", help=", ".join(RECIPES))
    parser.add_argument("--ci", action="store_true", help="list those of .ci/run, newest first")
    options = parser.parse_args()
    if options.ci:
        print(*(each for each in reversed(RECIPES) if RECIPES[each].get("ci")), sep="\n")
    for release in options.releases:
        if release not in RECIPES:
            parser.error(f"installs.yaml has no recipe for {release}")
        print(interpreter(release))


if __name__ == "__main__":
    main()
