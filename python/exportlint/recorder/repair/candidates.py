"""The remedies of rules/remedies/ that apply to one call. Each `action` is a method here."""

from __future__ import annotations

import functools
import itertools
import re
from dataclasses import dataclass
from typing import Any, Callable, Iterable, Iterator, Mapping, Sequence

import torch

from .. import models, remedies
from . import shapes, sizes, table
from .call import Call
from .containers import is_nest
from .draft import Draft, Spelling
from .outcome import Outcome
from .rewrites import Rewrite, rewrites_in
from .source import Source, operand
from .wrapper import Wrapper, cache_of

Entry = Mapping[str, Any]
_MOST_STATEMENTS = 3  # For one switch. More become a loop.


@dataclass(eq=False)
class Remedy:
    title: str
    apply: Callable[[Draft], None]
    is_called_for: Callable[[Outcome], bool]
    is_required: bool = False  # The export is known to fail without it.
    is_guess: Callable[[Outcome], bool] = lambda outcome: True  # Worth a try, though uncalled for.
    group: str | None = None  # Of those in a group, a repair has one at most.
    growth: str | None = None
    alters: str | None = None  # "opset" or "exporter", which are kept if any repair keeps them.


def switches() -> dict[str, remedies.Change]:
    """Those that change a module, and leave its dtype as it is."""
    own = {
        name: remedies.Change(name, needs=entry["needs"], code=entry["code"])
        for name, entry in table()["remedies"].items()
        if entry["action"] == "switch"
    }
    known = {
        name: it for name, it in remedies.changes().items() if it.code and it.alters != "dtype"
    }
    return {**own, **known}


def _signs(patterns: Iterable[str], **holes: Any) -> Callable[[Outcome], bool]:
    filled = [it.format(**holes) for it in patterns]
    return lambda outcome: any(re.search(it, outcome.text) for it in filled)


def _remedy(entry: Entry, apply: Callable[[Draft], None], **holes: Any) -> Remedy:
    def with_comment(draft: Draft) -> None:
        apply(draft)
        if "why" in entry:
            draft.comments.append(entry["why"].format(**holes))

    return Remedy(
        entry["title"].format(**holes),
        with_comment,
        _signs(entry.get("when", []), **holes),
        entry.get("required", False),
        _signs(entry.get("guess", [""])),
        entry.get("group"),
    )


def _set(options: Mapping[str, Any]) -> Callable[[Draft], None]:
    return lambda draft: draft.options.update({name: repr(it) for name, it in options.items()})


def drafted(call: Call, spelling: Spelling, chosen: Sequence[Remedy]) -> Draft:
    draft = Draft(call, spelling)
    for remedy in chosen:
        remedy.apply(draft)
    sizes.resize(draft, [it.growth for it in chosen if it.growth])
    if draft.needs_shapes:
        shapes.write(draft)
    return draft


class Candidates:
    """For one exporter. `survey` tells what the module returns, and where switches apply."""

    def __init__(
        self,
        call: Call,
        uses_dynamo: bool,
        survey: Mapping[str, Any],
        sources: Iterable[Source],
        scope: Mapping[str, Any],
    ) -> None:
        self._call = call
        self._uses_dynamo = uses_dynamo
        self._exporter_name = "dynamo" if uses_dynamo else "torchscript"
        self._survey = survey
        self._sources = sources
        self._scope = scope

    def __iter__(self) -> Iterator[Remedy]:
        for name, entry in table()["remedies"].items():
            if entry.get("exporter", self._exporter_name) == self._exporter_name:
                yield from getattr(self, f"_{entry['action']}")({**entry, "name": name})

    def _exporter(self, entry: Entry) -> Iterator[Remedy]:
        given = self._call.given

        def apply(draft: Draft) -> None:
            draft.uses_dynamo = self._uses_dynamo
            _set(entry["set"])(draft)
            if not self._uses_dynamo and given.get("dynamic_shapes"):
                draft.needs_shapes = True

        if entry["set"]["dynamo"] == self._uses_dynamo != self._call.uses_dynamo:
            remedy = _remedy({**entry, "required": True}, apply)
            remedy.alters = "exporter"
            yield remedy

    def _opset(self, entry: Entry) -> Iterator[Remedy]:
        given = self._call.given.get("opset_version")
        for opset in entry["opsets"]:
            if opset != given and (opset >= 18 or not self._uses_dynamo):
                remedy = _remedy(entry, _set({"opset_version": opset}), opset=opset)
                remedy.alters = remedy.group = "opset"
                yield remedy

    def _options(self, entry: Entry) -> Iterator[Remedy]:
        call = self._call
        if all(k in call.known and call.given.get(k) != it for k, it in entry["set"].items()):
            yield _remedy(entry, _set(entry["set"]))

    def _keywords(self, entry: Entry) -> Iterator[Remedy]:
        unknown = [name for name in self._call.given if name not in self._call.known]
        if unknown and not any(it.kind == it.VAR_KEYWORD for it in self._call.known.values()):
            yield _remedy(entry, lambda draft: draft.options.update(dict.fromkeys(unknown)))

    def _inputs(self, entry: Entry) -> Iterator[Remedy]:
        def apply(draft: Draft) -> None:
            draft.is_rearranged = True
            for passed in draft.passed:
                if passed.argument.was_array:
                    passed.code = f"torch.from_numpy({draft.code_of(passed)})"

        if self._call.is_misread:
            yield _remedy(entry, apply)

    def _unwrap(self, entry: Entry) -> Iterator[Remedy]:
        if self._call.model is not self._call.given["model"]:
            yield _remedy(
                entry, lambda it: it.options.update(model=f"{operand(it.model())}.module")
            )

    def _owner(self, draft: Draft, paths: Sequence[str]) -> tuple[str, int]:
        """The nearest module above them all that the script has a name for, and its depth."""
        modules = dict(self._call.model.named_modules())
        levels = zip(*(path.split(".") if path else [] for path in paths))
        steps = [it[0] for it in itertools.takewhile(lambda it: len(set(it)) == 1, levels)]
        for depth in range(len(steps), -1, -1):
            name = draft.spelling.name_of(modules[".".join(steps[:depth])])
            if name:
                return name, depth
        return draft.model_variable(), 0

    def _statement(self, draft: Draft, change: remedies.Change, path: str) -> str:
        name, depth = self._owner(draft, [path]) if "MODEL" in (change.code or "") else ("", 0)
        return remedies.statement(change, name, ".".join(path.split(".")[depth:]))

    def _write_switch(self, change: remedies.Change, why: str, draft: Draft) -> None:
        paths = self._survey["switches"][change.name]
        if len(paths) <= _MOST_STATEMENTS and (change.code or "").count("MODEL") < 2:
            lines = [self._statement(draft, change, path) for path in paths]
        else:
            modules = dict(self._call.model.named_modules())
            kinds = tuple(dict.fromkeys(type(modules[path]).__name__ for path in paths))
            test = f"== {kinds[0]!r}" if len(kinds) == 1 else f"in {kinds!r}"
            name = draft.spelling.fresh("layer")
            lines = [
                f"for {name} in {self._owner(draft, paths)[0]}.modules():",
                f"    if type({name}).__name__ {test}:",
                *(f"        {it}" for it in remedies.statement(change, name, "").splitlines()),
            ]
        draft.lines += [f"# {why}", *(line for it in lines for line in it.splitlines())]
        draft.returns_cache &= change.alters != "outputs"

    def _switch(self, entry: Entry) -> Iterator[Remedy]:
        change = switches()[entry["name"]]
        takes_cache = change.alters == "outputs" and cache_of(self._call)
        if self._survey["switches"].get(change.name) and not takes_cache:
            apply = functools.partial(self._write_switch, change, entry["why"])
            yield Remedy(entry["title"], apply, _signs(entry.get("when", [])))

    def _calls_for(self, name: str, outcome: Outcome) -> bool:
        if switches()[name].alters == "outputs" and self._survey["returns_cache"]:
            return True
        found = (remedies.called_for(it, self._exporter_name) for it in outcome.attempts)
        return any(change.name == name for changes in found for change in changes)

    def _changes(self, entry: Entry) -> Iterator[Remedy]:
        for name in switches():
            if name in remedies.changes():
                for remedy in self._switch({**table()["switches"][name], "name": name}):
                    remedy.is_called_for = functools.partial(self._calls_for, name)
                    yield remedy

    def _rewrite(self, entry: Entry, rewrite: Rewrite) -> Remedy:
        return Remedy(
            entry["title"].format(original=rewrite.original),
            lambda draft: draft.rewrites.append(rewrite),
            lambda outcome: rewrite.is_named_in(outcome.operators),
            is_guess=_signs([]),
        )

    def _rewrites(self, entry: Entry) -> Iterator[Remedy]:
        return (self._rewrite(entry, it) for source in self._sources for it in rewrites_in(source))

    def _wrapper(self, entry: Entry) -> Iterator[Remedy]:
        call, parts = self._call, self._survey["parts"]
        nodes = getattr(getattr(torch.utils, "_pytree", None), "SUPPORTED_NODES", {})
        objects = [type(it.value) for it in call.arguments if it.container]
        is_required = any(not self._uses_dynamo or kind not in nodes for kind in objects)
        has_keywords = any(it.is_keyword for it in call.arguments)
        is_plain = all(is_nest(it.value, (tuple, list)) for it in call.arguments)
        has_use = has_keywords or not is_plain or not self._survey["returns_tensors"]
        is_scripted = models.is_scripted(call.model)
        if parts and (has_use or is_scripted) and isinstance(call.model, torch.nn.Module):
            remedy = Remedy(
                entry["title"],
                lambda draft: Wrapper(draft, parts, self._scope).write(entry["why"]),
                _signs([""] if objects else entry["when"]),
                is_required,
            )
            yield remedy

    def _sample(self, entry: Entry) -> Iterator[Remedy]:
        if sizes.grown(Draft(self._call, Spelling(())), [entry["grows"]]):
            remedy = _remedy(entry, lambda draft: None)
            remedy.growth = entry["grows"]
            yield remedy

    def _shapes(self, entry: Entry) -> Iterator[Remedy]:
        call, option = self._call, shapes.option_for(self._uses_dynamo)
        is_written = call.uses_dynamo and not self._uses_dynamo and call.given.get("dynamic_shapes")
        if not any(call.dims) or option not in call.known or is_written:
            return
        remedy = _remedy(entry, lambda it: setattr(it, "needs_shapes", True), option=option)
        shows_signs = remedy.is_called_for
        has_objects = any(it.container for it in call.arguments)
        # PyTorch's own conversion of dynamic_axes passes keyword arguments by position.
        is_converted = self._uses_dynamo and not call.given.get(option)
        is_misplaced = is_converted and any(it.is_keyword for it in call.arguments)

        def is_called_for(outcome: Outcome) -> bool:
            if outcome.is_first and has_objects:  # The wrapper may be all that the shapes lack.
                return False
            return shows_signs(outcome) or (is_misplaced and outcome.stage == "raises")

        remedy.is_called_for = is_called_for
        yield remedy
