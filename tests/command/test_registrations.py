"""Translations that the user's own files register, which no graph shows."""

import pytest

from graphs import SOURCE, blocked
from harness import lint_graph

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
            "register_custom_op_symbolic(\n  symbolic_name='aten::lgamma',",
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
