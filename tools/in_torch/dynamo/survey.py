"""Chooses which calls of an overload to try: few if all export, more around what fails."""

from __future__ import annotations

import dataclasses
import itertools
import json
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from . import variants
from .calls import Call, invoke, overload_named, runnable
from .idioms import idiomatic_calls
from .journal import MEASURED
from .learning import Rule, Trial, compared, holds, learn, without
from .lowering import BASE_OPSET, Exporter, works_with_torchscript
from .mutations import Mutator
from .schemas import may_be_rewritten
from .traits import EDGES, edges_of

FIRST_SAMPLES, FIRST_VARIANTS = 10, 6
FEW_SAMPLES, FEW_VARIANTS = 4, 3  # Of an elementwise overload, to which shapes matter little.
PER_RULE, MOST_RULES, ROUNDS = 8, 6, 3
FAILURE_CALLS, FAULT_CALLS = 40, 16  # After so many more calls, no further round starts.
COMMON = (None, "float32", "int64", "bool", "complex64")
PER_COMPLEX, FEW_PASSING = 4, 4
MOST_SAMPLES, MOST_ELEMENTWISE_SAMPLES = 80, 16
ATTEMPTS_PER_MUTANT, MUTANTS_PER_RULE = 10, 8
# No model that is exported for inference calls these; they get one round, of a few calls.
SELDOM_EXPORTED = re.compile(r"backward|_foreach_|_fused_|::_(cast|test)_|^prims::|_copy\.?\w*out$")

PRIVATE_BUT_CALLED = re.compile(r"::(__|_upsample|_unique|_convolution|_to_copy|_(log_)?softmax$)")
Measured = list  # Of pairs of a Call and its Trial.


def varied(pool: list[Call], tried: list[Call], most: int) -> list[Call]:
    """Greedily, the calls that add the most words to those of `tried`."""
    seen = {pair for call in tried for pair in call.traits.items()}
    chosen: list[Call] = []

    def novelty(call: Call) -> int:
        fresh = [trait for trait, word in call.traits.items() - seen]
        return sum(4 if trait.startswith("call.") else 1 for trait in fresh)

    while pool and len(chosen) < most and novelty(best := max(pool, key=novelty)):
        chosen.append(best)
        seen.update(best.traits.items())
    return chosen


def typical(calls: list[Call]) -> list[Call]:
    """Those in the fewest corners first, and of these, those with the most axes."""

    def oddness(call: Call) -> tuple[int, int]:
        ranks = [tensor.dim() for tensor in variants.tensors_of(call.arguments)]
        return len(edges_of(call.traits) - {"zero"}), -min(ranks[0] if ranks else 0, 3)

    return sorted(calls, key=oddness)


def trouble_in(trial: Trial) -> tuple[str, str] | None:
    return (compared(trial) or trial).failure


def is_private(name: str) -> bool:
    """Such an overload takes its arguments on trust, so its numbers for made-up ones are noise."""
    return name.startswith("aten::_") and not PRIVATE_BUT_CALLED.search(name)


def is_worth_comparing(call: Call) -> bool:
    gives_tensor = isinstance(call.result, dict) and "out" not in call.arguments
    is_meaningful = call.is_sample or not is_private(call.name)
    return gives_tensor and is_meaningful and not SELDOM_EXPORTED.search(call.name)


def selection(samples: list[Call]) -> tuple[list[Call], list[Call]]:
    """The most varied ones and then some by chance; and the rest."""
    is_elementwise = torch.Tag.pointwise in samples[0].overload.tags
    most = MOST_ELEMENTWISE_SAMPLES if is_elementwise else MOST_SAMPLES
    chosen = [samples[0], *varied(samples, samples[:1], most - 1)]
    rest = [call for call in samples if not any(call is other for other in chosen)]
    Random(samples[0].name).shuffle(rest)
    return chosen + rest[: most - len(chosen)], rest[most - len(chosen) :]


def of_each_dtype(pool: list[Call], tried: list[Call]) -> list[Call]:
    """ONNX's operators take fewer dtypes than PyTorch's, and a translation may forget to cast."""
    untried = {"float32", "int64", "bool", "complex64"} - set(map(variants.lead_dtype, tried))
    found = {variants.lead_dtype(call): call for call in reversed(pool)}
    return [found[dtype] for dtype in sorted(untried) if dtype in found]


def first_calls(samples: list[Call], plain: list[Call], others: list[Call]) -> list[Call]:
    is_elementwise = torch.Tag.pointwise in samples[0].overload.tags
    first = [dataclasses.replace(samples[0], find_lowest_opset=True), *plain]
    first += varied(samples, first, (FEW_SAMPLES if is_elementwise else FIRST_SAMPLES) - len(first))
    first += of_each_dtype(samples + others, first)
    return first + varied(others, first, FEW_VARIANTS if is_elementwise else FIRST_VARIANTS)


class Survey(ABC):
    """Of one overload under one exporter.

    `cache` holds earlier outcomes by described call, and `announce` hears which is being measured.
    """

    def __init__(self, cache: dict[str, Any], announce: Callable[[str], Any]) -> None:
        self.cache, self.announce = cache, announce
        self.tried: list[Call] = []
        self.calls: list[Call] = []  # One for each trial.
        self.trials: list[Trial] = []
        self.attempts = 0  # At making calls.

    @abstractmethod
    def measure(self, call: Call) -> Any:
        """The call's outcome, or None if the exporter does not see it as it is."""

    def exports(self) -> Measured:
        return list(zip(self.calls, self.trials))

    def comparisons(self) -> Measured:
        """Without the models that ONNX refuses for a dtype, which need no further search."""
        pairs = ((call, compared(trial)) for call, trial in self.exports())
        return [(call, trial) for call, trial in pairs if trial and trial.failure != ("type", "")]

    def common_comparisons(self) -> Measured:
        """A fault that only rare dtypes have is put down to them, without a search."""
        return [pair for pair in self.comparisons() if variants.lead_dtype(pair[0]) in COMMON]

    def refused_dtypes(self) -> list[Call]:
        return [call for call, trial in self.exports() if trouble_in(trial) == ("type", "")]

    def sweep_dtypes(self) -> None:
        """If ONNX refuses one dtype in a call, finds out about the others of its kind."""
        for call in typical(self.refused_dtypes()):
            plain = (c for c in self.tried if not edges_of(c.traits) & {"empty", "scalar"})
            self.run(variants.in_related_dtypes(call, set(map(variants.lead_dtype, plain))))

    def run(self, calls: list[Call]) -> None:
        seen = [call.traits for call in self.tried]
        by_key = {json.dumps(c.describe()): c for c in calls if c.traits not in seen}
        self.tried += by_key.values()
        for call in by_key.values():
            if (outcome := self.outcome_of(call)) is not None:
                self.calls.append(call)
                self.trials.append(Trial(call.traits, outcome))

    def outcome_of(self, call: Call) -> Any:
        if (key := json.dumps(call.describe())) not in self.cache:
            self.cache[key] = self.measure_announced(key, call)
            self.announce(MEASURED + json.dumps([key, self.cache[key]]))
        return self.cache[key]

    def measure_announced(self, key: str, call: Call) -> Any:
        """A key that killed an earlier child is in the cache.

        It is then tried without ONNX's converter, and then without ONNX Runtime: both can crash.
        """
        converting, comparing = f"converting {key}", f"comparing {key}"
        converts = call.find_lowest_opset and converting not in self.cache
        compares = is_worth_comparing(call) and comparing not in self.cache
        self.announce(converting if converts else comparing if compares else key)
        steps = dataclasses.replace(call, find_lowest_opset=converts, compares_numbers=compares)
        outcome = self.measure(steps)
        self.announce("")
        if outcome and "cause" not in outcome and converting in self.cache:
            outcome["lowest"] = BASE_OPSET
        if outcome is not None and "cause" not in outcome and comparing in self.cache:
            outcome["numbers"] = {"verdict": "run", "detail": "crashes"}
        return outcome

    def made(self, make: Callable[[], list[Call]]) -> list[Call]:
        """Making a call can crash PyTorch. The next child then passes over that attempt."""
        self.attempts += 1
        if (step := f"making {self.attempts}") in self.cache:
            return []
        self.announce(step)
        calls = make()
        self.announce("")
        return calls

    def mutants(self, mutator: Mutator, origins: list[Call], attempts: int) -> Iterator[Call]:
        """Each has traits that no earlier call had."""
        seen = {frozenset(call.traits.items()) for call in self.tried}
        for _ in range(attempts if origins else 0):
            origin = mutator.chance.choice(origins)
            changes = [mutator.mutated(origin)]
            for call in self.made(partial(variants.runnable_among, origin.name, changes)):
                if isinstance(call.result, dict) and frozenset(call.traits.items()) not in seen:
                    seen.add(frozenset(call.traits.items()))
                    yield call

    def refine(
        self,
        view: Callable[[], Measured],
        others: list[Call],
        samples: list[Call],
        vary: bool,
        most: int,
    ) -> None:
        enough = len(self.tried) + most
        for _ in range(ROUNDS):
            if len(self.tried) < enough:
                self.run(self.challenges(view(), others, samples, vary))

    def challenges(
        self, measured: Measured, others: list[Call], samples: list[Call], vary: bool
    ) -> list[Call]:
        """Calls that could refute each rule, or show what fails beside it."""
        pool = others + samples
        calls = {id(trial): call for call, trial in measured}
        chosen: list[Call] = []
        for rule in learn([trial for _, trial in measured])[:MOST_RULES]:
            support = typical([calls[id(trial)] for trial in rule.support])
            if rule.support[0].outcome["cause"] == "complex":
                is_direct = rule.support[0].outcome["culprit"] == support[0].name
                alike = [call for call in pool if holds(rule.conditions, call.traits)]
                chosen += varied(alike, support, 0 if is_direct else PER_COMPLEX - len(support))
                continue
            static = dataclasses.replace(support[0], dynamic="no")
            near = variants.variants(static) if vary and support[0].dynamic == "no" else []
            inside = [call for call in pool + near if holds(rule.conditions, call.traits)]
            chosen += varied(inside, support + chosen, PER_RULE)
            if vary and rule.conditions and support[0].dynamic == "no":
                chosen += self.intruders(measured, rule.conditions)
            chosen += self.other_modes(
                [call for call in samples if holds(rule.conditions, call.traits)]
            )
            chosen += self.neighbours(near + pool, rule.conditions)
            if all(call.dynamic == "no" for call in support):
                chosen += variants.with_dynamic_axes(static)[-1:]
            elif len(support) < 3:
                moving = [c for call in typical(pool)[:3] for c in variants.with_dynamic_axes(call)]
                chosen += [static, *moving]
        return chosen

    def other_modes(self, samples: list[Call]) -> list[Call]:
        """Samples that combine the values of their arguments in a new way."""

        def mode(call: Call) -> tuple[str, ...]:
            return tuple(word for trait, word in call.traits.items() if "." not in trait)

        tried = set(map(mode, self.tried))
        fresh = {mode(call): call for call in reversed(samples) if mode(call) not in tried}
        return list(fresh.values())[: PER_RULE // 2]

    def intruders(self, measured: Measured, conditions: Any) -> list[Call]:
        """Calls that exported, changed just enough to meet the conditions."""
        passed = [call for call, trial in measured if not trial.failure]
        passed = typical([call for call in passed if call.dynamic == "no"])
        origins = passed[:1] + varied(passed, passed[:1], 3)
        near = [call for origin in origins for call in variants.variants(origin)]
        inside = [call for call in near if holds(conditions, call.traits)]
        # Where few calls export, what the conditions leave out needs testing too.
        outside = varied(near, passed, PER_RULE) if len(passed) < FEW_PASSING else []
        return varied(inside, [], PER_RULE // 2) + outside

    def neighbours(self, pool: list[Call], conditions: Any) -> list[Call]:
        """For each condition, calls that meet the others and give this trait an untried word."""
        found = {}
        for trait in conditions:
            rest = without(conditions, {trait})
            tried = {call.traits.get(trait) for call in self.tried if holds(rest, call.traits)}
            for call in reversed(pool):
                if holds(rest, call.traits) and call.traits.get(trait) not in tried:
                    found[trait, call.traits.get(trait)] = call
        return list(found.values())[:PER_RULE]

    def record(self) -> list[dict[str, Any]]:
        return [
            {
                **call.describe(),
                "sample": call.is_sample,
                "outcome": self.cache[json.dumps(call.describe())],
            }
            for call in self.tried
        ]


class DynamoSurvey(Survey):
    def __init__(
        self, exporter: Exporter, cache: dict[str, Any], announce: Callable[[str], Any]
    ) -> None:
        super().__init__(cache, announce)
        self.exporter = exporter

    def measure(self, call: Call) -> Any:
        """The quick way, but each kind of trouble is confirmed once through torch.export."""
        outcome = self.exporter.outcome(call)
        trouble = outcome and trouble_in(Trial({}, outcome))
        if not trouble or trouble[0] in ("complex", "missing", "type"):
            return outcome
        is_known = any(trouble_in(trial) == trouble for trial in self.trials)
        return outcome if is_known else self.exporter.outcome(call, exactly=True)

    def explore(self, name: str, samples: list[Call], vary: bool) -> None:
        samples = typical(samples)
        if is_dead_end(self.exporter, name):
            self.run(samples[:1])
            return
        if SELDOM_EXPORTED.search(name):
            self.run(samples[:2])
            if not any(trial.failure for trial in self.trials) or "backward" in name:
                return
        plain = [c for c in variants.with_defaults(samples[0]) if c.traits != samples[0].traits]
        others = [c for origin in plain + samples[:1] if vary for c in variants.variants(origin)]
        self.run(first_calls(samples, plain, others))
        if vary:
            self.run(variants.exotic(samples[0]))
        if vary and samples[0].overload.is_view:
            self.run(variants.complex_conversions(samples[0]))
        if torch.Tag.pointwise not in samples[0].overload.tags and self.calls and vary:
            self.run(variants.with_dynamic_axes(self.calls[0])[:1])
        if is_worth_comparing(samples[0]) and not self.always_fails():
            self.run(selection(samples)[0])
        self.refine(self.exports, others, samples, vary, FAILURE_CALLS)
        if vary and not SELDOM_EXPORTED.search(name):
            self.settle(samples)
        self.refine(self.common_comparisons, others, samples, vary, FAULT_CALLS)
        if vary:
            self.sweep_dtypes()

    def always_fails(self) -> bool:
        return all(trial.failure for trial in self.trials)

    def settle(self, samples: list[Call]) -> None:
        """A finding is an error only in the corners that its rule was tried in."""
        mutator, settled = Mutator(samples), []
        for _ in range(ROUNDS):
            for rule in learn(self.trials):
                outcome = rule.support[0].outcome
                is_real_only = (outcome["cause"], outcome["culprit"]) == (
                    "complex",
                    samples[0].name,
                )
                if rule.conditions not in settled and not is_real_only:
                    settled.append(rule.conditions)
                    self.run(self.last_tests(rule, samples, mutator))

    def last_tests(self, rule: Rule, samples: list[Call], mutator: Mutator) -> list[Call]:
        """A call in each corner that the rule has not met, and mutants that could refute it."""

        def is_inside(call: Call) -> bool:
            return holds(rule.conditions, call.traits)

        met = list(filter(is_inside, self.calls))
        origins = typical([call for call in met if call.dynamic == "no"])
        near = [c for origin in origins[:2] for c in self.made(partial(variants.variants, origin))]
        near += [c for origin in origins[:1] for c in variants.with_dynamic_axes(origin)]
        pool = typical(list(filter(is_inside, samples + near)))
        untried = [edge for edge in EDGES if not any(edge in edges_of(c.traits) for c in met)]
        corners = (next((c for c in pool if edge in edges_of(c.traits)), None) for edge in untried)
        attempts = 0 if self.always_fails() else ATTEMPTS_PER_MUTANT * MUTANTS_PER_RULE
        mutants = filter(is_inside, self.mutants(mutator, origins, attempts))
        return [*filter(None, corners), *itertools.islice(mutants, MUTANTS_PER_RULE)]

    def ask_torchscript(self) -> None:
        """Whether the other exporter takes a typical call of each kind that fails here."""
        calls = {id(trial): call for trial, call in zip(self.trials, self.calls)}
        for rule in learn(self.trials):
            call = typical([calls[id(trial)] for trial in rule.support])[0]
            outcome = self.cache[json.dumps(call.describe())]
            if "torchscript" not in outcome and not edges_of(call.traits) & {"complex", "dynamic"}:
                outcome["torchscript"] = works_with_torchscript(call)


def is_dead_end(exporter: Exporter, name: str) -> bool:
    """Nothing translates it and nothing replaces it, so its arguments cannot matter."""
    overload = overload_named(name)
    is_known = overload in exporter.table or exporter.registry.is_registered(overload)
    return not is_known and not may_be_rewritten(name)


class Samples:
    """The harvest, which may be another release's, the idioms, and calls made up for the rest."""

    def __init__(self, harvest: dict[str, list[Call]]) -> None:
        self.harvest, self.idioms = harvest, idiomatic_calls()
        self.families: dict[str, list[Call]] = defaultdict(list)
        for name in sorted(harvest):
            self.families[variants.family(name)] += harvest[name][:12]

    def of(self, name: str) -> list[Call]:
        given = self.harvest.get(name, []) + self.idioms.get(name, [])
        own = (runnable(name, call.arguments, is_sample=True) for call in given)
        if calls := list(filter(None, own)):
            return calls
        lenders = [call.arguments for call in self.families[variants.family(name)]]
        lent = (variants.lent(name, given) for given in lenders[:40] + variants.plain_arguments())
        return list(filter(None, lent))


def as_mutating(name: str, call: Call) -> Call | None:
    """The in-place or out= form of a call."""
    outs = [
        parameter.name for parameter in overload_named(name)._schema.arguments if parameter.is_out
    ]
    results = tree_leaves(invoke(call.overload, call.arguments)) if outs else []
    return runnable(name, {**call.arguments, **dict(zip(outs, results))})
