"""The module as the user has it, which the model of every repair is compared with."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, field
from typing import Any, Iterator, Sequence

import torch

from ...flat import map_tensors
from .. import remedies, replay, runtime
from ..reference import State
from ..samples import as_array, leaves_of
from .call import Argument, Call
from .candidates import switches
from .containers import container_of, is_cache, is_nest, parts_of
from .outcome import is_close
from .wrapper import cache_of


@dataclass
class Run:
    """Inputs by slot, and the model's outputs or None. Later steps go on with their own cache."""

    label: str
    steps: list[tuple[list[Any], list[Any] | None]]
    trial: dict[str, Any] = field(default_factory=dict)


class Snapshot:
    """The attributes of modules and samples, which an export may mark, fill or overwrite."""

    def __init__(self, model: Any, sample: Any) -> None:
        layers = model.modules() if isinstance(model, torch.nn.Module) else ()
        self._saved: dict[int, tuple[Any, Any]] = {
            id(it): (vars(it), dict(vars(it))) for it in layers
        }
        self._save(sample)

    def _save(self, value: Any) -> None:
        if isinstance(value, tuple):
            for item in value:
                self._save(item)
        elif id(value) not in self._saved and not callable(value):
            held = value if type(value) in (dict, list) else getattr(value, "__dict__", {})
            self._saved[id(value)] = (held, held.copy())
            self._save(tuple(held.values() if isinstance(held, dict) else held))

    def restore(self) -> None:
        for held, saved in self._saved.values():
            held.clear()
            (held.update if isinstance(held, dict) else held.extend)(saved)


def windows_of(cache: Any) -> list[Any]:
    """Its layers that keep only the last positions, and count the rest in Python."""
    layers = getattr(getattr(cache, "self_attention_cache", cache), "layers", [])
    return [it for it in layers if type(it).__name__ == "DynamicSlidingWindowLayer"]


def _rebuilt(argument: Argument, tensors: Sequence[torch.Tensor]) -> Any:
    new = {id(old): tensors[slot].clone() for old, slot in zip(argument.tensors, argument.slots)}
    value = map_tensors(argument.value, lambda _, old: new.get(id(old), old))
    for layer in windows_of(value) if argument.container and argument.container.grows else ():
        layer.cumulative_length, kept = layer.keys.shape[-2], layer.sliding_window - 1
        layer.keys, layer.values = layer.keys[:, :, -kept:], layer.values[:, :, -kept:]
    return value


class Original:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._cache = cache_of(call)

    def _run(self, values: Sequence[Any]) -> Any:
        pairs = list(zip(self._call.arguments, values))
        args = [value for it, value in pairs if not it.is_keyword]
        with torch.no_grad():
            return self._call.model(
                *args, **{it.name: value for it, value in pairs if it.is_keyword}
            )

    def _container(self, cache: Any) -> Any:
        """An output is laid out as the input is, so that it can be fed back."""
        if self._cache and type(self._cache.value) is type(cache):
            return self._cache.container
        return container_of(cache, (self._call.given.get("output_names") or [])[1:])

    def _describe(self, code: str, name: str, value: Any) -> dict[str, Any]:
        if not is_cache(value):
            return {"code": code, "name": name, "container": None, "count": 1}
        container = self._container(value)
        shapes = [list(it.shape) for it in container.tensors(value)]
        sizes = {"count": len(shapes), "layers": len(value) if container.grows else 0}
        return {"code": code, "container": container.name, "shapes": shapes, **sizes}

    def _switched(self) -> Iterator[tuple[str, list[str]]]:
        for name, change in switches().items():
            with contextlib.suppress(Exception):  # This model refuses the switch.
                yield name, remedies.change_model(change, self._call.model)

    def survey(self) -> Iterator[Any]:
        """What the module returns, and the modules that each switch would change."""
        values = [map_tensors(it.value, lambda _, old: old.clone()) for it in self._call.arguments]
        output = self._run(values)
        parts = [self._describe(*part) for part in parts_of(output)]
        yield {
            "parts": parts,
            "returns_tensors": is_nest(output, (tuple, list)),
            "returns_cache": any(part["container"] for part in parts),
            "switches": dict(self._switched()),
        }

    def _expected(self, output: Any, count: int) -> list[tuple[Any, bool]]:
        """Each output that the model should have, and whether it belongs to a cache."""
        parts = [value for *_, value in parts_of(output)]
        whole = [
            (tensor, is_cache(it))
            for it in parts
            for tensor in (self._container(it).tensors(it) if is_cache(it) else [it])
        ]
        choices = [whole, [(leaf, False) for leaf in leaves_of(output)]]
        if not self._cache:  # Then nothing could take the cache back, so it may be left out.
            choices.append([it for it in whole if not it[1]])
        return next((it for it in choices if len(it) == count), whole)

    def _agrees(self, output: Any, outputs: list[Any], trial: dict[str, Any]) -> bool:
        expected = self._expected(output, len(outputs))
        for (tensor, is_cached), got in zip(expected, outputs):
            wanted = as_array(tensor)
            if is_cached and wanted.ndim == got.ndim == 4:  # A window has dropped the rest.
                got = got[:, :, got.shape[2] - wanted.shape[2] :]
            if not is_close(runtime.compare(*replay.without_padding(trial, wanted, got))):
                return False
        return len(expected) == len(outputs)

    def _follow(self, run: Run) -> bool | None:
        """None if the module does not take the inputs."""
        cache = None
        for tensors, outputs in run.steps:
            values = [
                cache if cache is not None and it is self._cache else _rebuilt(it, tensors)
                for it in self._call.arguments
            ]
            try:
                output = self._run(values)
            except Exception:
                return None
            if outputs is None or not self._agrees(output, outputs, run.trial):
                return False
            cache = next((it for *_, it in parts_of(output) if is_cache(it)), None)
        return True

    def compare(self, runs: Sequence[Run]) -> Iterator[Any]:
        model = self._call.model
        if isinstance(model, torch.nn.Module) and model.training:
            model.eval()  # An export is for inference.
        if hasattr(torch.backends, "mha"):  # As in every verification.
            torch.backends.mha.set_fastpath_enabled(False)
        state = State(model)
        for run in runs:
            state.restore()
            yield [run.label, self._follow(run)]
