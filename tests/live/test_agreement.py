"""Every snippet that we have, under every install: the linter against the real exporter."""

from pathlib import Path

import pytest
import yaml

from cases import families
from harness import disagreement, lint_case
from installs import ask_about
from rule_files import RULES, probe_sources
from tables import covers, read

KNOWN_MISSES = yaml.safe_load(Path(__file__).with_name("known_misses.yaml").read_text())
UNRUN_PROBES = read(RULES / "tables" / "torchscript-unrun-probes.yaml")
# These fail on much that later releases export, and CI does not list their misses.
UNLISTED_RELEASES = ("1.7", "1.8", "1.9")
# The share of a family that must give a graph, from each release on. Older releases lack some of
# the functions that the snippets call.
LEAST_CAPTURED = {"1.6": 0.35, "1.10": 0.8, "2.4": 0.9, "2.9": 1}


def known_misses(family, release):
    return {
        (name, view)
        for name, entry in KNOWN_MISSES.items()
        if name.startswith(f"{family}/") and covers(entry["torch"], release)
        for view in entry["views"]
    }


def captured(install, jobs):
    """Each (name, source, opset) that gives a graph, with its capture in place of the opset."""
    jobs = [job for job in jobs if f"# not {install.release}:" not in job[1]]
    _, sources, opsets = zip(*jobs)
    captures = ask_about(install.python, "capture", sources, opsets=opsets)
    kept = [(*job[:2], each) for job, each in zip(jobs, captures) if each and each["exporter"]]
    share = max(s for first, s in LEAST_CAPTURED.items() if covers(f"{first}-", install.release))
    assert len(kept) >= share * len(jobs), {job[0] for job in jobs} - {job[0] for job in kept}
    return kept


def assert_agreement(folder, install, family, jobs):
    false_errors, misses = [], {}
    for name, source, capture in captured(install, jobs):
        for view in filter(capture.get, ("exporter", "user")):
            results = lint_case(folder, source, capture[view], install.release, capture["opset"])
            problem = disagreement(results, capture["error"])
            report = f"{family}/{name}, opset {capture['opset']}, {view}: {problem}"
            if problem and capture["error"]:
                misses[f"{family}/{name}", view] = f"{report} ({capture['error']})"
            elif problem:
                false_errors.append(report)
    assert not false_errors, "\n".join(false_errors)
    if install.release in UNLISTED_RELEASES:
        return
    known = known_misses(family, install.release)
    unknown = [report for miss, report in misses.items() if miss not in known]
    assert not unknown, "\n".join(unknown)
    assert not known - misses.keys(), "these are missed no more: take them off known_misses.yaml"


@pytest.mark.parametrize("family", families())
def test_cases(tmp_path, install, family):
    jobs = [(name, source, None) for name, source in families()[family].items()]
    assert_agreement(tmp_path, install, family, jobs)


def test_probes(tmp_path, install):
    """A probe that fails must be caught, which ties each predicate in C to its measurement."""
    opsets = sorted({9, 11, max(opset for opset in install.opsets if opset <= 20)})
    unrun = {row["probe"] for row in UNRUN_PROBES.get(install.release, [])}
    sources = {name: source for name, source in probe_sources().items() if name not in unrun}
    jobs = [(name, source, opset) for name, source in sources.items() for opset in opsets]
    assert_agreement(tmp_path, install, "probes", jobs)
