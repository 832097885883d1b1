"""Every rewrite that a finding offers must export, and give the numbers of its original."""

import re
from collections import Counter

import pytest
import yaml

from harness import lint_case
from installs import ask_about
from rule_files import RULES

ENTRIES = yaml.safe_load((RULES / "remedies" / "rewrites.yaml").read_text())["entries"]
LOWEST_OPSET, USUAL_OPSET = 9, 17
LONGEST_EXPRESSION = 220

each_entry = pytest.mark.parametrize("entry", ENTRIES, ids=lambda e: e["operators"].split()[0])


def working_opsets(entry):
    return sorted({entry["opset"], USUAL_OPSET})


def request_for(entry):
    return {
        "operators": entry["operators"].split(),
        "opsets": sorted({max(entry["opset"] - 1, LOWEST_OPSET), *working_opsets(entry)}),
        "tolerance": entry.get("tolerance"),
    }


@pytest.fixture(scope="session")
def measurements(install):
    sources = [entry[key] for entry in ENTRIES for key in ("original", "rewrite")]
    found = ask_about(install.python, "rewrites", sources, entries=list(map(request_for, ENTRIES)))
    if found is None:
        pytest.skip("this install has no onnxruntime")
    return found


@pytest.fixture
def measured(measurements, entry):
    found = measurements[ENTRIES.index(entry)]
    assert "failure" not in found, found["failure"]
    return found


def test_no_operator_has_two_entries():
    counts = Counter(name for entry in ENTRIES for name in entry["operators"].split())
    assert [name for name, count in counts.items() if count > 1] == []


@each_entry
def test_entry_fits_the_help_text(entry):
    caveat = entry.get("caveat", "")
    assert max(len(entry["original"]), len(entry["rewrite"])) <= LONGEST_EXPRESSION
    assert entry["opset"] >= LOWEST_OPSET
    assert not caveat[:1].isupper() and not caveat.endswith(".")
    assert ("tolerance" in entry) == ("approximate" in caveat)


@each_entry
def test_original_holds_the_operator(entry, measured):
    assert measured["unknown_operators"] == []
    used = set(re.findall(r"aten::(\w+?)_?\(", measured["original_graph"]))
    assert used & set(entry["operators"].split())


@each_entry
def test_rewrite_exports_from_its_opset(entry, measured):
    errors = {int(opset): export["error"] for opset, export in measured["exports"].items()}
    assert [opset for opset, error in errors.items() if not error] == working_opsets(entry), errors


@each_entry
def test_rewrite_gives_the_originals_numbers(entry, measured):
    for opset in working_opsets(entry):
        export = measured["exports"][str(opset)]
        problem = export["error"] or export["difference"]
        assert not problem, f"opset {opset}: {problem}"


@each_entry
def test_difference_on_edge_values_has_a_caveat(entry, measured):
    assert "caveat" in entry or not measured["edge_difference"], measured["edge_difference"]


@each_entry
def test_rewrite_lints_clean(tmp_path, install, entry, measured):
    for opset in working_opsets(entry):
        for graph in (measured["exports"][str(opset)]["graph"], measured["rewrite_graph"]):
            results = lint_case(tmp_path, entry["rewrite"], graph, install.release, opset)
            assert [result for result in results if result.level != "note"] == [], f"opset {opset}"
