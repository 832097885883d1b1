"""What is seen of one run of an exporter."""

from __future__ import annotations

from typing import Any, Callable, Iterable, Mapping, NamedTuple

from . import origins
from .guards import Guards
from .stacks import Places, Stack, format_error


class Capture(NamedTuple):
    """How a program came about."""

    module: Any
    dynamic_shapes: Any
    guards: Guards


class Attempt:
    def __init__(self, on_graph: Callable[[], None] = lambda: None) -> None:
        self.facts: dict[str, Any] = {"warnings": []}
        self._on_graph = on_graph
        self.helper_places: dict[str, Places] = {}  # By the name of a node of torch.fx.
        # Live objects, for the repeats.
        self.given: Mapping[str, Any] = {}  # The call's arguments.
        self.guards = Guards()
        self.places_of_value: Callable[[str], Places] = lambda name: []  # By its name in the model.
        self.program: Any = None
        self.sample: tuple[Any, Any] | None = None  # The args and kwargs that capture got.
        self.input_names: list[str | None] | None = None  # In the model, for each flat input.

    def use(self, exporter: str) -> None:
        """With fallback=True, a second exporter starts afresh."""
        if self.facts.setdefault("exporter", exporter) != exporter:
            self.facts.update(exporter=exporter, graph=None, opset=None, fixed_sizes=[])
            self.program = None

    def keep_graph(
        self, text: str, nodes: Iterable[tuple[str, Any]], parse: Callable[[Any], Stack]
    ) -> None:
        """Each node has a label and its unparsed stack. Many share one, which is stored once."""
        indexes: dict[Any, int] = {}
        listed = [[label, indexes.setdefault(stack, len(indexes))] for label, stack in nodes]
        self.facts["graph"] = {"text": text, "stacks": list(map(parse, indexes)), "nodes": listed}
        self._on_graph()

    def keep_error(self, error: BaseException, model: Any, outer: Places | None = None) -> None:
        """`outer` led to the call of the exporter."""
        self.facts["exception"] = format_error(error, outer or ())
        self.facts["raised_at"] = origins.of_error(error, model, self.guards)

    def end_translation(self, result: Any, finishes: bool) -> Any:
        self.facts["translated"] = True
        if not finishes or self.facts.get("refusals"):
            raise Finished
        return result

    def add(self, key: str, item: Any) -> None:
        self.facts.setdefault(key, []).append(item)


class Finished(BaseException):
    """Ends a retry once there is nothing more to see. No exporter catches it."""
