"""The checks of an exporter's call, on records that say nothing else."""

import pytest

from records import (
    CALL_LINE,
    RETURN_LINE,
    Dim,
    Instance,
    Tensor,
    describe,
    export,
    lint_record,
    record_of,
)

X, ONE = Tensor(2, 3), Tensor(1, 3)
F = "model.onnx"
TRACED = {"dynamo": False}
DYNAMO_EXPORT = {"torch": "2.4", "facts": {"callee": "torch.onnx.dynamo_export"}}
TORCH_EXPORT = {"facts": {"callee": "torch.export.export"}}
CACHE = Instance("transformers.cache_utils.DynamicCache")
WEIGHTS = {"model": {"weights": [{"name": "weight", "bytes": 8}]}}
HUGE = {"model": {"weights": [{"name": "table", "bytes": 3 << 30}]}}


def returning(value):
    return {"attempt": {"output": describe(value)}}


def named(*names, **axes):
    return {"input_names": list(names), **({"dynamic_axes": axes} if axes else {})}


# The call, and the level, the rule and some words of its one finding.
FAULTY = [
    (export("a, b", (X, X), **DYNAMO_EXPORT), "error argument-mismatch Unpack it with *"),
    (export("a, b", ((X, X),), F), "error argument-mismatch one flat tuple"),
    (export("a, b", (X,), F), "error argument-mismatch no sample input for `b`"),
    (export("a, b, c=7", (X,), F, **TRACED), "warning argument-mismatch in its place"),
    (export("a, b", (X, X, X), F), "error argument-mismatch at most 2 inputs"),
    (export("pair", (X, X), F), "error argument-mismatch (inputs,)"),
    (export("a, table", (X, {"k": X}), F), "error argument-mismatch (..., table, {})"),
    (export("a, table", (X, {"k": X}), F, torch="1.10"), "warning argument-mismatch passes None"),
    (export("a", (X,), F, kwargs={"b": X}), "error argument-mismatch no parameter `b`"),
    (export("a", (X,), F, kwargs={"a": X}), "error argument-mismatch both by position"),
    (export("a, **rest", (X, {"b": X}), F, **TRACED), "warning argument-mismatch silently drops"),
    (export("a, *, b=1", (X,), F, **TRACED), "error argument-mismatch keyword-only"),
    (export("a", [X], F), "error argument-mismatch not a list"),
    (export("a, b", [X, X], F, **TRACED), "error argument-mismatch must be a tuple"),
    (export("a", X, **TORCH_EXPORT), "error argument-mismatch not a Tensor"),
    (export("a", (X,), F, True), "error argument-mismatch at most 3 arguments"),
    (export("a", (X,), torch="1.10"), "error argument-mismatch the argument `f`"),
    (
        export("a", (X,), F, torch="2.4", strip_doc_string=True),
        "error removed-api was there in 1.10",
    ),
    (export("a", (X,), F, torch="2.4", report=True), "error removed-api is there in 2.6"),
    (export("a", (X,), F, opset=17), "error removed-api no keyword `opset`"),
    (export("a", (X,), F, torch="2.6", opset=17), "warning removed-api silently ignores"),
    (export("a", X, facts={"callee": "torch.onnx.dynamo_export"}), "error removed-api dynamo=True"),
    (
        export("a", X, F, model={"kind": "data-parallel"}, **TRACED),
        "error unexportable-model .module",
    ),
    (export("a", X, F, model={"kind": "scripted"}), "error unexportable-model scripted or traced"),
    (
        export("", (), F, model={"kind": "other", "class": "a.dict"}),
        "error unexportable-model a dict",
    ),
    (
        export("a", X, F, model={"training_layer": "drop"}),
        "warning training-mode what drop computes",
    ),
    (export("a", X, F, torch="2.4", opset_version=21), "error unsupported-opset up to 20"),
    (export("a", X, F, torch="1.12", opset_version=17), "error unsupported-opset up to 16"),
    (export("a", X, F, torch="2.4", opset_version=6), "error unsupported-opset from 7 on"),
    (export("a", X, Instance("io.BytesIO"), **HUGE, **TRACED), "warning proto-too-large table"),
    (export("a", X, F, **named("a", "b"), **TRACED), 'error name-mismatch input_names=["a"]'),
    (export("a", X, F, **named("a", "b")), 'warning name-mismatch "b" names nothing'),
    (
        export("a, past=None, mask=None", (X, X), F, **named("a", "mask")),
        "warning name-mismatch names the value `past`",
    ),
    (
        export("a, b", (X, X), F, kwargs={}, **named("b", "a"), **TRACED),
        'warning name-mismatch input_names=["a", "b"]',
    ),
    (
        export("s, d", ([X, None, X], {"k": X}, {}), F, **named("d", "x", "y")),
        'warning name-mismatch input_names=["s_0", "s_2", "d_k"]',
    ),
    (export("a", X, F, **named("n"), output_names=["n"]), "warning name-mismatch twice"),
    (export("a", X, F, input_names="image", **TRACED), 'error name-mismatch ["image"]'),
    (
        export("a", X, F, output_names=["y", "z"], **returning((X, None)), **TRACED),
        'error name-mismatch output_names=["y"]',
    ),
    (
        export("a", X, F, **named("a", b=[0]), **TRACED),
        'warning dynamic-axes-mismatch output_names: ["a"]',
    ),
    (
        export("a", X, F, dynamic_axes={"a": [0]}, **TRACED),
        "warning dynamic-axes-mismatch has no input_names",
    ),
    (export("a", X, F, **named("a", a=["n"]), **TRACED), 'error dynamic-axes-mismatch {0: "n"}'),
    (
        export("a", X, F, **named("a", a=[2]), **TRACED),
        "error dynamic-axes-mismatch no dimension 2",
    ),
    (
        export("a, k", (X, 2), F, **named("in", **{"in": {0: "n"}})),
        'error dynamic-axes-mismatch {"a": {0: "n"}, "k": None}',
    ),
    (
        export("a, b", (X, X), F, **named("a", "b", b=[0])),
        'warning dynamic-axes-mismatch go to "a"',
    ),
    (
        export("a, b=None, c=None", (X,), F, kwargs={"c": X}, **named("a", "c", a=[0], c=[0])),
        "warning dynamic-axes-mismatch `c` goes to the parameter `b`",
    ),
    (export("a", X, F, dynamic_shapes={"x": None}), 'error dynamic-axes-mismatch ["a"], not ["x"]'),
    (export("a", X, F, dynamic_shapes={0: Dim("n")}), 'error dynamic-axes-mismatch not ["0"]'),
    (export("a, b", (X, X), F, dynamic_shapes=(None,)), "error dynamic-axes-mismatch 1 item"),
    (export("a", X, F, dynamic_shapes=([Dim("n")],)), "error dynamic-axes-mismatch 2 dimensions"),
    (export("a", X, F, dynamic_shapes={"a": Dim("n")}), "error dynamic-axes-mismatch is a Dim"),
    (
        export("a", ([X, X],), F, dynamic_shapes=({0: "n"},)),
        "error dynamic-axes-mismatch is a list",
    ),
    (
        export("a", X, F, dynamic_shapes=(None,), **TRACED),
        "error dynamic-axes-mismatch dynamo=True",
    ),
    (export("a", ONE, F, dynamic_shapes=({0: Dim("n")},)), "warning fixed-axis 2 or more"),
    (export("a, c", (X, [CACHE]), F), "error unflattenable-type DynamicCache in the input `c_0`"),
    (export("a", (Instance("numpy.ndarray"),), F), "error unflattenable-type torch.as_tensor"),
    (export("a", (Instance("m.Batch"),), F, **TRACED), "error unflattenable-type build the Batch"),
    (
        export("a", (Instance("m.Batch", {"dataclass": True}),), F),
        "error unflattenable-type register_dataclass(Batch)",
    ),
]

SOUND = [
    export("a, b", X, X, **DYNAMO_EXPORT),
    export("pair", [X, X], F, **TRACED),
    export("pair", (X, X), **DYNAMO_EXPORT),
    export("a, table", (X, {"k": X}, {}), F),
    export("a, table", (X, {"k": X}), **TORCH_EXPORT),
    export("a, b=None, c=None", (X, {"c": X}), F, **named("a", "c"), **TRACED),
    export("a, b", (), F, kwargs={"b": X, "a": X}, **named("b", "a")),
    export("a, *, b=1", (X,), F),
    export("a, *, b=1", (X,), F, torch="1.10"),
    export("*inputs, **rest", (X, X), F, kwargs={"k": X}),
    export("a, b", ..., F),
    export("a, b, c", (X, ...), F),
    export("a", X, F, torch="1.10", strip_doc_string=True),
    export("a", X, F, torch="3.9", brand_new=True),
    export("a", X, F, opset_version=21, **TRACED),
    export("a", X, F, model={"training_layer": "drop"}, **TRACED),
    export("a", X, F, model={"kind": "scripted"}, **TRACED),
    export("a", X, F, **HUGE, **TRACED),
    export("a", X, F, **named("a", "weight"), **WEIGHTS, **TRACED),
    export("a, k", (X, 2), F, **named("a", "k"), **TRACED),
    export("a", (...,), F, **named("a", "b"), **TRACED),
    export("a", X, F, **named("a", a=[-1], y=[0]), output_names=["y"], **TRACED),
    export("a, b", (X, X), F, **named("a", "b", b=[0], a=[0])),
    export("a, b", ([X, X], 3), F, dynamic_shapes={"b": None, "a": [{0: "n"}, None]}),
    export("a", ONE, F, dynamic_shapes=({0: Dim("AUTO")},)),
    export("a", ONE, F, **named("a", a=[0]), **TRACED),
    export("a", (Instance("m.Batch", {"registered": True}),), F),
    export("a, b", (X, Instance("torch.dtype")), F),
    export("a", X, F, output_names=["p", "q"], **returning({"p": X, "q": X}), **TRACED),
]


def about_the_call(folder, call):
    results = lint_record(folder, record_of(call))
    return [result for result in results if result.rule != "unrecognized-failure"]


@pytest.mark.parametrize(("call", "expected"), FAULTY, ids=[words for _, words in FAULTY])
def test_faulty_call(tmp_path, call, expected):
    level, rule, words = expected.split(" ", 2)
    (result,) = about_the_call(tmp_path, call)
    assert (result.level, result.rule, result.line) == (level, rule, CALL_LINE)
    assert words in result.text.format()  # SARIF doubles braces.


@pytest.mark.parametrize("call", SOUND)
def test_sound_call(tmp_path, call):
    assert about_the_call(tmp_path, call) == []


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ({"logits": X, "past_key_values": CACHE}, "use_cache = False"),
        (Instance("m.Boxes", {"keys": [describe("xy")], "items": [describe(X)]}), '["xy"]'),
        ({"p": X, "q": X}, 'output_names=["p", "q"]'),
    ],
)
def test_a_fault_of_the_output_is_on_the_return(tmp_path, output, words):
    (result,) = about_the_call(tmp_path, export("a", X, F, **returning(output), **TRACED))
    assert result.line == RETURN_LINE
    assert words in result.text


@pytest.mark.parametrize("call", [call for call, _ in FAULTY])
def test_an_export_that_succeeded_has_no_error(tmp_path, call):
    results = lint_record(tmp_path, record_of({**call, "outcome": "exported"}))
    assert "error" not in [result.level for result in results]
