#!/usr/bin/env python3
"""Print the folders of the runtimes in runtime_installs.yaml, installing any that is missing.

A Python package is installed without its dependencies, to be put on the PYTHONPATH of an
interpreter that has NumPy. That also keeps openvino-telemetry out.
"""

from __future__ import annotations

import argparse
import fcntl
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from installs import CACHE, interpreter, pip_install

HOST = "2.16"  # The PyTorch install in whose Python the packages run.
BUILDS = {
    f"{name}@{version.rpartition('.')[0]}": version
    for name, versions in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text()).items()
    for version in versions
}


def releases_of(name: str) -> list[str]:
    return [runtime.split("@")[1] for runtime in BUILDS if runtime.startswith(f"{name}@")]


def install(name: str, version: str, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if name == "onnxruntime-web":
        command = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run([*command, "--prefix", folder, f"{name}@{version}"], check=True)
    else:
        options = ["--no-deps", "--target", str(folder)]
        pip_install(Path(interpreter(HOST)), [*options, f"{name}=={version}"])


def folder_of(runtime: str) -> Path:
    """`runtime` is as --runtime takes it: "openvino@2026.5"."""
    folder = CACHE / "runtimes" / runtime.replace("@", "-")
    receipt = folder / "version"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not receipt.exists() or receipt.read_text() != BUILDS[runtime]:
            print(f"Installing {runtime} in {folder}", file=sys.stderr)
            install(runtime.split("@")[0], BUILDS[runtime], folder)
            receipt.write_text(BUILDS[runtime])
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtimes", nargs="+", metavar="NAME@X.Y", choices=list(BUILDS))
    for runtime in parser.parse_args().runtimes:
        print(folder_of(runtime))


if __name__ == "__main__":
    main()
