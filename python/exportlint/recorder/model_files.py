"""The files that exports wrote, wherever the script moves them, until the script ends."""

from __future__ import annotations

import os
from typing import Any

from . import IN_REPEAT
from .hooks import Hooks

# Each holds PyTorch's outputs, for the case that the script changes the file.
_MOST_WATCHED = 8


class ModelFiles:
    def __init__(self, hooks: Hooks) -> None:
        self._hooks = hooks
        self._exports: dict[str, Any] = {}  # The last export to each path.
        self._moved_from: dict[str, Any] = {}
        self._follows_moves = False

    def add(self, export: Any) -> None:
        self._follow_moves()
        self._moved_from.pop(export.path, None)
        self._exports.pop(export.path, None)
        self._exports[export.path] = export
        if len(self._exports) > _MOST_WATCHED:
            oldest = self._exports.pop(next(iter(self._exports)))
            self._moved_from = {path: it for path, it in self._moved_from.items() if it != oldest}
            self._hooks.guard(oldest.finish)

    def finish(self) -> None:
        """A file in the place of a moved model was made from it, and the moved one is a backup."""
        for path, export in self._moved_from.items():
            if os.path.isfile(path) and path not in self._exports:
                self._hooks.guard(export.moved, path)
        for export in self._exports.values():
            self._hooks.guard(export.finish)

    def _follow_moves(self) -> None:
        import shutil  # Not before it is needed, since every Python of the command comes here.

        if not self._follows_moves:
            self._follows_moves = True
            for owner, name in ((os, "rename"), (os, "replace"), (shutil, "move")):
                self._hooks.after(owner, name, self._moved)

    def _moved(self, result: Any, source: Any, target: Any, *rest: Any, **options: Any) -> None:
        """shutil.move returns the new path, since its target may be the folder to move into."""
        old, new = (os.path.abspath(os.fsdecode(it)) for it in (source, result or target))
        paths = [it for it in self._exports if it == old or it.startswith(old + os.sep)]
        for path in paths if IN_REPEAT not in os.environ else ():
            export = self._moved_from[path] = self._exports.pop(path)
            export.moved(new + path[len(old) :])
            self._exports[export.path] = export
