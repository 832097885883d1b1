"""Records exports in this process, and has the exportlint command judge the record."""

from __future__ import annotations

import contextlib
import json
import linecache
import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, List, Sequence
from urllib.parse import unquote, urlparse

from .recorder.watcher import Watcher

RECORD_VERSION = 1
_MODES = {None: "on", True: "required", False: "off"}
_SARIF_ESCAPE = re.compile(r"\{\{|\}\}")


class ToolError(RuntimeError):
    """exportlint itself could not do the job."""


@dataclass(frozen=True)
class Finding:
    rule: str
    level: str  # "error", "warning" or "note"
    message: str  # With the remedy.
    file: str | None
    line: int | None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}: " if self.file else ""
        return f"{place}{self.level}[{self.rule}]: {self.message}"


class Findings(List[Finding]):
    """A list that prints as the command's report."""

    text = ""
    sarif: Any = None

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self if finding.level == "error"]

    def __repr__(self) -> str:
        return self.text.rstrip() or super().__repr__()


def _command() -> str:
    found = (
        os.environ.get("EXPORTLINT")
        or shutil.which("exportlint", path=sysconfig.get_path("scripts"))
        or shutil.which("exportlint")
    )
    if not found or not shutil.which(found):
        raise ToolError("the exportlint command is not on PATH, and $EXPORTLINT does not name it")
    return os.path.abspath(shutil.which(found) or found)


def _files_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and "line" in value and "file" in value:
        yield value["file"]
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _files_in(item)


def _save_cells(folder: Path, record: Any) -> dict[str, str]:
    """A notebook's code is in no file. Returns the name of each cell, by the file made for it."""
    names = sorted({name for name in _files_in(record) if not os.path.exists(name)})
    cells = {str(folder / f"cell{i}.py"): name for i, name in enumerate(names)}
    for path, name in list(cells.items()):
        if linecache.getlines(name):
            Path(path).write_text("".join(linecache.getlines(name)), encoding="utf-8")
        else:
            del cells[path]
    return cells


def _finding(result: Any, names: dict[str, str | None]) -> Finding:
    place = result["locations"][0]["physicalLocation"]
    path = os.path.abspath(unquote(urlparse(place["artifactLocation"]["uri"]).path))
    file = names.get(path, path)
    line = place["region"].get("startLine") if file else None
    message = _SARIF_ESCAPE.sub(lambda it: it[0][-1], result["message"]["text"])
    return Finding(result["ruleId"], result["level"], message, file, line)


def _note_final_state(model: Any) -> None:
    with contextlib.suppress(KeyError, OSError):  # It went to a buffer, or is gone.
        status = os.stat(model["path"])
        model["final"] = {"bytes": status.st_size, "modified": status.st_mtime_ns}


def _environment(folder: Path) -> dict[str, str]:
    """With the values that variables had in the block. The command hides each line of a secret."""
    environment = dict(os.environ)
    for path in folder.glob("*.variables"):
        for entry in os.fsdecode(path.read_bytes()).split("\0")[:-1]:
            name, _, value = entry.partition("=")
            if value not in environment.setdefault(name, value):
                environment[name] += f"\n{value}"
    return environment


def _judge(command: Sequence[str], folder: Path, findings: Findings) -> None:
    exports = [json.loads(path.read_text()) for path in sorted(folder.glob("*.export"))]
    for export in exports:
        _note_final_state(export.get("written") or {})
    cells = _save_cells(folder, exports)
    text = json.dumps({"exportlint_record": RECORD_VERSION, "exports": exports})
    for path, name in cells.items():  # As a frame's file, and as a traceback quotes it.
        old, new = json.dumps(name)[1:-1], json.dumps(path)[1:-1]
        text = text.replace(f'"{old}"', f'"{new}"').replace(f'\\"{old}\\"', f'\\"{new}\\"')
    record, report = folder / "record.json", folder / "report.sarif"
    record.write_text(text)
    done = subprocess.run(
        [*command, "--format", "sarif", "--output", str(report), str(record)],
        env=_environment(folder),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode not in (0, 1):
        raise ToolError(done.stderr.strip() or f"exportlint ended with status {done.returncode}")
    findings.sarif = json.loads(report.read_text(encoding="utf-8"))
    names = {str(record): None, **cells}
    results = findings.sarif["runs"][0]["results"]
    findings[:] = [_finding(each, names) for each in results]
    findings.text = done.stdout
    for path, name in cells.items():
        findings.text = findings.text.replace(path, name)


@contextlib.contextmanager
def watch(
    *, verify: bool | None = None, repeat: bool = True, options: Sequence[str] = ()
) -> Iterator[Findings]:
    """Lints the exports in the block. The list is filled when the block ends, even if it raises.

    `options` are those of `exportlint check`, such as ["--runtime", "onnxruntime@1.20"].
    `verify=True` is `--verify`, `verify=False` is `--no-verify`, and
    `repeat=False` is `--no-repeat`.
    """
    if verify and not repeat:
        raise ValueError("verify=True runs the model again, so it excludes repeat=False")
    command = [_command(), "check", *options]
    findings = Findings()
    with tempfile.TemporaryDirectory(prefix="exportlint-") as name:
        folder = Path(name).resolve()
        with warnings.catch_warnings():  # Makes Python forget which it has shown already.
            pass
        watcher = Watcher(str(folder), _MODES[verify], repeat)
        try:
            yield findings
        finally:
            watcher.close()
            _judge(command, folder, findings)


def check(
    model: Any,
    args: Any = (),
    *,
    verify: bool | None = None,
    repeat: bool = True,
    **export_options: Any,
) -> Findings:
    """Tries `torch.onnx.export(model, args, **export_options)`, and returns what is wrong.

    A failure of the export is a finding, not an exception. Without `f`, no file is left.
    """
    import torch.onnx

    with tempfile.TemporaryDirectory(prefix="exportlint-") as folder:
        destination = export_options.pop("f", os.path.join(folder, "model.onnx"))
        with watch(verify=verify, repeat=repeat) as findings, contextlib.suppress(Exception):
            torch.onnx.export(model, args, destination, **export_options)
    return findings
