"""Valid calls of any operator, found by trying arguments that fit its schema."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch

SHAPES = ((4, 4), (4,), (4, 4, 4), (4, 4, 4, 4), (4, 4, 4, 4, 4), ())
DTYPES = (torch.float32, torch.int64, torch.bool)
INDEX_TENSOR = re.compile(r"index|indices|target|offsets|repeats")
MASK_TENSOR = re.compile(r"mask|condition")
CHANNEL_TENSOR = re.compile(r"bias|running_")
SIZE_LIST = re.compile(r"size|shape")
SAMPLES_PER_TYPE = 2


@dataclass(frozen=True)
class Guess:
    """One way to fill a schema."""

    shape: tuple[int, ...]  # Of the first tensor.
    other_shape: tuple[int, ...]
    dtype: Any
    number: int


def guesses(dtype: Any) -> Iterator[Guess]:
    for vectors, number, shape in itertools.product((False, True), (1, 0, 4), SHAPES):
        yield Guess(shape, (4,) if vectors else shape, dtype, number)


def tensor_for(name: str, shape: tuple[int, ...], dtype: Any) -> Any:
    if INDEX_TENSOR.search(name):
        return torch.zeros(shape, dtype=torch.int64)
    if MASK_TENSOR.search(name):
        return torch.ones(shape, dtype=torch.bool)
    noise = torch.rand((4,) if CHANNEL_TENSOR.search(name) else shape)
    return (noise * 0.8 + 0.1 if dtype.is_floating_point else noise * 3 + 1).to(dtype)


def int_list_for(argument: Any, guess: Guess) -> list[int]:
    if "pad" in argument.name:
        return [0] * (argument.N or 2)
    if argument.N:
        return [guess.number] * argument.N
    return list(guess.shape) if SIZE_LIST.search(argument.name) else [guess.number]


def value_for(argument: Any, is_first: bool, guess: Guess) -> Any:
    kind, shape = str(argument.type), guess.shape if is_first else guess.other_shape
    if kind == "Tensor":
        return tensor_for(argument.name, shape, guess.dtype)
    if kind in ("List[Tensor]", "List[Optional[Tensor]]"):
        return [tensor_for(argument.name, shape, guess.dtype) for _ in range(2)]
    if kind.startswith("Optional[") and not argument.has_default_value():
        return None
    if kind == "List[int]":
        return int_list_for(argument, guess)
    return {"int": guess.number, "number": guess.number, "float": 0.5, "bool": False}[kind]


def tensors_in(values: Any) -> list[Any]:
    if isinstance(values, (list, tuple)):
        return [tensor for value in values for tensor in tensors_in(value)]
    return [values] if isinstance(values, torch.Tensor) else []


def with_tensors(value: Any, tensors: Iterator[Any]) -> Any:
    if isinstance(value, list):
        return [with_tensors(item, tensors) for item in value]
    return next(tensors) if isinstance(value, torch.Tensor) else value


class Call(torch.nn.Module):
    """One operator as a model. Its tensors are the model's inputs, so nothing folds it away."""

    def __init__(self, schema: Any, guess: Guess) -> None:
        super().__init__()
        namespace, name = schema.name.split("::")
        self.operator = getattr(getattr(torch.ops, namespace), name)
        self.required = [a for a in schema.arguments if not a.has_default_value()]
        self.values = [value_for(a, i == 0, guess) for i, a in enumerate(self.required)]

    def inputs(self) -> tuple[Any, ...]:
        return tuple(tensor.clone() for tensor in tensors_in(self.values))

    def forward(self, *tensors: Any) -> tuple[Any, ...]:
        values = with_tensors(self.values, iter(tensors))
        keywords = {a.name: v for a, v in zip(self.required, values) if is_keyword_only(a)}
        return tuple(tensors_in(self.operator(*values[: len(values) - len(keywords)], **keywords)))


def is_keyword_only(argument: Any) -> bool:
    return bool(getattr(argument, "kwarg_only", False))


def calls_of_overload(schema: Any, dtype: Any) -> Iterator[Call]:
    """At most one call for each rank, since translations often depend on it."""
    seen = set()
    for guess in guesses(dtype):
        if guess.shape in seen:
            continue
        try:
            call = Call(schema, guess)
            if not (call.inputs() and call(*call.inputs())):
                return
        except KeyError:  # An argument of a type that we cannot make up.
            return
        except Exception:
            continue
        seen.add(guess.shape)
        yield call


def calls_of(name: str) -> Iterator[Call]:
    torch.manual_seed(0)
    schemas = torch._C._jit_get_schemas_for_operator(name)
    return (
        call
        for schema in schemas
        if not re.search(r"\*,.*Tensor\([a-z]!\)", str(schema).split("->")[0])  # out= variants
        for dtype in DTYPES
        for call in itertools.islice(calls_of_overload(schema, dtype), SAMPLES_PER_TYPE)
    )
