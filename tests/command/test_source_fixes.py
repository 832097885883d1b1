"""A fix is offered only where it is right for the release and for every value."""

import pytest

from harness import run

PRELUDE = """\
import torch
class Net(torch.nn.Module):
    def forward(self, x, extra):
        return x + extra["a"]
class Keywords(torch.nn.Module):
    def forward(self, x, a):
        return x + a
x, relu = torch.ones(2), torch.nn.ReLU().eval()
"""


def export(model="relu", inputs="(x,)", more=""):
    return f'torch.onnx.export({model}, {inputs}, "m.onnx"{more})\n'


def fixed(folder, source, release):
    (folder / "export.py").write_text(PRELUDE + source)
    done = run(folder, "check", "--fix", *(["--torch", release] if release else []), "export.py")
    return (folder / "export.py").read_text().removeprefix(PRELUDE), done.stdout.decode()


WITH_DICT = export("model", '(x, {"a": x})')
PARALLEL = "torch.nn.DataParallel(relu)"
WITHHELD = {
    "call": export(more=", example_outputs=relu(x)"),
    "walrus": export(more=", example_outputs=(y := x)"),
    "iterator": export(more=", example_outputs=[*batches]"),
    "comprehension": export(more=", example_outputs=[y for y in batches]"),
    "loop": f"for model in (Net(), Keywords()): {WITH_DICT}",
    "helper-called-twice": f"def save(model): {WITH_DICT}save(Net())\nsave(Keywords())\n",
    "helper-that-others-may-call": f"def save(model): {WITH_DICT}save(Net())\n",
    "closure": f"def outer(model):\n    def save(): {WITH_DICT}    save()\nouter(Net())\n",
    "branch-on-a-parameter": "def save(wraps):\n    model = relu\n"
    f"    if wraps: model = {PARALLEL}\n    {export('model')}save(True)\n",
    "method": f"class Job:\n    def __init__(self, model): self.model = model\n"
    f"    def save(self): {export('self.model')}Job({PARALLEL}).save()\n",
    "another-callee": "for save in (torch.onnx.export, legacy): "
    'save(relu, (x,), "m", example_outputs=x)\n',
}


@pytest.mark.parametrize("name", WITHHELD)
def test_an_edit_that_may_do_harm_is_withheld(tmp_path, name):
    text, report = fixed(tmp_path, WITHHELD[name], "2.4")
    assert text == WITHHELD[name]
    assert "error[" in report


OFFERED = {
    "pure-value": (export(more=", example_outputs=(x, cfg.y[0])"), '"m.onnx")'),
    "keyword-in-a-helper": (
        "def save(model): " + export("model", more=", example_outputs=x"),
        '"m.onnx")',
    ),
    "own-values": (f"def main(args):\n    model = Net()\n    {WITH_DICT}main(1)\n", ", {})"),
    "same-on-each-trip": (f"for model in (Net(), Net()): {WITH_DICT}", ", {})"),
    "name-in-a-variable": ('name = "image"\n' + export(more=", input_names=name"), "=[name])"),
}


@pytest.mark.parametrize("name", OFFERED)
def test_a_safe_edit_is_made(tmp_path, name):
    source, result = OFFERED[name]
    text, report = fixed(tmp_path, source, "2.4")
    assert result in text
    assert "error[" not in report


@pytest.mark.parametrize(
    "source",
    [
        export(more=", dynamo=True, fallback=True"),
        export(more=", use_external_data_format=True"),
        "torch.onnx.dynamo_export(relu, x)\n",
        "model = Net()\n" + WITH_DICT,
    ],
)
def test_an_assumed_release_decides_no_edit(tmp_path, source):
    text, report = fixed(tmp_path, source, None)
    assert text == source
    assert "name your release" in report
    assert fixed(tmp_path, source, "2.13")[0] != source


def test_an_edit_for_every_release_needs_none(tmp_path):
    assert "export(relu, (x,))" in fixed(tmp_path, "torch.export.export(relu, x)\n", None)[0]


@pytest.mark.parametrize("arguments", ["lambda x: x, x", "Net(), x, load()", "*pair, x"])
def test_dynamo_export_is_kept_where_export_would_differ(tmp_path, arguments):
    source = f"torch.onnx.dynamo_export({arguments})\n"
    assert fixed(tmp_path, source, "2.9")[0] == source


def test_an_export_that_may_work_is_not_changed(tmp_path):
    source = export(more=', input_names="image"')
    text, report = fixed(tmp_path, source, "2.9")
    assert text == source
    assert "warning[name-mismatch]" in report
