"""Matrices, normalization, recurrence, attention, losses and quantization."""

from __future__ import annotations

import numpy as np

from onnx_tables.notation import ELEMENTS
from target_tables.probe import Probe, recipe

EQUATIONS = [
    "bij,bjk->bik", "ij->ji", "ij->i", "ij->", "i,i->", "i,j->ij", "ij,jk", "ii->i", "ii->",
    "...ij,...jk->...ik", "...ii->...i", "ij,jk,kl->il", "bhid,bhjd->bhij", "Bij,Bjk->Bik",
]  # fmt: skip


def matrices(p: Probe) -> tuple[tuple[int, ...], tuple[int, ...]]:
    left, right = p.pick(
        "ranks", (2, 2), (3, 3), (3, 2), (4, 4), (1, 2), (2, 1), (1, 1), rare=[(7, 7)]
    )
    return (*[2] * 5, 3, 4)[-left:], (*[2] * 5, 4, 3)[-right:] if right > 1 else (4,)


@recipe("MatMul MatMulInteger")
def product(p: Probe) -> None:
    if p.op == "MatMulInteger":
        p.quantized()
    for shape in matrices(p):
        p.data(shape, -1, 1)
    p.setting("a_zero_point", 1, None)
    p.setting("b_zero_point", 1, None)


@recipe("QLinearMatMul")
def quantized_product(p: Probe) -> None:
    p.quantized()
    left, right = matrices(p)
    p.is_random = True  # Rounding may tip any element.
    p.data(left)
    p.weight("b", right)
    for name in "aby":
        p.give(f"{name}_scale", 0.5)
        p.give(f"{name}_zero_point", 1)


@recipe("Gemm")
def gemm(p: Probe) -> None:
    p.data((4, 3) if p.setting("transA", 0, 1) else (3, 4))
    p.weight("B", (2, 4) if p.setting("transB", 1, 0) else (4, 2))
    bias = p.pick("bias", (2,), (), (3, 2), *[None] * (p.version >= 11))
    if bias is not None:
        p.weight("C", bias)
    p.setting("alpha", 1.0, 2.0)
    p.setting("beta", 1.0, 2.0, 0.0)


@recipe("Einsum")
def einsum(p: Probe) -> None:
    for term in p.setting("equation", *EQUATIONS).partition("->")[0].split(","):
        p.data([3] * len(term.replace("...", "b")), -1, 1)


@recipe("Det")
def determinant(p: Probe) -> None:
    p.data((*p.shape(0, 1, 2), *[p.pick("size", 3, 2, 5)] * 2))


@recipe("BatchNormalization InstanceNormalization GroupNormalization")
def by_channel(p: Probe) -> None:
    p.data((2, 4, *(3, 4, 2, 2)[: p.pick("axes", 2, 1, 3, 0, rare=[4])]))
    groups = p.setting("num_groups", 2, 1, 4)
    for formal in p.schema.inputs[1:]:
        p.weight(formal.name, (groups if groups and p.version < 21 else 4,), 0.5, 2)
    p.setting("epsilon", None, 0.01)
    p.outputs = 3 if p.setting("training_mode", 0, 1) else 1


@recipe("LayerNormalization RMSNormalization")
def by_layer(p: Probe) -> None:
    shape = p.shape(3, 2, 4, rare=(1, 5, 7))
    axis = p.setting("axis", -1, 1, 0, -2)
    p.data(shape)
    p.weight(p.schema.inputs[1].name, shape[axis:])
    if p.pick("bias", True, False):
        p.weight("B", shape[axis:])
    p.setting("epsilon", None, 0.01)
    p.outputs = p.pick("outputs", 1, len(p.schema.outputs))


@recipe("MeanVarianceNormalization")
def mean_variance(p: Probe) -> None:
    p.data((2, 3, 4, 3))
    p.setting("axes", [0, 2, 3], [2, 3], [1], [-1])


@recipe("LRN")
def local_response(p: Probe) -> None:
    p.data((2, 5, *(3, 4, 2)[: p.pick("axes", 2, 1, 3)]))
    p.setting("size", 3, 2, 4, 5, 1)
    p.setting("alpha", 0.5, None)
    p.setting("beta", None, 0.5)


@recipe("RNN GRU LSTM")
def recurrent(p: Probe) -> None:
    usual = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}[p.op]
    rows = 3 * {"RNN": 1, "GRU": 3, "LSTM": 4}[p.op]
    ways = (
        2 if p.setting("direction", "forward", "reverse", "bidirectional") == "bidirectional" else 1
    )
    is_batch_first = p.setting("layout", 0, 1)
    p.data((2, 4, 5) if is_batch_first else (4, 2, 5), -1, 1)
    p.setting("hidden_size", 3, None)
    p.weight("W", (ways, rows, 5), -1, 1)
    p.weight("R", (ways, rows, 3), -1, 1)
    state = (2, ways, 3) if is_batch_first else (ways, 2, 3)
    for name, shape, is_usual in [
        ("B", (ways, 2 * rows), True),
        ("initial_h", state, True),
        ("initial_c", state, True),
        ("P", (ways, 9), False),
    ]:
        if p.index_of(name) and p.pick(name, is_usual, not is_usual):
            p.weight(name, shape, -1, 1)
    p.setting("sequence_lens", None, [4, 2])
    last = p.pick("activation", None, "Tanh", "Relu", "Softsign")
    p.give("activations", last and [*usual[:-1], last] * ways)
    p.setting("clip", None, 0.5)
    p.setting("linear_before_reset", 1, 0)
    p.setting("input_forget", 0, 1)
    p.outputs = p.pick("outputs", len(p.schema.outputs), 1)


@recipe("Attention")
def attention(p: Probe) -> None:
    heads, shared = p.pick("heads", (2, 2), (4, 2))
    width, is_flat = p.pick("value width", 4, 8), p.pick("flat", False, True)
    for count, length, size in [(heads, 4, 4), (shared, 5, 4), (shared, 5, width)]:
        p.data(
            (2, length, count * size) if is_flat else (2, count, length, size),
            -1,
            1,
            usual=p.input_element(0),
        )
    if is_flat:
        p.give("q_num_heads", heads)
        p.give("kv_num_heads", shared)
    past = p.pick("past", 0, 2)
    if past:
        p.weight("past_key", (2, shared, past, 4))
        p.weight("past_value", (2, shared, past, width))
    mask = p.pick("mask", None, *[(kind, rank) for kind in ("float", "bool") for rank in (2, 4, 3)])
    if mask:
        shape = [(4, 5 + past), (heads, 4, 5 + past), (2, 1, 4, 5 + past)][mask[1] - 2]
        values = p.draw(shape, mask[0])
        values[..., 0] = True  # So that no row is all masked.
        p.add(3, "bool" if mask[0] == "bool" else p.input_element(0), values, False)
    if not past:
        p.setting("nonpad_kv_seqlen", None, [4, 5])
    p.setting("is_causal", 0, 1)
    p.setting("scale", None, 0.3)
    p.setting("softcap", 0.0, 2.0)
    p.setting("softmax_precision", None, ELEMENTS["float"])
    for name in ("left_window_size", "right_window_size"):
        p.setting(name, None, 2, 1, 0)
    scores = p.pick("scores", None, 0, 1, 2, 3)
    p.give("qk_matmul_output_mode", scores)
    p.outputs = 4 if scores is not None else 3 if past else 1
    p.omitted = () if past else (1, 2)


@recipe("RotaryEmbedding")
def rotary(p: Probe) -> None:
    is_flat = p.pick("flat", False, True)
    p.data((2, 3, 16) if is_flat else (2, 2, 3, 8))
    p.give("num_heads", 2 if is_flat else None)
    half = (p.setting("rotary_embedding_dim", 0, 4) or 8) // 2
    has_positions = p.setting("position_ids", [[0, 1, 2], [2, 3, 4]], None)
    for name in ("cos_cache", "sin_cache"):
        p.weight(name, (5, half) if has_positions else (2, 3, half), -1, 1)
    p.setting("interleaved", 0, 1)


@recipe("NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss")
def loss(p: Probe) -> None:
    rest = p.shape(0, 1, 2, rare=[5])
    p.data((4, 3, *rest))
    labels = p.random.integers(0, 3, (4, *rest))
    ignored = p.setting("ignore_index", None, 1, -100)
    labels.flat[0] = labels.flat[0] if ignored is None else ignored
    p.data(labels.shape, values=labels)
    if p.pick("weighted", False, True):
        p.weight(p.schema.inputs[2].name, (3,), 0.5, 2)
    p.setting("reduction", "mean", "sum", "none")
    p.outputs = p.pick("outputs", *range(1, len(p.schema.outputs) + 1))


@recipe("QuantizeLinear DequantizeLinear")
def quantization(p: Probe) -> None:
    side = "y" if p.op == "QuantizeLinear" else "x"
    p.data((2, 4, 3), values=p.random.integers(0, 2, (2, 4, 3)) * (2 if side == "y" else 1))
    grains = ["tensor", *["axis"] * (p.version >= 13), *["block"] * (p.version >= 21)]
    shape = {"tensor": (), "axis": (4,), "block": (2, 2, 3)}[p.pick("grain", *grains)]
    p.give("axis", p.pick("axis", 1, -2) if shape else None)
    p.give("block_size", 2 if len(shape) == 3 else None)
    p.give(f"{side}_scale", np.full(shape, 0.5))
    zero = p.pick("zero", 0, 1, None)
    if zero is not None:
        is_whole = "int" in p.input_element(2) and p.input_element(2) != "int32"
        p.give(f"{side}_zero_point", np.full(shape, zero * is_whole))
    elif side == "y":
        p.setting("output_dtype", None, ELEMENTS["int8"])


@recipe("DynamicQuantizeLinear")
def dynamic_quantization(p: Probe) -> None:
    p.is_random = True  # Rounding may tip any element.
    p.data(p.shape(2, 1, 4))
    p.outputs = 3
