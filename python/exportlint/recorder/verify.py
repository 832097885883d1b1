"""The exported model in ONNX Runtime, beside the module in PyTorch. Only differences are kept."""

from __future__ import annotations

import contextlib
import functools
import sys
import time
from dataclasses import dataclass
from typing import Any, Callable, Dict, Iterator

import torch

from . import onnx_file, replay, runtime, stacks
from .axes import Sizes
from .causes import Causes
from .reference import Arcs, Arrays, Rounding
from .samples import Input
from .subject import Subject
from .trials import Facts, Plan

Trial = Dict[str, Any]

_MOST_SEARCHES = 6
_MEMORY_PER_BYTE = 2.5  # ONNX Runtime holds the file, the weights, and a packed copy of those.


def _describe_error(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


@dataclass
class Case:
    """The inputs of one trial, and PyTorch's outputs."""

    trial: Trial
    value: Any
    feed: dict[str, Any]
    expected: Arrays


def is_suspect(trial: Trial) -> bool:
    has_failed = "runtime_error" in trial or "output_counts" in trial
    return has_failed or not all(map(runtime.is_close, trial.get("outputs", [])))


class Comparison:
    """Without `session`, the captured program stands in for the model where it breaks a guard."""

    def __init__(self, subject: Subject, session: runtime.Runtime | None) -> None:
        self._subject = subject
        self._session = session
        self._reference = subject.reference
        self._agreeing: list[Case] = []
        self._suspects: list[tuple[int, Case]] = []
        self._count = 0
        self._keeper = replay.Keeper()

    def _try(self, trial: Trial, change: Callable[[Input], torch.Tensor]) -> Facts:
        value = self._subject.sample.changed(change)
        feed = self._subject.sample.feed(value)
        trial["inputs"] = [{"name": name, "shape": list(it.shape)} for name, it in feed.items()]
        self._count += 1
        try:
            case = Case(trial, value, feed, self._reference.run(value))
        except Exception as error:
            yield {"trial": {**trial, "pytorch_error": _describe_error(error)}}
            return False
        described = dict(trial)
        if self._session:
            self._observe(case, self._session)
        elif trial.get("breaks"):
            self._observe_program(case)
        yield from self._keeper.keep(self._count - 1, described, feed, case.expected)
        case.feed, case.expected = (feed, case.expected) if is_suspect(trial) else ({}, [])
        yield {"trial": trial}
        return True

    def _observe(self, case: Case, session: runtime.Runtime) -> None:
        seen = replay.observe(session.run, case.trial, case.feed, case.expected)
        if "output_counts" in seen and case.trial["kind"] == "sample":
            self._reference.counts_numbers = False  # Some releases leave constant outputs out.
            case.expected = self._reference.run(case.value)
            seen = replay.observe(session.run, case.trial, case.feed, case.expected)
        case.trial.update(seen)
        if not is_suspect(seen):
            self._agreeing.append(case)
            return
        self._suspects.append((self._count - 1, case))
        if "runtime_error" not in seen:
            self._measure_noise(case)

    def _observe_program(self, case: Case) -> None:
        with contextlib.suppress(Exception):  # Then nothing speaks for the model.
            outputs = self._subject.run_program(case.value)
            if len(outputs) == len(case.expected):
                case.trial["program_outputs"] = list(map(runtime.compare, case.expected, outputs))

    def _distances(self, case: Case, outputs: Arrays) -> list[dict[str, Any]]:
        if [it.shape for it in outputs] != [it.shape for it in case.expected]:
            return [{"difference": sys.float_info.max}] * len(case.expected)
        pairs = (replay.without_padding(case.trial, *pair) for pair in zip(case.expected, outputs))
        return [runtime.compare(*pair) for pair in pairs]

    def _measure_noise(self, case: Case) -> None:
        """How far PyTorch is from itself: when called again, and when it rounds otherwise."""
        again = self._distances(case, self._reference.run(case.value, resets=False))
        runs = [again]
        roundings = [Rounding(seed, sign) for seed in range(2) for sign in (1, -1)]
        with contextlib.suppress(Exception):  # It checks its values, or cannot be observed.
            for rounding in roundings:
                runs.append(
                    self._distances(case, self._reference.run_rounded(case.value, rounding))
                )
        case.trial["random"] = any(each["difference"] for each in again)
        case.trial["makes_nan"] = roundings[0].saw_nan
        case.trial["precision"] = onnx_file.precision(onnx_file.contents(self._subject.onnx_model))
        for output, distances in zip(case.trial.get("outputs", []), zip(*runs)):
            output["noise"] = max(each["difference"] for each in distances)
            output["noisy_items"] = max(each.get("unequal_items", 0) for each in distances)

    def _try_sizes(self, sizes: Sizes) -> Facts:
        axes, assumptions = self._subject.axes, self._subject.assumptions
        trial = {
            "kind": "sizes",
            "sizes": [[index, size] for index, size in sizes.items()],
            "breaks": [i for i, each in enumerate(assumptions) if not each.holds(sizes)],
        }
        return self._try(trial, lambda input: input.redrawn(axes.resized(input, sizes)))

    def _try_values(self) -> Iterator[Any]:
        inputs = self._subject.sample.inputs
        changes: list[Callable[[Input], torch.Tensor]] = [Input.mirrored, Input.shuffled]
        if not self._subject.axes.free():  # Otherwise the trials of sizes draw new values.
            changes.insert(0, lambda input: input.redrawn(input.tensor))
        for change in changes:
            if any(change(input) is not input.tensor for input in inputs):
                yield from self._try({"kind": "values"}, change)
        padded = [[*it.tensor.shape, it.padding()] for it in inputs if it.padding()]
        if padded:
            yield from self._try({"kind": "padding", "padded": padded}, Input.padded)

    def _all_trials(self) -> Iterator[Any]:
        plan = Plan(self._subject.axes, self._try_sizes)
        if not (yield from self._try({"kind": "sample"}, lambda input: input.tensor)):
            return
        yield from self._try_values()
        for index in self._subject.axes.free():
            yield from plan.vary(index)
        yield from plan.vary_all()
        yield from plan.aim_at(self._subject.assumptions)
        for index, constant in self._subject.thresholds():
            yield from plan.aim_beside(index, constant)

    def trials(self, seconds: float) -> Iterator[Any]:
        """No trial is begun after so much processor time."""
        start = time.process_time()
        for result in self._all_trials():
            yield result
            if "trial" in result and time.process_time() - start > seconds:
                yield {"cut_short": True}
                break

    def probes(self) -> Iterator[Any]:
        branches = [each for each in self._subject.assumptions if each.guard.is_branch]
        return Plan(self._subject.axes, self._try_sizes).aim_at(branches)

    @functools.cached_property
    def _sound_arcs(self) -> Arcs:
        values = [self._subject.sample.value, *(case.value for case in self._agreeing)]
        return {arc: stack for it in values for arc, stack in self._reference.arcs(it).items()}

    def _parting(self, case: Case) -> stacks.Stack | None:
        """The first line after which Python goes a way that it goes for no input that agrees."""
        arcs = self._reference.arcs(case.value)
        return next((stack for arc, stack in arcs.items() if arc not in self._sound_arcs), None)

    def _search(self, case: Case, causes: Causes) -> Iterator[dict[str, Any]]:
        yield {"parting": self._parting(case)}
        seen = replay.observe(causes.without_optimizations, case.trial, case.feed, case.expected)
        wrong = [i for i, it in enumerate(seen.get("outputs", [])) if not runtime.is_close(it)]
        if "runtime_error" in seen and "runtime_error" in case.trial:
            # In place of the first error, which may be that of a node that optimizing has made.
            yield {**seen, "failing_node": causes.failing_node(seen["runtime_error"])}
        elif wrong:
            yield {"first_difference": causes.first_difference(case.value, case.feed, wrong)}
        elif not is_suspect(seen):
            yield {"agrees_unoptimized": True}

    def searches(self) -> Iterator[Any]:
        """One for each way of failing, and for each set of axes."""
        kinds: dict[Any, tuple[int, Case]] = {}
        for index, case in self._suspects:
            if not case.trial.get("random"):
                kinds.setdefault(_kind_of_failure(case.trial), (index, case))
        if not kinds:
            return
        causes = Causes(self._subject.onnx_model, self._reference, self._subject.places_of)
        for index, case in list(kinds.values())[:_MOST_SEARCHES]:
            try:
                yield from ({"of_trial": index, **facts} for facts in self._search(case, causes))
            except Exception as error:  # The failure stands, with no cause.
                yield {"of_trial": index, "search_error": _describe_error(error)}


def _kind_of_failure(trial: Trial) -> Any:
    node = trial.get("runtime_error", "").partition("Status Message")[0]
    axes = tuple(index for index, _ in trial.get("sizes", []))
    return (
        trial["kind"],
        axes,
        node,
        ["difference" in it for it in trial.get("outputs", [])].count(False),
    )


def _load(subject: Subject) -> tuple[runtime.Runtime | None, dict[str, Any]]:
    needed, free = int(_MEMORY_PER_BYTE * subject.weight_bytes), runtime.free_memory()
    if needed > free:
        return None, {"memory": {"needed": needed, "free": free}}
    try:
        session = runtime.Runtime(subject.onnx_model)
    except Exception as error:
        return None, {"load_error": str(error)}
    return session, {"interface": session.interface()}


def compare(subject: Subject, seconds: float) -> Iterator[Any]:
    """PyTorch's side is run even if the model does not load, since the script may yet mend it."""
    session, loaded = _load(subject)
    yield loaded
    if "memory" in loaded:
        return
    missing = [name for name in (session.inputs if session else ()) if name not in subject.names]
    if missing:
        yield {"skipped": f"the sample has no value for its input `{missing[0]}`"}
        return
    comparison = Comparison(subject, session)
    yield from comparison.trials(seconds)
    yield {"finished": True}
    yield from comparison.searches()


def examine(make: Callable[[], Subject], compares: bool, seconds: float) -> Iterator[Any]:
    """The work of the repeat that follows an export."""
    torch.manual_seed(0)
    try:
        if compares:
            yield {"runtime": runtime.import_runtime().__version__}
        subject = make()
        yield subject.describe()
        yield from compare(subject, seconds) if compares else Comparison(subject, None).probes()
    except Exception as error:
        yield {"skipped": _describe_error(error)}
