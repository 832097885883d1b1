"""Programs recorded from real PyTorch, against the expectations on the lines of their source."""

import random
import re

import pytest

from harness import disagreement, lint
from program_cases import recordings, sources

RECORDINGS = recordings()
SOURCES = sources()


def lint_recording(folder, recording, text=None):
    (folder / "model.py").write_text(SOURCES[recording.case])
    (folder / "program.txt").write_text(text or recording.printed)
    opset = [] if recording.opset == "default" else ["--opset", recording.opset]
    return lint(folder, "--torch", recording.release, *opset, "program.txt")


def expectations(source):
    return [
        (level, rule, number)
        for number, line in enumerate(source.splitlines(), 1)
        for level, rule in re.findall(r"# (error|warning|note)\[([a-z-]+)\]", line)
    ]


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda recording: recording.case)
def test_case(tmp_path, recording):
    results = lint_recording(tmp_path, recording)
    expected = expectations(SOURCES[recording.case])
    assert [(r.level, r.rule) for r in results] == [each[:2] for each in expected], results
    assert disagreement(results, recording.verdict == "raises") is None
    for result, (_, _, line) in zip(results, expected):
        if f"/project/model.py:{line} " in recording.printed:  # It shows innermost frames only.
            assert (result.path, result.line) == ("model.py", line)


def test_every_case_is_recorded():
    assert [r.case for r in RECORDINGS] == list(SOURCES), "run tools/program_cases.py"


def test_any_arguments_get_a_report(tmp_path):
    """A node's arguments need not fit the signature that the tables have for it."""
    generator = random.Random(1)
    calls = re.findall(r"torch\.ops\.[\w.]+", "".join(r.printed for r in RECORDINGS))
    odd = ["None", "[]", "[None, 1e400]", "-9223372036854775808", "nan", "'x'", "1j", "x", "[x, 2]"]
    for recording in RECORDINGS:
        text = re.sub(r"torch\.ops\.[\w.]+", lambda _: generator.choice(calls), recording.printed)
        text = re.sub(r"(?<=, )-?\d+(?=[,)])", lambda _: generator.choice(odd), text)
        assert all(result.text for result in lint_recording(tmp_path, recording, text))
