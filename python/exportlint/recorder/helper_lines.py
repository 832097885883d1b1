"""The lines of helper functions, which torch.export leaves out of a node's stack."""

from __future__ import annotations

import itertools
from typing import Any, Iterable

from . import stacks


def _call_of(node: Any) -> tuple[Any, Any]:
    """A decomposition hands both on. The second numbers the calls of each function of PyTorch."""
    return node.meta.get("stack_trace"), node.meta.get("torch_fn")


class HelperLines:
    """Kept beside the nodes, since the exporter writes what is in them to the user's model."""

    def __init__(self) -> None:
        self._captured: list[tuple[Any, stacks.Places]] = []

    def note(self, node: Any) -> None:
        """While the model's code is making it."""
        places = list(itertools.takewhile(lambda it: it[2] != stacks.STAND_IN, stacks.walk()))
        while places and places[-1][2] != "forward":
            places.pop()
        if any(name != "forward" and stacks.is_model_code(file) for file, _, name in places):
            self._captured.append((node, places))

    def by_name(self, decomposed: Iterable[Any]) -> dict[str, stacks.Places]:
        """For those of the nodes to be translated that a helper function made."""
        calls = {_call_of(node): places for node, places in self._captured if all(_call_of(node))}
        return {it.name: calls[_call_of(it)] for it in decomposed if _call_of(it) in calls}
