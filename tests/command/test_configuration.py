""".exportlint.yaml: finding it, what it sets, and what it refuses."""

import json
import random
import re

import jsonschema
import pytest
import yaml

from graphs import SOURCE, blocked
from harness import lint, run
from rule_files import ROOT

TRIU = blocked(op="aten::triu").replace("triu(%y)", "triu(%y, %x)")  # Needs opset 14.
SCHEMA = json.loads((ROOT / "schemas/config.schema.json").read_text())


def lay_out(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def configure(folder, text, **files):
    lay_out(folder, {".exportlint.yaml": f"version: 1\n{text}\n", **files})


def summary(folder, *arguments):
    return run(folder, "check", *arguments).stdout.decode().splitlines()[-1]


def paths(folder, *arguments):
    return [result.path for result in lint(folder, *arguments)]


def test_it_is_found_upwards_and_the_command_line_wins(tmp_path):
    configure(tmp_path, "torch: 2.10\nopset: 13", **{"a/b/g.ir": TRIU})
    below = tmp_path / "a/b"
    assert summary(below, "g.ir") == "1 error (PyTorch 2.10, TorchScript exporter, opset 13)"
    assert summary(below, "g.ir", "--opset=14").startswith("no problems (PyTorch 2.10,")
    assert "assumed" in summary(below, "g.ir", "--no-config")


def test_each_input_has_the_nearest_and_else_the_working_folders(tmp_path):
    configure(tmp_path / "old", "opset: 13", **{"g.ir": TRIU})
    configure(tmp_path / "old/new", "opset: 14", **{"g.ir": TRIU})
    lay_out(tmp_path, {"loose/g.ir": TRIU})
    assert paths(tmp_path, ".") == ["old/g.ir"]
    assert summary(tmp_path / "old", "../loose/g.ir").startswith("1 error")
    assert len(paths(tmp_path, ".", "--config", "old/.exportlint.yaml")) == 3


def test_later_overrides_win(tmp_path):
    overrides = "[{paths: [edge/], opset: 13}, {paths: ['*-v2.ir'], opset: 14}]"
    graphs = {name: TRIU for name in ("g.ir", "edge/g.ir", "edge/g-v2.ir")}
    configure(tmp_path, f"opset: 17\noverrides: {overrides}", **graphs)
    assert paths(tmp_path, ".") == ["edge/g.ir"]


@pytest.mark.parametrize(
    ("level", "expected"), [("warning", ["warning"]), ("note", ["note"]), ("ignore", [])]
)
@pytest.mark.parametrize("where", ["g.ir", "model.py"])
def test_levels_go_by_the_input_or_by_the_findings_file(tmp_path, level, expected, where):
    override = f"{{paths: [{where}], levels: {{unsupported-operator: {level}}}}}"
    configure(tmp_path, f"overrides: [{override}]", **{"g.ir": blocked(), "model.py": SOURCE})
    assert [result.level for result in lint(tmp_path, "g.ir")] == expected


def test_a_warning_can_be_made_an_error(tmp_path):
    configure(tmp_path, "levels: {custom-operator: error}", **{"g.ir": blocked(op="acme::clip")})
    assert run(tmp_path, "check", "g.ir").returncode == 1


def test_path_maps_start_at_the_files_folder(tmp_path):
    configure(tmp_path, "path-maps: {/ci/project: src}", **{"out/g.ir": blocked()})
    lay_out(tmp_path, {"src/model.py": SOURCE, "out/other/model.py": SOURCE})
    assert f"{tmp_path}/src/model.py:6" in run(tmp_path / "out", "check", "g.ir").stdout.decode()
    assert paths(tmp_path / "out", "g.ir", "--path-map=/ci/project=other") == ["other/model.py"]


FILES = ["a.ir", "old/a.ir", "old/deep/b.ir", "src/old/c.ir", "src/older.ir"]


@pytest.mark.parametrize(
    ("pattern", "excluded"),
    [
        ("old", FILES[1:4]),
        ("old/", FILES[1:4]),
        ("/old", FILES[1:3]),
        ("./a.ir", FILES[:1]),
        ("a.ir", FILES[:2]),
        ("old/**", FILES[1:3]),
        ("src/*.ir", FILES[4:]),
        ("**/deep/?.ir", FILES[2:3]),
        ("old/**/[ab].ir", FILES[1:3]),
        ("ol", []),
        ("**/" * 40 + "z", []),
    ],
)
def test_excludes(tmp_path, pattern, excluded):
    configure(tmp_path, f"exclude: ['{pattern}']", **{name: blocked() for name in FILES})
    kept = [name for name in FILES if name not in excluded]
    assert paths(tmp_path, ".") == kept
    assert paths(tmp_path, "--force-exclude", *FILES) == kept
    assert paths(tmp_path, "--no-config", "--exclude", pattern, ".") == kept
    assert paths(tmp_path, *FILES) == FILES


SOUND_FILES = [
    "",
    "torch: '2.4.1+cpu'\nexporter: dynamo\nopset: 18\nruntime: onnxruntime@1.20",
    "torch: 2.9\nruntime: onnxruntime",
    "runtime: [openvino@2026.5, onnxruntime-web, tensorrt@10.1]",
    "exclude:\nlevels:\noverrides:\npath-maps:",
    "exported-classes: [Net, models.net.Net]\npath-maps: {'C:\\work': .}",
    "levels: &lax {dict-construct: ignore}\noverrides: [{paths: [a], levels: *lax}]",
]
FAULTY_FILES = {
    "opsett: 13": ":2: unknown key 'opsett'; did you mean 'opset'?",
    "colour: red": ":2: unknown key 'colour'; there are version, torch,",
    "\nlevels:\n  dict-construct: off": ":4: dict-construct cannot be 'off'; there are note,",
    "levels: [dict-construct]": ":2: levels takes `key: value` pairs",
    "torch: two": ":2: torch takes a release such as 2.4, not 'two'",
    "torch:": ":2: torch takes one value",
    "opset: 6": "opset takes a number from 7",
    "exporter: jit": "torchscript or dynamo",
    "runtime: tvm": "runtime takes onnxruntime",
    "runtime: [openvino, tvm]": "runtime takes onnxruntime",
    "exclude: build": "exclude takes a list",
    "exclude: ['!keep']": "cannot be negated",
    "exclude: [[a]]": "exclude takes one value",
    "path-maps: {a: [b]}": "a takes one value",
    "overrides:\n- opset: 13": ":3: this entry of overrides needs 'paths'",
    "overrides:\n- paths: [a]\n  exclude: [b]": ":4: unknown key 'exclude'",
}
# What a schema cannot see.
FAULTY_YAML = {
    "levels: {dict-constrct: note}": "unknown rule 'dict-constrct'; did you mean 'dict-construct'?",
    "team-rules: [npu.yaml]": ":2: there is no file npu.yaml",
    "opset: 13\nopset: 14": ":3: 'opset' is given twice",
    "exclude: [*ir]": "needs quotes",
    "exclude:\n- *.ir": "needs quotes",
    "exclude: [a\nopset: 13": "this is not YAML",
    "exclude:\n\t- a": ":3: this is not YAML: found character that cannot start any token; indent",
    "---\nopset: 13": "only one document",
    "exclude: " + "[" * 5000: "nested too deeply",
    "a: &a [x]\nb: [" + "*a, " * 200 + "]": "too many aliases",
    "#" * 2**20: "over 1 MiB",
}


@pytest.mark.parametrize("text", SOUND_FILES)
def test_loader_and_schema_accept(tmp_path, text):
    configure(tmp_path, text)
    assert lint(tmp_path, ".") == []
    jsonschema.validate(yaml.safe_load(f"version: 1\n{text}"), SCHEMA)


@pytest.mark.parametrize("text", [*FAULTY_FILES, *FAULTY_YAML], ids=lambda text: text[:30])
def test_loader_and_schema_refuse(tmp_path, text):
    configure(tmp_path, text)
    done = run(tmp_path, "check", ".")
    assert (done.returncode, done.stdout) == (2, b"")
    assert {**FAULTY_FILES, **FAULTY_YAML}[text] in done.stderr.decode()
    if text in FAULTY_FILES:
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(yaml.safe_load(f"version: 1\n{text}"), SCHEMA)


def test_loader_and_schema_know_the_same_keys(tmp_path):
    configure(tmp_path, "zzz: 1\noverrides: [{paths: [a], zzz: 1}]")
    known = re.findall("there are (.*)", run(tmp_path, "check", ".").stderr.decode())
    override = SCHEMA["properties"]["overrides"]["items"]
    assert known == [", ".join(schema["properties"]) for schema in (SCHEMA, override)]


@pytest.mark.parametrize(
    ("text", "complaint"), [("", "needs the line `version: 1`"), ("version: 2\nx: y", "only `ver")]
)
def test_the_version_is_checked(tmp_path, text, complaint):
    lay_out(tmp_path, {".exportlint.yml": text})
    (line,) = run(tmp_path, "check", ".").stderr.decode().splitlines()
    assert line.startswith("exportlint: .exportlint.yml:1:") and complaint in line


def test_a_broken_file_below_stops_only_its_own_folder(tmp_path):
    configure(tmp_path / "bad", "opset: x", **{"a.ir": blocked(), "b.ir": blocked()})
    lay_out(tmp_path, {"g.ir": blocked()})
    done = run(tmp_path, "check", ".")
    assert done.returncode == 2 and done.stderr.count(b"bad/.exportlint.yaml:2") == 1
    assert b"1 error (" in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows(tmp_path, encoding):
    (tmp_path / ".exportlint.yaml").write_bytes("version: 1\r\nopset: 13\r\n".encode(encoding))
    lay_out(tmp_path, {"g.ir": TRIU})
    assert paths(tmp_path, ".") == ["g.ir"]


def manual_examples():
    page = (ROOT / "docs/configuration.md").read_text()
    return dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, re.DOTALL))


def test_the_manuals_examples_load(tmp_path):
    lay_out(tmp_path, manual_examples())
    assert b"npu-operators" in run(tmp_path, "rules").stdout
    jsonschema.validate(yaml.safe_load(manual_examples()[".exportlint.yaml"]), SCHEMA)


@pytest.mark.parametrize("name", [".exportlint.yaml", "npu.yaml"])
def test_damage_gives_a_complaint_or_a_report(tmp_path, name):
    lay_out(tmp_path, {**manual_examples(), "g.ir": blocked()})
    chance, sound = random.Random(name), manual_examples()[name].encode()
    for _ in range(60):
        at = chance.randrange(len(sound))
        noise = bytes(chance.choices(b"[]{}:-*&'\"\n\t \0\xff", k=chance.randrange(3)))
        (tmp_path / name).write_bytes(sound[:at] + noise + sound[at + chance.choice([0, 9, 999]) :])
        done = run(tmp_path, "check", "g.ir")
        assert re.search(rb"\.yaml:\d+: ", done.stderr) if done.returncode == 2 else done.stdout
