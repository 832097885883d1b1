"""A sample of the rows in rules/tables, measured again."""

import random
import re
from pathlib import Path

import pytest

import measure_calls
import measure_dynamo
import measure_names
import measure_numbers
import measure_torchscript
import tables
from dynamo_rows import read_journal
from installs import ask
from rule_files import RULES, probe_sources


def table(name):
    return tables.read(RULES / "tables" / f"{name}.yaml")


def sample(names, install, count):
    """Each release gets another."""
    return sorted(random.Random(install.release).sample(sorted(names), count))


def any_of(names):
    return f"^({'|'.join(map(re.escape, names))})$"


def stored_cells(kind, names, release):
    rows, releases = table(f"torchscript-{kind}"), table("torchscript-releases")
    return {name: tables.expand(rows[name], releases).get(release, {}) for name in names}


def test_operators(install):
    aten = [name for name in table("torchscript-operators") if name.startswith("aten::")]
    names = sample(aten, install, 15)
    fresh = measure_torchscript.measure_operators(install.python, install.opsets, any_of(names))
    stored = stored_cells("operators", names, install.release)
    assert {name: fresh.get(name, {}) for name in names} == stored


def test_probes(install):
    sources = {name: probe_sources()[name] for name in sample(probe_sources(), install, 12)}
    fresh = measure_torchscript.run_probes(install.python, install.release, install.opsets, sources)
    stored = stored_cells("probes", sources, install.release)
    assert measure_torchscript.failing_cells(fresh) == stored
    unrun = table("torchscript-unrun-probes")[install.release]
    assert {name: each["lacks"] for name, each in fresh.items() if "lacks" in each} == {
        row["probe"]: row["lacks"] for row in unrun if row["probe"] in sources
    }


def test_a_probe_that_cannot_run_is_no_pass(install):
    def outcome(source):
        arguments = install.python, install.release, [11], {"probe": source}
        return measure_torchscript.run_probes(*arguments)["probe"]

    assert outcome("torch.never_there(x)") == {"lacks": "torch.never_there"}
    with pytest.raises(SystemExit, match="probe: RuntimeError"):
        outcome("x @ y")
    with pytest.raises(SystemExit, match="probe: it raises outside the exporter"):
        outcome("options = 3\nx + 1")


def test_traces(install):
    rows, releases = table("python-traces"), list(table("python-releases"))
    names = sample([name for name in rows if name.startswith("torch.")], install, 25)
    fresh = ask(install.python, "python_calls.measure", only=any_of(names), with_forms=False)
    assert {name: fresh["calls"].get(name, {}).get("ops", []) for name in names} == {
        name: measure_calls.expand(rows[name], releases).get(install.release, []) for name in names
    }


def test_names(install):
    spans = {name: row["torch"].split() for name, row in tables.read(measure_names.TABLE).items()}
    present = spans.keys() & ask(install.python, "names", candidates=list(spans))
    assert present == {
        name for name in spans if any(tables.covers(span, install.release) for span in spans[name])
    }


def test_surveys(install, tmp_path):
    """From an empty cache. These have failures, or wrong numbers under either exporter."""
    names = ["aten::adaptive_max_pool1d", "aten::masked_scatter", "aten::square", "aten::logit"]
    release = list(table("numbers-torchscript-releases"))[-1]
    if install.release != release:
        pytest.skip("collecting the samples takes a minute, so one release is enough")
    surveyed = measure_dynamo.Install(install.python, tmp_path, any_of(names))

    def rows(measured):
        return {name: sorted(map(tables.inline, measured(name).failures)) for name in names}

    def check(fresh, table):
        nothing = measure_dynamo.Measured("")
        stored = rows(lambda name: table.overloads[name].get(release, nothing))
        assert any(stored.values())
        assert rows(lambda name: fresh.get(name, nothing)) == stored

    for exporter in measure_numbers.EXPORTERS:
        check(measure_numbers.measure(surveyed, exporter), measure_numbers.Faults(exporter))
    check(read_journal(Path(surveyed.journal)), measure_dynamo.Tables())
