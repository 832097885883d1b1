"""The real TorchScript exporter, behind one interface for every release."""

from __future__ import annotations

import importlib
import inspect
import io
import json
import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import torch

RELEASE = ".".join(torch.__version__.split(".")[:2])
LOWEST_OPSET = 7
SECONDS_PER_JOB = 300
CRASHES = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGBUS, signal.SIGILL)


def first_module(*names: str) -> ModuleType:
    for name in names[:-1]:
        try:
            return importlib.import_module(name)
        except ImportError:
            continue
    return importlib.import_module(names[-1])


UTILS = first_module("torch.onnx._internal.torchscript_exporter.utils", "torch.onnx.utils")
KEYWORDS = inspect.signature(torch.onnx.export).parameters


@dataclass
class Attempt:
    graph: str | None = None  # What the exporter's passes started from.
    proto: bytes | None = None
    error: str | None = None


@contextmanager
def keeping_graph(attempt: Attempt) -> Iterator[None]:
    run_passes = UTILS._optimize_graph

    def keep_and_run(graph: Any, *args: Any, **kwargs: Any) -> Any:
        attempt.graph = str(graph)
        return run_passes(graph, *args, **kwargs)

    vars(UTILS)["_optimize_graph"] = keep_and_run
    try:
        yield
    finally:
        vars(UTILS)["_optimize_graph"] = run_passes


def export(model: Any, inputs: tuple[Any, ...], opset: int | None, **options: Any) -> Attempt:
    attempt, buffer = Attempt(), io.BytesIO()
    if "dynamo" in KEYWORDS:
        options["dynamo"] = False
    try:
        if "example_outputs" in KEYWORDS and is_scripted(model):
            options["example_outputs"] = model(*inputs)
        with keeping_graph(attempt):
            torch.onnx.export(model, inputs, buffer, opset_version=opset, **options)
        attempt.proto = buffer.getvalue()
    except Exception as error:
        attempt.error = f"{type(error).__name__}: {str(error).strip()[:300]}"
        # Some releases leave this set when they raise, and then refuse every later export.
        vars(UTILS)["__IN_ONNX_EXPORT"] = False
    return attempt


def is_scripted(model: Any) -> bool:
    return isinstance(model, (torch.jit.ScriptModule, torch._C.ScriptFunction))


def accepted_opsets() -> list[int]:
    model, inputs = torch.nn.ReLU(), (torch.ones(1),)
    return [n for n in range(LOWEST_OPSET, 40) if export(model, inputs, n).proto]


def default_opset() -> int:
    model, inputs = torch.nn.ReLU(), (torch.ones(1),)
    default = export(model, inputs, None).proto
    return next(n for n in accepted_opsets() if export(model, inputs, n).proto == default)


def isolated(job: Callable[..., Any], *args: Any) -> Any:
    """job(*args) from a forked child, or None if it dies: odd arguments can crash PyTorch."""
    return answer_or_crash(job, *args)[0]


def answer_or_crash(job: Callable[..., Any], *args: Any) -> tuple[Any, bool]:
    """And whether it crashed. A job that raises, or runs out of time or memory, has not."""
    source, sink = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            signal.alarm(SECONDS_PER_JOB)
            with os.fdopen(sink, "w") as out:
                out.write(json.dumps(job(*args)))
        finally:
            os._exit(0)
    os.close(sink)
    with os.fdopen(source) as answer:
        text = answer.read()
    status = os.waitpid(child, 0)[1]
    is_crash = os.WIFSIGNALED(status) and os.WTERMSIG(status) in CRASHES
    return json.loads(text) if text else None, is_crash


def serve(**jobs: Callable[..., Any]) -> None:
    """Answer one JSON request from standard input; tools/installs.py is the other end."""
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    with os.fdopen(os.dup(1), "w") as answers:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # PyTorch chatters on standard output.
        request = json.load(sys.stdin)
        json.dump(jobs[request.pop("job")](**request), answers)
