#!/usr/bin/env python3
"""Record the graphs of the test cases that are meant for these PyTorch installs."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from cases import Recording, families, recording_path, recordings, releases_of
from installs import ask, ask_about


def record(python: str, release: str, sources: dict[str, str]) -> Iterator[Recording]:
    captures = ask_about(python, "capture", list(sources.values()), opsets=[None] * len(sources))
    for case, capture in zip(sources, captures, strict=True):
        if not (capture and capture["exporter"]):
            raise SystemExit(f"{case} gives no graph under PyTorch {release}: {capture}")
        for view in filter(capture.get, ("exporter", "user")):
            yield Recording(
                case, release, capture["opset"], bool(capture["error"]), view, capture[view]
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+", metavar="PYTHON", help="an interpreter with PyTorch")
    parser.add_argument("--family", choices=list(families()), help="default: all")
    options = parser.parse_args()
    for python in options.pythons:
        release = ask(python, "describe")["release"]
        for family in [options.family] if options.family else families():
            sources = families()[family]
            meant = {case: text for case, text in sources.items() if release in releases_of(text)}
            kept = [r for r in recordings(family) if r.release != release and r.case in sources]
            fresh = list(record(python, release, meant)) if meant else []
            ordered = sorted(kept + fresh, key=lambda r: (r.case, r.release, r.view))
            recording_path(family).write_text("".join(map(str, ordered)), encoding="utf-8")


if __name__ == "__main__":
    main()
