"""An editor applies SARIF's fixes one by one, at their recorded places, and in any order."""

import ast
import itertools
import json

import pytest

from harness import lint, run

PRELUDE = """\
import torch
class Net(torch.nn.Module):
    def forward(self, x):
        return x.relu()
net, x = Net().eval(), torch.ones(2)
"""
CALLS = {
    "a keyword on each line": 'torch.onnx.export(\n    net, (x,), "m",\n    example_outputs=x,\n'
    "    opset_version=17,\n    enable_onnx_checker=True,\n)\n",
    "neighbouring lines": 'torch.onnx.export(\n    net, (x,), "m",\n    example_outputs=x,\n'
    "    enable_onnx_checker=True)\n",
    "one line": 'torch.onnx.export(net, (x,), "m", example_outputs=x, opset_version=17, '
    "enable_onnx_checker=True)\n",
    "comments": 'torch.onnx.export(\n    net, (x,), "m",  # a\n    example_outputs=x,\n'
    "    opset_version=17,  # b\n    enable_onnx_checker=True,\n)\n",
}


def applied(text, fixes):
    for fix in fixes:
        for edit in reversed(fix["artifactChanges"][0]["replacements"]):
            lines, region = text.splitlines(keepends=True), edit["deletedRegion"]
            start, end = (
                sum(map(len, lines[: region[f"{side}Line"] - 1])) + region[f"{side}Column"] - 1
                for side in ("start", "end")
            )
            text = text[:start] + edit["insertedContent"]["text"] + text[end:]
    return text


def notebook(code):
    cell = {"cell_type": "code", "source": code.splitlines(keepends=True)}
    return json.dumps({"cells": [cell]}, indent=1)


def tree(name, text):
    is_notebook = name.endswith("ipynb")
    return ast.dump(
        ast.parse("".join(json.loads(text)["cells"][0]["source"]) if is_notebook else text)
    )


@pytest.mark.parametrize("form", ["lf", "crlf", "notebook"])
@pytest.mark.parametrize("layout", CALLS)
def test_every_order_gives_what_fix_does(tmp_path, layout, form):
    code = PRELUDE + CALLS[layout] * 2
    text = {"lf": code, "crlf": code.replace("\n", "\r\n"), "notebook": notebook(code)}[form]
    path = tmp_path / ("export.ipynb" if form == "notebook" else "export.py")
    path.write_bytes(text.encode())
    results = lint(tmp_path, "--torch=2.4", ".")
    fixes = [fix for result in results for fix in result.sarif.get("fixes", [])]
    run(tmp_path, "check", "--torch=2.4", "--fix", ".")
    assert "example_outputs" not in path.read_text() and "checker" not in path.read_text()
    for order in itertools.permutations(fixes):
        assert tree(path.name, applied(text, order)) == tree(path.name, path.read_text())


def test_any_layout_of_commas_and_comments_stays_valid(tmp_path):
    gaps = [", ", ",\n  ", ",  # a, b\n  ", "\n  , ", "  # a\n  , "]
    parts = ['"m"', "example_outputs=x", "enable_onnx_checker=True", "verbose=False"]
    for number, layout in enumerate(itertools.product(gaps, repeat=3)):
        arguments = "".join(itertools.chain(*zip(parts, [*layout, ""])))
        (tmp_path / f"e{number}.py").write_text(f"{PRELUDE}torch.onnx.export(net, x, {arguments})")
    assert run(tmp_path, "check", "--torch=2.4", "--fix", ".").returncode == 0
    expected = tree("e.py", PRELUDE + 'torch.onnx.export(net, x, "m", verbose=False)')
    assert {tree("e.py", path.read_text()) for path in tmp_path.iterdir()} == {expected}


CHOICE = "model = torch.nn.DataParallel(net) if parallel else net"
EXPORT = "torch.onnx.export(model, (x,), 'm')"


@pytest.mark.parametrize(
    ("between", "is_fixed"),
    [
        ("", True),
        ("from torch.nn import *", True),
        ("from local_settings import *", False),
        ("exec(open('settings.txt').read())", False),
        ("globals().update(load())", False),
        ("def off():\n    global parallel\n    parallel = False\nlater(off)", False),
    ],
)
def test_no_fix_rests_on_a_global_that_unseen_code_may_set(tmp_path, between, is_fixed):
    (tmp_path / "e.py").write_text(f"{PRELUDE}parallel = True\n{between}\n{CHOICE}\n{EXPORT}\n")
    assert run(tmp_path, "check", "--torch=2.4", "--fix", ".").returncode == 0
    assert ("model.module" in (tmp_path / "e.py").read_text()) == is_fixed


def test_nor_on_one_that_a_caller_may_set(tmp_path):
    source = f"{PRELUDE}parallel = True\ndef main():\n    {CHOICE}\n    {EXPORT}\n"
    (tmp_path / "e.py").write_text(source)
    run(tmp_path, "check", "--torch=2.4", "--fix", ".")
    assert (tmp_path / "e.py").read_text() == source
