"""Surveys every overload under the dynamo exporter."""

from __future__ import annotations

import ast
import copyreg
import inspect
import json
import re
import shutil
import textwrap
import zlib
from importlib.metadata import version
from pathlib import Path
from typing import Any

import onnxruntime
import torch

from . import opinfo, precedent, schemas
from .calls import overload_named
from .journal import Journal, Worker
from .lowering import BASE_OPSET, Exporter, registry_at, target_name
from .survey import (
    SELDOM_EXPORTED,
    DynamoSurvey,
    Samples,
    Survey,
    as_mutating,
    is_dead_end,
    typical,
)

NEWEST_OPSET = 30


class Surveyor(Worker):
    def __init__(
        self, exporter: Exporter, samples: Samples, journal: Journal, like: Any, changed: list[str]
    ) -> None:
        super().__init__(journal)
        self.exporter, self.samples = exporter, samples
        self.changed = set(changed)  # Overloads whose translation is another than under `like`.
        self.precedents = {key: entry for key, entry in like.items() if key[0] not in self.changed}

    def entry(self, name: str, care: int) -> dict[str, Any]:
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
        cache = self.known_outcomes(name, exporter.opset)
        earlier = self.precedents.get((name, exporter.opset), {})
        is_unchanged = care == 0 and all(earlier.get(key) == entry[key] for key in entry)
        kept = self.keep(earlier, cache) if is_unchanged else None
        return {**entry, **(kept or self.measure(name, cache, vary=care == 0))}

    def keep(self, earlier: dict[str, Any], cache: dict[str, Any]) -> dict[str, Any] | None:
        name, survey = earlier["name"], DynamoSurvey(self.exporter, cache, self.announce)
        is_seldom = SELDOM_EXPORTED.search(name) and not earlier["registered"]
        if earlier["like"] or is_seldom or earlier["dead-end"]:
            return earlier
        if not precedent.confirm(survey, earlier["calls"], self.samples.of(name), self.changed):
            return None
        survey.ask_torchscript()
        return {"like": None, "calls": precedent.combined(earlier["calls"], survey.record())}

    def measure(self, name: str, cache: dict[str, Any], vary: bool) -> dict[str, Any]:
        survey, twin = (
            DynamoSurvey(self.exporter, cache, self.announce),
            schemas.functional_twin(name),
        )
        if twin and self.follows(survey, name, twin):
            return {"like": twin, "calls": survey.record()}
        if samples := survey.calls or self.samples.of(name):
            survey = DynamoSurvey(self.exporter, cache, self.announce)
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


def python_function(translation: Any) -> Any:
    """What onnxscript's decorators wrap."""
    return getattr(translation, "func", None) or getattr(translation, "function", translation)


def code_of(function: Any, seen: set[Any]) -> str:
    """Without comments and layout, and with that of the plain functions that it calls."""
    if not inspect.isfunction(function) or function in seen:
        return ""
    seen.add(function)
    definition: Any = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    body = definition.body[bool(ast.get_docstring(definition)) :]
    callees = (python_function(function.__globals__.get(n)) for n in function.__code__.co_names)
    return "".join([*map(ast.unparse, body), *(code_of(callee, seen) for callee in callees)])


def translation_checksums() -> dict[str, int]:
    return {
        name: zlib.crc32("".join(code_of(python_function(f), set()) for f in functions).encode())
        for name, functions in translations(BASE_OPSET).items()
    }


def survey_operators(
    path: str, only: str, again: str | None, like: str | None, changed: list[str]
) -> None:
    """Those that match `only`. What the journal has is skipped, unless it matches `again`.

    `like` is another release's journal. Its samples are used, and it is a precedent for all but
    the `changed` overloads.
    """
    if like and not (own_samples := Path(path).with_suffix(".samples")).exists():
        shutil.copy(Path(like).with_suffix(".samples"), own_samples)
    earlier = Journal(Path(like)).entries if like else {}
    names = sorted(
        schemas.all_overloads(only), key=lambda name: bool(schemas.functional_twin(name))
    )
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
            exporter = Exporter(opset)
            with exporter.prepared():
                Surveyor(exporter, samples, journal, earlier, changed).survey(left)


def describe() -> dict[str, Any]:
    return {
        "release": ".".join(torch.__version__.split(".")[:2]),
        "build": ".".join(torch.__version__.split("+")[0].split(".")[:3]),
        "onnxscript": ".".join(version("onnxscript").split(".")[:3]),
        "onnxruntime": onnxruntime.__version__,
    }
