"""Surveys what the TorchScript exporter's models compute, overload by overload."""

from __future__ import annotations

import itertools
import json
import logging
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import exporting
from .dynamo import schemas, variants
from .dynamo.calls import Call, overload_named
from .dynamo.job import harvest_kept_at
from .dynamo.journal import Journal
from .dynamo.learning import FAULTS
from .dynamo.lowering import torchscript_outcome
from .dynamo.survey import SELDOM_EXPORTED, Samples, is_private, is_worth_comparing, typical, varied
from .dynamo.sweep import Sweep, Sweeper, verdict_in

OLDER_OPSETS = (17, 14, 13, 11, 9)
FIRST_TRIES = 5  # If none of these exports, the overload has no translation.
MOST_VARIANTS = 14
LOWERED_PER_KIND = 2
REAL_DTYPES = [name for name in variants.DTYPES.split() if "complex" not in name]
# The tracer records these calls under another name.
TRACED_AS = {"aten::_convolution_mode": re.compile(r"aten::conv\dd\.padding")}


class TracedSweep(Sweep):
    def __init__(self, opset: int, cache: dict[str, Any], announce: Callable[[str], Any]) -> None:
        super().__init__(cache, announce)
        self.opset = opset

    def attempt(self, call: Call) -> Any:
        return torchscript_outcome(call, self.opset)

    def explore(self, samples: list[Call]) -> None:
        samples = [call for call in typical(samples) if call.traits["call.complex"] == "no"]
        if not samples or not is_worth_comparing(samples[0]):
            return
        plain = variants.with_defaults(samples[0])
        self.run(samples[:1] + plain + varied(samples, samples[:1], FIRST_TRIES - 2))
        if not self.calls:
            return
        if not is_private(samples[0].name):
            self.vary(plain, typical(self.calls)[0])
        self.sweep(samples)

    def vary(self, plain: list[Call], origin: Call) -> None:
        self.run(variants.in_dtypes(origin, REAL_DTYPES))
        self.sweep_dtypes()
        near = [call for each in [*plain, origin] for call in variants.variants(each)]
        real = [call for call in near if call.traits["call.complex"] == "no"]
        self.run(varied(real, self.tried, MOST_VARIANTS))

    def find_lowest_opsets(self) -> None:
        """How far down each kind of fault goes, by a few calls that have it."""
        kinds = [calls for (fault, _), calls in self.faulty_kinds().items() if fault != "type"]
        chosen = typical(self.refused_dtypes())[:1]
        for calls in map(typical, kinds):
            chosen += calls[:1] + varied(calls, calls[:1], LOWERED_PER_KIND - 1)
        for call in chosen:
            key = json.dumps(call.describe())
            numbers = self.cache[key]["numbers"]
            if numbers.get("detail") != "crashes" and f"lowering {key}" not in self.cache:
                self.announce(f"lowering {key}")
                numbers["lowest"] = self.lowest_faulty_opset(call)
        self.announce("")

    def lowest_faulty_opset(self, call: Call) -> int:
        def is_faulty(opset: int) -> bool:
            return verdict_in(TracedSweep(opset, {}, self.announce).measure(call)) in FAULTS

        older = (opset for opset in OLDER_OPSETS if opset < self.opset)
        return min(itertools.takewhile(is_faulty, older), default=self.opset)


class TracedSweeper(Sweeper):
    def __init__(self, samples: Samples, journal: Journal, opset: int) -> None:
        super().__init__(samples, journal)
        self.opset = opset

    def calls_among(self, harvest: dict[str, list[Call]], name: str) -> list[Call]:
        if name not in TRACED_AS:
            return super().calls_among(harvest, name)
        calls = (
            call for each in filter(TRACED_AS[name].fullmatch, harvest) for call in harvest[each]
        )
        return list(filter(None, (variants.lent(name, call.arguments) for call in calls)))

    def entry(self, name: str, care: int) -> dict[str, Any]:
        sweep = TracedSweep(self.opset, self.known_outcomes(name, self.opset), self.announce)
        if care == 0:
            lent = self.calls_among(self.samples.harvest, name) if name in TRACED_AS else []
            sweep.explore(lent or self.samples.of(name))
            sweep.find_lowest_opsets()
        return self.finish(name, self.opset, sweep)


def is_surveyed(name: str) -> bool:
    """The exporter's passes turn an operator that works in place into its functional form."""
    is_functional = name.startswith("aten::") and not overload_named(name)._schema.is_mutable
    return is_functional and not SELDOM_EXPORTED.search(name)


def survey(path: str, samples: str, only: str) -> None:
    """Overloads that the journal has are skipped."""
    logging.disable(logging.CRITICAL)
    journal, opset = Journal(Path(path)), exporting.default_opset()
    names = filter(is_surveyed, schemas.all_overloads(only))
    if left := [name for name in names if (name, opset) not in journal.entries]:
        TracedSweeper(Samples(harvest_kept_at(Path(samples))), journal, opset).survey(left)


if __name__ == "__main__":
    exporting.serve(survey=survey)
