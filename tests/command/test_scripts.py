"""Source analysis, on small projects and on the snippets whose exports were recorded."""

import random

import pytest

import cases
from harness import lint, run
from script_cases import script_cases
from snippet_scripts import script_of

MODEL = """\
import torch
class Net(torch.nn.Module):
    def forward(self, x, mask=None):
        if mask is not None:
            x = x.digamma()
        return x.lgamma()
"""
EXPORT = "torch.onnx.export(Net(), torch.rand(2), 'model.onnx')\n"


def lint_script(folder, source, *options):
    (folder / "export.py").write_bytes(source.encode() if isinstance(source, str) else source)
    return lint(folder, "--torch", "2.4", *options, "export.py")


@pytest.mark.parametrize("case", script_cases(), ids=lambda case: case.name)
def test_findings_are_as_marked(tmp_path, case):
    case.write(tmp_path)
    assert case.found(tmp_path) == case.expected()


@pytest.mark.parametrize("case", [c for c in script_cases() if c.fixed], ids=lambda case: case.name)
def test_fix_leaves_nothing_to_report(tmp_path, case):
    case.write(tmp_path)
    run(tmp_path, "check", "--fix", *case.options(), ".")
    assert case.fixed in (tmp_path / "export.py").read_text()
    assert case.found(tmp_path) == set()


@pytest.mark.parametrize("family", cases.families())
def test_no_recorded_export_gets_an_error(tmp_path, family):
    for recording in cases.recordings(family):
        script = script_of(cases.families()[family][recording.case], recording.opset)
        if script and recording.view == "exporter" and not recording.raises:
            (tmp_path / "export.py").write_text(script)
            results = lint(tmp_path, "--torch", recording.release, "--exporter", "torchscript", ".")
            assert not [result for result in results if result.level == "error"], recording.case


def test_the_switch_of_exporter_is_named_as_a_remedy(tmp_path):
    (case,) = [c for c in script_cases() if c.name == "releases/broken-by-the-new-default"]
    case.write(tmp_path)
    assert "dynamo=False" in run(tmp_path, "check", *case.options(), ".").stdout.decode()


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("Net", "nets/small.py"),
        ("nets.small.Net", "nets/small.py"),
        ("nets.large.Net", ".exportlint.yaml"),
        ("Ne", ".exportlint.yaml"),
    ],
)
def test_configuration_names_further_classes(tmp_path, name, path):
    (tmp_path / "nets").mkdir()
    (tmp_path / "nets/small.py").write_text(MODEL)
    (tmp_path / ".exportlint.yaml").write_text(f"version: 1\nexported-classes: [{name}]\n")
    (result,) = lint(tmp_path, "--torch", "2.4", ".")
    assert (result.path, result.line) == (path, 6 if path.endswith(".py") else 2)


@pytest.mark.parametrize(
    "source",
    [
        (MODEL + EXPORT).replace("\n", "\r\n").encode("utf-8-sig"),
        (MODEL + EXPORT).encode("utf-16"),
        (MODEL + EXPORT + "# é").replace("    ", "\t").encode("latin-1"),
    ],
    ids=["windows", "utf-16", "tabs-and-latin-1"],
)
def test_encodings_and_line_ends(tmp_path, source):
    assert [(r.line, r.level) for r in lint_script(tmp_path, source)] == [(6, "error")]


def test_the_input_is_never_run(tmp_path):
    lint_script(tmp_path, "open('ran', 'w').close()\n" + MODEL + EXPORT)
    assert not (tmp_path / "ran").exists()


ENDLESS = {
    "recursion": "def f(x):\n    return f(f(x)) + f(f(x))\nf(1)\n",
    "calls": "def f0(x): return x\n"
    + "".join(f"def f{i + 1}(x): return f{i}(f{i}(x))\n" for i in range(300))
    + "f300(1)\n",
    "loops": "".join(f"{' ' * i}for a in range(30):\n" for i in range(60)) + " " * 60 + "b = a\n",
    "open-loops": "".join(f"{' ' * i}while a:\n" for i in range(60)) + " " * 60 + "b = a\n",
    "strings": "s = 'ab'\n" + "s = s + s\n" * 100,
    "lists": "s = [1]\n" + "s = [s, s] * 30 + s\n" * 100 + "s.append(s)\nprint(torch.tensor(s))\n",
    "classes": "class A: pass\n" + "class A(A, A): pass\n" * 2000,
    "itself": "m = torch.nn.Sequential()\nm.append(m)\nm.append(m)\nm.eval()(1)\n",
    "wrappers": "m = Net()\n" + "m = torch.nn.DataParallel(m)\n" * 5000 + "m(1)\n",
    "imports": "from export import *\nimport export\nfrom export import z\nz\n",
}


@pytest.mark.parametrize("name", ENDLESS)
def test_code_without_end_is_cut_short(tmp_path, name):
    results = lint_script(tmp_path, MODEL + ENDLESS[name] + EXPORT)
    assert [(result.line, result.rule) for result in results] == [(6, "unsupported-operator")]


def test_a_model_that_is_cut_short_says_so(tmp_path):
    source = MODEL.replace("x.lgamma()", "f300(x)") + ENDLESS["calls"] + EXPORT
    assert "incomplete-analysis" in {result.rule for result in lint_script(tmp_path, source)}


def test_shuffled_words_crash_nothing(tmp_path):
    generator = random.Random(7)
    scripts = [case.files["export.py"] for case in script_cases()]
    for number in range(400):
        words = generator.choice(scripts).split(" ")
        for _ in range(4):
            words[generator.randrange(len(words))] = generator.choice(words)
        (tmp_path / f"damaged{number}.py").write_text(" ".join(words))
    for release in ("1.10", "2.4", "2.9"):
        assert lint(tmp_path, "--torch", release, ".")
