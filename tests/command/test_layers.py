"""The shape of src/, as docs/contributing/architecture.md describes it."""

import re
from collections import Counter
from pathlib import Path

from graphlib import TopologicalSorter

from rule_files import ROOT

LAYERS = ["base", "ir", "rules", "read", "project", "check", "reconcile", "report", "cli", "."]
FILES = {path.relative_to(ROOT / "src"): path.read_text() for path in ROOT.glob("src/**/*.[ch]")}
INCLUDES = {
    (str(path.parent), included)
    for path, text in FILES.items()
    for included in re.findall(r'#include "([\w/]+)/\w+\.h"', text)
    if included != str(path.parent)
}


def layer_of(folder):
    return LAYERS.index(folder.split("/")[0])


def test_no_layer_includes_a_later_one():
    assert {layer_of(str(path.parent)) for path in FILES} == set(range(len(LAYERS)))
    assert [pair for pair in INCLUDES if layer_of(pair[0]) < layer_of(pair[1])] == []


def test_no_folder_includes_one_that_includes_it():
    folders = TopologicalSorter()
    for folder, included in INCLUDES:
        folders.add(folder, included)
    assert "check/torchscript/passes" in folders.static_order()  # It raises on a circle.


def test_a_folder_has_one_header():
    headers = [path for path in FILES if path.suffix == ".h"]
    assert [path for path in headers if path.stem != path.parent.name] == []


def test_no_type_name_means_two_things():
    definition = r"^(?:\} |struct |typedef (?:Vec\(.*\)|enum \{.*\}) )(\w+)(?:;| \{)"
    names = Counter(name for text in FILES.values() for name in re.findall(definition, text, re.M))
    assert len(names) > 100 and [name for name, count in names.items() if count > 1] == []


def test_checks_reach_files_only_through_the_project():
    declared = r"^\w[^(\n]*\b(\w+)\("
    system = {
        name
        for stem in ("file", "folder", "process", "system")
        for name in re.findall(declared, FILES[Path(f"base/{stem}.c")], re.M)
        if f"{name}(" in FILES[Path("base/base.h")]
    }
    assert {"file_open", "list_folder", "is_regular_file"} <= system
    assert [
        (str(path), name)
        for path, text in FILES.items()
        if path.parts[0] in ("check", "reconcile")
        for name in system & set(re.findall(r"(\w+)\(", text))
    ] == []
