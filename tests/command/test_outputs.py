"""A report replaces an earlier report, and nothing else."""

import json
import sys

import pytest

from graphs import SOUND, blocked
from harness import run

FORMATS = ["text", "sarif", "github", "gitlab"]
RECORD = '{"exit_status": 0, "exportlint_record": 1}'
STARTED = [sys.executable, "-c", "open('started', 'w')"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "error.ir").write_text(blocked())
    (tmp_path / "sound.ir").write_text(SOUND)
    return tmp_path


@pytest.mark.parametrize("option", ["-o", "--sarif"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "import torch\n"),
        ("__init__.py", ""),
        ("model.onnx", ""),
        (".exportlint.yml", "version: 1\n"),
        ("export", "#!/usr/bin/env python\n"),
        ("export.log", "Traceback (most recent call last):\n"),
        ("graph.txt", SOUND),
        ("notes.txt", "no problems so far, said Ann\n"),
        ("cargo.txt", "error[E0308]: mismatched types\n --> main.rs:1:1\n"),
        ("labels.json", '[\n  {\n    "description": "cat",\n    "id": 1\n  }\n]\n'),
        ("package.json", '{"name": "exportlint"}'),
        ("ruff.sarif", '{"runs": [{"tool": {"driver": {"name": "ruff"}}}]}'),
        ("record.json", RECORD),
        ("weights.bin", "\0\1\2"),
    ],
)
def test_another_file_is_refused_before_any_work(folder, option, name, text):
    (folder / name).write_text(text)
    done = run(folder, "check", option, name, "error.ir")
    assert (done.returncode, done.stdout) == (2, b"")
    assert f"cannot write {name}".encode() in done.stderr
    assert (folder / name).read_text() == text


@pytest.mark.parametrize("name", ["new/a.py", "b.ipynb", "c.ONNX", "d.pt2", "e.pt", "new/", "."])
def test_the_name_of_an_input_or_a_folder_is_refused(folder, name):
    assert run(folder, "check", "-o", name, "sound.ir").returncode == 2
    assert sorted(path.name for path in folder.iterdir()) == ["error.ir", "sound.ir"]


def test_a_link_does_not_disguise_source(folder):
    (folder / "__init__.py").touch()
    (folder / "out.txt").symlink_to("__init__.py")
    assert run(folder, "check", "-o", "out.txt", "sound.ir").returncode == 2
    assert (folder / "__init__.py").read_text() == ""


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "arguments", ["error.ir", "sound.ir", ".", "empty", "--baseline=base.sarif error.ir", "gone.py"]
)
def test_every_report_can_be_replaced(folder, form, arguments):
    (folder / "empty").mkdir()
    run(folder, "check", "--sarif=base.sarif", "error.ir")
    run(folder, "check", "--format", form, "-o", "out", *arguments.split())
    assert (folder / "out").read_text()
    done = run(folder, "check", "-o", "out", "sound.ir")
    assert (done.returncode, (folder / "out").read_bytes()) == (0, done.stdout)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "no problems in 2 inputs (PyTorch 2.4)\n",
        "2 fixed, 1 suppressed\nno other problems\n",
        "no export was found in 3 inputs\n",
        "nothing was found; 3 exports: 1 followed, 2 not\n",
        "::stop-commands::exportlint-01\nno problems\n::exportlint-01::\n",
    ],
)
def test_an_empty_file_or_a_summary_is_replaced(folder, text):
    (folder / "out").write_text(text)
    assert run(folder, "check", "-o", "out", "error.ir").returncode == 1


def test_sarif_is_known_after_a_formatter(folder):
    log = json.loads(run(folder, "check", "--format=sarif", "error.ir").stdout)
    (folder / "out").write_text(json.dumps(log, sort_keys=True, separators=(",", ":")))
    assert run(folder, "check", "-o", "out", "sound.ir").returncode == 0


@pytest.mark.parametrize("name", ["broken", "sound.ir/out"])
def test_a_place_that_cannot_be_written_is_refused_before_any_work(folder, name):
    (folder / "broken").symlink_to("gone")
    done = run(folder, "check", "-o", name, "error.ir")
    assert (done.returncode, done.stdout) == (2, b"") and (folder / "broken").is_symlink()


def test_missing_folders_are_made(folder):
    assert run(folder, "check", "-o", "a/b/out.txt", "--sarif=c/out", "sound.ir").returncode == 0
    assert (folder / "a/b/out.txt").read_text() and (folder / "c/out").read_text()


@pytest.mark.parametrize("option", ["-o", "--sarif", "--record"])
def test_run_refuses_before_the_command_starts(folder, option):
    (folder / "config.json").write_text('{"lr": 1}')
    assert run(folder, "run", option, "config.json", "--", *STARTED).returncode == 2
    assert (folder / "config.json").read_text() == '{"lr": 1}'
    assert not (folder / "started").exists()


def test_a_record_replaces_a_record(folder):
    (folder / "record.json").write_text(RECORD)
    run(folder, "run", "--record=record.json", "--", *STARTED)
    assert (folder / "started").exists() and (folder / "record.json").read_text() != RECORD


def test_what_the_command_wrote_there_meanwhile_stays(folder):
    script = "open('out.txt', 'w').write('loss 0.1')"
    done = run(folder, "run", "-o", "out.txt", "--", sys.executable, "-c", script)
    assert b"cannot write out.txt" in done.stderr
    assert (done.returncode, (folder / "out.txt").read_text()) == (2, "loss 0.1")
