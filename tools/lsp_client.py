"""A small editor: speaks the Language Server Protocol to `exportlint server`."""

from __future__ import annotations

import json
import queue
import subprocess
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

Message = dict
PATIENCE = 120  # Seconds. Only a failure waits so long.


def frame(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def apply_edits(text: str, edits: list[Message]) -> str:
    """The protocol counts columns in UTF-16 units."""
    units = text.encode("utf-16-le")
    lines = [line.encode("utf-16-le") + b"\n\0" for line in text.split("\n")]

    def offset(position: Message) -> int:
        return sum(map(len, lines[: position["line"]])) + 2 * position["character"]

    for edit in reversed(sorted(edits, key=lambda edit: offset(edit["range"]["start"]))):
        start, end = offset(edit["range"]["start"]), offset(edit["range"]["end"])
        units = units[:start] + edit["newText"].encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le")


class Client:
    """Files are named by their paths below `folder`."""

    def __init__(self, command: Sequence[object], folder: Path, **options: Any) -> None:
        self.folder = folder
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )
        self.texts: dict[str, str] = {}
        self.diagnostics: dict[str, list[Message]] = {}
        self.versions: dict[str, int | None] = {}  # That the diagnostics were sent for.
        self.shown: list[str] = []
        self.count = 0  # Numbers both requests and versions.
        self._inbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as stream:
            while header := stream.readline():
                stream.readline()
                length = int(header.removeprefix(b"Content-Length: "))
                self._inbox.put(json.loads(stream.read(length)))
        self._inbox.put(None)

    def uri(self, name: str) -> str:
        return (self.folder / name).as_uri()

    def name(self, uri: str) -> str:
        return unquote(urlparse(uri).path).removeprefix(f"{self.folder}/")

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, **message: Any) -> None:
        self.write(frame(json.dumps({"jsonrpc": "2.0", **message}).encode()))

    def receive(self) -> Message:
        message = self._inbox.get(timeout=PATIENCE)
        if message is None:
            raise EOFError(f"the server ended with status {self.process.wait()}")
        if message.get("method") == "textDocument/publishDiagnostics":
            name = self.name(message["params"]["uri"])
            self.diagnostics[name] = message["params"]["diagnostics"]
            self.versions[name] = message["params"].get("version")
        elif message.get("method") == "window/showMessage":
            self.shown.append(message["params"]["message"])
        return message

    def wait_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.receive()

    def response(self) -> Message:
        while "method" in (message := self.receive()):
            pass
        return message

    def request(self, method: str, parameters: object = None) -> Message:
        """The whole response, which has a result or an error."""
        self.count += 1
        self.send(id=self.count, method=method, params=parameters)
        while (response := self.response())["id"] != self.count:
            pass
        return response

    def initialize(self, **more: Any) -> Message:
        abilities = {"textDocument": {"hover": {"contentFormat": ["markdown"]}}}
        parameters = {"rootUri": self.folder.as_uri(), "capabilities": abilities, **more}
        result = self.request("initialize", parameters)["result"]
        self.send(method="initialized", params={})
        return result

    def settle(self) -> None:
        """Returns once all diagnostics have come."""
        self.request("workspace/executeCommand", {"command": "exportlint.refresh"})

    def type(self, name: str, text: str) -> None:
        """Gives the file this unsaved text, and opens it first if need be."""
        self.count += 1
        document = {"uri": self.uri(name), "version": self.count}
        if name in self.texts:
            changes = {"textDocument": document, "contentChanges": [{"text": text}]}
            self.send(method="textDocument/didChange", params=changes)
        else:
            opened = {**document, "languageId": "python", "text": text}
            self.send(method="textDocument/didOpen", params={"textDocument": opened})
        self.texts[name] = text

    def close(self, name: str) -> None:
        del self.texts[name]
        self.send(method="textDocument/didClose", params={"textDocument": {"uri": self.uri(name)}})

    def actions(self, name: str, line: int, **context: Any) -> list[Message]:
        """Lines count from 1, here and in `hover`."""
        at = {"line": line - 1, "character": 0}
        parameters = {
            "textDocument": {"uri": self.uri(name)},
            "range": {"start": at, "end": at},
            "context": {"diagnostics": [], **context},
        }
        return self.request("textDocument/codeAction", parameters)["result"]

    def apply(self, action: Message) -> None:
        for uri, edits in action["edit"]["changes"].items():
            name = self.name(uri)
            self.type(name, apply_edits(self.texts[name], edits))

    def hover(self, name: str, line: int, character: int) -> Message | None:
        at = {"line": line - 1, "character": character}
        parameters = {"textDocument": {"uri": self.uri(name)}, "position": at}
        return self.request("textDocument/hover", parameters)["result"]

    def mebibytes(self) -> float:
        """The server's resident memory. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024

    def stop(self) -> int:
        self.request("shutdown")
        self.send(method="exit")
        return self.process.wait(PATIENCE)
