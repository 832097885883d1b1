#!/usr/bin/env python3
"""Write the ONNX tables in rules/tables, from real installs.

The standard's tables come from the onnx that runs this tool, which should be the newest. Each
PYTHON has a release of onnxruntime, which is added to the runtime's tables or measured again.
"""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

import onnx

import tables
from onnx_tables import notation, standard
from onnx_tables.notation import Row
from onnx_tables.runtime import Install
from rule_files import RULES

FOLDER = RULES / "tables"
ORIGIN = "Written by tools/measure_onnx.py; see docs/contributing/onnx.md."


def write_standard() -> None:
    facts = {
        "onnx": {"build": onnx.__version__, "ir-version": onnx.IR_VERSION},
        "opsets": {domain or "ai.onnx": n for domain, n in standard.newest_opsets().items()},
        "elements": notation.ELEMENTS,
        "groups": notation.GROUPS,
    }
    tables.write(FOLDER / "onnx-standard.yaml", f"The standard's numbers. {ORIGIN}", facts)
    tables.write(
        FOLDER / "onnx-operators.yaml", f"Its operators. {ORIGIN}", standard.operator_rows()
    )


def spanned(span: str, releases: list[str]) -> list[str]:
    first, last = map(tables.release_order, span.split("-"))
    return [release for release in releases if first <= tables.release_order(release) <= last]


def update(
    file: str, title: str, old: list[str], release: str, rows: Iterable[tuple[str, Row]]
) -> None:
    """Replaces one release's rows. A row is stored once for each run of releases that has it."""
    releases_of: dict[tuple[str, str], set[str]] = defaultdict(set)
    for name, stored in tables.read(FOLDER / file).items():
        for row in stored:
            span = spanned(row.pop("releases"), old)
            releases_of[name, json.dumps(row)] |= set(span) - {release}
    for name, row in rows:
        releases_of[name, json.dumps(row)].add(release)
    entries = defaultdict(list)
    everything = sorted({*old, release}, key=tables.release_order)
    for (name, text), releases in sorted(releases_of.items()):
        for has_it, run in groupby(everything, key=releases.__contains__):
            span = list(run)
            if has_it:
                entries[name].append({"releases": f"{span[0]}-{span[-1]}", **json.loads(text)})
    for stored in entries.values():
        stored.sort(key=lambda r: (r["since"], tables.release_order(r["releases"].split("-")[0])))
    tables.write(FOLDER / file, f"{title} {ORIGIN}", entries)


def write_runtime(install: Install) -> None:
    path = FOLDER / "onnxruntime-releases.yaml"
    releases = tables.read(path)
    for name, title, rows in [
        ("operators", "The runtime's own operators.", install.own_operators()),
        ("kernels", "Its CPU kernels.", install.kernel_rows()),
        ("expansions", "What it may load with no kernel.", install.expansion_rows()),
    ]:
        update(f"onnxruntime-{name}.yaml", title, list(releases), install.release, rows)
    releases[install.release] = install.limits()
    ordered = {name: releases[name] for name in sorted(releases, key=tables.release_order)}
    tables.write(path, f"The newest versions that each release loads. {ORIGIN}", ordered)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", metavar="PYTHON")
    pythons = parser.parse_args().pythons
    write_standard()
    for python in pythons:
        write_runtime(Install(python))


if __name__ == "__main__":
    main()
