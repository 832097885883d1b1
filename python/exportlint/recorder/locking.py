"""For `run --lock`: writes, beside an export's record, which of the project's code it ran."""

from __future__ import annotations

import contextlib
import copy
import json
import os
from collections import defaultdict
from typing import Any, Iterator

import torch

from ..flat import map_tensors, named_tensors
from . import LOCK_FOLDER, models, stacks
from .attempt import Attempt
from .execution import Execution
from .hooks import Hooks
from .parts import Part
from .repeat import Repeater, limits_for
from .summaries import shapes_in, summarize

_MOST_AXES = 8
_LIMITS = limits_for(30)


def _name_symbols(execution: Execution) -> None:
    """A symbolic size follows the axis of the parameter that first had its symbol."""
    names: dict[Any, str] = {}
    for key, snapshots in execution.values.items():
        for shape in shapes_in(snapshots):
            for axis, size in enumerate(shape.sizes):
                symbols = getattr(getattr(size, "expr", None), "free_symbols", ())
                if key[0] == "parameter" and symbols and size.expr.is_Symbol:
                    names.setdefault(size.expr, f"{key[2]}:{axis}")
                # Those that start with a "u" are sizes that depend on the data.
                known = [names[it] for it in symbols if it in names and it.name[0] != "u"]
                shape.sizes[axis] = min(known, default=size if isinstance(size, (int, str)) else 0)


def _sample_of(attempt: Attempt) -> Any:
    """As capture got it or, where that is not watched, as the call gave it."""
    args, kwargs = attempt.given.get("args", ()), attempt.given.get("kwargs") or {}
    return attempt.sample or (args if isinstance(args, tuple) else (args,), kwargs)


def _dynamic_axes(attempt: Attempt) -> dict[str, list[tuple[int, int]]]:
    """For each axis, the inputs that share its name, by their id, and where they have it."""
    asked = attempt.given.get("dynamic_axes") or {}
    tensors = [tensor for _, tensor in named_tensors(_sample_of(attempt))]
    labels: dict[Any, str] = {}
    places = defaultdict(list)
    for name, tensor in zip(attempt.given.get("input_names") or (), tensors):
        axes = asked.get(name, ())
        for axis in (each for each in axes if 0 <= each < tensor.dim()):
            shared = axes[axis] if isinstance(axes, dict) else (axis, tensor.shape[axis])
            places[labels.setdefault(shared, f"{name}:{axis}")].append((id(tensor), axis))
    return dict(list(places.items())[:_MOST_AXES])


def _run_eagerly(root: str, model: Any, sample: Any, is_training: bool) -> Execution:
    """Only in a repeat. What ran before an exception is kept."""
    execution = Execution(root, model, lambda error: None)
    if isinstance(model, torch.nn.Module) and model.training != is_training:
        model.train(is_training)
    vars(torch)["compile"] = lambda function, **options: function  # torch.cond calls it.
    execution.start()
    with contextlib.suppress(Exception), torch.no_grad():
        model(*sample[0], **(sample[1] or {}))
    execution.stop()
    return execution


def _sizes_of(execution: Execution) -> dict[str, list[list[Any]]]:
    return {repr(key): [it.sizes for it in shapes_in(all)] for key, all in execution.values.items()}


def _doubled(sample: Any, places: list[tuple[int, int]]) -> Any:
    def double(name: str, tensor: torch.Tensor) -> torch.Tensor:
        axes = [axis for owner, axis in places if owner == id(tensor)]
        return (
            tensor.repeat([1 + (axis in axes) for axis in range(tensor.dim())]) if axes else tensor
        )

    return map_tensors(sample, double)


def _values(execution: Execution, kind: str) -> Iterator[list[Any]]:
    """Only those that say more than that a value is there."""
    # An attribute may pick a model's outputs. Any string but the code's own may be a secret.
    words = execution.words if kind == "attribute" else None
    for key, snapshots in execution.values.items():
        if key[0] != kind or (kind == "variable" and not any(shapes_in(snapshots))):
            continue
        text = summarize(snapshots, words)
        if kind == "result" or text.strip("_|[](), ."):
            yield [*key[1:], text]


def _describe(execution: Execution) -> dict[str, Any]:
    _name_symbols(execution)
    return {
        "training": execution.is_training,
        # Without steps, every statement would seem not to have run.
        "roots": sorted(execution.roots, key=repr) if execution.steps else [],
        "functions": list(execution.functions),
        "constructors": list(execution.constructors),
        "steps": [[file, span, count] for (file, _, _, span), count in execution.steps.items()],
        "callees": [[*site, *each] for site, all in execution.callees.items() for each in all],
        **{f"{kind}s": list(_values(execution, kind)) for kind in ("parameter", "variable")},
        **{f"{kind}s": list(_values(execution, kind)) for kind in ("result", "attribute")},
    }


class Observer:
    """A context around the exporter."""

    def __init__(self, part: Part, attempt: Attempt, hooks: Hooks, repeater: Repeater) -> None:
        self._root = os.path.realpath(os.environ[LOCK_FOLDER])
        self._part = part
        self._attempt = attempt
        self._hooks = hooks
        self._repeater = copy.copy(repeater)
        self._repeater.unfinished = []  # The record is the same with and without a lock.
        self._model = models.unwrapped(attempt.given.get("model", attempt.given.get("mod")))
        self._execution = Execution(self._root, self._model, part.note_fault)
        self._has_python = not (models.is_scripted(self._model) or models.is_program(self._model))

    def __enter__(self) -> None:
        if self._has_python:
            self._execution.start()

    def __exit__(self, kind: type | None, *exception: object) -> None:
        self._execution.stop()
        if kind is None:
            self._hooks.guard(self._save)

    def _find_dynamic_sizes(self) -> None:
        """A trace has only numbers, so the model runs again with each dynamic axis doubled."""
        axes = _dynamic_axes(self._attempt)

        def work() -> Iterator[Any]:
            for places in axes.values():
                sample = _doubled(_sample_of(self._attempt), places)
                training = self._execution.is_training
                yield _sizes_of(_run_eagerly(self._root, self._model, sample, training))

        traced = _sizes_of(self._execution)
        for name, varied in zip(axes, self._repeater.run("lock", work, _LIMITS) if axes else ()):
            for key in traced.keys() & varied.keys():
                for before, after in zip(traced[key], varied[key]):
                    for axis, size in enumerate(before if len(before) == len(after) else ()):
                        if isinstance(size, int) and size != after[axis]:
                            before[axis] = name

    def _observe_eagerly(self) -> dict[str, Any]:
        """TorchDynamo, as in strict capture, reads the bytecode and runs none of it."""
        sample = _sample_of(self._attempt)

        def work() -> Iterator[Any]:
            execution = _run_eagerly(self._root, self._model, sample, self._model.training)
            if execution.is_complete:
                yield _describe(execution)

        return next(iter(self._repeater.run("lock", work, _LIMITS)), {})

    def _save(self) -> None:
        facts: dict[str, Any] = {}
        if self._execution.is_complete and self._execution.roots:
            if self._attempt.facts.get("exporter") != "dynamo":
                self._find_dynamic_sizes()
            facts = _describe(self._execution)
        elif self._has_python:
            facts = self._observe_eagerly()
        places = [(self._execution.project_file(file), line) for file, line, _ in stacks.walk()]
        facts["callers"] = [place for place in places if place[0]]
        route = self._attempt.given.get("operator_export_type")
        facts["keeps_aten"] = getattr(route, "name", "ONNX") != "ONNX"
        with open(self._part.beside("ran"), "w") as file:
            json.dump(facts, file)
