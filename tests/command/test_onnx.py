"""ONNX files: their size, their damage, and the files that are mistaken for them."""

import io
import os
import pickle
import subprocess
import zipfile

import pytest

import onnx_files as onnx
from harness import BINARY, lint, lint_graph

REFUSED = 2**31 - 1
MIB = 1 << 20


def lint_model(folder, parts):
    onnx.write(folder / "model.onnx", parts)
    return lint(folder, "model.onnx")


@pytest.mark.parametrize(
    ("size", "levels"),
    [
        (1_932_735_282, []),
        (1_932_735_283, ["warning"]),
        (REFUSED - 1, ["warning"]),
        (REFUSED, ["error"]),
        (5 << 30, ["error"]),
    ],
)
def test_size_thresholds(tmp_path, size, levels):
    results = lint_model(tmp_path, onnx.of_size(size))
    assert [(r.rule, r.level) for r in results] == [("proto-too-large", level) for level in levels]


def test_names_the_size_the_largest_tensors_and_the_remedy(tmp_path):
    value = onnx.nested(5, onnx.text(1, "value"), onnx.number(20, 4), onnx.tensor(5, "", 900 * MIB))
    constant = onnx.node("Constant", [], "table", value)
    weights = [
        onnx.tensor(5, name, size * MIB) for name, size in [("a", 1), ("b", 1200), ("c", 50)]
    ]
    (result,) = lint_model(tmp_path, onnx.model(constant, *weights, onnx.value_info(12, "table")))
    assert "2.10 GiB" in result.text
    assert "largest tensors: b (1.17 GiB), table (900 MiB), c (50 MiB)." in result.text
    assert "save_as_external_data=True" in result.text
    assert (result.path, result.line) == ("model.onnx", None)


def test_payloads_stay_on_disk(tmp_path):
    onnx.write(tmp_path / "big.onnx", onnx.with_weights(**{f"w{i}": 100 * MIB for i in range(22)}))
    # Measured from a shell's child, which does not start with this process's own memory.
    measure = f"exec /usr/bin/time -f %M -o peak {BINARY} check big.onnx"
    done = subprocess.run(["sh", "-c", measure], cwd=tmp_path, stdout=subprocess.DEVNULL)
    assert done.returncode == 1
    assert int((tmp_path / "peak").read_text().split()[-1]) < 64 * 1024


def test_nesting_is_bounded_where_protobuf_bounds_it(tmp_path):
    assert lint_model(tmp_path, onnx.nested_ifs(31)) == []
    (result,) = lint_model(tmp_path, onnx.nested_ifs(5000))
    assert "nest deeper than protobuf's limit of 100" in result.text


def test_truncation_gives_the_offset_and_what_is_missing(tmp_path):
    onnx.write(tmp_path / "model.onnx", onnx.with_weights(w=100_000))
    os.truncate(tmp_path / "model.onnx", 40_000)
    (result,) = lint(tmp_path, "model.onnx")
    assert "cut short: it ends at byte 40,000, and at least 60,0" in result.text


def test_damage_gives_the_offset(tmp_path):
    data = bytearray(onnx.to_bytes(onnx.with_weights(w=16)))
    data[4] = 0x07
    (result,) = lint_model(tmp_path, [bytes(data)])
    assert "damaged at byte 4" in result.text


def test_unknown_fields_and_another_field_order_are_fine(tmp_path):
    nodes = onnx.nested(7, onnx.node("Abs", ["x"], "y"), onnx.text(99, "future"))
    rest = onnx.model(onnx.value_info(11, "x"), onnx.value_info(12, "y"))
    assert lint_model(tmp_path, [*nodes, *rest, *onnx.number(500, 1)]) == []


def zip_of(*names):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in names:
            archive.writestr(name, "0")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\r\n", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS pointer"),
        (b"\n<!DOCTYPE html><html>Sign in</html>", "web page"),
        (zip_of("net/data.pkl", "net/data/0"), "checkpoint"),
        (pickle.dumps({"weight": [1.0]}, 2), "checkpoint"),
        (zip_of("net/data.pkl", "net/constants.pkl"), "archive cannot be read"),
        (zip_of("net/archive_format", "net/models/model.json"), "program cannot be read"),
        (zip_of("model.onnx"), "compressed archive"),
        (b'\x10\0\0\0\0\0\0\0{"w":{}}        ', "safetensors"),
        (b"def build_graph():\n    pass\n", "holds no graph"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither an ONNX model nor text"),
    ],
)
def test_each_foreign_file_gets_its_own_cause(tmp_path, content, cause):
    (result,) = lint_model(tmp_path, [content])
    assert result.rule == "unreadable-input"
    assert cause in result.text


def weights_graph(inputs, used):
    return f"graph(%x.1 : Long(2),\n      {inputs}):\n  return (%{used})\n"


@pytest.mark.parametrize(
    ("inputs", "used", "said"),
    [
        ("%table : Float(600000, 1024, requires_grad=1)", "table", "more than one ONNX file"),
        ("%emb.weight : Float(500000, 1024)", "emb.weight", "95% of what"),
        ("%emb.weight : Half(600000, 1024)", "emb.weight", None),
        ("%unused.weight : Float(600000, 1024)", "x.1", None),
        ("%batch.1 : Float(600000, 1024, requires_grad=0)", "batch.1", None),
    ],
)
def test_weights_that_a_graph_declares(tmp_path, inputs, used, said):
    results = lint_graph(tmp_path, weights_graph(inputs, used))
    assert [(r.level, said in r.text) for r in results] == ([("warning", True)] if said else [])


def test_a_finding_in_a_model_with_an_opaque_input(tmp_path):
    opaque = onnx.nested(11, onnx.text(1, "x"), onnx.nested(2, onnx.nested(7)))
    model = onnx.model(onnx.node("Relu", ["nowhere"], "y"), opaque, onnx.value_info(12, "y"))
    onnx.write(tmp_path / "model.onnx", model)
    assert "undefined-value" in [result.rule for result in lint(tmp_path, "model.onnx")]
