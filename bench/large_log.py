#!/usr/bin/env python3
"""Time `exportlint check` on large logs, with its heap capped. It must find the last failure."""

from __future__ import annotations

import argparse
import os
import resource
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

HEAP_MIB = 64
FAILURE = """\
Traceback (most recent call last):
  File "export.py", line 9, in <module>
    torch.onnx.export(model, sample, "model.onnx")
RuntimeError: Exporting the operator 'aten::digamma' to ONNX opset version 17 is not supported.
"""
# Each gives the n-th piece of a log.
KINDS: dict[str, Callable[[int], str]] = {
    "training": lambda n: f"epoch {n // 999} step {n}: loss=0.{n % 9973:04} lr=3e-4 images/s=812\n",
    "ci": lambda n: (
        f"2025-01-31T12:00:00.{n:07}Z \x1b[32mPASSED\x1b[0m test_layers.py::case[{n}]\n"
    ),
    "warnings": lambda n: f"model.py:{n}: UserWarning: tensor {n} is not contiguous\n  y = f(x)\n",
    "tracebacks": lambda n: (
        f"ERROR:loader:bad sample\nTraceback (most recent call last):\n"
        f'  File "data.py", line 7, in load\n    return read(path)\nOSError: cannot read {n}.png\n'
    ),
    "graphs": lambda n: (
        f"graph(%x : Tensor):\n  %y{n} : Tensor = aten::relu(%x)\n  return (%y{n})\n"
    ),
    "one-line": lambda n: f"{n % 100}%|#####     | {n}/9999999\r",
}


def write_log(path: Path, piece: Callable[[int], str], size: int) -> None:
    batch = 10_000
    with path.open("w", newline="") as log:
        start = 1
        while log.tell() < size:
            log.write("".join(map(piece, range(start, start + batch))))
            start += batch
        log.write("\n" + FAILURE)


def cap_heap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (HEAP_MIB << 20, HEAP_MIB << 20))


def cpu_seconds(binary: str, path: Path) -> float:
    before = os.times()
    done = subprocess.run(
        [binary, "check", str(path)], capture_output=True, preexec_fn=cap_heap, check=False
    )
    after = os.times()
    if b"error[unsupported-operator]" not in done.stdout:
        raise SystemExit(f"{path.name}: the failure was not found: {done.stderr!r}")
    return sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--megabytes", type=int, nargs="+", default=[50, 500])
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    options = parser.parse_args()
    print(f"CPU seconds, within a heap of {HEAP_MIB} MiB")
    for kind in options.kinds:
        for megabytes in options.megabytes:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, f"{kind}.log")
                write_log(path, KINDS[kind], megabytes * 10**6)
                print(f"{kind:12}{megabytes:5} MB{cpu_seconds(options.binary, path):7.2f}")


if __name__ == "__main__":
    main()
