"""A runtime's two files in rules/tables/targets."""

from __future__ import annotations

from itertools import groupby
from pathlib import Path

import tables
from onnx_tables.notation import Row
from rule_files import RULES


def path_of(runtime: str, part: str) -> Path:
    return RULES / "tables" / "targets" / f"{runtime}-{part}.yaml"


def merged(by_release: dict[str, list[Row]]) -> list[Row]:
    """A row is stored once for each run of releases that has it."""
    distinct = {repr(row): row for rows in by_release.values() for row in rows}
    found = []
    for row in distinct.values():
        having = {release: row in rows for release, rows in by_release.items()}
        for has_it, run in groupby(having, key=having.__getitem__):
            span = list(run)
            found += [{"releases": f"{span[0]}-{span[-1]}", **row}] if has_it else []
    return found


def write(runtime: str, origin: str, releases: dict[str, Row], rows: dict[str, list[Row]]) -> None:
    path_of(runtime, "limits").parent.mkdir(exist_ok=True)
    limits = {op: rows[op] for op in sorted(rows) if rows[op]}
    tables.write(path_of(runtime, "releases"), f"The releases of {runtime}. {origin}", releases)
    tables.write(path_of(runtime, "limits"), f"What {runtime} does not take. {origin}", limits)
