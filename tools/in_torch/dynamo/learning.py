"""Finds the conditions under which the measured calls of one overload fail.

A rule is a conjunction of `trait is one of these words`. No rule covers a call that exported, and
no condition holds a word that was not seen to fail.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, Dict, FrozenSet

from .traits import AXIS_NAMES, Traits

Conditions = Dict[str, FrozenSet[str]]
MOST_CONDITIONS = 4
FAULTS = ("type", "load", "run", "shape", "dtype", "values")  # See comparing.Verdict.
# "no" is also the answer for a symbolic size, so only "yes" may be a condition.
ONE_SIDED = ("call.grows", "call.doubles", "call.shrinks")


@dataclass
class Trial:
    traits: Traits
    outcome: dict[str, Any]  # As lowering.Exporter.outcome gives it.

    @property
    def failure(self) -> tuple[str, str] | None:
        return (self.outcome["cause"], self.outcome["culprit"]) if "cause" in self.outcome else None


def compared(trial: Trial) -> Trial | None:
    """The trial as one that fails if its model is faulty. None if no model was run."""
    numbers = dict(trial.outcome.get("numbers", {}))
    verdict = numbers.pop("verdict", "lacks-kernel")
    if verdict == "lacks-kernel":
        return None
    fault = {"cause": verdict, "culprit": "", **numbers}
    return Trial(trial.traits, fault if verdict in FAULTS else {"agrees": verdict == "agrees"})


@dataclass
class Rule:
    conditions: Conditions
    support: list[Trial]


def holds(conditions: Conditions, traits: Traits) -> bool:
    return all(traits.get(trait) in words for trait, words in conditions.items())


def without(conditions: Conditions, traits: Container[str]) -> Conditions:
    return {trait: words for trait, words in conditions.items() if trait not in traits}


def covered(conditions: Conditions, trials: list[Trial]) -> list[Trial]:
    return [trial for trial in trials if holds(conditions, trial.traits)]


def plausibility(trait: str) -> float:
    """Breaks near ties in favour of what exporters are known to branch on."""
    subject, _, aspect = trait.partition(".")
    if subject == "call":
        return {
            "complex": 1.0,
            "mixed": 0.9,
            "alike": 0.7,
            "zero": 0.7,
            "same": 0.9,
            "tall": 0.85,
        }.get(aspect, 0.98)
    if subject in AXIS_NAMES and aspect != "length":
        return 0.8
    weight = {"": 0.97, "dtype": 0.96, "rank": 0.94, "length": 0.94}.get(aspect, 0.85)
    return weight * (0.8 if subject == "result" else 1)


def best_condition(failed: list[Trial], passed: list[Trial]) -> Conditions | None:
    """By FOIL's information gain, over each trait's words from the most to the least failing."""
    before = math.log(len(failed) / (len(failed) + len(passed)))
    best, best_gain = None, 0.0
    for trait in dict.fromkeys(trait for trial in failed for trait in trial.traits):
        bad = Counter(trial.traits[trait] for trial in failed if trait in trial.traits)
        good = Counter(trial.traits.get(trait) for trial in passed)
        usable = [word for word in bad if word == "yes" or trait not in ONE_SIDED]
        words = sorted(usable, key=lambda word: (good[word] / bad[word], word))
        for count in range(1, len(words) + 1):
            hits = sum(bad[word] for word in words[:count])
            misses = sum(good[word] for word in words[:count])
            gain = hits * (math.log(hits / (hits + misses)) - before) * plausibility(trait)
            if gain > best_gain + 1e-9 and misses < len(passed):
                best, best_gain = {trait: frozenset(words[:count])}, gain
    return best


def grow(failed: list[Trial], passed: list[Trial]) -> Conditions | None:
    conditions: Conditions = {}
    while passed:
        condition = best_condition(failed, passed)
        if not condition or len({**conditions, **condition}) > MOST_CONDITIONS:
            return None
        conditions.update(condition)
        failed, passed = covered(condition, failed), covered(condition, passed)
    return conditions


def tidy(conditions: Conditions, failed: list[Trial], passed: list[Trial]) -> Conditions:
    """Without conditions that later ones made needless, and words that nothing bears out."""
    for trait in list(conditions):
        rest = without(conditions, {trait})
        if not covered(rest, passed):
            conditions = rest
    support = covered(conditions, failed)
    return {trait: frozenset(trial.traits[trait] for trial in support) for trait in conditions}


def merit(trait: str, words: frozenset[str]) -> float:
    return plausibility(trait) / len(words)


def rival_of(trait: str, rule: Rule, passed: list[Trial]) -> Conditions:
    """The best other condition that could stand in this one's place. Empty if there is none."""
    shared = set.intersection(*(set(trial.traits) for trial in rule.support)) - set(rule.conditions)
    candidates = {t: frozenset(trial.traits[t] for trial in rule.support) for t in sorted(shared)}
    kept_out = covered(without(rule.conditions, {trait}), passed)
    fitting = [
        (other, words)
        for other, words in candidates.items()
        if len(words) <= max(2, len(rule.conditions[trait]))
        and (other not in ONE_SIDED or words == {"yes"})
        and not covered({other: words}, kept_out)
    ]
    return dict([max(fitting, key=lambda pair: merit(*pair))] if fitting else [])


def rivals(rule: Rule, trials: list[Trial]) -> Conditions:
    passed = [trial for trial in trials if not trial.failure]
    return {t: w for trait in rule.conditions for t, w in rival_of(trait, rule, passed).items()}


def improved(rule: Rule, passed: list[Trial]) -> Rule:
    """Growing is greedy, so an early condition may have a rival that is clearly more plausible."""
    for trait, words in list(rule.conditions.items()):
        for other, others_words in rival_of(trait, rule, passed).items():
            if plausibility(other) > plausibility(trait) + 0.1 and len(others_words) <= len(words):
                rule = Rule(
                    {**without(rule.conditions, {trait}), other: others_words}, rule.support
                )
    return rule


def learn(trials: list[Trial]) -> list[Rule]:
    """Failures that no rule can tell from an exporting call stay uncovered."""
    passed = [trial for trial in trials if not trial.failure]
    failed = [trial for trial in trials if trial.failure]
    real = [t for t in failed if not is_complex(t) and t.outcome["cause"] != "complex"]
    rules: list[Rule] = []
    counts = Counter(trial.failure for trial in failed if trial.failure)
    for failure in sorted(counts, key=lambda kind: (kind[0] == "complex", -counts[kind])):
        # Real calls say nothing of complex ones, which are dispatched apart.
        others = [t for t in real if failure[0] == "complex"]
        left = [trial for trial in failed if trial.failure == failure]
        left = [t for t in left if not any(holds(rule.conditions, t.traits) for rule in rules)]
        while left and (conditions := grow(left, passed + others)) is not None:
            conditions = tidy(conditions, left, passed + others)
            rules.append(improved(Rule(conditions, covered(conditions, left)), passed + others))
            left = [trial for trial in left if not holds(conditions, trial.traits)]
    return rules


def is_complex(trial: Trial) -> bool:
    return trial.traits["call.complex"] == "yes"
