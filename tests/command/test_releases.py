"""Names that only some releases have: in logs, and in advice."""

import re

import pytest

import tables
from harness import run
from rule_files import RULES

BRANCHING = """\
import torch
class Net(torch.nn.Module):
    def forward(self, x):
        return x if x.sum() > 0 else -x
torch.onnx.export(Net().eval(), (torch.ones(2),), "model.onnx"{})
"""


def test_tracing_is_advised_for_a_branch_on_data_only_with_its_cost(tmp_path):
    (tmp_path / "export.py").write_text(BRANCHING.format(""))
    report = run(tmp_path, "check", "--torch=2.9", "export.py").stdout.decode()
    assert re.search("or pass dynamo=False.* tracing hard-codes it", report), report


def report_on_log(folder, exception, *options):
    log = f'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n{exception}\n'
    (folder / "export.log").write_text(log)
    return run(folder, "check", "export.log", *options).stdout.decode()


@pytest.mark.parametrize(
    ("exception", "name", "remedy"),
    [
        (
            "AttributeError: module 'torch.jit' has no attribute 'script'",
            "jit.script",
            "torch.cond",
        ),
        (
            "AttributeError: module 'torch.jit' has no attribute 'fork'. Did you mean: '_fork'?",
            "jit.fork",
            "use PyTorch 2.15",
        ),
        (
            "ImportError: cannot import name 'trace' from 'torch.jit' (/v/jit.py)",
            "jit.trace",
            "itself",
        ),
        ("AttributeError: module 'torch' has no attribute 'export'", "export", "use PyTorch 2.1,"),
        ("AttributeError: 'Tensor' object has no attribute 'rfft'", "Tensor.rfft", "PyTorch 1.6,"),
        ("ModuleNotFoundError: No module named 'torch.export'", "export", "use PyTorch 2.1,"),
    ],
)
def test_a_log_of_a_missing_name(tmp_path, exception, name, remedy):
    report = report_on_log(tmp_path, exception)
    assert f"error[removed-api]: this PyTorch release has no torch.{name}\n" in report
    assert remedy in report


@pytest.mark.parametrize(
    "exception",
    [
        "AttributeError: module 'torch.jit' has no attribute 'scirpt'",
        "AttributeError: module 'mine.jit' has no attribute 'script'",
        "AttributeError: 'Tensor' object has no attribute 'logits'",
        "ModuleNotFoundError: No module named 'torch'",
    ],
)
def test_other_missing_names_were_not_removed(tmp_path, exception):
    assert "removed-api" not in report_on_log(tmp_path, exception)


def test_a_log_of_a_function_that_only_raises(tmp_path):
    exception = "RuntimeError: This function was deprecated since version 1.9 and is now removed."
    assert "error[removed-api]" in report_on_log(tmp_path, exception)


@pytest.mark.parametrize(
    ("release", "name"),
    [("2.15", "script"), ("2.16", "script_if_tracing"), ("2.17", "script_if_tracing")],
)
def test_advice_names_the_substitute(tmp_path, release, name):
    (tmp_path / "export.py").write_text(BRANCHING.format(", dynamo=False"))
    report = run(tmp_path, "check", "--torch", release, "export.py").stdout.decode()
    assert set(re.findall(r"torch\.jit\.(\w+)", report)) == {name}


@pytest.mark.parametrize(
    ("release", "is_offered"), [("1.10", False), ("2.1", False), ("2.9", True)]
)
def test_advice_leaves_out_a_keyword_that_the_release_lacks(tmp_path, release, is_offered):
    exception = 'RuntimeError: 0 INTERNAL ASSERT FAILED at "../torch/csrc/jit/ir/ir.cpp":1'
    report = report_on_log(tmp_path, exception, "--torch", release)
    assert "try a newer PyTorch" in report and "exportlint run" in report
    assert ("dynamo=True" in report) == is_offered


@pytest.mark.parametrize(("release", "is_offered"), [("1.13", False), ("2.1", True)])
def test_advice_between_measured_releases_names_what_both_have(tmp_path, release, is_offered):
    exception = "AttributeError: module 'torch.jit' has no attribute 'save'"
    report = report_on_log(tmp_path, exception, "--torch", release)
    assert "state_dict" in report and ("torch.export.save" in report) == is_offered


def test_the_summary_names_the_release_that_was_used(tmp_path):
    (tmp_path / "export.py").write_text(BRANCHING.format(", dynamo=False"))
    newest = list(tables.read(RULES / "tables" / "torchscript-releases.yaml"))[-1]
    report = run(tmp_path, "check", "--torch", "9.0", "export.py").stdout.decode()
    assert f"PyTorch 9.0 judged as {newest}," in report


def test_every_probe_runs_under_some_release():
    unrun = tables.read(RULES / "tables" / "torchscript-unrun-probes.yaml").values()
    assert set.intersection(*({row["probe"] for row in rows} for rows in unrun)) == set()
