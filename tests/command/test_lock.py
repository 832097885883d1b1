"""`check` with a recorded exportlint.lock."""

import json

import pytest

from harness import lint, run
from lock_cases import EDITS, copy_project, edit, marked_lines

PLANT = ("x = x + 1", "x = x.digamma()")
BLOCKER = [("error", "unsupported-operator")]


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path / "my project")


def found(folder, *arguments):
    return [(r.level, r.rule) for r in lint(folder, *arguments) if r.level != "note"]


def notes(folder, *arguments):
    return [r.text for r in lint(folder, *arguments) if r.rule == "stale-lock"]


def change_lock(folder, change):
    lock = json.loads((folder / "exportlint.lock").read_text())
    change(lock)
    (folder / "exportlint.lock").write_text(json.dumps(lock))


@pytest.mark.parametrize("name", EDITS)
def test_an_edit(tmp_path, name):
    case = EDITS[name]
    results = lint(copy_project(tmp_path, case["edits"]), ".")
    reported = [(r.path, r.line, f"{r.level} {r.rule}") for r in results if r.level != "note"]
    assert reported == [(*place, case["finding"]) for place in marked_lines(tmp_path)], results
    assert case.get("finding", "").startswith("error") == case["fails"]
    assert any(r.rule == "stale-lock" for r in results) == case.get("stale", True), results


def test_the_unchanged_project_is_clean_and_followed(project):
    summary = run(project, "check", ".").stdout.decode()
    assert summary.startswith("no problems") and summary.endswith("; 1 export followed\n")
    assert "PyTorch 2.9 from exportlint.lock, TorchScript exporter, opset 13" in summary


def test_the_last_line_assumes_no_opset_that_the_lock_knows(project):
    change_lock(project, lambda lock: lock["exports"][0].update(opset=14))
    assert "exporter, opset 14);" in run(project, "check", ".").stdout.decode()


def test_source_alone_does_not_see_this_model(project):
    (project / "exportlint.lock").unlink()
    edit(project, *PLANT)
    assert BLOCKER[0] not in found(project, "--torch", "2.9", ".")


@pytest.mark.parametrize(
    "folder, arguments",
    [
        (".", ["zoo/detector.py"]),
        (".", ["export.py"]),
        (".", ["exportlint.lock"]),
        (".", ["exportlint.lock", "."]),
        (".", ["--force-exclude", "--with-sources", "./zoo/detector.py"]),
        ("zoo", ["."]),
        ("zoo", ["blocks.py"]),
        ("..", ["my project"]),
    ],
)
def test_any_file_of_the_export_leads_to_the_lock(project, folder, arguments):
    edit(project, *PLANT)
    assert found(project / folder, *arguments) == BLOCKER


def test_a_new_file_that_the_model_now_calls(project):
    (project / "zoo/extra.py").write_text("def soften(x):\n    return x.digamma()\n")
    edit(project, "x = x + 1", "from .extra import soften\n            x = soften(x)")
    (error,) = [r for r in lint(project, "zoo/extra.py") if r.level == "error"]
    assert (error.path, error.line) == ("zoo/extra.py", 2)


@pytest.mark.parametrize(
    "body, expected",
    [
        ("yield x.digamma()", [("warning", "unsupported-operator")]),
        ("yield from [x, x.digamma()]", [("warning", "unsupported-operator")]),
        ("x.digamma()\n    yield x", []),
    ],
)
def test_a_generator(project, body, expected):
    edit(project, "def rescale(", f"def halves(x):\n    {body}\n\n\ndef rescale(")
    edit(project, "return x / 2", "return sum(halves(x))")
    assert found(project, ".") == expected


def test_a_layer_that_a_constructor_may_have_replaced(project):
    edit(project, "x + y if", "x + y.digamma() if")
    assert found(project, ".") == BLOCKER
    edit(project, "create(name) for", "{'a': nn.ReLU(), 'b': nn.Tanh()}[name[0]] for")
    assert found(project, ".") == [("warning", "unsupported-operator")]


def test_an_unrelated_file_is_not_blamed(project):
    edit(project, *PLANT)
    (project / "plot.py").write_text("print(1)\n")
    assert lint(project, "plot.py") == []


def test_a_lock_does_not_reach_into_another_repository(project):
    edit(project, *PLANT)
    (project / "zoo/.git").mkdir()
    assert lint(project, "zoo/detector.py") == []


def test_a_comment_suppresses_it(project):
    edit(project, PLANT[0], f"{PLANT[1]}  # exportlint: ignore[unsupported-operator]")
    assert found(project, ".") == []


def test_files_as_windows_saves_them(project):
    edit(project, *PLANT)
    for path in [*project.rglob("*.py"), project / "exportlint.lock"]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert found(project, ".") == BLOCKER
    assert "since `Detector.features` changed" in notes(project, ".")[0]


def test_the_command_line_asks_about_another_setting(project):
    edit(project, "x = x + 1", "x = x.triu()")
    assert found(project, ".") == [("error", "opset-too-low")]
    assert found(project, "--opset", "14", ".") == []


def test_an_opset_that_a_variable_may_have_raised(project):
    copy_project(project, EDITS["opset-too-low"]["edits"])
    edit(project, "opset_version=13", "opset_version=config.get('opset', 20)")
    assert found(project, ".") == [("warning", "opset-too-low")]


def test_a_translation_that_the_run_had(project):
    edit(project, *PLANT)
    change_lock(project, lambda lock: lock["exports"][0].update(translations=["aten::digamma"]))
    assert found(project, ".") == []


def test_each_export_has_its_own_setting(project):
    edit(project, "x = x + 1", "x = x.triu()")
    change_lock(project, lambda it: it["exports"].insert(0, {**it["exports"][0], "opset": 14}))
    assert found(project, ".") == [("error", "opset-too-low")]


def test_a_renamed_class_is_still_found(project):
    edit(project, "class Squash(", "class Squeeze(")
    edit(project, "Squash())", "Squeeze())")
    assert found(project, ".") == []
    assert "`Squeeze.forward`" in notes(project, ".")[0]


@pytest.mark.parametrize(
    "change, level, says",
    [
        (("def features(self, x):", "def stem(self, x, y=0):"), "warning", "Detector.features"),
        (("torch.onnx.export(", "print("), "warning", "cannot find the export call of export.py"),
        (("x = x + 1", "import kornia\n            x = kornia.blur(x)"), "note", "`kornia.blur`"),
        (('config.pop("type")', '"Other"'), "note", "the export's script changed"),
    ],
)
def test_what_an_old_lock_cannot_vouch_for_is_said(project, change, level, says):
    edit(project, *change)
    (result,) = [r for r in lint(project, ".") if r.rule == "stale-lock"]
    assert result.level == level and says in result.text
    assert "1 export followed" not in run(project, "check", ".").stdout.decode()


def test_another_release_in_the_project(project):
    (project / "requirements.txt").write_text("torch==2.4.1\n")
    assert "for PyTorch 2.9, and the project has 2.4" in notes(project, ".")[0]


def first_export(**changes):
    return lambda text: json.dumps(
        {"exportlint_lock": 1, "exports": [{**json.loads(text)["exports"][0], **changes}]}
    )


@pytest.mark.parametrize(
    "damage, says",
    [
        (lambda text: "", "it is empty; delete it"),
        (lambda text: text[: len(text) // 2], "its JSON is damaged"),
        (lambda text: text.replace(' "exports"', '<<<<<<< HEAD\n "exports"'), "line 3 is a marker"),
        (lambda text: text.replace('lock": 1', 'lock": 2'), "version is 2, and this exportlint"),
        (lambda text: "[]", "'exportlint_lock' is not a version"),
        (lambda text: text.replace('"never"', '"nevr"'), "'nevr' is not an outcome"),
        (lambda text: text.replace("float32[", "float32[["), "is not the summary of a value"),
        (first_export(script="../other/export.py"), "is not a Python file of the project"),
        (first_export(script="/export.py"), "is not a Python file of the project"),
        (first_export(functions={}), "is not among its export's functions"),
        (first_export(functions=[]), "'functions' is not an object"),
        (first_export(torch=2.9), "'torch' is not a string"),
        (first_export(opset="18"), "'opset' is not an opset"),
        (first_export(exporter="jit"), "'jit' is not an exporter"),
    ],
)
def test_a_lock_that_cannot_be_used(project, damage, says):
    path = project / "exportlint.lock"
    path.write_text(damaged := damage(path.read_text()))
    for command in (["check", "."], ["run", "--lock", "--", "touch", "ran"]):
        done = run(project, *command)
        assert done.returncode == 2
        assert "exportlint.lock: " in done.stderr.decode() and says in done.stderr.decode()
    assert path.read_text() == damaged and not (project / "ran").exists()


@pytest.mark.parametrize("command, says", [("false", "was not written"), ("true", "no export")])
def test_a_run_that_exports_nothing_leaves_the_lock(project, command, says):
    before = (project / "exportlint.lock").read_bytes()
    done = run(project, "run", "--lock", "--", command)
    assert done.returncode and says in done.stderr.decode()
    assert (project / "exportlint.lock").read_bytes() == before
