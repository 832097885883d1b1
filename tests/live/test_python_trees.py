"""The Python parser against CPython's, over whole trees of real code."""

import os
import subprocess
from pathlib import Path

import pytest

from python_trees import differences, error_counts

PYTHONS = os.environ.get("EXPORTLINT_PYTHONS", "").split()
# Every file must parse, and one in this many is compared node by node, which is slow in Python.
STRIDE = int(os.environ.get("EXPORTLINT_TREE_STRIDE", "10"))


def sources_of(package):
    """From the last install that has it. The module `this` stands for the standard library."""
    find = f"import importlib.util as u; print(u.find_spec({package!r}).origin)"
    for python in reversed(PYTHONS):
        found = subprocess.run([python, "-c", find], capture_output=True, text=True, check=False)
        if found.returncode == 0:
            folder = Path(found.stdout.strip()).parent
            paths = sorted(folder.rglob("*.py"))
            return [path for path in paths if "site-packages" not in path.relative_to(folder).parts]
    pytest.skip(f"no install has {package}")


@pytest.mark.parametrize("package", ["this", "torch", "transformers"])
def test_the_trees_are_cpythons(package):
    paths = sources_of(package)
    assert len(paths) > 500
    refused = [path for path, count in zip(paths, error_counts(paths)) if count]
    compared = paths[::STRIDE] + refused  # Those that CPython refuses too are passed over.
    assert [found for found in differences(compared) if found[1] or found[2]] == []
