"""Objects that go through a wrapper as lists of tensors, by the `containers` of repairs.yaml."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Iterator, Sequence

import torch

from . import table


def filled(template: str, **holes: Any) -> str:
    return re.sub("|".join(holes), lambda hole: str(holes[hole[0]]), template)


@dataclass(frozen=True)
class Container:
    name: str
    needs: str
    flatten: str
    build: str
    named: str = ""
    names: str | None = None
    imports: Sequence[str] = ()
    helper: str = ""
    grows: bool = False

    def evaluate(self, code: str, value: Any) -> Any:
        names = {"torch": torch, "VALUE": value}
        exec(self.helper, names)
        return eval(code, names)

    def fits(self, value: Any, names: str) -> bool:
        try:
            return bool(re.search(self.named, names) and self.evaluate(self.needs, value))
        except (AttributeError, TypeError):
            return False

    def tensors(self, value: Any) -> list[torch.Tensor]:
        return list(self.evaluate(self.flatten, value))


def container_named(name: str) -> Container:
    return Container(name, **table()["containers"][name])


def container_of(value: Any, names: Sequence[str] = ()) -> Container:
    """`names` are the user's for its tensors, and tell in which order they are meant."""
    known = map(container_named, table()["containers"])
    return next(it for it in known if it.fits(value, "".join(f"{name} " for name in names)))


def is_scalar(value: Any) -> bool:
    return value is None or isinstance(value, (bool, int, float, str))


def is_cache(value: Any) -> bool:
    return any(base.__name__.endswith("Cache") for base in type(value).__mro__)


def is_nest(value: Any, kinds: tuple[type, ...] = (tuple, list, dict)) -> bool:
    """Whether it is a tensor or a scalar, or only containers of these kinds around such."""
    if type(value) in kinds:
        items = value.values() if isinstance(value, dict) else value
        return all(is_nest(item, kinds) for item in items)
    return torch.is_tensor(value) or is_scalar(value)


def parts_of(value: Any, code: str = "", name: str = "") -> Iterator[tuple[str, str, Any]]:
    """Each tensor and cache of an output: the code that reaches it, a name, and itself."""
    if torch.is_tensor(value) or is_cache(value):
        yield code, name, value
        return
    fields = getattr(value, "_fields", ()) or getattr(value, "__dataclass_fields__", ())
    if isinstance(value, dict):
        steps = [(f".{k}" if k in fields else f"[{k!r}]", k, it) for k, it in value.items()]
    elif isinstance(value, (tuple, list)) and not fields:
        steps = [(f"[{index}]", index, item) for index, item in enumerate(value)]
    else:
        keys = () if callable(value) else fields or getattr(value, "__dict__", ())
        steps = [(f".{key}", key, getattr(value, key)) for key in keys]
    for step, key, item in steps:
        yield from parts_of(item, code + step, f"{name}_{key}" if name else str(key))
