"""Source analysis against the real exporters."""

import json
import os
import random
import subprocess

import pytest

import tables
from harness import lint, run
from rule_files import ROOT, RULES
from script_cases import script_cases

WARM_UP = (
    'import torch\ntorch.onnx.export(torch.nn.ReLU().eval(), (torch.ones(2),), "model.onnx")\n'
)
# How many of PyTorch's Python names to try, by release. EXPORTLINT_ALL_CALLS multiplies them.
CALLS = {"2.4": 120, "2.9": 50}


def ask(install, job, **arguments):
    done = subprocess.run(
        [install.python, "-B", "-m", "in_torch.run_scripts"],
        input=json.dumps({"job": job, **arguments}),
        env={**os.environ, "PYTHONPATH": str(ROOT / "tools"), "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout)


def outcomes(install, root, folders):
    """By folder: the exception, or "" if the script exported."""
    (root / "warm-up").mkdir()
    (root / "warm-up/export.py").write_text(WARM_UP)
    answers = ask(install, "run", folders=list(map(str, folders)), warm_up=str(root / "warm-up"))
    return dict(zip(folders, answers, strict=True))


def test_cases_fail_as_marked_and_export_once_fixed(tmp_path, install):
    must_raise = {}
    for case in script_cases():
        if case.release == install.release and case.is_live:
            case.write(tmp_path / case.name)
            must_raise[tmp_path / case.name] = case.must_raise()
            if case.fixed:
                fixed = tmp_path / f"{case.name}-fixed"
                case.write(fixed)
                run(fixed, "check", "--fix", *case.options(), ".")
                must_raise[fixed] = False
            elif (
                install.release == "2.9"
                and case.expected()
                and not must_raise[tmp_path / case.name]
            ):
                del must_raise[tmp_path / case.name]  # A warning there is a possible failure.
    if not must_raise:
        pytest.skip("no case is for this release")
    found = outcomes(install, tmp_path, list(must_raise))
    assert {f.name: found[f] for f in found if bool(found[f]) != must_raise[f]} == {}
    assert all((folder / "model.onnx").exists() for folder in found if not must_raise[folder])


def test_calls_that_get_an_error_do_fail(tmp_path, install):
    if install.release not in CALLS:
        pytest.skip("one release of each exporter is enough")
    traces = tables.read(RULES / "tables/python-traces.yaml")
    names = [name for name, rows in traces.items() if rows[0]["torch"].startswith("1.")]
    random.Random(0).shuffle(names)
    names = names[: CALLS[install.release] * int(os.environ.get("EXPORTLINT_ALL_CALLS", "1"))]
    names = [name for name in names if tables.covers(traces[name][-1]["torch"], install.release)]
    for name, scripts in ask(install, "write", names=names).items():
        for number, script in enumerate(scripts[:1] + scripts[1:][-1:]):
            (tmp_path / f"{name}-{number}").mkdir()
            (tmp_path / f"{name}-{number}/export.py").write_text(script)
    results = lint(tmp_path, "--torch", install.release, ".")
    refused = sorted({(tmp_path / r.path).parent for r in results if r.level == "error"})
    assert len(refused) >= 5
    found = outcomes(install, tmp_path, refused)
    assert [folder.name for folder in refused if found[folder] == ""] == [], len(refused)
