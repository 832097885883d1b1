"""vscode-sarif-samples holds what the command writes today."""

import pytest

from harness import parse_report, run
from refresh_samples import MODELS, OPTIONS, SAMPLES

RULES = {"tuple": "tuple-not-forwarded", "dict": "dict-construct", "size": "proto-too-large"}


@pytest.mark.parametrize("report", MODELS)
def test_report_is_current(report):
    fresh = run(SAMPLES, "check", *OPTIONS, f"{MODELS[report]}.ir").stdout
    found = {result["ruleId"] for result in parse_report(fresh)["results"]}
    assert RULES[report] in found and "stale-source" not in found
    assert fresh == (SAMPLES / ".sarif" / f"{report}.sarif").read_bytes(), (
        "run tools/refresh_samples.py"
    )
