"""Models judged for the runtimes that --runtime names, and for float16."""

import jsonschema
import pytest

import onnx_text
import tables
from harness import lint, run
from records import CALL_LINE, SCHEMA, export, frame, lint_record, record_of
from rule_files import RULES


def model(body, inputs="float[1,2,8,8] x", output="float[a,b,c,d] y", opset=20, constants=""):
    header = f'<ir_version: 9, opset_import: ["" : {opset}, "mine" : 1]>'
    return f"{header} main ({inputs}) => ({output}) {constants and f'<{constants}>'} {{ {body} }}"


def pad(mode):
    return model(f'y = Pad <mode = "{mode}"> (x, p)', constants="int64[8] p = {0,0,1,1,0,0,1,1}")


def resize(antialias, size, shape="1,2,8,8"):
    body = f'y = Resize <mode = "linear", antialias = {antialias}> (x, , , s)'
    return model(body, f"float[{shape}] x", constants=f"int64[4] s = {{1, 2, {size}, {size}}}")


def grid_sample(opset):
    return model("y = GridSample (x, g)", "float[1,2,8,8] x, float[1,3,3,2] g", opset=opset)


def squeeze_if(other):
    then = "g () => (float[a,b,c] t) { s = Constant <value = int64[1] {0}> () t = Squeeze (x, s) }"
    body = f"z = If <then_branch = {then}, else_branch = h () => {other}> (c)"
    return model(f"{body} y = Size (z)", "float[1,2,8,8] x, bool c", "int64 y")


def volume(mode):
    body = f'y = Resize <mode = "{mode}"> (x, , s)'
    scales = "float[5] s = {1, 2, 2, 2, 1}"
    return model(body, "float[1,4,4,4,2] x", "float[a,b,c,d,e] y", constants=scales)


def conv_integer(*zeros):
    listed = ", ".join(map(str, zeros))
    constants = f"uint8 z = {{1}}, uint8[{len(zeros)}] v = {{{listed}}}"
    inputs = "uint8[1,2,8,8] x, uint8[2,2,3,3] w"
    return model("y = ConvInteger (x, w, z, v)", inputs, "int32[a,b,c,d] y", constants=constants)


def dropout(last):
    body = f"r = Relu (x) d, m = Dropout (r, p, t) y = {last}"
    return model(body, constants="float p = {0.1}, bool t = {0}")


def split(sizes):
    body = "s = SplitToSequence <axis = 1> (x, k) y = SequenceAt (s, i)"
    return model(body, f"float[1,2,8,8] x, {sizes} k", constants="int64 i = {0}")


def unbind(shape):
    body = "s = SplitToSequence <axis = 0, keepdims = 0> (x) y = SequenceAt (s, i)"
    return model(body, f"float[{shape}] x", "float[a,b] y", constants="int64 i = {0}")


def squeeze_by_size(size):
    """As the TorchScript exporter writes x.squeeze(1)."""
    branches = (
        "then_branch = g () => (float[] t) { t = Squeeze (x, one) },"
        "else_branch = h () => (float[] e) { e = Identity (x) }"
    )
    body = (
        f"s = Shape (x) m = Gather (s, one) c = Equal (m, one) q = If <{branches}> (c) y = Relu (q)"
    )
    return model(body, f"float[n,{size},4] x", "float[n,4] y", constants="int64[1] one = {1}")


def of_domain(domain, op):
    return model(f"y = {domain}.{op} (x, x)").replace("mine", domain)


def quantized_product(a, b, y):
    zeros = ", ".join(f"{it} {name}z = {{1}}" for name, it in zip("aby", (a, b, y)))
    body = "y = QLinearMatMul (a, s, az, b, s, bz, s, yz)"
    inputs = f"{a}[2,2] a, {b}[2,2] b"
    return model(body, inputs, f"{y}[2,2] y", constants=f"float s = {{1}}, {zeros}")


def determinant(last):
    return model(f"d = Det (x) e = Relu (d) y = {last}", "float[3,3] x", "float[a,b] y")


APPENDED = model(
    "e = SequenceEmpty () s = SequenceInsert (e, x) y = ConcatFromSequence <axis = 0> (s)"
)
FUNCTION = model("y = mine.f (x)") + (
    ' <domain: "mine", opset_import: ["" : 20]> f (a) => (b) { b = Relu (a) }'
)
IRFFT = model("y = DFT <inverse = 1, onesided = 1, axis = 2> (x)", "float[1,2,5,2] x", opset=17)
FOLD = model(
    "y = Col2Im (x, i, b)", "float[1,8,9] x", constants="int64[2] i = {4, 4}, int64[2] b = {2, 2}"
)
SHORT_RELU = model("y = Relu (x)", "int16[1,2,8,8] x", "int16[a,b,c,d] y")
UNSORTED = model("y = Abs (t) t = Neg (x)")
SIZES = model("s = Shape (x) t = Abs (s) y = Reshape (x, t)", "float[n,2,8,8] x")
POOL = of_domain("org.pytorch.aten", "adaptive_avg_pool2d")
ONE_HOT = model(
    "y = OneHot (x, n, v)", "int64[3] x", "int64[3,4] y", 17, "int64 n = {4}, int64[2] v = {0, 1}"
)
NEAREST = resize(1, 4).replace("linear", "nearest")
CUSTOM = model("y = mine.Warp (x)")

CASES = [
    (pad("wrap"), "openvino@2026.5", "error[runtime-unsupported] Pad with `mode` = wrap"),
    (pad("wrap"), "openvino@2025.1", "error[runtime-unsupported] OpenVINO 2025.1"),
    (pad("wrap"), "openvino@2031.1", "warning[runtime-unsupported] newer"),
    (pad("wrap"), "openvino@2023.1", "warning[runtime-unsupported] older"),
    (pad("wrap"), "tensorrt@8.6", "warning[runtime-unsupported] 6ba67d3"),
    (pad("wrap"), "tensorrt@10.1", None),
    (pad("wrap"), "onnxruntime", None),
    (pad("edge"), "openvino", None),
    (resize(1, 4), "openvino@2026.5", "warning[runtime-mismatch] `antialias` = 1"),
    (resize(1, 4, "1,2,h,w"), "openvino@2026.5", "warning[runtime-mismatch] depends on the sizes"),
    (resize(0, 4), "openvino@2026.5", None),
    (resize(0, 4, "n,c,h,w").replace("linear", "cubic"), None, None),
    (resize(0, 4, "n,c,h,w"), "onnxruntime-web", None),
    (grid_sample(20), "onnxruntime-web", "warning[runtime-fallback] GridSample-20"),
    (grid_sample(19), "onnxruntime-web", None),
    (
        model("y = Abs (x)", "int8[1,2,8,8] x", "int8[a,b,c,d] y"),
        "onnxruntime-web",
        "warning[runtime-fallback] int8",
    ),
    (SIZES, "onnxruntime-web", None),
    (IRFFT, "onnxruntime@1.21", "error[runtime-unsupported] `onesided` = 1"),
    (IRFFT, "onnxruntime@1.25", "warning[runtime-unsupported] only 1.24"),
    (IRFFT, "onnxruntime@1.32", None),
    (FOLD, "tensorrt@10.1", "warning[runtime-unsupported] does not take Col2Im"),
    (
        squeeze_if("(float[a,b,c,d] e) { e = Identity (x) }"),
        "tensorrt",
        "warning[runtime-unsupported] unlike ranks",
    ),
    (
        squeeze_if(
            "(float[a,b,c] e) { u = Constant <value = int64[1] {0}> () e = Squeeze (x, u) }"
        ),
        "tensorrt",
        None,
    ),
    (SHORT_RELU, "onnxruntime", "error[runtime-unsupported] int16"),
    (SHORT_RELU, "tensorrt", None),
    (CUSTOM, "tensorrt", "warning[runtime-unsupported] a plugin"),
    (CUSTOM, "openvino", "warning[runtime-unsupported] an extension"),
    (CUSTOM, "onnxruntime-web", "error[runtime-unsupported] Warp"),
    (FUNCTION, "openvino", "warning[runtime-unsupported] an extension"),
    (FUNCTION, "tensorrt", None),
    (FUNCTION, "onnxruntime", None),
    (volume("nearest"), "onnxruntime", None),
    (volume("linear"), "onnxruntime", "error[runtime-unsupported] `mode` = linear"),
    (grid_sample(16), "openvino@2025.4", None),
    (
        grid_sample(20).replace("GridSample", 'GridSample <mode = "linear">'),
        "openvino@2025.4",
        "error[runtime-unsupported] `mode` = linear",
    ),
    (conv_integer(1), "onnxruntime", None),
    (conv_integer(1, 2), "onnxruntime", "error[runtime-unsupported] of rank 1"),
    (dropout("Relu (d)"), "onnxruntime-web", None),
    (dropout("Where (m, d, x)"), "onnxruntime-web", "error[runtime-unsupported] Dropout"),
    (split("int64[2]"), "openvino@2026.5", None),
    (split("int64"), "openvino@2026.5", "error[runtime-unsupported] computed `split`"),
    (unbind("3,n,4"), "openvino@2026.5", None),
    (unbind("n,3,4"), "openvino@2026.5", "warning[runtime-unsupported] a dynamic dimension"),
    (squeeze_by_size(1), "openvino", None),
    (squeeze_by_size("m"), "openvino", "error[runtime-unsupported] unlike ranks"),
    (POOL, "openvino", None),
    (POOL, "onnxruntime", "error[unknown-operator] did not convert"),
    (of_domain("org.pytorch.aten", "relu"), "openvino", "error[unknown-operator] did not convert"),
    (of_domain("org.openvinotoolkit", "FakeQuantize"), "openvino", None),
    (
        of_domain("org.openvinotoolkit", "Warp"),
        "openvino",
        "warning[runtime-unsupported] extension",
    ),
    (ONE_HOT, "onnxruntime-web", "warning[runtime-fallback] OneHot"),
    (NEAREST, "openvino", None),
    (NEAREST, "onnxruntime", "error[runtime-unsupported] `antialias` = 1"),
    (quantized_product("int8", "int8", "int8"), "onnxruntime-web", "warning[runtime-fallback] "),
    (quantized_product("int8", "uint8", "uint8"), "onnxruntime-web", "error[runtime-unsupported] "),
    (
        model("y = Equal (x, z)", "int8[3] x, int8[3] z", "bool[3] y"),
        "onnxruntime-web",
        "warning[runtime-fallback] ",
    ),
    (
        model("s = Sqrt (x) y = Elu (s)", opset=6),
        "onnxruntime-web",
        "warning[runtime-fallback] it has opset 6",
    ),
    (model("y = Identity (x)"), "openvino", None),
    (
        model(
            "s = SequenceConstruct (x) t = Identity (s) y = SequenceLength (t)", output="int64 y"
        ),
        "openvino",
        None,
    ),
    (
        model("t = Identity (x) y = SequenceLength (t)", "seq(float[2]) x", "int64 y"),
        "openvino",
        "error[runtime-unsupported] `input` from input",
    ),
    (determinant("Relu (x)"), "openvino", None),
    (determinant("Add (x, e)"), "openvino", "error[runtime-unsupported] Det"),
    (APPENDED, "openvino@2026.5", None),
    (UNSORTED, "onnxruntime", "warning[undefined-value] sort the nodes themselves"),
    (UNSORTED, None, "error[undefined-value] before"),
]


def lint_model(folder, text, *runtimes):
    onnx_text.save(folder / "model.onnx", text)
    return lint(folder, "model.onnx", *(f"--runtime={it}" for it in runtimes if it))


def briefly(results):
    return [f"{it.level}[{it.rule}]" for it in results]


@pytest.mark.parametrize(("text", "runtime", "finds"), CASES, ids=range(len(CASES)))
def test_case(tmp_path, text, runtime, finds):
    results = lint_model(tmp_path, text, runtime)
    heading, _, words = (finds or "").partition(" ")
    assert briefly(results) == [heading] * bool(finds), results
    assert all(words in it.text for it in results), results


def test_each_runtime_gets_its_own_finding_once(tmp_path):
    results = lint_model(
        tmp_path, pad("wrap"), "openvino", "tensorrt@8.6", "openvino", "onnxruntime"
    )
    assert sorted("OpenVINO" in it.text for it in results) == [False, True]


@pytest.mark.parametrize(
    ("text", "runtime", "advice"),
    [
        (pad("wrap"), "openvino", "`mode` = constant, edge or reflect"),
        (pad("wrap"), "openvino", "torch.cat("),
        (grid_sample(20), "onnxruntime-web", "opset_version=19"),
        (IRFFT, "onnxruntime@1.24", "upgrade to ONNX Runtime 1.28"),
    ],
)
def test_help_says_what_works(tmp_path, text, runtime, advice):
    onnx_text.save(tmp_path / "model.onnx", text)
    assert advice in run(tmp_path, "check", "--runtime", runtime, "model.onnx").stdout.decode()


def test_the_configuration_takes_a_list_and_the_command_line_replaces_it(tmp_path):
    (tmp_path / ".exportlint.yaml").write_text("version: 1\nruntime: [openvino, tensorrt@8.6]\n")
    assert len(lint_model(tmp_path, pad("wrap"))) == 2
    assert lint_model(tmp_path, pad("wrap"), "onnxruntime") == []


@pytest.mark.parametrize("option", ["--runtime=tvm", "--runtime=openvino@new", "--precision=int8"])
def test_a_wrong_value_names_the_right_ones(tmp_path, option):
    done = run(tmp_path, "run", option, "--", "true")
    assert done.returncode == 2
    assert ("float16" if "precision" in option else "openvino or tensorrt") in done.stderr.decode()


def test_limits_name_only_what_their_operators_have():
    operators = tables.read(RULES / "tables" / "onnx-operators.yaml")
    for path in (RULES / "tables" / "targets").glob("*-limits.yaml"):
        for op, rows in tables.read(path).items():
            parts = [
                it.get(key, "")
                for it in operators.get(op, [])
                for key in ("inputs", "outputs", "attributes")
            ]
            names = {"version", *(part.split(":")[0] for part in " ".join(parts).split())}
            used = {trait.split(".")[0] for row in rows for trait in row.get("when", {})}
            assert used <= names, (path.name, op)


# Under `run`.

NODE_LINE = 5
AGREES = {
    "kind": "sample",
    "outputs": [{"name": "y", "dtype": "float32", "difference": 0, "scale": 1}],
}
DIFFERS = {
    "kind": "sample",
    "outputs": [{"name": "y", "dtype": "float32", "difference": 1, "scale": 1}],
}
VERIFIED = {"mode": "on", "runtime": "1.32.0", "finished": True, "trials": [AGREES]}


def lint_run(folder, text, verification, *options, values=("y",)):
    onnx_text.save(folder / "copy.onnx", text)
    written = {
        "copy": str(folder / "copy.onnx"),
        "bytes": (folder / "copy.onnx").stat().st_size,
        "node_stacks": [
            {"stack": [frame(NODE_LINE + i)], "values": [name]} for i, name in enumerate(values)
        ],
    }
    facts = {"outcome": "exported", "written": written, "verification": verification}
    record = record_of(export("x", facts=facts))
    schema = {"definitions": SCHEMA["definitions"], "$ref": "#/definitions/verification"}
    jsonschema.Draft7Validator(schema).validate(verification)
    results = lint_record(folder, record, *options)
    return [(it.level, it.rule, it.line) for it in results]


def in_openvino(**facts):
    return {**VERIFIED, "others": {"openvino": {"runtime": "2026.5.1", "trials": [], **facts}}}


REFUSAL = {"load_error": "Exception from core.cpp:105:\nit is too odd", "culprit": "y"}
NOT_INSTALLED = {**VERIFIED, "others": {"openvino": {"skipped": "it is not installed"}}}
UNSUPPORTED = ("error", "runtime-unsupported", NODE_LINE)
MISMATCH = ("error", "runtime-mismatch", NODE_LINE)


@pytest.mark.parametrize(
    ("text", "verification", "expected"),
    [
        (pad("wrap"), NOT_INSTALLED, [UNSUPPORTED, ("note", "incomplete-analysis", CALL_LINE)]),
        (pad("wrap"), in_openvino(**REFUSAL), [UNSUPPORTED]),
        (pad("edge"), in_openvino(**REFUSAL), [UNSUPPORTED]),
        (pad("wrap"), in_openvino(finished=True, trials=[AGREES]), []),
        (resize(1, 4), in_openvino(finished=True, trials=[AGREES]), []),
        (resize(1, 4), in_openvino(finished=True, trials=[DIFFERS]), [MISMATCH]),
        (resize(0, 4), in_openvino(finished=True, trials=[DIFFERS], culprit="y"), [MISMATCH]),
    ],
    ids=range(7),
)
def test_what_openvino_did_outranks_its_table(tmp_path, text, verification, expected):
    assert lint_run(tmp_path, text, verification, "--runtime", "openvino") == expected


def test_another_installed_release_does_not_speak_for_the_named_one(tmp_path):
    agreeing = in_openvino(finished=True, trials=[AGREES])
    assert lint_run(tmp_path, pad("wrap"), agreeing, "--runtime=openvino@2025.4") == [UNSUPPORTED]


def test_a_missing_cpu_kernel_is_no_error_for_another_target(tmp_path):
    refused = {**VERIFIED, "load_error": "Could not find an implementation for Relu(14)"}
    assert lint_run(tmp_path, SHORT_RELU, refused) == [UNSUPPORTED]
    found = lint_run(tmp_path, SHORT_RELU, refused, "--runtime", "tensorrt")
    assert found == [("note", "incomplete-analysis", CALL_LINE)]


NORM = model(
    "square = Mul (x, x) mean = ReduceMean (square) sum = Add (mean, e) y = Div (x, sum)",
    constants="float e = {1e-6}",
)


@pytest.mark.parametrize(
    ("ranges", "lines"),
    [
        ({"square": (1, 9e4), "mean": (7e4, 7e4), "sum": (7e4, 7e4)}, [0]),
        ({"square": (1, 65000)}, []),
        ({"x": (1, 1e5), "square": (1, 1e10)}, [0, 3]),
        ({"square": (1e-12, 1e-9), "mean": (1e-10, 1e-10)}, [0]),
        ({"square": (1e-12, 4)}, []),
        ({"square": (1e-12, 4), "mean": (1e-11, 2), "sum": (1e-11, 2)}, [0]),
        ({"mean": (1e-9, 1e-9)}, []),
        ({"e": (1e-12, 1e-12)}, [2]),
        ({"e": (1e-7, 1e-7)}, []),
        ({"e": (1e9, 1e9), "sum": (1e9, 1e9)}, [2]),
    ],
)
def test_only_the_first_values_that_float16_cannot_hold_are_reported(tmp_path, ranges, lines):
    values = [
        {"name": name, "smallest": smallest, "largest": largest, "count": 1}
        for name, (smallest, largest) in ranges.items()
    ]
    verification = {**VERIFIED, "ranges": {"values": values}}
    found = lint_run(tmp_path, NORM, verification, values=["square", "mean", "sum", "y"])
    assert found == [("warning", "float16-range", NODE_LINE + line) for line in lines]


@pytest.mark.parametrize(("count", "notes"), [(10, 0), (12, 1)])
def test_a_list_of_ranges_that_is_cut_short_says_so(tmp_path, count, notes):
    names = [f"v{i}" for i in range(count)]
    text = model(" ".join(f"{it} = Exp (x)" for it in names) + " y = Relu (x)")
    values = [{"name": name, "smallest": 1, "largest": 1e5} for name in names]
    found = lint_run(tmp_path, text, {**VERIFIED, "ranges": {"values": values}}, values=names)
    assert sum(rule == "float16-range" for _, rule, _ in found) == 10
    assert found.count(("note", "incomplete-analysis", CALL_LINE)) == notes


def test_ranges_that_were_not_measured_are_a_gap(tmp_path):
    found = lint_run(tmp_path, NORM, {**VERIFIED, "ranges": {"skipped": "no runtime"}})
    assert found == [("warning", "incomplete-analysis", CALL_LINE)]
