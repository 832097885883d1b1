"""`exportlint run` as a process, around a stand-in for PyTorch."""

import ast
import json
import os
import signal
import subprocess
import sys
import time

import graphlib
import jsonschema
import pytest

from harness import BINARY, Result, parse_report, run
from records import SCHEMA
from rule_files import ROOT

TORCH = {
    "__init__.py": """
import contextlib, os, types
__version__ = "2.4.1"
class Tensor:
    dtype, shape, is_cuda = "torch.float32", (2,), False
    def detach(self): return self
    def clone(self): return self
class Module:
    training = False
    def named_modules(self): return []
    modules = parameters = buffers = named_modules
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


def watch(folder, script, *command, options=(), status=None, **variables):
    (folder / "export.py").write_text(script)
    options = [*options, "--format", "sarif", "--record", "record.json", "--", sys.executable]
    done = run(
        folder, "run", *options, *command or ["export.py"], env=environment(folder, **variables)
    )
    jsonschema.validate(json.loads((folder / "record.json").read_text()), SCHEMA)
    results = results_of(done.stdout)
    assert done.returncode == (status or any(result.level == "error" for result in results))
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
    assert watch(folder, script, status=2)[2].stderr.startswith(b"theirs False\n")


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
def test_a_repeat_is_not_seen_by_the_script(folder, variables):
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


@pytest.mark.parametrize(
    "number", [signal.SIGTERM, signal.SIGINT, signal.SIGUSR1, signal.SIGALRM, signal.SIGRTMIN]
)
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
    ],
)
def test_a_script_that_never_exports(folder, script, expected):
    assert watch(folder, script)[0] == [expected]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--", "no-such-command"], b"cannot run no-such-command"),
        (["--record", "export.py/a", "--", "touch", "ran"], b"cannot write export.py/a"),
        (["--record", "export.py", "--", "touch", "ran", "export.py"], b"cannot write export.py"),
        (["--verify", "--no-repeat", "--", "touch", "ran"], b"excludes --no-repeat"),
        (["--verify", "--no-verify", "--", "touch", "ran"], b"exclude each other"),
        (["--record", "a", "-o", "a", "--", "touch", "ran"], b"the same file"),
    ],
)
def test_trouble_comes_before_the_command(folder, arguments, words):
    (folder / "export.py").write_text("pass")
    done = run(folder, "run", *arguments, env=environment(folder))
    assert done.returncode == 2 and words in done.stderr
    assert not (folder / "ran").exists()


@pytest.mark.parametrize("options", [(), ("--fail-on", "never")])
def test_a_command_that_makes_no_export_is_trouble(folder, options):
    found = watch(folder, "pass", options=options, status=2)[0]
    assert found == [("incomplete-analysis", "export.py", 1)]


def failing(body, before="", after=""):
    """Only a repeat that gets through `body` finds what `forward` returns."""
    return MODEL.format(f"{body}; return Boxes()") + (
        f"class Boxes: pass\n{before}\n"
        "try: torch.onnx.export(Model(), (torch.Tensor(),))\n"
        f"except RuntimeError: pass\n{after}\n"
    )


FOUND_BY_REPEAT = [("unflattenable-type", "export.py", 4)]
SHARED = "import multiprocessing as m; n = m.Value('i')"
MAPPED = "import mmap; f = open('data', 'r+b'); m = mmap.mmap(f.fileno(), 0)"
C_WRITE = "c.fputs(b'x', f := ctypes.c_void_p(c.fopen(b'data', b'a'))); c.fclose(f)"
EFFECTS = {
    "append": ("open('data', 'a').write('x')", "", ""),
    "create": ("open(f'{os.getpid() == pid}', 'w').close()", "pid = os.getpid()", ""),
    "rename": ("os.rename(sorted(os.listdir())[0], 'z' + min(os.listdir()))", "", ""),
    "remove": ("os.remove(min(os.listdir()))", "", ""),
    "folder": ("os.mkdir(str(len(os.listdir())))", "", ""),
    "truncate": ("os.truncate('data', os.path.getsize('data') - 1)", "", ""),
    "from-c": (
        C_WRITE,
        "import ctypes; c = ctypes.CDLL(None); c.fopen.restype = ctypes.c_void_p",
        "",
    ),
    "subprocess": ("assert os.system('echo x >> data') == 0", "", ""),
    "buffered": ("f.write('x'); f.flush(); f.write('y')", "f = open('data', 'a')", "f.close()"),
    "update": ("f.write(f.read(1) * 2)", "f = open('data', 'r+b', 0)", "print(f.tell())"),
    "offset": ("assert f.read(1)", "f = open('data', 'rb', 0)", "print(f.read())"),
    "pipe": (
        "os.read(r, 1); os.write(w, b'x')",
        "r, w = os.pipe(); os.write(w, b'abc')",
        "print(os.read(r, 9))",
    ),
    "socket": ("a.sendall(b'x')", "import socket; a, b = socket.socketpair()", "print(b.recv(9))"),
    "value": ("n.value += 1", SHARED, "print(n.value)"),
    "mapped": ("m[0] += 1", MAPPED, "m.flush()"),
    "signal": (
        "os.kill(pid, signal.SIGUSR2)",
        "pid = os.getpid(); signal.signal(signal.SIGUSR2, lambda *_: print('got'))",
        "",
    ),
}


@pytest.mark.parametrize("effect", EFFECTS)
def test_what_forward_does_is_done_once(folder, effect):
    script = failing(*EFFECTS[effect]).replace(
        "class Boxes: pass", "class Boxes: os.chdir(os.environ['WORK'])"
    )
    for name in ("alone", "watched"):
        (folder / name).mkdir()
        for file in ("data", "more", "other"):
            (folder / name / file).write_text("0123456789")
    found, _, done = watch(folder, script, WORK="watched")
    alone = subprocess.run(
        [sys.executable, "export.py"],
        cwd=folder,
        env=environment(folder, WORK="alone"),
        capture_output=True,
        check=True,
    )
    files = [
        {path.name: path.is_file() and path.read_bytes() for path in (folder / name).iterdir()}
        for name in ("alone", "watched")
    ]
    assert (found, done.stderr, files[1]) == (FOUND_BY_REPEAT, alone.stdout, files[0])


def test_a_repeat_that_waits_for_a_thread_is_stopped(folder):
    pool = "from concurrent.futures import ThreadPoolExecutor as P; pool = P(1)"
    results = watch(folder, failing("pool.submit(int).result()", pool))[1]
    (stopped,) = [result for result in results if result.rule == "incomplete-analysis"]
    assert stopped.level == "warning" and "was stopped after" in stopped.text


def test_no_repeat(folder):
    found, results, _ = watch(folder, failing("pass"), options=["--no-repeat"])
    assert sorted(rule for rule, _, _ in found) == ["incomplete-analysis", "unrecognized-failure"]
    assert any("--no-repeat was given" in result.text for result in results)


def test_a_forward_that_cannot_run_in_isolation_is_reported(folder):
    body = "open(f'{os.getpid()}.tmp', 'w').close(); os.stat(f'{os.getpid()}.tmp')"
    results = watch(folder, failing(body))[1]
    (skipped,) = [result for result in results if result.rule == "incomplete-analysis"]
    assert "FileNotFoundError" in skipped.text and len(list(folder.glob("*.tmp"))) == 1


@pytest.mark.parametrize(
    ("second", "level"), [("model", "warning"), ("Model()", "error"), ("None", "error")]
)
def test_only_the_same_model_makes_up_for_a_failure(folder, second, level):
    script = MODEL.format("return x") + (
        "model = Model()\n"
        "try: torch.onnx.export(model, ())\n"
        "except TypeError: pass\n"
        f"model = {second}\n"
        "torch.onnx.export(model or Model(), (torch.Tensor(),))\n"
    )
    assert [result.level for result in watch(folder, script)[1]] == [level]


def processes_in(folder):
    def is_there(process):
        try:
            return os.readlink(f"/proc/{process}/cwd") == str(folder)
        except OSError:
            return False

    return [process for process in os.listdir("/proc") if process.isdigit() and is_there(process)]


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


@pytest.mark.parametrize("send", [os.kill, os.killpg])
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGUSR2])
def test_a_signal_during_a_repeat_leaves_nothing(folder, send, number):
    body = "os.getpid() == pid or os.system('setsid sleep 600')"
    (folder / "export.py").write_text(failing(body, "pid = os.getpid()"))
    command = [BINARY, "run", "--", "sh", "-c", f"{sys.executable} export.py; true"]

    def is_sleeping():
        listed = [f"/proc/{process}/comm" for process in processes_in(folder)]
        return b"sleep" in subprocess.run(["cat", "/dev/null", *listed], capture_output=True).stdout

    variables = environment(folder, PATH=os.defpath)
    with subprocess.Popen(command, cwd=folder, env=variables, start_new_session=True) as process:
        wait_until(is_sleeping)
        send(process.pid, number)
    wait_until(lambda: not processes_in(folder))


@pytest.mark.parametrize(
    ("script", "variables"),
    [
        ("raise OSError(os.environ['HF_TOKEN'])", {"HF_TOKEN": 'DECOY"\\é DECOY'}),
        ("raise OSError('https://ci:%sOY@host.example/m' % 'DEC')", {}),
        ("os.environ['API_KEY'] = 'DEC' + 'OY12'; raise OSError(os.environ.pop('API_KEY'))", {}),
    ],
)
def test_secrets_reach_no_record(folder, script, variables):
    found = watch(folder, f"import os\n{script}", **variables)[0]
    record = (folder / "record.json").read_text()
    assert found == [("unrecognized-failure", "export.py", 2)]
    assert "DECOY" not in record and "*****" in record


def test_the_recorders_imports_have_no_cycle():
    def imports_of(path):
        nodes = [n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.ImportFrom)]
        return {node.module or name.name for node in nodes if node.level for name in node.names}

    graph = {path.stem: imports_of(path) for path in ROOT.glob("python/exportlint/recorder/*.py")}
    assert "export" in graph["watcher"]
    graphlib.TopologicalSorter(graph).prepare()
