"""Probes one operator under each release of a runtime, until its rules have stood a challenge."""

from __future__ import annotations

import itertools
import operator
import random
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from typing import Any

from onnx_tables.notation import Row
from target_tables import outcomes, recipes, traits
from target_tables.learn import MOST_CONDITIONS, Conditions, Learner, Rule
from target_tables.outcomes import DIFFERS, ON_CPU, REFUSED, RUNS
from target_tables.probe import Choices, Probe, Unfit, versions_of
from target_tables.runners import Runner

ROUNDS = 3
MOST_CHALLENGES = 70  # In one round.
FEWEST_WITNESSES = 3
NO_SETTINGS = ("type", "version", "computed", "constant", "dynamic", "rank")
# The limits on versions are measured apart, and so are the CPU kernels of ONNX Runtime.
TOO_NEW = "Unsupported model IR version|is under development and support for this is limited"
NO_HALF = "f16"  # The browser's software adapter lacks it, and real ones have it.
NO_KERNEL = "Could not find an implementation|Failed to find kernel|Provider type for .* is not set"
EXCUSES = {"onnxruntime": [NO_KERNEL], "onnxruntime-web": [NO_HALF]}


class Trial:
    def __init__(self, op: str, choices: Choices, judge: Runner) -> None:
        self.probe = Probe(op, choices)
        recipes.RECIPES[op](self.probe)
        self.model = self.probe.finish()
        self.traits = traits.traits_of(self.probe, self.model)
        self.judge = judge
        self.outcomes: dict[str, str | None] = {}

    @cached_property
    def judged(self) -> list[Any] | None:
        return self.judge.ask(self.model.SerializeToString(), self.probe.feeds).get("outputs")

    @cached_property
    def evaluated(self) -> list[Any] | None:
        return outcomes.evaluate(self.model, self.probe.feeds)

    def is_valid(self) -> bool:
        if self.probe.has_no_reference or not outcomes.can_be_fed(self.model, ""):
            return True
        return self.judged is not None or self.evaluated is not None

    def outcome(self, runner: Runner) -> str | None:
        """None if it tells nothing."""
        if runner.release not in self.outcomes:
            references = [lambda: self.judged, lambda: self.evaluated]
            outcome, error = outcomes.outcome_of(
                runner, self.model, self.probe.feeds, references, self.probe.is_random
            )
            known = "|".join([TOO_NEW, *EXCUSES.get(runner.name, [])])
            self.outcomes[runner.release] = None if re.search(known, error) else outcome
        return self.outcomes[runner.release]


class Survey:
    def __init__(self, op: str, runners: list[Runner], judge: Runner) -> None:
        self.op, self.runners, self.judge = op, runners, judge
        # ONNX Runtime's kernels learn the shapes and the settings only when they run.
        self.plans_ahead = runners[0].name == "openvino"
        self.random = random.Random(op)
        self.trials: list[Trial] = []
        self.seen: set[Any] = set()

    def add(self, choices: Choices) -> None:
        if "dynamic" in choices and not self.plans_ahead:
            return
        try:
            trial = Trial(self.op, choices, self.judge)
        except Unfit:
            return
        key = frozenset(trial.probe.choices.items())
        if key not in self.seen and trial.is_valid():
            self.trials.append(trial)
        self.seen.add(key)

    def add_unlocked(self, usual: Probe) -> None:
        """The options that only some other choice offers, such as the types of a later version."""
        tried = {(name, it) for name, (common, _) in usual.offers.items() for it in common}
        for trial in self.trials:  # It grows.
            for name, (common, _) in trial.probe.offers.items():
                for option in common:
                    if (name, option) not in tried:
                        tried.add((name, option))
                        self.add({**trial.probe.choices, name: option})

    def add_computed(self, usual: Probe) -> None:
        """A computed setting leaves open what the other choices would settle, such as a rank."""
        for index, operand in usual.inputs.items():
            for choices in usual.neighbours(with_rare=False) if operand.is_setting else ():
                if not any(name.startswith(("type", "version", "computed")) for name in choices):
                    self.add({**choices, f"computed {usual.schema.inputs[index].name}": "True"})

    def add_pairs(self, usual: Probe) -> None:
        """Faults that take two settings together, such as a padding mode and a dilation."""
        singles = [
            choices
            for choices in usual.neighbours(with_rare=False)
            if not any(name.startswith(NO_SETTINGS) for name in choices)
        ]
        for first, second in itertools.combinations(singles, 2):
            if first.keys() != second.keys():
                self.add({**first, **second})

    def add_mixtures(self, usual: Probe) -> None:
        """Faults that take rare choices, or several. Types seldom have a part in those."""
        names = [n for n, (common, rare) in usual.offers.items() if len(common + rare) > 1]
        names = [name for name in names if not name.startswith(("type", "computed", "constant"))]
        for _ in range(max(0, len(names) - 3) * 4):
            chosen = self.random.sample(names, self.random.randint(2, min(4, len(names))))
            offers = {name: operator.add(*usual.offers[name]) for name in chosen}
            self.add({name: self.random.choice(options) for name, options in offers.items()})

    def learn(self, runner: Runner) -> Iterator[tuple[str, Rule, Learner, int]]:
        """A refusal hides the other outcomes, so it is no evidence against them."""
        self.trials.sort(key=lambda trial: len(trial.probe.choices))
        new = [trial for trial in self.trials if runner.release not in trial.outcomes]
        runner.prepare([outcomes.job_for(runner, it.model, it.probe.feeds) for it in new])
        learner = Learner([trial.traits for trial in self.trials])
        having = dict.fromkeys([RUNS, REFUSED, DIFFERS, ON_CPU, None], 0)
        for index, trial in enumerate(self.trials):
            having[trial.outcome(runner)] |= 1 << index
        sound = having[RUNS] | having[DIFFERS] | having[ON_CPU]
        for outcome in (REFUSED, ON_CPU, DIFFERS):
            sound &= ~having[outcome]
            for rule in learner.rules(having[outcome], sound):
                yield outcome, rule, learner, having[RUNS]

    def challenges(self, rule: Rule) -> list[Choices]:
        """Probes near the rule's simplest, which show whether it names the real cause."""
        seed = self.trials[rule.seed].probe
        is_typed = any(trait.endswith(".type") for trait in rule.when)
        near = [
            choices
            for choices in seed.neighbours(with_rare=not is_typed)
            if not any(
                n.startswith("type") and v != seed.choices.get(n) for n, v in choices.items()
            )
        ]
        self.random.shuffle(near)
        if is_typed and len(rule.when) == 1:
            return [it for it in near if it.get("version") != seed.choices.get("version")][
                :4
            ] + near[:2]
        # Where a type is one condition among several, the others may do harm with any type.
        retyped = [it for it in seed.neighbours(with_rare=False) if is_typed and it not in near]
        return near + retyped if rule.when else []

    def add_usual(self) -> Probe:
        """The usual node, which it returns, and those that differ from it in one common choice."""
        usual = Probe(self.op, {})
        recipes.RECIPES[self.op](usual)
        for choices in [{}, *usual.neighbours(with_rare=False)]:
            self.add(choices)
        return usual

    def run(self) -> None:
        usual = self.add_usual()
        self.add_unlocked(usual)
        self.add_mixtures(usual)
        if self.runners[0].name != "onnxruntime-web":  # There, each would compile a shader.
            self.add_pairs(usual)
        if self.plans_ahead:
            self.add_computed(usual)
        challenged: set[Any] = set()
        for _ in range(ROUNDS):
            lists = []
            for runner in self.runners:
                for _, rule, _, _ in self.learn(runner):
                    if repr(rule.when) not in challenged:
                        challenged.add(repr(rule.when))
                        lists.append(self.challenges(rule))
            limit = len(self.trials) + MOST_CHALLENGES
            for choices in in_turns(lists):
                if len(self.trials) < limit:
                    self.add(choices)

    def with_defaults(self, when: Conditions) -> Conditions:
        """A node that leaves an attribute out has the word "none", and means the default.

        That of any version, since a runtime may keep an old one, such as GridSample's "bilinear".
        """
        schemas = list(versions_of(self.op))

        def covers_default(trait: str) -> bool:
            name = trait.partition(".")[0]
            defaults = [traits.default_of(it, name) for it in schemas if name in it.attributes]
            return bool(defaults) and all(
                it is not None and dict(traits.of_setting(name, it, 4)).get(trait) in when[trait]
                for it in defaults
            )

        return {trait: words + ["none"] * covers_default(trait) for trait, words in when.items()}

    def rows(self, runner: Runner) -> Iterator[Row]:
        learned = list(self.learn(runner))
        for outcome, rule, learner, running in learned:
            simpler = (it.covered for _, it, _, _ in learned if len(it.when) < len(rule.when))
            confounders = learner.confounders(rule, reduce(operator.or_, simpler, 0))
            when = {**rule.when, **confounders} if rule.when else {}
            witnesses = rule.own.bit_count()
            is_thin = witnesses < FEWEST_WITNESSES + max(0, len(when) - 2) * 3
            # Many conditions from few probes are a guess, and so are few from an intricate probe.
            is_far = len(self.trials[rule.seed].probe.choices) > len(when) + 1
            if len(when) > MOST_CONDITIONS or (is_thin and len(when) > 2) or (when and is_far):
                continue
            row = {
                "outcome": outcome,
                "when": spelled(self.with_defaults(when)),
                "unless": spelled(learner.alternatives(rule.when, running)),
                "thin": is_thin and bool(when),
            }
            yield {key: value for key, value in row.items() if value}


def in_turns(lists: Iterable[list[Choices]]) -> list[Choices]:
    numbered = [(index, item) for items in lists for index, item in enumerate(items)]
    return [item for _, item in sorted(numbered, key=lambda pair: pair[0])]


def spelled(conditions: Conditions) -> dict[str, str]:
    return {
        trait: " ".join(sorted(words, key=lambda word: (word.isdigit() and len(word), word)))
        for trait, words in conditions.items()
    }
