"""Running the real command, and reading what it reports."""

import json
import os
import re
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from rule_files import ROOT, rules

BINARY = Path(os.environ.get("EXPORTLINT", ROOT / "build" / "exportlint")).resolve()
# .ci/run sets this, and hands every report that lands there to the SARIF validator.
KEPT_REPORTS = os.environ.get("EXPORTLINT_KEEP_REPORTS")
# These rules are never errors for a graph, which does not show the call's symbolics or axes.
CONDITIONAL_FAILURES = {"autograd-function", "custom-operator", "needs-static-size"}
# A finding must name it. Those of prim:: are reported as the Python construct that made them.
REFUSED_OPERATOR = re.compile(r"Exporting the operator '?(?:aten::|::)?(?!prim)(\w+)")
SANITIZERS = {"ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "halt_on_error=1:exitcode=99"}
# The environment that the tests run in must not decide which release is judged, or get output.
for variable in ("VIRTUAL_ENV", "CONDA_PREFIX", "GITHUB_STEP_SUMMARY"):
    os.environ.pop(variable, None)
# `run` notes its findings for the server. Under a device, the tests' runs can leave none.
os.environ["XDG_STATE_HOME"] = os.devnull


@dataclass
class Result:
    sarif: dict

    @property
    def rule(self):
        return self.sarif["ruleId"]

    @property
    def level(self):
        return self.sarif["level"]

    @property
    def text(self):
        return self.sarif["message"]["text"]

    @property
    def region(self):
        return self.sarif["locations"][0]["physicalLocation"]["region"]

    @property
    def path(self):
        return unquote(self.sarif["locations"][0]["physicalLocation"]["artifactLocation"]["uri"])

    @property
    def line(self):
        return self.region.get("startLine")

    def __repr__(self):
        return f"{self.path}:{self.line}: {self.level}[{self.rule}] {self.text}"


def run(folder, *arguments, **options):
    options.setdefault("stdout", subprocess.PIPE)
    environment = {**os.environ, **SANITIZERS, **options.pop("env", {})}
    done = subprocess.run(
        [BINARY, *arguments],
        cwd=folder,
        stderr=subprocess.PIPE,
        env=environment,
        timeout=120,
        **options,
    )
    assert done.returncode in (0, 1, 2), done.stderr.decode(errors="replace")
    return done


def parse_report(report):
    if KEPT_REPORTS:
        Path(KEPT_REPORTS, f"{zlib.crc32(report):08x}.sarif").write_bytes(report)
    return json.loads(report)["runs"][0]


def lint(folder, *arguments, **options):
    done = run(folder, "check", "--format", "sarif", *arguments, **options)
    results = [Result(result) for result in parse_report(done.stdout)["results"]]
    assert done.returncode == int(any(r.level == "error" for r in results)), done.stderr
    return results


def lint_graph(folder, graph, *arguments, source=None):
    if source is not None:
        (folder / "model.py").write_text(source, encoding="utf-8")
    (folder / "graph.ir").write_bytes(graph.encode() if isinstance(graph, str) else graph)
    return lint(folder, "graph.ir", *arguments)


def lint_case(folder, source, graph, release, opset):
    return lint_graph(folder, graph, "--torch", release, "--opset", str(opset), source=source)


def foretells_failure(result):
    """Whether the result says that the export fails, or names a condition under which it does."""
    if result.level == "error" or result.rule in CONDITIONAL_FAILURES:
        return True
    is_doubted_error = rules()[result.rule]["level"] == "error"
    return result.level == "warning" and (is_doubted_error or "the export fails" in result.text)


def disagreement(results, error):
    """How the results break the promise of the levels, given what the real exporter did.

    `error` is what the exporter raised, or only whether it did.
    """
    if not error:
        return f"false error: {results}" if any(r.level == "error" for r in results) else None
    foretold = list(filter(foretells_failure, results))
    if not foretold:
        return f"missed failure: {results}"
    refused = REFUSED_OPERATOR.search(str(error))
    if refused and not any(refused[1] in result.text for result in foretold):
        return f"missed {refused[1]}: {results}"
    return None
