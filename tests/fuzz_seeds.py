"""Write the tests' own inputs as seeds for a fuzz target. Usage: fuzz_seeds.py READER FOLDER"""

import json
import re
import sys
import zipfile
from pathlib import Path

import yaml

import onnx_files
import onnx_text
from cases import families, recordings
from lsp_client import frame
from rule_files import ROOT, rules

TESTS = ROOT / "tests"


def examples(language):
    found = [rule["examples"] for rule in rules().values()]
    return [e[kind] for e in found if e["language"] == language for kind in ("failing", "passing")]


def files(pattern):
    return [path.read_bytes() for path in sorted(TESTS.glob(pattern))]


def packed(members):
    """As `pack` in fuzz/inputs.c reads them."""
    return b"".join(b"\n=== %b\n%b" % (name.encode(), content) for name, content in members)


def archive(path):
    with zipfile.ZipFile(path) as members:
        return packed((name, members.read(name)) for name in members.namelist())


def logs():
    messages = yaml.safe_load((TESTS / "logs" / "messages.yaml").read_text())
    stack = 'Traceback (most recent call last):\n  File "/p/a.py", line 3, in f\n    g(x)\n'
    return [stack + line.partition(" => ")[0] for lines in messages.values() for line in lines]


def scripts():
    cases = [yaml.safe_load(text) for text in files("scripts/*.yaml")]
    found = [case.get("script") for family in cases for case in family.values()]
    return [f"import torch\nfrom torch import nn\n{script}" for script in found if script]


def notebook(source):
    cell = {"cell_type": "code", "source": ["%time f()\n", *source.splitlines(keepends=True)]}
    return json.dumps({"cells": [cell], "nbformat": 4}, indent=1)


def settings():
    """The manual's configuration and team rules, as fuzz/settings.c reads them, and a baseline."""
    manual = (ROOT / "docs" / "configuration.md").read_text()
    report = json.loads(files("../vscode-sarif-samples/.sarif/dict.sarif")[0])
    del report["runs"][0]["tool"]["driver"]["rules"]
    return ["\n=== ".join(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)), json.dumps(report)]


def sessions():
    """One message on each line, as fuzz/server.c reads them; and the same with their headers."""
    at = {"line": 3, "character": 16}
    question = {"position": at, "range": {"start": at, "end": {"line": 30, "character": 0}}}
    model = (
        "import torch\nclass Net(torch.nn.Module):\n  def forward(self, x):\n    return x.lgamma()"
    )
    for text in [model, *examples("script")]:
        document = {"textDocument": {"uri": "file:///model.py", "version": 1, "text": model}}
        steps = [
            ("textDocument/didOpen", {}),
            ("textDocument/didChange", {"contentChanges": [{"text": text}]}),
            ("textDocument/hover", question),
            ("textDocument/codeAction", {**question, "context": {"only": ["quickfix", "source"]}}),
            ("workspace/didChangeWatchedFiles", {"changes": [{"type": 1}]}),
            ("textDocument/didClose", {}),
            ("workspace/executeCommand", {"command": "exportlint.refresh"}),
            ("shutdown", {}),
        ]
        lines = [
            json.dumps(
                {"method": method, "params": {**document, **more}}
                | ({} if "/did" in method else {"id": 1})
            )
            for method, more in steps
        ]
        yield "\n".join(lines)
    yield b"".join(frame(line.encode()) for line in lines)


def locks():
    """As fuzz/lock.c reads them."""
    project = TESTS / "lock" / "project"
    sources = [(str(it.relative_to(project)), it.read_bytes()) for it in project.rglob("*.py")]
    lock = json.dumps(json.loads((project / "exportlint.lock").read_text())).encode()
    return [lock + packed(sources), lock + packed(sources).replace(b"sigmoid", b"digamma")]


SEEDS = {
    "archive": lambda: map(archive, sorted(TESTS.glob("archives/*/*.pt"))),
    "lock": locks,
    "log": logs,
    "notebook": lambda: map(notebook, examples("script")),
    "onnx": lambda: [onnx_files.to_bytes(onnx_text.parse(text)) for text in examples("onnx")],
    "printed": lambda: files("formats/*/*.txt"),
    "program": lambda: [
        packed([("serialized_exported_program.json", text)]) for text in files("formats/*/*.json")
    ],
    "record": lambda: files("../vscode-sarif-samples/*.json"),
    "server": sessions,
    "settings": settings,
    "source": lambda: examples("script") + scripts(),
    "torchscript": lambda: [r.graph for family in families() for r in recordings(family)],
    "zip": lambda: files("archives/*/*.pt"),
}

if __name__ == "__main__":
    folder = Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(SEEDS[sys.argv[1]]()):
        (folder / f"seed-{index}").write_bytes(seed.encode() if isinstance(seed, str) else seed)
