"""Stands between the script and the exporters. Until one is called, it imports next to nothing."""

from __future__ import annotations

import _thread
import atexit
import contextlib
import functools
import os
import sys
import weakref
from types import ModuleType
from typing import Any

from . import IN_REPEAT
from .hooks import Hooks
from .model_files import ModelFiles

_CALLEES = (
    ("torch.onnx", "export", "torch.onnx.export"),
    ("torch.onnx.utils", "export", "torch.onnx.export"),
    ("torch.onnx.utils", "_export", "torch.onnx.export"),  # torch.onnx._export leads here.
    ("torch.onnx", "dynamo_export", "torch.onnx.dynamo_export"),
    ("torch.export", "export", "torch.export.export"),
)


class ModelIds:
    """Tells models apart. Python gives a new object the `id` of one that is gone."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Any, str]] = {}

    def assign(self, model: Any, name: str) -> None:
        with contextlib.suppress(TypeError):  # It has no weak references, and is no module.
            self._known[id(model)] = (weakref.ref(model), name)

    def of(self, model: Any) -> str:
        reference, name = self._known.get(id(model), (lambda: None, ""))
        if not name or reference() is not model:
            name = os.urandom(8).hex()
            self.assign(model, name)
        return name


class Watcher:
    def __init__(self, folder: str, verify: str, repeats: bool, order: Any = None) -> None:
        self._folder = folder
        self._order = order
        self._verify = verify
        self._hooks = Hooks()
        self._busy = _thread.allocate_lock()  # Exporters call each other, and are not thread-safe.
        self._repeats = repeats
        self._ids = ModelIds()
        self._origins: Any = weakref.WeakKeyDictionary()  # Captures, by their ExportedProgram.
        self._unsaved: Any = weakref.WeakKeyDictionary()  # Exports, by their onnx_ir.Model.
        self._files = ModelFiles(self._hooks)
        self._watches_saving = False
        self._process = os.getpid()
        self._wrappers: list[Any] = []
        self._last_error: tuple[int, str] | None = None
        self._variables = set(os.environ.items())
        self._hooks.around(type(os.environ), "__setitem__", self._set_variable)
        for module, name, callee in _CALLEES:
            self._hooks.when_imported(module, functools.partial(self._watch, name, callee))

    def close(self) -> None:
        self._busy.acquire(blocking=False)  # For good, since the script may have kept a wrapper.
        self._hooks.undo()
        if os.getpid() == self._process:
            self._files.finish()

    def _set_variable(self, original: Any, environment: Any, key: Any, value: Any) -> None:
        original(environment, key, value)
        self._variables.add((os.fsdecode(key), os.fsdecode(value)))

    def _watch(self, name: str, callee: str, module: ModuleType) -> None:
        def handler(function: Any, /, *args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            if IN_REPEAT in os.environ or not self._busy.acquire(blocking=False):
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

        part = Part(self._folder, "export", self._variables)
        export = Export(part, callee, function, self._verify, self._repeats, self._ids.of)
        export.order = self._order
        return export

    def _record(self, callee: str, function: Any, args: Any, kwargs: Any) -> Any:
        __tracebackhide__ = True
        export = self._hooks.guard(self._begin, callee, function)
        if export is None:
            return function(*args, **kwargs)
        # The caller is past the handler and its wrapper.
        result = export.run(sys._getframe(3), args, kwargs, self._origins)
        self._hooks.guard(self._follow, callee, export, result)
        export.release()
        return result

    def _follow(self, callee: str, export: Any, result: Any) -> None:
        if callee == "torch.export.export":  # To export the program is to export its model.
            self._ids.assign(result, export.model_id)
            self._origins[result] = export.capture()
        elif export.awaits_saving(result):
            self._unsaved[getattr(result, "model", result)] = export
            self._watch_saving(type(result))
        self._watch_file(export)

    def _watch_file(self, export: Any) -> None:
        if export.path:
            self._files.add(export)

    def _save(self, original: Any, saved: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Stands in for ONNXProgram.save, and for onnx_ir.save, which that calls."""
        __tracebackhide__ = True
        model = getattr(saved, "model", saved)
        export = self._hooks.guard(self._unsaved.pop, model, None)
        is_same = export and self._hooks.guard(export.is_current, model)
        result = original(saved, *args, **kwargs)
        if export:
            destination = args[0] if args else kwargs.get("destination", kwargs.get("path"))
            self._hooks.guard(export.saved, destination, is_same)
            self._watch_file(export)
        return result

    def _watch_saving(self, program_class: type) -> None:
        def handler(original: Any, /, *args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            return self._save(original, *args, **kwargs) if args else original(**kwargs)

        if not self._watches_saving:
            self._watches_saving = True
            for owner in (program_class, sys.modules.get("onnx_ir")):
                self._hooks.around(owner, "save", handler)

    def _note_raised(self, error: BaseException) -> None:
        from . import stacks

        self._last_error = (id(error), repr(error))
        stacks.hide_own_frames(error)

    def note_uncaught(self, error: BaseException) -> None:
        from . import stacks
        from .parts import Part

        if all((id(link), repr(link)) != self._last_error for link in stacks.chain_of(error)):
            part = Part(self._folder, "failure", self._variables)
            part.facts["exception"] = stacks.format_error(error)
            part.save()
        stacks.hide_own_frames(error)

    def watch_uncaught(self) -> None:
        def handler(original: Any, kind: type, error: BaseException, traceback: Any) -> None:
            self._hooks.guard(self.note_uncaught, error)
            original(kind, error, error.__traceback__)

        self._hooks.around(sys, "excepthook", handler)


def watch_process(folder: str, verify: str, repeats: bool, order: Any) -> None:
    watcher = Watcher(folder, verify, repeats, order)
    watcher.watch_uncaught()
    atexit.register(watcher.close)
