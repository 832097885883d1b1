"""The report's last line says what was examined, and what was not."""

import pytest

from graphs import SOUND
from harness import lint, run

NET = """\
import torch
class Net(torch.nn.Module):
    def forward(self, x):
        return x.relu()
"""
FOLLOWED = 'torch.onnx.export(Net().eval(), (torch.ones(2),), "a.onnx")\n'
UNSEEN = 'torch.onnx.export(torch.load("m.pt"), (torch.ones(2),), "b.onnx")\n'
UNINLINED = """\
graph(%self : __torch__.Net, %x : Tensor):
  %y : Tensor = prim::CallMethod[name="other"](%self, %x)
  return (%y)
"""


def last_line(folder, files, *arguments):
    for name, text in files.items():
        (folder / name).write_text(text)
    done = run(folder, "check", "--torch=2.9", ".", *arguments)
    return done.stdout.decode().splitlines()[-1]


@pytest.mark.parametrize(
    ("files", "start", "end"),
    [
        ({}, "nothing was checked", "checked"),
        ({"a.py": NET, "b.py": ""}, "no export was found", " in 2 inputs"),
        ({"a.py": NET + FOLLOWED}, "no problems (", "); 1 export followed"),
        ({"a.py": NET + FOLLOWED + UNSEEN * 2}, "2 notes (", "); 3 exports: 1 followed, 2 not"),
        ({"a.ir": SOUND}, "no problems (", ")"),
        ({"a.ir": UNINLINED}, "1 warning (", "); not everything was checked"),
    ],
)
def test_the_last_line(tmp_path, files, start, end):
    line = last_line(tmp_path, files)
    assert line.startswith(start) and line.endswith(end), line


def test_what_exports_have_in_common_is_said_once(tmp_path):
    calls = [FOLLOWED.replace(")\n", f", opset_version={opset})\n") for opset in (18, 20)]
    calls.insert(1, FOLLOWED.replace(")\n", ", dynamo=False, opset_version=17)\n"))
    line = last_line(tmp_path, {"a.py": NET + "".join(calls)})
    assert ", opset 18, opset 20; PyTorch 2.9, TorchScript exporter, opset 17)" in line


def test_a_missing_path_is_no_clean_result(tmp_path):
    line = last_line(tmp_path, {"a.ir": SOUND}, "gone.onnx")
    assert line.startswith("nothing was found") and line.endswith("not everything was checked")


def test_an_ignored_note_still_counts(tmp_path):
    files = {"a.py": NET + UNSEEN.replace("\n", "  # exportlint: ignore\n")}
    assert last_line(tmp_path, files).endswith("1 export: 0 followed, 1 not")


@pytest.mark.parametrize("operand", [".", "other.py"])
@pytest.mark.parametrize(("entry", "lines"), [("net.Net", []), ("Typo", [4]), ("other.Net", [4])])
def test_an_exported_class_that_names_nothing(tmp_path, operand, entry, lines):
    (tmp_path / "net.py").write_text(NET)
    (tmp_path / "other.py").write_text("import net\n")
    (tmp_path / ".exportlint.yaml").write_text(
        f"version: 1\nexported-classes:\n  - Net\n  - {entry}\n"
    )
    results = lint(tmp_path, operand)
    assert [result.line for result in results] == lines
    assert all(r.path == ".exportlint.yaml" and f"`{entry}`" in r.text for r in results)
