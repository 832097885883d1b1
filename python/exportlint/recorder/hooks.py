"""Patches that can be undone, and that wait for their module to be imported."""

from __future__ import annotations

import functools
import sys
from types import ModuleType
from typing import Any, Callable, Tuple

Handler = Callable[..., Any]
Release = Tuple[int, int]


def _by_position(function: Any, args: Any, kwargs: Any) -> tuple[Any, Any]:
    """An observer need not know what a release names its parameters, or how it passes them."""
    import inspect

    bound = inspect.signature(function).bind(*args, **kwargs)
    return bound.args, bound.kwargs


def _torch_release() -> tuple[int, ...]:
    version = str(getattr(sys.modules.get("torch"), "__version__", ""))
    return tuple(int(part) for part in version.split(".")[:2] if part.isdigit())


def is_torch_since(release: Release) -> bool:
    return _torch_release() >= release


class Hooks:
    """A finder on sys.meta_path, for as long as it is in use."""

    def __init__(self, on_fault: Callable[[Exception], None] = lambda error: None) -> None:
        self._on_fault = on_fault
        self._waiting: dict[str, list[Callable[[ModuleType], None]]] = {}
        self._originals: list[tuple[Any, str, Any]] = []
        self.missing: list[str] = []  # Functions that this release should have, and has not.
        sys.meta_path.insert(0, self)

    def __enter__(self) -> Hooks:
        return self

    def __exit__(self, *exception: object) -> None:
        self.undo()

    def undo(self) -> None:
        self._waiting.clear()
        if self in sys.meta_path:
            sys.meta_path.remove(self)
        while self._originals:
            owner, name, original = self._originals.pop()
            if original is None:
                self.guard(delattr, owner, name)  # It was inherited.
            else:
                self.guard(setattr, owner, name, original)

    def guard(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """A fault of the recorder must not reach the script."""
        try:
            return action(*arguments)
        except Exception as error:
            self._on_fault(error)
            return None

    def when_imported(self, name: str, action: Callable[[ModuleType], None]) -> None:
        if name in sys.modules:
            self.guard(action, sys.modules[name])
        else:
            self._waiting.setdefault(name, []).append(action)

    def put(self, owner: Any, name: str, value: Any) -> None:
        self._originals.append((owner, name, vars(owner).get(name)))
        setattr(owner, name, value)

    def around(self, owner: Any, name: str, handler: Handler, since: Release | None = None) -> None:
        """Sends calls to `handler(original, ...)`, which must take any arguments and pass them on.

        `since` is the first release of PyTorch that is known to have the function.
        """
        original = getattr(owner, "__dict__", {}).get(name)
        if not callable(original) or isinstance(original, (type, staticmethod)):
            if since and is_torch_since(since):
                self.missing.append(name)
            return

        @functools.wraps(original)
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            return handler(original, *args, **kwargs)

        self.put(owner, name, wrapper)

    def notify(self, observer: Handler, function: Any, args: Any, kwargs: Any) -> None:
        """Calls `observer` with the arguments of a call of `function`."""

        def call() -> None:
            positional, keywords = _by_position(function, args, kwargs)
            observer(*positional, **keywords)

        self.guard(call)

    def before(
        self, owner: Any, name: str, observer: Handler, since: Release | None = None
    ) -> None:
        """Calls `observer(...)` each time that the function is called."""

        def handler(original: Handler, /, *args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            self.notify(observer, original, args, kwargs)
            return original(*args, **kwargs)

        self.around(owner, name, handler, since)

    def after(self, owner: Any, name: str, observer: Handler, since: Release | None = None) -> None:
        """Calls `observer(result, ...)` each time that the function returns."""

        def handler(original: Handler, /, *args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            result = original(*args, **kwargs)
            self.notify(functools.partial(observer, result), original, args, kwargs)
            return result

        self.around(owner, name, handler, since)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in self._waiting:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is not None:
                self.guard(self._follow, spec.loader)
                return spec
        return None

    def _follow(self, loader: Any) -> None:
        execute = loader.exec_module

        def exec_module(module: ModuleType) -> None:
            execute(module)
            for action in self._waiting.pop(module.__name__, []):
                self.guard(action, module)

        loader.exec_module = exec_module
