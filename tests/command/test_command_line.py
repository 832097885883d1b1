"""Options, exit statuses, folders and output files."""

import contextlib
import os
import pty
import re
import resource
import subprocess
import time
import zipfile
from pathlib import Path

import pytest

from graphs import SOUND, SOURCE, blocked
from harness import BINARY, lint, parse_report, run


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "error.ir").write_text(blocked())
    (tmp_path / "warning.ir").write_text(blocked(op="acme::clip"))
    (tmp_path / "sound.ir").write_text(SOUND)
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("sound.ir --fail-on note", 0),
        ("warning.ir", 0),
        ("warning.ir --fail-on warning", 1),
        ("error.ir", 1),
        ("error.ir --fail-on=note", 1),
        ("error.ir --fail-on never", 0),
        ("error.ir missing.ir --fail-on never", 2),
    ],
)
def test_exit_status(folder, arguments, status):
    assert run(folder, "check", *arguments.split()).returncode == status


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("", "no command"),
        ("lint", "unknown command 'lint'"),
        ("check", "needs a file"),
        ("check --colour sound.ir", "unknown option '--colour'"),
        ("check sound.ir --opset", "--opset needs a value"),
        ("check -o --format sarif sound.ir", "--output needs a value"),
        ("check --opset 6 sound.ir", "from 7"),
        ("check --torch two sound.ir", "such as 2.4, not 'two'"),
        ("check --format xml sound.ir", "text|sarif|github|gitlab"),
        ("check --path-map nothing sound.ir", "OLD=NEW"),
        ("check /dev/zero", "it is a device"),
        ("chek .", "did you mean 'check'?"),
        ("check --fail_on=note .", "did you mean '--fail-on'?"),
        ("check -x .", "unknown option '-x'"),
        ("check --verify .", "--verify is an option of run, not of check"),
        ("run --with-sources -- true", "--with-sources is an option of check, not of run"),
        ("rules --opset 13", "of check, run and server, not of rules"),
        ("check --fix=yes .", "--fix takes no value"),
        ("check --fix --diff .", "exclude each other"),
        ("check --config a --no-config .", "exclude each other"),
        ("check --config a.yaml .", "cannot read a.yaml"),
        ("check --diff --format sarif .", "needs --output"),
        ("check --fix -", "cannot take the stream"),
        ("check -o a --sarif ./a .", "the same file"),
        ("check -j0 .", "from 1 to"),
        ("check --runtime onnxruntime@new .", "onnxruntime@1.20"),
        ("run --opset 13", "run needs a command"),
        ("generate tcsh", "bash|zsh|fish"),
        ("rules all", "no arguments"),
        ("explain dict-construkt", "did you mean 'dict-construct'?"),
        ("explain", "one rule"),
        ("explain dict", "no rule 'dict'"),
    ],
)
def test_misuse_is_named(folder, arguments, complaint):
    done = run(folder, *arguments.split())
    assert done.returncode == 2
    assert complaint in done.stderr.decode()


def test_help_and_version(folder):
    assert run(folder, "--help").stdout == run(folder, "check", "-h").stdout
    assert b"--path-map OLD=NEW" in run(folder, "--help").stdout
    assert re.fullmatch(rb"exportlint \d+\.\d+\.\d+\n", run(folder, "--version").stdout)


def test_bad_inputs_do_not_stop_the_others(folder):
    (folder / "empty.onnx").touch()
    done = run(folder, "check", "missing.ir", "empty.onnx", "error.ir")
    assert b"missing.ir: No such file" in done.stderr
    assert b"2 errors in 2 inputs" in done.stdout


def test_a_name_may_start_with_a_dash_or_be_any_bytes(folder):
    os.rename(folder / "error.ir", bytes(folder) + b"/-\xff\n.ir")
    (result,) = lint(folder, "--", b"-\xff\n.ir")
    assert result.rule == "unsupported-operator"


def test_a_folder_gives_models_and_graphs_once_and_nothing_else(folder):
    for name in ("deep/er/b.txt", ".git/c.ir", "env/d.ir", "node_modules/e.ir", "f.md"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(blocked())
    (folder / "env/pyvenv.cfg").touch()
    (folder / "requirements.txt").write_text("torch\n")
    (folder / "empty.onnx").touch()
    (folder / "empty.ir").touch()
    (folder / "deep/loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.ir")
    paths = [result.path for result in lint(folder, ".", "error.ir")]
    assert paths == ["deep/er/b.txt", "empty.ir", "empty.onnx", "error.ir", "warning.ir"]


def test_an_extension_may_be_in_upper_case(tmp_path):
    (tmp_path / "EXPORT.PY").write_text(
        "import torch\ntorch.onnx.export(torch.nn.ReLU().eval(), x, 'm.onnx', opset=11)\n"
    )
    (tmp_path / "MODEL.ONNX").write_bytes(b"")
    results = lint(tmp_path, ".", "--torch", "2.4")
    assert [result.path for result in results] == ["EXPORT.PY", "MODEL.ONNX"]
    assert "`opset`" in results[0].text


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_source_with_any_line_end(tmp_path, end):
    lines = [
        "# Exports it.",
        "import torch",
        "torch.onnx.export(torch.nn.ReLU().eval(), x, 'm.onnx', opset=11)",
        "",
    ]
    (tmp_path / "export.py").write_bytes(end.join(lines).encode())
    assert [result.line for result in lint(tmp_path, "export.py", "--torch", "2.4")] == [3]


def test_a_folder_passes_over_build_products_checkpoints_and_past_runs(tmp_path):
    skipped = ["build/a.ir", "dist/a.ir", "x.egg-info/a.ir", "out/a.ir", "a.log"]
    for name in [*skipped, "pkg/build/a.ir", "pkg/build/__init__.py", "out/CMakeCache.txt"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(blocked() if name.endswith(("ir", "log")) else "")
    (tmp_path / "failure.txt").write_text(
        'Traceback (most recent call last):\n  File "/venv/site-packages/torch/onnx/utils.py", '
        "line 5, in export\nRuntimeError: it failed\n"
    )
    with zipfile.ZipFile(tmp_path / "weights.pt", "w") as checkpoint:
        checkpoint.writestr("weights/data.pkl", b"\x80\x02}q\x00.")
        checkpoint.writestr("weights/version", "3\n")
    (tmp_path / "half.pth").write_bytes((tmp_path / "weights.pt").read_bytes()[:60])
    assert [result.path for result in lint(tmp_path, ".")] == ["pkg/build/a.ir"]
    assert lint(tmp_path, "--force-exclude", "weights.pt") == []
    named = ["build", "failure.txt", "weights.pt"]
    assert len(lint(tmp_path, ".", *named)) == 1 + len(named)


def test_the_number_of_threads_never_shows(tmp_path):
    (tmp_path / "model.py").write_text(SOURCE)
    for index in range(60):
        op = ["aten::lgamma", "aten::erfinv", f"acme::op{index}"][index % 3]
        (tmp_path / f"{index}.ir").write_text(blocked(op=op) * (60 - index))
    reports = {
        run(tmp_path, "check", "--format=sarif", f"-j{n}", ".").stdout for n in (1, 2, 7, 99)
    }
    assert len(reports) == 1 and len(parse_report(reports.pop())["results"]) == 2


def test_a_closed_pipe_ends_it_quietly_and_files_are_still_written(folder):
    reading, writing = os.pipe()
    os.close(reading)
    done = run(folder, "check", "--sarif=out.sarif", "error.ir", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, b"")
    assert len(parse_report((folder / "out.sarif").read_bytes())["results"]) == 1


def test_a_write_that_stops_half_way_leaves_the_old_file(folder):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (folder / "out.sarif").write_text("no problems\n")
    done = run(folder, "check", "--sarif=out.sarif", "error.ir", preexec_fn=limit_file_size)
    assert done.returncode == 2 and b"cannot write out.sarif" in done.stderr
    assert [path.read_text() for path in folder.glob("out*")] == ["no problems\n"]


def cut_once_mapped(path):
    path.write_text(SOUND * 200_000)
    command = subprocess.Popen(
        [BINARY, "check", path, path.with_name("error.ir")],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    maps = Path(f"/proc/{command.pid}/maps")
    with contextlib.suppress(OSError):
        while command.poll() is None and str(path) not in maps.read_text():
            pass
    os.truncate(path, 0)
    return (*command.communicate(timeout=120), command.returncode)


def test_a_file_that_shrinks_while_it_is_read(folder):
    tries = (cut_once_mapped(folder / "long.ir") for _ in range(5))  # The cut may come too late.
    report, complaint, status = next(outcome for outcome in tries if outcome[1])
    assert status == 2 and b"long.ir: it, or a file that it names, was cut short" in complaint
    assert b"1 error" in report


def test_a_named_pipe_is_read_and_a_loop_of_links_is_named(folder):
    os.mkfifo(folder / "pipe")
    (folder / "loop.ir").symlink_to("loop.ir")
    with subprocess.Popen(["sh", "-c", "cat error.ir > pipe"], cwd=folder):
        done = run(folder, "check", "pipe", "loop.ir")
    assert b"1 error" in done.stdout and b"loop.ir: Too many levels" in done.stderr


def test_long_work_shows_progress_on_a_terminal_and_wipes_it(folder):
    terminal, child_end = pty.openpty()
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": child_end}
    with subprocess.Popen([BINARY, "check", "-j1", "-", "error.ir"], cwd=folder, **streams) as slow:
        slow.stdin.write(b"\n" * 2**20)  # More than a pipe holds, so the command has begun.
        time.sleep(0.6)
    os.close(child_end)
    shown = os.read(terminal, 1000)
    os.close(terminal)
    assert shown.startswith(b"\rchecked 1 of 2 files") and shown.endswith(b"\r\x1b[K")


def test_the_terminal_still_gets_text(folder):
    done = run(folder, "check", "--format", "sarif", "-o", "out.sarif", "error.ir")
    assert done.stdout.startswith(b"error[unsupported-operator]")
    assert len(parse_report((folder / "out.sarif").read_bytes())["results"]) == 1
    assert not list(folder.glob("*.tmp"))


def test_an_old_report_is_replaced_through_its_link(folder):
    (folder / "real.txt").write_text("nothing was checked\n")
    (folder / "real.txt").chmod(0o600)
    (folder / "link.txt").symlink_to("real.txt")
    assert run(folder, "check", "--output=link.txt", "sound.ir").returncode == 0
    assert (folder / "real.txt").read_text().startswith("no problems")
    assert (folder / "link.txt").is_symlink()
    assert (folder / "real.txt").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("option", ["-o", "--sarif"])
@pytest.mark.parametrize("checked", ["error.ir", ".", "-"])
def test_an_input_is_never_overwritten(folder, option, checked):
    with open(folder / "error.ir") as graph:
        done = run(folder, "check", option, "./error.ir", checked, stdin=graph)
    assert (done.returncode, (folder / "error.ir").read_text()) == (2, blocked())


def test_a_failed_write_is_trouble_and_the_findings_still_show(folder):
    done = run(folder, "check", "-o", "/dev/full", "error.ir")
    assert done.returncode == 2
    assert b"cannot write" in done.stderr and b"1 error" in done.stdout
