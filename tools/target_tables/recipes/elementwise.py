"""Operators that work element by element, or reduce along axes."""

from __future__ import annotations

from typing import Any

import numpy as np
from onnx import numpy_helper

from onnx_tables.notation import ELEMENTS
from target_tables.probe import Probe, numpy_type, recipe

DOMAINS = {"Acos Asin Atanh": (-0.9, 0.9), "Acosh": (1.1, 3), "Log Log1p Sqrt Reciprocal": (0.2, 3)}


def any_shape(p: Probe) -> tuple[int, ...]:
    return p.shape(2, 0, 7, rare=(1, 3, 4, 5, 6))


@recipe("""Abs Acos Acosh Asin Asinh Atan Atanh BitwiseNot Ceil Celu Cos Cosh Elu Erf Exp Floor Gelu
    HardSigmoid HardSwish LeakyRelu Log Mish Neg Not Reciprocal Relu Round Selu Shrink
    Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Swish Tan Tanh ThresholdedRelu Expm1 Log1p""")
def unary(p: Probe) -> None:
    p.data(any_shape(p), *next((it for ops, it in DOMAINS.items() if p.op in ops.split()), ()))
    for name in ("alpha", "beta", "gamma", "bias", "lambd"):
        p.setting(name, None, 0.75)
    p.setting("approximate", "none", "tanh")


@recipe("IsInf IsNaN")
def classify(p: Probe) -> None:
    p.data((5,), values=[1, np.inf, -np.inf, np.nan, 0])
    p.setting("detect_negative", 1, 0)
    p.setting("detect_positive", 1, 0)


def second_shape(p: Probe, shape: tuple[int, ...]) -> tuple[int, ...]:
    return {"same": shape, "row": shape[-1:], "scalar": ()}[
        p.pick("other", "same", "row", rare=["scalar"])
    ]


@recipe("""Add And BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual Less LessOrEqual
    Mod Mul Or Sub Xor BitShift""")
def binary(p: Probe) -> None:
    shape, element = any_shape(p), p.input_element(0)
    p.data(shape, *((2.1, 4) if element.startswith("u") else ()))  # So that Sub stays above 0.
    p.data(second_shape(p, shape), *((0.1, 0.9) if p.op == "BitShift" else ()))
    p.setting("direction", "RIGHT", "LEFT")
    p.setting("fmod", *((0, 1) if "int" in element or p.version >= 28 else (1,)))


@recipe("Pow")
def power(p: Probe) -> None:
    shape = any_shape(p)
    p.data(shape, 0.2, 1.2)
    p.data(second_shape(p, shape), values=2, usual=p.input_element(0))


@recipe("PRelu")
def prelu(p: Probe) -> None:
    shape = p.shape(4, 2, rare=(1, 3, 5))
    channels = (*shape[1:2], *[1] * (len(shape) - 2))
    p.data(shape)
    p.weight(
        "slope",
        {"channels": channels, "one": (1,), "row": shape[-1:], "same": shape}[
            p.pick("slope", "channels", "one", "row", "same")
        ],
    )


@recipe("Max Min Mean Sum")
def variadic(p: Probe) -> None:
    shape = any_shape(p)
    for index in range(p.pick("operands", 2, 1, 3)):
        p.data(second_shape(p, shape) if index and p.version >= 8 else shape)


@recipe("Where")
def where(p: Probe) -> None:
    shape = any_shape(p)
    p.data(shape)
    p.data(second_shape(p, shape))
    p.data(shape)


@recipe("Clip")
def clip(p: Probe) -> None:
    p.data(any_shape(p))
    p.setting("min", 1.0, None)
    p.setting("max", 2.0, None)


def cast_operand(p: Probe, target: str) -> None:
    shape, element = p.shape(2, rare=(0, 1, 4, 7)), p.input_element(0)
    # Whole numbers, since the standard leaves rounding to the narrow types open.
    values: Any = (
        p.random.integers(0, 2, shape) if element == "bool" else p.random.integers(0, 2, shape) + 1
    )
    p.data(
        shape,
        values=np.asarray(np.asarray(values).astype(str), object)
        if element == "string"
        else values,
    )
    p.setting("saturate", None, rare=[0] if target.startswith("float8") else [])


def usual_target(p: Probe) -> str:
    """A runtime may widen a narrow type to float and to nothing else."""
    return p.element("T2", "int32" if p.input_element(0) == "float" else "float")


@recipe("BitCast")
def bit_cast(p: Probe) -> None:
    width = np.dtype(numpy_type(p.input_element(0))).itemsize
    target = p.element("T2", f"int{8 * width}")
    cast_operand(p, target)
    p.give("to", ELEMENTS[target])


@recipe("Cast")
def cast(p: Probe) -> None:
    target = usual_target(p)
    cast_operand(p, target)
    p.give("to", ELEMENTS[target])


@recipe("CastLike")
def cast_like(p: Probe) -> None:
    target = usual_target(p)
    cast_operand(p, target)
    p.add(1, target, ["1", "1"] if target == "string" else [1, 1], False)


@recipe("Dropout")
def dropout(p: Probe) -> None:
    p.data(any_shape(p))
    p.setting("ratio", 0.5, None, 0.0)
    p.is_random = bool(p.setting("training_mode", None, False, True))
    p.outputs = p.pick("outputs", 1, 2)


@recipe("""ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd
    ReduceSum ReduceSumSquare""")
def reduce(p: Probe) -> None:
    shape = p.shape(3, 7, rare=(0, 1, 2, 4, 5, 6))
    shape = (*shape[:1], 0, *shape[2:]) if p.pick("empty", False, True) and shape else shape
    p.data(shape, *((0.3, 0.6) if p.op in ("ReduceLogSum", "ReduceProd") else ()))
    axes = p.setting("axes", [1], [-1], [0, 2], None, rare=([0], []))
    p.require(axes != [] or p.index_of("axes"))
    p.setting("keepdims", 1, 0)
    if p.pick("noop", False, True) and p.give("noop_with_empty_axes", 1):
        p.inputs.pop(1, None)


@recipe("ArgMax ArgMin")
def arg_extreme(p: Probe) -> None:
    shape = p.shape(3, 1, 7, rare=(2, 4, 5, 6))
    p.data(shape, values=p.random.integers(0, 3, shape))
    p.give("axis", p.axis(len(shape)))
    p.setting("keepdims", 1, 0)
    p.setting("select_last_index", 0, 1)


@recipe("CumSum CumProd LogCumSumExp")
def cumulative(p: Probe) -> None:
    shape = p.shape(3, 1, 7, rare=(2, 4, 5, 6))
    p.data(shape, *((0.3, 0.6) if p.op == "CumProd" else ()))
    p.give("axis", p.axis(len(shape)))
    p.setting("exclusive", 0, 1)
    p.setting("reverse", 0, 1)


@recipe("Softmax LogSoftmax Hardmax LpNormalization")
def along_axis(p: Probe) -> None:
    shape = p.shape(3, 1, 7, rare=(2, 4, 5, 6))
    p.data(shape)
    p.give("axis", p.axis(len(shape)))
    p.setting("p", 2, 1)


@recipe("ConstantOfShape")
def constant_of_shape(p: Probe) -> None:
    p.data((2,), values=[2, 3])
    p.give("value", numpy_helper.from_array(np.ones([1]).astype(numpy_type(p.element("T2")))))


@recipe("Range")
def steps(p: Probe) -> None:
    is_down = p.pick("down", False, True)
    for value in (9, 2, -3) if is_down else (2, 9, 3):
        p.data((), values=value)


@recipe("EyeLike")
def eye_like(p: Probe) -> None:
    p.data((3, 4))
    p.setting("k", 0, 1, -1)
    p.give("dtype", ELEMENTS[p.element("T2")])


@recipe("RandomNormal RandomUniform RandomNormalLike RandomUniformLike Bernoulli Multinomial")
def random(p: Probe) -> None:
    p.is_random = True
    if not p.give("shape", [2, 3]):
        p.data((2, 3), 0.1, 0.9)
    p.give("dtype", ELEMENTS[p.element(p.schema.outputs[0].type_str)])
    p.setting("seed", None, 3.0)
    p.setting("sample_size", 1, 3)
