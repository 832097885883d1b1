"""IR text as PyTorch spells it, and as people save it."""

import textwrap

import pytest

from graphs import SOUND, SOURCE, blocked, returning_dict
from harness import lint, lint_graph, run

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
    "utf-16-unmarked": lambda text: text.encode("utf-16-le"),
    "indented": lambda text: textwrap.indent(text, "\t  "),
    "flush-left": lambda text: "\n".join(line.strip() for line in text.splitlines()),
    "markdown": lambda text: f"It fails, as graph(x) shows:\n\n```text\n{text}```\n\nThanks!\n",
    "quoted": lambda text: textwrap.indent(text, "> "),
    "logged": lambda text: f"loading...\nTorch IR graph at exception: {text}\ndone\n",
    "prefixed": lambda text: f"2026-01-01 12:00:00 - INFO - traced graph {text}",
    "no-final-newline": str.rstrip,
}


@pytest.mark.parametrize("form", FORMS)
def test_saved_forms_read_alike(tmp_path, form):
    (result,) = lint_graph(tmp_path, FORMS[form](blocked()), source=SOURCE)
    assert (result.rule, result.path, result.line) == ("unsupported-operator", "model.py", 6)


@pytest.mark.parametrize(
    "declaration",
    [
        "Long(device=cpu)",
        "Float(*, 3, strides=[3, 1], requires_grad=1, device=cuda:0)",
        "Float(SS(-2), 3)",
        "Float(3:4, 4:1)",
        "Float4_e2m1fn_x2(2)",
        "Tensor(requires_grad=0, device=cpu)",
        "()",
        "(int, int)[]",
        "(Tensor, int)?",
        "Tensor?[]",
        "Dict(str, Float(2)[])",
        "NamedTuple(a : Tensor, n : (int, float))",
        "Future[Tensor]",
        "Union(int, str, NoneType)",
        "Enum<__torch__.Mode>",
        "__torch__.___torch_mangle_1.Größe",
    ],
)
def test_type_spellings(tmp_path, declaration):
    assert (
        lint_graph(tmp_path, SOUND.replace("device=cpu))", f"device=cpu), %other : {declaration})"))
        == []
    )


@pytest.mark.parametrize(
    "value",
    [
        "1.",
        "-inf",
        "1.0000000000000001e-05",
        "{nan}",
        "{(1,2)}",
        "1.+2.j",
        "<Tensor>",
        "[<Tensors>]",
        " 1  2  3  4 [ CPUFloatType{2,2} ]",
        "(1,.,.) =    1  2 [ CPULongType{1,1,2} ]",
        "(8,)",
        '{"k": [1., 2.], "]": []}',
        "annotate(Dict[str, int], {})",
        "object(0x55d0c0)",
        r'"a \"quote\", a\n] # and:1:2\\"',
    ],
)
def test_constant_spellings(tmp_path, value):
    graph = SOUND.replace(
        "  %y", f"  %c : Any = prim::Constant[value={value}]() # a.py:1:0\n  %y", 1
    )
    assert lint_graph(tmp_path, graph) == []


def test_garbled_escapes_are_restored(tmp_path):
    (result,) = lint_graph(tmp_path, returning_dict(r"n\0)+\/.)"))
    assert 'output_names=["né"]' in result.text


@pytest.mark.parametrize(
    ("spelling", "release"),
    [
        ("%a : Float(3:1) = aten::relu(%x)", "1.6"),
        ("%a : Float(3:1, requires_grad=0, device=cpu) = aten::relu(%x)", "1.7"),
        ("%a : None = prim::Constant()", "1.8"),
        (" = prim::RaiseException(%x)", "1.10"),
    ],
)
def test_old_spellings_give_the_release(tmp_path, spelling, release):
    graph = SOUND.replace("  %y", f"  {spelling}\n  %y", 1).encode()
    assert (
        f"PyTorch {release} assumed from how"
        in run(tmp_path, "check", "-", input=graph).stdout.decode()
    )
    assert (
        "PyTorch 2.4,"
        in run(tmp_path, "check", "--torch=2.4.1+cpu", "-", input=graph).stdout.decode()
    )


def test_every_graph_in_a_file_is_checked_up_to_the_damage(tmp_path):
    results = lint_graph(tmp_path, SOUND + blocked() + blocked()[:100])
    assert [(r.rule, r.line) for r in results] == [
        ("unsupported-operator", 7),
        ("unreadable-input", 10),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("  return (%z)\n", "", "ends in the middle of a graph", 3),
        ("aten::relu(%x)", "aten::relu(%w)", "%w is used but never defined", 2),
        ("  %z", "  ...\n  %z", "expected a node or `return`, found `...`", 3),
        ("aten::relu(%x)", "prim::If(%x)", "blocks of prim::If on line 2 do not fit", 3),
        ("%y : Tensor", "%y : " + "(" * 100_000, "deeper than the limit of 400", 2),
        ("%y : Tensor", "%y : int" + "[]" * 100_000, "deeper than the limit of 400", 2),
    ],
    ids=range(6),
)
def test_damage_is_named_on_its_line(tmp_path, old, new, cause, line):
    (result,) = lint_graph(tmp_path, SOUND.replace(old, new))
    assert (result.rule, result.line) == ("unreadable-input", line)
    assert cause in result.text


UNINLINED = """\
graph(%self : __torch__.Net, %x : Tensor):
  %f : Function = prim::Constant[name="squash"]()
  %k : str = prim::Constant[value="a"]()
  %head : __torch__.parts.Head = prim::GetAttr[name="head"](%self)
  %d : Dict(str, Tensor) = prim::DictConstruct(%k, %x)
  %y : Tensor = prim::CallMethod[name="forward"](%head, %d)
  %z : Tensor = prim::CallFunction(%f, %y)
  %g : Tensor = aten::lgamma(%x)
  %out : (Tensor, Tensor) = prim::TupleConstruct(%z, %g)
  return (%out)
"""


def test_uninlined_calls_are_named_and_cast_doubt_on_their_arguments(tmp_path):
    kept, unseen, certain = lint_graph(tmp_path, UNINLINED)
    assert (kept.rule, kept.level) == ("dict-construct", "warning")
    assert unseen.rule == "incomplete-analysis"
    assert "calls Head.forward, squash" in unseen.text
    assert (certain.rule, certain.level) == ("unsupported-operator", "error")


def test_a_logged_failure_never_gives_an_empty_report(tmp_path):
    (result,) = lint_graph(tmp_path, f"{SOUND}Traceback (most recent call last):\nValueError: no\n")
    assert (result.rule, result.level) == ("unrecognized-failure", "error")


def test_the_other_exporter_is_not_judged_by_this_graph(tmp_path):
    results = lint(tmp_path, "--exporter", "dynamo", "-", input=blocked().encode())
    assert [(r.rule, r.path) for r in results] == [("incomplete-analysis", "stdin")]
