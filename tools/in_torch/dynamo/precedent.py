"""Spot checks by which an overload keeps the outcomes that it had under another release."""

from __future__ import annotations

import dataclasses
from typing import Any

from . import variants
from .calls import Call
from .learning import Rule, Trial, holds, learn
from .survey import Survey, typical, varied
from .traits import edges_of, traits_of

PASSING_WITNESSES = 2
LOWEST_USUAL_OPSET = 11  # What converts this far is not converted again.


def expected_failure(rules: list[Rule], call: Call) -> tuple[str, str] | None:
    matching = (rule for rule in rules if holds(rule.conditions, call.traits))
    return next((rule.support[0].failure for rule in matching), None)


def is_alike(found: tuple[str, str] | None, expected: tuple[str, str] | None) -> bool:
    """Which operator first meets a complex tensor varies from call to call."""
    both_complex = found and expected and found[0] == expected[0] == "complex"
    return bool(both_complex or found == expected)


def witness_of(rule: Rule, pool: list[Call]) -> Call | None:
    """A call in the same corners as one that bore the rule out."""
    if all(trial.traits["call.dynamic"] != "no" for trial in rule.support):
        pool = [moving for call in pool[:20] for moving in variants.with_dynamic_axes(call)]
    corners = [edges_of(trial.traits) for trial in rule.support]
    fitting = (
        c for c in pool if holds(rule.conditions, c.traits) and edges_of(c.traits) in corners
    )
    return next(fitting, None)


def confirm(survey: Survey, earlier: list[dict[str, Any]], samples: list[Call]) -> bool:
    """Whether a call for each earlier rule still fails so, and a few others still export."""
    trials = [Trial(traits_of(call), call["outcome"]) for call in earlier if call["outcome"]]
    rules, pool = learn(trials), typical(samples)
    if not trials or not pool:
        return False
    if any(rule.conditions for rule in rules):
        pool += variants.variants(pool[0])
    failing = [witness_of(rule, pool) for rule in rules]
    passing = [call for call in pool if not expected_failure(rules, call)]
    passing = passing[:1] + varied(passing, passing[:1], PASSING_WITNESSES - 1)
    if passing and any(t.outcome.get("lowest", 0) > LOWEST_USUAL_OPSET for t in trials):
        passing[0] = dataclasses.replace(passing[0], find_lowest_opset=True)
    if None in failing:
        return False
    survey.run([*passing, *filter(None, failing), *variants.with_defaults(pool[0])])
    pairs = zip(survey.calls, survey.trials)
    return all(is_alike(trial.failure, expected_failure(rules, call)) for call, trial in pairs)


def combined(earlier: list[dict[str, Any]], fresh: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Without what the earlier calls say of things that were measured again."""
    outcomes = [call["outcome"] or {} for call in fresh]
    again = {key for key in ("lowest", "torchscript") if any(key in each for each in outcomes)}
    repeated = [call["arguments"] for call in fresh]
    kept = [call for call in earlier if call["outcome"] and call["arguments"] not in repeated]
    return fresh + [
        {**call, "outcome": {k: v for k, v in call["outcome"].items() if k not in again}}
        for call in kept
    ]
