"""Graphs recorded from real PyTorch, against the expectations on the lines of their source."""

import re

import pytest

from cases import families, recordings, releases_of
from harness import disagreement, lint_case

RECORDED = [
    pytest.param(families()[family][r.case], r, id=f"{family}/{r.case}-{r.release}-{r.view}")
    for family in families()
    if family != "examples"
    for r in recordings(family)
]


def expectations(source):
    return {
        (number, level, rule)
        for number, line in enumerate(source.splitlines(), 1)
        for level, rule in re.findall(r"(error|warning|note)\[([a-z-]+)\]", line.partition("# ")[2])
    }


@pytest.mark.parametrize(("source", "recording"), RECORDED)
def test_case(tmp_path, source, recording):
    results = lint_case(tmp_path, source, recording.graph, recording.release, recording.opset)
    if recording.view == "exporter":
        assert {(r.line, r.level, r.rule) for r in results} == expectations(source), results
        assert all(r.path == "model.py" for r in results), results
    if recording.view == "user" and "# hidden from users" in source:
        assert results == []
    elif recording.view == "user" and "# not inlined for users" in source:
        assert [(r.level, r.rule) for r in results] == [("warning", "incomplete-analysis")]
    else:
        assert disagreement(results, recording.raises) is None


@pytest.mark.parametrize("family", families())
def test_every_case_is_recorded(family):
    wanted = {
        (case, release)
        for case, source in families()[family].items()
        for release in releases_of(source)
    }
    assert {(r.case, r.release) for r in recordings(family)} == wanted, "run tools/record_cases.py"
