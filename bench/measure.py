"""The time and memory of a whole process."""

from __future__ import annotations

import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float
    status: int

    def __str__(self) -> str:
        spent = f"{self.seconds:.2f} s" if self.seconds >= 1 else f"{self.seconds * 1000:.1f} ms"
        return f"{spent}, {self.mebibytes:,.0f} MiB"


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
