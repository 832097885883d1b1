"""--fix, --diff and SARIF's fixes: how a repair reaches a file, whatever the repair is."""

import json
import os
import subprocess

import pytest

from harness import BINARY, lint, run

MODEL = """\
import torch


class Net(torch.nn.Module):
    def forward(self, a, b):
        return a + b


net, a, b = Net().eval(), torch.ones(2), torch.ones(2)
inputs = (a, b)
"""
BROKEN = MODEL + 'title = "é"; torch.onnx.dynamo_export(net, inputs)\n'
MENDED = BROKEN.replace("inputs)", "*inputs)")
OLD_KEYWORDS = MODEL + (
    'torch.onnx.export(net, inputs, "1.x", strip_doc_string=1, verbose=0, _retain_param_name=1)\n'
    + "pass\n" * 9
    + 'torch.onnx.export(\n    net,\n    (a, b),\n    "2.onnx",\n    strip_doc_string=True,\n)\n'
)
FORMS = {
    "utf-8": lambda text: text.encode(),
    "crlf-and-mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "latin-1": lambda text: f"# coding: latin-1\n{text}".encode("latin-1"),
    "shift-jis": lambda text: f"# coding: sjis\n{text}".replace("é", "表示").encode("sjis"),
    "no-last-line-end": lambda text: text.rstrip().encode(),
}


def check(folder, *arguments):
    return run(folder, "check", "--torch=2.4", *arguments)


def notebook(text):
    cell = {"cell_type": "code", "metadata": {}, "source": text.splitlines(keepends=True)}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}, indent=1)


@pytest.mark.parametrize("form", FORMS)
def test_only_the_fault_changes_and_only_once(tmp_path, form):
    script = tmp_path / "export.py"
    script.write_bytes(FORMS[form](BROKEN))
    script.chmod(0o750)
    done = check(tmp_path, "--fix", ".")
    assert done.returncode == 0 and done.stdout.startswith(b"1 fixed\nno other problems")
    assert script.read_bytes() == FORMS[form](MENDED)
    after = script.stat()
    assert check(tmp_path, "--fix", ".").stdout.startswith(b"no problems")
    assert (script.stat().st_ino, after.st_mode & 0o777) == (after.st_ino, 0o750)
    assert os.listdir(tmp_path) == ["export.py"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("source", [BROKEN, OLD_KEYWORDS], ids=["tuple", "keywords"])
def test_the_patch_does_what_fix_does(tmp_path, form, source):
    scripts = [tmp_path / 'my "patched".py', tmp_path / "fixed.py"]
    for script in scripts:
        script.write_bytes(FORMS[form](source))
    done = check(tmp_path, "--diff", scripts[0].name)
    assert done.returncode == 1 and scripts[0].read_bytes() == FORMS[form](source)
    subprocess.run(["git", "apply"], input=done.stdout, cwd=tmp_path, check=True)
    assert check(tmp_path, "--fix", scripts[1].name).returncode == 0
    assert scripts[0].read_bytes() == scripts[1].read_bytes() != FORMS[form](source)


@pytest.mark.parametrize("source", [BROKEN.replace("é", "😀"), OLD_KEYWORDS], ids=["wide", "lines"])
def test_an_editor_that_applies_sarifs_fixes_gets_the_same(tmp_path, source):
    def offset(line, column):
        before = "".join(source.splitlines(keepends=True)[: line - 1])
        return len(before.encode("utf-16-le")) + 2 * (column - 1)

    (tmp_path / "export.py").write_text(source, encoding="utf-8")
    text = source.encode("utf-16-le")
    for result in reversed(lint(tmp_path, "--torch=2.4", ".")):
        (change,) = result.sarif["fixes"][0]["artifactChanges"]
        for edit in reversed(change["replacements"]):
            region, new = edit["deletedRegion"], edit["insertedContent"]["text"]
            start, end = (
                offset(region[f"{x}Line"], region[f"{x}Column"]) for x in ("start", "end")
            )
            text = text[:start] + new.encode("utf-16-le") + text[end:]
    check(tmp_path, "--fix", ".")
    # A fix in SARIF leaves a deleted line empty, so that the places of the others stay right.
    edited = text.decode("utf-16-le").splitlines()
    fixed = (tmp_path / "export.py").read_text("utf-8").splitlines()
    assert len(edited) == len(source.splitlines()) and fixed != source.splitlines()
    assert list(filter(None, edited)) == list(filter(None, fixed))


def test_neighbouring_fixes_all_go_in(tmp_path):
    call = 'torch.onnx.export(net, inputs, "net.onnx"{})\n'
    old = ", strip_doc_string=True, enable_onnx_checker=True, _retain_param_name=True"
    (tmp_path / "export.py").write_text(MODEL + call.format(old))
    assert check(tmp_path, "--fix", ".").returncode == 0
    assert (tmp_path / "export.py").read_text() == MODEL + call.format("")


def test_a_notebook_is_fixed_unless_a_comment_says_no(tmp_path):
    kept = BROKEN.replace("inputs)", 'inputs); "#"  # exportlint: ignore[argument-mismatch]')
    above = BROKEN.replace("title =", "# exportlint: ignore\ntitle =")
    for name, source in {"a": BROKEN, "b": kept, "c": above}.items():
        (tmp_path / f"{name}.ipynb").write_text(notebook(source))
    assert check(tmp_path, "--fix", ".").stdout.startswith(b"1 fixed, 2 suppressed")
    after = [path.read_text() for path in sorted(tmp_path.iterdir())]
    assert after == [notebook(MENDED), notebook(kept), notebook(above)]


def test_a_link_stays_a_link_and_what_is_left_is_reported(tmp_path):
    (tmp_path / "real.py").write_text(BROKEN + "torch.onnx.dynamo_export(net, a)\n")
    (tmp_path / "link.py").symlink_to("real.py")
    done = check(tmp_path, "--fix", "link.py", "real.py")
    assert done.returncode == 1 and b"link.py:12:" in done.stdout and b"1 fixed" in done.stdout
    assert (tmp_path / "link.py").is_symlink()
    assert (tmp_path / "real.py").read_text().startswith(MENDED)


def test_what_is_excluded_or_in_the_baseline_stays(tmp_path):
    (tmp_path / "export.py").write_text(BROKEN)
    assert b"= fix: " in check(tmp_path, "--sarif=base.sarif", ".").stdout
    assert check(tmp_path, "--fix", "--baseline=base.sarif", ".").returncode == 0
    assert check(tmp_path, "--fix", "--exclude=export.py", "export.py").returncode == 1
    assert (tmp_path / "export.py").read_text() == BROKEN


def test_utf16_is_refused(tmp_path):
    (tmp_path / "export.py").write_text(BROKEN, encoding="utf-16")
    done = check(tmp_path, "--fix", ".")
    assert done.returncode == 2 and b"cannot fix export.py: it is in UTF-16" in done.stderr
    assert (tmp_path / "export.py").read_text(encoding="utf-16") == BROKEN


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project/.git").mkdir(parents=True)
    (tmp_path / "outside.py").write_text(BROKEN)
    return tmp_path / "project"


@pytest.mark.parametrize("option", ["--fix", "--diff"])
@pytest.mark.parametrize("named", [".", "link.py"])
def test_nothing_is_written_through_a_link_out_of_the_project(project, option, named):
    (project / "link.py").symlink_to("../outside.py")
    done = check(project, option, named)
    assert b"@@" not in done.stdout and (option == "--diff" or b"link.py" in done.stdout)
    assert (project / "link.py").read_text() == BROKEN


def test_nothing_is_written_through_a_link_into_an_installed_package(project):
    installed = project / ".venv/lib/python3.11/site-packages/tool/export.py"
    installed.parent.mkdir(parents=True)
    installed.write_text(BROKEN)
    (project / "link.py").symlink_to(installed)
    assert b"installed package" in check(project, "--fix", ".").stderr
    assert installed.read_text() == BROKEN


def test_a_named_path_brings_its_own_project(project):
    assert check(project, "--fix", "../outside.py").returncode == 0
    assert (project.parent / "outside.py").read_text() == MENDED


@pytest.mark.parametrize("named", ["made", "made/export.py"])
def test_an_ignored_file_is_fixed_only_if_named(project, named):
    (project / ".gitignore").write_text("made/\n")
    (project / "made").mkdir()
    (project / "made/export.py").write_text(BROKEN)
    (project / "link.py").symlink_to("made/export.py")
    assert check(project, "--fix", ".").stderr.count(b"Git ignores it") == 1
    assert (project / "made/export.py").read_text() == BROKEN
    check(project, "--fix", named)
    assert (project / "made/export.py").read_text() == MENDED


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("prefix", [[], ["setpriv", "--bounding-set=-chown"]])
def test_owner_group_and_mode_stay_even_without_the_right_to_give_a_file_away(tmp_path, prefix):
    path = tmp_path / "export.py"
    path.write_text(BROKEN)
    os.chown(path, 1234, 5678)
    path.chmod(0o2775)
    subprocess.run(
        [*prefix, BINARY, "check", "--torch=2.4", "--fix", "."], cwd=tmp_path, check=True
    )
    status = path.stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o7777) == (1234, 5678, 0o2775)
    assert [path.read_text() for path in tmp_path.iterdir()] == [MENDED]


def test_extended_attributes_stay(tmp_path):
    path = tmp_path / "export.py"
    path.write_text(BROKEN)
    try:
        os.setxattr(path, "user.origin", b"mine")
    except (AttributeError, OSError):
        pytest.skip("this file system has none")
    check(tmp_path, "--fix", ".")
    assert (path.read_text(), os.getxattr(path, "user.origin")) == (MENDED, b"mine")
