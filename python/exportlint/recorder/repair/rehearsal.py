"""Runs the script as it would be after a patch, while its files stay as they are."""

from __future__ import annotations

import importlib.machinery
import json
import linecache
import os
import re
import shutil
import sys
import time
from typing import Any, Mapping

from .. import IN_REPEAT

# For each audit event that may change files: which.
_CHANGES: Mapping[str, Any] = {
    "open": lambda path, mode, flags: [path] if flags & (os.O_WRONLY | os.O_RDWR) else [],
    "os.remove": lambda path, folder: [path] if folder in (None, -1) else [],
    "os.rename": lambda old, new, *folders: [old, new],
}


def show_as(path: str, text: str) -> None:
    """To tracebacks and torch.jit.script. An entry with no time is never checked against a file."""
    lines = [f"{line}\n" for line in text.split("\n")]
    linecache.cache[path] = (len(text), None, lines, path)


class Rehearsal:
    """`patched` has the text for each real path. `folder` gets what the script overwrites."""

    def __init__(self, patched: Mapping[str, str], folder: str, project: str) -> None:
        self._patched = patched
        self._folder = folder
        self._project = os.path.join(project, "")
        self._kept: set[str] = set()

    def start(self) -> None:
        loader: Any = importlib.machinery.SourceFileLoader
        get_code = loader.get_code
        loader.get_code = lambda it, name: self._compile(it.path) or get_code(it, name)

        def audit(event: str, arguments: Any) -> None:
            if event in _CHANGES:
                for target in _CHANGES[event](*arguments):
                    self._keep(target)
            elif event == "cpython.run_file":
                self._run_instead(arguments[0])

        audit.__cantrace__ = True  # type: ignore[attr-defined]  # The script runs inside it.
        sys.addaudithook(audit)

    def _compile(self, path: str) -> Any:
        text = self._patched.get(os.path.realpath(path))
        if text is None:
            return None
        for name in (path, os.path.abspath(path)):
            show_as(name, text)
        return compile(text, path, "exec", dont_inherit=True)

    def _run_instead(self, path: str) -> None:
        """The interpreter reads its main file by itself, with no loader."""
        code = self._compile(path)
        if code:
            main = vars(sys.modules["__main__"])
            main.update(__file__=path, __cached__=None)
            exec(code, main)
            raise SystemExit

    def _is_output(self, path: str) -> bool:
        """A model, or a file of the project that is in no cache."""
        if path.startswith(os.path.realpath(self._folder)):
            return False
        is_cached = re.search(r"/(\.|__pycache__/)", path[len(self._project) - 1 :])
        is_in_project = path.startswith(self._project) and not is_cached
        return is_in_project or ".onnx" in os.path.basename(path)

    def _keep(self, target: Any) -> None:
        """Notes how a file was before its first change. If that fails, so does the change."""
        if isinstance(target, int) or IN_REPEAT in os.environ:
            return
        path = os.path.realpath(os.fsdecode(target))
        if path in self._kept or not self._is_output(path):
            return
        self._kept.add(path)
        if os.path.exists(path) and not os.path.isfile(path):
            return
        # The names sort by time, across processes.
        stem = os.path.join(self._folder, f"{time.time_ns():020}-{os.getpid()}")
        copy = shutil.copyfile(path, f"{stem}.copy") if os.path.exists(path) else None
        with open(f"{stem}.kept", "w") as note:
            json.dump({"path": path, "copy": copy}, note)


def begin(folder: str) -> dict[str, Any]:
    """Reads the command's order, and starts its rehearsal if it has a patch."""
    with open(os.path.join(folder, "order.json"), encoding="utf-8") as file:
        order: dict[str, Any] = {**json.load(file), "folder": folder}
    order["patched"] = {key: it.replace("\r\n", "\n") for key, it in order["patched"].items()}
    if order["patched"]:
        Rehearsal(order["patched"], folder, order["project"]).start()
    return order
