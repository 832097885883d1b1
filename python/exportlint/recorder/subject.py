"""What is verified of one export: its module, its sample, and the sizes that its call allows."""

from __future__ import annotations

import contextlib
from typing import Any, Iterator, Sequence

from . import guards, models, onnx_file, runtime, stacks
from .attempt import Attempt, Capture
from .axes import Axes
from .reference import Arrays, Reference
from .samples import Sample, as_array, leaves_of
from .trials import breaking

_MOST_THRESHOLDS = 4


def _are_close(left: Arrays, right: Arrays) -> bool:
    compared = map(runtime.compare, left, right)
    return len(left) == len(right) and all(map(runtime.is_close, compared))


class Subject:
    """`origin` tells how the program came about, if the call was given one.

    `onnx_model` is empty if the export failed after it had captured a program.
    """

    def __init__(self, attempt: Attempt, origin: Capture | None, onnx_model: str | bytes) -> None:
        self.onnx_model = onnx_model
        self._attempt = attempt
        self._origin = origin
        self._program = attempt.program
        self._model = models.unwrapped(attempt.given["model"])
        self._set_mode(attempt.given.get("training"))
        shapes = self._input_shapes()
        self.names = self._name_leaves(list(shapes))
        self.reference = self._choose_reference()
        self.sample = Sample(self.reference.model, *self._arguments(), self.names)
        self.axes = Axes(self.sample, shapes)
        self.assumptions: list[guards.Assumption] = []
        if self._program is None:
            self.axes.read_dynamic_axes(attempt.given.get("dynamic_axes") or {})
        else:
            self._read_capture()
        self.axes.tie_masks()

    def _input_shapes(self) -> dict[str, list[int | str]]:
        if self.onnx_model:
            return onnx_file.input_shapes(onnx_file.contents(self.onnx_model))
        return guards.input_shapes(self._program, self._attempt.given.get("input_names") or ())

    def _name_leaves(self, names: list[str]) -> Sequence[str | None]:
        if self._program is None:
            return self._attempt.input_names or names
        specs = self._program.graph_signature.input_specs
        leaves = [it for it in specs if it.kind.name == "USER_INPUT" and guards.is_input(it)]
        rest = iter(names)  # A number that the program took as a constant is no input of the model.
        return [None if hasattr(spec.arg, "value") else next(rest, None) for spec in leaves]

    def _set_mode(self, training: Any) -> None:
        """As the TorchScript exporter does while it traces."""
        mode = getattr(training, "name", "EVAL")
        if self._program is None and mode != "PRESERVE" and hasattr(self._model, "training"):
            self._model.train(mode == "TRAINING")

    def _arguments(self) -> tuple[Any, Any]:
        if models.is_program(self._model):
            return self._model.example_inputs  # type: ignore[no-any-return]
        return self._attempt.sample or self._program.example_inputs

    def _choose_reference(self) -> Reference:
        """A program's module, unless the script has changed one of the two since the capture."""
        if not models.is_program(self._model):
            return Reference(self._model)
        program = Reference(self._model.module())
        with contextlib.suppress(Exception):
            module = Reference(self._origin.module) if self._origin else program
            if module is program or _are_close(
                *(it.run(self._arguments()) for it in (module, program))
            ):
                return module
        return program

    def _read_call(self) -> None:
        given = self._attempt.given
        if models.is_program(self._model):
            given = {"dynamic_shapes": self._origin and self._origin.dynamic_shapes}
        module = self._origin.module if self._origin else self._model
        if given.get("dynamic_shapes"):
            self.axes.read_dynamic_shapes(module, given["dynamic_shapes"])
        else:
            self.axes.read_dynamic_axes(given.get("dynamic_axes") or {})

    def _read_capture(self) -> None:
        inputs = {id(each.tensor): each for each in self.sample.inputs}
        found = guards.symbols_of(self._program, leaves_of(self.sample.value))
        symbols = [
            (symbol, source, (inputs[id(leaf)], axis)) for symbol, source, leaf, axis in found
        ]
        self._read_call()
        if not self.axes.variables:
            self.axes.read_program(self._program, [(symbol, place) for symbol, _, place in symbols])
        places = {source: place for _, source, place in symbols if source}
        seen = self._origin.guards if self._origin else self._attempt.guards
        self.assumptions = guards.assumptions(seen, self.axes, places)

    @property
    def weight_bytes(self) -> int:
        tensors: Any = getattr(self.reference.model, "parameters", list)()
        return sum(tensor.numel() * tensor.element_size() for tensor in tensors)

    def run_program(self, value: Any) -> Arrays:
        return list(map(as_array, guards.run_unguarded(self._program, value)))

    def places_of(self, node: onnx_file.Node) -> stacks.Places:
        """The Python stack that made a node of the model."""
        return stacks.places_in(node.stack) or self._attempt.places_of_value(node.outputs[0])

    def thresholds(self) -> Iterator[tuple[int, int]]:
        """Each variable whose size traced code compares with a constant, and that constant."""
        found = [
            (index, constant)
            for conversion in self._attempt.facts.get("conversions", [])
            for followed in conversion.get("follows", [])
            for index in self.axes.free()
            for constant in conversion.get("constants", [])
            if self.axes.describe(self.axes.variables[index].places[0]) == followed
        ]
        yield from list(dict.fromkeys(found))[:_MOST_THRESHOLDS]

    def describe(self) -> dict[str, Any]:
        free = self.axes.free()
        axes = [
            {**self.axes.describe(each.places[0]), "free": index in free}
            for index, each in enumerate(self.axes.variables)
        ]
        return {"axes": axes, "assumptions": list(map(self._describe_assumption, self.assumptions))}

    def _describe_assumption(self, assumption: guards.Assumption) -> dict[str, Any]:
        alone = [(index,) for index in self.axes.free()]
        narrows = assumption.guard.is_branch and any(breaking(self.axes, alone, assumption))
        return {**assumption.describe(), "narrows": narrows}
