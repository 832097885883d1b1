"""Stands between the script and the exporters. Until one is called, it imports next to nothing."""

from __future__ import annotations

import _thread
import atexit
import functools
import os
import sys
import weakref
from types import ModuleType
from typing import Any, Callable

from .hooks import Hooks

# Set in the recorder's children. The Python API and `exportlint run` may both be watching.
LOOKING_AGAIN = "EXPORTLINT_LOOKING_AGAIN"

_CALLEES = (
    ("torch.onnx", "export", "torch.onnx.export"),
    ("torch.onnx.utils", "export", "torch.onnx.export"),
    ("torch.onnx", "dynamo_export", "torch.onnx.dynamo_export"),
    ("torch.export", "export", "torch.export.export"),
)
_PROGRAM_MODULES = (
    "torch.onnx._internal.exporter._onnx_program",
    "torch.onnx._internal._exporter_legacy",
    "torch.onnx._internal.exporter",
)


class Watcher:
    def __init__(self, folder: str, verifies: bool) -> None:
        self._folder = folder
        self._verifies = verifies
        self._hooks = Hooks()
        self._busy = _thread.allocate_lock()  # Exporters call each other, and are not thread-safe.
        self._postponed: list[Callable[[], None]] = []
        self._unsaved: Any = weakref.WeakKeyDictionary()  # Exports, by their ONNXProgram.
        self._wrappers: list[Any] = []
        self._last_error: tuple[int, str] | None = None
        for module, name, callee in _CALLEES:
            self._hooks.when_imported(module, functools.partial(self._watch, name, callee))
        for module in _PROGRAM_MODULES:
            self._hooks.when_imported(module, self._watch_saving)

    def close(self) -> None:
        self._busy.acquire(blocking=False)  # For good, since the script may have kept a wrapper.
        while self._postponed:
            self._hooks.guard(self._postponed.pop(0))
        self._hooks.undo()

    def _watch(self, name: str, callee: str, module: ModuleType) -> None:
        def handler(function: Any, /, *args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            if LOOKING_AGAIN in os.environ or not self._busy.acquire(blocking=False):
                return function(*args, **kwargs)
            try:
                return self._record(callee, function, args, kwargs)
            except BaseException as error:
                self._hooks.guard(self._note_raised, error)
                raise
            finally:
                self._busy.release()

        if vars(module).get(name) not in self._wrappers:  # One module may import another's.
            self._hooks.around(module, name, handler)
            self._wrappers.append(vars(module).get(name))

    def _begin(self, callee: str, function: Any) -> Any:
        from .export import Export
        from .parts import Part

        return Export(
            Part(self._folder, "export"), callee, function, self._verifies, self._postponed
        )

    def _record(self, callee: str, function: Any, args: Any, kwargs: Any) -> Any:
        __tracebackhide__ = True
        export = self._hooks.guard(self._begin, callee, function)
        if export is None:
            return function(*args, **kwargs)
        result = export.run(sys._getframe(3), args, kwargs)  # Past the handler and its wrapper.
        if export.awaits_saving(result):
            self._hooks.guard(self._unsaved.setdefault, result, export)
        return result

    def _watch_saving(self, module: ModuleType) -> None:
        def saved(result: None, program: Any, destination: Any, **options: Any) -> None:
            if program in self._unsaved:
                self._unsaved.pop(program).wrote(destination)

        if "ONNXProgram" in vars(module):
            self._hooks.after(module.ONNXProgram, "save", saved)

    def _note_raised(self, error: BaseException) -> None:
        from . import stacks

        self._last_error = (id(error), repr(error))
        stacks.hide_own_frames(error)

    def note_uncaught(self, error: BaseException) -> None:
        from . import stacks
        from .parts import Part

        if all((id(link), repr(link)) != self._last_error for link in stacks.chain_of(error)):
            part = Part(self._folder, "failure")
            part.facts["exception"] = stacks.format_error(error)
            part.save()
        stacks.hide_own_frames(error)

    def watch_uncaught(self) -> None:
        def handler(original: Any, kind: type, error: BaseException, traceback: Any) -> None:
            self._hooks.guard(self.note_uncaught, error)
            original(kind, error, error.__traceback__)

        self._hooks.around(sys, "excepthook", handler)


def watch_process(folder: str, verifies: bool) -> None:
    watcher = Watcher(folder, verifies)
    watcher.watch_uncaught()
    atexit.register(watcher.close)
