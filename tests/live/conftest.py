"""Tests against real PyTorch. EXPORTLINT_PYTHONS lists the interpreters, separated by spaces."""

import os
from dataclasses import dataclass

import pytest

from installs import ask


@dataclass(frozen=True)
class Install:
    python: str
    release: str
    opsets: tuple


def pytest_generate_tests(metafunc):
    if "install" in metafunc.fixturenames:
        pythons = os.environ.get("EXPORTLINT_PYTHONS", "").split()
        names = [os.path.basename(os.path.dirname(os.path.dirname(python))) for python in pythons]
        metafunc.parametrize("install", pythons, ids=names, indirect=True, scope="session")


@pytest.fixture(scope="session")
def install(request):
    facts = ask(request.param, "describe")
    return Install(request.param, facts["release"], tuple(facts["opsets"]))
