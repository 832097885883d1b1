"""Runs the script as it would be after a patch, while its files stay as they are."""

from __future__ import annotations

import functools
import importlib.machinery
import json
import linecache
import os
import sys
from typing import Any, Mapping

from ..hooks import Hooks
from .journal import Journal

# These write from C++ or Rust, which raises no audit event. The second parameter is the path.
_NATIVE_WRITERS = (
    ("torch", "save"),
    ("torch.jit", "save"),
    ("torch.jit", "ScriptModule.save"),
    ("torch.jit", "ScriptModule._save_for_lite_interpreter"),
    ("torch.jit", "RecursiveScriptModule.save"),
    ("torch.jit", "RecursiveScriptModule._save_for_lite_interpreter"),
    ("torch.export", "save"),
    ("safetensors.torch", "save_file"),
)


def show_as(path: str, text: str) -> None:
    """To tracebacks and torch.jit.script. An entry with no time is never checked against a file."""
    lines = [f"{line}\n" for line in text.split("\n")]
    linecache.cache[path] = (len(text), None, lines, path)


class Rehearsal:
    """`patched` has the text for each real path."""

    def __init__(self, patched: Mapping[str, str], journal: Journal) -> None:
        self._patched = patched
        self._journal = journal

    def start(self) -> None:
        loader: Any = importlib.machinery.SourceFileLoader
        get_code = loader.get_code
        loader.get_code = lambda it, name: self._compile(it.path) or get_code(it, name)

        def audit(event: str, arguments: Any) -> None:
            if event == "cpython.run_file":
                self._run_instead(arguments[0])
            else:
                self._journal.audit(event, arguments)

        audit.__cantrace__ = True  # type: ignore[attr-defined]  # The script runs inside it.
        sys.addaudithook(audit)
        hooks = Hooks()
        for module, name in _NATIVE_WRITERS:
            hooks.when_imported(module, functools.partial(self._watch_writer, hooks, name))

    def _watch_writer(self, hooks: Hooks, path: str, module: Any) -> None:
        *owners, name = path.split(".")
        hooks.before(functools.reduce(getattr, owners, module), name, self._note_target)

    def _note_target(self, saved: Any, target: Any, *rest: Any, **options: Any) -> None:
        if isinstance(target, (str, os.PathLike)):
            self._journal.audit("open", (target, "w", os.O_WRONLY))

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


def begin(folder: str) -> dict[str, Any]:
    """Reads the command's order, and starts its rehearsal if it has a patch."""
    with open(os.path.join(folder, "order.json"), encoding="utf-8") as file:
        order: dict[str, Any] = {**json.load(file), "folder": folder}
    order["patched"] = {key: it.replace("\r\n", "\n") for key, it in order["patched"].items()}
    if order["patched"]:
        Rehearsal(order["patched"], Journal(folder, order["project"])).start()
    return order
