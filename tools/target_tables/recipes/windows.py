"""Convolution, pooling and resampling."""

from __future__ import annotations

import math

import numpy as np

from target_tables.probe import Probe, recipe

IMAGE = (7, 6, 5, 5)


def spatial(p: Probe) -> tuple[int, ...]:
    return IMAGE[: p.pick("axes", 2, 1, 3, rare=[4])]


def per_axis(p: Probe, name: str, count: int, *options: int | None) -> int:
    value = p.pick(name, *options) if name in p.schema.attributes else None
    p.give(name, None if value is None else [value] * count)
    return value or 1


def window(p: Probe, count: int) -> int:
    """Returns the kernel's size."""
    size: int = p.pick("kernel", 3, 2)
    p.give("kernel_shape", [size] * count)
    per_axis(p, "strides", count, 2, 1, None)
    per_axis(p, "dilations", count, 1, 2, None)
    if p.setting("auto_pad", "NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID") in ("NOTSET", None):
        pads = p.pick("pads", (1, 1), (0, 0), (0, 1), None)
        p.give("pads", pads and [pads[0]] * count + [pads[1]] * count)
    return size


@recipe("AveragePool MaxPool LpPool")
def pool(p: Probe) -> None:
    sizes = spatial(p)
    p.data((2, 2, *sizes))
    window(p, len(sizes))
    p.setting("ceil_mode", 0, 1)
    p.setting("count_include_pad", 0, 1)
    p.setting("p", 2, 1, 3)
    p.outputs = p.pick("outputs", *range(1, len(p.schema.outputs) + 1))
    if p.outputs == 2:
        p.setting("storage_order", 0, 1)


@recipe("GlobalAveragePool GlobalMaxPool GlobalLpPool")
def global_pool(p: Probe) -> None:
    p.data((2, 3, *spatial(p)))
    p.setting("p", 2, 1, 3)


@recipe("MaxUnpool")
def unpool(p: Probe) -> None:
    count = p.pick("axes", 2, 1, 3)
    shape = (1, 2, *[2] * count)
    p.data(shape)
    p.data(shape, values=np.arange(math.prod(shape)).reshape(shape) * 2**count)
    p.give("kernel_shape", [2] * count)
    p.give("strides", [2] * count)
    p.setting("output_shape", None, [1, 2, *[4] * count], [1, 2, *[5] * count])


def group(p: Probe) -> int:
    return p.setting("group", 1, 2, rare=[4])  # type: ignore[no-any-return]


@recipe("Conv ConvTranspose")
def convolution(p: Probe) -> None:
    sizes = spatial(p)
    p.data((2, 4, *sizes))
    p.weight("W", (4, 4 // group(p), *[window(p, len(sizes))] * len(sizes)))
    if p.pick("bias", True, False):
        p.weight("B", (4,))
    if p.attributes.get("strides", [1])[0] > 1:
        per_axis(p, "output_padding", len(sizes), None, 1, 0)
    if p.op == "ConvTranspose" and p.pick("sized", False, True):
        p.require(p.attributes.get("strides", [1])[0] == 2)
        p.give("output_shape", [2 * size for size in sizes])
        p.attributes.pop("pads", None)


@recipe("ConvInteger")
def integer_convolution(p: Probe) -> None:
    p.quantized()
    sizes = spatial(p)
    p.data((1, 4, *sizes))
    p.weight("w", (4, 4 // group(p), *[window(p, len(sizes))] * len(sizes)))
    p.setting("x_zero_point", 1, None)
    p.setting("w_zero_point", 1, None, [1, 2, 1, 0])


@recipe("QLinearConv")
def quantized_convolution(p: Probe) -> None:
    p.quantized()
    sizes = spatial(p)
    p.is_random = True  # Rounding may tip any element.
    p.data((1, 4, *sizes))
    p.weight("w", (4, 4 // group(p), *[window(p, len(sizes))] * len(sizes)))
    is_per_channel = p.pick("per channel", False, True)
    for name in "xwy":
        p.give(f"{name}_scale", [0.5] * 4 if is_per_channel and name == "w" else 0.5)
        p.give(f"{name}_zero_point", [0] * 4 if is_per_channel and name == "w" else 1)
    if p.pick("bias", True, False):
        p.weight("B", (4,))


@recipe("DeformConv")
def deformable(p: Probe) -> None:
    count = p.pick("axes", 2, 3)
    groups, pad = p.setting("offset_group", 1, 2), p.pick("pads", 0, 1)
    out = [3 + 2 * pad] * count
    p.data((1, 4, *[4] * count))
    p.weight("W", (4, 4 // group(p), *[2] * count))
    p.data((1, groups * count * 2**count, *out), -0.9, 0.9)
    p.give("pads", [pad] * 2 * count)
    if p.pick("bias", True, False):
        p.weight("B", (4,))
    if p.pick("mask", False, True):
        p.weight("mask", (1, groups * 2**count, *out), 0, 1)


@recipe("Col2Im")
def columns(p: Probe) -> None:
    count = p.pick("axes", 2, 1, 3)
    stride, dilation = (per_axis(p, name, count, 1, 2) for name in ("strides", "dilations"))
    pad = p.pick("pads", 0, 1)
    p.data((2, 2 * 2**count, ((4 + 2 * pad - dilation) // stride + 1) ** count))
    p.give("pads", [pad] * 2 * count)
    p.give("image_shape", [5] * count)
    p.give("block_shape", [2] * count)


def sampling_mode(p: Probe) -> str:
    """All combinations, since a runtime often lacks just one."""
    modes = ("linear", "nearest", *["cubic"] * (p.version >= 11))
    transforms = ["half_pixel", "align_corners", "asymmetric", "pytorch_half_pixel"]
    transforms += ["tf_crop_and_resize"] + ["half_pixel_symmetric"] * (p.version >= 19)
    transforms += ["tf_half_pixel_for_nn"] * (p.version == 11)
    pairs = [(mode, transform) for transform in transforms for mode in modes]
    mode, transform = p.pick("mode", *pairs[: len(pairs) if p.version >= 11 else len(modes)])
    p.give("mode", mode)
    p.give("coordinate_transformation_mode", transform)
    if mode == "nearest":
        p.setting("nearest_mode", "round_prefer_floor", "floor", "round_prefer_ceil", "ceil")
        p.has_no_reference = bool(p.give("antialias", p.pick("needless antialias", None, 1)))
    else:
        p.setting("antialias", 0, 1)
    if mode == "cubic":
        p.setting("cubic_coeff_a", -0.75, -0.5)
        p.setting("exclude_outside", 0, 1)
    return transform  # type: ignore[no-any-return]


@recipe("Resize Upsample")
def resize(p: Probe) -> None:
    shape = (1, 2, *(8, 6, 4)[: p.pick("spatial", 2, 1, 3)])
    shape = p.pick("matrix", None, rare=[(8, 6)]) or shape
    p.data(shape, *((10, 40) if "int" in p.input_element(0) else ()))
    transform = sampling_mode(p)
    factor = p.pick("factor", *((1.5, 2.0) if p.op == "Upsample" else (0.5, 2.0, 1.5)))
    resized = range(2 if len(shape) > 2 else 0, len(shape))
    resized = range(1, 2) if p.pick("channels", False, True) else resized
    p.traits["Y.growth"] = "smaller" if factor < 1 else "larger"
    p.traits["Y.changes"] = "leading" if resized[0] < 2 < len(shape) else "trailing"
    axes = p.give("axes", list(resized) if p.pick("axes", False, True) else None) or range(
        len(shape)
    )
    scales = [factor if axis in resized else 1.0 for axis in axes]
    if p.version >= 11 and p.pick("sized", True, False):
        sizes = [int(shape[axis] * scale) for axis, scale in zip(axes, scales)]
        policies = ("stretch", "not_larger", "not_smaller") if "axes" in p.attributes else [None]
        if p.setting("keep_aspect_ratio_policy", *policies) not in ("stretch", None):
            sizes = [sizes[0]] * len(sizes)  # Another aspect, so that the policy has work to do.
        p.give("sizes", sizes)
        scales = [] if p.version == 11 else None  # type: ignore[assignment]
    p.give("scales", scales)
    ends = [0.8 if axis in resized else 1.0 for axis in axes]
    is_cropped = transform == "tf_crop_and_resize"
    p.give("roi", [0.0] * len(ends) + ends if is_cropped else [] if p.version == 11 else None)


@recipe("GridSample")
def grid_sample(p: Probe) -> None:
    count = p.pick("axes", 2, 3, rare=[1]) if p.version >= 20 else 2
    p.data((2, 2, *IMAGE[:count]))
    p.data((2, *[3] * count, count), -1.2, 1.2, usual=p.input_element(0))
    prefix = "" if p.version >= 20 else "bi"
    p.give(
        "mode",
        {"nearest": "nearest"}.get(
            mode := p.pick("mode", "linear", "nearest", "cubic"), prefix + mode
        ),
    )
    p.setting("padding_mode", "zeros", "border", "reflection")
    p.setting("align_corners", 0, 1)


@recipe("AffineGrid")
def affine_grid(p: Probe) -> None:
    count = p.pick("axes", 2, 3)
    p.data((2, count, count + 1))
    p.give("size", [2, 1, *IMAGE[:count]])
    p.setting("align_corners", 0, 1)


@recipe("RoiAlign MaxRoiPool")
def regions(p: Probe) -> None:
    boxes = [[0.5, 1, 4, 5], [1, 0, 5, 3.5]]
    p.data((2, 2, 7, 6))
    p.data((), values=boxes if p.op == "RoiAlign" else [[0, *box] for box in boxes])
    p.give("pooled_shape", [2, 2])
    p.give("output_height", 2)
    p.give("output_width", 3)
    p.weight("batch_indices", (), values=[0, 1])
    p.setting("mode", "avg", "max")
    p.setting("sampling_ratio", 2, 0)
    p.setting("spatial_scale", 1.0, 0.5)
    p.setting("coordinate_transformation_mode", "half_pixel", "output_half_pixel")
