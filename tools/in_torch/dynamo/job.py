"""Surveys every overload into a journal, a line for each, from which a later run resumes."""

from __future__ import annotations

import ast
import copyreg
import gc
import inspect
import json
import os
import re
import shutil
import signal
import textwrap
import traceback
import zlib
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

from . import opinfo, precedent, schemas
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
    def __init__(
        self, exporter: Exporter, samples: Samples, journal: Journal, precedents: Any
    ) -> None:
        self.exporter, self.samples, self.journal = exporter, samples, journal
        self.precedents = precedents  # Another journal's entries.
        self.progress = -1  # A pipe to the parent.
        self.lethal: list[str] = []  # Calls of the current overload that killed a child.

    def announce(self, line: str) -> None:
        os.write(self.progress, f"{line}\n".encode())

    def entry(self, name: str, care: int) -> dict[str, Any]:
        """With `care` 1 there are no variants, and with 2 no calls: odd ones crash PyTorch."""
        exporter = self.exporter
        entry = {
            "name": name,
            "opset": exporter.opset,
            **schemas.describe_schema(name),
            "registered": exporter.registry.is_registered(overload_named(name)),
            "dead-end": is_dead_end(exporter, name),
        }
        if care == 2:
            return {**entry, "like": None, "calls": []}
        cache = {**self.journal.outcomes(name, exporter.opset), **dict.fromkeys(self.lethal)}
        earlier = self.precedents.get((name, exporter.opset), {})
        is_unchanged = care == 0 and all(earlier.get(key) == entry[key] for key in entry)
        kept = self.keep(earlier, cache) if is_unchanged else None
        return {**entry, **(kept or self.measure(name, cache, vary=care == 0))}

    def keep(self, earlier: dict[str, Any], cache: dict[str, Any]) -> dict[str, Any] | None:
        name, survey = earlier["name"], Survey(self.exporter, cache, self.announce)
        is_seldom = SELDOM_EXPORTED.search(name) and not earlier["registered"]
        if earlier["like"] or is_seldom:
            return earlier
        if not precedent.confirm(survey, earlier["calls"], self.samples.of(name)):
            return None
        survey.ask_torchscript()
        return {"like": None, "calls": precedent.combined(earlier["calls"], survey.record())}

    def measure(self, name: str, cache: dict[str, Any], vary: bool) -> dict[str, Any]:
        survey, twin = Survey(self.exporter, cache, self.announce), schemas.functional_twin(name)
        if twin and self.follows(survey, name, twin):
            return {"like": twin, "calls": survey.record()}
        if samples := survey.calls or self.samples.of(name):
            survey = Survey(self.exporter, cache, self.announce)
            survey.explore(name, samples, vary=vary and "out" not in samples[0].arguments)
        if vary and not SELDOM_EXPORTED.search(name):
            survey.ask_torchscript()
        return {"like": None, "calls": survey.record()}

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


def harvest_kept_at(path: Path) -> Any:
    copyreg.pickle(torch.memory_format, lambda kind: (torch_constant, (str(kind),)))
    if not path.exists():
        torch.save(opinfo.harvest(), path.with_suffix(".tmp"))
        path.with_suffix(".tmp").replace(path)
    return torch.load(path, weights_only=False)


def torch_constant(name: str) -> Any:
    return getattr(torch, name.partition(".")[2])


def translation_checksums() -> dict[str, int]:
    """Of the code of each overload's translations, without its comments and layout."""

    def code(function: Any) -> str:
        plain = getattr(function, "func", None) or getattr(function, "function", function)
        definition: Any = ast.parse(textwrap.dedent(inspect.getsource(plain))).body[0]
        return "".join(map(ast.unparse, definition.body[bool(ast.get_docstring(definition)) :]))

    return {
        name: zlib.crc32("".join(map(code, functions)).encode())
        for name, functions in translations(BASE_OPSET).items()
    }


def survey_operators(path: str, again: str | None, like: str | None, changed: list[str]) -> None:
    """Overloads that the journal has are skipped, unless they match `again`.

    `like` is another release's journal. Its samples are used, and it is a precedent for all but
    the `changed` overloads.
    """
    if like and not (own_samples := Path(path).with_suffix(".samples")).exists():
        shutil.copy(Path(like).with_suffix(".samples"), own_samples)
    earlier = Journal(Path(like)).entries if like else {}
    precedents = {key: entry for key, entry in earlier.items() if key[0] not in changed}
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
            samples = samples or Samples(harvest_kept_at(Path(path).with_suffix(".samples")))
            surveyor = Surveyor(Exporter(opset), samples, journal, precedents)
            gc.freeze()  # Or each collection in the child walks, and so copies, all of PyTorch.
            surveyor.survey(left)


def describe() -> dict[str, Any]:
    return {
        "release": ".".join(torch.__version__.split(".")[:2]),
        "build": ".".join(torch.__version__.split("+")[0].split(".")[:3]),
        "onnxscript": ".".join(version("onnxscript").split(".")[:3]),
    }
