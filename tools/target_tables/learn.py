"""The fewest conditions on traits that tell an operator's failing probes from the others."""

from __future__ import annotations

import itertools
import operator
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from target_tables.traits import Traits

MOST_CONDITIONS = 4
# Of two traits that explain a failure equally well, the earlier here is the likelier cause.
FACETS = """type form use maker branches typing scope division source - rank count growth changes
    parity halves sign place shape size"""

Conditions = dict[str, list[str]]  # The trait has one of these words.


@dataclass
class Rule:
    when: Conditions
    seed: int  # The simplest probe that it covers.
    covered: int  # A bit for each probe.
    own: int  # Those that no earlier rule covers.


def members(bits: int) -> Iterator[int]:
    return (index for index in range(bits.bit_length()) if bits >> index & 1)


def unlikeliness(trait: str) -> int:
    return FACETS.split().index(trait.partition(".")[2] or "-")


class Learner:
    """Sets of probes are the bits of an integer. The simplest probes come first."""

    def __init__(self, probes: Sequence[Traits]) -> None:
        self.probes = probes
        self.everything = (1 << len(probes)) - 1
        self.having: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for index, traits in enumerate(probes):
            for trait, word in traits.items():
                self.having[trait][word] |= 1 << index

    def meeting(self, when: Conditions) -> int:
        each = (sum(self.having[trait][word] for word in words) for trait, words in when.items())
        return reduce(operator.and_, each, self.everything)

    def widened(self, when: Conditions, failing: int, sound: int) -> Conditions:
        for trait in when:
            for word in list(self.having[trait]):
                added = self.meeting({**when, trait: [word]})
                if word not in when[trait] and added & failing and not added & sound:
                    when = {**when, trait: [*when[trait], word]}
        return when

    def explanations(self, seed: int, sound: int) -> list[Conditions]:
        """The smallest sets of the seed's traits that no sound probe has."""
        traits = self.probes[seed]
        # Traits that the same sound probes lack, such as the types of two operands, are one.
        distinct: dict[int, str] = {}
        for trait in sorted(traits, key=lambda it: (unlikeliness(it), self.order(it))):
            distinct.setdefault(self.having[trait][traits[trait]], trait)
        useful = [(bits & sound, trait) for bits, trait in distinct.items() if sound & ~bits]
        for count in range(MOST_CONDITIONS + 1):
            found = [
                {trait: [traits[trait]] for _, trait in chosen}
                for chosen in itertools.combinations(useful, count)
                if not reduce(operator.and_, (bits for bits, _ in chosen), sound)
            ]
            if found:
                return found
        return []

    def order(self, trait: str) -> int:
        return list(self.having).index(trait)

    def rules(self, failing: int, sound: int) -> list[Rule]:
        left, rules = failing, []

        def merit(when: Conditions) -> tuple[int, int]:
            """A trait that no other probe has, such as an optional input's type, explains less."""
            return (self.meeting(when) & left).bit_count(), len(self.alternatives(when, sound))

        for seed in members(failing):
            found = self.explanations(seed, sound) if left >> seed & 1 else []
            if found:
                best = max((self.widened(it, failing, sound) for it in found), key=merit)
                covered = self.meeting(best) & failing
                rules.append(Rule(best, seed, covered, covered & left))
                left &= ~covered
        for rule in sorted(rules, key=lambda it: it.covered.bit_count()):
            others = reduce(operator.or_, (it.covered for it in rules if it is not rule), 0)
            if not rule.covered & ~others:
                rules.remove(rule)
            else:
                self.narrow(rule, failing & ~others)
        for rule in rules:  # It takes over the probes that another has given up.
            rule.own |= rule.covered & ~reduce(operator.or_, (it.own for it in rules))
        return rules

    def narrow(self, rule: Rule, unexplained: int) -> None:
        """Drops each word whose probes another rule explains, since they say nothing for it."""
        for trait, words in rule.when.items():
            rule.when[trait] = [
                word
                for word in words
                if word == words[0] or self.meeting({**rule.when, trait: [word]}) & unexplained
            ]
        rule.covered &= self.meeting(rule.when)
        rule.own = rule.own & rule.covered | rule.covered & unexplained

    def confounders(self, rule: Rule, others: int) -> Conditions:
        """What else the rule's probes have in common, which may be the real cause.

        That is any other unusual trait of those that `others` do not explain, and an operand that
        stayed float while another's type changed.
        """
        probes = [self.probes[index] for index in members(rule.own & ~others or rule.own)]
        subjects = {trait.partition(".")[0] for trait in rule.when}
        typed = {
            word for trait in rule.when if trait.endswith(".type") for word in rule.when[trait]
        }
        found = {}
        for trait, usual in self.probes[0].items():
            words = {probe.get(trait, usual) for probe in probes}
            subject, _, facet = trait.partition(".")
            if facet == "type":
                is_mixed = bool(typed) and typed <= {"float16", "bfloat16", "double"}
                counts = is_mixed and words == {"float"} and len(self.having[trait]) > 2
            else:
                counts = usual not in words and (subject not in subjects or facet == "shape")
                counts &= facet not in ("place", "sign", "halves", "size")  # Others imply them.
                counts &= facet != "shape" or "axis.size" not in rule.when
            if counts and trait not in rule.when:
                found[trait] = sorted(words)
                subjects.add(subject)
        return found

    def alternatives(self, when: Conditions, sound: int) -> Conditions:
        """For each trait, the words with which the rest of the conditions did no harm."""
        found = {
            trait: [
                word
                for word in list(self.having[trait])
                if self.meeting({**when, trait: [word]}) & sound
            ]
            for trait in when
        }
        return {trait: words for trait, words in found.items() if words}
