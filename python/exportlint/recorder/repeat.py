"""Running the user's model again, in an isolated fork and for a limited time."""

from __future__ import annotations

import contextlib
import faulthandler
import gc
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

_MOST_LOAD = 10  # A repeat that gets a smaller share of a processor is stopped all the same.


class Limits(NamedTuple):
    """In seconds, since the last result."""

    idle: float  # Without using the processor, as when it waits for a thread that was not forked.
    busy: float  # Of processor time, so that a loaded machine changes nothing.


def limits_for(took: float, got_far: bool = True) -> Limits:
    """An export that failed before it captured a graph says little of how long one takes."""
    return Limits(idle=5 + 2 * took, busy=(15 if got_far else 120) + 10 * took)


class Unfinished(Exception):
    def __init__(self, **facts: Any) -> None:
        self.facts = facts


def raised_in_isolation(error: BaseException) -> Unfinished:
    return Unfinished(cause=f"in isolation, forward raises {type(error).__name__}: {error}")


def _fork() -> int:
    """Without Python's warning about threads. catch_warnings would make others show again."""
    filters: Any = warnings.filters
    silence = ("ignore", None, DeprecationWarning, None, 0)
    filters.insert(0, silence)
    collects, child = gc.isenabled(), -1
    gc.disable()  # Until the child is isolated: the script's garbage may flush or delete files.
    try:
        child = os.fork()
        return child
    finally:
        filters.remove(silence)
        if collects and child != 0:
            gc.enable()


def _enter_child(pipe: int, lifeline: int) -> None:
    from . import isolation  # It needs Linux, and the rest of the recorder does not.

    faulthandler.disable()
    if IN_REPEAT not in os.environ:  # A repeat's own repeat is isolated already.
        isolation.end_with(lifeline)
        isolation.isolate(kept=(pipe, lifeline))
    gc.enable()
    os.environ[IN_REPEAT] = "1"
    warnings.simplefilter("ignore")
    sys.stdout = sys.stderr = open(os.dup(1), "w", errors="replace")  # noqa: SIM115
    torch.set_num_threads(1)  # The parent's thread pool is not here, and waiting for it hangs.


def _messages(work: Work, pipe: int, lifeline: int) -> Iterator[dict[str, Any]]:
    try:
        _enter_child(pipe, lifeline)
    except Exception as error:
        yield {"cause": f"it cannot be isolated here: {error}"}
        return
    try:
        yield from ({"result": result} for result in work())
        yield {"finished": True}
    except Unfinished as ending:
        yield ending.facts
    except Exception as error:
        yield raised_in_isolation(error).facts


def _serve(work: Work, pipe: int, lifeline: int) -> None:
    with open(pipe, "w") as out:
        for message in _messages(work, pipe, lifeline):
            print(json.dumps(message), file=out, flush=True)


def _activity(process: int) -> tuple[bool, int]:
    """Whether it is running or waits for a disk, and the processor time that it has used."""
    with open(f"/proc/{process}/stat") as file:
        fields = file.read().rpartition(")")[2].split()
    return fields[0] in "RD", int(fields[11]) + int(fields[12])


def _wait_for_data(pipe: int, child: int, limits: Limits) -> None:
    poller = select.poll()
    poller.register(pipe, select.POLLIN)
    start = last_active = time.monotonic()
    ticks = first_ticks = _activity(child)[1]
    while not poller.poll(500):
        now, before = time.monotonic(), ticks
        is_running, ticks = _activity(child)
        if is_running or ticks > before + 1:  # A loop that sleeps and polls takes the odd tick.
            last_active = now
        used = max((ticks - first_ticks) / os.sysconf("SC_CLK_TCK"), (now - start) / _MOST_LOAD)
        if now - last_active > limits.idle or used > limits.busy:
            raise Unfinished(stopped_after=round(now - start))


def _results(pipe: int, child: int, limits: Limits) -> Iterator[Any]:
    pending = bytearray()
    while True:
        _wait_for_data(pipe, child, limits)
        data = os.read(pipe, 1 << 20)
        if not data:
            raise Unfinished(cause="the repeat crashed")
        pending += data
        *lines, pending = pending.split(b"\n") if b"\n" in data else [pending]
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
        self.is_enabled = is_enabled

    def run(self, purpose: str, work: Work, limits: Limits) -> list[Any]:
        """What `work` yields before it ends. If it is cut short, `unfinished` says why."""
        results: list[Any] = []
        start = time.monotonic()
        try:
            if not self.is_enabled:
                raise Unfinished(cause="--no-repeat was given")
            if not sys.platform.startswith("linux"):
                raise Unfinished(cause="only on Linux can a repeat be kept from changing anything")
            results.extend(_in_child(_on_cpu(work, self.subjects), limits))
        except Unfinished as ending:
            self.unfinished.append({"purpose": purpose, **ending.facts})
        self.seconds += time.monotonic() - start
        return results
