"""The ONNX checks against the onnx.checker and ONNX Runtime of an install."""

import os
import subprocess

import pytest

import onnx_text
from harness import BINARY
from onnx_cases import CASES
from rule_files import ROOT, rules

# Its environment has onnx 1.22 and ONNX Runtime 1.26, and its PyTorch has both exporters.
RELEASE = "2.13"


@pytest.fixture
def python(install):
    if install.release != RELEASE:
        pytest.skip(f"runs once, under PyTorch {RELEASE}")
    return install.python


def run_tool(python, tool, *arguments):
    done = subprocess.run(
        [python, "-B", ROOT / "tools" / tool, *arguments],
        env={**os.environ, "EXPORTLINT": str(BINARY), "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-2000:]
    return done.stdout


def test_cases_and_examples_get_the_real_verdict(python, tmp_path):
    texts = {case.name: case.text for case in CASES}
    for name, rule in rules().items():
        if rule["examples"]["language"] == "onnx":
            texts |= {f"{name}-{kind}": rule["examples"][kind] for kind in ("failing", "passing")}
    for name, text in texts.items():
        onnx_text.save(tmp_path / f"{name}.onnx", text)
    run_tool(python, "compare_onnx.py", "verdicts", *tmp_path.iterdir())


def test_backend_suite(python):
    run_tool(python, "compare_onnx.py", "suite")


def test_exports_and_their_mutants(python, tmp_path):
    run_tool(python, "export_samples.py", tmp_path, "segmenter", "tagger", "looper", "bert")
    models = sorted(tmp_path.glob("*.onnx"))
    assert len(models) >= 10
    run_tool(python, "compare_onnx.py", "models", *models)
    run_tool(python, "compare_onnx.py", "mutants", "--count", "3000", *models)
