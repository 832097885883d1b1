"""Suppressing comments, and baselines."""

import json

import pytest

from graphs import SOURCE, blocked
from harness import lint, lint_graph, parse_report, run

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


@pytest.fixture
def accepted(tmp_path):
    (tmp_path / "model.py").write_text(SOURCE)
    (tmp_path / "graph.ir").write_text(blocked())
    run(tmp_path, "check", "--sarif", "base.sarif", ".")
    return tmp_path


def news(folder, graph, source):
    return lint_graph(folder, graph, "--baseline", "base.sarif", source=source)


def test_a_baseline_survives_moved_and_indented_lines(accepted):
    moved = "\n\n" + SOURCE.replace("    ", "        ")
    assert news(accepted, blocked(line=8, column=15), moved) == []
    done = run(accepted, "check", "--baseline=base.sarif", ".")
    assert done.stdout.startswith(b"1 in the baseline\nno other problems")


def test_a_copy_of_a_known_line_is_new(accepted):
    assert [r.line for r in news(accepted, blocked() + blocked(line=12), SOURCE * 2)] == [12]


def test_another_problem_is_new(accepted):
    assert len(news(accepted, blocked(op="aten::erfinv"), SOURCE.replace("lgamma", "erfinv"))) == 1


def test_a_further_problem_on_a_known_line_is_new(accepted):
    assert len(news(accepted, blocked() + blocked(op="aten::erfinv"), SOURCE)) == 1


def test_a_finding_that_became_worse_is_new(accepted):
    log = json.loads((accepted / "base.sarif").read_text())
    log["runs"][0]["results"][0]["level"] = "warning"
    (accepted / "base.sarif").write_text(json.dumps(log))
    assert len(news(accepted, blocked(), SOURCE)) == 1


def test_the_report_counts_what_it_left_out(accepted):
    done = run(accepted, "check", "--format=sarif", "--baseline=base.sarif", ".")
    assert parse_report(done.stdout)["invocations"][0]["properties"]["inBaseline"] == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (None, "No such file"),
        ("1 error", "not SARIF (line 1"),
        ('{"runs": [{"tool": {"driver": {"name": "x"}}, "results": []}]}', "of exportlint"),
        ('{"runs": [{"tool": {"driver": {"name": "exportlint"}}, "results": [7]}]}', "result 1"),
    ],
)
def test_a_bad_baseline_is_trouble(tmp_path, text, complaint):
    if text:
        (tmp_path / "base.sarif").write_text(text)
    done = run(tmp_path, "check", "--baseline", "base.sarif", ".")
    assert done.returncode == 2 and complaint in done.stderr.decode()


def test_a_baseline_is_not_replaced_by_what_it_filtered(accepted):
    before = (accepted / "base.sarif").read_bytes()
    assert (
        run(accepted, "check", "--baseline=base.sarif", "--sarif=base.sarif", ".").returncode == 2
    )
    assert (accepted / "base.sarif").read_bytes() == before
