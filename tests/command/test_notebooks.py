"""The code cells of notebooks."""

import json

import pytest

from harness import lint, run

CELLS = [
    "%pip install torch\n!ls -l | grep 'x\nimport torch\ntorch.onnx?\nfiles = !ls",
    "%%bash\nfor f in *.onnx; do export F=$f; done",
    'class Net(torch.nn.Module):\n    """Größe\n    %d"""\n    def forward(self, x):\n'
    "        rest = (7\n            % 4)\n        return x.lgamma() + rest",
    "if files:\n    %cd .. \\\n      (",
    '%%time\n%time net = Net()\ntorch.onnx.export(\n    net, torch.rand(2), "é.onnx",\n'
    "    example_outputs=None,\n    verbose=False,\n)",
]


def notebook(split=True, **options):
    cells = [{"cell_type": "markdown", "source": ["torch.onnx.export(bad=1) isn't code"]}]
    for code in CELLS:
        output = {"text": ["torch.onnx.export(m, x, f, bad=1)"], "source": "x"}
        source = code.splitlines(keepends=True) if split else code
        cells.append({"source": source, "outputs": [output], "cell_type": "code"})
    return json.dumps({"metadata": {}, "cells": cells, "nbformat": 4}, **options)


def check(folder, text, *options):
    (folder / "export.ipynb").write_text(text, encoding="utf-8")
    return lint(folder, "--torch", "2.4", *options, "export.ipynb")


LAYOUTS = {
    "jupyter": notebook(indent=1, ensure_ascii=False),
    "escaped": notebook(indent=2),
    "one-line": notebook(),
    "whole-strings": notebook(split=False, indent=1),
    "format-3": json.dumps(
        {"worksheets": [json.loads(notebook().replace('"source"', '"input"'))]}, indent=1
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_findings_mark_the_files_own_text(tmp_path, layout):
    lines = LAYOUTS[layout].splitlines()
    marked = [
        (r.level, lines[r.line - 1][r.region["startColumn"] - 1 : r.region["endColumn"] - 1])
        for r in check(tmp_path, LAYOUTS[layout])
    ]
    assert marked == [("error", "x.lgamma()"), ("error", "example_outputs=None")]


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "format-3"])
def test_a_fix_keeps_the_notebook_whole(tmp_path, layout):
    check(tmp_path, LAYOUTS[layout])
    run(tmp_path, "check", "--torch", "2.4", "--fix", "export.ipynb")
    cells = json.loads((tmp_path / "export.ipynb").read_text(encoding="utf-8"))["cells"][1:]
    fixed = [code.replace("    example_outputs=None,\n", "") for code in CELLS]
    assert ["".join(cell["source"]) for cell in cells] == fixed


def test_every_prefix_is_called_damaged(tmp_path):
    text = LAYOUTS["escaped"]
    names = [f"cut{size}.ipynb" for size in range(1, len(text), 7)]
    for name in names:
        (tmp_path / name).write_text(text[: int(name[3:-6])])
    results = lint(tmp_path, *names)
    assert [result.rule for result in results] == ["unreadable-input"] * len(names)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[1]", "not the JSON of a notebook"),
        ("{}", "no cells"),
        ('{"a":' + "[" * 999, "too deeply"),
    ],
)
def test_other_json_is_refused_with_the_cause(tmp_path, text, cause):
    (result,) = check(tmp_path, text)
    assert cause in result.text


def test_a_new_notebook_is_fine(tmp_path):
    assert check(tmp_path, "") == check(tmp_path, '{"cells": []}') == []
