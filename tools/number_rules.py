"""Finds the conditions under which the compared calls of one overload give a faulty model.

Unlike a failure, a fault may show only for some values, and its finding is only a warning. So a
rule may cover a few sound calls, where no short list of conditions tells them from the faulty ones.
"""

from __future__ import annotations

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dynamo_rows import is_ordinary
from in_torch.dynamo.learning import ONE_SIDED, Conditions, Rule, Trial, plausibility

COUNTS = ("0", "1", "2", "3", "4", "5", "many")
NUMBERS = ("-inf", "-many", "-2", "-1", "-fraction", "0", "fraction", "1", "2", "3", "many", "inf")
FLOATS = frozenset(["float16", "bfloat16", "float32", "float64"])
MOST_CONDITIONS, BEAM = 4, 6
# These are in faulty mutants. A sample is more like users' calls, and so counts for more.
SAMPLE_WORTH, CONDITION_COST = 3, 0.9
SOUND_COST, ORDINARY_COST, ORDINARY_SAMPLE_COST = 1.5, 3, 30

Calls = int  # A bit for each trial.
TraitTest = Callable[[str], object]


@dataclass(frozen=True)
class Candidate:
    """Conditions on these traits, and the calls that meet them."""

    traits: tuple[str, ...]
    calls: Calls
    cost: float


def scale_of(trait: str) -> tuple[str, ...]:
    return COUNTS if trait.endswith((".rank", ".length", ".tensors")) else NUMBERS


def word_sets(trait: str, seen: list[str]) -> Iterator[tuple[set[str], float]]:
    """Those that an exporter might branch on, each with how contrived it is."""
    if trait in ONE_SIDED:
        yield {"yes"}, 0
        return
    yield from (({word}, 0) for word in seen)
    yield from ((set(seen) - {word}, 0.1) for word in seen)
    ordered = [word for word in scale_of(trait) if word in seen]
    for first, last in itertools.combinations(range(len(ordered)), 2):
        is_open = first == 0 or last == len(ordered) - 1
        yield set(ordered[first : last + 1]), 0.1 if is_open else 0.5
    if trait.endswith(".dtype"):
        yield from ((words, 0.1) for words in (set(FLOATS), set(seen) - FLOATS))
        yield {word for word in seen if "int" in word}, 0.1


class Search:
    def __init__(self, trials: list[Trial], ignoring: TraitTest) -> None:
        self.trials = trials
        self.sound = self.calls([not trial.failure for trial in trials])
        self.ordinary = self.calls([not t.failure and is_ordinary(t) for t in trials])
        self.samples = self.calls([trial.outcome["sample"] for trial in trials])
        having: dict[str, dict[str, Calls]] = defaultdict(lambda: defaultdict(int))
        for position, trial in enumerate(trials):
            for trait, word in trial.traits.items():
                having[trait][word] |= 1 << position
        cheapest: dict[Calls, Candidate] = {}
        for trait in itertools.filterfalse(ignoring, having):
            by_word = having[trait]
            for words, oddness in word_sets(trait, list(by_word)):
                calls = sum(by_word.get(word, 0) for word in words)
                cost = CONDITION_COST / plausibility(trait) ** 2 + oddness
                if calls not in cheapest or cost < cheapest[calls].cost:
                    cheapest[calls] = Candidate((trait,), calls, cost)
        self.conditions = list(cheapest.values())

    @staticmethod
    def calls(answers: list[bool]) -> Calls:
        return sum(answer << position for position, answer in enumerate(answers))

    def harm(self, calls: Calls) -> float:
        return (
            SOUND_COST * (calls & self.sound & ~self.ordinary).bit_count()
            + ORDINARY_COST * (calls & self.ordinary & ~self.samples).bit_count()
            + ORDINARY_SAMPLE_COST * (calls & self.ordinary & self.samples).bit_count()
        )

    def good(self, faulty: Calls) -> float:
        return (faulty & ~self.samples).bit_count() + SAMPLE_WORTH * (
            faulty & self.samples
        ).bit_count()

    def best(self, wanted: Calls) -> Candidate | None:
        """By a beam search, which keeps what is best so far and what has FOIL's greatest gain."""

        def gain(each: Candidate) -> float:
            return self.good(each.calls & wanted) - self.harm(each.calls)

        def worth(each: Candidate) -> float:
            return gain(each) - each.cost

        def promise(each: Candidate) -> float:
            hits, misses = (each.calls & wanted).bit_count(), (each.calls & self.sound).bit_count()
            return hits * math.log(hits / (hits + misses) / share) - each.cost

        share = wanted.bit_count() / (wanted | self.sound).bit_count()
        beam = found = [Candidate((), (1 << len(self.trials)) - 1, 0)]
        for _ in range(MOST_CONDITIONS):
            longer = self.narrowed(beam, wanted)
            beam = sorted(longer, key=worth, reverse=True)[: BEAM // 2]
            beam += sorted(longer, key=promise, reverse=True)[:BEAM]
            found = found + beam
        return max((each for each in found if gain(each) > 0), key=worth, default=None)

    def narrowed(self, beam: list[Candidate], wanted: Calls) -> list[Candidate]:
        cheapest: dict[Calls, Candidate] = {}
        for start, added in itertools.product(dict.fromkeys(beam), self.conditions):
            calls, cost = start.calls & added.calls, start.cost + added.cost
            is_narrower = calls & wanted and (calls ^ start.calls) & self.sound
            if is_narrower and (calls not in cheapest or cost < cheapest[calls].cost):
                cheapest[calls] = Candidate(start.traits + added.traits, calls, cost)
        return list(cheapest.values())

    def rule(self, candidate: Candidate, faulty: Calls) -> Rule:
        """With only the words that a faulty call bears out."""
        support = [t for i, t in enumerate(self.trials) if (candidate.calls & faulty) >> i & 1]
        words = {t: frozenset(trial.traits[t] for trial in support) for t in candidate.traits}
        return Rule(words, support)


def fault_rules(trials: list[Trial], ignoring: TraitTest = lambda trait: False) -> list[Rule]:
    """Each is about one kind of fault, the commonest first."""
    search, rules, explained = Search(trials, ignoring), [], 0
    for fault, _ in Counter(trial.failure for trial in trials if trial.failure).most_common():
        faulty = search.calls([trial.failure == fault for trial in trials])
        while (left := faulty & ~explained) and (found := search.best(left)):
            rules.append(search.rule(found, faulty))
            explained |= found.calls & faulty
    return rules


def merged(rules: list[Rule]) -> list[Rule]:
    """Rules that differ only in the words for one trait are one."""
    for first, second in itertools.combinations(rules, 2):
        ours, theirs = first.conditions, second.conditions
        is_kin = (
            ours.keys() == theirs.keys() and first.support[0].failure == second.support[0].failure
        )
        if is_kin and sum(ours[trait] != theirs[trait] for trait in ours) <= 1:
            conditions: Conditions = {trait: ours[trait] | theirs[trait] for trait in ours}
            both = Rule(
                conditions, first.support + [t for t in second.support if t not in first.support]
            )
            return merged([both if rule is first else rule for rule in rules if rule is not second])
    return rules
