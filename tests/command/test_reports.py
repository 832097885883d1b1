"""What the text and SARIF reports hold."""

import os
import pty
import re

import pytest

from cases import families, recordings
from graphs import SOURCE, blocked, returning_dict
from harness import lint, lint_case, lint_graph, parse_report, run


def text_report(folder, graph, *arguments, source=SOURCE):
    (folder / "model.py").write_bytes(source.encode(errors="surrogateescape"))
    return run(folder, "check", *arguments, "-", input=graph.encode()).stdout.decode()


def lint_recorded(folder, family, case):
    recording = next(r for r in recordings(family) if (r.case, r.view) == (case, "exporter"))
    return lint_case(
        folder, families()[family][case], recording.graph, recording.release, recording.opset
    )


def test_text_form(tmp_path):
    graph = blocked(op="aten::triu").replace("triu(%y)", "triu(%y, %x)")
    source = SOURCE.replace("lgamma", "triu")
    assert text_report(
        tmp_path, graph, "--torch", "2.4", "--opset", "13", source=source
    ).startswith(
        "error[opset-too-low]: aten::triu needs opset 14, and this export uses 13\n"
        "  --> model.py:6:12\n"
        "   |\n"
        " 6 |     return torch.triu(y)  # the blocker\n"
        "   |            ^^^^^^^^^^^^^\n"
        "   = node: aten::triu in Net.head\n"
        "   = help: export with opset_version=14, the lowest that works\n"
    )


@pytest.mark.parametrize(
    ("arguments", "summary"),
    [
        (["--torch", "2.4", "--opset", "13"], "PyTorch 2.4, TorchScript exporter, opset 13"),
        (["--torch", "1.10"], "PyTorch 1.10, TorchScript exporter, opset 9 assumed"),
        (["--torch", "1.2"], "PyTorch 1.2 judged as 1.6, the nearest measured, TorchScript"),
        ([], " assumed, TorchScript exporter"),
    ],
)
def test_the_summary_says_what_was_assumed(tmp_path, arguments, summary):
    last_line = text_report(tmp_path, blocked(), *arguments).splitlines()[-1]
    assert last_line.startswith("1 error (PyTorch ") and summary in last_line


def test_a_newer_release_is_named(tmp_path):
    (result,) = lint_recorded(tmp_path, "operators", "needs-newer-release")
    assert "Upgrade to PyTorch 1.12, the lowest measured release that works" in result.text


def test_control_characters_are_made_harmless(tmp_path):
    source = SOURCE.replace("the blocker", "\x1b]0;title\x07 \u202e \x9b \udcff")
    graph = blocked() + returning_dict(r"\033[2J\n")
    report = text_report(tmp_path, graph, source=source)
    assert not re.search("[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]", report)
    assert r"\x1b]0;title\x07 \u202e \x9b " + "\ufffd" in report
    assert r'output_names=["\x1b[2J\x0a"]' in report


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_on_terminals_only(tmp_path, no_colour, coloured):
    terminal, child_end = pty.openpty()
    environment = {"NO_COLOR": no_colour, "TERM": "xterm"}
    run(
        tmp_path,
        "check",
        "-o",
        "out.txt",
        "-",
        input=blocked().encode(),
        stdout=child_end,
        env=environment,
    )
    shown = os.read(terminal, 65536)
    os.close(child_end)
    os.close(terminal)
    assert (b"\x1b[1;31merror" in shown) == coloured
    assert "\x1b" not in (tmp_path / "out.txt").read_text()


def test_a_users_text_makes_no_link_and_no_placeholder(tmp_path):
    (result,) = lint_graph(tmp_path, returning_dict("{0} [click](1)"))
    assert '"{{0}} [click] (1)"' in result.text
    (argument,) = result.sarif["message"]["arguments"]
    assert f"{argument}." == result.text.format()


def test_a_binary_file_has_no_line_for_github_to_hash(tmp_path):
    (tmp_path / "model.onnx").write_bytes(bytes(range(256)))
    (tmp_path / "graph.ir").write_text("no graph")
    text, binary = lint(tmp_path, "graph.ir", "model.onnx")
    assert (text.line, binary.region) == (1, {"byteOffset": 0})
    assert "primaryLocationLineHash" not in text.sarif["partialFingerprints"]
    assert binary.sarif["partialFingerprints"]["primaryLocationLineHash"]


def test_a_dict_gets_its_keys_and_the_rewrite(tmp_path):
    (result,) = lint_recorded(tmp_path, "dicts", "returned")
    assert 'Return (boxes, class_id) and pass output_names=["boxes", "class id"].' in result.text


def test_a_tuple_gets_a_code_flow(tmp_path):
    (result,) = lint_recorded(tmp_path, "tuples", "optional-from-branch")
    steps = [
        step["location"] for step in result.sarif["codeFlows"][0]["threadFlows"][0]["locations"]
    ]
    assert [step["physicalLocation"]["region"]["startLine"] for step in steps] == [5, 4, 6]
    assert steps[0]["message"]["text"] == "the tuple is made here"


def test_the_node_is_a_logical_and_a_related_location(tmp_path):
    (result,) = lint_graph(tmp_path, blocked(), source=SOURCE)
    (logical,) = result.sarif["locations"][0]["logicalLocations"]
    (related,) = result.sarif["relatedLocations"]
    assert logical["fullyQualifiedName"] == "Net.head/aten::lgamma"
    assert related["physicalLocation"]["artifactLocation"]["uri"] == "graph.ir"


def test_problems_on_one_line_are_one_result_that_names_them_all(tmp_path):
    graphs = blocked() + blocked() + blocked(op="aten::erfinv")
    (result,) = lint_graph(tmp_path, graphs, source=SOURCE)
    assert result.text.count("aten::lgamma has no") == result.text.count("aten::erfinv has no") == 1


def test_fingerprints_survive_moved_lines_and_tell_twins_apart(tmp_path):
    def fingerprints(graph, source):
        return [r.sarif["partialFingerprints"] for r in lint_graph(tmp_path, graph, source=source)]

    (first,) = fingerprints(blocked(), SOURCE)
    assert fingerprints(blocked(line=8).replace("%z", "%z.7"), "\n\n" + SOURCE) == [first]
    twins = fingerprints(blocked() + blocked(line=12), SOURCE * 2)
    assert twins[0] == first != twins[1]


def test_reports_do_not_depend_on_the_folder_or_the_order_of_arguments(tmp_path):
    def report(folder, *names):
        folder.mkdir()
        for name in names:
            (folder / name).write_text(blocked())
        return run(folder, "check", "--format", "sarif", *names).stdout

    assert report(tmp_path / "one", "a.ir", "b.ir") == report(tmp_path / "two", "b.ir", "a.ir")


def test_invocation(tmp_path):
    def invocation(*paths):
        return parse_report(run(tmp_path, "check", "--format=sarif", *paths).stdout)["invocations"][
            0
        ]

    (tmp_path / "empty.onnx").touch()
    unreadable, missing = invocation("empty.onnx"), invocation("missing.onnx")
    assert (unreadable["executionSuccessful"], unreadable["exitCode"]) == (True, 1)
    assert (missing["executionSuccessful"], missing["exitCode"]) == (False, 2)
    assert [n["level"] for n in unreadable["toolExecutionNotifications"]] == ["warning"]
    assert [n["level"] for n in missing["toolExecutionNotifications"]] == ["error"]
