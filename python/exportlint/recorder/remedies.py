"""Makes the changes of rules/remedies/ to a live model, and finds those that a failure calls for.

remedies.json is that table without its words; tools/refresh_samples.py writes it.
"""

from __future__ import annotations

import functools
import json
import os
from importlib.util import find_spec
from typing import Any, Iterator, Mapping, NamedTuple

import torch

from ..flat import map_tensors, named_tensors
from .hooks import is_torch_since


class Change(NamedTuple):
    """docs/contributing/remedies.md explains the fields."""

    name: str
    needs: str = "True"
    code: str | None = None
    call: Mapping[str, Any] | None = None
    sample: Mapping[str, str] | None = None
    alters: str | None = None
    torch: str | None = None


@functools.lru_cache(maxsize=None)
def _table() -> Any:
    with open(os.path.join(os.path.dirname(__file__), "remedies.json")) as file:
        return json.load(file)


def _covers_this_release(releases: str | None) -> bool:
    """Of "2.6-2.9", "2.6-" or "-2.9"."""
    first, last = ([int(n) for n in end.split(".") if n] for end in (releases or "-").split("-"))
    is_past = bool(last) and is_torch_since((last[0], last[1] + 1))
    return not is_past and (not first or is_torch_since((first[0], first[1])))


def changes() -> dict[str, Change]:
    """All that the installed PyTorch can make, by name."""
    found = (Change(name, **entry) for name, entry in _table()["changes"].items())
    return {change.name: change for change in found if _covers_this_release(change.torch)}


def _evidence(facts: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each failure of an attempt: its operator, and its exception with every frame."""
    yield "", facts.get("exception") or ""
    for refusal in facts.get("refusals", []):
        frames = "".join(f'File "{it["file"]}"\n' for it in refusal["stack"])
        yield refusal["op"].split(".")[0], refusal["exception"] + frames


def _shows(sign: Mapping[str, str], op: str, text: str) -> bool:
    """Only the command knows rules, so a sign that names one is passed over."""
    file = sign.get("through", "").split(":")[0].replace("/", os.sep)
    return (
        "rule" not in sign
        and sign.get("op", op) == op
        and sign.get("says", "") in text
        and file in text
    )


def called_for(facts: Mapping[str, Any], exporter: str) -> list[Change]:
    """The changes for each known fault whose signs are in an attempt's facts, best first."""
    evidence = list(_evidence(facts))
    names = [
        name
        for fault in _table()["faults"].values()
        if fault.get("exporter", exporter) == exporter and _covers_this_release(fault.get("torch"))
        if any(_shows(sign, *failure) for sign in fault["signs"] for failure in evidence)
        for name in fault["changes"]
    ]
    return [changes()[name] for name in dict.fromkeys(names) if name in changes()]


def _holds(condition: str, **names: Any) -> bool:
    try:
        return bool(eval(f"({condition})", {"torch": torch, "find_spec": find_spec, **names}))
    except Exception:  # Most modules have no such switch, and some refuse to be asked.
        return False


def is_needed(change: Change, model: Any, sample: Any) -> bool:
    """Whether it would change the model or the sample."""
    modules: Any = getattr(model, "modules", list)() if not change.call else []
    tensors = [tensor for _, tensor in named_tensors(sample)]
    return any(_holds(change.needs, MODEL=it) for it in modules) or any(
        _holds(change.sample["needs"], TENSOR=it) for it in tensors if change.sample
    )


def change_model(change: Change, model: Any) -> list[str]:
    """Runs the code on each module that still needs it, outermost first. Returns their paths."""
    paths = []
    for path, module in getattr(model, "named_modules", list)():
        if change.code and _holds(change.needs, MODEL=module):
            exec(change.code, {"torch": torch, "MODEL": module})
            paths.append(path)
    return paths


def change_sample(change: Change, sample: Any) -> Any:
    def replace(name: str, tensor: torch.Tensor) -> Any:
        if change.sample and _holds(change.sample["needs"], TENSOR=tensor):
            return eval(change.sample["code"], {"torch": torch, "TENSOR": tensor})
        return tensor

    return map_tensors(sample, replace)


def statement(change: Change, model: str, path: str) -> str:
    """The code for the module at `path`, in a script whose model is the expression `model`."""
    steps = (f"[{step}]" if step.isdigit() else f".{step}" for step in path.split(".") if step)
    return (change.code or "").replace("MODEL", model + "".join(steps))
