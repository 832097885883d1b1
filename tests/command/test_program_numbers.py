"""wrong-translation, in each kind of input, and the generator's way from calls to its rows."""

import json

import pytest

import measure_numbers
import number_rows
import tables
from harness import lint

RULE = "wrong-translation"
SCRIPT = """\
import torch
import torch.nn.functional as F


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = {layer}

    def forward(self, x):
        return {step}


torch.onnx.export(Net().eval(), (torch.randn(1, 3, 8, 8),), "model.onnx", dynamo={dynamo})
"""
SMOOTHED = 'F.interpolate(x, size=(5, 5), mode="bicubic", antialias=True{})'
INVERSE = "torch.fft.irfft(torch.fft.rfft(x) * 0.5)"


def flagged(folder, name, text, release, *options):
    (folder / name).write_text(text)
    return [r for r in lint(folder, "--torch", release, *options, name) if r.rule == RULE]


def script(step, dynamo=True, layer="None"):
    return SCRIPT.format(step=step, dynamo=dynamo, layer=layer)


def program(call, result="f32[3, 3]", x="f32[3, 3]", more=""):
    return (
        "ExportedProgram:\n"
        "    class GraphModule(torch.nn.Module):\n"
        f'        def forward(self, x: "{x}"{more}):\n'
        f'            y: "{result}" = torch.ops.aten.{call}\n'
        "            return (y,)\n"
    )


def graph(x, op, *constants, result=None):
    lines = [
        f"  %c{i} : {kind} = prim::Constant{value}()" for i, (kind, value) in enumerate(constants)
    ]
    inputs = ", ".join(["%x", *(f"%c{i}" for i in range(len(constants)))])
    lines += [f"  %y : {result or x} = aten::{op}({inputs})", "  return (%y)"]
    return f"graph(%x : {x}):\n" + "\n".join(lines) + "\n"


def pooling(x, divisor):
    pair, zeros, no = (
        ("int[]", "[value=[2, 2]]"),
        ("int[]", "[value=[0, 0]]"),
        ("bool", "[value=0]"),
    )
    return graph(x, "avg_pool2d", pair, pair, zeros, no, no, divisor, result="Tensor")


@pytest.mark.parametrize(
    ("text", "release", "said"),
    [
        (script(SMOOTHED.format(", align_corners=True")), "2.16", "with align_corners=False"),
        (script(SMOOTHED.format(", align_corners=True")), "2.17", "other values than PyTorch"),
        (script(INVERSE), "2.9", "upgrade to PyTorch"),
        (script("torch.istft(torch.fft.fft(x[0]), 14)"), "2.16", "does not load"),
        (script("x.permute((0, -1, 1, 2))", False), "2.16", "dims=[0, -1, 1, 2]"),
        (script("self.layer(x)", False, "torch.nn.AvgPool2d(2, divisor_override=3)"), "2.16", "=3"),
    ],
)
def test_source_gets_a_warning_on_the_call(tmp_path, text, release, said):
    (result,) = flagged(tmp_path, "export.py", text, release)
    assert (result.level, result.line) == ("warning", 11)
    assert said in result.text


@pytest.mark.parametrize(
    ("text", "release"),
    [
        (script(SMOOTHED.format("")), "2.16"),
        (script(SMOOTHED.format(", align_corners=unseen()")), "2.16"),
        (script(f"({SMOOTHED.format(', align_corners=True')}, x + 1)[1]"), "2.16"),
        (script(INVERSE), "2.16"),
        (script("unseen(x).squeeze(1)"), "2.16"),
        (script("x[:, :1].squeeze(1)"), "2.16"),
        (script("x.sort(1)[1] + torch.rand_like(x).round()"), "2.16"),
        (script("x.permute((0, 3, 1, 2))", False), "2.16"),
        (script("x.permute((0, -1, 1, 2))", False), "1.10"),
        (script("(x > 0).any(1)", False), "2.16"),
        (script("self.layer(x)", False, "torch.nn.AvgPool2d(2)"), "2.16"),
        (script("self.layer(x)", False, "torch.nn.ReplicationPad2d(4)"), "2.16"),
        (script("self.layer(x)", False, "torch.nn.Conv2d(3, 3, 1, 2)"), "2.16"),
        (script("self.layer(x[0])", False, "torch.nn.Conv1d(8, 8, 3, padding='same')"), "2.16"),
        (script("x.argmax(1) // 4 + x.sigmoid().logit(1e-6).tile(1, 1, 2, 1)", False), "2.16"),
        (script("self.layer(x[0])[0]", True, "torch.nn.LSTM(8, 8, 2)"), "2.16"),
    ],
)
def test_source_is_silent_unless_it_shows_the_fault(tmp_path, text, release):
    assert flagged(tmp_path, "export.py", text, release) == []


MASKED = "masked_scatter.default(x, mask, x)"


@pytest.mark.parametrize(
    ("text", "release", "is_faulty"),
    [
        (program(MASKED, more=', mask: "b8[3, 1]"'), "2.9", True),
        (program(MASKED, more=', mask: "b8[3, 3]"'), "2.9", False),
        (program("argsort.default(x)", "i64[3, 3]", "b8[3, 3]"), "2.16", True),
        (program("acos.default(x)", "f64[3, 3]", "f64[3, 3]"), "2.16", False),  # Lacks a kernel.
        (program("abs_.default(x)", "f8e4m3fn[3, 3]", "f8e4m3fn[3, 3]"), "2.16", True),
        (program("squeeze.dim(x, 1)"), "2.16", True),
        (program("squeeze.dim(x, 1)", "f32[3]", "f32[3, 1]"), "2.16", False),
        (program("bernoulli.default(x)"), "2.16", False),
        (program("argsort.default(x)", "i64[3, 3]", "i64[3, 3]"), "2.16", False),
        (pooling("Float(1, 2, 4, 4)", ("int", "[value=3]")), "2.16", True),
        (pooling("Tensor", ("int", "[value=3]")), "2.16", True),
        (pooling("Float(2, 4, 4)", ("NoneType", "")), "2.16", True),
        (pooling("Float(1, 2, 4, 4)", ("NoneType", "")), "2.16", False),
        (pooling("Tensor", ("NoneType", "")), "2.16", False),
        (
            graph(
                "Bool(2, 3)", "any", ("int", "[value=1]"), ("bool", "[value=0]"), result="Bool(2)"
            ),
            "2.16",
            False,
        ),
    ],
)
def test_programs_and_graphs(tmp_path, text, release, is_faulty):
    assert len(flagged(tmp_path, "model.txt", text, release)) == is_faulty


def test_a_dtype_that_a_later_opset_may_allow_is_not_held_against_it(tmp_path):
    text = program("argsort.default(x)", "i64[3, 3]", "b8[3, 3]")
    assert flagged(tmp_path, "model.txt", text, "2.16", "--opset", "22") == []


@pytest.mark.parametrize(("release", "level"), [("2.9", ["warning"]), ("2.16", [])])
def test_a_recurrent_layer_is_judged_by_its_operator(tmp_path, release, level):
    (tmp_path / "export.py").write_text(script("self.layer(x[0])[0]", True, "torch.nn.GRU(8, 7)"))
    assert [r.level for r in lint(tmp_path, "--torch", release, "export.py")] == level


def test_no_argument_is_advised_whose_numbers_were_wrong(tmp_path):
    (tmp_path / "model.txt").write_text(
        program("fft_irfft2.default(x)", "f32[2, 8, 8]", "c64[2, 8, 5]")
    )
    (result,) = lint(tmp_path, "--torch", "2.9", "model.txt")
    assert result.level == "error" and "it exports with" not in result.text


def test_a_note_on_static_sizes_hides_no_fault(tmp_path):
    size = ("int[]", "[value=[4]]")
    text = graph("Float(8, 8)", "adaptive_avg_pool1d", size, result="Float(8, 4)")
    assert len(flagged(tmp_path, "model.txt", text, "2.16")) == 1


def measured(mode, dtype, verdict, sample=False, **more):
    tensor = {"dtype": dtype, "sizes": [2, 3]}
    outcome = {"numbers": {"verdict": verdict, **more}}
    arguments = {"self": tensor, "mode": mode}
    return {"arguments": arguments, "result": tensor, "sample": sample, "outcome": outcome}


def rows_of(folder, calls):
    parameters = {"self": None, "mode": 0}
    entry = {"name": "aten::f", "opset": 20, "parameters": parameters, "calls": calls}
    (folder / "journal").write_text(json.dumps(entry))
    return number_rows.torchscript_faults(folder / "journal")["aten::f"].failures


def rows_from(folder, verdicts):
    return rows_of(folder, [measured(*each) for each in verdicts])


@pytest.mark.parametrize(("is_sample", "conditions"), [(False, [{"mode": "1"}]), (True, [])])
def test_a_row_may_cover_a_lucky_mutant_but_no_sound_sample(tmp_path, is_sample, conditions):
    calls = [measured(0, "float32", "agrees")] + [measured(1, "float32", "values")] * 8
    calls.append(measured(1, "float32", "agrees", sample=is_sample))
    assert [row["when"] for row in rows_of(tmp_path, calls)] == conditions


@pytest.mark.parametrize(("negatives", "count"), [(False, 1), (True, 0)])
def test_what_only_negative_integers_cause_gives_no_row(tmp_path, negatives, count):
    calls = [measured(0, "int64", "values", negatives=negatives)] * 5
    assert len(rows_of(tmp_path, [measured(0, "float32", "agrees"), *calls])) == count


def test_a_row_names_the_argument_that_tells_faulty_calls_from_sound_ones(tmp_path):
    dtypes = ("float32", "float64", "float16")
    verdicts = [(mode, t, "values" if mode else "agrees") for mode in (0, 1) for t in dtypes]
    assert rows_from(tmp_path, verdicts) == [
        {"opsets": "20-", "fault": "values", "when": {"mode": "1"}, "otherwise": "0"}
    ]


def test_a_lacking_kernel_and_random_values_give_no_row(tmp_path):
    assert rows_from(tmp_path, [(0, "float64", "lacks-kernel"), (1, "float32", "uncompared")]) == []


@pytest.mark.parametrize("exporter", measure_numbers.EXPORTERS)
def test_the_tables_are_written_as_they_are_read(tmp_path, exporter):
    table = measure_numbers.Faults(exporter)
    committed = tables.read(table.path)
    table.path, table.releases_path = tmp_path / "faults", tmp_path / "releases"
    table.write()
    assert tables.read(table.path) == committed
