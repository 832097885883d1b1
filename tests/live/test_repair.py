"""`exportlint run --fix`, around real exports. NAME.fixed is how NAME.py must end up."""

import os
import shutil
import subprocess
import sys

import pytest
from test_run import ENVIRONMENT, SCRIPTS, needs

from harness import BINARY

REPAIRS = SCRIPTS / "repairs"
WITHOUT_EXPORTLINT = {name: value for name, value in ENVIRONMENT.items() if name != "PYTHONPATH"}


def only_under(install, release):
    if install.release != release:
        pytest.skip(f"runs under PyTorch {release}")
    needs(install, release, "onnxruntime", "onnxscript")


def fix(folder, install, script):
    command = [BINARY, "run", "--fix", "--search-time", "3000", "--", install.python, script]
    done = subprocess.run(
        command, cwd=folder, env=WITHOUT_EXPORTLINT, capture_output=True, text=True
    )
    print(done.stdout, done.stderr, file=sys.stderr)
    return done


def assert_repaired(folder, install, *names):
    for name in names:
        shutil.copy(REPAIRS / f"{name}.py", folder)
    done = fix(folder, install, f"{names[0]}.py")
    assert done.returncode == 0
    for name in names:
        assert (folder / f"{name}.py").read_text() == (REPAIRS / f"{name}.fixed").read_text()
    return done.stdout


def test_calls_are_repaired_once_and_then_run_alone(tmp_path, install):
    only_under(install, "2.9")
    assert_repaired(tmp_path, install, "calls")
    assert fix(tmp_path, install, "calls.py").returncode == 0
    assert (tmp_path / "calls.py").read_text() == (REPAIRS / "calls.fixed").read_text()
    os.remove(tmp_path / "layer.onnx")
    subprocess.run([install.python, "calls.py"], cwd=tmp_path, env=WITHOUT_EXPORTLINT, check=True)
    assert (tmp_path / "layer.onnx").exists()


def test_lines_samples_and_opsets(tmp_path, install):
    only_under(install, "2.9")
    assert "the repair changes the opset" in assert_repaired(tmp_path, install, "models", "layers")


def test_the_default_exporter(tmp_path, install):
    only_under(install, "2.9")
    assert_repaired(tmp_path, install, "default_exporter")


def test_decoders_are_verified_by_decoding(tmp_path, install):
    only_under(install, "2.16")
    report = assert_repaired(tmp_path, install, "decoders")
    assert "a prefill and 4 decoding steps" in report and "past a window of 6" in report


@pytest.mark.parametrize(
    ("script", "words"), [("hopeless.py", "is right at: "), ("rare_branch.py", "with other values")]
)
def test_no_axis_or_branch_is_given_up(tmp_path, install, script, words):
    only_under(install, "2.9")
    shutil.copy(REPAIRS / script, tmp_path)
    done = fix(tmp_path, install, script)
    assert done.returncode == 1 and words in done.stdout
    assert (tmp_path / script).read_text() == (REPAIRS / script).read_text()


def test_a_flat_model_decodes_past_its_window(tmp_path, install):
    only_under(install, "2.16")
    script = SCRIPTS / "flat_decoding.py"
    subprocess.run([install.python, script], cwd=tmp_path, env=ENVIRONMENT, check=True)
