"""What one install of ONNX Runtime loads on the CPU."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import Any

import onnx

from onnx_tables import dump, probes, standard
from onnx_tables.dump import Schema
from onnx_tables.notation import Row, allowed_types, qualified, schema_row, type_set
from rule_files import ROOT

OPEN_RANGE = 2**31 - 1
OLDEST_OPSET = 7  # ONNX Runtime has few kernels below it, and expands nothing there.
INTERNAL_DOMAIN = "com.ms.internal.nhwc"
NO_KERNEL = ("Could not find an implementation", "Failed to find kernel")

Rows = Iterator[tuple[str, Row]]


class Install:
    def __init__(self, python: str) -> None:
        self.python = os.path.abspath(python) if os.sep in python else python
        facts = self.ask(None)
        self.version = facts["version"]
        self.release = ".".join(self.version.split(".")[:2])
        self.schemas = [s for s in facts["schemas"] if s["domain"] != INTERNAL_DOMAIN]
        self.schemas.sort(key=lambda source: (qualified(source), source["since"]))
        self.kernels = defaultdict(list)
        for kernel in facts["kernels"]:
            self.kernels[qualified(kernel)].append(kernel)
        self.ir_version = self.highest([(v, "", 17) for v in range(1, onnx.IR_VERSION + 2)])
        self.opsets = {
            domain: self.highest([(8, domain, opset) for opset in range(1, newest + 2)])
            for domain, newest in standard.newest_opsets().items()
        }
        self.schemas += self.latecomers()

    def ask(self, request: Any) -> Any:
        with tempfile.NamedTemporaryFile() as answer:
            command = [self.python, "-B", "-m", dump.__name__, answer.name]
            done = subprocess.run(
                command,
                cwd=ROOT / "tools",
                input=json.dumps(request),
                capture_output=True,
                text=True,
            )
            if done.returncode:
                raise RuntimeError(f"{self.python} failed:\n{done.stderr[-3000:]}")
            return json.load(answer)

    def load_errors(self, models: list[onnx.ModelProto]) -> list[str]:
        return self.ask([model.SerializeToString().hex() for model in models])

    def highest(self, versions: list[tuple[int, str, int]]) -> int:
        """Of versions that count from 1. It is 0 if all load, as for a domain that it ignores."""
        errors = self.load_errors([probes.plain_model(*triple) for triple in versions])
        return 0 if not errors[-1] else len(errors) - len(list(takewhile(bool, reversed(errors))))

    def latecomers(self) -> list[Schema]:
        """Versions that joined an opset after this release, which goes on using the one before."""
        newest = {qualified(source): source for source in self.schemas}
        return [
            {**newest[name], "since": since, "served as": newest[name]["since"]}
            for name, since in sorted(standard.schemas())
            if name in newest
            and newest[name]["since"] < since <= self.opsets.get(newest[name]["domain"], 0)
        ]

    def limits(self) -> Row:
        opsets = {domain or "ai.onnx": opset for domain, opset in self.opsets.items() if opset}
        return {"build": self.version, "ir-version": self.ir_version, "opsets": opsets}

    def is_own(self, source: Schema) -> bool:
        return (qualified(source), source["since"]) not in standard.schemas()

    def own_operators(self) -> Rows:
        sources = list(filter(self.is_own, self.schemas))
        models = [
            probes.model_of(s, probes.node_for(s, **{probes.UNKNOWN_ATTRIBUTE: 1}), s["since"])
            for s in sources
        ]
        for source, error in zip(sources, self.load_errors(models)):
            is_open = not source["deprecated"] and probes.UNKNOWN_ATTRIBUTE not in error
            yield qualified(source), {**schema_row(source), **({"open": True} if is_open else {})}

    def kernels_of(self, source: Schema) -> list[dict[str, set[str]]]:
        """As types by operand. Mirrors KernelRegistry: an open range covers only its start."""
        operands: dict[str, str] = {}
        for side, parameters in (("in", source["inputs"]), ("out", source["outputs"])):
            for index, parameter in enumerate(parameters):
                operands.setdefault(parameter["type"], f"{side}{index}")
                operands.setdefault(parameter["name"], f"{side}{index}")
        found = []
        for kernel in self.kernels[qualified(source)]:
            first, last = kernel["versions"]
            if (
                first
                <= source.get("served as", source["since"])
                <= (first if last == OPEN_RANGE else last)
            ):
                types = kernel["types"].items()
                found.append({operands[n]: set(t) for n, t in types if n in operands})
        return merged(found)

    def kernel_rows(self) -> Rows:
        for source in self.schemas:
            for kernel in self.kernels_of(source):
                types = {operand: type_set(kernel[operand]) for operand in sorted(kernel)}
                yield qualified(source), {"since": source["since"], **types}

    def opsets_with_body(self, source: Schema) -> range:
        """The runtime's own schemas do not say whether they have a body, so all are tried."""
        if source["deprecated"] or not source["inputs"]:
            return range(0)
        if self.is_own(source):
            return range(source["since"], source["since"] + bool(source["domain"]))
        later = [s["since"] for s in self.schemas if qualified(s) == qualified(source)]
        ends = [since for since in later if since > source["since"]]
        end = min([*ends, self.opsets[source["domain"]] + 1])
        start = standard.first_opset_with_body(source) or end
        return range(max(start, source["since"], OLDEST_OPSET), end)

    def expansion_rows(self) -> Rows:
        """The types of the first input with which an operator may load as its function body."""
        cases = [
            (source, opset, type_name)
            for source in self.schemas
            for opset in self.opsets_with_body(source)
            for type_name in self.types_without_kernel(source)
        ]
        models = [probes.model_of(s, probes.node_for(s), opset, t) for s, opset, t in cases]
        refused, unexpanded = defaultdict(set), set()
        for (source, opset, type_name), error in zip(cases, self.load_errors(models)):
            if any(phrase in error for phrase in NO_KERNEL):
                refused[qualified(source), opset].add(type_name)
                if f"for {source['name']}(" in error:
                    unexpanded.add((qualified(source), opset))
        for source in self.schemas:
            loading = {
                opset: self.expandable(source, refused[key], key in unexpanded)
                for opset in self.opsets_with_body(source)
                for key in [(qualified(source), opset)]
            }
            for types, run in groupby(loading, key=loading.__getitem__):
                opsets = list(run)
                last = "" if opsets[-1] == self.opsets.get(source["domain"]) else opsets[-1]
                row = {"since": source["since"], "opsets": f"{opsets[0]}-{last}", "in0": types}
                yield from [(qualified(source), row)] if types else []

    def types_without_kernel(self, source: Schema) -> list[str]:
        covered = {t for kernel in self.kernels_of(source) for t in kernel.get("in0", ())}
        return [t for t in allowed_types(source, source["inputs"][0]) if t not in covered]

    def expandable(self, source: Schema, refused: set[str], is_unexpanded: bool) -> str:
        allowed = set(allowed_types(source, source["inputs"][0]))
        if self.is_own(source):
            return type_set(set(self.types_without_kernel(source)) - refused)
        # If it was never expanded, the body may need shapes that the probe does not give.
        return type_set(allowed if refused == allowed and is_unexpanded else allowed - refused)


def merged(kernels: list[dict[str, set[str]]]) -> list[dict[str, set[str]]]:
    """Joins the kernels that differ in one operand, as the runtime lists one for each type."""
    kernels = sorted(kernels, key=lambda k: sorted((o, sorted(t)) for o, t in k.items()))
    for operand in sorted({operand for kernel in kernels for operand in kernel}):
        by_rest: dict[Any, dict[str, set[str]]] = {}
        for kernel in kernels:
            rest = frozenset((o, None if o == operand else frozenset(kernel[o])) for o in kernel)
            kept = by_rest.setdefault(rest, kernel)
            if operand in kernel:
                kept[operand] = kept[operand] | kernel[operand]
        kernels = list(by_rest.values())
    return kernels
