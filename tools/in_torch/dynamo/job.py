"""Surveys every overload, appending a line for each to a journal, from which a later run resumes."""

from __future__ import annotations

import gc
import json
import logging
import os
import re
import signal
import traceback
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

from . import opinfo, schemas
from .calls import overload_named
from .lowering import BASE_OPSET, Exporter, registry_at, target_name
from .survey import SELDOM_EXPORTED, Samples, Survey, as_mutating, is_dead_end, typical

SECONDS_PER_OVERLOAD = 120
NEWEST_OPSET = 30
MOST_LETHAL = 4
FINISHED = "finished"


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.touch()
        self.entries = self.read()

    def read(self) -> dict[tuple[str, int], Any]:
        with self.path.open() as lines:
            return {(entry["name"], entry["opset"]): entry for entry in map(json.loads, lines)}

    def append(self, entry: dict[str, Any]) -> None:
        self.entries[entry["name"], entry["opset"]] = entry
        with self.path.open("a") as lines:
            lines.write(json.dumps(entry) + "\n")

    def outcomes(self, name: str, opset: int) -> dict[str, Any]:
        calls = self.entries.get((name, opset), {}).get("calls", [])
        return {
            json.dumps({"arguments": call["arguments"], "result": call["result"]}): call["outcome"]
            for call in calls
        }


class Surveyor:
    def __init__(self, exporter: Exporter, samples: Samples, journal: Journal) -> None:
        self.exporter, self.samples, self.journal = exporter, samples, journal
        self.progress = -1  # A pipe to the parent.
        self.lethal: list[str] = []  # Calls of the current overload that killed a child.

    def announce(self, line: str) -> None:
        os.write(self.progress, f"{line}\n".encode())

    def entry(self, name: str, care: int) -> dict[str, Any]:
        """With `care` 1 there are no variants, and with 2 no calls: odd ones crash PyTorch."""
        exporter, twin = self.exporter, schemas.functional_twin(name)
        cache = {**self.journal.outcomes(name, exporter.opset), **dict.fromkeys(self.lethal)}
        survey = Survey(exporter, cache, self.announce)
        is_like_twin = bool(twin) and care < 2 and self.follows(survey, name, str(twin))
        if not is_like_twin and care < 2 and (samples := survey.calls or self.samples.of(name)):
            survey = Survey(exporter, cache, self.announce)
            survey.explore(name, samples, vary=care == 0 and "out" not in samples[0].arguments)
            if care == 0 and not SELDOM_EXPORTED.search(name):
                survey.ask_torchscript()
        return {
            "name": name,
            "opset": exporter.opset,
            **schemas.describe_schema(name),
            "registered": exporter.registry.is_registered(overload_named(name)),
            "dead-end": is_dead_end(exporter, name),
            "like": twin if is_like_twin else None,
            "calls": survey.record(),
        }

    def follows(self, survey: Survey, name: str, twin: str) -> bool:
        """Whether a mutating overload fails where its twin does, judged by a call of each kind."""
        known = self.journal.outcomes(twin, self.exporter.opset)
        kinds = {}
        for call in reversed(typical(self.samples.of(twin))):
            outcome = known.get(json.dumps(call.describe()))
            if outcome is not None and (mutating := as_mutating(name, call)):
                kinds["cause" in outcome] = mutating
        survey.run(list(kinds.values()))
        expected = {id(call): fails for fails, call in kinds.items()}
        pairs = zip(survey.calls, survey.trials)
        return all(expected[id(call)] == bool(trial.failure) for call, trial in pairs)

    def work_through(self, names: list[str], care: int) -> None:
        with self.exporter.prepared():
            for position, name in enumerate(names):
                signal.alarm(SECONDS_PER_OVERLOAD)
                self.journal.append(self.entry(name, 0 if position else care))
                self.announce(FINISHED)
                self.lethal = []

    def survey(self, names: list[str]) -> None:
        """In a child, which is replaced when it dies."""
        care = 0
        while names:
            source, self.progress = os.pipe()
            if (child := os.fork()) == 0:
                try:
                    self.work_through(names, care)
                except Exception:
                    traceback.print_exc()
                finally:
                    os._exit(0)
            os.close(self.progress)
            with os.fdopen(source) as progress:
                lines = ["", *progress.read().splitlines()]
            os.waitpid(child, 0)
            if done := lines.count(FINISHED):
                names, care, self.lethal = names[done:], 0, []
            if lines[-1] not in ("", FINISHED) and len(self.lethal) < MOST_LETHAL:
                self.lethal.append(lines[-1])
            elif not done:
                care += 1
            if care > 2:
                raise RuntimeError(f"cannot even describe {names[0]}")
            self.journal.entries = self.journal.read()


def translations(opset: int) -> dict[str, list[Any]]:
    return {
        target_name(metas[0].fx_target): [meta.onnx_function for meta in metas]
        for metas in registry_at(opset).functions.values()
    }


def changes_by_opset() -> dict[int, list[str]]:
    """The overloads that get another translation, by the opset at which they do."""
    first, last = translations(BASE_OPSET), registry_at(NEWEST_OPSET)
    introduced = {getattr(m, "opset_introduced", 0) for ms in last.functions.values() for m in ms}
    changes = {}
    for opset in sorted(each for each in introduced if each > BASE_OPSET):
        now = translations(opset)
        changes[opset] = [name for name in now if now[name] != first.get(name)]
        first = now
    return changes


def survey_operators(path: str, again: str | None) -> None:
    """Overloads that the journal has are skipped, unless they match `again`."""
    logging.disable(logging.CRITICAL)
    names = sorted(schemas.all_overloads(), key=lambda name: bool(schemas.functional_twin(name)))
    journal, samples = Journal(Path(path)), None
    for opset, wanted in {BASE_OPSET: names, **changes_by_opset()}.items():
        left = [
            name
            for name in wanted
            if name in names
            and ((name, opset) not in journal.entries or (again and re.search(again, name)))
        ]
        if left:
            samples = samples or Samples(opinfo.harvest())
            surveyor = Surveyor(Exporter(opset), samples, journal)
            gc.freeze()  # Or each collection in the child walks, and so copies, all of PyTorch.
            surveyor.survey(left)


def describe() -> dict[str, Any]:
    return {
        "release": ".".join(torch.__version__.split(".")[:2]),
        "build": ".".join(torch.__version__.split("+")[0].split(".")[:3]),
        "onnxscript": ".".join(version("onnxscript").split(".")[:3]),
    }
