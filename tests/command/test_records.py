"""What a record says of an export's outcome, and records that are damaged."""

import copy
import json
import random

import jsonschema
import pytest

from harness import lint, run
from records import CALL_LINE, SCHEMA, Dim, Tensor, export, frame, lint_record, record_of

X = Tensor(2, 3)
F = "model.onnx"
EXPORTED = {"outcome": "exported"}
GRAPH = """graph(%x : Float(2, 3)):
  %a : Float(2, 3) = aten::digamma(%x) # /venv/site-packages/torch/nn/functional.py:7:0
  %b : Float(2, 3) = aten::relu(%a) # /venv/site-packages/torch/nn/functional.py:8:0
  return (%b)
"""
TRACE = {
    "exporter": "torchscript",
    "opset": 17,
    "sample_count": 1,
    "graph": {
        "text": GRAPH,
        "stacks": [[frame(5)], [frame(6)]],
        "nodes": [["aten::digamma", 0], ["aten::relu", 1]],
    },
}
BRANCH = {
    "category": "TracerWarning",
    "text": "Converting a tensor to a Python boolean might cause the trace to be incorrect.",
    "stack": [frame(4)],
}


def traceback(text):
    return (
        f'Traceback (most recent call last):\n  File "/project/export.py", line 7, in f\n{text}\n'
    )


def refusal(op, line, follows=False):
    exception = traceback("ValueError: odd")
    return {"op": op, "stack": [frame(line)], "exception": exception, "follows_refusal": follows}


def traced(attempt=TRACE, **more):
    return export("x", (X,), F, torch="2.4", attempt=attempt, **more)


def found(folder, *exports, **facts):
    record = record_of(*exports, **facts)
    jsonschema.validate(record, SCHEMA)
    return [(r.level, r.rule, r.line) for r in lint_record(folder, record)]


def test_a_node_is_placed_by_its_recorded_stack(tmp_path):
    assert found(tmp_path, traced()) == [("error", "unsupported-operator", 5)]


def test_the_install_overrules_the_tables(tmp_path):
    retry = {"changes": [], "translated": True, "refusals": [refusal("aten::relu", 6)]}
    assert found(tmp_path, traced(retries=[retry])) == [("error", "unsupported-argument", 6)]
    assert found(tmp_path, traced(facts=EXPORTED)) == []


def test_what_only_follows_a_refusal_is_left_out(tmp_path):
    refusals = [refusal("aten::digamma", 5), refusal("aten::relu", 6, follows=True)]
    retry = {"changes": [], "translated": True, "refusals": refusals}
    assert found(tmp_path, traced(retries=[retry])) == [("error", "unsupported-operator", 5)]


def test_a_custom_symbolic_lifts_the_finding_but_not_the_failure(tmp_path):
    attempt = {**TRACE, "custom_translations": ["aten::digamma"], "exception": traceback("Odd: x")}
    assert found(tmp_path, traced(attempt)) == [("error", "unrecognized-failure", 7)]


def test_a_fallback_that_succeeds_leaves_warnings(tmp_path):
    exports = traced(), traced(facts=EXPORTED)
    assert found(tmp_path, *exports) == [("warning", "unsupported-operator", 5)]
    assert found(tmp_path, *exports, exit_status=1) == [("error", "unsupported-operator", 5)]


def test_an_unknown_exception_that_static_sizes_cure(tmp_path):
    call = export(
        "x",
        (X,),
        F,
        dynamic_shapes=({0: "n"},),
        attempt={"exception": traceback("ValueError: odd")},
        retries=[{"changes": ["static"], "translated": True}],
    )
    assert found(tmp_path, call) == [("error", "fixed-axis", 7)]


def size(axis, *through):
    return {"inputs": [], "sizes": [{"axis": axis, "inputs": [0], "through": list(through)}]}


@pytest.mark.parametrize(
    ("origin", "axes", "is_frozen"),
    [
        ({"inputs": [0], "sizes": []}, None, True),
        ({"inputs": [1], "sizes": []}, None, False),
        (size(0), None, False),
        (size(0), {"x": [0]}, True),
        (size(-2), {"x": [0]}, True),
        (size(1), {"x": [0]}, False),
        (size(1, "aten::t"), {"x": [0]}, True),
        (size(0, "aten::nonzero"), None, True),
    ],
)
def test_only_what_may_vary_is_frozen(tmp_path, origin, axes, is_frozen):
    conversions = [{"method": "__bool__", "stack": [frame(4)], **origin}]
    attempt = {**TRACE, "warnings": [BRANCH], "conversions": conversions}
    call = traced(attempt, facts=EXPORTED, input_names=["x"], dynamic_axes=axes)
    assert found(tmp_path, call) == [("warning", "frozen-value", 4)] * is_frozen


def written(shape=(None, 3), definitions=1, opset=20):
    inputs = [{"name": "x", "shape": list(shape), "definitions": definitions}]
    return {**EXPORTED, "written": {"path": "/gone.onnx", "opset": opset, "inputs": inputs}}


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        (written(), []),
        (written(shape=(2, 3)), [("warning", "fixed-axis", 8)]),
        (written(opset=18), [("warning", "unsupported-opset", CALL_LINE)]),
        (written(definitions=2), [("warning", "name-mismatch", CALL_LINE)]),
    ],
)
def test_the_written_model_against_the_call(tmp_path, facts, expected):
    fixed = {"fixed_sizes": [{"input": "L['x']", "axis": 0, "stack": [frame(8)]}]}
    options = {"input_names": ["x"], "opset_version": 20, "dynamic_shapes": ({0: Dim("n")},)}
    results = found(tmp_path, export("x", (X,), F, attempt=fixed, facts=facts, **options))
    assert sorted(results) == [("note", "incomplete-analysis", CALL_LINE), *expected]


def test_the_last_line_names_the_opset_that_the_model_was_converted_to(tmp_path):
    attempt = {**TRACE, "opset": 18}
    call = export("x", (X,), F, attempt=attempt, facts=written(opset=17), opset_version=17)
    (tmp_path / "record.json").write_text(json.dumps(record_of(call)))
    assert b"opset 18 converted to 17" in run(tmp_path, "check", "record.json").stdout


def test_dropped_and_added_inputs(tmp_path):
    attempt = {"flat_inputs": ["x", None, "onnx::Add_2"]}
    call = export("x, mask, n=0", (X, X), F, torch="2.4", attempt=attempt, facts=EXPORTED)
    (result,) = lint_record(tmp_path, record_of(call))
    assert result.rule == "unused-input"
    assert "`mask`" in result.text and "onnx::Add_2" in result.text


def trial(**facts):
    return {"finished": True, "trials": [{"kind": "values", "parts_at": frame(4), **facts}]}


def output(dtype="float32", **facts):
    return trial(outputs=[{"name": "y", "dtype": dtype, "scale": 10.0, **facts}])


@pytest.mark.parametrize(
    ("verification", "expected"),
    [
        (output(difference=1e-3), None),
        (output("float16", difference=0.1), None),
        (output(difference=0.1), ("error", "output-mismatch", 4)),
        (output("int64", difference=1), ("error", "output-mismatch", 4)),
        (output(shape=[2], expected_shape=[4]), ("error", "output-mismatch", 4)),
        (trial(runtime_error="bad shape"), ("error", "output-mismatch", 4)),
        ({"load_error": "bad model"}, ("error", "output-mismatch", CALL_LINE)),
        ({"skipped": "no runtime"}, ("error", "incomplete-analysis", CALL_LINE)),
        ({"trials": []}, ("error", "incomplete-analysis", CALL_LINE)),
    ],
)
def test_verification_in_an_earlier_record(tmp_path, verification, expected):
    call = export("x", (X,), F, facts={**EXPORTED, "verification": verification})
    assert found(tmp_path, call) == [expected] * bool(expected)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"exportlint_record": 2, "exports": []}', "version is 2"),
        ('{"exportlint_record": 1}', "no list of exports"),
        ('{"exportlint_record": 1, "exports": [3]}', "no outcome"),
        ('{"exportlint_record": 1, "exports": [', "near end of file"),
    ],
)
def test_a_damaged_record_says_why(tmp_path, text, cause):
    (tmp_path / "record.json").write_text(text)
    (result,) = lint(tmp_path, "record.json")
    assert result.rule == "unreadable-input"
    assert cause in result.text


def containers(value):
    if isinstance(value, (dict, list)) and value:
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


def test_any_value_anywhere_gives_a_report(tmp_path):
    conversions = [{"method": "__index__", "stack": [frame(4)], **size(0)}]
    attempt = {**TRACE, "warnings": [BRANCH], "conversions": conversions, "flat_inputs": [None]}
    retry = {"changes": [], "refusals": [refusal("aten::relu", 6)], "data_dependent": [[frame(3)]]}
    facts = {**written(), "verification": output(difference=1.0)}
    shapes = {"dynamic_shapes": {"x": {0: "n"}, "y": [None]}}
    whole = record_of(
        traced(attempt, retries=[retry], input_names=["x"], dynamic_axes={"x": {0: "n"}}),
        traced(attempt, facts=facts, input_names=["x"], dynamic_axes={"x": [0]}),
        export("x, y, *z", (X, [X], {}), F, facts=facts, **shapes),
        export("x, y=1", (X,), F, kwargs={"y": 2}, input_names=["x"], dynamic_axes={"x": [0]}),
    )
    odd = [None, -1, 0, 7, -(2**63), 2**63 - 1, "", "dict", "tensor", "str", [], {}, [[]], True]
    chance = random.Random(5)
    for index in range(400):
        record = copy.deepcopy(whole)
        for place in chance.sample(list(containers(record["exports"]))[1:], 8):
            keys = list(place) if isinstance(place, dict) else range(len(place))
            place[chance.choice(keys)] = chance.choice(odd)
        (tmp_path / f"{index}.json").write_text(json.dumps(record))
    assert run(tmp_path, "check", *(f"{index}.json" for index in range(400))).returncode == 1


@pytest.mark.parametrize(
    ("models", "level"),
    [
        ([{"id": "a"}, {"id": "a"}], "warning"),
        ([{"id": "a"}, {"id": "b"}], "error"),
        ([{"class": "torch.nn.modules.container.Sequential"}] * 2, "error"),
    ],
)
def test_another_models_success_excuses_nothing(tmp_path, models, level):
    exports = traced(model=models[0]), traced(model=models[1], facts=EXPORTED)
    assert found(tmp_path, *exports) == [(level, "unsupported-operator", 5)]


def test_a_capture_does_not_make_up_for_an_export(tmp_path):
    capture = traced({}, facts={**EXPORTED, "callee": "torch.export.export"})
    assert ("error", "unsupported-operator", 5) in found(tmp_path, traced(), capture)


@pytest.mark.parametrize("style", [{}, {"indent": 4}, {"sort_keys": True}])
def test_a_record_is_known_whatever_the_order_of_its_keys(tmp_path, style):
    record = {"a": '"}\\' * 50_000, "exports": [traced()], "exportlint_record": 1}
    (tmp_path / "record.json").write_text(json.dumps(record, **style))
    assert [result.rule for result in lint(tmp_path, "record.json")] == ["unsupported-operator"]


@pytest.mark.parametrize(
    "start", ['{"step": 1}\n"exportlint_record"', '{"a": {"exportlint_record": 1}}']
)
def test_a_log_that_names_the_key_is_no_record(tmp_path, start):
    (tmp_path / "out.log").write_text(f"{start}\n{traceback('Odd: x')}")
    assert [result.rule for result in lint(tmp_path, "out.log")] == ["unrecognized-failure"]
