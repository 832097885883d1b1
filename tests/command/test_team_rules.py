"""A team's own rules, in each dialect."""

import json

import jsonschema
import pytest
import yaml

import onnx_files as onnx
from graphs import SOUND, SOURCE
from harness import lint, parse_report, run
from rule_files import ROOT

SCHEMA = json.loads((ROOT / "schemas/team-rules.schema.json").read_text())

TORCHSCRIPT = """\
graph(%x : Tensor, %flag : bool):
  %one : int = prim::Constant[value=1]()
  %dead : Tensor = aten::cos(%x)
  %y : Tensor = aten::erf(%x)
  %sum : Tensor = aten::add_(%y, %x, %one)
  %z : Tensor = prim::If(%flag)
    block0():
      %a : Tensor = aten::sin(%sum)
      -> (%a)
    block1():
      -> (%sum)
  return (%z)
"""
PROGRAM = """\
ExportedProgram:
    class GraphModule(torch.nn.Module):
        def forward(self, x: "f32[2, 3]"):
            cos: "f32[2, 3]" = torch.ops.aten.cos.default(x);  cos = None
            erf: "f32[2, 3]" = torch.ops.aten.erf.default(x)
            select: "f32[3]" = torch.ops.aten.select.int(erf, 0, 0)
            add_: "f32[3]" = torch.ops.aten.add_.Tensor(select, 1);  select = add_ = None
            sin: "f32[2, 3]" = torch.ops.aten.sin.default(erf);  erf = None
            return (sin,)
"""


def set_rules(folder, *entries):
    (folder / ".exportlint.yaml").write_text("version: 1\nteam-rules: [team.yaml]\n")
    document = {"version": 1, "rules": [{"message": "no {op} here", **entry} for entry in entries]}
    (folder / "team.yaml").write_text(yaml.safe_dump(document))
    return document


def write_graph(folder, dialect):
    if dialect != "onnx":
        (folder / "graph").write_text(TORCHSCRIPT if dialect == "torchscript" else PROGRAM)
        return
    nodes = [("Cos", "x", "dead"), ("Erf", "x", "y"), ("Sin", "y", "z")]
    body = [onnx.node(op, [source], target) for op, source, target in nodes]
    onnx.write(
        folder / "graph", onnx.model(*body, onnx.value_info(11, "x"), onnx.value_info(12, "z"))
    )


@pytest.mark.parametrize(
    ("dialect", "key", "names", "reported"),
    [
        ("torchscript", "forbid", ["cos", "aten::sin", "add"], ["aten::add_", "aten::sin"]),
        ("torchscript", "forbid", ["cos", "er", "prim::Loop"], []),
        ("torchscript", "allow-only", ["add", "erf"], ["aten::sin", "prim::If"]),
        ("torchscript", "allow-only", ["aten::*", "prim::If"], []),
        ("program", "forbid", ["cos", "sin", "add"], ["aten::add_.Tensor", "aten::sin"]),
        ("program", "forbid", ["cos", "select.Dimname"], []),
        ("program", "allow-only", ["s*", "add_.Tensor"], ["aten::erf"]),
        ("onnx", "forbid", ["Cos", "erf"], ["onnx::Erf"]),
        ("onnx", "allow-only", ["Erf"], ["onnx::Sin"]),
        ("onnx", "allow-only", ["Erf", "onnx::Sin"], []),
    ],
)
def test_only_live_nodes_count(tmp_path, dialect, key, names, reported):
    jsonschema.validate(set_rules(tmp_path, {"graph": dialect, key: names}), SCHEMA)
    write_graph(tmp_path, dialect)
    texts = [r.text for r in lint(tmp_path, "graph") if r.rule == "forbidden-operator"]
    assert sorted(text.split()[1] for text in texts) == reported


@pytest.mark.parametrize(
    ("target", "is_live"),
    [
        ("movedim.int(erf, 0, 1)", True),
        ("clone.default(erf)", False),
        ("alias.default(cos)", False),
    ],
)
def test_a_write_in_a_program_counts_if_it_is_seen(tmp_path, target, is_live):
    set_rules(tmp_path, {"graph": "program", "forbid": ["aten::add"]})
    program = PROGRAM.replace("select.int(erf, 0, 0)", target).replace(";  cos = None", "")
    results = lint(tmp_path, "-", input=program.encode())
    assert [r.rule for r in results] == ["forbidden-operator"] * is_live


def test_an_onnx_function_stands_for_its_nodes(tmp_path):
    def function(name, op):
        names = [onnx.text(1, name), onnx.text(4, "a"), onnx.text(5, "b"), onnx.text(10, "local")]
        body = onnx.nested(7, onnx.text(1, "a"), onnx.text(2, "b"), onnx.text(4, op))
        return onnx.nested(25, *names, body, onnx.nested(9, onnx.number(2, 17)))

    call = onnx.node("Called", ["x"], "z", onnx.text(7, "local"))
    model = onnx.model(call, onnx.value_info(11, "x"), onnx.value_info(12, "z"))
    onnx.write(tmp_path / "graph", model + function("Called", "Erf") + function("Idle", "Cos"))
    set_rules(tmp_path, {"graph": "onnx", "allow-only": ["Relu"]})
    (result,) = [r for r in lint(tmp_path, "graph") if r.rule == "forbidden-operator"]
    assert result.text.startswith("No onnx::Erf here")


def test_a_rule_is_for_its_own_dialect(tmp_path):
    set_rules(tmp_path, {"graph": "onnx", "allow-only": ["Conv"]})
    assert lint(tmp_path, "-", input=SOUND.encode()) == []


@pytest.fixture
def project(tmp_path):
    rule = {"id": "no-tanh", "level": "warning", "help": "use hardtanh, not {op}"}
    set_rules(tmp_path, {**rule, "graph": "torchscript", "forbid": ["tanh"]})
    (tmp_path / "graph.ir").write_text(SOUND)
    (tmp_path / "model.py").write_text(SOURCE)
    return tmp_path


def test_it_has_the_teams_id_level_and_words(project):
    text = run(project, "check", "graph.ir").stdout.decode()
    assert text.startswith("warning[no-tanh]: no aten::tanh here\n  --> model.py:6:")
    assert "help: use hardtanh, not aten::tanh" in text
    report = parse_report(run(project, "check", "--format=sarif", "graph.ir").stdout)
    (result,) = report["results"]
    assert report["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "no-tanh"


def test_it_is_listed_and_explained(project):
    assert run(project, "rules").stdout.splitlines()[-1].split()[:2] == [b"no-tanh", b"warning"]
    assert b"at team.yaml:2" in run(project, "explain", "no-tanh").stdout


def test_it_can_be_raised_and_suppressed_like_ours(project):
    with (project / ".exportlint.yaml").open("a") as config:
        config.write("levels: {no-tanh: error}\n")
    assert [result.level for result in lint(project, "graph.ir")] == ["error"]
    (project / "model.py").write_text(SOURCE.replace("the blocker", "exportlint: ignore[no-tanh]"))
    assert lint(project, "graph.ir") == []


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ({"forbid": ["a"]}, "needs 'graph'"),
        ({"graph": "onxx", "forbid": ["a"]}, "did you mean 'onnx'?"),
        ({"graph": "onnx"}, "either 'forbid' or 'allow-only'"),
        ({"graph": "onnx", "forbid": ["a"], "allow-only": ["b"]}, "either 'forbid' or"),
        ({"graph": "onnx", "allow": ["a"]}, "did you mean 'allow-only'?"),
        ({"graph": "onnx", "forbid": []}, "names no operator"),
        ({"graph": "onnx", "forbid": ["Conv, Relu"]}, "not one operator's name"),
        ({"graph": "onnx", "forbid": "a"}, "forbid takes a list"),
        ({"graph": "onnx", "forbid": ["a"], "id": "No_Way"}, "lower-case words"),
        ({"graph": "onnx", "forbid": ["a"], "level": "fatal"}, "level cannot be 'fatal'"),
        ({"graph": "onnx", "forbid": ["a"], "message": ""}, "message takes one value"),
    ],
)
def test_loader_and_schema_refuse(tmp_path, entry, complaint):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(set_rules(tmp_path, entry), SCHEMA)
    done = run(tmp_path, "check", ".")
    assert done.returncode == 2
    assert b"team.yaml:" in done.stderr and complaint in done.stderr.decode()


def test_loader_and_schema_know_the_same_keys(tmp_path):
    set_rules(tmp_path, {"graph": "onnx", "forbid": ["a"], "zzz": 1})
    keys = ", ".join(SCHEMA["properties"]["rules"]["items"]["properties"])
    assert run(tmp_path, "check", ".").stderr.decode().endswith(f"there are {keys}\n")


def test_our_ids_are_taken(tmp_path):
    set_rules(tmp_path, {"id": "dict-construct", "graph": "onnx", "forbid": ["a"]})
    assert b"has a rule 'dict-construct' already" in run(tmp_path, "check", ".").stderr
