"""What is said of a program, beyond which line gets which level."""

import io
import json
import zipfile

import pytest

import measure_dynamo
import tables
from harness import lint, run
from in_torch.dynamo.learning import Trial, learn, rivals

SIGNATURE = "Graph signature:\n    # inputs\n{}\n    # outputs\n{}\nRange constraints: {{}}\n"
LGAMMA = 'y: "f32[3, 3]" = torch.ops.aten.lgamma.default(x)'
CUSTOM = 'y: "f32[3, 3]" = torch.ops.acme.clip.default(x)'
DEFINE = '@torch.library.custom_op("acme::clip", mutates_args=())\ndef clip(x): ...\n'
EXPORT = "torch.onnx.export(model, args, path)\n"
BY_NAME = "torch.onnx.export(model, args, custom_translation_table=t)"
TABLE = "torch.onnx.export(model, args, custom_translation_table={{{}: translate}})\n"


def printed(line, parameters='x: "f32[3, 3]"'):
    return (
        "ExportedProgram:\n"
        "    class GraphModule(torch.nn.Module):\n"
        f"        def forward(self, {parameters}):\n"
        "            # File: /project/model.py:1 in forward, code: y = step(x)\n"
        f"            {line}\n"
        "            return (y,)\n"
    )


def lint_program(folder, text, *options, model="", beside="", torch="2.9"):
    (folder / "model.py").write_text("y = step(x)\n" + model)
    (folder / "export.py").write_text(beside)
    (folder / "program").write_bytes(text.encode() if isinstance(text, str) else text)
    return lint(folder, "--torch", torch, *options, "program")


def call(target, *arguments):
    return printed(f'y: "f32[3, 3]" = torch.ops.aten.{target}({", ".join(["x", *arguments])})')


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (call("linalg_inv.default"), "aten::linalg_inv is decomposed into aten::linalg_inv_ex"),
        (
            call("linalg_matrix_norm.str_ord", "'nuc'"),
            'with ord="nuc" is decomposed into aten::_linalg_svd',
        ),
        (call("linalg_matrix_norm.str_ord", "'nuc'"), 'exports with ord="fro"'),
        (call("linalg_matrix_norm.default", "ord=-2"), "with ord=-2 is decomposed into"),
        (call("sort.stable", "stable=True"), "aten::sort.stable has no ONNX translation"),
        (call("lgamma.default"), "rite `torch.lgamma(p)` as"),
        (
            call("adaptive_max_pool3d.default", "[1, 1, 1]"),
            "dynamo=False: the TorchScript exporter",
        ),
        (printed("y = torch.ops.higher_order.while_loop(x)"), "upgrade to PyTorch 2.15 and onnxs"),
    ],
)
def test_the_report_names_the_cause_and_the_remedies(tmp_path, text, said):
    (result,) = [r for r in lint_program(tmp_path, text) if r.level == "error"]
    assert said in result.text


@pytest.mark.parametrize(
    ("release", "levels"),
    [("2.9", ["error"]), ("2.10", ["error"]), ("2.11", []), ("2.13", []), ("3.0", [])],
)
def test_each_release_gets_its_own_verdict(tmp_path, release, levels):
    text = printed("y = torch.ops.higher_order.while_loop(x)")
    results = lint_program(tmp_path, text, torch=release)
    assert [r.level for r in results if r.rule == "unsupported-operator"] == levels


def test_an_unmeasured_release_is_named(tmp_path):
    (tmp_path / "program.txt").write_text(call("lgamma.default"))
    report = run(tmp_path, "check", "--torch", "2.4", "program.txt").stdout.decode()
    assert "PyTorch 2.4 judged as 2.6" in report and "error[unsupported-operator]" in report


@pytest.mark.parametrize("release", ["2.4", "2.5"])
def test_an_unmeasured_release_gets_a_warning_where_measured_ones_differ(tmp_path, release):
    results = lint_program(tmp_path, call("_unique.default"), torch=release)
    assert [r.level for r in results if r.rule == "unsupported-operator"] == ["warning"]


def test_an_unknown_operator_is_never_an_error(tmp_path):
    (result,) = lint_program(tmp_path, call("added_last_night.default"))
    assert (result.level, result.rule) == ("warning", "unmeasured-operator")


@pytest.mark.parametrize(
    ("line", "model", "beside", "level"),
    [
        (CUSTOM, "", EXPORT, "warning"),
        (CUSTOM, DEFINE, "", "warning"),
        (CUSTOM, DEFINE, EXPORT, "error"),
        (CUSTOM, DEFINE, EXPORT + 'register_custom_op_symbolic("acme::clip", f, 18)', "error"),
        (CUSTOM, DEFINE + "@register_decomposition(clip)\ndef f(x): ...\n", EXPORT, "warning"),
        (CUSTOM, DEFINE, TABLE.format("torch.ops.acme.clip.default"), "warning"),
        (CUSTOM, DEFINE + TABLE.format("torch.ops.acme.clip.default"), "", "note"),
        (LGAMMA, TABLE.format("torch.ops.aten.lgamma.default"), "", "note"),
        (LGAMMA, TABLE.format("torch.ops.prims.lgamma.default"), "", "note"),
        (LGAMMA, TABLE.format("aten.digamma.default"), "", "error"),
        (LGAMMA, TABLE.format("**MORE, aten.erf.default"), "", "warning"),
        (LGAMMA, f"t = {{aten.erf.default: f}}\nt[other] = f\n{BY_NAME}", "", "warning"),
        (LGAMMA, f"t = {{}}\nt[aten.erf.default] = f\n{BY_NAME}", "", "error"),
        (LGAMMA, "# " + TABLE.format("aten.lgamma.default"), "", "error"),
        (LGAMMA, "", "torch.onnx.export(model, custom_translation_table=TABLE)", "warning"),
    ],
)
def test_translation_tables_in_the_sources(tmp_path, line, model, beside, level):
    (result,) = lint_program(tmp_path, printed(line), model=model, beside=beside)
    assert result.level == level


@pytest.mark.parametrize(
    ("torch", "opset", "rules"),
    [("2.6", 17, ["unsupported-opset"]), ("2.9", 17, []), ("2.9", 40, ["unsupported-opset"])],
)
def test_opsets_that_are_not_reached(tmp_path, torch, opset, rules):
    results = lint_program(tmp_path, call("relu.default"), "--opset", str(opset), torch=torch)
    assert [result.rule for result in results] == rules


@pytest.mark.parametrize(("rows", "levels"), [(600000, ["warning"]), (500000, ["note"]), (9, [])])
def test_size_of_the_declared_weights(tmp_path, rows, levels):
    line = 'y: "f32[1, 1024]" = torch.ops.aten.embedding.default(p_table, x)'
    results = lint_program(tmp_path, printed(line, f'p_table: "f32[{rows}, 1024]", x: "i64[1]"'))
    assert [(r.level, r.rule) for r in results] == [(level, "proto-too-large") for level in levels]


def test_a_functional_program_returns_its_updates(tmp_path):
    text = printed(
        'y: "f32[3]" = torch.ops.aten.add.Tensor(b_sum, x)', 'b_sum: "f32[3]", x: "f32[3]"'
    )
    inputs = "    b_sum: BUFFER target='sum' persistent=True\n    x: USER_INPUT"
    text += SIGNATURE.format(inputs, "    y: BUFFER_MUTATION target='sum'")
    (result,) = lint_program(tmp_path, text)
    assert result.rule == "dropped-update" and "`sum`" in result.text


def tree(kind, *children, keys=None):
    return {"type": f"builtins.{kind}", "context": json.dumps(keys), "children_spec": children}


def serialized(names, arguments, result):
    tensors = [{"as_tensor": {"name": name}} for name in names]
    trees = {"in_spec": tree("tuple", arguments, tree("dict", keys=[])), "out_spec": result}
    call = {key: json.dumps([1, spec]) for key, spec in trees.items()}
    types = {name: {"dtype": 7, "sizes": []} for name in names}
    module = {
        "graph": {"inputs": tensors, "outputs": tensors, "nodes": [], "tensor_values": types},
        "signature": {
            "input_specs": [{"user_input": {}}] * len(names),
            "output_specs": [{"user_output": {}}] * len(names),
        },
        "module_call_graph": [{"signature": {**call, "forward_arg_names": ["batch", "scale"]}}],
    }
    program = {"schema_version": {"major": 8, "minor": 14}, "graph_module": module}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("serialized_exported_program.json", json.dumps(program))
    return buffer.getvalue()


def test_nested_values_are_listed_in_their_flat_order(tmp_path):
    arguments = tree("tuple", tree("dict", {}, {}, keys=["b", "a"]), {})
    result = tree("tuple", {}, tree("list", {}, {}))
    results = lint_program(tmp_path, serialized(["batch_b", "batch_a", "scale"], arguments, result))
    said = " ".join(result.text for result in results)
    assert '3 ONNX inputs: batch["b"] as batch_b, batch["a"] as batch_a, scale' in said
    assert "3 ONNX outputs: result[0], result[1][0], result[1][1]" in said


def test_flat_values_get_no_note(tmp_path):
    pair = tree("tuple", {}, {})
    assert lint_program(tmp_path, serialized(["batch", "scale"], pair, pair)) == []


def test_tables_survive_expansion(tmp_path, monkeypatch):
    current = measure_dynamo.Tables()
    written = {
        kind: tables.read(measure_dynamo.table_path(kind)) for kind in ("operators", "failures")
    }
    monkeypatch.setattr(measure_dynamo, "table_path", lambda kind: tmp_path / kind)
    current.write()
    assert tables.read(tmp_path / "operators") == written["operators"]
    assert tables.read(tmp_path / "failures") == written["failures"]


def trial(fails, **traits):
    outcome = {"cause": "missing", "culprit": "aten::svd"} if fails else {}
    return Trial({"call.complex": "no", **traits}, outcome)


def test_a_rule_covers_no_call_that_exported():
    trials = [trial(o in "23" and r == "2", ord=o, rank=r) for o in "0123" for r in "12"]
    (rule,) = learn(trials)
    assert rule.conditions == {"ord": {"2", "3"}, "rank": {"2"}}
    assert learn([trial(True, ord="2"), trial(False, ord="2")]) == []


def test_an_equally_good_explanation_is_kept():
    trials = [trial(True, **{"p": "1", "x.rank": "2"}), trial(False, **{"p": "2", "x.rank": "3"})]
    (rule,) = learn(trials)
    assert (rule.conditions, rivals(rule, trials)) == ({"p": {"1"}}, {"x.rank": {"2"}})
