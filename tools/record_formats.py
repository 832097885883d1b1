#!/usr/bin/env python3
"""Record tests/formats/model.py in each form that these PyTorch installs write a program in."""

from __future__ import annotations

import argparse
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

from rule_files import ROOT

FORMATS = ROOT / "tests" / "formats"
SAVE = """
import pathlib, model, torch
program = model.export()
torch.export.save(program, "program.pt2")
pathlib.Path("printed.txt").write_text(str(program))
pathlib.Path("readable.txt").write_text(program.graph_module.print_readable(print_output=False))
pathlib.Path("unlifted.txt").write_text(program.module().print_readable(print_output=False))
print(*torch.__version__.split(".")[:2], sep=".")
"""


def save_program(python: str, folder: Path) -> str:
    """Leaves the model and its forms in the folder, and returns the release."""
    (folder / "model.py").write_text((FORMATS / "model.py").read_text())
    child = subprocess.run(
        [python, "-B", "-c", SAVE], cwd=folder, stdout=subprocess.PIPE, text=True, check=True
    )
    return child.stdout.split()[-1]


def program_json(archive: Path) -> str:
    with zipfile.ZipFile(archive) as members:
        (name,) = [n for n in members.namelist() if re.search(r"(program|/model)\.json$", n)]
        return members.read(name).decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+", metavar="PYTHON", help="with PyTorch 2.4 or later")
    for python in parser.parse_args().pythons:
        with tempfile.TemporaryDirectory() as name:
            release = save_program(python, Path(name))
            forms = {path.name: path.read_text() for path in Path(name).glob("*.txt")}
            forms["program.json"] = program_json(Path(name, "program.pt2"))
        (FORMATS / release).mkdir(exist_ok=True)
        for form, text in forms.items():
            portable = re.sub(r"/[\w./-]*/site-packages/", "/venv/site-packages/", text)
            (FORMATS / release / form).write_text(portable.replace(name, "/project"))


if __name__ == "__main__":
    main()
