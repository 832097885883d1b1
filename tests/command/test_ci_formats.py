"""--format github and gitlab, and GitHub's limits."""

import json
from collections import Counter

from graphs import SOUND, SOURCE, blocked, returning_dict
from harness import run
from workflow_commands import commands_in


def report(folder, form, graph, name="graph.ir"):
    (folder / name).write_text(graph)
    return run(folder, "check", "--format", form, name).stdout.decode()


def chain(*runs):
    """A graph with so many nodes of each operator, one after another."""
    ops = [op for op, count in runs for _ in range(count)]
    nodes = "".join(f"  %v{i + 1} : Tensor = {op}(%v{i})\n" for i, op in enumerate(ops))
    return f"graph(%v0 : Tensor):\n{nodes}  return (%v{len(ops)})\n"


def test_an_annotation(tmp_path):
    (tmp_path / "model.py").write_text(SOURCE)
    output = report(tmp_path, "github", blocked())
    ((level, place, message),) = commands_in(output)
    assert (level, place.pop("title")) == ("error", "exportlint (unsupported-operator)")
    assert place == {
        "file": "model.py",
        "line": "6",
        "endLine": "6",
        "col": "12",
        "endColumn": "27",
    }
    assert message.startswith("aten::lgamma has no") and "^^^^" in output


def test_a_users_text_is_no_command(tmp_path):
    name = "a,b::c%0A\n::error::d.ir"
    key = r"100%25 ##[error]x\n::error::y"
    ((_, place, message),) = commands_in(report(tmp_path, "github", returning_dict(key), name))
    assert place["file"] == name and "100%25 ##[error]x" in message


def test_ten_annotations_of_a_level_and_the_cut_is_stated(tmp_path):
    output = report(tmp_path, "github", chain(("aten::lgamma", 14), ("acme::clip", 10)))
    commands = commands_in(output)
    assert Counter(level for level, _, _ in commands) == {"error": 10, "warning": 10}
    assert [text[:13] for _, place, text in commands if "file" not in place] == ["5 more errors"]
    assert output.count("error[unsupported-operator]") == 14


def test_code_quality(tmp_path):
    graph = chain(("aten::lgamma", 2), ("acme::clip", 1))
    issues = json.loads(report(tmp_path, "gitlab", graph, 'a "b".ir'))
    assert [issue["severity"] for issue in issues] == ["major", "major", "minor"]
    assert len({issue["fingerprint"] for issue in issues}) == 3
    assert issues[0]["location"] == {"path": 'a "b".ir', "lines": {"begin": 2}}
    assert issues[0]["check_name"] == "unsupported-operator"
    assert issues[0]["description"].startswith("aten::lgamma has no")
    assert json.loads(report(tmp_path, "gitlab", SOUND)) == []


def test_a_whole_file_has_a_line_only_where_one_is_required(tmp_path):
    ((_, place, _),) = commands_in(report(tmp_path, "github", "", "m.onnx"))
    (issue,) = json.loads(report(tmp_path, "gitlab", "", "m.onnx"))
    assert "line" not in place and issue["location"]["lines"] == {"begin": 1}


def test_sarif_beside_another_format(tmp_path):
    sarif = report(tmp_path, "sarif", blocked())
    done = run(tmp_path, "check", "--format=github", "--sarif=out.sarif", "graph.ir")
    assert len(commands_in(done.stdout.decode())) == 1
    assert (tmp_path / "out.sarif").read_text() == sarif
    assert sarif == json.dumps(json.loads(sarif), indent=2, ensure_ascii=False) + "\n"


def test_sarif_keeps_the_most_severe_of_too_many(tmp_path):
    (tmp_path / "graph.ir").write_text(chain(("acme::clip", 25_000), ("aten::lgamma", 3)))
    done = run(tmp_path, "check", "--format=sarif", "graph.ir")
    log = json.loads(done.stdout)["runs"][0]
    assert Counter(r["level"] for r in log["results"]) == {"warning": 24_997, "error": 3}
    (note,) = log["invocations"][0]["toolExecutionNotifications"]
    assert "25,000 most severe of 25,003" in note["message"]["text"] in done.stderr.decode()
