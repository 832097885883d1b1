"""`run --lock` around real exports, and the edits of tests/lock under the real exporter."""

import json
import subprocess

import pytest
from test_scripts_live import outcomes

from harness import lint, run
from lock_cases import EDITS, FOLDER, copy_project, marked_lines

AXES = 'dynamic_axes={"images": {0: "batch", 2: "height"}},'
SHAPES = 'dynamic_shapes=({0: torch.export.Dim("batch"), 2: torch.export.Dim("height")},),'
NEWER = ("opset_version=13", "opset_version=18")
UNNAMED = ("    dynamo=False,\n", "")
STRICT = "    torch.export.export(model, (torch.rand(2, 3, 8, 8),), strict=True),\n"
ONE_LAYER = ("in model.modules():", "in [model.stages[1]]:")  # Strict capture refuses more.
# Each way to export, under the one release that is the most different for it.
WAYS = {
    "lines-without-columns": ("1.6", [UNNAMED, ("opset_version=13", "opset_version=12")]),
    "private-export": ("2.4", [UNNAMED, ("onnx.export(", "onnx._export(")]),
    "strict-program": ("2.9", [UNNAMED, ONE_LAYER, ("    model,\n", STRICT), (AXES, ""), NEWER]),
    "dynamo": ("2.16", [UNNAMED, (AXES, SHAPES), NEWER]),
}
# These say the same for every exporter.
PORTABLE = [
    "wrapped-call",
    "new-statement",
    "arm-taken-once",
    "conditional-expression",
    "replaced-forward",
    "behind-sequential-decorator-flag-and-try",
    "comprehension",
    "new-helper",
    "new-layer",
    "new-branch-on-the-rank",
    "harmless-edit",
    "unused-value",
    "entry-that-is-not-picked",
    "training-branch",
    "arm-not-taken",
    "handler",
    "arm-of-expression-not-taken",
    "forward-that-was-replaced",
    "comments-and-layout",
]
# As Lightning's method does.
LIBRARY = """import torch
class Exportable(torch.nn.Module):
    def to_onnx(self, path, sample, **options):
        torch.onnx.export(self, sample, path, **options)
"""
SECOND_SCRIPT = """import sys
sys.path[:0] = ["..", "../site-packages"]
import torch
from trainer import Exportable
from zoo.blocks import Spare
class Task(Exportable):
    def forward(self, x):
        return Spare()(x)
Task().to_onnx("task.onnx", torch.ones(2), dynamo=False)
"""


def only_under(install, release):
    if install.release != release:
        pytest.skip(f"runs under PyTorch {release}")


def lock(folder, install, script="export.py"):
    done = run(folder, "run", "--lock", "--no-verify", "--", install.python, "-B", script)
    assert done.returncode == 0 and b"locked 1 export" in done.stderr, done.stdout + done.stderr
    assert b"could not be recorded" not in done.stdout
    next(folder.glob("*.onnx")).unlink()


def errors(folder):
    return [(r.path, r.line) for r in lint(folder, ".") if r.level == "error"]


def fresh_project(folder, edits=()):
    (copy_project(folder, edits) / "exportlint.lock").unlink()
    subprocess.run(["git", "init", "-q", folder], check=True)
    return folder


def test_each_edit_fails_as_its_case_says(tmp_path, install):
    only_under(install, "2.9")
    folders = [copy_project(tmp_path / name, case["edits"]) for name, case in EDITS.items()]
    failures = {path.name: why for path, why in outcomes(install, tmp_path, folders).items()}
    wrong = {name: why for name, why in failures.items() if bool(why) != EDITS[name]["fails"]}
    assert wrong == {}
    assert all("ONNX" in why or "onnx" in why for why in failures.values() if why), failures


def test_the_recorded_lock_is_written_again_and_a_second_script_joins_it(tmp_path, install):
    only_under(install, "2.9")
    path = fresh_project(tmp_path) / "exportlint.lock"
    lock(tmp_path, install)
    assert path.read_text() == (FOLDER / "project/exportlint.lock").read_text()
    (first,) = json.loads(path.read_text())["exports"]
    stale = [{**first, "script": script} for script in ("deleted.py", "tools/task.py")]
    path.write_text(json.dumps({"exportlint_lock": 1, "exports": [*stale, first]}))
    for name, text in {"tools/task.py": SECOND_SCRIPT, "site-packages/trainer.py": LIBRARY}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    lock(tmp_path / "tools", install, "task.py")
    kept, second = json.loads(path.read_text())["exports"]
    assert kept == first and second["model"] == ["tools/task.py:Task.forward"]
    assert str(tmp_path) not in path.read_text() and errors(tmp_path) == []
    blocks = tmp_path / "zoo/blocks.py"
    blocks.write_text(blocks.read_text().replace("x.cos()", "x.digamma()  # here"))
    assert errors(tmp_path) == marked_lines(tmp_path)


@pytest.mark.parametrize("way", WAYS)
def test_a_way_to_export(tmp_path, install, way):
    release, changes = WAYS[way]
    only_under(install, release)
    lock(fresh_project(tmp_path / "locked", changes), install)
    text = (tmp_path / "locked/exportlint.lock").read_text()
    assert way == "strict-program" or "\"float32['images:0', _, 'images:2', _]\"" in text
    for name in PORTABLE:
        folder = copy_project(tmp_path / name, changes + EDITS[name]["edits"])
        (folder / "exportlint.lock").write_text(text)
        reported = [(r.path, r.line, r.level) for r in lint(folder, "exportlint.lock")]
        expected = [(*place, "error") for place in marked_lines(folder)]
        assert [each for each in reported if each[2] != "note"] == expected, name
