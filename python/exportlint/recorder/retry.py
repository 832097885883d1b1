"""After a failure: the export again, going past each obstacle to show the next."""

from __future__ import annotations

import inspect
import io
import traceback
from dataclasses import dataclass, field
from typing import Any, Callable, Iterator

import torch

from ..flat import FlatModel, map_tensors
from . import dynamo, models, stacks, torchscript
from .attempt import Attempt, Finished
from .hooks import Hooks
from .repeat import Repeater, raised_in_isolation
from .values import Description, describe

_SHAPE_OPTIONS = ("input_names", "output_names", "dynamic_axes", "dynamic_shapes")
# All that bears on capture and translation. The rest only optimizes or writes.
_KEPT_OPTIONS = (
    *_SHAPE_OPTIONS,
    *("opset_version", "dynamo", "strict", "training", "operator_export_type"),
    *("autograd_inlining", "custom_opsets", "custom_translation_table"),
)


@dataclass
class Call:
    function: Callable[..., Any]
    translates: bool
    model: Any
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    options: dict[str, Any]
    changes: list[str] = field(default_factory=list)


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
    args, kwargs = _fresh_sample(call)
    if not call.translates:
        return call.function(model, args, kwargs, **call.options)
    if kwargs or (args and isinstance(args[-1], dict) and not models.is_scripted(model)):
        args = (*args, kwargs)
    return call.function(model, args, io.BytesIO(), **call.options)


def _stop_if_isolation_caused(error: BaseException) -> None:
    """In a repeat, a new file cannot be read back, and no server can be reached."""
    for link in stacks.chain_of(error):
        if isinstance(link, (OSError, EOFError)) and _is_raised_for_user(link):
            raise raised_in_isolation(link)


def _is_raised_for_user(error: BaseException) -> bool:
    frames = traceback.extract_tb(error.__traceback__)
    return any(not stacks.is_library(frame.filename) for frame in frames)


def _try(call: Call, capture: Callable[[Attempt], Any] | None = None) -> tuple[Attempt, Any]:
    attempt = Attempt()
    attempt.facts["changes"] = list(call.changes)
    with Hooks() as hooks, stacks.WarningSpy(attempt.facts["warnings"], hooks.guard):
        attempt.facts["missing_hooks"] = hooks.missing
        torchscript.observe(hooks, attempt, Repeater(is_enabled=True))
        dynamo.observe(hooks, attempt)
        if call.translates:
            torchscript.go_past_refusals(hooks, attempt)
            dynamo.go_past_refusals(hooks, attempt)
        try:
            model = capture(attempt) if capture else call.model
            if call.translates or not capture:
                _invoke(call, model)
        except Finished:
            pass
        except Exception as error:
            _stop_if_isolation_caused(error)
            attempt.facts["exception"] = stacks.format_error(error)
            return attempt, error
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


def retries(call: Call, first: Attempt, error: BaseException | None) -> Iterator[dict[str, Any]]:
    """Yields each retry's facts, and what the model returns if capture did not show that."""
    if isinstance(error, OSError) and not first.facts.get("graph"):
        return  # No change to the call gets past that.
    attempt = first
    if first.facts.get("graph") and not call.changes:
        # Capture went well, so only what the translation refuses is new.
        attempt, _ = _try(call, None if first.program is None else lambda _: first.program)
        yield {"retry": {**attempt.facts, "graph": None, "exception": None, "warnings": []}}
        if _was_translated(attempt) or first.program is None:
            return
    if models.is_program(call.model):
        return
    output = _run_eagerly(call)
    if not first.facts.get("output"):
        yield {"output": output}
    if _raised(error, "Unsupported ONNX opset version"):
        _drop_options(call, "opset", "opset_version")
    if call.changes:
        attempt, error = _try(call)
        yield {"retry": attempt.facts}
    if error and not _was_translated(attempt) and _simplify(call, output):
        attempt, error = _try(call)
        yield {"retry": attempt.facts}
    can_draft = hasattr(getattr(torch, "export", None), "draft_export")
    if can_draft and not attempt.facts.get("graph") and _raised(error, "GuardOnDataDependent"):
        call.changes.append("draft")
        attempt, _ = _try(call, lambda it: dynamo.draft(it, call.model, *_fresh_sample(call)))
        yield {"retry": attempt.facts}
