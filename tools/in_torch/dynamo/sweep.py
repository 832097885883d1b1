"""Chooses the calls whose numbers are compared: every sample, and many calls around each fault.

A failure is mostly a matter of one argument, but a wrong model often takes a combination. So this
search is broad and goes by chance, and no choice in it depends on what has been learnt.
"""

from __future__ import annotations

import dataclasses
import itertools
import json
import math
from abc import abstractmethod
from collections import defaultdict
from functools import partial
from typing import Any

import torch

from . import schemas, variants
from .calls import Call, runnable
from .journal import Journal, Worker
from .learning import FAULTS
from .mutations import Mutator
from .survey import (
    ATTEMPTS_PER_MUTANT,
    COMMON,
    MOST_SAMPLES,
    Samples,
    Survey,
    is_private,
    selection,
    typical,
)
from .traits import edges_of

MUTANTS, MUTANTS_PER_OPTION = 4, 7  # Of an overload, whether or not it has a fault.
PER_REFUSED_DTYPE, PER_FAULT, MOST_PER_ROUND, ROUNDS = 4, 16, 48, 3


def verdict_in(outcome: Any) -> str | None:
    return (outcome or {}).get("numbers", {}).get("verdict")  # type: ignore[no-any-return]


def hides_first_result(outcome: Any) -> bool:
    """Whether the call went wrong as a whole, before its results could be compared one by one."""
    return verdict_in(outcome) is None or "detail" in outcome["numbers"]


def has_negative_integers(tensor: torch.Tensor) -> bool:
    return tensor.dtype in (torch.int64, torch.int32) and bool((tensor < 0).any())


class Sweep(Survey):
    thrift = 1  # The numbers of mutants are divided by this.

    @abstractmethod
    def attempt(self, call: Call) -> Any:
        """As Survey.measure, but once."""

    def measure(self, call: Call) -> Any:
        """A model's integers are indices and counts, so what only negative ones cause is marked."""
        outcome, tensors = self.measure_results(call), variants.tensors_of(call.arguments)
        if verdict_in(outcome) == "values" and any(map(has_negative_integers, tensors)):
            (arguments,) = variants.changed(call.arguments, has_negative_integers, torch.abs)
            natural = runnable(call.name, arguments)
            if natural and verdict_in(self.measure_results(natural)) == "agrees":
                outcome["numbers"]["negatives"] = True
        return outcome

    def measure_results(self, call: Call) -> Any:
        """Most code uses only the first of several results, such as those of embedding_bag."""
        outcome, count = self.attempt(call), len(call.overload._schema.returns)
        if count < 2 or not hides_first_result(outcome):
            return outcome
        alone = self.attempt(dataclasses.replace(call, results=1))
        if verdict_in(outcome) not in FAULTS or verdict_in(alone) in FAULTS:
            return alone
        outcome["numbers"]["outputs"] = list(range(1, count))
        return outcome

    def exported(self) -> list[Call]:
        pairs = self.exports()
        return [call for call, trial in pairs if verdict_in(trial.outcome) and call.dynamic == "no"]

    def faulty_kinds(self) -> dict[tuple[str, Any], list[Call]]:
        """By the fault, and by the dtype that ONNX refuses or the corners that the call is in."""
        kinds = defaultdict(list)
        for call, trial in self.exports():
            corners = frozenset(edges_of(call.traits) & {"empty", "scalar", "integer"})
            if (fault := verdict_in(trial.outcome)) in FAULTS:
                kinds[fault, variants.lead_dtype(call) if fault == "type" else corners].append(call)
        return kinds

    def mutate(self, mutator: Mutator, origins: list[Call], count: int) -> None:
        count = math.ceil(count / self.thrift)
        mutants = self.mutants(mutator, origins, ATTEMPTS_PER_MUTANT * count)
        self.run(list(itertools.islice(mutants, count)))

    def sweep(self, samples: list[Call]) -> None:
        chosen, rest = selection(samples)
        self.run(chosen)
        if is_private(samples[0].name):
            return
        for call in typical(self.exported())[:1]:
            self.run(variants.in_dtypes(call, ("float32", "int64", "bool")))
            self.run(self.made(partial(variants.broadcasts, call)))
        mutator = Mutator(samples)
        common = [call for call in self.exported() if variants.lead_dtype(call) in COMMON]
        self.mutate(mutator, common, MUTANTS + MUTANTS_PER_OPTION * min(len(mutator.options), 5))
        for (fault, dtype), calls in self.faulty_kinds().items():
            if fault == "type" and dtype in COMMON:
                self.mutate(mutator, calls, PER_REFUSED_DTYPE)
        for _ in range(ROUNDS):
            self.surround_faults(mutator)
        if any(fault != "type" for fault, _ in self.faulty_kinds()):
            self.run(rest[:MOST_SAMPLES])

    def surround_faults(self, mutator: Mutator) -> None:
        kinds = [calls for (fault, _), calls in self.faulty_kinds().items() if fault != "type"]
        for calls in kinds:
            self.mutate(mutator, calls, min(PER_FAULT, MOST_PER_ROUND // len(kinds)))


class Sweeper(Worker):
    """Its entries have every call whose outcome is known, so what came before a crash counts."""

    def __init__(self, samples: Samples, journal: Journal) -> None:
        super().__init__(journal)
        self.samples = samples

    def calls_among(self, harvest: dict[str, list[Call]], name: str) -> list[Call]:
        return harvest.get(name, [])

    def finish(self, name: str, opset: int, sweep: Sweep) -> dict[str, Any]:
        """Tries the idioms, and gives the entry."""
        idioms = self.calls_among(self.samples.idioms, name) if any(sweep.cache.values()) else []
        for call in idioms:
            sweep.outcome_of(call)
        given = self.calls_among(self.samples.harvest, name) + idioms
        samples = {json.dumps(call.describe()) for call in given}
        calls = [
            {**json.loads(key), "sample": key in samples, "outcome": {"numbers": each["numbers"]}}
            for key, each in sweep.cache.items()
            if verdict_in(each)
        ]
        return {"name": name, "opset": opset, **schemas.describe_schema(name), "calls": calls}
