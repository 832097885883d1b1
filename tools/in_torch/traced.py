"""Surveys what the TorchScript exporter's models compute, overload by overload."""

from __future__ import annotations

import itertools
import json
import logging
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from . import exporting
from .dynamo import schemas, variants
from .dynamo.calls import Call, overload_named
from .dynamo.job import harvest_kept_at
from .dynamo.journal import Journal, Worker
from .dynamo.learning import FAULTS, learn
from .dynamo.lowering import torchscript_outcome
from .dynamo.survey import (
    FAULT_CALLS,
    Samples,
    Survey,
    first_calls,
    is_worth_comparing,
    typical,
    varied,
)

OLDER_OPSETS = (17, 14, 13, 11, 9)
FIRST_TRIES = 4  # If none of these exports, the overload has no translation.
MORE_SAMPLES, MORE_VARIANTS = 14, 4  # An export here takes a third of a dynamo one.
# The tracer records these calls under another name.
TRACED_AS = {"aten::_convolution_mode": re.compile(r"aten::conv\dd\.padding")}


class TracedSurvey(Survey):
    def __init__(self, opset: int, cache: dict[str, Any], announce: Callable[[str], Any]) -> None:
        super().__init__(cache, announce)
        self.opset = opset

    def measure(self, call: Call) -> Any:
        """A graph does not say which axes are dynamic, so none are."""
        return torchscript_outcome(call, self.opset) if call.dynamic == "no" else None

    def explore(self, samples: list[Call], vary: bool) -> None:
        samples = [call for call in typical(samples) if call.traits["call.complex"] == "no"]
        if not samples or not is_worth_comparing(samples[0]):
            return
        plain = variants.with_defaults(samples[0])
        self.run(plain + samples[:1] + varied(samples, samples[:1], FIRST_TRIES - 2))
        if not self.calls:
            return
        origins = [*plain, typical(self.calls)[0]] if vary else []
        near = [call for origin in origins for call in variants.variants(origin)]
        others = [call for call in near if call.traits["call.complex"] == "no"]
        self.run(first_calls(samples, plain, others))
        self.run(varied(samples, self.tried, MORE_SAMPLES))
        self.run(varied(others, self.tried, MORE_VARIANTS))
        self.refine(self.common_comparisons, others, samples, vary, FAULT_CALLS)
        if vary:
            self.sweep_dtypes()

    def find_lowest_opsets(self) -> None:
        """How far down each kind of fault goes, by one call that has it."""
        measured = self.comparisons()
        calls = {id(trial): call for call, trial in measured}
        rules = learn([trial for _, trial in measured])
        kinds = [[calls[id(trial)] for trial in rule.support] for rule in rules]
        for alike in filter(None, [*kinds, self.refused_dtypes()]):
            call = typical(alike)[0]
            numbers = self.cache[json.dumps(call.describe())]["numbers"]
            if numbers.get("detail") != "crashes":
                numbers["lowest"] = lowest_faulty_opset(call, self.opset)


def lowest_faulty_opset(call: Call, measured: int) -> int:
    older = (opset for opset in OLDER_OPSETS if opset < measured)
    return min(itertools.takewhile(partial(is_faulty, call), older), default=measured)


def is_faulty(call: Call, opset: int) -> bool:
    outcome = torchscript_outcome(call, opset)
    return outcome is not None and outcome["numbers"]["verdict"] in FAULTS


class Surveyor(Worker):
    def __init__(self, samples: Samples, journal: Journal, opset: int) -> None:
        super().__init__(journal)
        self.samples, self.opset = samples, opset

    def samples_of(self, name: str) -> list[Call]:
        if name not in TRACED_AS:
            return self.samples.of(name)
        lenders = filter(TRACED_AS[name].fullmatch, self.samples.harvest)
        calls = (call for lender in lenders for call in self.samples.harvest[lender])
        return list(filter(None, (variants.lent(name, call.arguments) for call in calls)))

    def entry(self, name: str, care: int) -> dict[str, Any]:
        survey = TracedSurvey(self.opset, self.known_outcomes(name, self.opset), self.announce)
        if care < 2:
            survey.explore(self.samples_of(name), vary=care == 0)
        if care == 0:
            survey.find_lowest_opsets()
        schema = schemas.describe_schema(name)
        return {"name": name, "opset": self.opset, **schema, "calls": survey.record()}


def is_surveyed(name: str) -> bool:
    """The exporter's passes turn an operator that works in place into its functional form."""
    return name.startswith("aten::") and not overload_named(name)._schema.is_mutable


def survey(path: str, samples: str) -> None:
    """Overloads that the journal has are skipped."""
    logging.disable(logging.CRITICAL)
    journal, opset = Journal(Path(path)), exporting.default_opset()
    names = filter(is_surveyed, schemas.all_overloads())
    if left := [name for name in names if (name, opset) not in journal.entries]:
        Surveyor(Samples(harvest_kept_at(Path(samples))), journal, opset).survey(left)


if __name__ == "__main__":
    exporting.serve(survey=survey)
