"""Decodes with an exported model, feeding it the cache that it returns."""

from __future__ import annotations

from typing import Any, Callable, Iterator, List, Sequence

import torch

from .call import Argument, Call
from .original import Run, windows_of
from .sizes import is_mask
from .wrapper import Part

Tensors = List[torch.Tensor]
_STEPS = 4
_PREFILL = 5
_LONGEST_WINDOW = 1024  # To cross a longer one takes too much memory.


class Decoder:
    """`model` takes the inputs by slot, and `is_dynamic` tells of one slot's axis."""

    def __init__(
        self,
        call: Call,
        cache: Argument,
        parts: Sequence[Part],
        model: Callable[[Tensors], list[Any] | None],
        is_dynamic: Callable[[int, int], bool],
    ) -> None:
        self._cache = cache
        self._model = model
        self._is_dynamic = is_dynamic
        plain = [it for it in call.arguments if torch.is_tensor(it.value)]
        if any(it.name.startswith("decoder_") for it in plain):
            plain = [it for it in plain if it.name.startswith(("decoder_", "cache_"))]
        self._names = {it.first: it.name for it in plain}
        self._tokens = next(
            (i for i, it in self._names.items() if "input" in it), call.arguments[0].first
        )
        self._present = next((i for i, it in enumerate(parts) if it["container"]), None)

    def _resized(self, sample: Tensors, past: int, length: int) -> Tensors:
        """The inputs beside the cache, for so many new tokens after so many old ones."""
        tensors = list(sample)
        for slot, name in self._names.items():
            old = sample[slot]
            if is_mask(name) and old.dim() == 2 and self._is_dynamic(slot, 1):
                tensors[slot] = old.new_ones(len(old), past + length)
            elif "position" in name:
                positions = torch.arange(past, past + length, dtype=old.dtype)
                tensors[slot] = positions.expand(*old.shape[:-1], length).clone()
            elif slot == self._tokens and old.dim() > 1:
                shape = (len(old), length, *old.shape[2:])
                is_real = old.is_floating_point()
                drawn = torch.randn(shape) if is_real else torch.randint(int(old.max()) + 1, shape)
                tensors[slot] = drawn.to(old.dtype)
        return tensors

    def _run(self, label: str, sample: Tensors, past: int, lengths: list[int]) -> Run:
        run, slots = Run(label, []), self._cache.slots
        for length in lengths:
            sample = self._resized(sample, past, length)
            outputs = self._model(sample)
            run.steps.append((list(sample), outputs))
            if outputs is None:
                break
            present = outputs[self._present :][: len(slots)]
            sample[slots.start : slots.stop] = map(torch.from_numpy, present)
            past += length
        return run

    def _with_past(self, sample: Tensors, growing: list[int], past: int) -> Tensors:
        return [
            torch.randn(*it.shape[:2], past, it.shape[3]).to(it) * it.std()
            if slot in growing
            else it
            for slot, it in enumerate(sample)
        ]

    def runs(self, sample: Tensors) -> Iterator[Run]:
        outputs = self._model(sample)
        if self._present is None or outputs is None or sample[self._tokens].dim() < 2:
            return
        pairs = zip(self._cache.slots, outputs[self._present :])
        growing = [slot for slot, new in pairs if new.shape != sample[slot].shape]
        if not all(self._is_dynamic(slot, 2) for slot in growing):
            return  # The call asks for one length of the past.
        has_length = self._is_dynamic(self._tokens, 1)
        steps = [1 if has_length else sample[self._tokens].shape[1]] * _STEPS
        counted = getattr(self._cache.value, "get_seq_length", int)
        past = sample[growing[0]].shape[2] if growing else int(counted())
        yield self._run(f"{_STEPS} decoding steps", sample, past, steps)
        if not (self._cache.container and self._cache.container.grows):
            return
        if has_length:
            empty = self._with_past(sample, growing, 0)
            yield self._run(f"a prefill and {_STEPS} decoding steps", empty, 0, [_PREFILL, *steps])
        for window in {layer.sliding_window for layer in windows_of(self._cache.value)}:
            if 2 < window <= _LONGEST_WINDOW:
                full = self._with_past(sample, growing, window - 2)
                yield self._run(f"decoding past a window of {window}", full, window - 2, steps)
