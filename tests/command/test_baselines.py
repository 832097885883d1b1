"""A baseline hides what it holds, from anywhere in the project, and nothing else."""

import json
import shutil

import pytest

from graphs import SOURCE, blocked
from harness import lint, lint_graph, parse_report, run
from onnx_files import model, node, to_bytes, value_info
from rule_files import ROOT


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


def new_in(folder, *paths, baseline="base.sarif"):
    return [result.text for result in lint(folder, "--baseline", baseline, *paths)]


@pytest.fixture(params=["with the first fingerprint", "written today"])
def stored(request, tmp_path):
    shutil.copytree(ROOT / "tests/baselines/first", tmp_path, dirs_exist_ok=True)
    if request.param == "written today":
        run(tmp_path, "check", "--sarif=base.sarif", ".", "export.log")
    assert len(lint(tmp_path, ".", "export.log")) == 3
    return tmp_path


def test_a_stored_baseline_holds_from_every_folder(stored):
    assert new_in(stored, ".", "export.log") == []
    assert new_in(stored / "sub", ".", baseline="../base.sarif") == []
    assert new_in(stored.parent, f"{stored.name}/sub", baseline=f"{stored.name}/base.sarif") == []


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ("12", "13", 0),
        ("KeyError: no weights", "OSError: no room", 1),
        ("12", "fc2", 1),
        ("12", "模型", 1),
    ],
)
def test_another_exception_on_a_known_line_is_new(stored, old, new, count):
    log = stored / "export.log"
    log.write_text(log.read_text().replace(old, new))
    assert len(new_in(stored, "export.log")) == count


def test_a_namesake_in_a_subfolder_is_new(accepted):
    shutil.copytree(accepted, accepted / "copy")
    assert len(new_in(accepted / "copy", ".", baseline="../base.sarif")) == 1


def test_a_baseline_that_was_written_in_a_subfolder(tmp_path):
    for folder in (".git", "sub"):
        (tmp_path / folder).mkdir()
    for folder in (tmp_path, tmp_path / "sub"):
        (folder / "graph.ir").write_text(blocked())
    run(tmp_path / "sub", "check", "--sarif=../base.sarif", ".")
    assert [r.path for r in lint(tmp_path, "--baseline=base.sarif", ".")] == ["graph.ir"]


@pytest.mark.parametrize(("nodes", "count"), [(1, 0), (2, 0), (3, 1)])
def test_more_nodes_of_a_known_kind_are_new(tmp_path, nodes, count):
    lint_graph(tmp_path, blocked() * 2, "--sarif=base.sarif", source=SOURCE)
    assert len(news(tmp_path, blocked() * nodes, SOURCE)) == count


def test_a_known_line_that_loses_a_problem_stays_known(tmp_path):
    lint_graph(
        tmp_path, blocked() + blocked(op="aten::erfinv"), "--sarif=base.sarif", source=SOURCE
    )
    assert news(tmp_path, blocked(), SOURCE) == []


@pytest.mark.parametrize("indent", [1, None])
def test_a_notebook_whose_lines_move(tmp_path, indent):
    def save(*lines):
        source = "\n".join(lines).splitlines(keepends=True)
        cells = [{"cell_type": "code", "source": source}]
        (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells}, indent=indent))

    export = "torch.onnx.export(torch.nn.ReLU(), (torch.ones(2),), 'm', example_outputs=1)"
    save("import torch", export)
    assert len(lint(tmp_path, "--torch=2.4", "--sarif=base.sarif", ".")) == 1
    save("import os", "import torch", export, "print('done')")
    assert new_in(tmp_path, "--torch=2.4", ".") == []


def test_a_baseline_holds_more_than_github_takes(tmp_path):
    nodes = "".join(f"  %v{i + 1} : Tensor = aten::lgamma(%v{i})\n" for i in range(25_010))
    (tmp_path / "graph.ir").write_text(f"graph(%v0 : Tensor):\n{nodes}  return (%v25010)\n")
    run(tmp_path, "check", "--sarif=base.sarif", ".")
    assert new_in(tmp_path, ".") == []


def test_more_faulty_nodes_of_an_onnx_model_are_new(tmp_path):
    def save(count):
        nodes = [node("Foo", [f"v{i}"], f"v{i + 1}") for i in range(count)]
        ends = value_info(11, "v0"), value_info(12, f"v{count}")
        (tmp_path / "m.onnx").write_bytes(to_bytes(model(*nodes, *ends)))

    save(2)
    run(tmp_path, "check", "--sarif=base.sarif", ".")
    assert new_in(tmp_path, ".") == []
    save(3)
    assert len(new_in(tmp_path, ".")) == 1


def test_a_folder_whose_name_a_uri_escapes(tmp_path):
    (tmp_path / "my 模型").mkdir()
    (tmp_path / "my 模型/graph.ir").write_text(blocked())
    run(tmp_path, "check", "--sarif=base.sarif", ".")
    assert new_in(tmp_path / "my 模型", ".", baseline="../base.sarif") == []
