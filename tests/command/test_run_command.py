"""`exportlint run` as a process, around a stand-in for PyTorch."""

import json
import os
import signal
import subprocess
import sys

import jsonschema
import pytest

from harness import BINARY, Result, parse_report, run
from records import SCHEMA

TORCH = {
    "__init__.py": """
import contextlib, os, types
__version__ = "2.4.1"
class Tensor:
    dtype, shape = "torch.float32", (2,)
    def detach(self): return self
    def clone(self): return self
class Module:
    training = False
    def named_modules(self): return []
    def __call__(self, *args): return self.forward(*args)
class Other: pass
nn = types.SimpleNamespace(Module=Module, DataParallel=Other)
jit = types.SimpleNamespace(ScriptModule=Other, ScriptFunction=Other)
cuda = types.SimpleNamespace(is_initialized=lambda: "ON_GPU" in os.environ)
no_grad, _C = contextlib.nullcontext, Other
def set_num_threads(count): pass
from . import onnx
""",
    "onnx/__init__.py": """
def export(model, args, f=None, input_names=None):
    if type(model(*args)).__name__ == "Boxes":
        raise RuntimeError("cannot flatten")
    return "result"
""",
}
MODEL = """import os, signal, sys, time, torch
class Model(torch.nn.Module):
    def forward(self, x):
        {}
"""
MISSING_INPUT = MODEL.format("return x") + "torch.onnx.export(Model(), (), 'model.onnx')\n"


def exporting(body):
    return MODEL.format(body) + "assert torch.onnx.export(Model(), (torch.Tensor(),)) == 'result'\n"


@pytest.fixture
def folder(tmp_path):
    for name, text in TORCH.items():
        path = tmp_path / "site-packages" / "torch" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "tmp").mkdir()
    yield tmp_path
    assert os.listdir(tmp_path / "tmp") == []


def environment(folder, **more):
    return {"PYTHONPATH": str(folder / "site-packages"), "TMPDIR": str(folder / "tmp"), **more}


def results_of(report):
    return [Result(result) for result in parse_report(report)["results"]]


def watch(folder, script, *command, **variables):
    (folder / "export.py").write_text(script)
    options = ["--format", "sarif", "--record", "record.json", "--", sys.executable]
    done = run(
        folder, "run", *options, *command or ["export.py"], env=environment(folder, **variables)
    )
    jsonschema.validate(json.loads((folder / "record.json").read_text()), SCHEMA)
    results = results_of(done.stdout)
    assert done.returncode == any(result.level == "error" for result in results)
    return [(result.rule, result.path, result.line) for result in results], results, done


IN_SUBPROCESS = "import subprocess, sys; exit(subprocess.call([sys.executable, 'export.py']))"
IN_FORK = "import multiprocessing as m; m.Process(target=__import__, args=['export']).start()"


@pytest.mark.parametrize(
    "command", [["export.py"], ["-m", "export"], ["-c", IN_SUBPROCESS], ["-c", IN_FORK]]
)
def test_the_recorder_reaches_the_script(folder, command):
    assert watch(folder, MISSING_INPUT, *command)[0] == [("argument-mismatch", "export.py", 5)]


def test_under_pytest(folder):
    (folder / "test_it.py").write_text("def test_it():\n    import export\n")
    command = ["-m", "pytest", "-p", "no:cacheprovider", "test_it.py"]
    assert watch(folder, MISSING_INPUT, *command)[0] == [("argument-mismatch", "export.py", 5)]


def test_the_scripts_output_stays_out_of_the_report(folder):
    found, _, done = watch(folder, exporting("print('hello'); return x"))
    assert (found, done.stderr) == ([], b"hello\n")
    in_text = run(folder, "run", "--", sys.executable, "export.py", env=environment(folder))
    assert in_text.stdout.startswith(b"hello\nno problems")


@pytest.mark.skipif(sys.version_info < (3, 11), reason="older tracebacks show the recorder")
def test_the_traceback_is_the_scripts_own(folder):
    done = watch(folder, MISSING_INPUT)[2]
    alone = subprocess.run(
        [sys.executable, "export.py"], cwd=folder, env=environment(folder), capture_output=True
    )
    assert done.stderr == alone.stderr


def test_another_sitecustomize_still_runs(folder):
    (folder / "site-packages" / "sitecustomize.py").write_text("MARK = 'theirs'")
    script = "import sitecustomize, sys\nprint(sitecustomize.MARK, 'exportlint-' in str(sys.path))"
    assert watch(folder, script)[2].stderr == b"theirs False\n"


def test_no_sample_value_is_recorded(folder):
    script = MODEL.format("return x") + "torch.onnx.export(Model(), (('sec' + 'ret', 3**20),))"
    watch(folder, script)
    record = (folder / "record.json").read_text()
    assert '"int"' in record and "secret" not in record and str(3**20) not in record


def test_a_fault_of_the_recorder_does_not_stop_the_export(folder):
    script = exporting("return x").replace(
        "class Model", "torch.nn.Module.named_modules = 0\nclass Model"
    )
    (result,) = watch(folder, script)[1]
    assert (result.level, result.rule) == ("note", "incomplete-analysis")


@pytest.mark.parametrize("variables", [{}, {"ON_GPU": "1"}])
def test_a_second_look_is_not_seen_by_the_script(folder, variables):
    script = MODEL.format("runs.append(print('forward')); return Boxes()") + (
        "class Boxes: pass\nruns = []\n"
        "try: torch.onnx.export(Model(), (torch.Tensor(),))\n"
        "except RuntimeError: print(len(runs))\n"
    )
    found, _, done = watch(folder, script, **variables)
    assert (found, done.stderr) == ([("unflattenable-type", "export.py", 4)], b"forward\n1\n")


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("signal.raise_signal(signal.SIGSEGV)", 4, "Segmentation fault"),
        ("signal.raise_signal(signal.SIGKILL)", 5, "Killed"),
        ("os._exit(0)", 5, "never returned"),
        ("raise KeyboardInterrupt", 4, "KeyboardInterrupt"),
    ],
)
def test_an_export_that_dies_is_reported(folder, body, line, words):
    found, results, _ = watch(folder, exporting(body))
    assert found == [("unrecognized-failure", "export.py", line)]
    assert words in results[0].text


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_reaches_the_script_and_a_report_follows(folder, number):
    (folder / "export.py").write_text(exporting("print('busy', flush=True); time.sleep(60)"))
    command = [BINARY, "run", "--format", "sarif", "--", sys.executable, "export.py"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment(folder),
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        **pipes,
    ) as process:
        assert process.stderr.readline() == b"busy\n"
        process.send_signal(number)
        report = process.communicate(timeout=30)[0]
    assert process.returncode == 1
    assert [result.rule for result in results_of(report)] == ["unrecognized-failure"]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("\nraise OSError('no \\udcff\\0 checkpoint')", ("unrecognized-failure", "export.py", 2)),
        ("exit(3)", ("unrecognized-failure", "export.py", 1)),
        ("pass", ("incomplete-analysis", "export.py", 1)),
    ],
)
def test_a_script_that_never_exports(folder, script, expected):
    assert watch(folder, script)[0] == [expected]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--", "no-such-command"], b"cannot run no-such-command"),
        (["--record", "no/folder", "--", "touch", "ran"], b"cannot write no/folder"),
        (["--record", "export.py", "--", "touch", "ran", "export.py"], b"part of the command"),
        (["--record", "a", "-o", "a", "--", "touch", "ran"], b"the same file"),
    ],
)
def test_trouble_comes_before_the_command(folder, arguments, words):
    (folder / "export.py").write_text("pass")
    done = run(folder, "run", *arguments, env=environment(folder))
    assert done.returncode == 2 and words in done.stderr
    assert not (folder / "ran").exists()
