"""Faults inside libraries: the library's line, and help that the user can follow."""

import jsonschema
import pytest

import onnx_files as onnx
from harness import lint, lint_graph, run
from records import CALL_LINE, SCHEMA, Tensor, export, frame, lint_record, record_of
from rule_files import remedies

PACKAGES = "/venv/site-packages"
GUARD = "Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1))"
AGREES = {
    "mode": "on",
    "runtime": "1.24.0",
    "finished": True,
    "trials": [
        {
            "kind": "sample",
            "outputs": [
                {
                    "dtype": "float32",
                    "shape": [2],
                    "expected_shape": [2],
                    "difference": 0,
                    "scale": 1,
                }
            ],
        }
    ],
}
FAILS = {**AGREES, "trials": [{"kind": "sample", "runtime_error": "no"}]}
FROZEN = {
    "category": "TracerWarning",
    "text": "Converting a tensor to a Python boolean might cause the trace to be incorrect.",
    "stack": [frame(7)],
}


def traceback(exception, *libraries):
    places = [
        ("/project/export.py", 7, "forward"),
        (f"{PACKAGES}/torch/nn/modules/module.py", 1, "_call_impl"),
    ]
    places += [(f"{PACKAGES}/{file}", line, function) for file, line, function in libraries]
    places += [(f"{PACKAGES}/torch/export/_trace.py", 9, "guard")]
    lines = "".join(f'  File "{file}", line {line}, in {name}\n' for file, line, name in places)
    return f"Traceback (most recent call last):\n{lines}{exception}\n"


def logged(folder, text):
    (folder / "export.log").write_text(text)
    (result,) = lint(folder, "export.log")
    return result.text


def recorded(folder, attempt, *retries, **facts):
    failed = export(
        "x", (Tensor(2),), "model.onnx", attempt=attempt, retries=retries, facts=facts, dynamo=True
    )
    failed["uses_dynamo"] = True
    jsonschema.validate(record_of(failed), SCHEMA)
    return lint_record(folder, record_of(failed))


def test_faults_name_only_changes_that_exist_and_every_change_is_tested():
    named = {name for fault in remedies("faults").values() for name in fault.get("changes", [])}
    assert named == set(remedies("changes"))
    assert all(("advice" in it) == ("advised" in it) for it in remedies("faults").values())


def test_a_known_fault_is_named_with_the_librarys_line(tmp_path):
    inside = ("torchvision/ops/boxes.py", 94, "batched_nms")
    text = logged(
        tmp_path, traceback(f"RuntimeError: {GUARD}\nCaused by: (boxes.py:94 in nms)", inside)
    )
    assert "Inside torchvision/ops/boxes.py:94" in text and "how many boxes" in text
    assert "dynamo=False" in text and "torch.where" not in text
    assert "Eq(u0, 1)" in text and "Caused by: (boxes.py:94 in nms)" in text


def test_an_unknown_library_fault_says_how_to_reach_the_line(tmp_path):
    text = logged(tmp_path, traceback(f"RuntimeError: {GUARD}", ("nets/head.py", 3, "forward")))
    assert "Inside nets/head.py:3" in text and "subclass" in text


@pytest.mark.parametrize("inside", [[], [("torch/nn/functional.py", 5, "pad")]])
def test_the_users_own_line_keeps_its_help(tmp_path, inside):
    text = logged(tmp_path, traceback(f"RuntimeError: {GUARD}", *inside))
    assert "torch.where" in text and "Inside" not in text and "subclass" not in text


CHECKPOINT = ("torch/utils/checkpoint.py", 2, "forward")
EXPERTS = ("transformers/integrations/moe.py", 5, "forward")
OWN_LINE = '  File "/project/net.py", line 3, in block\n'


@pytest.mark.parametrize(
    ("log", "cause", "is_named"),
    [
        (traceback("RuntimeError: odd", CHECKPOINT), "serves only training", True),
        (traceback(f"{OWN_LINE}KeyError: 1", CHECKPOINT), "serves only training", False),
        (
            traceback("RuntimeError: odd", CHECKPOINT, ("nets/head.py", 3, "forward")),
            "serves only training",
            False,
        ),
        (traceback("RuntimeError: odd", EXPERTS), "grouped matrix", True),
        (
            traceback("RuntimeError: CUDA out of memory. Tried to allocate 2 GiB", EXPERTS),
            "grouped matrix",
            False,
        ),
        (
            traceback(
                f"{OWN_LINE}RuntimeError: {GUARD}",
                ("torchvision/models/detection/ssd.py", 3, "forward"),
            ),
            "how many boxes",
            False,
        ),
    ],
)
def test_a_library_is_not_blamed_for_what_merely_passes_through_it(tmp_path, log, cause, is_named):
    if CHECKPOINT[0] in log:  # That fault is the TorchScript exporter's.
        log = log.replace("torch/export/", "torch/jit/")
    assert (cause in logged(tmp_path, log)) == is_named


def test_a_fault_of_old_releases_is_not_blamed_on_a_new_one(tmp_path):
    violated = "UserError: Constraints violated (t)!\n  - L['x'].size()[0] was inferred to be 4"
    (tmp_path / "export.log").write_text(
        traceback(violated, ("torch/nn/modules/rnn.py", 8, "forward"))
    )
    assert "unrolls" in lint(tmp_path, "--torch", "2.9", "export.log")[0].text
    assert "unrolls" not in lint(tmp_path, "--torch", "2.16", "export.log")[0].text


def test_every_constraint_is_kept_and_only_fixes_that_were_suggested(tmp_path):
    lines = "".join(
        f"\n  - Not all values of {name} = L['x'].size()[0] satisfy it." for name in "ab"
    )
    violated = f"UserError: Constraints violated (a, b)!{lines}"
    text = logged(tmp_path, traceback(violated))
    assert "values of a" in text and "values of b" in text and "Suggested fixes" not in text
    text = logged(
        tmp_path, traceback(f"{violated}\nSuggested fixes:\n  a = Dim('a', max=9)\n  b = a")
    )
    assert "Suggested fixes: a = Dim('a', max=9); b = a" in text


@pytest.mark.parametrize(("prepend", "is_offered"), [("%none", True), ("%x", False)])
def test_a_rewrite_is_offered_only_for_its_tested_arguments(tmp_path, prepend, is_offered):
    graph = f"""graph(%x : Float(2, 3)):
  %one : int = prim::Constant[value=1]()
  %none : NoneType = prim::Constant()
  %y : Float(2, 3) = aten::diff(%x, %one, %one, {prepend}, %none)
  return (%y)
"""
    (result,) = lint_graph(tmp_path, graph, "--torch", "2.9")
    assert ("x[..., 1:]" in result.text) == is_offered


def test_a_graph_names_the_module_and_its_class(tmp_path):
    scope = "__main__.Net::/nets.Block::blocks.0/torch.nn.MultiheadAttention::attention"
    file, op = "torch/nn/modules/activation.py", "aten::_native_multi_head_attention"
    (tmp_path / "graph.ir").write_text(f"""graph(%x : Float(2, 3)):
  %y : Float(2, 3) = {op}(%x), scope: {scope} # {PACKAGES}/{file}:12:0
  return (%y)
""")
    report = run(tmp_path, "check", "graph.ir").stdout.decode()
    place = f"`model.blocks.0.attention` of class MultiheadAttention, at {file}:12"
    assert f"= inside: {place}" in report and "fast path" in report
    old = run(tmp_path, "check", "--torch", "2.4", "graph.ir").stdout.decode()
    assert "dynamo=True" in report and "dynamo=True" not in old and "set_fastpath_enabled" in old


def test_an_onnx_node_names_the_module_and_its_class(tmp_path):
    metadata = {
        "namespace": ": __main__.Net/blocks.0: nets.Block/blocks.0.mix: nets.Mix/add: aten.add",
        "pkg.torch.onnx.stack_trace": f'  File "{PACKAGES}/nets/mix.py", line 12, in forward\n',
    }
    entries = [onnx.nested(9, onnx.text(1, k), onnx.text(2, v)) for k, v in metadata.items()]
    node = onnx.node("Add", ["x"], "y", *entries)
    model = onnx.model(node, onnx.value_info(11, "x"), onnx.value_info(12, "y"))
    onnx.write(tmp_path / "net.onnx", model)
    (result,) = lint(tmp_path, "net.onnx")
    assert "`model.blocks.0.mix` of class Mix, at nets/mix.py:12" in result.text


UNKNOWN = {"exception": traceback("ValueError: odd")}


@pytest.mark.parametrize(
    ("other", "advice"),
    [
        (None, "other exporter"),
        (
            {"verification": AGREES},
            "dynamo=False, with dynamic_axes for any dynamic dimensions (tried",
        ),
        ({"verification": FAILS}, None),
        ({"verification": AGREES, "warnings": [FROZEN]}, None),
        (UNKNOWN, None),
    ],
)
def test_the_other_exporter_is_offered_unless_it_was_seen_to_fail(tmp_path, other, advice):
    (result,) = recorded(tmp_path, UNKNOWN, **({"other_exporter": other} if other else {}))
    assert advice in result.text if advice else "exporter" not in result.text
    assert "dynamo=True" not in result.text and "exportlint run" not in result.text


CACHE = (
    "RuntimeError: Found <class 'transformers.cache_utils.DynamicCache'> in output, "
    "which is not a known type"
)
NO_CACHE = {"name": "no-cache", "code": ["model.decoder.config.use_cache = False"]}
EAGER = {"name": "eager-attention", "code": ['model.set_attn_implementation("eager")']}
RETURNS_CACHE = {"exception": traceback(CACHE), "open_switches": ["no-cache", "eager-attention"]}


def switched(*switches, **facts):
    return {"changes": ["switched"], "switches": list(switches), **facts}


def test_a_blocker_behind_a_switch_is_reported_with_the_code_that_was_tried(tmp_path):
    file = "transformers/models/t5/modeling_t5.py"
    place = {"file": f"{PACKAGES}/{file}", "line": 368, "scope": "T5::/t5.T5Attention::block.0"}
    view = traceback("ValueError: Cannot view a tensor with shape [2]", (file, 368, "forward"))
    cache, layout = recorded(
        tmp_path,
        RETURNS_CACHE,
        switched(NO_CACHE, exception=view, raised_at=[place]),
        switched(NO_CACHE, EAGER, translated=True, verification=AGREES),
    )
    assert f"`{NO_CACHE['code'][0]}`" in cache.text and "agrees with PyTorch" in cache.text
    assert layout.line == CALL_LINE and f"`{EAGER['code'][0]}`" in layout.text
    assert f"`model.block.0` of class T5Attention, at {file}:368" in layout.text
    assert "use_cache" not in layout.text


@pytest.mark.parametrize(("line", "count"), [(5, 1), (6, 2)])
def test_one_cause_on_one_line_is_one_finding(tmp_path, line, count):
    file = "transformers/integrations/moe.py"
    first = {"exception": traceback(f"RuntimeError: {GUARD}", (file, 5, "forward"))}
    second = traceback("ValueError: odd", (file, line, "forward"))
    results = recorded(tmp_path, first, switched(NO_CACHE, exception=second))
    assert len(results) == count and all("grouped matrix" in it.text for it in results)
    assert "Eq(u0, 1)" in results[0].text and "ValueError: odd" in results[-1].text


def test_a_switch_that_is_set_or_does_not_help_is_not_advised(tmp_path):
    assert "use_cache" in recorded(tmp_path, RETURNS_CACHE)[0].text
    (already,) = recorded(tmp_path, {**RETURNS_CACHE, "open_switches": []})
    (futile,) = recorded(tmp_path, RETURNS_CACHE, switched(NO_CACHE, exception=traceback(CACHE)))
    assert all("use_cache" not in it.text and "FlatModel" in it.text for it in (already, futile))


def test_tracing_past_a_librarys_branch_says_what_it_costs(tmp_path):
    branch = {"exception": traceback(f"RuntimeError: {GUARD}", ("nets/head.py", 3, "forward"))}
    (result,) = recorded(tmp_path, branch, other_exporter={"verification": AGREES})
    assert "dynamo=False" in result.text and "tracing hard-codes it" in result.text


def test_a_known_remedy_that_falls_short_says_where(tmp_path):
    inside = ("torch/nn/utils/rnn.py", 3, "pack_padded_sequence")
    packed = {"exception": traceback("TypeError: odd", inside)}
    (result,) = recorded(tmp_path, packed, other_exporter={"verification": FAILS})
    assert result.rule == "uncapturable-code" and "packed sequence" in result.text
    assert "dynamo=False" in result.text and "succeeds, but on the sample" in result.text


@pytest.mark.parametrize("options", [{}, {"optimize": False}])
def test_an_option_that_the_call_passes_is_not_advised(tmp_path, options):
    inside = ("onnxscript/optimizer/_optimizer.py", 3, "optimize")
    attempt = {"exception": traceback("KeyError: 3", inside)}
    failed = export("x", (Tensor(2),), "model.onnx", attempt=attempt, **options)
    (result,) = lint_record(tmp_path, record_of(failed))
    assert ("optimize=False" in result.text) == (not options) and "onnxscript" in result.text
