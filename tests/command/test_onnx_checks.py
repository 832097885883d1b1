"""The checks of ONNX models. tests/live holds the cases to the real checker and runtime."""

import os
import random

import pytest

import onnx_files as onnx
import onnx_text
import tables
from harness import lint, run
from onnx_cases import CASES
from rule_files import RULES

HEADER = '<ir_version: 8, opset_import: ["" : 17, "local" : 1]>\n'
OPERATORS = [
    name for name in tables.read(RULES / "tables" / "onnx-operators.yaml") if ":" not in name
]


def lint_text(folder, text, *options):
    onnx_text.save(folder / "model.onnx", text if text.startswith("<") else HEADER + text)
    return lint(folder, "model.onnx", *options)


def lint_parts(folder, parts, *options):
    onnx.write(folder / "model.onnx", parts)
    return lint(folder, "model.onnx", *options)


def summary(results):
    return [(result.level, result.rule) for result in results]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(tmp_path, case):
    results = lint_text(tmp_path, case.text, "--runtime", "onnxruntime")
    assert len(results) == len(case.finds), results
    for expected in case.finds:
        kind, _, words = expected.partition(" ")
        said = [r.text.replace("\\", "") for r in results if f"{r.level}[{r.rule}]" == kind]
        assert any(words.lower() in text.lower() for text in said), results


INT16_RELU = "g (int16[2] x) => (int16[2] y) { y = Relu (x) }"
OPSET_21 = '<ir_version: 9, opset_import: ["" : 21]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
DOUBLE_COS = "g (double[2] x) => (double[2] y) { y = Cos (x) }"


@pytest.mark.parametrize(
    ("text", "runtime", "level", "said"),
    [
        (INT16_RELU, None, "warning", "an error only with --runtime"),
        (INT16_RELU, "onnxruntime@1.20", "error", "ONNX Runtime 1.20 has no CPU kernel of Relu-14"),
        (INT16_RELU, "onnxruntime@9.0", "warning", "the release that you named is newer"),
        (
            OPSET_21,
            "onnxruntime@1.17",
            "error",
            "at most 20. Export at opset 20 or lower, or upgrade to ONNX Runtime 1.18",
        ),
        (OPSET_21, "onnxruntime@1.18", None, None),
        (DOUBLE_COS, "onnxruntime@1.17", "error", "or upgrade to ONNX Runtime"),
        (DOUBLE_COS, "onnxruntime", None, None),
    ],
)
def test_the_runtime_decides_the_level(tmp_path, text, runtime, level, said):
    results = lint_text(tmp_path, text, *(["--runtime", runtime] if runtime else []))
    assert [(r.level, said in r.text) for r in results] == ([(level, True)] if level else [])


def test_an_unmeasured_runtime_is_named(tmp_path):
    lint_text(tmp_path, INT16_RELU)
    report = run(tmp_path, "check", "--runtime", "onnxruntime@1.10", "model.onnx").stdout.decode()
    assert "ONNX Runtime 1.10 judged as 1.16, the nearest measured" in report


def test_operators_of_a_future_opset_are_not_judged(tmp_path):
    text = '<ir_version: 8, opset_import: ["" : 500]> g (float x) => (float y) { y = Next (x) }'
    assert set(summary(lint_text(tmp_path, text))) == {
        ("warning", "incomplete-analysis"),
        ("warning", "runtime-unsupported"),
    }


def external(**entries):
    listed = ", ".join(f'"{key}" : "{value}"' for key, value in entries.items())
    return f"g (float[2] x) => (float[2] y) <float[2] w = [{listed}]> {{ y = Add (x, w) }}"


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ({"location": "data/w.bin"}, None),
        ({"location": "data/w.bin", "offset": 8, "length": 8}, None),
        ({"location": "data/../data/w.bin"}, None),
        ({"location": "w..link"}, None),
        ({"location": "data/w.bin", "offset": 9}, "has only 16 bytes"),
        ({"location": "data/w.bin", "offset": 2**63 - 1}, "has only 16 bytes"),
        ({"location": "data/w.bin", "length": 16}, "its external length is 16"),
        ({"location": "data/w.bin", "offset": -1}, "not a count of bytes"),
        ({"location": "w.bin"}, "there is no such file"),
        ({"location": "dangling"}, "there is no such file"),
        ({"location": "data"}, "not a regular file"),
        ({"location": "pipe"}, "not a regular file"),
        ({"location": "../blob"}, "not a relative path below"),
        ({"location": "..\\blob"}, "not a relative path below"),
        ({"location": "/data/w.bin"}, "not a relative path below"),
        ({"offset": 0}, "names no file"),
    ],
)
def test_external_data(tmp_path, entries, said):
    folder = tmp_path / "snapshot"
    (folder / "data").mkdir(parents=True)
    (folder / "data" / "w.bin").write_bytes(bytes(16))
    (tmp_path / "blob").write_bytes(bytes(8))
    (folder / "w..link").symlink_to("../blob")
    (folder / "dangling").symlink_to("../nothing")
    os.mkfifo(folder / "pipe")
    onnx_text.save(tmp_path / "model-blob", HEADER + external(**entries))
    (folder / "model.onnx").symlink_to("../model-blob")
    results = lint(tmp_path, "snapshot/model.onnx")
    assert [(r.rule, said in r.text) for r in results] == (
        [("external-data", True)] if said else []
    )


def test_external_data_is_not_sought_for_standard_input(tmp_path):
    model = onnx.to_bytes(onnx_text.parse(HEADER + external(location="w.bin")))
    assert summary(lint(tmp_path, "-", input=model)) == [("note", "external-data")]


def stored(element, dims, *fields):
    sizes = (onnx.number(1, size) for size in dims)
    return [*onnx_text.joined([*sizes, onnx.number(2, element), onnx.text(8, "w"), *fields])]


@pytest.mark.parametrize(
    ("tensor", "said"),
    [
        (stored(2, [3], onnx.number(5, 1), onnx.number(5, 200), onnx.number(5, 3)), None),
        (stored(2, [100_000], onnx.nested(5, [150_000])), None),
        (stored(2, [100_000], onnx.nested(5, [90_000])), "holds at most 90,000 values"),
        (stored(2, [0]), None),
        (stored(2, [3]), "holds no data"),
        (stored(2, [2**40, 2**40], onnx.text(9, "a")), "which no tensor can have"),
        (stored(2, [1], onnx.text(9, "a"), onnx.number(5, 1)), "in both int32_data and raw_data"),
        (stored(2, [1], onnx.text(9, ""), onnx.number(5, 1)), "also an empty raw_data"),
        (stored(2, [1], onnx.number(7, 1)), "belongs in int32_data, not in int64_data"),
        (stored(0, [1], onnx.text(9, "a")), "no element type"),
    ],
)
def test_payloads(tmp_path, tensor, said):
    parts = onnx.model(
        onnx.nested(5, tensor), onnx.node("Abs", ["w"], "y"), onnx.value_info(12, "y")
    )
    results = lint_parts(tmp_path, parts)
    assert [said in r.text for r in results] == ([True] if said else []), results


@pytest.mark.parametrize(
    ("shape", "indices", "said"),
    [
        ([2], [1, 5], None),
        ([2, 2], [0, 2, 1, 0], None),
        ([2], [1, 6], "index number 1 lies outside"),
        ([2, 2], [0, 3, 1, 0], "index number 0 lies outside"),
        ([2, 2], [1, 0, 0, 2], "does not come after"),
        ([1], [1], "its indices are int64"),
    ],
)
def test_sparse_tensors(tmp_path, shape, indices, said):
    values = onnx.nested(1, stored(2, [2], onnx.text(9, "ab")))
    where = onnx.nested(2, stored(7, shape, *(onnx.number(7, index) for index in indices)))
    sparse = onnx.nested(15, values, where, onnx.number(3, 2), onnx.number(3, 3))
    results = lint_parts(tmp_path, onnx.model(sparse))
    assert [said in r.text for r in results] == ([True] if said else []), results


SOURCE = """\
class Net(nn.Module):
    def forward(self, x):
        x = x.abs()
        return torch.sqrt(x)
"""
EXPORT_TRACE = """\
File "/ci/model.py", line 4, in forward
    return torch.sqrt(x)
  File "/usr/lib/python3/site-packages/torch/functional.py", line 9, in sqrt
    return op(x)"""
SCRIPT_TRACE = """\
  File "/ci/model.py", line 4
        x = x.abs()
        return torch.sqrt(x)
               ~~~~~~~~~~ <--- HERE
"""
TRACER_TRACE = (
    "/usr/lib/python3/site-packages/torch/functional.py(9): sqrt\n/ci/model.py(4): forward\n"
)


@pytest.mark.parametrize(
    "trace",
    [
        onnx.nested(9, onnx.text(1, "pkg.torch.onnx.stack_trace"), onnx.text(2, EXPORT_TRACE)),
        onnx.text(6, TRACER_TRACE),
        onnx.text(6, SCRIPT_TRACE),
    ],
)
def test_a_stack_trace_places_the_finding(tmp_path, trace):
    (tmp_path / "model.py").write_text(SOURCE)
    node = onnx.node("Sqrt", ["x"], "y", onnx.text(3, "node_sqrt"), trace)
    (result,) = lint_parts(
        tmp_path, onnx.model(node, onnx.value_info(11, "x"), onnx.value_info(12, "y"))
    )
    assert (result.path, result.line) == ("model.py", 4)
    assert "Sqrt node 'node_sqrt'" in result.text


def test_a_flood_of_faults_is_cut_short(tmp_path):
    nodes = (onnx.node(f"Op{i}", ["x"], f"v{i}") for i in range(1500))
    results = lint_parts(
        tmp_path, onnx.model(*nodes, onnx.value_info(11, "x"), onnx.value_info(12, "v0"))
    )
    assert summary(results) == [("error", "unknown-operator")] * 1000 + [
        ("warning", "incomplete-analysis")
    ]


def calling_twice(depth):
    head = '<domain: "local", opset_import: ["" : 17, "local" : 1]>'
    twice = "{0} F{1} (a) => (c) {{ b = local.F{2} (a) c = local.F{2} (b) }}"
    functions = [twice.format(head, i, i + 1) for i in range(depth)]
    last = f"{head} F{depth} (a) => (c) {{ c = Neg (a) }}"
    return " ".join(["g (float x) => (float y) { y = local.F0 (x) }", *functions, last])


def test_the_expansion_of_functions_is_bounded(tmp_path):
    assert lint_text(tmp_path, calling_twice(8)) == []
    assert summary(lint_text(tmp_path, calling_twice(60))) == [("warning", "incomplete-analysis")]
    assert ("error", "malformed-model") in summary(lint_text(tmp_path, calling_twice(120)))


EXTREMES = ["0", "1", "-1", "13", "2147483648", "9223372036854775807", "-9223372036854775808"]


@pytest.mark.parametrize("seed", range(2))
def test_extreme_numbers_and_swapped_names(tmp_path, seed):
    """Still parses, so that inference meets what no exporter would write."""
    rng = random.Random(seed)
    for index in range(600):
        tokens = onnx_text.TOKEN.findall(rng.choice(CASES).text)
        start = tokens.index("g")
        numbers = [i for i in range(start, len(tokens)) if tokens[i].lstrip("-").isdigit()]
        operators = [
            i for i in range(start, len(tokens)) if tokens[i - 1] == "=" and tokens[i].istitle()
        ]
        for at in rng.sample(numbers, min(len(numbers), 2)):
            tokens[at] = rng.choice(EXTREMES)
        if operators and index % 2:
            tokens[rng.choice(operators)] = rng.choice(OPERATORS)
        onnx_text.save(tmp_path / f"{index}.onnx", " ".join(tokens))
    results = lint(tmp_path, ".")
    assert results and not [
        r for r in results if r.rule == "unreadable-input" or "{subject}" in r.text
    ]
