"""Valid calls of PyTorch's Python functions and layers, found by trying arguments."""

from __future__ import annotations

import inspect
import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import torch

from .samples import Guess, guesses, is_keyword_only, tensor_for, value_for

DTYPES = (torch.float32, torch.int64, torch.complex64)
SAMPLES_PER_FORM = 2
PREFIXES = {"torch.linalg": "linalg_", "torch.fft": "fft_", "torch.special": "special_"}
NUMBER = re.compile(
    r"size|shape|^n_|^num_|features|channels|dim|factor|^d_model|^nhead|^padding|^threshold|^value$"
)
# Optional in name only: a call fails without them.
NEEDED = {"return_complex": True, "scale_factor": 2.0, "output_size": 2}
UNVARIED = ("out", "device", "dtype", "return_indices", "inplace")
WORDS = {"equation": "ij,jk->ik", "reduce": "sum", "pad": [1, 1]}


@dataclass
class Sample:
    callee: Any
    args: list[Any]
    kwargs: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)  # That a layer was made with.

    def runs(self) -> bool:
        try:
            copies = [arg.clone() if torch.is_tensor(arg) else arg for arg in self.args]
            self.callee(*copies, **self.kwargs)
        except Exception:
            return False
        return True


def is_layer(found: Any) -> bool:
    return inspect.isclass(found) and issubclass(found, torch.nn.Module)


def schemas_of(name: str, found: Any) -> list[Any]:
    """The overloads behind a function that is written in C++."""
    namespace, _, last = name.rpartition(".")
    if inspect.isfunction(found) or inspect.isclass(found):
        return []
    return [
        schema
        for schema in torch._C._jit_get_schemas_for_operator(
            f"aten::{PREFIXES.get(namespace, '')}{last}"
        )
        if "Tensor" in str(schema)
        and not re.search(r"\*,.*Tensor\([a-z]!\)", str(schema).split("->")[0])  # out= variants
        and not re.search(r"Dimname|str(\[\d?\])? dim|\w\[\]\([a-z]!\)|Dict\(", str(schema))
    ]


def schema_sample(name: str, found: Any, schema: Any, guess: Guess) -> Sample:
    required = [argument for argument in schema.arguments if not argument.has_default_value()]
    if name.startswith("torch.Tensor."):
        required.sort(key=lambda argument: argument.name != "self")
    sample = Sample(found, [])
    for index, argument in enumerate(required):
        is_word = str(argument.type) == "str"
        value = WORDS[argument.name] if is_word else value_for(argument, index == 0, guess)
        if is_keyword_only(argument):
            sample.kwargs[argument.name] = value
        else:
            sample.args.append(value)
    return sample


def parameters_of(function: Any) -> list[inspect.Parameter]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # A tensor's method in C++, such as float().
        return [inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)]
    return [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]


def value_named(name: str, is_first: bool, guess: Guess) -> Any:
    shape = guess.shape if is_first else guess.other_shape
    if name in WORDS:
        return WORDS[name]
    if name == "grid":
        return torch.rand(*shape[:-1], len(shape) - 2)
    if name == "offset":
        batch, _, height, width = shape
        return torch.rand(batch, 2, height, width)
    if name == "weight" and len(shape) == 4:
        return torch.rand(*shape[:2], 1, 1)
    is_number = NUMBER.search(name) and not (name == "value" and guess.number == 4)
    return guess.number if is_number else tensor_for(name, shape, guess.dtype)


def function_sample(function: Any, guess: Guess) -> Sample:
    if getattr(function, "__name__", "") == "einsum":
        return Sample(function, [WORDS["equation"], torch.rand(4, 4), torch.rand(4, 4)])
    parameters = parameters_of(function)
    required = [p.name for p in parameters if p.default is p.empty]
    optional = {p.name for p in parameters if p.default is None}
    args = [value_named(name, index == 0, guess) for index, name in enumerate(required)]
    is_pool = "output_ratio" in optional
    needed = [name for name in NEEDED if name in optional and (name != "output_size" or is_pool)]
    return Sample(function, args, {name: NEEDED[name] for name in needed})


def layer_sample(layer: Any, guess: Guess) -> Sample:
    made = function_sample(layer, guess)
    names = [parameter.name for parameter in parameters_of(layer)]
    settings = {**dict(zip(names, made.args)), **made.kwargs}
    if settings.get("in_channels") == 0:
        raise ValueError("some kernels divide by the number of channels")
    if "kernel_size" in settings:
        settings["kernel_size"] = 1
    instance = layer(**settings).eval()
    call = function_sample(instance.forward, guess)
    return Sample(instance, call.args, call.kwargs, settings)


def working(make: Callable[[Guess], Sample]) -> Iterator[Sample]:
    """At most one for each rank."""
    seen = set()
    for guess in itertools.chain.from_iterable(map(guesses, DTYPES)):
        with suppress(Exception):
            sample = None if guess.shape in seen else make(guess)
            if sample and sample.runs():
                seen.add(guess.shape)
                yield sample


def samples_of(name: str, found: Any) -> Iterator[Sample]:
    schemas = schemas_of(name, found)
    for schema in schemas:
        each = working(partial(schema_sample, name, found, schema))
        yield from itertools.islice(each, SAMPLES_PER_FORM)
    if not schemas:
        make = layer_sample if is_layer(found) else function_sample
        yield from working(lambda guess: make(found, guess))


def other_values(function: Any, tensor: Any) -> Iterator[dict[str, Any]]:
    """Each optional parameter in turn, with the kinds of value that could change what is run."""
    words = sorted(set(re.findall(r"""['"]([a-z][a-z-]+)['"]""", function.__doc__ or "")))
    for parameter in parameters_of(function):
        default = parameter.default
        if default is parameter.empty or parameter.name in UNVARIED:
            continue
        values: list[Any] = [0, 1, 2, 0.5]
        if isinstance(default, bool):
            values = [not default]
        elif isinstance(default, str):
            values += words
        elif default is None:
            values += [False, True, tensor]
        yield from ({parameter.name: value} for value in values)


def variations_of(found: Any, sample: Sample) -> Iterator[Sample]:
    tensor = next(filter(torch.is_tensor, sample.args), None)
    if getattr(found, "__module__", "").startswith(
        "torchvision."
    ):  # Its kernels crash on odd settings.
        return
    for change in other_values(sample.callee.forward if is_layer(found) else found, tensor):
        yield Sample(sample.callee, sample.args, {**sample.kwargs, **change})
    for change in other_values(found, None) if is_layer(found) else []:
        with suppress(Exception):
            yield Sample(found(**{**sample.settings, **change}), sample.args, sample.kwargs)
