"""Subgraphs, sequences and optionals."""

from __future__ import annotations

from onnx import parser

from onnx_tables.notation import ELEMENTS
from target_tables.probe import Operand, Probe, numpy_type, recipe

MAKERS = ("SequenceConstruct", "SplitToSequence", "input")


def subgraph(p: Probe, attribute: str, text: str) -> None:
    p.give(attribute, parser.parse_graph(f"{attribute} {text}"))


def carried_element(p: Probe) -> str:
    return p.pick("type", "float", "int64", "int32", "bool", "float16", "double")  # type: ignore[no-any-return]


def use_sequence(p: Probe) -> None:
    p.traits[f"{p.schema.outputs[0].name}.use"] = p.pick("use", "inner", "output")


def gives_sequence(p: Probe) -> bool:
    if p.version < 13 or not p.pick("sequence", False, True):
        return False
    use_sequence(p)
    return True


def body_operand(p: Probe, element: str, shape: tuple[int, ...], own: str) -> str:
    """The body's own value, or one from the graph around it."""
    scope = p.traits["body.scope"] = p.pick("scope", "local", "outer")
    if scope == "local":
        return own
    return p.declare(Operand("outer", element, p.draw(shape, element).astype(numpy_type(element))))


def body_type(p: Probe, declared: str) -> str:
    typing = p.traits["body.typing"] = p.pick("typing", "typed", "untyped")
    return declared if typing == "typed" else ""


@recipe("If")
def branch(p: Probe) -> None:
    element = carried_element(p)
    p.declare(Operand("x", element, p.draw((2, 3), element).astype(numpy_type(element))))
    p.data((), values=p.pick("taken", True, False))
    if gives_sequence(p):
        for name, items in [("then", "x"), ("else", "x, x")]:
            body = f"{{ {name}s = SequenceConstruct ({items}) }}"
            subgraph(p, f"{name}_branch", f"() => (seq({element}[2,3]) {name}s) {body}")
        return
    kind, shape, body = p.pick(
        "else",
        ("alike", "[2,3]", "b = Identity (x)"),
        *[("unlike-sizes", "[3,2]", "b = Transpose (x)")] * (p.version >= 11),
        *[("unlike-ranks", "[6]", "s = Constant <value = int64[1] {6}> () b = Reshape (x, s)")]
        * (p.version >= 11),
    )
    subgraph(p, "then_branch", f"() => ({element}[2,3] a) {{ a = Identity (x) }}")
    subgraph(p, "else_branch", f"() => ({element}{shape} b) {{ {body} }}")
    p.traits["outputs.branches"] = kind


@recipe("Loop")
def loop(p: Probe) -> None:
    element = carried_element(p)
    p.setting("M", 3)
    p.setting("cond", True, None)
    if gives_sequence(p):
        p.require(element == "float")
        p.holder(p.pick("maker", "SequenceEmpty", "SequenceConstruct"), 2)
        item = p.declare(Operand("x", element, p.draw((2, 3), element).astype(numpy_type(element))))
        p.is_joined = True  # As torch.cat and torch.stack do with the list that a loop fills.
        p.traits.update({"body.scope": "outer", "body.typing": "typed"})
        carried, step = "seq(float[2,3])", f"SequenceInsert (v, {item})"
    else:
        p.add(2, element, p.draw((2, 3), element), False)
        p.outputs = p.pick("outputs", 1, 2)
        carried = body_type(p, f"{element}[2,3]")
        step = f"Identity ({body_operand(p, element, (2, 3), 'v')})"
    scanned = (f", {carried} each", "each = Identity (v)") if p.outputs == 2 else ("", "")
    subgraph(
        p,
        "body",
        f"(int64 i, bool go, {carried} v) => (bool on, {carried} next{scanned[0]})"
        f"{{ on = Identity (go) next = {step} {scanned[1]} }}",
    )


@recipe("Scan")
def scan(p: Probe) -> None:
    batch = (1,) if p.version < 9 else ()
    for index, shape in enumerate([(*batch, 3), (*batch, 3, 3)], len(batch)):
        p.add(index, "float", p.draw(shape, "float"), False)
    p.give("num_scan_inputs", 1)
    for name in ("input_axes", "output_axes", "input_directions", "output_directions"):
        p.setting(f"scan_{name}", None, [1])
    row, other = body_type(p, "float[3]"), body_operand(p, "float", (3,), "c")
    nodes = f"{{ c = Add (a, b) d = Mul (c, {other}) }}"
    subgraph(p, "body", f"({row} a, {row} b) => ({row} c, {row} d) {nodes}")
    p.outputs = 2


@recipe("Identity")
def identity(p: Probe) -> None:
    if p.version >= 14 and gives_sequence(p):
        p.holder(p.pick("maker", "SequenceConstruct", "input"))
    else:
        p.data(p.shape(2, 0, 7, rare=(1, 3, 4, 5, 6)))


@recipe("SequenceConstruct")
def construct(p: Probe) -> None:
    for _ in range(p.pick("operands", 2, 1, 3)):
        p.data((2, 3))
    use_sequence(p)


@recipe("SplitToSequence")
def split_to_sequence(p: Probe) -> None:
    p.data((4, 4))
    p.setting("axis", 0, 1, -1)
    if p.setting("split", 2, [1, 3], None, 3) is None:
        p.setting("keepdims", 1, 0)
    use_sequence(p)


@recipe("SequenceAt SequenceLength ConcatFromSequence")
def read_sequence(p: Probe) -> None:
    p.holder(p.pick("maker", *MAKERS))
    p.setting("position", 1, -1)
    p.setting("axis", 0, 1, -1)
    p.setting("new_axis", 0, 1)


@recipe("SequenceInsert SequenceErase SequenceMap")
def change_sequence(p: Probe) -> None:
    p.holder(p.pick("maker", *MAKERS))
    element = p.inputs[0].element
    if p.op == "SequenceInsert":
        p.add(1, element, p.draw((2, 3), element), False)
    subgraph(p, "body", f"({element}[2,3] a) => ({element}[2,3] b) {{ b = Identity (a) }}")
    p.setting("position", None, 0, -1)
    use_sequence(p)


@recipe("SequenceEmpty")
def empty_sequence(p: Probe) -> None:
    p.give("dtype", ELEMENTS["float"])
    p.appended = Operand("x", "float", p.draw((2, 3), "float").astype("float32"))
    use_sequence(p)


@recipe("OptionalGetElement OptionalHasElement")
def read_optional(p: Probe) -> None:
    maker = p.pick("maker", "Optional", "input", *[None] * (p.version >= 18))
    if maker:
        p.holder(maker)
    else:
        p.data((2, 3))
