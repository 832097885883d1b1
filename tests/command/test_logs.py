"""Logs, in the forms in which they arrive. The texts are our own, after real ones."""

import json
import random
import subprocess
import sys
import textwrap

import pytest

from harness import lint, run

MODEL = """\
import torch

class Net(torch.nn.Module):
    def forward(self, x):
        if x.max() > 1:
            x = x / 255
        return torch.digamma(x).cumprod(0)

torch.onnx.export(Net(), (torch.ones(2),), "net.onnx")
"""
BRANCH, OPERATOR, CALL = 5, 7, 9
TORCH = "/venv/lib/python3.11/site-packages/torch"
GUARD = "Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1))."
NO_DIGAMMA = "Exporting the operator 'aten::digamma' to ONNX opset version 17 is not supported."
CAUSED = "\nThe above exception was the direct cause of the following exception:\n\n"
HANDLING = "\nDuring handling of the above exception, another exception occurred:\n\n"


def traceback(exception, *frames):
    """Frames are (file, line, function), outermost first."""
    listed = ""
    for file, line, function in frames:
        code = MODEL.splitlines()[line - 1].strip() if "model.py" in file else "step(x)"
        listed += f'  File "{file}", line {line}, in {function}\n    {code}\n    ^^^^^^^\n'
    return f"Traceback (most recent call last):\n{listed}{exception}\n"


def from_export(exception, *frames):
    outer = [("/ci/model.py", CALL, "<module>"), (f"{TORCH}/onnx/utils.py", 551, "export")]
    return traceback(exception, *outer, *frames)


def from_dynamo(root, wrapper="TorchExportError: Failed to export the model with torch.export."):
    outer = [("/ci/model.py", CALL, "<module>"), (f"{TORCH}/onnx/__init__.py", 296, "export")]
    return root + CAUSED + traceback(f"torch.onnx.errors.{wrapper}", *outer)


CAPTURE = (f"{TORCH}/onnx/_internal/exporter/_capture_strategies.py", 118, "__call__")
GUARD_ROOT = traceback(
    f"torch.fx.GuardOnDataDependentSymNode: {GUARD}",
    CAPTURE,
    ("/ci/model.py", BRANCH, "forward"),
    (f"{TORCH}/fx/experimental/sym_node.py", 538, "guard_bool"),
)
CHAINED = from_dynamo(GUARD_ROOT)
MISSING = from_export(f"RuntimeError: {NO_DIGAMMA}")
TRACED = "TracerWarning: Converting a tensor to a Python boolean might cause the trace to be wrong."
SUCCESS = "[torch.onnx] Translate the graph into ONNX... ✅\n"


@pytest.fixture
def check(tmp_path):
    def check(log, *arguments):
        (tmp_path / "model.py").write_text(MODEL)
        (tmp_path / "export.log").write_bytes(log if isinstance(log, bytes) else log.encode())
        return lint(tmp_path, "export.log", *arguments)

    return check


def summary(results):
    return [(result.level, result.rule, result.path, result.line) for result in results]


def each_line(pattern, text):
    return "".join(pattern.format(n=n, line=line) for n, line in enumerate(text.splitlines()))


def as_json_lines(key, text, end=""):
    return "".join(json.dumps({"time": 1, key: line + end}) + "\n" for line in text.splitlines())


def cut_into_rows(text, width):
    lines = text.splitlines()
    return "".join(
        f"{line[at : at + width]}\n" for line in lines for at in range(0, len(line) or 1, width)
    )


def wrapped_at_words(text, width):
    return "".join(
        textwrap.fill(line, width, break_on_hyphens=False) + "\n" for line in text.splitlines()
    )


IPYTHON_7 = f"""\
---------------------------------------------------------------------------
RuntimeError                              Traceback (most recent call last)
<ipython-input-4-0a1b2c> in <module>()
      1 net = Net()
----> 2 torch.onnx.export(net, sample, "net.onnx")

3 frames
/content/model.py in forward(self, x)
      4     def forward(self, x):
----> 5         if x.max() > 1:
      6             x = x / 255

{TORCH}/fx/experimental/sym_node.py in guard_bool(self, file, line)
--> 538         return self.evaluate()

RuntimeError: {GUARD}
"""
IPYTHON_8 = f"""\
RuntimeError                              Traceback (most recent call last)
Cell In[4], line 2
----> 2 torch.onnx.export(net, sample, "net.onnx")

File ~/work/model.py:5, in Net.forward(self, x)
      4 def forward(self, x):
   (...)
----> 5     if x.max() > 1:

RuntimeError: {GUARD}
"""
RICH = """\
╭─────────── Traceback (most recent call last) ───────────╮
│ /ci/model.py:5 in forward                               │
│                                                         │
│   4 │   def forward(self, x):                           │
│ ❱ 5 │   │   if x.max() > 1:                             │
╰─────────────────────────────────────────────────────────╯
RuntimeError: Could not guard on data-dependent
expression Eq(u0, 1) (unhinted: Eq(u0, 1)).
"""
BUG_REPORT = f"""\
# RuntimeError: {GUARD[:50]}
### Describe the bug
It worked in torch 1.13. Falling back to that is no option.
```python
{MODEL}```
```
{CHAINED}```
Falling back to dynamo=False works. I expected `ValueError: no` at worst.
### Versions
PyTorch version: 2.9.1+cpu
"""
FORMS = {
    "chained": CHAINED,
    "crlf": CHAINED.replace("\n", "\r\n"),
    "utf-16": CHAINED.replace("\n", "\r\n").encode("utf-16"),
    "windows": CHAINED.replace("/ci/", "C:\\Users\\Ana Ruiz\\").replace("/", "\\"),
    "colours": each_line("\x1b[1;31m{line}\x1b[0m\n", CHAINED),
    "colours-without-escape": each_line("[31m{line}[0m\n", CHAINED),
    "github": each_line("2025-01-31T12:00:{n:02}.1234567Z {line}\n", CHAINED),
    "gh-run-view": each_line("export\tRun it\t2025-01-31T12:00:{n:02}.1Z {line}\n", CHAINED),
    "gitlab": each_line("2025-01-31T12:00:00.{n}Z 01E {line}\n", CHAINED),
    "jenkins": each_line("[2025-01-31T12:00:00.{n}Z] {line}\n", CHAINED),
    "buildkit": each_line("#12 3.{n} {line}\n", CHAINED),
    "compose": each_line("exporter-1  | {line}\n", CHAINED),
    "torchrun": each_line("[rank0]: {line}\n", CHAINED),
    "logger": each_line("31 Jan 12:00:{n} job.export <err> {line}\n", CHAINED),
    "docker-json": as_json_lines("log", CHAINED, "\n"),
    "journald-json": as_json_lines("MESSAGE", CHAINED),
    "json-logger": json.dumps({"level": "ERROR", "message": "export failed", "exc_info": CHAINED}),
    "kubernetes": each_line("2025-01-31T12:00:00.{n}Z stderr F {line}\n", CHAINED),
    "escaped": f"stderr={CHAINED.encode()!r}",
    "console-48": cut_into_rows(CHAINED, 48),
    "console-80": cut_into_rows(CHAINED, 80),
    "word-wrap": wrapped_at_words(CHAINED, 72),
    "wrapped-in-report": f"{'I tried. ' * 30}\n```\n{cut_into_rows(CHAINED, 60)}```\n",
    "wrapped-amid-prose": f"{'I tried. ' * 30}\n\n{cut_into_rows(CHAINED, 60)}",
    "quoted": each_line("> {line}\n", CHAINED),
    "indented": each_line("    {line}\n", CHAINED),
    "unindented": "\n".join(line.strip() for line in CHAINED.splitlines()),
    "double-spaced": CHAINED.replace("\n", "\n\n"),
    "forum": CHAINED.replace('File "', "File “").replace('", line', "”, line"),
    "progress-bar": f"\r 10%|#  |\r100%|###|\r{CHAINED}",
    "cut-at-start": CHAINED.split("\n", 3)[3],
    "cut-at-end": CHAINED[: CHAINED.rindex("  File")],
    "first-link-only": GUARD_ROOT,
    "cpp-frames": CHAINED.replace(GUARD, f"{GUARD}\nframe #0: c10::Error() + 0x45 (libc10.so)"),
    "ipython-7": IPYTHON_7,
    "colab": IPYTHON_7.replace("/content/model.py", "[/content/model.py](https://localhost/#)"),
    "ipython-8": IPYTHON_8,
    "rich": RICH,
    "bug-report": BUG_REPORT,
    "every-rank": CHAINED * 4,
    "launcher": CHAINED + traceback("subprocess.CalledProcessError: 1", ("ci.py", 3, "<module>")),
    "buffered-output": CHAINED + "[torch.onnx] Obtain model graph... ❌\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_cause_on_its_line(check, form):
    assert summary(check(FORMS[form])) == [("error", "data-dependent-code", "model.py", BRANCH)]


@pytest.mark.parametrize("style", ["long", "short", "native"])
def test_real_pytest_output(tmp_path, style):
    (tmp_path / "test_net.py").write_text(
        "def forward():\n"
        '    """Raises:\n    ValueError: never.\n    """\n'
        f"    raise RuntimeError({GUARD!r})\n"
        "def test_export():\n"
        "    try:\n        forward()\n"
        "    except RuntimeError as error:\n        raise OSError('wrapper') from error\n"
        "def test_other():\n    raise KeyError('other')\n"
    )
    command = [sys.executable, "-B", "-m", "pytest", "--color=yes", f"--tb={style}"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True).stdout
    assert summary(lint(tmp_path, "-", input=output)) == [
        ("error", "data-dependent-code", "test_net.py", 5),
        ("error", "unrecognized-failure", "test_net.py", 12),
    ]


def test_torchscript_points_at_its_own_line(check):
    (result,) = check(
        from_export(
            "RuntimeError: \nArguments for call are not valid.\nThe original call is:\n"
            '  File "/ci/model.py", line 6\n            x = x / 255\n            ~~~~~ <--- HERE\n'
            "'scale' is being compiled since it was called from 'Net.forward'\n"
            '  File "/ci/model.py", line 7\n        return scale(x)\n        ~~~~~ <--- HERE'
        )
    )
    assert (result.rule, result.line) == ("uncapturable-code", 6)


def test_a_missing_file_is_quoted_from_the_log(tmp_path):
    text = run(tmp_path, "check", "-", input=IPYTHON_8.encode()).stdout.decode()
    assert "work/model.py:5" in text
    assert "`if x.max() > 1:`" in text


def test_several_exports(check):
    assert summary(check(CHAINED + SUCCESS + MISSING)) == [
        ("error", "data-dependent-code", "model.py", BRANCH),
        ("error", "unsupported-operator", "model.py", OPERATOR),
    ]


def test_any_traceback_is_reported_with_its_root(check):
    root = traceback("ZeroDivisionError: by zero", CAPTURE, ("/ci/model.py", 6, "forward"))
    (result,) = check(from_dynamo(root))
    assert summary([result]) == [("error", "unrecognized-failure", "model.py", 6)]
    assert "ZeroDivisionError: by zero" in result.text


def test_what_was_merely_being_handled_is_not_the_cause(check):
    handled = traceback("ModuleNotFoundError: No module named 'onnx'", ("model.py", 1, "<module>"))
    (result,) = check(handled + HANDLING + from_export("OSError: disk full"))
    assert (result.rule, result.line) == ("unrecognized-failure", CALL)
    assert "disk full" in result.text


def test_a_traceback_without_its_end(check):
    (result,) = check(MISSING[: MISSING.rindex("RuntimeError")])
    assert (result.level, result.rule, result.line) == ("error", "unrecognized-failure", CALL)
    assert "ends before its exception" in result.text


def test_only_the_exporters_summary(check):
    wrapper = "TorchExportError: Failed to export the model with torch.export. This is step 1/3"
    (known,) = check(f"{wrapper}\n\n## Exception summary\n\n<class 'torch.Guard'>: {GUARD}\n")
    (unknown,) = check(f"{wrapper}\n\n## Exception summary\n\n<class 'KeyError'>: 'uid'\n")
    assert known.rule == "data-dependent-code"
    assert unknown.text.startswith("KeyError: 'uid'")


CONVERTER = ("/venv/site-packages/onnxscript/version_converter/__init__.py", 127, "call")
LOADER = traceback("FileNotFoundError: cache.pt", ("/ci/model.py", 3, "load_cache"))
SURVIVED = {
    "progress": SUCCESS,
    "deprecation": "model.py:9: DeprecationWarning: the legacy export\n  torch.onnx.export(\n",
    "advice": "model.py:9: UserWarning: may lead to 'UserError: Constraints violated (x)'\n",
    "cpp-warning": "[W lower_tuples.cpp:206] Warning: tuple appears in op inputs, but this op "
    "does not forward tuples, unsupported kind: aten::append (function flattenInputs)\n",
    "inlining": "[W1225 05:31:42.9 onnx.cpp:532] Warning: Unable to inline PythonOp: F due to the "
    f"following exception\nUnsupportedOperatorError: {NO_DIGAMMA}\n",
    "logged-by-pytorch": each_line("E0131 12:00:00.{n} 7 torch/_guards.py:3] {line}\n", GUARD_ROOT)
    + SUCCESS,
    "logged-by-onnxscript": SUCCESS + traceback("RuntimeError: No Adapter", CONVERTER),
    "logged-by-the-script": f"ERROR:root:no cache\n{LOADER}exported net.onnx\n",
    "printed-by-a-library": "AttributeError: 'Factory' object has no attribute 'Get'\n" + SUCCESS,
    "mentioned": "INFO skipping a sample (ValueError: empty)\n" + SUCCESS,
    "prose": "To do: fix the `KeyError: 'label'` in the loader.\n",
    "scripts-fallback": CHAINED + "dynamo failed; falling back to TorchScript\n",
    "exporters-fallback": "[torch.onnx] Falling back to legacy torch.onnx.export due to the "
    f"following error: Failed\n\n## Exception summary\n\n<class 'x.GuardError'>: {GUARD}\n",
    "printed-stack": '  File "model.py", line 5, in forward\n    traceback.print_stack()\n'
    + SUCCESS,
}


@pytest.mark.parametrize("name", SURVIVED)
def test_no_error_without_a_failure(check, name):
    assert [result for result in check(SURVIVED[name]) if result.level == "error"] == []


def test_a_failed_fallback_is_an_error(check):
    results = check(SURVIVED["exporters-fallback"] + MISSING)
    assert [r.rule for r in results if r.level == "error"] == ["unsupported-operator"]


def test_a_warning_above_does_not_excuse_a_crash(check):
    log = "WARNING: slow disk\n" + traceback("OSError: full", ("model.py", CALL, "<module>"))
    assert [r.level for r in check(log + "Error: Process completed with exit code 1.\n")] == [
        "error"
    ]


def test_tracer_warnings(check):
    log = (
        f"/ci/model.py:{BRANCH}: {TRACED}\n  if x.max() > 1:\n" * 3
        + f"/ci/model.py:6: {TRACED}\n  assert x.shape[0] == 2\n"
        + f"{TORCH}/nn/functional.py:1: {TRACED}\n{TORCH}/nn/functional.py:2: {TRACED}\n"
    )
    assert summary(check(log)) == [
        ("note", "frozen-value", "export.log", 9),
        ("warning", "frozen-value", "model.py", BRANCH),
    ]


GRAPH = """\
Torch IR graph at exception: graph(%x : Float(2, strides=[1], device=cpu)):
  %1 : Float(2, strides=[1], device=cpu) = aten::digamma(%x) # /ci/model.py:7:0
  %2 : Float(2, strides=[1], device=cpu) = aten::lgamma(%1) # /ci/model.py:6:0
  return (%2)

"""
BOTH = [("error", "unsupported-operator", "model.py", line) for line in (6, OPERATOR)]


@pytest.mark.parametrize(
    "log",
    [
        GRAPH + MISSING,
        MISSING + GRAPH,
        each_line("12:00:{n:02} \x1b[0m{line}\n", GRAPH + MISSING),
        (GRAPH + MISSING).replace("\n", "\r"),
    ],
    ids=["before", "after", "decorated", "carriage-returns"],
)
def test_a_graph_adds_what_the_exporter_never_reached(check, log):
    results = check(log)
    assert summary(results) == BOTH
    assert results[1].text.count("aten::digamma has") == 1


def test_a_graph_takes_the_logs_release_and_opset(tmp_path):
    log = f"{GRAPH}{MISSING.replace('17', '11')}PyTorch version: 1.10.2+cu113\n"
    text = run(tmp_path, "check", "-", input=log.encode()).stdout.decode()
    assert text.endswith("(PyTorch 1.10, TorchScript exporter, opset 11)\n")
    assert "stdin:3:" in text


def test_a_cut_graph_does_not_hide_the_failure(check):
    results = check(GRAPH[:200] + "\n" + MISSING)
    assert {(r.level, r.rule) for r in results} == {
        ("warning", "incomplete-analysis"),
        ("error", "unsupported-operator"),
    }


def test_a_printed_program_is_merged(check):
    program = """\
ExportedProgram:
    class GraphModule(torch.nn.Module):
        def forward(self, x: "f32[2]"):
             # File: /ci/model.py:7 in forward, code: return torch.digamma(x).cumprod(0)
            cumprod: "f32[2]" = torch.ops.aten.cumprod.default(x, 0);  x = None
            return (cumprod,)

Graph signature:
Range constraints: {}

"""
    log = each_line("12:00:00 {line}\n", program + from_dynamo(NO_PROD))
    (result,) = check(log, "--torch", "2.9")
    assert (result.level, result.rule, result.line) == ("error", "unsupported-operator", OPERATOR)


NO_PROD = traceback(
    "DispatchError: No ONNX function found for <OpOverload(op='prims.prod', overload='default')>.",
    (f"{TORCH}/onnx/_internal/exporter/_core.py", 581, "_handle_call_function_node"),
)


def test_a_decomposed_operator_is_traced_back_to_its_call(check):
    (result,) = check(from_dynamo(NO_PROD), "--torch", "2.9")
    assert result.line == OPERATOR
    assert "aten::cumprod is decomposed into prims::prod" in result.text


def test_two_calls_of_the_operator_leave_the_result_on_the_export(check, tmp_path):
    (tmp_path / "other.py").write_text("y = x.digamma()\n")
    assert [result.line for result in check(MISSING)] == [CALL]


@pytest.mark.parametrize(
    ("operator", "release", "help_"),
    [
        ("hypot", "2.4", "Write `torch.hypot("),
        ("grid_sampler", "1.10", "Upgrade to PyTorch 1.12"),
        ("var", None, "Upgrade to PyTorch 1."),
    ],
)
def test_operators_get_the_remedies_of_the_tables(check, operator, release, help_):
    words = f"Exporting the operator {operator} to ONNX opset version 11 is not supported."
    (result,) = check(f"RuntimeError: {words}\n" + (f"torch=={release}.0\n" if release else ""))
    assert help_ in result.text


def test_a_proven_failure_is_an_error_under_a_milder_rule(check):
    words = "Unsupported: ONNX export of operator adaptive_avg_pool2d, input size not accessible."
    (result,) = check(from_export(f"RuntimeError: {words} Please feel free to request support"))
    assert (result.level, result.rule) == ("error", "needs-static-size")


ONLY_WRAPPER = "OnnxExporterError: Failed to export the model to ONNX. Generating SARIF report at"


def write_report(folder, results=()):
    driver = {"name": "torch.onnx.dynamo_export", "version": "2.3.1+cu121", "rules": []}
    report = {"runs": [{"tool": {"driver": driver}, "results": list(results)}], "version": "2.1.0"}
    (folder / "report_dynamo_export.sarif").write_text(json.dumps(report, indent=1))
    return lint(folder, "report_dynamo_export.sarif")


def test_an_empty_report_says_what_to_run(tmp_path):
    (result,) = write_report(tmp_path)
    assert (result.level, result.rule) == ("error", "unrecognized-failure")
    assert "2>&1 | exportlint check -" in result.text


def test_only_the_outer_exception_says_what_to_run(check):
    (result,) = check(f"I get this:\n\ntorch.onnx.{ONLY_WRAPPER} 'report_dynamo_export.sarif'.\n")
    assert (result.level, result.rule) == ("error", "unrecognized-failure")
    assert "only the outer exception" in result.text


def test_a_report_takes_the_cause_from_the_log_beside_it(check, tmp_path):
    entry = (f"{TORCH}/onnx/_internal/exporter.py", 1509, "dynamo_export")
    root = traceback("TypeError: forward() missing 1 required positional argument: 'mask'", entry)
    check(from_dynamo(root, ONLY_WRAPPER))
    (tmp_path / "another.log").write_text(MISSING)
    (result,) = write_report(tmp_path)
    assert (result.rule, result.path, result.line) == ("argument-mismatch", "model.py", CALL)
    assert "*inputs" in result.text


def test_a_reports_results_are_carried_over(tmp_path):
    (tmp_path / "model.py").write_text(MODEL)
    place = {"artifactLocation": {"uri": "/ci/model.py"}, "region": {"startLine": OPERATOR}}
    results = write_report(
        tmp_path,
        [
            {"level": "none", "message": {"text": "Running Decompose pass."}},
            {
                "level": "error",
                "message": {"text": "Unsupported FX nodes: {'call_function': ['aten.digamma']}."},
                "locations": [{"physicalLocation": place}],
            },
        ],
    )
    assert summary(results) == [("error", "unsupported-operator", "model.py", OPERATOR)]


def test_the_last_failure_of_an_endless_log_is_kept(check):
    noise = "".join(f"ERROR:root:bad\n{LOADER.replace('cache.pt', str(n))}" for n in range(1000))
    results = check(noise + CHAINED)
    assert [r.rule for r in results if r.level == "error"] == ["data-dependent-code"]
    assert "incomplete-analysis" in {result.rule for result in results}


def test_cuts_and_damage(check):
    rng = random.Random(4)
    texts = [form for form in FORMS.values() if isinstance(form, str)] + [GRAPH + MISSING]
    for text in texts:
        data = bytearray(text.encode())
        heading = data.find(b"last)")
        if heading >= 0:
            assert check(bytes(data[: rng.randrange(heading + 5, len(data))])), text
        for _ in range(30):
            data[rng.randrange(len(data))] = rng.choice(b' \n\r\x1b[](){}":,.%#9\xe2')
        check(bytes(data))


@pytest.mark.parametrize("form", ["docker-json", "console-48", "console-80", "word-wrap"])
def test_a_stored_or_wrapped_log_gives_the_same_words(check, form):
    assert [result.text for result in check(FORMS[form])] == [
        result.text for result in check(CHAINED)
    ]


def test_rows_of_one_width_are_not_taken_for_a_wrapped_line(check):
    rows = "".join(f"epoch {n:3} {'#' * 120}\n" for n in range(100))
    (result,) = check(f"{rows}export failure: {NO_DIGAMMA}\n")
    assert result.rule == "unsupported-operator" and result.line == 101


VIOLATED = (
    "UserError: Constraints violated (batch, width)! For more information, run with TORCH_LOGS.\n"
)
ODD_WIDTH = (
    "  - Not all values of width = L['image'].size()[2] in the specified range satisfy the "
    "generated guard Eq(Mod(L['image'].size()[2], 4), 0).\n"
)
ONE_BATCH = (
    "  - You marked L['image'].size()[0] as dynamic but your code specialized it to be a "
    "constant (1).\n"
)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        (VIOLATED + ODD_WIDTH, ["width = image.size()[2]", "Eq(Mod(image.size()[2], 4), 0)"]),
        (VIOLATED + ODD_WIDTH + ONE_BATCH, ["imension 0 of `image`", "constant 1", "Eq(Mod("]),
        (
            f"{VIOLATED}{ODD_WIDTH}\nSuggested fixes:\n  _width = Dim('_width')\n  width = "
            "4*_width\n",
            ["Suggested fixes: _width = Dim('_width'); width = 4*_width"],
        ),
        (
            "ValueError: Found the following conflicts between user-specified ranges and "
            "inferred ranges from model tracing:\n"
            "- Received user-specified dim hint Dim.DYNAMIC, but tracing inferred a static "
            "shape of 6 for dimension inputs['ids'].shape[1].",
            ["imension 1 of `ids`", "constant 6"],
        ),
        (
            f"UserError: {GUARD}\nTo fix the error, insert one of the following checks before "
            "this call:\n"
            "  1. torch._check(n == 1)\n  2. torch._check(n != 1)\n",
            ["suggests torch._check(n == 1)", "suggests torch._check(n != 1)"],
        ),
        (
            "InvalidArgument: Got invalid dimensions for input: image for the following "
            "indices\n index: 2 Got: 64 Expected: 32\n Please fix",
            ["size 64 in dimension 2", "exported for 32"],
        ),
    ],
)
def test_a_finding_tells_no_less_than_the_error(check, message, said):
    (result,) = check(from_export(message))
    assert [words for words in said if words not in result.text] == []
    assert ("suggest" in result.text.lower()) == ("Suggested" in message or "To fix" in message)
