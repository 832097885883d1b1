"""Running the user's model again, in an isolated fork and for a limited time."""

from __future__ import annotations

import contextlib
import faulthandler
import json
import os
import select
import signal
import sys
import time
import warnings
from typing import Any, Callable, Iterator, NamedTuple

import torch

from . import IN_REPEAT, models

Work = Callable[[], Iterator[Any]]


class Limits(NamedTuple):
    """In seconds, since the last result."""

    idle: float  # Without using the processor, as when it waits for a thread that was not forked.
    busy: float


def limits_for(took: float, got_far: bool = True) -> Limits:
    """An export that failed before it captured a graph says little of how long one takes."""
    return Limits(idle=5 + 2 * took, busy=(15 if got_far else 120) + 10 * took)


class Unfinished(Exception):
    def __init__(self, **facts: Any) -> None:
        self.facts = facts


def _fork() -> int:
    """Without Python's warning about threads. catch_warnings would make others show again."""
    filters: Any = warnings.filters
    silence = ("ignore", None, DeprecationWarning, None, 0)
    filters.insert(0, silence)
    try:
        return os.fork()
    finally:
        filters.remove(silence)


def _enter_child(pipe: int, lifeline: int) -> None:
    from . import isolation  # It needs Linux, and the rest of the recorder does not.

    faulthandler.disable()
    if IN_REPEAT not in os.environ:  # A repeat's own repeat is isolated already.
        isolation.end_with(lifeline)
        isolation.isolate(kept=(pipe, lifeline))
    os.environ[IN_REPEAT] = "1"
    warnings.simplefilter("ignore")
    sys.stdout = sys.stderr = open(os.dup(1), "w", errors="replace")  # noqa: SIM115
    torch.set_num_threads(1)  # The parent's thread pool is not here, and waiting for it hangs.


def _serve(work: Work, pipe: int, lifeline: int) -> None:
    with open(pipe, "w") as out:
        try:
            _enter_child(pipe, lifeline)
            for result in work():
                print(json.dumps({"result": result}), file=out, flush=True)
            print(json.dumps({"finished": True}), file=out)
        except Unfinished as ending:
            print(json.dumps(ending.facts), file=out)
        except Exception as error:
            print(json.dumps({"cause": f"{type(error).__name__}: {error}"}), file=out)


def _processor_ticks(process: int) -> int:
    with open(f"/proc/{process}/stat") as file:
        user, system = file.read().rpartition(")")[2].split()[11:13]
    return int(user) + int(system)


def _wait_for_data(pipe: int, child: int, limits: Limits) -> None:
    poller = select.poll()
    poller.register(pipe, select.POLLIN)
    start = last_active = time.monotonic()
    ticks = 0
    while not poller.poll(500):
        now, before, ticks = time.monotonic(), ticks, _processor_ticks(child)
        if ticks > before + 1:  # A loop that sleeps and polls takes a tick now and then.
            last_active = now
        if now - last_active > limits.idle or now - start > limits.busy:
            raise Unfinished(stopped_after=round(now - start))


def _results(pipe: int, child: int, limits: Limits) -> Iterator[Any]:
    pending = b""
    while True:
        _wait_for_data(pipe, child, limits)
        data = os.read(pipe, 1 << 20)
        if not data:
            raise Unfinished(cause="the repeat crashed")
        *lines, pending = (pending + data).split(b"\n")
        for message in map(json.loads, lines):
            if "finished" in message:
                return
            if "cause" in message:
                raise Unfinished(**message)
            yield message["result"]


def _in_child(work: Work, limits: Limits) -> Iterator[Any]:
    (reading, writing), (lifeline, held) = os.pipe(), os.pipe()
    with contextlib.ExitStack() as parent_ends:
        parent_ends.callback(os.close, reading)
        parent_ends.callback(os.close, held)
        try:
            child = _fork()
            if child == 0:
                try:
                    parent_ends.close()
                    _serve(work, writing, lifeline)
                finally:
                    os._exit(0)
        finally:
            os.close(writing)
        parent_ends.callback(os.close, lifeline)
        parent_ends.callback(_stop, child)
        yield from _results(reading, child, limits)


def _stop(child: int) -> None:
    for target in (-child, child):  # It may not have made its process group yet.
        with contextlib.suppress(ProcessLookupError):
            os.kill(target, signal.SIGKILL)
    with contextlib.suppress(ChildProcessError):
        os.waitpid(child, 0)


def _on_cpu(work: Work, subjects: Any) -> Work:
    """A fork cannot use its parent's GPU, so it gets copies of the tensors that are there."""
    if IN_REPEAT in os.environ or not torch.cuda.is_initialized():
        return work
    moves = [(each, each.data, each.data.cpu()) for each in models.tensors_on_gpu(subjects)]

    def moved() -> Iterator[Any]:
        torch.cuda.is_available = torch.cuda.is_initialized = lambda: False
        for tensor, _, copy in moves:  # The original is held, since to free it would call CUDA.
            tensor.data = copy
        return work()

    return moved


class Repeater:
    """Makes the repeats of one export. `subjects` are its model and its inputs."""

    def __init__(self, is_enabled: bool, subjects: Any = ()) -> None:
        self.subjects = subjects
        self.seconds = 0.0
        self.unfinished: list[dict[str, Any]] = []
        self._is_enabled = is_enabled

    def run(self, purpose: str, work: Work, limits: Limits) -> list[Any]:
        """What `work` yields before it ends. If it is cut short, `unfinished` says why."""
        results: list[Any] = []
        start = time.monotonic()
        try:
            if not self._is_enabled:
                raise Unfinished(cause="--no-repeat was given")
            results.extend(_in_child(_on_cpu(work, self.subjects), limits))
        except Unfinished as ending:
            self.unfinished.append({"purpose": purpose, **ending.facts})
        self.seconds += time.monotonic() - start
        return results
