"""From the journal of one release's measured calls to the rows of rules/tables/dynamo-*.yaml."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from in_torch.dynamo.learning import (
    Conditions,
    Rule,
    Trial,
    compared,
    covered,
    holds,
    is_complex,
    learn,
    rivals,
    without,
)
from in_torch.dynamo.traits import EDGES, edges_of, traits_of

Entry = dict[str, Any]  # A line of the journal: one overload at one opset.
Row = dict[str, Any]
FEWEST_CALLS = 3  # That must bear out a rule for its findings to be errors.
MOST_IGNORED = 8
FOR_NUMBERS = re.compile(r"call\.shrinks|(?!call\.).*\.alike")


@dataclass
class Measured:
    """Of one overload in one release."""

    standing: str
    failures: list[Row] = field(default_factory=list)
    schema: Row = field(default_factory=dict)
    signature: str = ""


def can_occur(entry: Entry, call: Row) -> bool:
    """No program asks for a plain Python value, or has a primitive that is yet to be decomposed."""
    is_captured = isinstance(call["result"], dict) and not entry["name"].startswith("prims::")
    return is_captured or call["outcome"].get("cause") != "decomposition"


def telling_traits(call: Row) -> dict[str, str]:
    """Some traits bear on numbers, and with failures only coincide."""
    traits = traits_of(call)
    return {trait: word for trait, word in traits.items() if not FOR_NUMBERS.fullmatch(trait)}


def trials_of(entry: Entry) -> list[Trial]:
    calls = [call for call in entry["calls"] if call["outcome"] and can_occur(entry, call)]
    return [Trial(telling_traits(c), {**c["outcome"], "sample": c.get("sample")}) for c in calls]


def is_ordinary(trial: Trial) -> bool:
    return edges_of(trial.traits) <= {"zero", "integer"}


def is_real_only(entry: Entry, trials: list[Trial]) -> bool:
    failures = {trial.failure for trial in trials if is_complex(trial)}
    return failures == {("complex", entry["name"])}


def status_of(entry: Entry, trials: list[Trial]) -> str:
    if entry["like"]:
        return "like-twin"
    if entry["dead-end"] and all(trial.failure for trial in trials):
        return "missing"
    ordinary = list(filter(is_ordinary, trials)) or [t for t in trials if not is_complex(t)]
    if (ordinary or trials) and all(trial.failure for trial in ordinary or trials):
        return "failing"
    return "translated" if entry["registered"] else "decomposed" if trials else "unmeasured"


def ignored_tensors(trials: list[Trial]) -> list[int]:
    reads = [t.outcome["reads"] for t in trials if is_ordinary(t) and "reads" in t.outcome]
    if any(trial.failure for trial in trials if not is_complex(trial)):
        return []
    count = min([MOST_IGNORED, *map(len, reads)]) if reads else 0
    return [index for index in range(count) if not any(read[index] for read in reads)]


def standing_of(entry: Entry, trials: list[Trial]) -> str:
    words = [status := status_of(entry, trials)]
    if status in ("translated", "decomposed"):
        if lowest := [trial.outcome["lowest"] for trial in trials if "lowest" in trial.outcome]:
            words.append(f"lowest={min(lowest)}")
        # Writing needs what it writes, and a size may be symbolic.
        if (
            not entry["writes"]
            and "::sym_" not in entry["name"]
            and (ignored := ignored_tensors(trials))
        ):
            words.append(f"ignores={','.join(map(str, ignored))}")
        if is_real_only(entry, trials):
            words.append("real-only")
    if status == "missing" and any(trial.outcome.get("torchscript") for trial in trials):
        words.append("torchscript")
    return " ".join(words)


def agrees(trial: Trial) -> bool:
    return bool(trial.outcome.get("numbers", {}).get("verdict") == "agrees")


def has_trouble(trial: Trial, trait: str) -> bool:
    """A dtype that ONNX refuses counts only against that dtype."""
    trouble = (compared(trial) or trial).failure
    return bool(trouble) and (trouble != ("type", "") or trait.endswith("dtype"))


def otherwise(rule: Rule, trials: list[Trial]) -> str:
    """The words that make a call export, and rightly, when they replace the only condition's."""
    if len(rule.conditions) != 1 or next(iter(rule.conditions)).startswith(("call.", "result.")):
        return ""
    (trait,) = rule.conditions
    passed = {trial.traits.get(trait, "") for trial in trials if agrees(trial)}
    failed = {t.traits.get(trait) for t in trials if is_ordinary(t) and has_trouble(t, trait)}
    return " ".join(sorted(passed - failed - {""}))


def untried_edges(rule: Rule, trials: list[Trial]) -> str:
    failed = [trial for trial in trials if trial.failure and holds(rule.conditions, trial.traits)]
    tried = {edge for trial in failed for edge in edges_of(trial.traits)}
    return " ".join(e for e in EDGES if e not in tried and f"call.{e}" not in rule.conditions)


def needing_outputs(rule: Rule) -> str:
    each = [set(trial.outcome.get("outputs", ())) for trial in rule.support]
    common = set.intersection(*filter(None, each)) if any(each) else set()
    return ",".join(map(str, sorted(common)))


def spelled(conditions: Conditions) -> dict[str, str]:
    return {trait: " ".join(sorted(words)) for trait, words in conditions.items()}


def shared_corners(rule: Rule) -> Conditions:
    """What was seen only in a corner says nothing of other calls."""
    shared = set.intersection(*(edges_of(trial.traits) for trial in rule.support))
    traits = [f"call.{edge}" for edge in ("empty", "scalar", "single", "complex") if edge in shared]
    return {trait: frozenset(["yes"]) for trait in traits}


def is_thin(entry: Entry, rule: Rule, trials: list[Trial]) -> bool:
    """If a registered translation raises on every call, made-up calls may well be at fault."""
    if all(trial.traits["call.dynamic"] != "no" for trial in rule.support):
        return True
    if set(rule.conditions) <= {"call.complex"}:
        may_be_misused = entry["registered"] and rule.support[0].outcome["cause"] == "translation"
        return may_be_misused and not any(trial.outcome["sample"] for trial in rule.support)
    return len(covered(rule.conditions, trials)) < FEWEST_CALLS


def failure_row(entry: Entry, rule: Rule, trials: list[Trial]) -> Row:
    outcome, corners = rule.support[0].outcome, shared_corners(rule)
    is_exception = status_of(entry, trials) != "failing"
    has_rivals = is_exception and not set(rule.conditions) <= {"call.complex"}
    sure_if = rivals(rule, trials) if has_rivals else corners
    when = {**rule.conditions, **corners} if is_exception else rule.conditions
    thin = is_thin(entry, rule, trials)
    row = {
        "cause": outcome["cause"],
        "culprit": outcome["culprit"] != entry["name"] and outcome["culprit"],
        "when": spelled(when),
        "sure-if": not thin and spelled(without(sure_if, when)),
        "otherwise": is_exception and when == rule.conditions and otherwise(rule, trials),
        "untried": untried_edges(rule, trials),
        "outputs": needing_outputs(rule),
        "thin": thin,
        "torchscript": any(trial.outcome.get("torchscript") for trial in rule.support),
    }
    return {key: value for key, value in row.items() if value}


def failure_rows(entry: Entry) -> list[Row]:
    trials = trials_of(entry)
    if status_of(entry, trials) in ("missing", "like-twin"):
        return []
    if is_real_only(entry, trials):
        trials = [trial for trial in trials if not is_complex(trial)]
    return [failure_row(entry, rule, trials) for rule in learn(trials)]


def signature_of(entry: Entry) -> str:
    words = []
    for name, default in entry["parameters"].items():
        values = [default, *(call["arguments"][name] for call in entry["calls"])]
        is_flag = any(isinstance(value, bool) for value in values)
        text = json.dumps(int(default) if is_flag and default is not None else default)
        text = text.replace(" ", "").replace('"', "")
        words.append(f"{'?' * is_flag}{name}{'' if default is None else f'={text}'}")
    return " ".join(words)


def schema_of(entry: Entry) -> Row:
    positions = list(entry["parameters"])
    writes = " ".join(f"{positions.index(name)}:{name}" for name in entry["writes"])
    schema = {"writes": writes, "twin": entry["like"]}
    return {key: value for key, value in schema.items() if value}


def measure_overload(by_opset: dict[int, Entry]) -> Measured:
    opsets = sorted(by_opset)
    base = by_opset[opsets[0]]
    failures = [
        {"opsets": f"{first if first != opsets[0] else 1}-{after - 1 if after else ''}", **row}
        for first, after in zip(opsets, [*opsets[1:], None], strict=True)
        for row in failure_rows(by_opset[first])
    ]
    return Measured(
        standing_of(base, trials_of(base)), failures, schema_of(base), signature_of(base)
    )


def read_entries(path: Path) -> dict[str, dict[int, Entry]]:
    """A later line of an overload adds to the calls of an earlier one."""
    entries: dict[str, dict[int, Entry]] = defaultdict(dict)
    with path.open() as lines:
        for entry in map(json.loads, lines):
            earlier = entries[entry["name"]].get(entry["opset"], {}).get("calls", [])
            fresh = [call["arguments"] for call in entry["calls"]]
            entry["calls"] += [call for call in earlier if call["arguments"] not in fresh]
            entries[entry["name"]][entry["opset"]] = entry
    return entries


def read_journal(path: Path) -> dict[str, Measured]:
    return {name: measure_overload(by_opset) for name, by_opset in read_entries(path).items()}
