"""Chooses the calls whose numbers are compared: every sample, and many calls around each fault.

A failure is mostly a matter of one argument, but a wrong model often takes a combination. So this
search is broad and goes by chance, and no choice in it depends on what has been learnt.
"""

from __future__ import annotations

import dataclasses
import json
import math
from abc import abstractmethod
from collections import defaultdict
from typing import Any

import torch

from . import schemas, variants
from .calls import Call, runnable
from .idioms import idiomatic_calls
from .journal import Journal, Worker
from .learning import FAULTS
from .mutations import Mutator
from .survey import COMMON, Samples, Survey, typical, varied
from .traits import edges_of

MOST_SAMPLES, MOST_ELEMENTWISE_SAMPLES = 80, 16
MUTANTS, MUTANTS_PER_OPTION = 4, 7  # Of an overload, whether or not it has a fault.
PER_REFUSED_DTYPE, PER_FAULT, MOST_PER_ROUND, ROUNDS = 4, 16, 48, 3
ATTEMPTS_PER_MUTANT = 10


def verdict_in(outcome: Any) -> str | None:
    return (outcome or {}).get("numbers", {}).get("verdict")  # type: ignore[no-any-return]


def hides_first_result(outcome: Any) -> bool:
    """Whether the call went wrong as a whole, before its results could be compared one by one."""
    return verdict_in(outcome) is None or "detail" in outcome["numbers"]


def has_negative_integers(tensor: torch.Tensor) -> bool:
    return tensor.dtype in (torch.int64, torch.int32) and bool((tensor < 0).any())


class Sweep(Survey):
    thrift = 1  # The numbers of mutants are divided by this.
    attempts = 0  # At a mutant.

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

    def mutants(self, mutator: Mutator, origins: list[Call], count: int) -> list[Call]:
        """Each has traits that no earlier call had. Making one can crash PyTorch."""
        seen, found = {frozenset(call.traits.items()) for call in self.tried}, []
        count = math.ceil(count / self.thrift)
        for _ in range(ATTEMPTS_PER_MUTANT * count if origins else 0):
            origin = mutator.chance.choice(origins)
            arguments = mutator.mutated(origin)
            self.attempts += 1
            if (step := f"making {self.attempts}") in self.cache:
                continue
            self.announce(step)
            call = runnable(origin.name, arguments)
            if (
                call
                and isinstance(call.result, dict)
                and frozenset(call.traits.items()) not in seen
            ):
                seen.add(frozenset(call.traits.items()))
                found.append(call)
            if len(found) == count:
                break
        self.announce("")
        return found

    def sweep(self, samples: list[Call]) -> None:
        is_elementwise = torch.Tag.pointwise in samples[0].overload.tags
        most = MOST_ELEMENTWISE_SAMPLES if is_elementwise else MOST_SAMPLES
        mutator = Mutator(samples)
        chosen = [samples[0], *varied(samples, samples[:1], most - 1)]
        rest = [call for call in samples if not any(call is other for other in chosen)]
        self.run(chosen + mutator.chance.sample(rest, min(len(rest), most - len(chosen))))
        for call in typical(self.exported())[:1]:
            self.run(variants.in_dtypes(call, ("float32", "int64", "bool")))
        common = [call for call in self.exported() if variants.lead_dtype(call) in COMMON]
        count = MUTANTS + MUTANTS_PER_OPTION * min(len(mutator.options), 5)
        self.run(self.mutants(mutator, common, count))
        for (fault, dtype), calls in self.faulty_kinds().items():
            if fault == "type" and dtype in COMMON:
                self.run(self.mutants(mutator, calls, PER_REFUSED_DTYPE))
        for _ in range(ROUNDS):
            self.surround_faults(mutator)
        if any(fault != "type" for fault, _ in self.faulty_kinds()):
            self.run(rest[:MOST_SAMPLES])

    def surround_faults(self, mutator: Mutator) -> None:
        kinds = [calls for (fault, _), calls in self.faulty_kinds().items() if fault != "type"]
        for calls in kinds:
            count = min(PER_FAULT, MOST_PER_ROUND // len(kinds))
            self.run(self.mutants(mutator, calls, count))


class Sweeper(Worker):
    """Its entries have every call whose outcome is known, so what came before a crash counts."""

    most_lethal = 20

    def __init__(self, samples: Samples, journal: Journal) -> None:
        super().__init__(journal)
        self.samples, self.idioms = samples, idiomatic_calls()

    def calls_among(self, harvest: dict[str, list[Call]], name: str) -> list[Call]:
        return harvest.get(name, [])

    def finish(self, name: str, opset: int, sweep: Sweep) -> dict[str, Any]:
        """Tries the idioms, and gives the entry."""
        idioms = self.calls_among(self.idioms, name) if any(sweep.cache.values()) else []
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
