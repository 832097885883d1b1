"""The sample reports in Microsoft's web viewer, under headless Chromium."""

import json

import pytest

from harness import run
from refresh_samples import SAMPLES, sample_tasks
from web_viewer import render


def shown_text(report, folder):
    text = " ".join(render(report, folder / "screenshot.png").split())
    assert (folder / "screenshot.png").read_bytes().startswith(b"\x89PNG")
    return text


@pytest.mark.parametrize("name", sample_tasks())
def test_each_result_shows_with_its_code(tmp_path, name):
    report = SAMPLES / ".sarif" / f"{name}.sarif"
    shown = shown_text(report, tmp_path)
    results = json.loads(report.read_text())["runs"][0]["results"]
    assert results
    for result in results:
        place = result["locations"][0]["physicalLocation"]
        code = place["region"].get("snippet", {"text": ""})["text"]
        message = result["message"]["text"].format()
        for part in (result["ruleId"], place["artifactLocation"]["uri"], message, code):
            assert " ".join(part.split()) in shown


def test_pytorchs_own_report_of_the_same_failure_shows_nothing(tmp_path):
    assert "No results found" in shown_text(SAMPLES / "matcher.pytorch.sarif", tmp_path)


def test_advice_with_braces_can_be_pasted(tmp_path):
    (tmp_path / "export.py").write_text(
        "import torch\n"
        "torch.onnx.export(torch.nn.ReLU(), torch.ones(2), 'a', dynamic_shapes=({0: 'n'},))\n"
    )
    run(tmp_path, "check", "--torch", "2.6", "--sarif", "report.sarif", "export.py")
    assert 'dynamic_axes={"input": {0: "batch"}} with' in shown_text(
        tmp_path / "report.sarif", tmp_path
    )
