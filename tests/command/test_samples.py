"""vscode-sarif-samples and the generated pages hold what the command writes today."""

import shutil

import pytest

from harness import BINARY, parse_report, run
from refresh_samples import SAMPLES, generated_pages, sample_tasks
from rule_files import ROOT

REMEDY = "run tools/refresh_samples.py"
SHOWN = {
    "tuple": ("tuple-not-forwarded", "decoder.py"),
    "dict": ("dict-construct", "detector.py"),
    "size": ("proto-too-large", "recommender.py"),
    "program": ("unsupported-operator", "spectrum.py"),
    "log": ("data-dependent-code", "router.py"),
    "source": ("argument-mismatch", "matcher.py"),
    "run": ("name-mismatch", "pooler.py"),
    "onnx": ("runtime-unsupported", "smoother.onnx"),
}


@pytest.mark.parametrize("task", sample_tasks())
def test_the_workspaces_task_writes_its_report(tmp_path, task):
    (tmp_path / ".git").mkdir()  # A report says where in its project it was made.
    workspace = shutil.copytree(SAMPLES, tmp_path / SAMPLES.name)
    report = workspace / ".sarif" / f"{task}.sarif"
    report.unlink()
    assert run(workspace, *sample_tasks()[task]).returncode == 0
    found = {
        (result["ruleId"], result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"])
        for result in parse_report(report.read_bytes())["results"]
    }
    assert SHOWN[task] in found and "stale-source" not in dict(found)
    is_current = report.read_bytes() == (SAMPLES / ".sarif" / report.name).read_bytes()
    assert is_current, REMEDY


def test_generated_pages_are_current():
    pages = generated_pages(BINARY)
    assert [name for name in pages if (ROOT / name).read_text() != pages[name]] == [], REMEDY
