"""Operators that move, select or place elements."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from target_tables.probe import Probe, recipe


def tensor(p: Probe, *ranks: int) -> tuple[int, ...]:
    ranks = ranks or (3, 1, 7)
    shape = p.shape(*ranks, rare=[rank for rank in range(min(ranks), 7) if rank not in ranks])
    p.data(shape)
    return shape


def signed(p: Probe, indices: Any, size: int) -> Any:
    return indices - size if p.opset >= 11 and p.pick("negative", False, True) else indices


@recipe("Reshape")
def reshape(p: Probe) -> None:
    count = math.prod(tensor(p))
    p.setting("shape", [count], [-1, 1], [0, -1], rare=[[count, *[1] * 6]])
    p.setting("allowzero", 0, 1)


@recipe("Flatten")
def flatten(p: Probe) -> None:
    p.give("axis", p.axis(len(tensor(p))))


@recipe("Shape Size NonZero")
def inspect(p: Probe) -> None:
    tensor(p, 3, 0, 7)
    p.setting("start", None, 1, -1)
    p.setting("end", None, 2, -1)


@recipe("Squeeze")
def squeeze(p: Probe) -> None:
    p.data((2, 1, *p.shape(1, 4, rare=(0, 2, 3)), 1))
    p.setting("axes", [1], [-1], [1, -1], None)


@recipe("Unsqueeze")
def unsqueeze(p: Probe) -> None:
    tensor(p, 3, 0, 6)
    p.setting("axes", [0], [-1], [0, 2], [2, 0])


@recipe("Transpose")
def transpose(p: Probe) -> None:
    rank = len(tensor(p))
    p.give("perm", [*range(1, rank), 0] if p.pick("perm", True, False) else None)


@recipe("Concat")
def concat(p: Probe) -> None:
    shape = tensor(p)
    for _ in range(p.pick("operands", 2, 1, 3, 12) - 1):
        p.data(shape)
    p.give("axis", p.axis(len(shape)))


@recipe("Split")
def split(p: Probe) -> None:
    shape = p.shape(3, 1, 7, rare=(2, 4, 5, 6))
    axis, parts = p.axis(len(shape)), p.pick("parts", [1, 5], [3, 3], "even", "uneven", [0, 6])
    size = 7 if parts == "uneven" else 6
    p.data([size if i == axis % len(shape) else it for i, it in enumerate(shape)])
    p.give("axis", axis)
    p.outputs = 2
    is_counted = p.give("num_outputs", 2 if isinstance(parts, str) else None)
    p.require(is_counted or parts != "uneven")
    p.traits["num_outputs.division"] = parts if is_counted else "none"
    p.give("split", None if isinstance(parts, str) else parts)


@recipe("Slice")
def slices(p: Probe) -> None:
    rank = len(tensor(p))
    step = p.setting("steps", [1], [2], [-1], None, rare=[[-2]])
    is_backward = step is not None and step[0] < 0
    p.setting("starts", *([[-1], [1]] if is_backward else [[1], [0], [-2]]))
    p.setting("ends", *([[-100], [0]] if is_backward else [[2**31 - 1], [2]]))
    p.give("axes", [p.axis(rank)] if p.pick("axes", True, False) else None)


@recipe("Expand Tile")
def expand(p: Probe) -> None:
    shape = tensor(p)
    p.give("shape", [2, *shape] if p.pick("grows", True, False) else [1])
    p.give("repeats", [2] + [1] * (len(shape) - 1))


@recipe("Pad")
def pad(p: Probe) -> None:
    shape = tensor(p, 4, 2, 3, 5, 7, 1)
    mode = p.setting("mode", "constant", "reflect", "edge", *["wrap"] * (p.version >= 19))
    before, after = p.pick("amounts", (1, 1), (0, 1), (-1, 1))
    axes = p.setting("axes", None, [-1], rare=[[0]])
    zeros = [0] * (0 if axes else len(shape) - 1)
    is_leading = p.pick("leading", False, True)
    halves = [[it, *zeros] if is_leading else [*zeros, it] for it in (before, after)]
    p.give("pads", halves[0] + halves[1])
    if mode == "constant" and p.input_element(0) != "string":
        p.setting("constant_value", None, 1.0)
        p.setting("value", None, 1.0)


@recipe("CenterCropPad")
def center_crop(p: Probe) -> None:
    p.data((4, 5, 3))
    sizes = p.pick("sizes", [2, 3], [7, 8], [2, 8])
    p.give("shape", sizes if p.setting("axes", [0, 1], None, [-3, -2]) else [*sizes, 3])


@recipe("Gather")
def gather(p: Probe) -> None:
    shape = tensor(p, 3, 1, 6)
    axis = p.give("axis", p.axis(len(shape)))
    indices = p.random.integers(0, shape[axis], p.pick("indices", (2,), (), (2, 2)))
    p.data(np.shape(indices), values=signed(p, indices, shape[axis]))


def element_indices(p: Probe, shape: tuple[int, ...], repeats: bool = False) -> None:
    axis = p.give("axis", p.axis(len(shape)))
    indices = np.argsort(p.random.random(shape), axis) // (2 if repeats else 1)
    p.data(shape, values=signed(p, indices, shape[axis]))


def reduction(p: Probe) -> bool:
    later = ["max", "min"] * (p.version >= 18) + ["mean"] * (p.version >= 29)
    return p.setting("reduction", "none", "add", "mul", *later) not in (None, "none")


@recipe("GatherElements")
def gather_elements(p: Probe) -> None:
    element_indices(p, tensor(p))


@recipe("Scatter ScatterElements")
def scatter_elements(p: Probe) -> None:
    shape = tensor(p)
    element_indices(p, shape, reduction(p))
    p.data(shape, 0.3, 1.2)


@recipe("GatherND")
def gather_nd(p: Probe) -> None:
    tensor(p, 3, 2, 7)
    depth = 1 if p.setting("batch_dims", 0, 1) else p.pick("depth", 1, 2)
    indices = p.random.integers(0, 2, (2, depth))
    p.data(indices.shape, values=signed(p, indices, 2))


@recipe("ScatterND")
def scatter_nd(p: Probe) -> None:
    shape = tensor(p, 3, 2, 7)
    depth = p.pick("depth", 1, 2)
    indices = np.array([[1] * depth, [int(reduction(p))] * depth])
    p.data(indices.shape, values=signed(p, indices, 2))
    p.data((2, *shape[depth:]), 0.3, 1.2)


@recipe("TensorScatter")
def tensor_scatter(p: Probe) -> None:
    p.data((2, 2, 4, 3))
    p.data((2, 2, 2, 3))
    p.setting("write_indices", [0, 1], None)
    p.setting("mode", "linear", "circular")


@recipe("Compress")
def compress(p: Probe) -> None:
    shape = tensor(p)
    p.data((2,), values=[False, True])
    p.give("axis", p.axis(len(shape)) if p.pick("along", True, False) else None)


@recipe("OneHot")
def one_hot(p: Probe) -> None:
    p.usual_element = p.pick("types", "float", "int64")  # Kernels are for whole combinations.
    shape = p.shape(2, 1, 0, rare=(3, 4))
    indices = p.random.integers(0, 4, shape)
    p.data(
        shape,
        values=indices if p.input_element(0, "int64").startswith("u") else signed(p, indices, 4),
        usual="int64",
    )
    p.setting("depth", 4, [4])
    p.give("values", ["0", "1"] if p.input_element(2) == "string" else [0, 1])
    p.setting("axis", -1, 0, 1)


@recipe("TopK")
def top_k(p: Probe) -> None:
    shape = p.shape(3, 1, 7, rare=(2, 4, 5, 6))
    p.data(shape, values=p.random.permutation(math.prod(shape)).reshape(shape) % 127)
    p.give("axis", p.axis(len(shape)))
    p.give("k", 2)
    p.give("K", [2])
    p.setting("largest", 1, 0)
    p.is_random = p.setting("sorted", 1, 0) == 0
    p.outputs = 2


@recipe("Unique")
def unique(p: Probe) -> None:
    shape = p.shape(1, 2, 3)
    values = p.random.integers(0, 2, shape).repeat(2, 0)[::-1]
    p.data(values.shape, values=values.astype(str) if p.input_element(0) == "string" else values)
    p.give("axis", p.axis(len(shape)) if p.pick("along", False, True) else None)
    p.setting("sorted", 1, 0)
    p.outputs = p.pick("outputs", 4, 1, 2)


@recipe("Trilu")
def triangle(p: Probe) -> None:
    tensor(p, 2, 3, 7)
    p.setting("k", None, 1, -1, 0)
    p.setting("upper", 1, 0)


@recipe("ReverseSequence")
def reverse_sequence(p: Probe) -> None:
    p.data((3, 3, *p.shape(1, 0, 3)))
    p.give("sequence_lens", p.pick("lengths", [3, 1, 2], [3, 0, 2]))
    p.give("time_axis", 1 - p.setting("batch_axis", 1, 0))


@recipe("DepthToSpace SpaceToDepth")
def blocks(p: Probe) -> None:
    size = p.setting("blocksize", 2, rare=[3])
    p.data((2, 2 * size * size, size, 2 * size))
    p.setting("mode", "DCR", "CRD")


@recipe("NonMaxSuppression")
def suppression(p: Probe) -> None:
    batch, classes = p.pick("batch", 1, 2), p.pick("classes", 1, 2)
    corners = p.random.uniform(0, 2, (batch, 6, 2))
    p.data((batch, 6, 4), values=np.concatenate([corners, corners + 2], -1))
    p.data((batch, classes, 6), 0.1, 1)
    p.setting("max_output_boxes_per_class", [4], None, rare=[[2**63 - 1]])
    p.setting("iou_threshold", [0.4], None)
    p.setting("score_threshold", None, [0.3])
    p.setting("center_point_box", 0, 1)
