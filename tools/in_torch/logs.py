"""Export snippets as a script would, and leave what each wrote in a .log file beside it.

Usage: python -m in_torch.logs torchscript|dynamo SNIPPET...
An export that succeeds also leaves an .onnx file.
"""

from __future__ import annotations

import contextlib
import io
import os
import sys
import traceback
from pathlib import Path
from typing import Any

import torch

from . import exporting
from .snippets import Snippet


def export(path: Path, options: dict[str, Any]) -> None:
    snippet = Snippet(path)
    options = {**options, "opset_version": snippet.opset, **snippet.options}
    if "example_outputs" in exporting.KEYWORDS and exporting.is_scripted(snippet.model):
        options["example_outputs"] = snippet.model(*snippet.inputs())
    draft = path.with_suffix(".draft")
    torch.onnx.export(snippet.model, snippet.inputs(), str(draft), **options)
    draft.rename(path.with_suffix(".onnx"))


def write_log(path: Path, options: dict[str, Any]) -> None:
    log = os.open(path.with_suffix(".log"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    os.dup2(log, sys.stdout.fileno())
    os.dup2(log, sys.stderr.fileno())
    try:
        export(path, options)
    except Exception:
        traceback.print_exc()
    sys.stdout.flush()
    sys.stderr.flush()


def main() -> None:
    dynamo = sys.argv[1] == "dynamo"
    options = {"dynamo": dynamo} if "dynamo" in exporting.KEYWORDS else {}
    torch.set_num_threads(1)
    if dynamo:  # The first export imports for seconds, which the forks then share.
        with contextlib.redirect_stdout(io.StringIO()):
            torch.onnx.export(torch.nn.ReLU(), (torch.ones(2),), dynamo=True)
    for path in sys.argv[2:]:
        exporting.isolated(write_log, Path(path), options)


if __name__ == "__main__":
    main()
