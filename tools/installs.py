"""Put a question to a PyTorch install, through tools/in_torch."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any


def environment() -> dict[str, str]:
    """One in which an install can import in_torch."""
    return {**os.environ, "PYTHONPATH": str(Path(__file__).parent), "OMP_NUM_THREADS": "1"}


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
