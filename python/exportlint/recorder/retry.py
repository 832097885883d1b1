"""After a failure: the export again, going past each obstacle to show the next."""

from __future__ import annotations

import inspect
import io
import traceback
from dataclasses import dataclass, field
from typing import Any, Callable, Generator, Iterator, Tuple

import torch

from ..flat import FlatModel, map_tensors
from . import dynamo, models, remedies, stacks, torchscript
from .attempt import Attempt, Finished
from .hooks import Hooks, is_torch_since
from .repeat import Repeater, Work, raised_in_isolation
from .values import Description, describe
from .verification import Verification

Outcome = Tuple[Attempt, Any]  # And what it raised, or None.

_SHAPE_OPTIONS = ("input_names", "output_names", "dynamic_axes", "dynamic_shapes")
# All that bears on capture and translation. The rest only optimizes or writes.
_KEPT_OPTIONS = (
    *_SHAPE_OPTIONS,
    *("opset_version", "dynamo", "strict", "training", "operator_export_type"),
    *("autograd_inlining", "custom_opsets", "custom_translation_table"),
)
_ADVISED = {"switched", "exporter"}  # The other changes only serve to see further.


@dataclass
class Call:
    function: Callable[..., Any]
    translates: bool
    model: Any
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    options: dict[str, Any]
    changes: list[str] = field(default_factory=list)
    switches: list[dict[str, Any]] = field(default_factory=list)  # From rules/remedies/.
    exporter: str = "dynamo"
    verify: str = "off"  # The mode and the time for the trials of a model that a retry makes.
    seconds: float = 0


def _fits(model: Any, args: Any, kwargs: Any) -> bool:
    try:
        inspect.signature(getattr(model, "forward", model)).bind(*args, **kwargs)
    except TypeError:
        return False
    except ValueError:  # A scripted model has no signature.
        pass
    return True


def _readings(args: Any, kwargs: Any) -> Iterator[tuple[tuple[Any, ...], dict[str, Any]]]:
    """What the inputs may have been meant as. The first is how the exporters read them."""
    kwargs = dict(kwargs or {})
    args = args if isinstance(args, tuple) else (args,)
    if args and isinstance(args[-1], dict) and not kwargs:
        yield args[:-1], args[-1]
    yield args, kwargs
    if len(args) == 1 and isinstance(args[0], (tuple, list)):
        yield tuple(args[0]), kwargs
    yield (args,), kwargs


def _as_tensor(value: Any) -> Any:
    return torch.as_tensor(value) if type(value).__name__ == "ndarray" else value


def mend_call(function: Any, translates: bool, given: dict[str, Any]) -> Call | None:
    """The call as it was evidently meant, or None if no reading of the inputs fits."""
    known = inspect.signature(function).parameters
    model = given.get("model", given.get("mod"))
    options = {key: given[key] for key in _KEPT_OPTIONS if key in given and key in known}
    changes = ["keywords"] * any(key not in known for key in given)
    if models.unwrapped(model) is not model:
        model = models.unwrapped(model)
        changes.append("unwrapped")
    for index, (args, kwargs) in enumerate(_readings(given.get("args", ()), given.get("kwargs"))):
        if models.is_program(model) or _fits(model, args, kwargs):
            tensors = tuple(map(_as_tensor, args))
            changes += ["inputs"] * (index > 0 or any(a is not b for a, b in zip(args, tensors)))
            args = tensors
            return Call(function, translates, model, args, kwargs, options, changes)
    return None


def _fresh_sample(call: Call) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """A failed capture leaves its dynamic axes marked on the tensors, and forward may fill them."""
    return map_tensors((call.args, call.kwargs), lambda name, tensor: tensor.detach().clone())


def _invoke(call: Call, model: Any) -> Any:
    """Returns the model's bytes, an ONNXProgram or an ExportedProgram."""
    args, kwargs = _fresh_sample(call)
    if not call.translates:
        return call.function(model, args, kwargs, **call.options)
    if kwargs or (args and isinstance(args[-1], dict) and not models.is_scripted(model)):
        args = (*args, kwargs)
    if call.exporter == "dynamo" and is_torch_since(dynamo.HOOKED_SINCE):
        return call.function(model, args, **call.options)
    file = io.BytesIO()
    call.function(model, args, file, **call.options)
    return file.getvalue()


def _stop_if_isolation_caused(error: BaseException) -> None:
    """In a repeat, a new file cannot be read back, and no server can be reached."""
    for link in stacks.chain_of(error):
        if isinstance(link, (OSError, EOFError)) and _is_raised_for_user(link):
            raise raised_in_isolation(link)


def _is_raised_for_user(error: BaseException) -> bool:
    frames = traceback.extract_tb(error.__traceback__)
    return any(not stacks.is_library(frame.filename) for frame in frames)


def _verify(call: Call, attempt: Attempt, written: Any) -> None:
    def here(purpose: str, work: Work, keep: Callable[[Any], None]) -> None:
        for result in work():
            keep(result)

    attempt.given = {"model": call.model, **call.options}
    verification = Verification(call.verify, attempt.facts.setdefault("verification", {}))
    verification.start(here, attempt, None, written, call.seconds)


def _try(call: Call, capture: Callable[[Attempt], Any] | None = None) -> Outcome:
    """A call that the user could make as it is runs to its end, and its model is verified."""
    attempt, written = Attempt(), None
    attempt.facts.update(changes=list(call.changes), switches=list(call.switches))
    finishes = call.translates and bool(call.changes) and set(call.changes) <= _ADVISED
    with Hooks() as hooks, stacks.WarningSpy(attempt.facts["warnings"], hooks.guard):
        attempt.facts["missing_hooks"] = hooks.missing
        torchscript.observe(hooks, attempt, Repeater(is_enabled=True))
        dynamo.observe(hooks, attempt)
        if call.translates:
            torchscript.go_past_refusals(hooks, attempt, finishes)
            dynamo.go_past_refusals(hooks, attempt, finishes)
        try:
            model = capture(attempt) if capture else call.model
            if call.translates or not capture:
                written = _invoke(call, model)
        except Finished:
            pass
        except Exception as error:
            _stop_if_isolation_caused(error)
            attempt.keep_error(error, call.model)
            return attempt, error
    if finishes and written is not None:
        _verify(call, attempt, written)
    return attempt, None


def _run_eagerly(call: Call) -> Description | None:
    args, kwargs = _fresh_sample(call)
    try:
        with torch.no_grad():
            return describe(call.model(*args, **kwargs))
    except Exception as error:
        _stop_if_isolation_caused(error)
        return None


def _holds_object(described: Description | None) -> bool:
    return described is not None and (
        described["kind"] == "instance" or any(map(_holds_object, described.get("items", [])))
    )


def _drop_options(call: Call, change: str, *names: str) -> bool:
    """Returns whether any was set."""
    dropped = [call.options.pop(name, None) for name in names]
    if any(dropped):
        call.changes.append(change)
    return any(dropped)


def _simplify(call: Call, output: Description | None) -> bool:
    """Takes away what capture is known to stumble on. Returns whether there was anything."""
    changed = _drop_options(call, "static", *_SHAPE_OPTIONS)
    output = _run_eagerly(call) if call.switches else output
    has_objects = _holds_object(output) or _holds_object(describe((call.args, call.kwargs)))
    if (
        has_objects
        and isinstance(call.model, torch.nn.Module)
        and not models.is_scripted(call.model)
    ):
        flat = FlatModel(call.model, call.args, call.kwargs)
        call.model, call.args, call.kwargs = flat, flat.inputs, {}
        call.changes.append("flattened")
        return True
    return changed


def _raised(error: BaseException | None, text: str) -> bool:
    return any(text in f"{type(link).__name__}: {link}" for link in stacks.chain_of(error))


def _was_translated(attempt: Attempt) -> bool:
    return bool(attempt.facts.get("translated") or attempt.facts.get("refusals"))


def _is_open(call: Call, change: remedies.Change) -> bool:
    """Whether making the change would do anything. A model that is given a cache must use it."""
    sample = (call.args, call.kwargs)
    if change.alters == "outputs" and _holds_object(describe(sample)):
        return False
    return remedies.is_needed(change, call.model, sample)


def switch(call: Call, change: remedies.Change) -> None:
    paths = remedies.change_model(change, call.model)
    call.args, call.kwargs = remedies.change_sample(change, (call.args, call.kwargs))
    if "flattened" in call.changes:
        paths = [path.partition(".")[2] for path in paths]
    code = [remedies.statement(change, "model", path) for path in paths]
    call.switches.append({"name": change.name, "code": code})
    call.changes += ["switched"] * ("switched" not in call.changes)


def with_switches(call: Call, failed: dict[str, Any]) -> Iterator[Outcome]:
    """Makes each change that the last failure calls for, and tries again."""
    while True:
        made = [each["name"] for each in call.switches]
        called_for = (
            it for it in remedies.called_for(failed, call.exporter) if it.name not in made
        )
        change = next((it for it in called_for if it.code and _is_open(call, it)), None)
        if not change:
            return
        switch(call, change)
        attempt, error = _try(call)
        failed = attempt.facts
        yield attempt, error


def attempts(call: Call) -> Iterator[Outcome]:
    """The call as it stands, and then with the switches that it needs."""
    attempt, error = _try(call)
    yield attempt, error
    yield from with_switches(call, attempt.facts)


def _report(tries: Iterator[Outcome], before: Outcome) -> Generator[Any, None, Outcome]:
    """Returns the last outcome."""
    last = before
    for last in tries:
        yield {"retry": last[0].facts}
    return last


def retries(call: Call, first: Attempt, error: BaseException | None) -> Iterator[dict[str, Any]]:
    """Yields each retry's facts, and what the model returns if capture did not show that."""
    if isinstance(error, OSError) and not first.facts.get("graph"):
        return  # No change to the call gets past that.
    attempt, failed = first, first.facts
    yield {"open_switches": [n for n, it in remedies.changes().items() if _is_open(call, it)]}
    if first.facts.get("graph") and not call.changes:
        # Capture went well, so only what the translation refuses is new.
        attempt, _ = _try(call, None if first.program is None else lambda _: first.program)
        yield {"retry": {**attempt.facts, "graph": None, "exception": None, "warnings": []}}
        failed = {**failed, "refusals": attempt.facts.get("refusals", [])}
        if _was_translated(attempt) or first.program is None:
            yield from _report(with_switches(call, failed), (attempt, error))
            return
    if models.is_program(call.model):
        return
    output = _run_eagerly(call)
    if not first.facts.get("output"):
        yield {"output": output}
    if _raised(error, "Unsupported ONNX opset version"):
        _drop_options(call, "opset", "opset_version")
    tries = attempts(call) if call.changes else with_switches(call, failed)
    attempt, error = yield from _report(tries, (attempt, error))
    if error and not _was_translated(attempt) and _simplify(call, output):
        attempt, error = yield from _report(attempts(call), (attempt, error))
    can_draft = hasattr(getattr(torch, "export", None), "draft_export")
    if can_draft and not attempt.facts.get("graph") and _raised(error, "GuardOnDataDependent"):
        call.changes.append("draft")
        attempt, _ = _try(call, lambda it: dynamo.draft(it, call.model, *_fresh_sample(call)))
        yield {"retry": attempt.facts}
