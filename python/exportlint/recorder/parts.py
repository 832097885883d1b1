"""The files that a record is made of: one for each export, and for each uncaught exception."""

from __future__ import annotations

import json
import os
import re
import sys
import time
import traceback
from typing import Any, Iterable, Set, Tuple

Variables = Set[Tuple[str, str]]  # Every value that each environment variable has had.

_PACKAGES = ("torch", "onnxscript", "transformers")
_MOST_FAULTS = 10
_TELLING_LENGTH = 6  # Of a value's start or end: PyTorch cuts long texts.
# Escapes that no C string can hold, and those that must be passed over to find them.
_ESCAPE = re.compile(r"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\u0000|\\ud[89a-f]..)")


def describe_fault(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({os.path.basename(place[0])}:{place[1]})"


def as_json(facts: Any) -> str:
    return _ESCAPE.sub(lambda it: "\\ufffd" if it[1] else it[0], json.dumps(facts))


def _is_quoted(value: str, text: str) -> bool:
    lines = [line.strip() for line in value.splitlines() if len(line) >= _TELLING_LENGTH]
    ends = [end for line in lines for end in (line[:_TELLING_LENGTH], line[-_TELLING_LENGTH:])]
    return any(json.dumps(end)[1:-1] in text for end in ends)


def _entries(variables: Iterable[tuple[str, str]]) -> bytes:
    return b"".join(os.fsencode(f"{name}={value}\0") for name, value in variables)


class Part:
    def __init__(self, folder: str, kind: str, variables: Variables) -> None:
        self._variables = variables
        self._quoted: Variables = set()
        # The names sort by time, across processes.
        self._stem = os.path.join(folder, f"{time.time_ns():020}-{os.getpid()}")
        self._kind = kind
        script = getattr(sys.modules.get("__main__"), "__file__", None)
        self.facts: dict[str, Any] = {"script": script and os.path.abspath(script)}

    def beside(self, extension: str) -> str:
        return f"{self._stem}.{extension}"

    def note_fault(self, error: Exception | str) -> None:
        faults = self.facts.setdefault("recorder_faults", [])
        fault = error if isinstance(error, str) else describe_fault(error)
        if fault not in faults and len(faults) < _MOST_FAULTS:
            faults.append(fault)

    def _save_quoted_variables(self, text: str) -> None:
        """The command hides those that are secrets, but does not know what the script has set."""
        quoted = {each for each in self._variables - self._quoted if _is_quoted(each[1], text)}
        with open(self.beside("variables"), "ab") as file:
            file.write(_entries(quoted))
        self._quoted |= quoted

    def save(self) -> None:
        """By rename, so that a killed process leaves the last whole state."""
        modules = {name: vars(sys.modules[name]) for name in _PACKAGES if name in sys.modules}
        self.facts["versions"] = {n: str(m.get("__version__", "")) for n, m in modules.items()}
        text = as_json(self.facts)
        self._save_quoted_variables(text)
        with open(self.beside("new"), "w") as file:
            file.write(text)
        os.replace(self.beside("new"), self.beside(self._kind))
