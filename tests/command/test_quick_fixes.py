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
