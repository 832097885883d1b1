"""The locked project in lock/, and its edits."""

import shutil

import yaml

from rule_files import ROOT

FOLDER = ROOT / "tests" / "lock"
EDITS = yaml.safe_load((FOLDER / "edits.yaml").read_text())


def copy_project(folder, edits=()):
    shutil.copytree(FOLDER / "project", folder, dirs_exist_ok=True)
    for old, new in edits:
        edit(folder, old, new)
    return folder


def edit(folder, old, new):
    (path,) = [path for path in folder.rglob("*.py") if old in path.read_text()]
    assert path.read_text().count(old) == 1, old
    path.write_text(path.read_text().replace(old, new))


def marked_lines(folder):
    return [
        (str(path.relative_to(folder)), number)
        for path in folder.rglob("*.py")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if line.endswith("# here")
    ]
