"""From a journal of measured calls to the rows of rules/tables/numbers-*.yaml."""

from __future__ import annotations

import re
from pathlib import Path

from dynamo_rows import (
    FEWEST_CALLS,
    Entry,
    Measured,
    Row,
    is_ordinary,
    needing_outputs,
    read_entries,
    signature_of,
    spelled,
)
from in_torch.dynamo.learning import (
    Conditions,
    Rule,
    Trial,
    compared,
    covered,
    holds,
    rivals,
    without,
)
from in_torch.dynamo.traits import (
    AXIS_NAMES,
    Traits,
    edges_of,
    is_tensor,
    tensors_in,
    traits_of,
    value_word,
)
from number_rules import fault_rules, merged

# A TorchScript graph has mere numbers for these arguments, and the result shows a dtype anyway.
ENUMERATIONS = re.compile(r"(\w*dtype|layout|device|pin_memory|memory_format|generator)\b")
UNFED_DTYPES = re.compile(r"bfloat16|float8")
ABOUT_SIZES = re.compile(r".*\.(least|most|alike|same|grows|doubles|shrinks|tall|divides|single)")
ABOUT_SHAPES = re.compile(
    r".*\.(rank|least|most|alike)|call\.(empty|scalar|single|same|grows|shrinks|tall|dynamic)"
)
RARE_CORNERS = {"empty", "scalar"}
NUMBERS = frozenset(["-many", "-2", "-1", "1", "2", "3", "many"])
NEGATIVES = frozenset(["-many", "-2", "-1"])
COUNTS = frozenset(["1", "2", "3", "4", "5", "many"])
SEVERAL, MOST = 3, 0.5


def telling_traits(call: Row) -> Traits:
    """A tensor's smallest size would set apart every batch of 1, so it is left out.

    An LSTM with a projection shows only in that its two states differ in shape.
    """
    traits = {key: word for key, word in traits_of(call).items() if not ENUMERATIONS.match(key)}
    for name in (key.partition(".")[0] for key in list(traits) if key.endswith(".rank")):
        del traits[f"{name}.least"]
    ranks = [len(value["sizes"]) for value in call["arguments"].values() if is_tensor(value)]
    for name, value in call["arguments"].items():
        if is_tensor(value) and len(value["sizes"]) != ranks[0]:
            is_lower = len(value["sizes"]) < ranks[0]  # Translations broadcast the two ways apart.
            traits[f"{name}.alike"] = "lower-rank" if is_lower else "higher-rank"
        if len(tensors := tensors_in(value)) > 1:
            is_uniform = all(tensor["sizes"] == tensors[0]["sizes"] for tensor in tensors)
            traits[f"{name}.uniform"] = "yes" if is_uniform else "no"
    return traits


def comparison_of(call: Row) -> Trial:
    """What only negative integers cause, as with `index // width`, is not held against a call."""
    trial = compared(Trial({}, call["outcome"])) or Trial({}, {"lacks-kernel": True})
    outcome = {} if trial.outcome.get("negatives") else trial.outcome
    return Trial(telling_traits(call), {**outcome, "sample": call["sample"]})


def spares_first_result(trial: Trial) -> bool:
    return 0 not in trial.outcome.get("outputs", [0])


def short_list_rules(trials: list[Trial]) -> list[Rule]:
    """One number may stand for each axis of a window, in any of its lists. ONNX needs them all."""
    traits = dict.fromkeys(t for trial in trials for t in trial.traits if t.endswith(".length"))
    conditions = ({trait: frozenset("1")} for trait in traits)
    rules = (Rule(each, covered(each, trials)) for each in conditions)
    return [
        r for r in rules if {t.failure for t in r.support} == {("load", "")} and r.support != trials
    ]


def other_rules(trials: list[Trial]) -> list[Rule]:
    """A call whose first result is right speaks against a rule that says it is wrong."""
    short = short_list_rules(trials)
    trials = [t for t in trials if not any(holds(rule.conditions, t.traits) for rule in short)]
    first = [Trial(t.traits, {"sample": False}) if spares_first_result(t) else t for t in trials]
    rest = [trial for trial in trials if spares_first_result(trial) or not trial.failure]
    return short + fault_rules(first) + fault_rules(rest)


def has_wrong_type(trial: Trial) -> bool:
    return trial.failure == ("type", "")


def says_little(trial: Trial) -> bool:
    """Its model was not run: it lacks a kernel, or NumPy cannot feed its dtypes."""
    is_unfed = any(map(UNFED_DTYPES.match, trial.traits.values()))
    return not trial.failure and (is_unfed or "lacks-kernel" in trial.outcome)


def type_rules(trials: list[Trial]) -> list[Rule]:
    """Such a fault is nearly always a matter of dtypes alone, whatever the calls' shapes share."""
    relevant = [trial for trial in trials if has_wrong_type(trial) or not trial.failure]
    return fault_rules(relevant, ignoring=ABOUT_SIZES.fullmatch)


def shared_options(rule: Rule, defaults: dict[str, str]) -> Conditions:
    """The optional arguments that every faulty call sets. Most code leaves them alone."""
    words = {name: frozenset(t.traits.get(name, "") for t in rule.support) for name in defaults}
    return {name: seen for name, seen in words.items() if not seen & {defaults[name], ""}}


def widened(conditions: Conditions, trials: list[Trial]) -> Conditions:
    """If several numbers, or negative ones, are faulty, so are the rest unless one was sound."""
    sound = [trial for trial in trials if trial.outcome.get("agrees")]
    conditions = dict(conditions)
    for trait, words in conditions.items():
        is_count = trait.endswith((".rank", ".length", ".tensors"))
        is_negative = words <= NEGATIVES
        scale = COUNTS if is_count else NEGATIVES if is_negative else NUMBERS
        others = {**conditions, trait: scale - words}
        if (is_negative or len(words & scale) >= SEVERAL) and not covered(others, sound):
            conditions[trait] = words | scale
    return conditions


def lead_dtype_trait(rule: Rule) -> str:
    return next((trait for trait in rule.support[0].traits if trait.endswith(".dtype")), "")


def shared_negatives(rule: Rule) -> Conditions:
    """A negative axis or padding in every faulty call is likely the cause, and is rare."""
    traits = (t for t in rule.support[0].traits if "." not in t or t.endswith(".least"))
    return {t: NEGATIVES for t in traits if covered({t: NEGATIVES}, rule.support) == rule.support}


def masks_excepted(rule: Rule, trials: list[Trial]) -> Conditions:
    """Where only numbers go wrong, as in any(), the usual call is with a mask, and is right."""
    lead = lead_dtype_trait(rule)
    masks = [trial for trial in trials if trial.traits.get(lead) == "bool" and is_ordinary(trial)]
    has_masks = any(trial.traits.get(lead) == "bool" for trial in rule.support)
    if rule.support[0].outcome["cause"] != "values" or not masks or has_masks:
        return {}
    return {
        lead: frozenset(t.traits[lead] for t in trials if t.failure and lead in t.traits) - {"bool"}
    }


def is_explained(rule: Rule) -> bool:
    """A few calls do not condemn an overload, nor one ordinary call its kind.

    And no trait describes a text such as an equation, which is then the likelier cause.
    """
    if not rule.conditions:
        return len(rule.support) >= FEWEST_CALLS
    if len(rule.support) == 1 and not edges_of(rule.support[0].traits) - {"zero"}:
        return has_wrong_type(rule.support[0])
    has_text = all("text" in trial.traits.values() for trial in rule.support)
    corners = set.intersection(*(edges_of(trial.traits) for trial in rule.support))
    return not has_text or bool(corners) or has_wrong_type(rule.support[0])


def names_broadcast(conditions: Conditions) -> bool:
    likenesses = (words for trait, words in conditions.items() if trait.endswith(".alike"))
    return "call.alike" not in conditions and any("yes" not in words for words in likenesses)


def is_far_fetched(rule: Rule) -> bool:
    """Mutants of one call share much by descent, so their shapes may only coincide with a fault.

    That matters where a rule would cover what models do, and no sample bears it out. An option or a
    broadcast is a likely cause, since a translation has to handle each.
    """
    plain = [t for t in rule.support if is_ordinary(t) and not t.outcome["sample"]]
    if has_wrong_type(rule.support[0]) or any(trial.outcome["sample"] for trial in rule.support):
        return False
    if len(rule.support) < len(rule.conditions) * (FEWEST_CALLS if plain else 0.6):
        return True
    subjects = {trait.partition(".")[0] for trait in rule.conditions} - {"call", "result"}
    names_option = any(f"{subject}.dtype" not in rule.support[0].traits for subject in subjects)
    is_usual = any(t.traits.get(lead_dtype_trait(rule)) == "float32" for t in plain)
    has_cause = names_option or names_broadcast(rule.conditions)
    return is_usual and len(rule.conditions) > 1 and not has_cause


def shared_oddities(rule: Rule, trials: list[Trial]) -> Conditions:
    """What was seen only in a corner, or with rare dtypes or lengths, says nothing of others."""
    corners = set.intersection(*(edges_of(trial.traits) for trial in rule.support)) - {"zero"}
    traits = [f"call.{corner}" for corner in sorted(corners)]
    if all(trial.traits["call.mixed"] == "yes" for trial in rule.support):
        traits.append("call.mixed")
    lead = lead_dtype_trait(rule)
    if all(trial.traits.get(lead) not in (None, "float32", "complex64") for trial in rule.support):
        traits.append(lead)
    lengths = {t: word for t, word in trials[0].traits.items() if t.endswith(".length")}
    for trait, typical in lengths.items():
        if all(trial.traits.get(trait) not in (None, typical) for trial in rule.support):
            traits.append(trait)
    shared = {trait: frozenset(trial.traits[trait] for trial in rule.support) for trait in traits}
    return {t: w for t, w in shared.items() if t == lead or covered({t: w}, trials) != trials}


def conditions_of(rule: Rule, trials: list[Trial], defaults: dict[str, str]) -> Conditions:
    """A rule that few calls bear out must also meet the conditions that explain them as well."""
    extra = shared_oddities(rule, trials)
    if not has_wrong_type(rule.support[0]):
        is_cornered = all(edges_of(trial.traits) & RARE_CORNERS for trial in rule.support)
        if not is_cornered:
            extra = {**masks_excepted(rule, trials), **shared_negatives(rule), **extra}
        if not is_cornered and rule.conditions:
            extra.update(shared_options(rule, defaults))
        if not is_cornered and len(rule.support) < FEWEST_CALLS:
            extra.update(rivals(rule, trials))
    conditions = {**rule.conditions, **without(extra, rule.conditions)}
    return widened(without_implied(conditions, trials), trials)


def without_implied(conditions: Conditions, trials: list[Trial]) -> Conditions:
    """Source shows an input's dtype sooner than what follows from it."""
    names_dtypes = any(t.endswith(".dtype") and not t.startswith("result.") for t in conditions)
    for trait in ("call.integer", "call.casts", "result.dtype") if names_dtypes else ():
        rest = without(conditions, {trait})
        if len(covered(rest, trials)) == len(covered(conditions, trials)):
            conditions = rest
    return conditions


def is_usual(trait: str, words: frozenset[str], trials: list[Trial]) -> bool:
    """Whether a call may be taken to meet the condition, if its shapes are not known."""
    ordinary = [trial for trial in trials if trait in trial.traits and is_ordinary(trial)]
    meeting = covered({trait: words}, ordinary)
    subject = trait.partition(".")[0]
    if subject != "call" and not any(f"{subject}.dtype" in trial.traits for trial in ordinary):
        return False
    if trait.endswith(".rank") and not {"2", "3", "4"} <= words:
        return False
    is_typical = bool(meeting) and meeting[0] is ordinary[0]
    return (
        is_typical and bool(ABOUT_SHAPES.fullmatch(trait)) and len(meeting) >= MOST * len(ordinary)
    )


def fault_row(rule: Rule, rules: list[Rule], trials: list[Trial], opsets: str) -> Row:
    conditions = rule.conditions
    usual = {trait: words for trait, words in conditions.items() if is_usual(trait, words, trials)}
    if len(usual) == len(conditions):  # For squeeze(), an axis of size 1 is the usual case.
        usual = without(usual, {"call.single"})
    cause = rule.support[0].outcome["cause"]
    names_dtype = any(re.search("type|mixed|casts|integer", trait) for trait in conditions)
    row = {
        "opsets": opsets,
        "fault": "load" if cause == "type" and not names_dtype else cause,
        "when": spelled(without(conditions, usual)),
        "usually": spelled(usual),
        "otherwise": otherwise(without(conditions, usual), usual, rules, trials),
        "outputs": all("outputs" in t.outcome for t in rule.support) and needing_outputs(rule),
    }
    return {key: value for key, value in row.items() if value}


def otherwise(when: Conditions, usual: Conditions, rules: list[Rule], trials: list[Trial]) -> str:
    """The words with which every ordinary call was right, in place of the only condition's.

    A call that is wrong for a reason that has nothing to do with the trait has its own finding.
    """
    if len(when) != 1 or next(iter(when)).startswith(("call.", "result.")):
        return ""
    (trait,) = when
    unrelated = [rule.conditions for rule in rules if trait not in rule.conditions]
    ordinary = [t for t in covered(usual, trials) if is_ordinary(t)]
    ordinary = [t for t in ordinary if not any(holds(each, t.traits) for each in unrelated)]
    right = {trial.traits.get(trait, "") for trial in ordinary if trial.outcome.get("agrees")}
    wrong = {
        trial.traits.get(trait)
        for trial in ordinary
        if trial.failure and (trait.endswith("dtype") or not has_wrong_type(trial))
    }
    return " ".join(sorted(right - wrong - when[trait] - {""}))


def opsets_of(rule: Rule, trials: list[Trial], span: tuple[int, int | None], tried: int) -> str:
    """ONNX adds dtypes from opset to opset, so a refused one may be allowed in a later one."""
    first, last = span
    if has_wrong_type(rule.support[0]):
        last = min(last or tried, tried)
    alike = [trial for trial in trials if trial.failure == rule.support[0].failure]
    lowest = lowest_opsets(rule.support) or lowest_opsets(alike)
    return f"{max(lowest, default=first)}-{last or ''}"


def lowest_opsets(trials: list[Trial]) -> list[int]:
    return [trial.outcome["lowest"] for trial in trials if "lowest" in trial.outcome]


def fault_rows(entry: Entry, span: tuple[int, int | None], default_opset: int) -> list[Row]:
    trials, tried = list(map(comparison_of, entry["calls"])), max(entry["opset"], default_opset)
    others = [t for t in trials if not has_wrong_type(t) and not says_little(t)]
    defaults = defaults_of(entry)

    def refined(rules: list[Rule], seen: list[Trial]) -> list[Rule]:
        explained = (rule for rule in rules if is_explained(rule) and not is_far_fetched(rule))
        return merged([Rule(conditions_of(r, seen, defaults), r.support) for r in explained])

    of_types, of_others = refined(type_rules(trials), trials), refined(other_rules(others), others)
    return [
        fault_row(rule, of_types + of_others, seen, opsets_of(rule, trials, span, tried))
        for rules, seen in ((of_types, trials), (of_others, others))
        for rule in rules
    ]


def defaults_of(entry: Entry) -> dict[str, str]:
    """The word for each optional argument, if it is left out."""
    return {
        name: value_word(default)
        for name, default in entry["parameters"].items()
        if name not in AXIS_NAMES
        and not isinstance(default, list)
        and any(call["arguments"][name] == default for call in entry["calls"])
    }


def kinds_of(entry: Entry) -> str:
    """A letter for each argument, by which a TorchScript node finds its overload."""

    def kind(name: str) -> str:
        given = [call["arguments"][name] for call in entry["calls"]]
        if any(map(is_tensor, given)):
            return "t"
        if any(isinstance(value, list) for value in given):
            return "l"
        if given and all(isinstance(value, bool) for value in given):
            return "b"
        return "s" if any(isinstance(value, str) for value in given) else "n"

    return "".join("x" if ENUMERATIONS.match(name) else kind(name) for name in entry["parameters"])


def dynamo_faults(journal: Path, default_opset: int) -> dict[str, Measured]:
    found = {}
    for name, by_opset in read_entries(journal).items():
        opsets = sorted(by_opset)
        spans = zip(opsets, [1, *opsets[1:]], [*(n - 1 for n in opsets[1:]), None], strict=True)
        rows = [
            row
            for opset, first, last in spans
            for row in fault_rows(by_opset[opset], (first, last), default_opset)
        ]
        found[name] = Measured("", rows, signature=signature_of(by_opset[opsets[0]]))
    return found


def torchscript_faults(journal: Path) -> dict[str, Measured]:
    entries = (entry for by_opset in read_entries(journal).values() for entry in by_opset.values())
    return {
        entry["name"]: Measured(
            "",
            fault_rows(entry, (entry["opset"], None), entry["opset"]),
            {"kinds": kinds_of(entry)},
            signature_of(entry),
        )
        for entry in entries
    }
