"""Suppressing comments."""

import pytest

from graphs import SOURCE, blocked
from harness import lint, lint_graph, run

CALL = "torch.lgamma(y)  # the blocker"


@pytest.mark.parametrize(
    ("ending", "is_suppressed"),
    [
        ("  # exportlint: ignore[unsupported-operator]", True),
        ("#exportlint:ignore[ dict-input , unsupported-operator ] we register it", True),
        ("  # type: ignore  # exportlint: ignore  # noqa", True),
        (" if '#' else y  # it's fine  # exportlint: ignore[unsupported-operator]\r", True),
        ("  # exportlint: ignore[dict-input]", False),
        ("  # exportlint: ignore[]", False),
        ("  # exportlint: ignored", False),
        ("  # never write exportlint: ignore", False),
        (' if "# exportlint: ignore[unsupported-operator]" else y', False),
    ],
)
def test_a_comment_on_the_line(tmp_path, ending, is_suppressed):
    source = SOURCE.replace(CALL, f"torch.lgamma(y){ending}")
    assert len(lint_graph(tmp_path, blocked(), source=source)) == (not is_suppressed)


def test_the_line_above_counts_only_if_it_holds_no_code(tmp_path):
    trailing = SOURCE.replace("x.relu()", "x.relu()  # exportlint: ignore")
    assert len(lint_graph(tmp_path, blocked(), source=trailing)) == 1
    alone = SOURCE.replace("    return", "    # exportlint: ignore\n    return")
    assert lint_graph(tmp_path, blocked().replace(":6:11", ":7:11"), source=alone) == []
    assert b"1 suppressed\nno other problems" in run(tmp_path, "check", "graph.ir").stdout


def test_a_mistyped_rule_is_pointed_out(tmp_path):
    source = SOURCE.replace("the blocker", "exportlint: ignore[unsuported-operator]")
    (result,) = lint_graph(tmp_path, blocked(), source=source)
    assert "did you mean 'unsupported-operator'?" in result.text


@pytest.mark.parametrize(("comment", "count"), [("", 1), ("  # exportlint: ignore", 0)])
def test_a_traceback_quotes_the_comment_when_the_file_is_absent(tmp_path, comment, count):
    log = (
        "Traceback (most recent call last):\n"
        '  File "/ci/export.py", line 9, in <module>\n'
        f"    torch.onnx.export(model, x, 'm.onnx'){comment}\n"
        '  File "/venv/site-packages/torch/onnx/utils.py", line 506, in export\n'
        "    _export(\n"
        "RuntimeError: something new\n"
    )
    assert len(lint(tmp_path, "-", input=log.encode())) == count
