"""Translations that the user's own files register, which no graph shows."""

import pytest

from graphs import SOURCE, blocked
from harness import lint, lint_graph

REGISTER = 'torch.onnx.register_custom_op_symbolic("{}", symbolic, 9)\n'
DEFINE = 'library = torch.library.Library("acme", "DEF")\n'
EXPORT = "torch.onnx.export(model, args, path)\n"
UNSUPPORTED, CUSTOM = "unsupported-operator", "custom-operator"


@pytest.mark.parametrize(
    ("op", "in_model", "beside", "level", "rule"),
    [
        ("aten::lgamma", REGISTER.format("aten::lgamma"), "", "note", CUSTOM),
        ("aten::lgamma_", REGISTER.format("::lgamma"), "", "note", CUSTOM),
        (
            "aten::lgamma",
            "register_custom_op_symbolic(\n  symbolic_name='aten::lgamma', symbolic_fn=f)",
            "",
            "note",
            CUSTOM,
        ),
        ("aten::lgamma", "", REGISTER.format("aten::lgamma"), "warning", UNSUPPORTED),
        (
            "aten::lgamma",
            "",
            'register_custom_op_symbolic("aten::" + name, f, 9)',
            "warning",
            UNSUPPORTED,
        ),
        ("aten::lgamma", REGISTER.format("aten::digamma"), "", "error", UNSUPPORTED),
        ("aten::lgamma", "# " + REGISTER.format("aten::lgamma"), "", "error", UNSUPPORTED),
        ("acme::clip", "", EXPORT, "warning", CUSTOM),
        ("acme::clip", DEFINE, "", "warning", CUSTOM),
        ("acme::clip", DEFINE, EXPORT, "error", CUSTOM),
        ("acme::clip", DEFINE, EXPORT + REGISTER.format("acme::clip"), "warning", CUSTOM),
        ("acme::clip", DEFINE + REGISTER.format("acme::clip"), EXPORT, "note", CUSTOM),
    ],
)
def test_what_the_sources_say_sets_the_level(tmp_path, op, in_model, beside, level, rule):
    (tmp_path / "export.py").write_text(beside)
    (result,) = lint_graph(tmp_path, blocked(op=op), source=SOURCE + in_model)
    assert (result.level, result.rule) == (level, rule)


SCRIPT = """\
import torch
{}
class Net(torch.nn.Module):
    def forward(self, x):
        return torch.hypot(x, x)
torch.onnx.export(Net().eval(), (torch.ones(2),), "m.onnx", dynamo=False)
"""
IMPORT = "from torch.onnx import register_custom_op_symbolic"


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        (f"{IMPORT} as add\nadd('aten::hypot', f, 9)", None),
        ("import torch.onnx as o\nadd = o.register_custom_op_symbolic\nadd('::hypot', f, 9)", None),
        (f"{IMPORT} as add\nadd(symbolic_fn=f, symbolic_name='aten::hypot')", None),
        ("from torch.onnx import symbolic_registry as r\nr.register_op('hypot', f, '', 9)", None),
        (f"try: from old import add\nexcept: {IMPORT} as add\nadd('aten::hypot', f, 9)", None),
        (f"{IMPORT} as add\nbox.put = add\nbox.put('aten::hypot', f, 9)", None),
        (f"{IMPORT} as add\nfor name in NAMES: add(name, f, 9)", "warning"),
        ("import vendor\nvendor.register_extra_symbolics(11)", "warning"),
        ("torch.onnx.symbolic_opset9.hypot = f", "warning"),
        (REGISTER.format("mylib::hypot"), "error"),
        (REGISTER.format("aten::hypot_like"), "error"),
        ("'''\n" + REGISTER.format("aten::hypot") + "'''", "error"),
        ("print('register_custom_op_symbolic(name)')", "error"),
        ("torch.onnx.unregister_custom_op_symbolic('aten::hypot', 9)", "error"),
        (f"def register_symbolics(): {REGISTER.format('::erf')}register_symbolics()", "error"),
    ],
)
def test_source_and_graph_read_a_registration_alike(tmp_path, code, verdict):
    in_graph = lint_graph(tmp_path, blocked(op="aten::hypot"), source=f"{SOURCE}{code}\n")
    (tmp_path / "export.py").write_text(SCRIPT.format(code))
    # 2.9 has no symbolic_registry, which is a finding of its own.
    in_source = [r for r in lint(tmp_path, "--torch=2.9", "export.py") if r.rule != "removed-api"]
    for results in (in_graph, in_source):
        assert [r.level for r in results if r.level != "note"] == ([verdict] if verdict else [])


@pytest.mark.parametrize(
    ("key", "levels"),
    [("aten.igamma", []), ("aten.igammac", ["error"]), ("mylib.igamma", ["error"])],
)
def test_a_translation_is_for_one_operator(tmp_path, key, levels):
    table = f"custom_translation_table={{torch.ops.{key}.default: f}}"
    script = SCRIPT.format("").replace("hypot", "igamma").replace("dynamo=False", table)
    (tmp_path / "export.py").write_text(script)
    assert [r.level for r in lint(tmp_path, "--torch=2.9", "export.py")] == levels


@pytest.mark.parametrize(
    "code", ["from compat import add\nadd('aten::hypot', f, 9)", "importlib.import_module('plug')"]
)
def test_a_registration_through_another_module(tmp_path, code):
    (tmp_path / "compat.py").write_text(f"{IMPORT} as add\n")
    (tmp_path / "plug.py").write_text(REGISTER.format("aten::hypot"))
    (tmp_path / "export.py").write_text(SCRIPT.format(code))
    assert lint(tmp_path, "--torch=2.9", "export.py") == []
