"""Every snippet that we have, under every install: the linter against the real exporter."""

import pytest

from cases import families
from harness import disagreement, lint_case
from installs import ask_about
from rule_files import probe_sources

# These fail on much else that later releases export, so only false errors count against us.
ERRATIC_RELEASES = ("1.6", "1.7", "1.8", "1.9")


def disagreements(folder, install, jobs):
    """`jobs` holds (name, source, opset or None)."""
    sources, opsets = [job[1] for job in jobs], [job[2] for job in jobs]
    captures = ask_about(install.python, "capture", sources, opsets=opsets)
    found = []
    for (name, source, _), capture in zip(jobs, captures):
        if not capture or not capture["exporter"] or f"# not {install.release}:" in source:
            continue
        for view in filter(capture.get, ("exporter", "user")):
            results = lint_case(folder, source, capture[view], install.release, capture["opset"])
            problem = disagreement(results, bool(capture["error"]))
            may_miss = view == "user" or install.release in ERRATIC_RELEASES
            if problem and (results or not may_miss):
                found.append(
                    f"{name}, opset {capture['opset']}, {view}: {problem} ({capture['error']})"
                )
    return found


@pytest.mark.parametrize("family", families())
def test_cases(tmp_path, install, family):
    jobs = [(name, source, None) for name, source in families()[family].items()]
    found = disagreements(tmp_path, install, jobs)
    assert not found, "\n".join(found)


def test_probes(tmp_path, install):
    """A probe that fails must be caught, which ties each predicate in C to its measurement."""
    opsets = sorted({9, 11, max(opset for opset in install.opsets if opset <= 20)})
    jobs = [(name, source, opset) for name, source in probe_sources().items() for opset in opsets]
    found = disagreements(tmp_path, install, jobs)
    assert not found, "\n".join(found)
