"""Running the model again, where the script cannot notice."""

from __future__ import annotations

import contextlib
import faulthandler
import json
import os
import signal
import warnings
from typing import Any, Callable, Iterator

import torch

from .watcher import LOOKING_AGAIN

Work = Callable[[], Iterator[Any]]

# A child may take this long, and this many times the seconds that the first run took.
_SECONDS, _TIMES = 300, 10


def can_fork() -> bool:
    """A child cannot use its parent's GPU."""
    return hasattr(os, "fork") and not torch.cuda.is_initialized()


def _serve(work: Work, pipe: int, seconds: int) -> None:
    os.environ[LOOKING_AGAIN] = "1"
    faulthandler.disable()
    for number in (signal.SIGALRM, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    signal.alarm(seconds)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    torch.set_num_threads(1)  # The parent's thread pool is not here, and waiting for it hangs.
    with open(pipe, "w") as out:
        for result in in_this_process(work):
            print(json.dumps(result), file=out, flush=True)


def _fork() -> int:
    """Without Python's warning about threads. catch_warnings would make others show again."""
    filters: Any = warnings.filters
    silence = ("ignore", None, DeprecationWarning, None, 0)
    filters.insert(0, silence)
    try:
        return os.fork()
    finally:
        filters.remove(silence)


def in_child(work: Work, first_took: float) -> list[Any]:
    """What `work` yields before it ends, crashes or runs out of time."""
    reading, writing = os.pipe()
    child = _fork()
    if child == 0:
        try:
            _serve(work, writing, int(_SECONDS + _TIMES * first_took))
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with open(reading) as results:
            return [json.loads(line) for line in results if line.endswith("\n")]
    finally:
        with contextlib.suppress(ChildProcessError, ProcessLookupError):
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def in_this_process(work: Work) -> Iterator[Any]:
    with open(os.devnull, "w") as nowhere, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with contextlib.redirect_stdout(nowhere), contextlib.redirect_stderr(nowhere):
            yield from work()
