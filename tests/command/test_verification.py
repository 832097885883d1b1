"""How the trials in a record are judged, and what a saved program assumes of its sizes."""

import json
import zipfile

import jsonschema
import pytest

import onnx_text
from harness import lint, run
from records import CALL_LINE, SCHEMA, SOURCE, Tensor, export, frame, lint_record, record_of

WIDTH = {"name": "width", "input": "x", "axis": 1, "size": 16}
HEIGHT = {"name": "height", "input": "x", "axis": 0, "size": 16}
LIBRARY = {"file": "/venv/site-packages/zoo/swin.py", "line": 90, "code": "if width % 4:"}
SAME = {"name": "y", "dtype": "float32", "difference": 1e-7, "scale": 1.0}
OFF = {**SAME, "difference": 0.5, "noise": 1e-6}
INDEXES = {**OFF, "dtype": "int64", "difference": 7, "noise": 3, "noisy_items": 2}
LONGER = {"name": "y", "dtype": "float32", "shape": [4], "expected_shape": [5]}


def trial(output=SAME, kind="sample", **facts):
    return {"kind": kind, "outputs": [output], **facts}


def at(size, output=SAME, axis=0, **facts):
    return trial(output, "sizes", sizes=[[axis, size]], **facts)


def verified(*trials, axes=(), **facts):
    free = [{**axis, "free": True} for axis in axes]
    seen = {"mode": "on", "runtime": "1.24.2", "finished": True, "axes": free, "trials": [*trials]}
    facts = {"outcome": "exported", "verification": {**seen, **facts}}
    return export("x", (Tensor(16, 16),), "model.onnx", facts=facts)


def judged(folder, *exports):
    jsonschema.validate(record_of(*exports), SCHEMA)
    return lint_record(folder, record_of(*exports))


def placed(results):
    return [(result.level, result.rule, result.line) for result in results]


def text_report(folder, *exports):
    (folder / "export.py").write_text(SOURCE)
    (folder / "record.json").write_text(json.dumps(record_of(*exports)))
    return run(folder, "check", "record.json").stdout.decode()


def assumed(condition, line=5, axes=(WIDTH,), **facts):
    usual = {"stack": [frame(line)], "branch": True, "narrows": True}
    return {"condition": condition, "axes": list(axes), **usual, **facts}


def test_a_model_agrees_only_if_every_model_and_axis_does(tmp_path):
    sound = verified(trial(), at(17), at(40, pytorch_error="too long"), axes=[WIDTH])
    assert "1.24.2 agrees with PyTorch on 2 inputs" in text_report(tmp_path, sound)
    assert "agrees" not in text_report(tmp_path, sound, verified(trial(OFF)))
    unvaried = verified(trial(), at(17), at(9, axis=1, pytorch_error="odd"), axes=[WIDTH, HEIGHT])
    report = text_report(tmp_path, unvaried)
    assert "`height` is dynamic, but" in report and "`width`" not in report
    assert "agrees" not in report


@pytest.mark.parametrize(
    ("export", "words"),
    [
        (verified(trial({**OFF, "noise": 0.4})), "ties or rounding"),
        (verified(trial({**INDEXES, "unequal_items": 3})), "ties or rounding"),
        (verified(trial({**LONGER, "noise": 1.7e308})), "ties or rounding"),
        (verified(trial(OFF, random=True)), "random"),
        (verified(trial(OFF, precision="quantized")), "quantized"),
        (verified(trial(pytorch_error="KeyError: a")), "KeyError"),
        (verified(trial(output_counts=[2, 3])), "3 outputs"),
        (verified(trial(runtime_error="Invalid rank for input: x"), at(3, OFF)), "Invalid rank"),
        (verified(trial(runtime_error="Failed to allocate memory")), "allocate"),
        (verified(load_error="acme:Op(-1) is not a registered function/op"), "acme:Op"),
        (verified(memory={"needed": 9 << 30, "free": 1 << 30}, finished=False), "memory"),
        (verified(trial(), cut_short=True), "too long"),
    ],
)
@pytest.mark.parametrize(("mode", "level"), [("on", "note"), ("required", "error")])
def test_what_decides_nothing_says_why(tmp_path, export, words, mode, level):
    export["verification"]["mode"] = mode
    (result,) = judged(tmp_path, export)
    assert (result.level, result.rule) == (level, "incomplete-analysis") and words in result.text


@pytest.mark.parametrize(
    "other",
    [
        trial(OFF, "values", makes_nan=True),
        trial({**OFF, "difference": 0.03}, "values", precision="half"),
    ],
)
def test_differences_that_are_no_fault(tmp_path, other):
    assert judged(tmp_path, verified(trial(), other)) == []


def culprit(line, **facts):
    return {"op": "resize", "stack": [frame(line)], **facts}


@pytest.mark.parametrize(
    ("failing", "line", "words"),
    [
        (trial(OFF), CALL_LINE, "was not found"),
        (trial({**INDEXES, "unequal_items": 900}), CALL_LINE, "off by 7"),
        (trial(LONGER, random=True), CALL_LINE, "shape [4], and in PyTorch [5]"),
        (trial(OFF, "padding", parting=[frame(4)]), 4, "with a padded mask"),
        (trial(OFF, first_difference=culprit(6, value=OFF, before=1e-6)), 6, "`resize`"),
        (
            trial(OFF, first_difference=culprit(6, value=OFF, before=0.4)),
            CALL_LINE,
            "was not found",
        ),
        (trial(OFF, first_difference=culprit(7, absent=True)), 7, "leaves out this in-place"),
        (trial(runtime_error="bad", failing_node=culprit(8)), 8, "resize raises: bad"),
        (trial(OFF, agrees_unoptimized=True), CALL_LINE, "ORT_DISABLE_ALL"),
        (at(17, OFF, parting=[LIBRARY, frame(5)]), 5, "zoo/swin.py:90: `if width % 4:`"),
    ],
)
def test_a_failure_is_placed_on_its_cause(tmp_path, failing, line, words):
    (result,) = judged(tmp_path, verified(failing, axes=[WIDTH]))
    assert placed([result]) == [("error", "output-mismatch", line)] and words in result.text


def test_each_cause_is_reported_once(tmp_path):
    trials = [at(17, OFF, parting=[frame(4)]), at(9, OFF), at(1, OFF, parting=[frame(4)])]
    trials.append(at(17, axis=1, runtime_error="bad", failing_node=culprit(8)))
    results = judged(tmp_path, verified(trial(), *trials, axes=[WIDTH, HEIGHT]))
    assert [result.line for result in results] == [4, 8]
    assert "`width` = 17" in results[0].text and "= 1," not in results[0].text


def test_an_axis_that_the_model_refuses_is_fixed(tmp_path):
    refused = [at(size, runtime_error="Got invalid dimensions for input: x") for size in (17, 1)]
    results = judged(tmp_path, verified(trial(), *refused, axes=[WIDTH]))
    assert placed(results) == [("error", "fixed-axis", CALL_LINE)]


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("Eq(Mod(s0, 4), 0)", "`width` is a multiple of 4;"),
        ("Eq(2*((s0//2)), s0)", "`width` is a multiple of 2;"),
        ("Eq(s0, s1)", "`width` equals `height`;"),
        ("Eq(s0, 16)", "`width` equals 16;"),
        ("s0 <= 16", "`width` is at most 16;"),
        ("Eq(Mod((s0//4), 2), 0)", "`(width // 4) % 2 == 0`;"),
        ("(s0 >= 4) & (Max(1, s1 - 2) > 1)", "`width >= 4 and max(1, height - 2) > 1`;"),
        ("no ( formula", "`no ( formula`;"),
    ],
)
def test_a_broken_assumption_is_named_in_the_users_words(tmp_path, condition, words):
    assumptions = [assumed("Ne(s0, 1)", 3), assumed(condition, axes=[WIDTH, HEIGHT])]
    trials = [trial(), at(1, breaks=[0]), at(17, LONGER, breaks=[0, 1])]
    (result,) = judged(tmp_path, verified(*trials, axes=[WIDTH], assumptions=assumptions))
    assert placed([result]) == [("error", "size-assumption", 5)]
    assert f"right only where {words}" in result.text


def test_an_operators_guard_must_fit_every_failure(tmp_path):
    trials = [trial(), at(1, OFF, breaks=[0]), at(17, OFF)]
    guards = [assumed("Ne(s0, 1)", branch=False)]
    results = judged(tmp_path, verified(*trials, axes=[WIDTH], assumptions=guards))
    assert placed(results) == [("error", "output-mismatch", CALL_LINE)]


@pytest.mark.parametrize(
    ("facts", "probe", "warns"),
    [
        ({}, {}, True),
        ({}, {"pytorch_error": "odd"}, False),
        ({}, {"program_outputs": [LONGER]}, True),
        ({}, {"program_outputs": [SAME]}, False),
        ({"validates": True}, {}, False),
        ({"branch": False}, {}, False),
        ({"narrows": False}, {}, False),
    ],
)
def test_an_assumption_without_a_runtime(tmp_path, facts, probe, warns):
    probes = {"kind": "sizes", "sizes": [[0, 17]], "breaks": [0], **probe}
    guards = [assumed("Eq(Mod(s0, 4), 0)", **facts)]
    results = judged(tmp_path, verified(probes, axes=[WIDTH], assumptions=guards, mode="off"))
    expected = [("warning", "size-assumption", 5)] * warns
    assert placed(results) == [*expected, ("note", "incomplete-analysis", CALL_LINE)]


def test_a_merged_result_gives_its_help_once(tmp_path):
    guards = [assumed("Eq(Mod(s0, 4), 0)", axes=[axis]) for axis in (WIDTH, HEIGHT)]
    trials = [at(17, LONGER, axis, breaks=[axis]) for axis in (0, 1)]
    both = verified(trial(), *trials, axes=[WIDTH, HEIGHT], assumptions=guards)
    report = text_report(tmp_path, both)
    assert report.count("is a multiple of 4") == 2 and report.count("= help:") == 1
    assert judged(tmp_path, both)[0].text.count("F.pad") == 1


PROGRAM = """ExportedProgram:
    class GraphModule(torch.nn.Module):
        def forward(self, x: "f32[s1, s0]", y: "f32[s2]"):
            size: "Sym(s0)" = torch.ops.aten.sym_size.int(x, 1)
            eq: "Sym(True)" = size == 0
            check = torch.ops.aten._assert_scalar.default(eq, "{message}")
            out: "f32[s1, s0]" = torch.ops.aten.{call}
            return (out,)
"""


@pytest.mark.parametrize(
    ("condition", "call", "words"),
    [
        ("Eq(Mod(s0, 4), 0)", "relu.default(x)", "`x.shape[1]` is a multiple of 4"),
        ("Eq(Mod(s0, 4), 0)", "view.default(x, [size, -1])", "a multiple of 4"),
        ("Eq(Mod(s0, 4), 0)", "view.default(x, [size, -1, 4])", None),
        ("Eq(s0, s1)", "relu.default(x)", "`x.shape[1]` equals `x.shape[0]`"),
        ("Eq(s0, s1)", "matmul.default(x, x)", None),
        ("Eq(s0, s2)", "add.Tensor(x, y)", None),
        ("s0 <= 64", "relu.default(x)", "is at most 64"),
        ("s0 <= 64", "slice.Tensor(y, 0, 0, size)", None),
        ("u0 <= 64", "relu.default(x)", None),
        ("s0 >= 3", "relu.default(x)", None),
    ],
)
def test_what_a_printed_program_assumes(tmp_path, condition, call, words):
    message = f"Runtime assertion failed for expression {condition} on node 'eq'"
    (tmp_path / "program.txt").write_text(PROGRAM.format(message=message, call=call))
    results = [each for each in lint(tmp_path, "program.txt") if each.rule == "size-assumption"]
    assert placed(results) == [("warning", "size-assumption", 6)] * bool(words)
    assert not words or words in results[0].text


def test_what_a_saved_program_assumes(tmp_path):
    x = [{"as_tensor": {"name": "x"}}]
    sizes = [{"as_int": 2}, {"as_expr": {"expr_str": "Symbol('s7', integer=True)"}}]
    types = {"x": {"dtype": 7, "sizes": sizes}}
    program = {
        "schema_version": {"major": 8, "minor": 14},
        "graph_module": {"graph": {"inputs": x, "outputs": x, "nodes": [], "tensor_values": types}},
        "guards_code": ["(L['x'].size()[1] % 4) == 0", "(L['x'].size()[1] // 4) != 1"],
    }
    with zipfile.ZipFile(tmp_path / "model.pt2", "w") as archive:
        archive.writestr("serialized_exported_program.json", json.dumps(program))
    (result,) = lint(tmp_path, "model.pt2")
    assert result.rule == "size-assumption" and "`x.shape[1]` is a multiple of 4" in result.text
    assert "!= 1" not in result.text


BFLOAT16 = """<ir_version: 8, opset_import: ["" : 17]>
main (bfloat16[1, 1, 2] x, int16[2] n) => (bfloat16[1, 1, 1] y, int16[2] m) {
  a = Relu (x)
  b = Erf (a)
  y = Conv (b, x)
  m = Relu (n)
}
"""


def test_bfloat16_is_one_finding(tmp_path):
    onnx_text.save(tmp_path / "model.onnx", BFLOAT16)
    results = lint(tmp_path, "model.onnx", "--runtime", "onnxruntime")
    (merged,) = [result for result in results if "bfloat16" in result.text]
    assert "float32 or float16" in merged.text and "3 places" in merged.text
    assert len(results) == 2


def test_a_branch_on_a_size_is_reported_beside_the_failure_of_its_export(tmp_path):
    probe = {"kind": "sizes", "sizes": [[0, 18]], "breaks": [0], "program_outputs": [OFF]}
    probed = verified(probe, axes=[WIDTH], assumptions=[assumed("width <= 16")])
    del probed["verification"]["runtime"]
    failed = {**probed, "outcome": "raised"}
    assert ("warning", "size-assumption", 5) in placed(judged(tmp_path, failed))
    assert "agrees with PyTorch" in text_report(tmp_path, failed, verified(trial()))


def test_the_help_names_a_runtime_that_is_missing(tmp_path):
    skipped = {
        "mode": "on",
        "trials": [],
        "skipped": "onnxruntime is not installed for /bin/python",
    }
    report = text_report(tmp_path, {**verified(), "verification": skipped})
    assert "= help: run `pip install onnxruntime` in that environment\n" in report
