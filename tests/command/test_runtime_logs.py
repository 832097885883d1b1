"""Errors of the runtimes, which lead through the model to a Python line. The names are our own."""

# ruff: noqa: E501 (the lines of a log stay whole)

import pytest

import onnx_files as onnx
from harness import lint, run

SOURCE = "def forward(self, x):\n    y = pad(x)\n    z = det(y)\n    return z + y\n"
PAD, DET, ADD = 2, 3, 4
STAMP = "[01/31/2025-12:00:00]"
TRTEXEC_8 = f"""\
&&&& RUNNING TensorRT.trtexec [TensorRT v8601] # trtexec --onnx=/build/net.onnx
{STAMP} [W] [TRT] onnx2trt_utils.cpp:374: Your ONNX model has been generated with INT64 weights
{STAMP} [I] [TRT] No importer registered for op: Det. Attempting to import as plugin.
{STAMP} [E] [TRT] ModelImporter.cpp:771: While parsing node number 1 [Det -> "z"]:
{STAMP} [E] [TRT] ModelImporter.cpp:772: --- Begin node ---
{STAMP} [E] [TRT] ModelImporter.cpp:773: input: "y"
output: "z"
name: "/head/Det"
op_type: "Det"

{STAMP} [E] [TRT] ModelImporter.cpp:774: --- End node ---
{STAMP} [E] [TRT] ModelImporter.cpp:777: ERROR: builtin_op_importers.cpp:5404 In function importFallbackPluginImporter:
[8] Assertion failed: creator && "Plugin not found, are the plugin name, version, and namespace correct?"
{STAMP} [E] Failed to parse onnx file
{STAMP} [I] Finished parsing network model. Parse time: 0.1
{STAMP} [E] Parsing model failed
&&&& FAILED TensorRT.trtexec [TensorRT v8601] # trtexec --onnx=/build/net.onnx
"""
WRAP = """\
While validating ONNX node '<Node(Pad): y>': Exception from src/frontends/onnx/frontend/src/op/pad.cpp:32:
Unsupported padding mode: [wrap]
"""
OPENVINO = f"""\
Traceback (most recent call last):
  File "/ci/deploy.py", line 3, in <module>
    core.compile_model("net.onnx", "CPU")
RuntimeError: Exception from src/inference/src/cpp/core.cpp:132:
Model wasn't fully converted. Failed operations detailed log:
-- Pad-19 with a message:
{WRAP}
-- Add-19 with a message:
While validating ONNX node '<Node(Add): sum>':
Unsupported input type dynamic

Summary:
-- No conversion rule found for operations: Det-19
-- Conversion is failed for: Pad-19, Add-19
"""
LOGS = {
    "trtexec-8": (TRTEXEC_8, DET, "TensorRT does not support the Det node '/head/Det'"),
    "trtexec-10": (
        f"{STAMP} [E] In node 0 with name: /stem/Pad and operator: Pad (importPad): UNSUPPORTED_NODE: no such mode",
        PAD,
        "the Pad node '/stem/Pad': no such mode",
    ),
    "tensorrt-layer": (
        f"{STAMP} [TRT] [E] 4: /Add_1_OutputLayer: IIfConditionalOutputLayer inputs must have the same shape. Shapes are [2] and [2,1].",
        ADD,
        "they are [2] and [2,1]",
    ),
    "tensorrt-squeeze": (
        "In node 0 with name: /stem/Pad and operator: Pad (f): UNSUPPORTED_NODE_DYNAMIC: Cannot infer squeeze dimensions from a dynamic shape!",
        PAD,
        "x.squeeze(1)",
    ),
    "tensorrt-constant": (
        'In node 0 with name: /stem/Pad and operator: Pad (f): UNSUPPORTED_NODE: Assertion failed: pads.is_weights() && "The pads must be an initializer!"',
        PAD,
        "a computed value: The pads must be an initializer",
    ),
    "tensorrt-fusion": (
        f"{STAMP} [E] Error[10]: Error Code 10: Internal Error (Could not find any implementation for node {{ForeignNode[/head/Det.../Add_1]}}.)",
        DET,
        "--memPoolSize",
    ),
    "openvino": (WRAP, PAD, "the Pad node 'y': Unsupported padding mode: [wrap]"),
    "webgpu": (
        """Uncaught (in promise) Error: [WebGPU] Kernel "[Add] /Add_1" failed. Error: Can't perform binary op""",
        ADD,
        "the Add node '/Add_1': Can't perform binary op",
    ),
    "webgl": ("TypeError: cannot resolve operator 'Det' with opsets: ai.onnx v17", DET, "WebGL"),
    "wasm": (
        "Error: Can't create a session. ERROR_CODE: 1, ERROR_MESSAGE: memcpy.cc:254 !type.empty() was false. "
        "Provider type for Add node with name '/Add_1' is not set.",
        ADD,
        "has a kernel for the Add node '/Add_1'",
    ),
    "onnxruntime": (
        "[ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Det(11) node with name '/head/Det'",
        DET,
        "no implementation of the Det node",
    ),
}


def traced(op, name, inputs, output, line):
    trace = f'  File "/ci/net.py", line {line}, in forward\n'
    entry = onnx.nested(9, onnx.text(1, "pkg.torch.onnx.stack_trace"), onnx.text(2, trace))
    return onnx.node(op, inputs, output, onnx.text(3, name), entry)


def write_model(path, det_line=DET):
    nodes = [
        traced("Pad", "/stem/Pad", ["x"], "y", PAD),
        traced("Det", "/head/Det", ["y"], "z", det_line),
        traced("Add", "/Add", ["x", "x"], "twice", 1),
        traced("Add", "/Add_1", ["z", "y"], "sum", ADD),
    ]
    onnx.write(path, onnx.model(*nodes, onnx.value_info(11, "x"), onnx.value_info(12, "sum")))


@pytest.fixture
def project(tmp_path):
    (tmp_path / "net.py").write_text(SOURCE)
    write_model(tmp_path / "net.onnx")
    return tmp_path


def check(folder, log):
    (folder / "deploy.log").write_text(log)
    return lint(folder, "deploy.log")


def places(results):
    return [(result.path, result.line) for result in results]


@pytest.mark.parametrize("name", LOGS)
def test_an_error_is_explained_on_its_python_line(project, name):
    log, line, words = LOGS[name]
    (result,) = check(project, log)
    assert (result.level, result.rule) == ("error", "runtime-unsupported")
    assert (result.path, result.line) == ("net.py", line) and words in result.text


@pytest.mark.parametrize(
    "line",
    [
        "ValueError: Conv weights must be an initializer.",
        "RuntimeError: the scales should be initializers",
        "main.c:7:8: error: array initializer must be an initializer list",
    ],
)
def test_words_that_other_tools_use_too_are_not_blamed_on_tensorrt(project, line):
    (project / "deploy.log").write_text(line + "\n")
    assert b"TensorRT" not in run(project, "check", "deploy.log").stdout


def test_openvino_gives_a_finding_for_each_node_at_fault(project):
    assert places(check(project, OPENVINO)) == [("net.py", PAD), ("net.py", DET)]


def test_a_pipe_finds_the_model_that_it_names(project):
    assert places(lint(project, "-", input=TRTEXEC_8.encode())) == [("net.py", DET)]


def test_a_log_of_another_model_stays_on_its_own_line(project):
    assert places(check(project, TRTEXEC_8.replace("net.onnx", "other.onnx"))) == [
        ("deploy.log", 4)
    ]


def test_models_that_disagree_give_no_line(project):
    write_model(project / "older.onnx", det_line=PAD)
    assert places(check(project, LOGS["webgl"][0])) == [("deploy.log", 1)]


def test_a_model_outside_the_project_is_not_used(project):
    inner = project / "inner"
    (inner / ".git").mkdir(parents=True)
    (inner / "net.py").write_text(SOURCE)
    log = TRTEXEC_8.replace("/build/", f"{project}/")
    assert places(check(inner, log)) == [("deploy.log", 4)]


def test_an_error_that_trtexec_got_past_is_a_warning(project):
    log = f"{LOGS['tensorrt-fusion'][0]}\n&&&& PASSED TensorRT.trtexec [TensorRT v8601]\n"
    assert [result.level for result in check(project, log)] == ["warning"]


def test_a_failed_build_is_never_clean(project):
    lines = TRTEXEC_8.splitlines()
    (result,) = check(project, f"{lines[1]}\n{STAMP} [E] Something new\n{lines[-1]}\n")
    assert (result.level, result.rule) == ("error", "unrecognized-failure")
