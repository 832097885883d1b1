#!/usr/bin/env python3
"""Compare exportlint with the onnx and onnxruntime that run this tool.

suite: the backend test suite of onnx.  models: valid MODELS.  verdicts: any MODELS.
mutants: seeded edits of the suite's models, and of MODELS if any are given.

Each command prints its disagreements and then its figures, and ends with 1 if one is off target.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

import onnx

from isolation import refusals
from onnx_judge import judges
from onnx_judge.judges import RUNTIME, Feeds, first_error, lint
from onnx_judge.mutations import mutant_of
from onnx_judge.suite import Case, backend_cases, with_constants

MUTANT_TARGET = 0.99
LARGEST_ORIGINAL = 200_000  # Bytes. A mutant is written, checked and loaded whole.


def saved(folder: Path, models: Iterable[tuple[str, onnx.ModelProto]]) -> list[Path]:
    paths = []
    for name, model in models:
        paths.append(folder / f"{name}.onnx")
        paths[-1].write_bytes(model.SerializeToString())
    return paths


def tally(title: str, paths: list[Path], complaints: list[str], target: float = 1) -> bool:
    for path, complaint in zip(paths, complaints):
        if complaint:
            print(f"  {path.stem}: {complaint[:400]}")
    agreed = complaints.count("")
    print(f"{title}: {agreed} of {len(paths)} ({agreed / len(paths):.2%})")
    return agreed >= target * len(paths)


def passing(paths: list[Path]) -> list[Path]:
    return [path for path, refusal in zip(paths, refusals(judges.check, paths)) if not refusal]


def contradictions(paths: list[Path]) -> list[str]:
    """Any finding on types or shapes counts, since a declaration that a run belies is a warning."""
    return [
        next((r["text"] for r in results if r["rule"] in ("type-mismatch", "shape-mismatch")), "")
        for results in lint(paths)
    ]


def disagreement(error: str, refusal: str) -> str:
    if bool(error) == bool(refusal):
        return ""
    return f"false error: {error}" if error else f"missed: {refusal}"


def runtime_refusals(paths: list[Path], errors: list[str], cases: Sequence[Case]) -> list[str]:
    """A kernel checks some operands only when it runs, so a model that has an error is run too."""
    found = refusals(judges.load, paths)
    feeds = {case.name: case.feeds for case in cases}
    for index, path in enumerate(paths):
        if errors[index] and not found[index] and path.stem in feeds:
            (found[index],) = refusals(judges.run, [(path, feeds[path.stem])])
    return found


def compare_valid(paths: list[Path], folder: Path, cases: Sequence[Case] = ()) -> list[bool]:
    errors = list(map(first_error, lint(paths)))
    verdicts = [tally("no error", paths, errors)]
    inferred = saved(
        folder,
        (
            (f"{i}-{path.stem}", onnx.shape_inference.infer_shapes(onnx.load(path), data_prop=True))
            for i, path in enumerate(paths)
        ),
    )
    verdicts.append(
        tally("no contradiction of shape_inference", inferred, contradictions(inferred))
    )
    errors = list(map(first_error, lint(paths, "--runtime", RUNTIME)))
    complaints = list(map(disagreement, errors, runtime_refusals(paths, errors, cases)))
    verdicts.append(tally(f"same verdict as {RUNTIME}", paths, complaints, MUTANT_TARGET))
    return [*verdicts, not any(complaint.startswith("false") for complaint in complaints)]


def compare_suite(folder: Path) -> list[bool]:
    cases = backend_cases()
    paths = passing(saved(folder, ((case.name, case.model) for case in cases)))
    print(f"onnx {onnx.__version__}: the checker passes {len(paths)} of {len(cases)} models")
    verdicts = compare_valid(paths, folder, cases)
    fixed = passing(saved(folder, ((f"fixed-{case.name}", with_constants(case)) for case in cases)))
    return [*verdicts, tally("no contradiction of the true results", fixed, contradictions(fixed))]


def sound(cases: list[Case], folder: Path) -> list[Case]:
    """Those that pass the checker, load and run."""
    paths = saved(folder, ((f"original-{i}", case.model) for i, case in enumerate(cases)))
    checked = refusals(judges.check, paths)
    ran = refusals(judges.run, [(path, case.feeds) for path, case in zip(paths, cases)])
    return [case for case, *refused in zip(cases, checked, ran) if not any(refused)]


def originals(extra: list[Path], folder: Path) -> list[list[Case]]:
    """In groups that are drawn from alike."""
    suite = [case for case in backend_cases() if not case.name.startswith("light")]
    suite = [case for case in suite if case.model.ByteSize() < LARGEST_ORIGINAL]
    groups = [suite, [Case(case.name, with_constants(case), case.feeds) for case in suite]]
    groups += [[Case(path.stem, onnx.load(path)) for path in extra]] if extra else []
    return [sound(group, folder) for group in groups]


def compare_verdicts(paths: list[Path], feeds: list[Feeds], target: float) -> list[bool]:
    """An error on a model that both tools accept agrees if the first run then fails."""
    errors = list(map(first_error, lint(paths, "--runtime", RUNTIME)))
    refused = refusals(judges.check, paths)
    rest = [i for i, refusal in enumerate(refused) if not refusal]
    for i, refusal in zip(rest, refusals(judges.load, [paths[i] for i in rest])):
        refused[i] = refusal
    print(f"onnx {onnx.__version__} or {RUNTIME} refuses {sum(map(bool, refused))}")
    rest = [i for i, refusal in enumerate(refused) if errors[i] and not refusal]
    for i, refusal in zip(rest, refusals(judges.run, [(paths[i], feeds[i]) for i in rest])):
        refused[i] = refusal
    print(f"errors that only a first run confirms: {sum(bool(refused[i]) for i in rest)}")
    complaints = list(map(disagreement, errors, refused))
    verdict = tally("same verdict", paths, complaints, target)
    print(f"false errors: {sum(complaint.startswith('false') for complaint in complaints)}")
    return [verdict]


def compare_mutants(extra: list[Path], folder: Path, seed: int, count: int) -> list[bool]:
    rng, groups = Random(seed), originals(extra, folder)
    cases = [rng.choice(rng.choice(groups)) for _ in range(count)]
    mutants = ((case, *mutant_of(case.model, rng)) for case in cases)
    paths = saved(folder, ((f"{i}-{c.name}-{edit}", m) for i, (c, edit, m) in enumerate(mutants)))
    return compare_verdicts(paths, [case.feeds for case in cases], MUTANT_TARGET)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["suite", "models", "verdicts", "mutants"])
    parser.add_argument("models", nargs="*", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=5000, help="of mutants")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the models that it writes")
    options = parser.parse_intermixed_args()
    if options.command in ("models", "verdicts") and not options.models:
        parser.error("name the models")
    with tempfile.TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(exist_ok=True)
        if options.command == "suite":
            verdicts = compare_suite(folder)
        elif options.command == "models":
            verdicts = compare_valid(options.models, folder)
        elif options.command == "verdicts":
            verdicts = compare_verdicts(options.models, [{}] * len(options.models), 1)
        else:
            verdicts = compare_mutants(options.models, folder, options.seed, options.count)
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
