"""The rule files: each rule has a check, an example that fires and one that stays silent."""

import json
import os
import re
import subprocess

import jsonschema
import pytest
import yaml

import onnx_text
import tables
from cases import recordings
from harness import BINARY, disagreement, lint, lint_case, parse_report, run
from rule_files import ROOT, RULES, probe_sources, rules

CHECKS = "".join(path.read_text() for path in sorted(ROOT.glob("src/**/*.c")))


def constant(name):
    return re.sub(r"\W", "_", name).upper()


def rules_in_example(folder, rule, kind):
    examples = rules()[rule]["examples"]
    if examples["language"] == "sh":
        path = f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            ["sh", "-c", examples[kind]],
            cwd=folder,
            env={"PATH": path},
            capture_output=True,
            text=True,
        )
        assert not done.stderr
        return set(re.findall(r"^\w+\[([a-z0-9-]+)\]", done.stdout, re.MULTILINE))
    if examples["language"] == "onnx":
        onnx_text.save(folder / "model.onnx", examples[kind])
        runtime = examples.get("runtime", "onnxruntime")
        return {result.rule for result in lint(folder, "--runtime", runtime, "model.onnx")}
    if examples["language"] == "script":
        (folder / "export.py").write_text(examples[kind])
        return {result.rule for result in lint(folder, "export.py")}
    (recording,) = [
        r for r in recordings("examples") if (r.case, r.view) == (f"{rule}/{kind}", "exporter")
    ]
    results = lint_case(folder, examples[kind], recording.graph, recording.release, recording.opset)
    assert disagreement(results, recording.raises) is None
    return {result.rule for result in results}


@pytest.mark.parametrize("rule", rules())
def test_file_fits_the_schema(rule):
    jsonschema.validate(rules()[rule], json.loads((ROOT / "schemas/rule.schema.json").read_text()))


@pytest.mark.parametrize("rule", rules())
def test_failing_example_fires(tmp_path, rule):
    assert rule in rules_in_example(tmp_path, rule, "failing")


@pytest.mark.parametrize("rule", rules())
def test_passing_example_is_silent(tmp_path, rule):
    assert rules_in_example(tmp_path, rule, "passing") == set()


@pytest.mark.parametrize("rule", rules())
def test_a_check_uses_every_message_and_behaviour(rule):
    messages = rules()[rule]["messages"]
    assert messages
    names = [
        f"MSG_{constant(f'{rule}/{name}')}"
        for name in messages
        if "signatures" not in messages[name]
    ]
    names += map(constant, rules()[rule].get("behaviours", {}))
    assert [name for name in names if not re.search(rf"\b{name}\b", CHECKS)] == []


def test_a_check_uses_every_phrase():
    files = [*rules().values(), *(yaml.safe_load(p.read_text()) for p in RULES.glob("phrases/*"))]
    names = [f"PHRASE_{constant(name)}" for file in files for name in file.get("phrases", {})]
    assert names and [name for name in names if not re.search(rf"\b{name}\b", CHECKS)] == []


def test_every_probe_is_measured_and_fails_somewhere():
    measured = tables.read(RULES / "tables" / "torchscript-probes.yaml")
    assert {name for name in measured if measured[name]} == set(probe_sources())


def test_tables_survive_expansion():
    releases = tables.read(RULES / "tables" / "torchscript-releases.yaml")
    for rows in tables.read(RULES / "tables" / "torchscript-operators.yaml").values():
        assert tables.compress(tables.expand(rows, releases), releases) == rows


def test_descriptions_fit_github(tmp_path):
    report = parse_report(run(tmp_path, "check", "--format", "sarif", ".").stdout)
    descriptors = report["tool"]["driver"]["rules"]
    assert [rule["id"] for rule in descriptors] == list(rules())
    for rule in descriptors:
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024, rule["id"]
        assert rule["help"]["text"] and "```" in rule["help"]["markdown"]


def test_rules_lists_them_all(tmp_path):
    listed = [line.split()[:2] for line in run(tmp_path, "rules").stdout.decode().splitlines()]
    assert listed == [[name, rule["level"]] for name, rule in rules().items()]


@pytest.mark.parametrize("rule", rules())
def test_explain_shows_the_whole_page(tmp_path, rule):
    page = " ".join(run(tmp_path, "explain", rule).stdout.decode().split())
    facts = rules()[rule]
    for part in (facts["explanation"], facts["remedy"], facts["examples"]["failing"]):
        assert " ".join(part.split()) in page
