"""The time and memory of a whole process."""

from __future__ import annotations

import resource
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


def spell_seconds(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float
    status: int

    def __str__(self) -> str:
        return f"{spell_seconds(self.seconds)}, {self.mebibytes:,.0f} MiB"


def timed(command: Sequence[object], folder: Path) -> tuple[float, int]:
    start = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        check=False,
    )
    return time.perf_counter() - start, done.returncode


def measure(command: Sequence[object], folder: Path) -> Cost:
    """The median wall time, of as many runs as fit in two seconds; of one, if that takes longer.

    The first run goes through GNU time, since a child of Python starts with Python's peak memory.
    """
    peak = folder / "peak-memory"
    first, status = timed(["/usr/bin/time", "-q", "-f", "%M", "-o", peak, *command], folder)
    later = [timed(command, folder)[0] for _ in range(min(51, int(2 / first)))]
    return Cost(statistics.median(later or [first]), int(peak.read_text()) / 1024, status)


def cpu_seconds(command: Sequence[object], folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    timed(command, folder)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def cpu_seconds_in_turns(commands: Sequence[Sequence[object]], folder: Path) -> list[float]:
    """The median of each. They take turns, so that a busy machine slows them alike."""
    warm_up = sum(cpu_seconds(command, folder) for command in commands)
    count = max(5, min(201, int(2 / warm_up)))
    rounds = [[cpu_seconds(command, folder) for command in commands] for _ in range(count)]
    return [statistics.median(times) for times in zip(*rounds)]
