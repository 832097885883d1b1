"""Loads and runs models in the runtime that the argument names, as long as requests come.

It is a process of its own, since a runtime may crash, and each release needs its own imports.
"""

from __future__ import annotations

import importlib
import itertools
import os
import pickle
import resource
import signal
import sys
from collections.abc import Callable
from typing import Any, BinaryIO

PATIENCE_SECONDS = 5  # Of processor time, for one request.

Feeds = dict[str, Any]
Job = tuple[bytes, Any]  # A model, and its feeds or None.
Answer = dict[str, Any]


def answer_of(attempt: Callable[..., Answer], *arguments: Any) -> Answer:
    try:
        return attempt(*arguments)
    except Exception as error:
        return {"error": str(error) or type(error).__name__}


class OnnxRuntime:
    def __init__(self) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        onnxruntime.set_default_logger_severity(4)
        self.module = onnxruntime
        self.options = onnxruntime.SessionOptions()
        self.options.intra_op_num_threads = 1

    def run(self, model: bytes, feeds: Feeds | None) -> Answer:
        session = self.module.InferenceSession(model, self.options, ["CPUExecutionProvider"])
        return {} if feeds is None else {"outputs": session.run(None, feeds)}

    def answers(self, jobs: list[Job]) -> list[Answer]:
        return [answer_of(self.run, *job) for job in jobs]


class OpenVino:
    """Compiling costs nearly as much for one node as for ten, so models are run side by side."""

    def __init__(self) -> None:
        import openvino

        self.module = openvino
        self.core = openvino.Core()

    def read(self, model: bytes, feeds: Feeds | None) -> Answer:
        read = self.core.read_model(model)
        if feeds is None:
            return {"model": read, "values": None}
        # It drops an input that nothing reads, and renames one that is an output too.
        names = [next((n for n in port.get_names() if n in feeds), None) for port in read.inputs]
        return {"model": read, "values": [feeds[n or list(feeds)[i]] for i, n in enumerate(names)]}

    def run(self, parts: list[Answer]) -> Answer:
        models = [part["model"].clone() for part in parts]
        for port in (port for it in models for op in it.get_ops() for port in op.outputs()):
            port.get_tensor().set_names(set())
        whole = self.module.Model(
            [result for it in models for result in it.get_results()],
            [parameter for it in models for parameter in it.get_parameters()],
        )
        options = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
        compiled = self.core.compile_model(
            whole if parts[1:] else parts[0]["model"], "CPU", options
        )
        if parts[0]["values"] is None:
            return {}
        results = compiled([it for part in parts for it in part["values"]], share_inputs=False)
        return {"outputs": [results[index] for index in range(len(compiled.outputs))]}

    def settle(self, parts: list[Answer]) -> None:
        """Gives each part its answer. A failure is narrowed down by halves."""
        answer = answer_of(self.run, parts) if parts else {}
        if "error" in answer and len(parts) > 1:
            self.settle(parts[: len(parts) // 2])
            self.settle(parts[len(parts) // 2 :])
            return
        outputs = iter(answer.get("outputs", []))
        for part in parts:
            own = list(itertools.islice(outputs, len(part["model"].outputs)))
            part["answer"] = {"outputs": own} if "outputs" in answer else answer

    def answers(self, jobs: list[Job]) -> list[Answer]:
        parts = [answer_of(self.read, *job) for job in jobs]
        read = [it for it in parts if "model" in it]
        # Side by side, dynamic sizes are taken to be equal, and the numbers come out wrong.
        for part in (it for it in read if it["model"].is_dynamic()):
            self.settle([part])
        for is_fed in (True, False):
            self.settle(
                [it for it in read if "answer" not in it and (it["values"] is None) != is_fed]
            )
        return [part.get("answer", part) for part in parts]


def serve(name: str, answers: BinaryIO) -> None:
    runtime = OpenVino() if name == "openvino" else OnnxRuntime()
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        signal.setitimer(signal.ITIMER_PROF, PATIENCE_SECONDS)
        answers.write(pickle.dumps(runtime.answers(pickle.load(sys.stdin.buffer))))
        answers.flush()


def main() -> None:
    """A fork does the work, so that a crash costs no new import. Its answer is then None."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # The runtimes print there.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    importlib.import_module(sys.argv[1])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    message: str | None = "ready"
    while True:
        answers.write(pickle.dumps(message))
        answers.flush()
        if os.fork() == 0:
            serve(sys.argv[1], answers)
            os._exit(0)
        if not os.wait()[1]:
            return
        message = None


if __name__ == "__main__":
    main()
