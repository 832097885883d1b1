"""A survey's outcomes, a line for each overload, from which a later run resumes."""

from __future__ import annotations

import gc
import itertools
import json
import os
import signal
import traceback
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, NoReturn

CPU_SECONDS_PER_STEP = 30
MOST_LETHAL = 20  # Steps of one overload.
FINISHED = "finished"
MEASURED = "measured "  # Then a call and its outcome, which so outlive a crash.
RAISED = 70  # The exit status of a child whose own code raised.


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.touch()
        self.entries: dict[tuple[str, int], Any] = {}
        self.bytes_read = 0
        self.catch_up()

    def catch_up(self) -> None:
        """With what another process has appended."""
        with self.path.open("rb") as lines:
            lines.seek(self.bytes_read)
            self.entries.update({(e["name"], e["opset"]): e for e in map(json.loads, lines)})
            self.bytes_read = lines.tell()

    def append(self, entry: dict[str, Any]) -> None:
        self.entries[entry["name"], entry["opset"]] = entry
        with self.path.open("a") as lines:
            lines.write(json.dumps(entry) + "\n")

    def outcomes(self, name: str, opset: int) -> dict[str, Any]:
        calls = self.entries.get((name, opset), {}).get("calls", [])
        return {
            json.dumps({"arguments": call["arguments"], "result": call["result"]}): call["outcome"]
            for call in calls
        }


class Worker(ABC):
    """Fills a journal from a child process, since odd calls crash PyTorch and ONNX Runtime."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.progress = -1  # A pipe to the parent.
        self.lethal: list[str] = []  # Calls of the current overload that killed a child.
        self.rescued: dict[str, Any] = {}  # Its outcomes from before that.

    @abstractmethod
    def entry(self, name: str, care: int) -> dict[str, Any]:
        """After crashes that no one call explains, `care` is 1 (no variants), then 2 (no calls)."""

    def announce(self, line: str) -> None:
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_PER_STEP)
        os.write(self.progress, f"{line}\n".encode())

    def known_outcomes(self, name: str, opset: int) -> dict[str, Any]:
        return {**self.journal.outcomes(name, opset), **self.rescued, **dict.fromkeys(self.lethal)}

    def work_through(self, names: list[str], care: int) -> NoReturn:
        try:
            self.announce("")
            for position, name in enumerate(names):
                self.journal.append(self.entry(name, 0 if position else care))
                self.announce(FINISHED)
                self.lethal, self.rescued = [], {}
        except BaseException:
            traceback.print_exc()
            os._exit(RAISED)
        os._exit(0)

    def run_child(self, names: list[str], care: int) -> list[str]:
        """What it announced before it ended."""
        source, self.progress = os.pipe()
        if (child := os.fork()) == 0:
            self.work_through(names, care)
        os.close(self.progress)
        with os.fdopen(source) as progress:
            lines = progress.read().splitlines()
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == RAISED:
            raise RuntimeError(f"the survey itself raised at {names[lines.count(FINISHED)]}")
        self.journal.catch_up()
        return lines

    def survey(self, names: list[str]) -> None:
        gc.freeze()  # Or each collection in the child walks, and so copies, all of PyTorch.
        gc.set_threshold(20_000)  # Tracing makes many short-lived objects.
        care = 0
        while names:
            lines = ["", *self.run_child(names, care)]
            if done := lines.count(FINISHED):
                names, care, self.lethal, self.rescued = names[done:], 0, [], {}
            latest = list(itertools.takewhile(FINISHED.__ne__, reversed(lines)))[::-1]
            measured = (line[len(MEASURED) :] for line in latest if line.startswith(MEASURED))
            self.rescued.update(map(json.loads, measured))
            step = "" if lines[-1].startswith((FINISHED, MEASURED)) else lines[-1]
            if step and len(self.lethal) < MOST_LETHAL:
                self.lethal.append(step)
            elif not done:
                care += 1
            if care > 2:
                raise RuntimeError(f"cannot even describe {names[0]}")
