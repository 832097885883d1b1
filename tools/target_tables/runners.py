"""What a release of a runtime does with a model. Answers are kept on disk."""

from __future__ import annotations

import hashlib
import os
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from runtime_installs import folder_of
from target_tables.browser import Browser
from target_tables.worker import Answer, Feeds, Job

BATCH = 12
CANARY = onnx.parser.parse_model(
    '<ir_version: 8, opset_import: ["" : 17]> main (float[4] x) => (float[4] y) { y = Neg (x) }'
).SerializeToString()


class Worker:
    def __init__(self, name: str, install: Path) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-B", Path(__file__).with_name("worker.py"), name],
            env={**os.environ, "PYTHONPATH": str(install)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        if self.read() != "ready":
            raise RuntimeError(f"{name} cannot be imported from {install}")

    def read(self) -> Any:
        assert self.process.stdout
        try:
            return pickle.load(self.process.stdout)
        except (EOFError, pickle.UnpicklingError):
            return None

    def ask_all(self, jobs: list[Job]) -> list[Answer] | None:
        """None if it has crashed."""
        assert self.process.stdin
        pickle.dump(jobs, self.process.stdin)
        self.process.stdin.flush()
        return self.read()  # type: ignore[no-any-return]

    def ask(self, model: bytes, feeds: Feeds | None) -> Answer | None:
        answers = self.ask_all([(model, feeds)])
        return answers[0] if answers else None

    def close(self) -> None:
        self.process.communicate()


class Runner:
    """An answer has `error`, or else `outputs` if there were feeds. A browser adds `on_cpu`."""

    def __init__(self, runtime: str, remembers: bool = True) -> None:
        self.name, self.release = runtime.split("@")
        self.install = folder_of(runtime)
        self.engine: Worker | Browser | None = None
        self.answers: dict[bytes, Answer] = {}
        self.journal = open(self.install / "answers" if remembers else os.devnull, "a+b")  # noqa: SIM115
        self.journal.seek(0)
        while self.journal.peek(1):
            self.answers.update(pickle.load(self.journal))

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self.journal.close()

    def stop(self) -> None:
        if self.engine:
            self.engine.close()
        self.engine = None

    def start(self) -> Worker | Browser:
        if not self.engine:
            is_web = self.name == "onnxruntime-web"
            self.engine = Browser(self.install) if is_web else Worker(self.name, self.install)
        return self.engine

    def is_sound(self) -> bool:
        """A failure can leave a page in a state in which every later model fails too."""
        values = np.arange(4, dtype=np.float32)
        answer = self.start().ask(CANARY, {"x": values}) or {}
        return not answer.get("on_cpu") and np.array_equal(answer.get("outputs", []), [-values])

    def measure(self, model: bytes, feeds: Feeds | None, is_second: bool = False) -> Answer:
        answer = self.start().ask(model, feeds)
        if answer is None:
            if isinstance(self.engine, Browser):
                self.stop()
            # An earlier model may have done the damage.
            return {"error": "it crashed"} if is_second else self.measure(model, feeds, True)
        if "error" in answer and isinstance(self.engine, Browser) and not self.is_sound():
            self.stop()
        return answer

    def remember(self, job: Job, answer: Answer) -> None:
        self.answers[key_of(job)] = answer
        self.journal.write(pickle.dumps({key_of(job): answer}))
        self.journal.flush()

    def ask(self, model: bytes, feeds: Feeds | None) -> Answer:
        """Without feeds, the model is only loaded."""
        if key_of((model, feeds)) not in self.answers:
            self.remember((model, feeds), self.measure(model, feeds))
        return self.answers[key_of((model, feeds))]

    def prepare(self, jobs: list[Job]) -> None:
        """Answers them in batches, which is faster. One that crashes is left for `ask`."""
        new = [job for job in jobs if key_of(job) not in self.answers]
        for start in range(0, len(new) if self.name == "openvino" else 0, BATCH):
            engine, batch = self.start(), new[start : start + BATCH]
            answers = engine.ask_all(batch) if isinstance(engine, Worker) else None
            for job, answer in zip(batch, answers or []):
                self.remember(job, answer)


def key_of(job: Job) -> bytes:
    model, feeds = job
    given = feeds and [(name, it.shape, it.tobytes()) for name, it in feeds.items()]
    return hashlib.sha256(model + repr(given).encode()).digest()
