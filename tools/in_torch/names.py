"""Which public names this release has."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
import re
from contextlib import suppress
from typing import Any

NAMESPACES = """torch torch.Tensor torch.autograd torch.compiler torch.export torch.fft torch.fx
    torch.jit torch.library torch.linalg torch.nn torch.nn.functional torch.nn.utils torch.onnx
    torch.special""".split()  # noqa: SIM905
MISSING = object()
# PyTorch keeps torch.symeig and the like as functions that only raise, or call one that does.
STUB = re.compile(r"and is now removed|from \S*\._linalg_utils import")


def resolve(name: str) -> Any:
    """As an attribute, which a module may make up on demand, or else by importing it."""
    parent, _, last = name.rpartition(".")
    owner = resolve(parent) if parent else None
    if owner is MISSING:
        return MISSING
    try:
        return getattr(owner, last) if hasattr(owner, last) else importlib.import_module(name)
    except ModuleNotFoundError as error:
        return MISSING if error.name in (name, parent) else None  # Else it needs another package.
    except Exception:  # It is there, and does not work in this build.
        return None


def members(namespace: str) -> list[str]:
    found = resolve(namespace)
    if found is MISSING:
        return []
    modules = [module.name for module in pkgutil.iter_modules(getattr(found, "__path__", []))]
    return [f"{namespace}.{name}" for name in [*dir(found), *modules] if name[0] != "_"]


def is_unloaded_module(name: str) -> bool:
    """Importing all of those would take minutes."""
    parent, _, last = name.rpartition(".")
    return last not in dir(resolve(parent))


def is_usable(name: str) -> bool:
    found = resolve(name)
    with suppress(OSError):
        if inspect.isfunction(found) and len(found.__code__.co_names) <= 3:
            return not STUB.search(inspect.getsource(found))
    return found is not MISSING


def measure(candidates: list[str]) -> list[str]:
    """Those that it lists, and those of the candidates that it has all the same."""
    listed = {name for namespace in NAMESPACES for name in members(namespace)}
    unloaded = {name for name in listed if is_unloaded_module(name)}
    return sorted(unloaded.union(filter(is_usable, listed.union(candidates) - unloaded)))
