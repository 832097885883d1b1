"""Notes how each file was before the patched run changed it, for the command to put back.

NAME.kept holds a path. NAME.copy is the file, link or folder that was there, if any was. The names
sort by time, across processes, and the command undoes the latest first.
"""

from __future__ import annotations

import os
import re
import shutil
import stat
import time
from typing import Any, Iterator

from .. import IN_REPEAT

# The audit events that make or remove one entry of a folder, with the argument that names it.
_ENTRY_EVENTS = {"os.remove": 0, "os.rmdir": 0, "os.mkdir": 0, "os.link": 1, "os.symlink": 1}
_EVENTS = {"open", "os.truncate", "os.rename", "shutil.rmtree", *_ENTRY_EVENTS}
_CACHE_FOLDER = re.compile(r"/(\.[^/]*|__pycache__)/")


def _entry(target: Any) -> str:
    """Its real path, but a link stands for itself."""
    path = os.fsdecode(target)
    parent, name = os.path.split(path)
    if os.path.islink(path):
        return os.path.join(os.path.realpath(parent), name)
    return os.path.realpath(path)


def _tree(path: str) -> Iterator[str]:
    yield path
    if os.path.isdir(path) and not os.path.islink(path):
        for name in os.listdir(path):
            yield from _tree(os.path.join(path, name))


class Journal:
    def __init__(self, folder: str, project: str) -> None:
        self._folder = os.path.realpath(folder)
        self._project = os.path.join(os.path.realpath(project), "")
        self._noted: set[str] = set()
        self._scratch: set[str] = set()  # Made by this run, where nothing is put back.

    def audit(self, event: str, arguments: Any) -> None:
        """Is called before the change. If the note fails, so does the change."""
        if event not in _EVENTS or IN_REPEAT in os.environ or isinstance(arguments[0], int):
            return
        if event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            return
        if event in ("open", "os.truncate"):
            self._change(os.path.realpath(os.fsdecode(arguments[0])))
        elif event == "os.rename":
            self._move(_entry(arguments[0]), _entry(arguments[1]))
        elif event == "shutil.rmtree":
            for path in _tree(_entry(arguments[0])):
                self._change(path)
        elif arguments[-1] in (
            None,
            -1,
        ):  # Else the name is relative to a descriptor, as in rmtree.
            self._change(_entry(arguments[_ENTRY_EVENTS[event]]))

    def _is_output(self, path: str) -> bool:
        """A model, or a file of the project that is in no cache."""
        if path.startswith(self._folder):
            return False
        is_cached = _CACHE_FOLDER.search(path, len(self._project) - 1)
        is_in_project = path.startswith(self._project) and not is_cached
        return is_in_project or ".onnx" in os.path.basename(path)

    def _change(self, path: str) -> None:
        if self._is_output(path):
            self._note(path)
        elif not os.path.lexists(path):
            self._scratch.add(path)

    def _move(self, old: str, new: str) -> None:
        """To undo one end alone would lose the file, wherever it came from."""
        for source in _tree(old):
            ends = (source, new + source[len(old) :])
            for path in ends if any(map(self._is_output, ends)) else ():
                if path not in self._scratch:
                    self._note(path)
            self._scratch.discard(ends[1])

    def _note(self, path: str) -> None:
        """A file is copied once. All else is noted each time, since other paths go through it."""
        kind = stat.S_IFMT(os.lstat(path).st_mode) if os.path.lexists(path) else None
        is_copied = kind == stat.S_IFREG and path not in self._noted
        if not is_copied and kind not in (None, stat.S_IFDIR, stat.S_IFLNK):
            return
        stem = os.path.join(self._folder, f"{time.time_ns():020}-{os.getpid()}")
        if kind == stat.S_IFDIR:
            os.mkdir(f"{stem}.copy")
            shutil.copystat(path, f"{stem}.copy")
        elif kind:
            shutil.copy2(path, f"{stem}.copy", follow_symlinks=False)
        with open(f"{stem}.kept", "wb") as note:
            note.write(os.fsencode(path))
        self._noted.add(path)
