"""Measurements by release and opset, stored as ranges so that tables stay small and reviewable."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

FORMAT_VERSION = 1
Cell = dict[str, Any]
Cells = dict[int, Cell]  # By opset.
Releases = dict[str, dict[str, Any]]


def release_order(release: str) -> list[int]:
    return [int(part) for part in release.split(".")]


def covers(span: str, release: str) -> bool:
    """The span is "1.10-2.4", or "2.4-" for all from 2.4 on."""
    first, last = span.split("-")
    return release_order(first) <= release_order(release) <= release_order(last or release)


def by_release(entries: dict[str, Any]) -> dict[str, Any]:
    return {release: entries[release] for release in sorted(entries, key=release_order)}


def opset_rows(cells: Cells, newest_opset: int) -> Iterator[Cell]:
    """A range that reaches the release's newest opset stays open, so that releases can share it."""
    for cell, run in itertools.groupby(range(newest_opset + 1), key=cells.get):
        opsets = list(run)
        if cell is not None:
            yield {
                "opsets": f"{opsets[0]}-{'' if opsets[-1] == newest_opset else opsets[-1]}",
                **cell,
            }


def compress(by_release: dict[str, Cells], releases: Releases) -> list[Cell]:
    def rows_of(release: str) -> list[Cell]:
        return list(opset_rows(by_release.get(release, {}), releases[release]["newest-opset"]))

    compressed = []
    for rows, run in itertools.groupby(sorted(releases, key=release_order), key=rows_of):
        names = list(run)
        compressed += [{"torch": f"{names[0]}-{names[-1]}", **row} for row in rows]
    return compressed


def expand(rows: list[Cell], releases: Releases) -> dict[str, Cells]:
    by_release: dict[str, Cells] = {}
    for row, (release, facts) in itertools.product(rows, releases.items()):
        first, last = map(release_order, row["torch"].split("-"))
        if first <= release_order(release) <= last:
            low, high = row["opsets"].split("-")
            cell = {key: value for key, value in row.items() if key not in ("torch", "opsets")}
            opsets = range(int(low), int(high or facts["newest-opset"]) + 1)
            by_release.setdefault(release, {}).update(dict.fromkeys(opsets, cell))
    return by_release


def read(path: Path) -> Any:
    return (path.exists() and yaml.safe_load(path.read_text())["entries"]) or {}


def write(path: Path, comment: str, entries: Any) -> None:
    header = "".join(f"# {line}\n" for line in comment.splitlines())
    lines = [f"{header}version: {FORMAT_VERSION}", "entries:"]
    for name, entry in entries.items():
        if isinstance(entry, list):
            lines.append(f"  {name}:{'' if entry else ' []'}")
            lines += [f"    - {inline(row)}" for row in entry]
        else:
            lines.append(f"  {json.dumps(name)}: {inline(entry)}")
    unfinished = path.with_suffix(".tmp")
    unfinished.write_text("\n".join(lines) + "\n")
    unfinished.replace(path)


def inline(row: Cell) -> str:
    return yaml.safe_dump(row, default_flow_style=True, sort_keys=False, width=999).strip()
