#!/usr/bin/env python3
"""Compare the operators that tensorrt-limits.yaml calls missing with the parser's importers.

CHECKOUT is a clone of onnx/onnx-tensorrt. To add a release, list its commit in
tensorrt-releases.yaml, run this, and mend the rows that it prints.
"""

from __future__ import annotations

import argparse
import subprocess
import sys

import tables
from rule_files import RULES

TABLES = RULES / "tables"
IMPORTER = "DEFINE_BUILTIN_OP_IMPORTER("


def importers(checkout: str, commit: str) -> set[str]:
    """Empty if the checkout lacks the commit."""
    command = ["git", "-C", checkout, "grep", "-hF", IMPORTER, commit, "--", "*.cpp"]
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()
    return {line[len(IMPORTER) : -1] for line in lines if line.startswith(IMPORTER)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout")
    checkout = parser.parse_args().checkout
    standard = {op for op in tables.read(TABLES / "onnx-operators.yaml") if "::" not in op}
    limits = tables.read(TABLES / "targets" / "tensorrt-limits.yaml")
    faults = 0
    for release, facts in tables.read(TABLES / "targets" / "tensorrt-releases.yaml").items():
        present = importers(checkout, str(facts["build"]))
        listed = {
            op
            for op, rows in limits.items()
            if any("when" not in row and tables.covers(row["releases"], release) for row in rows)
        }
        wrong = sorted(listed ^ (standard - present))
        verdict = " ".join(wrong) or "agrees"
        print(f"{release}: {verdict if present else 'the checkout lacks its commit'}")
        faults += bool(wrong)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
