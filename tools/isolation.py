"""Trying things in a child process, since a faulty model can crash onnx or ONNX Runtime."""

from __future__ import annotations

import json
import os
import signal
from collections.abc import Callable, Sequence
from typing import TypeVar

PATIENCE_SECONDS = 120

Item = TypeVar("Item")


def refusals(attempt: Callable[[Item], object], items: Sequence[Item]) -> list[str]:
    """For each item, why the attempt failed, or the empty string."""

    def refusal(item: Item) -> str:
        signal.alarm(PATIENCE_SECONDS)
        try:
            attempt(item)
        except Exception as error:
            return " ".join(str(error).split()) or "refused"
        return ""

    answers: list[str] = []
    while len(answers) < len(items):
        reading, writing = os.pipe()
        if os.fork() == 0:
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            for item in items[len(answers) :]:
                os.write(writing, json.dumps(refusal(item)).encode() + b"\n")
            os._exit(0)
        os.close(writing)
        with open(reading) as lines:
            answers += map(json.loads, lines)
        if os.wait()[1]:
            answers.append("crashed")
    return answers
