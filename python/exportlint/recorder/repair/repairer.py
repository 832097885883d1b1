"""The script's side of a search: it starts the forks, and writes what came of them."""

from __future__ import annotations

import base64
import contextlib
import functools
import math
import os
import pickle
import signal
import sys
import time
from types import FrameType
from typing import Any, Iterator, Mapping

from .. import models, stacks
from ..parts import as_json, describe_fault
from ..repeat import Limits, Repeater, Work
from . import outcome as outcomes
from . import rewrites
from .call import Call
from .candidates import Candidates, Remedy, drafted
from .draft import Spelling
from .experiment import experiment, loss_in
from .original import Original, Snapshot
from .outcome import STAGES, Outcome
from .patch import Patch, Site, SourceSpelling
from .search import Search
from .source import Source, Style

_FIRST_SHARE = 0.6  # Of the time, for the call's own exporter. The rest is left for the other.
_IDLE_SECONDS = 30


class Repairer:
    """It is made before the export, and `finish` is called after it."""

    def __init__(self, order: Mapping[str, Any], caller: FrameType, call: Call) -> None:
        self._order = order
        self._caller = caller
        self._call = call
        self._sample = (call.given.get("args"), call.given.get("kwargs"))
        self._snapshot = Snapshot(call.model, self._sample)
        self._files: dict[str, Source | None] = {}
        self._survey: dict[str, Any] = {}
        self._deadline = self._end = 0.0
        self._result: dict[str, Any] = {"attempts": []}

    def _source(self, file: str) -> Source | None:
        path = os.path.realpath(file)
        if path not in self._files:
            is_users = path.endswith(".py") and os.path.isfile(path) and not stacks.is_library(path)
            self._files[path] = Source(path, self._order["patched"]) if is_users else None
        return self._files[path]

    def _sources(self, first: Outcome) -> list[Source]:
        """The user's files that define the model, or that its failure passes through."""
        kinds = {type(it) for it in getattr(self._call.model, "modules", list)()}
        codes = [getattr(getattr(it, "forward", None), "__code__", None) for it in kinds]
        files = {code.co_filename for code in codes if code}
        files.update(file for file, *_ in stacks.places_in(first.text))
        refusals = [it for each in first.attempts for it in each.get("refusals", [])]
        files.update(frame["file"] for it in refusals for frame in it["stack"])
        return list(dict.fromkeys(filter(None, map(self._source, sorted(files)))))

    def _in_fork(self, work: Work) -> tuple[list[Any], str | None]:
        """Its results, and why it did not finish."""
        seconds = max(self._end - time.monotonic(), 1)

        def limited() -> Iterator[Any]:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(math.ceil(seconds))
            self._snapshot.restore()
            return work()

        repeater = Repeater(True, [self._call.model, *self._sample])
        results = repeater.run("repair", limited, Limits(_IDLE_SECONDS, seconds))
        return results, next((it.get("cause", "") for it in repeater.unfinished), None)

    def _compared(self, results: list[Any]) -> Outcome:
        tried = [it["tried"] for it in results if "tried" in it]
        if not tried or tried[0][1] is None:
            return Outcome("breaks", "forward does not take the sample")
        if all(stage in (None, "verifies") for _, stage in tried):
            runs = [pickle.loads(base64.b64decode(it["run"])) for it in results if "run" in it]
            verdicts, cause = self._in_fork(functools.partial(Original(self._call).compare, runs))
            if cause is not None or not any(agrees for _, agrees in verdicts):
                return Outcome("breaks", cause or "it does not compute what the original does")
            tried = [
                (label, "verifies" if it else "differs") for label, it in verdicts if it is not None
            ]
        wrong = {label: stage for label, stage in tried if stage in ("fails", "differs")}
        right = list(dict.fromkeys(it for it, stage in tried if stage and it not in wrong))
        label, stage = next(iter(wrong.items()), ("", "verifies"))
        return Outcome(stage, label, right=right)

    def _try(self, chosen: list[Remedy]) -> Outcome:
        def work() -> Iterator[Any]:
            scope = self._caller.f_globals
            draft = drafted(self._call, Spelling(scope), chosen)
            return experiment(draft, scope, self._survey["parts"])

        results, cause = self._in_fork(work)
        if cause is not None:
            is_late = time.monotonic() >= self._end or not cause
            return (
                Outcome("stopped")
                if is_late
                else Outcome("breaks", cause.partition(" raises ")[2] or cause)
            )
        if "raised" in results[0]:
            return outcomes.raised([results[0]["raised"]])
        return Outcome(**results[0]) if "stage" in results[0] else self._compared(results)

    def _show_progress(self, text: str) -> None:
        if self._order["shows_progress"]:
            with contextlib.suppress(OSError):
                os.write(2, f"\r\x1b[K{text[: os.get_terminal_size(2).columns - 1]}".encode())

    def _attempt(self, chosen: list[Remedy]) -> Outcome | None:
        if time.monotonic() >= self._end:
            self._result["out_of_time"] = True
            return None
        attempts, titles = self._result["attempts"], [it.title for it in chosen]
        self._show_progress(f"exportlint: attempt {len(attempts) + 1}: {', '.join(titles)}")
        outcome = self._try(chosen)
        self._show_progress("")
        self._result["out_of_time"] = outcome.stage == "stopped"
        if outcome.is_sound:  # The other exporter will not need its share.
            self._end = self._deadline
        attempts.append(
            {
                "changes": titles,
                "stage": outcome.stage,
                "detail": outcome.detail,
                "right": outcome.right,
            }
        )
        return outcome

    def _search(self, first: Outcome) -> list[Remedy] | None:
        call, sources = self._call, self._sources(first)
        # Only the TorchScript exporter takes a scripted model, and only the other returns one.
        can_switch = "dynamic_shapes" in call.known and call.given.get("f") is not None
        can_switch &= call.uses_dynamo or not models.is_scripted(call.model)
        for uses_dynamo in [call.uses_dynamo, not call.uses_dynamo][: 1 + can_switch]:
            is_first = can_switch and uses_dynamo == call.uses_dynamo
            spare = is_first * (1 - _FIRST_SHARE) * self._order["seconds"]
            self._end = self._deadline - spare
            found = Candidates(call, uses_dynamo, self._survey, sources, self._caller.f_globals)
            chosen = Search(list(found), self._attempt, first).run()
            if chosen:
                return chosen
        return None

    def _write_patch(self, chosen: list[Remedy]) -> None:
        listed = drafted(self._call, Spelling(()), chosen)
        edits = rewrites.edits_of(listed.rewrites)
        source = self._source(self._caller.f_code.co_filename)
        try:
            if len(listed.rewrites) < len(chosen):
                if source is None:
                    raise LookupError
                site = Site(source, self._caller, self._call)
                spelling = SourceSpelling(site)
                made = Patch(site, drafted(self._call, spelling, chosen)).edits()
                edits[source] = [*edits.get(source, []), *made, *spelling.edits]
            self._result["files"] = [
                {"path": it.path, "hunks": it.hunks(each)} for it, each in edits.items()
            ]
        except (
            LookupError,
            SyntaxError,
            ValueError,
        ):  # The call is not written so as to be edited.
            pass
        self._result["listing"] = Style("").block(listed.listing())

    def _first_outcome(self, facts: Mapping[str, Any]) -> Outcome:
        first, call = outcomes.of_export(facts), self._call
        path = (facts.get("written") or {}).get("path")
        if first.is_sound and path:
            loss = loss_in(call, path, call.names, call.given.get("opset_version"))
            return Outcome("freezes", loss) if loss else first
        return first

    def _repair(self, first: Outcome) -> None:
        self._deadline = self._end = time.monotonic() + self._order["seconds"]
        surveys, cause = self._in_fork(Original(self._call).survey)
        if cause is not None:
            self._result["obstacle"] = cause
            return
        self._survey, first.is_first = surveys[0], True
        chosen = self._search(first)
        attempts = self._result["attempts"]
        if chosen:
            titles = self._result["changes"] = [it.title for it in chosen]
            self._result["alters"] = [it.alters for it in chosen if it.alters]
            self._result["best"] = next(it for it in attempts[::-1] if it["changes"] == titles)
            self._write_patch(chosen)
        elif attempts:
            self._result["best"] = max(
                attempts, key=lambda it: (len(it["right"]), STAGES.index(it["stage"]))
            )

    def finish(self, facts: Mapping[str, Any]) -> None:
        """A run searches once. The next one, with that patch, gets to any further export."""
        path = os.path.join(self._order["folder"], "search.json")
        first = self._first_outcome(facts)
        is_interrupted = isinstance(sys.exc_info()[1], (KeyboardInterrupt, SystemExit))
        if first.is_sound or is_interrupted or os.path.exists(path):
            return
        start = time.monotonic()
        try:
            self._repair(first)
        except Exception as error:
            self._result["obstacle"] = describe_fault(error)
        self._result["seconds"] = round(time.monotonic() - start)
        with open(path, "w") as file:
            file.write(as_json(self._result))


def prepare(
    order: Mapping[str, Any], caller: FrameType, function: Any, given: Any, uses_dynamo: bool
) -> Repairer | None:
    """None for a program, whose capture is over, and for inputs that do not fit forward."""
    if "model" not in given or models.has_own_sample(given["model"]):
        return None
    try:
        return Repairer(order, caller, Call(function, given, uses_dynamo))
    except (TypeError, ValueError):
        return None
