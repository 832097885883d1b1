"""Surveys what the dynamo exporter's models compute, going on from the survey of its failures."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import schemas
from .calls import Call, overload_named
from .job import harvest_kept_at
from .journal import Journal
from .learning import FAULTS
from .lowering import Exporter
from .survey import Samples, typical
from .sweep import Sweep, Sweeper, hides_first_result, verdict_in


class DynamoSweep(Sweep):
    thrift = 2  # An export takes three times as long as one by the other exporter.

    def __init__(
        self, exporter: Exporter, cache: dict[str, Any], announce: Callable[[str], Any]
    ) -> None:
        super().__init__(cache, announce)
        self.exporter = exporter

    def attempt(self, call: Call) -> Any:
        """The quick way, but each kind of fault is confirmed once through torch.export."""
        outcome = self.exporter.outcome(call)
        fault = verdict_in(outcome)
        if fault not in FAULTS or fault == "type" or fault in map(verdict_in, self.cache.values()):
            return outcome
        return self.exporter.outcome(call, exactly=True)

    def explore(self, samples: list[Call]) -> None:
        if not any("complex" in key and verdict_in(each) for key, each in self.cache.items()):
            samples = [call for call in samples if call.traits["call.complex"] == "no"]
        if samples:
            self.sweep(typical(samples))


class DynamoSweeper(Sweeper):
    def __init__(
        self, exporter: Exporter, samples: Samples, journal: Journal, failures: Journal
    ) -> None:
        super().__init__(samples, journal)
        self.exporter, self.failures = exporter, failures

    def entry(self, name: str, care: int) -> dict[str, Any]:
        opset = self.exporter.opset
        has_several = len(overload_named(name)._schema.returns) > 1
        earlier = {  # Without those that Sweep.measure would look into further.
            key: outcome
            for key, outcome in self.failures.outcomes(name, opset).items()
            if not (has_several and hides_first_result(outcome))
            and not (verdict_in(outcome) == "values" and re.search(r'"int(32|64)"', key))
        }
        cache = {**earlier, **self.known_outcomes(name, opset)}
        sweep = DynamoSweep(self.exporter, cache, self.announce)
        if care == 0:
            sweep.explore(self.samples.of(name))
        return self.finish(name, opset, sweep)


def was_compared(entry: dict[str, Any]) -> bool:
    return not entry["like"] and any(verdict_in(call["outcome"]) for call in entry["calls"])


def survey(path: str, failures: str, samples: str) -> None:
    """Overloads that the journal at `path` has are skipped."""
    journal, earlier = Journal(Path(path)), Journal(Path(failures))
    compared = {name for (name, _), entry in earlier.entries.items() if was_compared(entry)}
    compared &= set(schemas.all_overloads())  # Which imports torchvision's, too.
    keys = (key for key in earlier.entries if key[0] in compared and key not in journal.entries)
    left = sorted((opset, name) for name, opset in keys)
    if not left:
        return
    harvest = Samples(harvest_kept_at(Path(samples)))
    for opset, pairs in itertools.groupby(left, key=lambda pair: pair[0]):
        exporter = Exporter(opset)
        with exporter.prepared():
            DynamoSweeper(exporter, harvest, journal, earlier).survey([name for _, name in pairs])
