"""`exportlint run` and the Python API, around real exports."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest

from harness import BINARY, Result, parse_report, run
from rule_files import ROOT
from tables import release_order

SCRIPTS = Path(__file__).parent / "scripts"
NO_RUNTIME = "onnxruntime is not installed"
SCHEMA = json.loads((ROOT / "schemas/record.schema.json").read_text())
ENVIRONMENT = {
    **os.environ,
    "PYTHONPATH": str(ROOT / "python"),
    "OMP_NUM_THREADS": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
}


def needs(install, lowest, *packages):
    if release_order(install.release) < release_order(lowest):
        pytest.skip(f"needs PyTorch {lowest}")
    probe = f"import importlib.util as u; exit(not all(map(u.find_spec, {packages!r})))"
    if subprocess.run([install.python, "-c", probe]).returncode:
        pytest.skip(f"needs {packages}")


def expected_in(source):
    marks = [re.search(r"# (error|warning): (.*)", line) for line in source.splitlines()]
    return {
        (number, mark[1], rule)
        for number, mark in enumerate(marks, 1)
        for rule in (mark[2].split() if mark else [])
    }


def reported_by(done):
    results = map(Result, parse_report(done.stdout)["results"])
    return [result for result in results if result.level != "note"]


def assert_findings_as_marked(folder, install, name, *options):
    shutil.copy(SCRIPTS / name, folder)
    arguments = ["--format", "sarif", "--record", "record.json", *options]
    command = [BINARY, "run", *arguments, "--", install.python, name]
    done = subprocess.run(
        command, cwd=folder, env={**os.environ, **ENVIRONMENT}, capture_output=True
    )
    results = reported_by(done)
    found = {(result.line, result.level, result.rule) for result in results}
    assert found == expected_in((SCRIPTS / name).read_text()), results
    record = json.loads((folder / "record.json").read_text())
    jsonschema.validate(record, SCHEMA)
    assert record["exit_status"] == 0
    assert not [export for export in record["exports"] if "recorder_faults" in export]
    later = reported_by(run(folder, "check", "--format", "sarif", "record.json"))
    assert list(map(repr, later)) == list(map(repr, results))


def test_torchscript_exports(tmp_path, install):
    needs(install, "1.10")
    assert_findings_as_marked(tmp_path, install, "traced.py", "--no-verify")


def test_dynamo_exports(tmp_path, install):
    needs(install, "2.9", "onnxscript")
    assert_findings_as_marked(tmp_path, install, "captured.py", "--no-verify")


def test_wrong_models_are_errors_on_the_line_of_the_cause(tmp_path, install):
    needs(install, "2.4", "onnxruntime")
    assert_findings_as_marked(tmp_path, install, "verified.py")


def test_right_models_are_not_blamed(tmp_path, install):
    needs(install, "2.4", "onnxruntime")
    assert_findings_as_marked(tmp_path, install, "sound.py")


def test_size_assumptions(tmp_path, install):
    needs(install, "2.9", "onnxscript", "onnxruntime")
    assert_findings_as_marked(tmp_path, install, "assumed.py")


UNVERIFIED = """
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = torch.nn.Parameter(torch.tensor(2.0))
    def forward(self, x):
        x = x.contiguous() if x.shape[0] > 1 else x
        x = torch.nn.functional.pad(x, (0, 1)) if x.shape[1] % 2 else x
        return x * self.scale
shapes = ({0: "batch", 1: "width"},)
torch.onnx.export(Model().eval(), (torch.ones(2, 4),), dynamic_shapes=shapes, verbose=False)
"""


def test_size_assumptions_need_no_runtime(tmp_path, install):
    needs(install, "2.9", "onnxscript")
    results, _ = report_of(tmp_path, install, UNVERIFIED, "--no-verify")
    (warning,) = [result for result in results if result.level != "note"]
    assert "`width` is a multiple of 2" in warning.text and "`batch`" not in warning.text


def test_real_architectures(tmp_path, install):
    needs(install, "2.9", "onnxscript", "onnxruntime", "transformers")
    assert_findings_as_marked(tmp_path, install, "architectures.py", "--verify")


def test_the_remedy_for_caches_exports_a_right_model(tmp_path, install):
    needs(install, "2.9", "onnxscript", "onnxruntime", "transformers")
    assert_findings_as_marked(tmp_path, install, "caches.py", "--verify")


UNWATCHED = """
import inspect, torch
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(4, 4)
        self.register_buffer("calls", torch.zeros(()))
    def forward(self, x, broken):
        self.calls += 1
        print("forward")
        y = self.layer(x) if x.sum() > -99 else x
        return y.digamma() if broken else y * len(x)
torch.manual_seed(0)
legacy = {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
model = Model()
torch.onnx.export(model, (torch.rand(2, 4), False), "model.onnx", **legacy)
try:
    torch.onnx.export(model, (torch.rand(2, 4), True), "broken.onnx", **legacy)
except RuntimeError as error:
    print(type(error), model.calls, model.training, torch.rand(1))
"""


def test_the_script_does_and_writes_the_same(tmp_path, install):
    needs(install, "1.10")
    (tmp_path / "export.py").write_text(UNWATCHED)
    command = [install.python, "export.py"]
    alone = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    written = {path: path.read_bytes() for path in tmp_path.iterdir()}
    watched = run(tmp_path, "run", "--", *command)
    assert b"error[" not in alone.stdout and b"unsupported-operator" in watched.stdout
    assert watched.stdout.startswith(alone.stdout)
    assert watched.stderr == alone.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == written


def report_of(folder, install, script, *options):
    (folder / "export.py").write_text(PRELUDE + script)
    command = [BINARY, "run", "--format", "sarif", *options, "--", install.python, "export.py"]
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True)
    assert b"Traceback" not in done.stderr, done.stderr[-3000:]
    results = map(Result, parse_report(done.stdout)["results"])
    return [result for result in results if NO_RUNTIME not in result.text], done


PRELUDE = """import inspect, os, sys, numpy, torch
legacy = {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
def export(model, path="model.onnx", x=torch.ones(2, 4), **options):
    torch.onnx.export(model.eval(), (x,), path, **legacy, **options)
"""
SIDE_EFFECTS = """
import logging
logging.basicConfig(filename="log", level="INFO")
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("calls", torch.zeros(()))
    def forward(self, x):
        self.calls += 1
        logging.info("forward")
        torch.save(torch.ones(1), f"{os.getpid()}.pt")
        numpy.save(f"{os.getpid()}.npy", numpy.ones(1))
        return x.digamma().lgamma() * int(x.shape[1]) + self.calls
model = Model().share_memory()
try:
    export(model)
except RuntimeError:
    print("calls:", int(model.calls), file=sys.stderr)
"""


def test_a_forward_that_writes_is_analysed_and_writes_once(tmp_path, install):
    needs(install, "1.10")
    results, done = report_of(tmp_path, install, SIDE_EFFECTS)
    assert {result.rule for result in results} == {"unsupported-operator"}, results
    assert b"calls: 1\n" in done.stderr and (tmp_path / "log").read_text().count("forward") == 1
    assert sorted(path.suffix for path in tmp_path.iterdir()) == ["", ".npy", ".pt", ".py"]


LATER_RELEASE = """
import torch.onnx._internal.torchscript_exporter.utils as home
source = inspect.getsource(home)
def rewrite(*pairs):
    text = source
    for old, new in pairs:
        assert old in text, old
        text = text.replace(old, new)
    exec(compile(text, home.__file__, "exec"), vars(home))
rewrite(("_create_jit_graph(model, args)", "_create_jit_graph(args=args, model=model)"))
export(torch.nn.ReLU(), "keywords.onnx")
rewrite(("_set_input_and_output_names", "_name_ports"))
del home._set_input_and_output_names
export(torch.nn.ReLU(), "renamed.onnx")
"""


def test_private_functions_may_change(tmp_path, install):
    needs(install, "2.9")
    (result,), _ = report_of(tmp_path, install, LATER_RELEASE)
    assert result.rule == "incomplete-analysis" and "_set_input_and_output_names" in result.text
    assert (tmp_path / "keywords.onnx").exists() and (tmp_path / "renamed.onnx").exists()


@pytest.mark.parametrize(
    ("change", "levels"),
    [
        ("os.truncate('model.onnx', 40)", ["error"]),
        ("open('model.onnx', 'wb').write(data.replace(b'Relu', b'Relx'))", ["error"]),
        ("open('model.onnx', 'wb').write(data)", []),
        ("os.remove('model.onnx')", []),
        ("os.rename('model.onnx', 'final.onnx')", []),
        ("import shutil; os.mkdir('d'); os.truncate(shutil.move('model.onnx', 'd'), 9)", ["error"]),
        ("os.replace('model.onnx', 'backup'); open('model.onnx', 'wb').write(data[:9])", ["error"]),
        ("export(torch.nn.Tanh(), 'new.onnx'); os.replace('new.onnx', 'model.onnx')", []),
    ],
)
def test_a_model_is_checked_as_it_finally_stands(tmp_path, install, change, levels):
    needs(install, "1.10")
    script = f"export(torch.nn.ReLU())\ndata = open('model.onnx', 'rb').read()\n{change}\n"
    assert [result.level for result in report_of(tmp_path, install, script)[0]] == levels


EDITED = """
export(torch.nn.ReLU(), x=torch.randn(2, 4), input_names=["x"])
data = open("model.onnx", "rb").read()
open("model.onnx", "wb").write(data.replace({old!r}, {new!r}))
"""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b"pytorch", b"editing", "agrees with PyTorch"),
        (b"Relu", b"Tanh", "right as exported, but not as the script then left it"),
        (b"\x01x", b"\x01y", "changed its inputs"),
    ],
)
def test_a_changed_model_is_compared_again(tmp_path, install, old, new, words):
    needs(install, "1.10", "onnxruntime")
    (tmp_path / "export.py").write_text(PRELUDE + EDITED.format(old=old, new=new))
    report = run(tmp_path, "run", "--", install.python, "export.py").stdout.decode()
    assert words in report and ("agrees with" in report) == ("agrees" in words), report


@pytest.mark.parametrize(
    ("options", "level", "words"),
    [
        ([], "note", "random|not installed"),
        (["--verify"], "error", "random|not installed"),
        (["--no-repeat"], "note", "--no-repeat|not installed"),
    ],
)
def test_a_model_that_is_not_compared_says_why(tmp_path, install, options, level, words):
    needs(install, "1.10")
    model = "class Noisy(torch.nn.Module):\n    forward = lambda self, x: x + torch.rand_like(x)\n"
    (tmp_path / "export.py").write_text(f"{PRELUDE}{model}export(Noisy())")
    done = run(tmp_path, "run", "--format", "sarif", *options, "--", install.python, "export.py")
    (result,) = map(Result, parse_report(done.stdout)["results"])
    assert (result.rule, result.level) == ("incomplete-analysis", level)
    assert re.search(words, result.text) and done.returncode == (level == "error")


SAVED_LATER = """
program = torch.onnx.export(torch.nn.ReLU().eval(), (torch.ones(2),), dynamo=True)
program.save(destination="model.onnx")
os.truncate("model.onnx", 40)
"""


ZEROED_DATA = """
torch.onnx.export(torch.nn.Linear(64, 64).eval(), (torch.ones(1, 64),), "model.onnx", dynamo=True)
size = os.path.getsize("model.onnx.data")
open("model.onnx.data", "wb").write(bytes(size))
"""


def test_an_edit_of_the_external_data_is_compared(tmp_path, install):
    needs(install, "2.9", "onnxscript")
    assert [r.rule for r in report_of(tmp_path, install, ZEROED_DATA)[0]] == ["output-mismatch"]


def test_a_program_that_is_saved_later_is_checked(tmp_path, install):
    needs(install, "2.9", "onnxscript")
    assert [r.rule for r in report_of(tmp_path, install, SAVED_LATER)[0]] == ["unreadable-input"]


COPIES = """
import glob
for _ in range(6):
    export(torch.nn.Linear(2000, 2000), x=torch.ones(1, 2000))
copies = glob.glob(os.environ["PYTHONPATH"].split(":")[0] + "/parts/*.onnx")
assert len(copies) == 6 and sum(os.stat(copy).st_blocks for copy in copies) * 512 < 1 << 20
"""


def test_overwritten_models_are_checked_and_take_no_space(tmp_path, install):
    needs(install, "1.10")
    assert report_of(tmp_path, install, COPIES)[0] == []


NOTEBOOK = '''
import inspect, linecache, torch, exportlint
cell = """class Model(torch.nn.Module):
    def forward(self, x):
        return x.digamma()
"""
linecache.cache["<cell 1>"] = (len(cell), None, cell.splitlines(True), "<cell 1>")
exec(compile(cell, "<cell 1>", "exec"))
legacy = {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
export = torch.onnx.export

findings = exportlint.check(Model(), (torch.ones(2),), **legacy)
(error,) = findings.errors
assert (error.rule, error.file, error.line) == ("unsupported-operator", "<cell 1>", 3)
assert "<cell 1>:3" in repr(findings), findings
(note,) = exportlint.check(torch.nn.ReLU(), (torch.ones(2),), verify=False, **legacy)

try:
    with exportlint.watch() as findings:
        torch.onnx.export(torch.nn.ReLU(), (torch.ones(2),) * 2, "model.onnx", **legacy)
except TypeError:
    assert [(f.rule, f.line) for f in findings] == [("argument-mismatch", 20)], findings
else:
    raise AssertionError("the block's exception was lost")
assert torch.onnx.export is export

import os
class Leaky(torch.nn.Module):
    def forward(self, x):
        os.environ["API_KEY"] = "DEC" + "OY123"
        raise ValueError(os.environ.pop("API_KEY"))
findings = exportlint.check(Leaky(), (torch.ones(2),), repeat=False, **legacy)
assert findings.errors and "--no-repeat" in findings.text, findings
assert "DECOY" not in f"{findings.text} {findings.sarif} {list(findings)}", findings
'''


def test_python_api(tmp_path, install):
    needs(install, "1.10")
    (tmp_path / "notebook.py").write_text(NOTEBOOK)
    environment = {**ENVIRONMENT, "EXPORTLINT": str(BINARY)}
    done = subprocess.run(
        [install.python, "notebook.py"],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    assert os.listdir(tmp_path) == ["notebook.py"]
