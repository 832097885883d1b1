"""Tests with real clients: pip, pre-commit, actionlint, shells and mandoc, all from PATH.

A newcomer has a home with a clone in ~/exportlint, and has pasted the README's install command.
"""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from refresh_samples import SAMPLES
from rule_files import ROOT

GIT_IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "Newcomer"), ("EMAIL", "newcomer@example.com"))
}


@dataclass
class Newcomer:
    home: Path
    environment: dict

    @property
    def clone(self):
        return self.home / "exportlint"

    def shell(self, script, folder=None, status=0, **variables):
        """Returns all that it printed."""
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script],
            cwd=folder or self.home,
            env={**self.environment, **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode == status, done.stdout[-4000:]
        return done.stdout

    def paste(self, heading, folder=None, status=0):
        """Runs the first shell block under a heading of the README."""
        section = (ROOT / "README.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
        return self.shell(re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1], folder, status)

    def new_environment(self, name):
        subprocess.run([sys.executable, "-m", "venv", self.home / name], check=True)
        return self.home / name


def copy_working_tree(clone):
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, clone / name)


@pytest.fixture(scope="session")
def newcomer(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    environment = {
        "XDG_CACHE_HOME": str(Path.home() / ".cache"),  # pip's and ccache's.
        "XDG_CONFIG_HOME": str(Path.home() / ".config"),
        **{name: value for name, value in os.environ.items() if not name.startswith("GIT_")},
        **GIT_IDENTITY,
        "HOME": str(home),
        "XDG_STATE_HOME": str(home / ".local/state"),
        "PATH": f"{home}/venv/bin{os.pathsep}{os.environ['PATH']}",
        "PRE_COMMIT_HOME": str(home / "pre-commit"),
        "CFLAGS": "-O0",  # There are several builds.
    }
    user = Newcomer(home, environment)
    copy_working_tree(user.clone)
    user.shell("git init -q && git add -A && git commit -qm Snapshot", user.clone)
    user.new_environment("venv")
    user.paste("Install")
    return user


@pytest.fixture
def project(newcomer, tmp_path):
    """A repository with an export call that is wrong, staged."""
    source = (SAMPLES / "matcher.py").read_text()
    (tmp_path / "export.py").write_text(source)
    (tmp_path / ".exportlint.yaml").write_text("version: 1\ntorch: 2.4\n")
    newcomer.shell("git init -q && git add -A", tmp_path)
    return tmp_path
