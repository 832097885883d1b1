"""After a failure: whether the other exporter takes the call, and makes a model that is right."""

from __future__ import annotations

import importlib.util
import inspect
from typing import Any, Iterator, Mapping, Sequence

from . import dynamo, models, remedies, retry, stacks
from .axes import dynamic_dims
from .hooks import is_torch_since
from .samples import by_parameter, leaves_of
from .verify import is_suspect

Facts = Mapping[str, Any]


def _is_cured(attempt: Facts) -> bool:
    seen = attempt.get("verification")
    return (
        seen is not None and "load_error" not in seen and not any(map(is_suspect, seen["trials"]))
    )


def _fails_in_library(attempt: Facts) -> bool:
    found = [attempt.get("raised_at", []), *(it["stack"] for it in attempt.get("refusals", []))]
    return any(stacks.is_library_model(frame["file"]) for stack in found for frame in stack)


def _is_worth_importing(attempts: Sequence[Facts]) -> bool:
    """The dynamo exporter takes seconds to load, and its tables answer for the user's own lines."""
    called_for = (it for each in attempts for it in remedies.called_for(each, "torchscript"))
    return any(map(_fails_in_library, attempts)) or any(change.call for change in called_for)


def _to_dynamo(call: retry.Call, attempts: Sequence[Facts]) -> bool:
    is_possible = importlib.util.find_spec("onnxscript") and not models.is_scripted(call.model)
    if not is_possible or not _is_worth_importing(attempts):
        return False
    if (call.options.get("opset_version") or 0) < dynamo.BASE_OPSET:
        call.options.pop("opset_version", None)
    call.exporter, call.options["dynamo"] = "dynamo", True
    return True


def _to_torchscript(call: retry.Call) -> bool:
    """It takes dynamic axes only by the names of the inputs."""
    shapes = call.options.pop("dynamic_shapes", None)
    if shapes:
        arguments = by_parameter(call.model, call.args, call.kwargs)
        leaves = [id(leaf) for leaf in leaves_of(arguments)]
        given = list(call.options.get("input_names") or ())
        names = given + [f"input_{index}" for index in range(len(given), len(leaves))]
        axes: dict[str, dict[int, str]] = {}
        for tensor, axis, dim in dynamic_dims({**arguments, **call.kwargs}, shapes):
            name = names[leaves.index(id(tensor))]
            label = dim if isinstance(dim, str) else getattr(dim, "__name__", f"axis_{axis}")
            axes.setdefault(name, {})[axis] = label
        call.options.update(input_names=names, dynamic_axes=axes)
    call.exporter, call.options["dynamo"] = "torchscript", False
    return True


def attempt(call: retry.Call, attempts: Sequence[Facts]) -> Iterator[dict[str, Any]]:
    """Yields the facts of the last try, unless none is called for. `attempts` have failed."""
    has_both = "dynamo" in inspect.signature(call.function).parameters
    if not has_both or not is_torch_since(dynamo.HOOKED_SINCE) or call.changes:
        return
    if models.has_own_sample(call.model) or any(map(_is_cured, attempts)):
        return
    if not (_to_torchscript(call) if call.exporter == "dynamo" else _to_dynamo(call, attempts)):
        return
    call.changes.append("exporter")
    for made in attempts[-1].get("switches", []):
        change = remedies.changes()[made["name"]]
        if change.alters == "outputs":  # Neither exporter takes what it leaves out.
            retry.switch(call, change)
    last, _ = list(retry.attempts(call))[-1]
    yield {**last.facts, "graph": None, "output": None}
