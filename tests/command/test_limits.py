"""docs/limits.md: past each limit the report says so, within a cap on memory and CPU time."""

import json
import resource
import struct
import zipfile

import pytest

import onnx_files as onnx
from archive_files import Raw, members_of, module_class, zipped
from harness import BINARY, lint, run

MIB = 2**20
FAR = 100_000
IS_SANITIZED = b"__asan_init" in BINARY.read_bytes()
EXPORT = "import torch\ntorch.onnx.export(model, x, 'm.onnx')\n"


def capped(mebibytes=512):
    """Mapped files do not count as data. ASan's shadow memory would."""

    def set_caps():
        resource.setrlimit(resource.RLIMIT_CPU, (100 if IS_SANITIZED else 20,) * 2)
        if not IS_SANITIZED:
            resource.setrlimit(resource.RLIMIT_DATA, (mebibytes * MIB,) * 2)

    return {"preexec_fn": set_caps}


def graph(line):
    return f"graph(%x : Tensor):\n  {line}\n  return (%x)\n"


def archive(body, **state):
    return zipped(members_of(module_class("Net", body), state))


def program_of_size(size):
    """Only its directory entry says so, with a packed size that keeps the ratio small."""
    content = bytearray(zipped({"serialized_exported_program.json": b" " * (4 * MIB)}))
    entry = content.rindex(b"PK\1\2")
    struct.pack_into("<H", content, entry + 10, zipfile.ZIP_DEFLATED)
    struct.pack_into("<I", content, entry + 24, size)
    return bytes(content)


def traceback(index):
    return f'Traceback (most recent call last):\n  File "a.py", line 1, in f\nOSError: {index}\n'


def unknown_operators(count):
    nodes = (onnx.node(f"Unknown{i}", [f"v{i}"], f"v{i + 1}") for i in range(count))
    return onnx.model(*nodes, onnx.value_info(11, "v0"), onnx.value_info(12, f"v{count}"))


def write(path, content):
    parts = content if isinstance(content, list) else [content]
    onnx.write(path, [part.encode() if isinstance(part, str) else part for part in parts])


PAST_A_LIMIT = {
    "types.ir": (lambda: graph(f"%y : {'(' * FAR}"), "limit of 400"),
    "blocks.ir": (lambda: graph("= prim::If(%x)\n block0():\n" * FAR), "limit of 400"),
    "nested.onnx": (lambda: onnx.nested_ifs(200), "limit of 100"),
    "faults.onnx": (lambda: unknown_operators(3000), "too many problems"),
    "unpacked.pt2": (lambda: program_of_size(600 * MIB), "512 MiB"),
    "ratio.pt2": (lambda: program_of_size(2000 * MIB), "300 times"),
    "json.pt2": (lambda: zipped({"serialized_exported_program.json": b"[" * FAR}), "depth"),
    "code.pt": (lambda: archive("x = [x]\n" * 500 + "return x"), "nest deeper"),
    "pickle.pt": (lambda: archive("return x", a=Raw(b"N" + b"\x85" * FAR)), "nest deeper"),
    "steps.pt": (lambda: archive("x = (x, x)\n" * 60 + "return x"), "steps"),
    "failures.log": (lambda: "".join(map(traceback, range(FAR))), "more distinct"),
    "graphs.log": (
        lambda: (
            traceback(0) + "".join(graph(f"%y{i} : Tensor = aten::relu(%x)") for i in range(300))
        ),
        "more distinct",
    ),
    "large.py": (lambda: [EXPORT, 16 * MIB], "16 MiB"),
    "blocks.py": (lambda: EXPORT + "".join(f"{' ' * i}if x:\n" for i in range(300)), "indent"),
    "brackets.py": (lambda: f"{EXPORT}x = {'(' * FAR}{')' * FAR}\n", "nest"),
    "chain.py": (lambda: f"{EXPORT}x = y{'.z' * FAR}\n", "nest"),
    "large.ipynb": (lambda: ['{"cells": [', 1024 * MIB], "1,024 MiB"),
    "nested.ipynb": (lambda: '{"metadata": ' + "[" * FAR, "nest"),
    "nested.json": (lambda: '{"exportlint_record": 1, "exports": ' + "[" * FAR, "depth"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_an_input_past_a_limit(tmp_path, name):
    make, words = PAST_A_LIMIT[name]
    write(tmp_path / name, make())
    results = lint(tmp_path, name, **capped())
    said = [r.text for r in results if r.rule in ("unreadable-input", "incomplete-analysis")]
    assert words in " ".join(said), results[:3]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * MIB, b"1 MiB"),
        ("exclude: " + "[" * FAR, b"nest"),
        ("a: &a x\nexclude: [" + "*a, " * 101 + "]", b"aliases"),
    ],
    ids=["size", "nesting", "aliases"],
)
def test_a_configuration_past_a_limit(tmp_path, text, words):
    (tmp_path / ".exportlint.yaml").write_text(f"version: 1\n{text}")
    done = run(tmp_path, "check", ".", **capped())
    assert done.returncode == 2 and words in done.stderr


def record_of(exports):
    return json.dumps({"exportlint_record": 1, "exports": exports})


def test_a_record_of_many_failures_stays_small(tmp_path):
    attempts = [[{"exporter": "torchscript", "exception": traceback(i)}] for i in range(5000)]
    export = {"callee": "torch.onnx.export", "outcome": "raised"}
    write(tmp_path / "a.json", record_of([{**export, "attempts": each} for each in attempts]))
    assert lint(tmp_path, "a.json", **capped(256))


@pytest.mark.skipif(IS_SANITIZED, reason="ASan cannot start under a cap")
@pytest.mark.parametrize("name", ["a.py", "a.json"])
def test_exhausted_memory_is_not_called_damage(tmp_path, name):
    write(tmp_path / name, EXPORT * FAR if name == "a.py" else record_of([{}] * 10 * FAR))
    done = run(tmp_path, "check", name, **capped(48))
    assert (done.returncode, done.stderr) == (2, b"exportlint: out of memory\n")
