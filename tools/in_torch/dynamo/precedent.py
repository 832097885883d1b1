"""Spot checks by which an overload keeps the outcomes that it had under another release."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Container
from typing import Any

from . import variants
from .calls import Call
from .learning import Rule, Trial, compared, holds, learn
from .survey import Survey, trouble_in, typical, varied
from .traits import edges_of, traits_of

# How many sound calls are tried again: more if it is decomposed into a translation that changed.
FEW_WITNESSES, MANY_WITNESSES = 1, 6


def is_alike(found: tuple[str, str] | None, expected: tuple[str, str] | None) -> bool:
    """Which operator first meets a complex tensor varies from call to call."""
    both_complex = found and expected and found[0] == expected[0] == "complex"
    return bool(both_complex or found == expected)


def witnesses(trials: list[Trial], pool: list[Call]) -> dict[int, Call]:
    """By the id of an earlier trial, a call that has all of its traits."""
    by_traits = {tuple(call.traits.items()): call for call in reversed(pool)}
    found = {id(trial): by_traits.get(tuple(trial.traits.items())) for trial in trials}
    return {key: call for key, call in found.items() if call}


def stand_in_for(rule: Rule, pool: list[Call]) -> Call | None:
    """A call in the same corners as one that bore the rule out."""
    corners = [edges_of(trial.traits) for trial in rule.support]
    fitting = (
        c for c in pool if holds(rule.conditions, c.traits) and edges_of(c.traits) in corners
    )
    return next(fitting, None)


def troubled_calls(
    trials: list[Trial], pool: list[Call], known: dict[int, Call]
) -> dict[Any, Call | None]:
    """One for each kind of trouble. A dtype that ONNX refuses is not tried: that cannot change."""
    found: dict[Any, Call | None] = {}
    for trial in trials:
        if (kind := trouble_in(trial)) and kind[0] != "type":
            found[kind] = found.get(kind) or known.get(id(trial))
    if None in found.values():
        for rule in learn(trials) + learn(list(filter(None, map(compared, trials)))):
            if (kind := rule.support[0].failure) in found:
                found[kind] = found[kind] or stand_in_for(rule, pool)
    return found


def pool_for(trials: list[Trial], samples: list[Call]) -> list[Call]:
    """Variants take time to make, so they are left out where the samples have every trouble."""
    plain = variants.with_defaults(samples[0])
    pool = [*samples[:1], *plain, *samples[1:]]
    known = witnesses(trials, pool)
    kinds = {trouble_in(trial) for trial in trials} - {("type", "")}
    if kinds <= {trouble_in(trial) for trial in trials if id(trial) in known}:
        return pool
    pool += [call for origin in samples[:1] + plain for call in variants.variants(origin)]
    pool += variants.exotic(samples[0]) + variants.complex_conversions(samples[0])
    return pool + [moving for call in samples[:3] for moving in variants.with_dynamic_axes(call)]


def confirm(
    survey: Survey, earlier: list[dict[str, Any]], samples: list[Call], changed: Container[str]
) -> bool:
    """Whether a call with each earlier trouble still has it, and a few sound ones still are."""
    trials = [Trial(traits_of(call), call["outcome"]) for call in earlier if call["outcome"]]
    if not trials or not samples:
        return False
    pool = pool_for(trials, typical(samples))
    known = witnesses(trials, pool)
    troubled = troubled_calls(trials, pool, known)
    sound = [known[id(trial)] for trial in trials if id(trial) in known and not trouble_in(trial)]
    is_touched = any(name in changed for t in trials for name in t.outcome.get("through", ()))
    count = MANY_WITNESSES if is_touched else FEW_WITNESSES
    sound = sound[:1] + varied(sound, sound[:1], count - 1)
    if sound:  # How far it converts is up to the install's onnx.
        sound[0] = dataclasses.replace(sound[0], find_lowest_opset=True)
    expected = [(None, call) for call in sound] + list(troubled.items())
    return bool(expected) and all(call and recurs(survey, call, kind) for kind, call in expected)


def recurs(survey: Survey, call: Call, trouble: tuple[str, str] | None) -> bool:
    survey.run([call])
    outcome = survey.cache.get(json.dumps(call.describe()))
    return outcome is not None and is_alike(trouble_in(Trial({}, outcome)), trouble)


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
