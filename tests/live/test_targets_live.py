"""The tables of the runtimes against the runtimes, and `run` with OpenVINO and --precision."""

import os
import subprocess

import pytest
import yaml

from harness import BINARY, Result, lint, parse_report, run
from rule_files import ROOT, RULES
from runtime_installs import HOST, folder_of

REWRITES = yaml.safe_load((RULES / "remedies" / "targets.yaml").read_text())["entries"]
# Where a rewrite is for an older release.
RELEASES = {"onnxruntime": "onnxruntime@1.24"}
PRELUDE = """import torch
import torch.nn.functional as F
torch.manual_seed(0)
inputs = dict(x=torch.randn(1, 3, 16, 16), theta=torch.randn(1, 2, 3), depth=torch.randn(2, 1, 4),
              index=torch.tensor([1, 5, 1, 0]))
def export(function, path, exporter="dynamo"):
    class Model(torch.nn.Module):
        def forward(self, x, theta, depth, index):
            return function(x, theta, depth, index)
    axes = {"depth": {1: "channels"}}
    old = dict(dynamo=False, opset_version=17, input_names=list(inputs), dynamic_axes=axes)
    options = old if exporter == "torchscript" else {}
    torch.onnx.export(Model().eval(), tuple(inputs.values()), path, **options)
"""


@pytest.fixture
def python(install):
    if install.release != HOST:
        pytest.skip(f"runs once, under PyTorch {HOST}")
    return install.python


def function_of(name, expressions):
    """Each expression has its own line, in a helper function of the model."""
    lines = "".join(f"        {expression},\n" for expression in expressions)
    return f"def {name}(x, theta, depth, index): return (\n{lines}    )\n"


@pytest.mark.parametrize(
    ("runtime", "arguments"),
    [
        ("openvino@2026.5", "Pad Resize DFT TopK --every 2"),
        ("onnxruntime-web@1.31", "GridSample Softmax Expand --every 2"),
        ("onnxruntime@1.24", "DFT LRN LSTM"),
    ],
)
def test_the_tables_match_fresh_probes(python, runtime, arguments):
    command = [python, "-B", ROOT / "tools" / "compare_targets.py", "probes", runtime]
    done = subprocess.run(
        [*command, *arguments.split()],
        env={**os.environ, "EXPORTLINT": str(BINARY), "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-2000:]


def test_rewrites_agree_and_mend_their_findings(python, tmp_path):
    script = PRELUDE
    for index, entry in enumerate(REWRITES):
        script += f"a{index} = {entry.get('where', 'a = None').removeprefix('a = ')}\n"
        script += (
            f"def rewrite{index}(x, theta, depth, index, a=a{index}): return {entry['rewrite']}\n"
        )
        script += f"def original{index}(x, theta, depth, index): return {entry['original']}\n"
        results = f"rewrite{index}(**inputs), original{index}(**inputs)"
        script += f"torch.testing.assert_close({results}, atol=1e-4, rtol=0)\n"
        for kind in ("original", "rewrite"):
            script += f"export({kind}{index}, '{kind}{index}.onnx', {entry.get('exporter')!r})\n"
    (tmp_path / "export.py").write_text(script)
    done = subprocess.run([python, "export.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    faults = []
    for index, entry in enumerate(REWRITES):
        for name in entry["runtimes"].split():
            runtime = f"--runtime={RELEASES.get(name, name)}"
            report = run(tmp_path, "check", runtime, f"original{index}.onnx").stdout.decode()
            left = lint(tmp_path, runtime, f"rewrite{index}.onnx")
            if entry["rewrite"] not in report or left:
                faults.append((name, entry["original"], report, left))
    assert faults == []


def test_run_finds_the_lines_for_openvino_tensorrt_and_float16(python, tmp_path):
    cases = {
        "refused": ['F.pad(x, (1, 1, 1, 1), mode="circular")', "x.relu()"],
        "wrong": ["x.relu()", 'F.interpolate(x, (4, 4), mode="bilinear", antialias=True)'],
        "sound": ["x.softmax(1)", "(x * 300).pow(2).mean(-1).rsqrt()"],
        "traced": ["depth.squeeze(1)", "x / (x.abs() + 1e-12)"],
    }
    script = PRELUDE + "".join(function_of(*case) for case in cases.items())
    script += "".join(f"export({name}, '{name}.onnx')\n" for name in ("refused", "wrong", "sound"))
    (tmp_path / "export.py").write_text(script + "export(traced, 'traced.onnx', 'torchscript')\n")
    options = "--runtime openvino --runtime tensorrt --precision float16 --format sarif"
    path = str(folder_of("openvino@2026.5"))
    done = run(
        tmp_path, "run", *options.split(), "--", python, "export.py", env={"PYTHONPATH": path}
    )
    results = list(map(Result, parse_report(done.stdout)["results"]))
    lines = script.splitlines()
    found = {
        (it.level, it.rule, lines[it.line - 1].strip(" ,"))
        for it in results
        if it.line <= len(lines) and it.level != "note"
    }
    assert found >= {
        ("error", "runtime-unsupported", cases["refused"][0]),
        ("error", "runtime-mismatch", cases["wrong"][1]),
        ("warning", "runtime-unsupported", cases["wrong"][1]),
        ("warning", "float16-range", cases["sound"][1]),
        ("error", "runtime-unsupported", cases["traced"][0]),
        ("warning", "float16-range", cases["traced"][1]),
    }, results
    assert not any(line in ("x.relu()", "x.softmax(1)") for _, _, line in found), results
