"""Chooses which calls of an overload to try: few if all export, more around what fails."""

from __future__ import annotations

import dataclasses
import json
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from . import variants
from .calls import Call, invoke, overload_named, runnable
from .learning import Trial, holds, learn, without
from .lowering import BASE_OPSET, Exporter, exports_with_torchscript
from .schemas import may_be_rewritten
from .traits import edges_of

FIRST_SAMPLES, FIRST_VARIANTS = 7, 7
PER_RULE, MOST_RULES, ROUNDS, MOST_CALLS = 10, 6, 3, 90
PER_COMPLEX, FEW_PASSING = 4, 4
# No model that is exported for inference calls these; they get one round, of a few calls.
SELDOM_EXPORTED = re.compile(r"backward|_foreach_|_fused_|::_(cast|test)_|^prims::|_copy\.?\w*out$")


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


class Survey:
    """Of one overload under one exporter.

    `cache` holds earlier outcomes by described call, and `announce` hears which is being measured.
    """

    def __init__(
        self, exporter: Exporter, cache: dict[str, Any], announce: Callable[[str], Any]
    ) -> None:
        self.exporter, self.cache, self.announce = exporter, cache, announce
        self.tried: list[Call] = []
        self.calls: list[Call] = []  # One for each trial.
        self.trials: list[Trial] = []

    def run(self, calls: list[Call]) -> None:
        seen = [call.traits for call in self.tried]
        by_key = {json.dumps(c.describe()): c for c in calls if c.traits not in seen}
        self.tried += by_key.values()
        for key, call in by_key.items():
            if key not in self.cache:
                self.cache[key] = self.measure_announced(key, call)
            if self.cache[key] is not None:
                self.calls.append(call)
                self.trials.append(Trial(call.traits, self.cache[key]))

    def measure_announced(self, key: str, call: Call) -> Any:
        """A key that killed an earlier child is in the cache. ONNX's converter can do that too."""
        converting = f"converting {key}"
        is_converted = call.find_lowest_opset and converting not in self.cache
        self.announce(converting if is_converted else key)
        outcome = self.measure(dataclasses.replace(call, find_lowest_opset=is_converted))
        self.announce("")
        if outcome and "cause" not in outcome and converting in self.cache:
            outcome["lowest"] = BASE_OPSET
        return outcome

    def measure(self, call: Call) -> Any:
        """The quick way, but each kind of exception is confirmed once through torch.export."""
        outcome = self.exporter.outcome(call)
        kind = outcome and Trial({}, outcome).failure
        if not kind or kind[0] in ("complex", "missing"):
            return outcome
        is_known = any(trial.failure == kind for trial in self.trials)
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
        first = [dataclasses.replace(call, find_lowest_opset=True) for call in samples[:1]]
        plain = [c for c in variants.with_defaults(samples[0]) if c.traits != samples[0].traits]
        first += plain + varied(samples, first + plain, FIRST_SAMPLES - len(first + plain))
        others = [c for origin in plain + samples[:1] if vary for c in variants.variants(origin)]
        self.run(first + varied(others, first, FIRST_VARIANTS))
        if vary and samples[0].overload.is_view:
            self.run(variants.complex_conversions(samples[0]))
        if torch.Tag.pointwise not in samples[0].overload.tags and self.calls and vary:
            self.run(variants.with_dynamic_axes(self.calls[0])[:1])
        for _ in range(ROUNDS):
            if len(self.tried) < MOST_CALLS:
                self.challenge(others, samples, vary)

    def challenge(self, others: list[Call], samples: list[Call], vary: bool) -> None:
        """Try to refute each rule, and to find what fails beside it."""
        pool = others + samples
        calls = {id(trial): call for trial, call in zip(self.trials, self.calls)}
        chosen: list[Call] = []
        for rule in learn(self.trials)[:MOST_RULES]:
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
                chosen += self.intruders(rule.conditions)
            chosen += self.other_modes(
                [call for call in samples if holds(rule.conditions, call.traits)]
            )
            chosen += self.neighbours(near + pool, rule.conditions)
            if all(call.dynamic == "no" for call in support):
                chosen += variants.with_dynamic_axes(static)[-1:]
            elif len(support) < 3:
                moving = [c for call in typical(pool)[:3] for c in variants.with_dynamic_axes(call)]
                chosen += [static, *moving]
        self.run(chosen)

    def other_modes(self, samples: list[Call]) -> list[Call]:
        """Samples that combine the values of their arguments in a new way."""

        def mode(call: Call) -> tuple[str, ...]:
            return tuple(word for trait, word in call.traits.items() if "." not in trait)

        tried = set(map(mode, self.tried))
        fresh = {mode(call): call for call in reversed(samples) if mode(call) not in tried}
        return list(fresh.values())[: PER_RULE // 2]

    def intruders(self, conditions: Any) -> list[Call]:
        """Calls that exported, changed just enough to meet the conditions."""
        passed = [call for call, trial in zip(self.calls, self.trials) if not trial.failure]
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

    def ask_torchscript(self) -> None:
        """Whether the other exporter takes a typical call of each kind that fails here."""
        calls = {id(trial): call for trial, call in zip(self.trials, self.calls)}
        for rule in learn(self.trials):
            call = typical([calls[id(trial)] for trial in rule.support])[0]
            outcome = self.cache[json.dumps(call.describe())]
            if "torchscript" not in outcome and not edges_of(call.traits) & {"complex", "dynamic"}:
                outcome["torchscript"] = exports_with_torchscript(call)

    def record(self) -> list[dict[str, Any]]:
        return [
            {**call.describe(), "outcome": self.cache[json.dumps(call.describe())]}
            for call in self.tried
        ]


def is_dead_end(exporter: Exporter, name: str) -> bool:
    """Nothing translates it and nothing replaces it, so its arguments cannot matter."""
    overload = overload_named(name)
    is_known = overload in exporter.table or exporter.registry.is_registered(overload)
    return not is_known and not may_be_rewritten(name)


class Samples:
    """The harvest, which may be another release's, and calls made up for what it lacks."""

    def __init__(self, harvest: dict[str, list[Call]]) -> None:
        self.harvest = harvest
        self.families: dict[str, list[Call]] = defaultdict(list)
        for name in sorted(harvest):
            self.families[variants.family(name)] += harvest[name][:12]

    def of(self, name: str) -> list[Call]:
        own = (runnable(name, call.arguments) for call in self.harvest.get(name, ()))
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
