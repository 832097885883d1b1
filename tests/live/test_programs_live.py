"""The verdicts on programs, against the real exporter that is built on torch.export."""

import base64

import pytest

import differential
import tables
from harness import BINARY, disagreement, lint
from installs import ask, ask_about
from program_cases import sources
from rule_files import RULES

MEASURED = tables.read(RULES / "tables" / "dynamo-releases.yaml")
# The lowest opset is measured with one call of an overload, and this call converts further down.
KNOWN_FALSE_WARNINGS = {"2.16": {"does-not-convert-down"}}
SAMPLED_RELEASE, SAMPLES, SEED = "2.16", 40, 2


@pytest.fixture(scope="session")
def measured(install):
    if install.release not in MEASURED:
        pytest.skip("the dynamo tables do not have this release")
    if (
        ask(install.python, "dynamo.describe")["onnxscript"]
        != MEASURED[install.release]["onnxscript"]
    ):
        pytest.skip("the dynamo tables were measured with another onnxscript")
    return install


def problems(folder, release, source, capture):
    (folder / "model.py").write_text(source)
    inputs = {"program.txt": capture["printed"].encode()}
    if capture["archive"]:
        inputs["program.pt2"] = base64.b64decode(capture["archive"])
    for name, content in inputs.items():
        (folder / name).write_bytes(content)
        opset = ["--opset", str(capture["opset"])] if capture["opset"] else []
        results = [r for r in lint(folder, "--torch", release, *opset, name) if r.level != "note"]
        if problem := disagreement(results, bool(capture["error"])):
            yield f"{name}: {problem} ({capture['error']})"
        if (
            opset
            and not capture["error"]
            and bool(results) == (capture["reached"] == capture["opset"])
        ):
            yield f"{name}: saved at opset {capture['reached']}, with {results}"


def test_cases(tmp_path, measured):
    captures = ask_about(measured.python, "dynamo.cases", list(sources().values()))
    assert sum(map(bool, captures)) > 0.9 * len(captures)
    found = [
        f"{case}, {problem}"
        for (case, source), capture in zip(sources().items(), captures)
        if capture
        for problem in problems(tmp_path, measured.release, source, capture)
    ]
    known = KNOWN_FALSE_WARNINGS.get(measured.release, set())
    assert {problem.split(",")[0] for problem in found} == known, "\n".join(found)


@pytest.mark.parametrize("exporter", ["dynamo", "torchscript"])
def test_samples_that_no_table_was_made_from(tmp_path, measured, exporter):
    if measured.release != SAMPLED_RELEASE:
        pytest.skip("one release is enough for this slice")
    differential.record(measured.python, tmp_path, exporter, None, SAMPLES, SEED)
    comparisons = differential.compare(tmp_path, BINARY, measured.release, None)
    assert len(comparisons) > 0.8 * SAMPLES
    assert [str(c) for c in comparisons if c.level == "error" and not c.error] == []
    assert sum(not c.agrees for c in comparisons) <= 0.1 * SAMPLES, list(map(str, comparisons))
    models = [c for c in comparisons if c.numbers]
    assert sum(c.numbers["verdict"] == "agrees" for c in models) > 0.6 * len(models)
    assert sum(c.is_flagged != c.is_faulty for c in models) <= 2, list(map(str, models))
