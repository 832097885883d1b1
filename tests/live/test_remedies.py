"""The known faults against the real exporters: each example fails, and each remedy works."""

import json
import os
import subprocess

import pytest

from harness import BINARY
from rule_files import ROOT, remedies

FAULTS, CHANGES = remedies("faults"), remedies("changes")


def export_all(install, folder, cases):
    """By the keys of `cases`, how many errors each export gave, and its report."""
    done = subprocess.run(
        [install.python, "-B", "-m", "in_torch.remedies"],
        input=json.dumps({"job": "export", "cases": list(cases.values()), "folder": str(folder)}),
        env={
            **os.environ,
            "PYTHONPATH": os.pathsep.join([str(ROOT / "tools"), str(ROOT / "python")]),
            "EXPORTLINT": str(BINARY),
        },
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert done.returncode == 0, done.stderr[-3000:]
    crashed = {"errors": None, "report": "the example raised, or its process died"}
    return {key: found or crashed for key, found in zip(cases, json.loads(done.stdout))}


def cases_of(fault):
    """The example is exported without retries, so that its advice comes from the table alone."""
    options = {"dynamo": fault["exporter"] == "dynamo"} if "exporter" in fault else {}
    plain = {"code": fault["example"], "options": options, "repeat": True}
    by_hand = [name for name in fault.get("changes", []) if "example" in CHANGES[name]]
    is_mismatch = any(sign.get("rule") == "output-mismatch" for sign in fault["signs"])
    needs_repeats = by_hand or is_mismatch or "only-if-tried" in fault
    yield "as it is", {**plain, "repeat": bool(needs_repeats)}
    if "advice" in fault:
        yield "advice", {**plain, "code": fault["example"] + fault["advised"]}
    for name in fault.get("changes", []):
        how = {"export": CHANGES[name]["example"]} if name in by_hand else {"change": name}
        yield name, {**plain, **how}


def words_for(fault):
    helps = [CHANGES[name]["help"] for name in fault.get("changes", [])]
    helps = ["(tried: the "] if "only-if-tried" in fault else helps
    return [text.strip() for text in (fault.get("cause"), fault.get("advice"), *helps) if text]


def is_sound(found):
    """ONNX Runtime rounds a quantized model otherwise, so that can only be seen to run."""
    was_compared = "agrees with PyTorch" in found["report"] or "is quantized" in found["report"]
    return found["errors"] == 0 and was_compared


def test_each_fault_is_named_and_each_remedy_works(tmp_path, install):
    chosen = os.environ.get("EXPORTLINT_FAULTS", "").split() or FAULTS
    faults = {name: FAULTS[name] for name in chosen if FAULTS[name]["install"] == install.release}
    if not faults:
        pytest.skip("no example is for this release")
    cases = {(name, how): case for name in faults for how, case in cases_of(faults[name])}
    wrong = []
    for (name, how), found in export_all(install, tmp_path, cases).items():
        is_named = found["errors"] and all(it in found["report"] for it in words_for(faults[name]))
        if not (is_named if how == "as it is" else is_sound(found)):
            wrong.append(f"{name}, {how}:\n{found['report']}")
    assert not wrong, "\n".join(wrong)
