"""Which remedies to try together: first those that each failure calls for, then the others."""

from __future__ import annotations

from typing import Callable, FrozenSet, Iterable, Iterator, Sequence

from .candidates import Remedy
from .outcome import Outcome

Choice = FrozenSet[Remedy]


class Search:
    """`attempt` gives None when the time is up. `first` is the outcome of the call as it is."""

    def __init__(
        self,
        remedies: Sequence[Remedy],
        attempt: Callable[[list[Remedy]], Outcome | None],
        first: Outcome,
    ) -> None:
        self._remedies = remedies
        self._attempt = attempt
        self._first = first
        self._outcomes: dict[Choice, Outcome] = {frozenset(): first}

    def _in_order(self, choice: Choice) -> list[Remedy]:
        return [it for it in self._remedies if it in choice]

    def _outcome(self, choice: Choice) -> Outcome | None:
        if choice not in self._outcomes:
            outcome = self._attempt(self._in_order(choice))
            if outcome is None:
                return None
            self._outcomes[choice] = outcome
        return self._outcomes[choice]

    @staticmethod
    def _joined(choice: Choice, step: Iterable[Remedy]) -> Choice:
        """The first of a group in the step takes the place of the one that was chosen."""
        new = {it.group or it: it for it in reversed(list(step))}
        return frozenset([*(it for it in choice if it.group not in new), *new.values()])

    def _steps(self, unused: list[Remedy], outcome: Outcome) -> Iterator[list[Remedy]]:
        called = [it for it in unused if it.is_called_for(outcome)]
        guesses = [it for it in unused if it in called or it.is_guess(outcome)]
        if outcome.lacks_opset:  # Nothing but another opset changes that.
            guesses = called = [it for it in called if it.alters == "opset"]
        return filter(None, [called, guesses, *([it] for it in [*called, *guesses])])

    def _climb(self, choice: Choice, unused: list[Remedy]) -> Choice:
        """Takes each step that loses no ground. Returns the last choice, sound or not."""
        outcome = self._outcomes.get(choice)
        if outcome is None:  # What it requires is made along with the first step.
            start = self._joined(choice, (it for it in unused if it.is_called_for(self._first)))
            outcome = self._outcome(start)
            if outcome and outcome.stage == "breaks":
                start, outcome = choice, self._outcome(choice)
            choice = start
        while outcome and not outcome.is_sound:
            unused = [it for it in unused if it not in choice]
            for step in self._steps(unused, outcome):
                joined = self._joined(choice, step)
                new = self._outcome(joined)
                if new is None or new.rank >= outcome.rank:
                    choice, outcome = (joined if new else choice), new
                    break
            else:
                break
        return choice

    def _pruned(self, choice: Choice) -> Choice:
        """The wrapper, which is the longest to read, is dropped before the switches are."""
        for remedy in reversed(self._in_order(choice)):
            outcome = None if remedy.is_required else self._outcome(choice - {remedy})
            if outcome and outcome.is_sound:
                choice -= {remedy}
        return choice

    def _is_sound(self, choice: Choice) -> bool:
        return choice in self._outcomes and self._outcomes[choice].is_sound

    def run(self) -> list[Remedy] | None:
        required = frozenset(it for it in self._remedies if it.is_required)
        choice = self._climb(required, [it for it in self._remedies if not it.alters])
        opsets = [it for it in self._remedies if it.alters == "opset"]
        last = self._outcomes.get(choice)
        if last and not last.is_sound and any(it.is_called_for(last) for it in opsets):
            choice = self._climb(choice, [it for it in self._remedies if it.alters != "exporter"])
        return self._in_order(self._pruned(choice)) if self._is_sound(choice) else None
