"""onnxruntime-web in headless Chromium, with WebGPU on its software adapter."""

from __future__ import annotations

import base64
import contextlib
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import numpy as np

from target_tables.worker import Answer

PATIENCE_SECONDS = 180
FLAGS = (
    "--headless --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --enable-unsafe-webgpu "
    "--use-webgpu-adapter=swiftshader --js-flags=--liftoff-only"
)
PAGE = b'<!doctype html><script type="module" src="/browser.js"></script>'
MEDIA_TYPES = {"": "text/html", ".wasm": "application/wasm"}


def encode(data: bytes) -> str:
    return base64.b64encode(data).decode()


def encode_array(array: Any) -> dict[str, Any]:
    return {"type": array.dtype.name, "shape": array.shape, "data": encode(array.tobytes())}


def decode_array(tensor: dict[str, Any]) -> Any:
    return np.frombuffer(base64.b64decode(tensor["data"]), tensor["type"]).reshape(tensor["shape"])


def nodes_on_cpu(log: list[str]) -> list[str]:
    """As "Relu (name)", or "*" for all."""
    nodes, provider = [], ""
    for line in log:
        if heading := re.search(r"(All nodes|Node\(s\)) placed on \[(\w+)\]", line):
            provider = heading[2]
            nodes += ["*"] if heading[1] == "All nodes" and provider.startswith("CPU") else []
        elif provider.startswith("CPU") and (node := re.search(r"\]\s+(\w+ \(.*\))", line)):
            nodes.append(node[1])
    return nodes


def serve(files: dict[str, Path], jobs: queue.Queue[Any], answers: queue.Queue[Any]) -> Any:
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def reply(self, body: bytes, media_type: str) -> None:
            self.send_response(200)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def do_GET(self) -> None:
            body = files[self.path].read_bytes() if self.path in files else PAGE
            self.reply(body, MEDIA_TYPES.get(Path(self.path).suffix, "text/javascript"))

        def do_POST(self) -> None:
            answers.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.reply(json.dumps(jobs.get()).encode(), "application/json")

        def log_message(self, *arguments: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


class Browser:
    def __init__(self, install: Path) -> None:
        dist = install / "node_modules" / "onnxruntime-web" / "dist"
        files = {f"/dist/{path.name}": path for path in dist.iterdir()}
        files["/browser.js"] = Path(__file__).with_suffix(".js")
        self.jobs: queue.Queue[Any] = queue.Queue()
        self.answers: queue.Queue[Any] = queue.Queue()
        self.server = serve(files, self.jobs, self.answers)
        self.profile = tempfile.mkdtemp()
        command = [shutil.which("chromium") or "chromium-browser", *FLAGS.split()]
        command += ["--no-sandbox"] if os.geteuid() == 0 else []
        command += [f"--user-data-dir={self.profile}"]
        command += [f"http://127.0.0.1:{self.server.server_port}/"]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, process_group=0)
        try:
            self.answers.get(timeout=PATIENCE_SECONDS)  # The page asks for its first model.
        except queue.Empty:
            self.close()
            raise RuntimeError("Chromium did not load onnxruntime-web") from None

    def ask(self, model: bytes, feeds: dict[str, Any] | None) -> Answer | None:
        """None if the page has died."""
        arrays = None if feeds is None else {n: encode_array(it) for n, it in feeds.items()}
        self.jobs.put({"model": encode(model), "feeds": arrays})
        try:
            answer: Answer = self.answers.get(timeout=PATIENCE_SECONDS)
        except queue.Empty:
            return None
        answer["on_cpu"] = nodes_on_cpu(answer["log"])
        answer["log"] = [line for line in answer["log"] if "[E:" in line]
        if "outputs" in answer:
            answer["outputs"] = list(map(decode_array, answer["outputs"]))
        return answer

    def close(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.server.shutdown()
        self.server.server_close()
        shutil.rmtree(self.profile, ignore_errors=True)
