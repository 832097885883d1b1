"""Includes follow the one-way flow of docs/architecture.md."""

import re

from rule_files import ROOT

LAYERS = ["base", "ir", "rules", "read", "project", "check", "report", "cli"]


def test_no_folder_includes_a_later_one():
    includes = {
        (path.relative_to(ROOT / "src").parts[0], included)
        for path in ROOT.glob("src/**/*.[ch]")
        for included in re.findall(r'#include "(\w+)/', path.read_text())
    }
    assert {layer for layer, _ in includes} == set(LAYERS)
    assert [pair for pair in includes if LAYERS.index(pair[0]) < LAYERS.index(pair[1])] == []
