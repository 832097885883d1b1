"""Options, exit statuses, folders and output files."""

import os
import re

import pytest

from graphs import SOUND, blocked
from harness import lint, parse_report, run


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


def test_the_terminal_still_gets_text(folder):
    done = run(folder, "check", "--format", "sarif", "-o", "out.sarif", "error.ir")
    assert done.stdout.startswith(b"error[unsupported-operator]")
    assert len(parse_report((folder / "out.sarif").read_bytes())["results"]) == 1
    assert not list(folder.glob("*.tmp"))


def test_an_old_report_is_replaced_through_its_link(folder):
    (folder / "real.txt").write_text("old")
    (folder / "real.txt").chmod(0o600)
    (folder / "link.txt").symlink_to("real.txt")
    assert run(folder, "check", "--output=link.txt", "sound.ir").returncode == 0
    assert (folder / "real.txt").read_text().startswith("no problems")
    assert (folder / "link.txt").is_symlink()
    assert (folder / "real.txt").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("checked", ["error.ir", "."])
def test_an_input_is_never_overwritten(folder, checked):
    done = run(folder, "check", "-o", "./error.ir", checked)
    assert (done.returncode, (folder / "error.ir").read_text()) == (2, blocked())


@pytest.mark.parametrize("output", ["missing/out.txt", "/dev/full"])
def test_a_failed_write_is_trouble_and_the_findings_still_show(folder, output):
    done = run(folder, "check", "-o", output, "error.ir")
    assert done.returncode == 2
    assert b"cannot write" in done.stderr and b"1 error" in done.stdout
