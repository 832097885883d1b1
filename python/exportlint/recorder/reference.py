"""The module in PyTorch, which the model is compared with."""

from __future__ import annotations

import contextlib
import sys
from types import FrameType
from typing import Any, Callable, ContextManager, Dict, List, Tuple

import torch

from ..flat import map_tensors
from . import stacks
from .samples import as_array, leaves_of

Arc = Tuple[str, int, int]  # In this file, the step from one line to another.
Arcs = Dict[Arc, stacks.Stack]  # In the order in which they first ran.
Observer = Callable[[Any, Any, Any], Any]  # Is given a function, args and kwargs; makes the call.
Arrays = List[Any]

# Their kernels add up in another order in each runtime.
_SUMS = """linear matmul __matmul__ mm bmm addmm baddbmm einsum conv1d conv2d conv3d
    conv_transpose1d conv_transpose2d conv_transpose3d layer_norm group_norm instance_norm
    batch_norm softmax log_softmax scaled_dot_product_attention multi_head_attention_forward mean
    sum cumsum var std norm"""
_ORDERINGS = "topk sort argsort argmax argmin max min kthvalue median mode nms"
_ROUNDING_STEPS = 32


def observing(observer: Observer) -> ContextManager[Any]:
    """Sends every call of a PyTorch function through `observer`, in releases that can."""
    base: Any = getattr(getattr(torch, "overrides", None), "TorchFunctionMode", None)
    if base is None:
        return contextlib.nullcontext()

    class Mode(base):  # type: ignore[misc]
        def __torch_function__(
            self, function: Any, types: Any, args: Any = (), kwargs: Any = None
        ) -> Any:
            return observer(function, args, kwargs or {})

    return Mode()


def name_of(function: Any) -> str:
    name = str(getattr(function, "__name__", function))
    if name == "__get__":  # Of a property, such as `T`.
        return str(getattr(function.__self__, "__name__", name))
    return name.split(".")[0]  # Without the overload, in a program.


def _is_real(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.is_floating_point() and value.numel() > 0


class Rounding:
    """An observer that rounds as another runtime might, and breaks ties at random.

    Of two with one seed and opposite signs, one tips any close decision that the other does not.
    """

    def __init__(self, seed: int, sign: int) -> None:
        self.saw_nan = False
        self._sign = sign
        self._generator = torch.Generator().manual_seed(seed)

    def _noise(self, tensor: torch.Tensor) -> torch.Tensor:
        """Between -1 and 1."""
        return self._sign * (2 * torch.rand(tensor.shape, generator=self._generator) - 1)

    def perturbed(self, tensor: Any) -> Any:
        if not _is_real(tensor):
            return tensor
        limits = torch.finfo(tensor.dtype)
        sizes = tensor.detach().abs().double().clamp(max=limits.max / 2)
        typical = sizes.masked_fill(~(sizes < limits.max / 4), 0).mean() + limits.tiny / limits.eps
        step = limits.eps * (_ROUNDING_STEPS if limits.bits > 16 else 1)
        return tensor + (step * (sizes + typical) * self._noise(tensor)).to(tensor.dtype)

    def _without_ties(self, tensor: Any) -> Any:
        if not _is_real(tensor):
            return tensor
        largest = torch.finfo(tensor.dtype).max / 2
        return self.perturbed(tensor.clamp(-largest, largest))

    def _order(self, function: Any, values: torch.Tensor, rest: Any, kwargs: Any) -> Any:
        name = name_of(function)
        if values.is_floating_point() or name not in ("topk", "sort", "argsort"):
            return function(*map(self._without_ties, (values, *rest)), **kwargs)
        result = function(values.double() + self._noise(values) / 4, *rest, **kwargs)
        if name == "argsort":
            return result
        return type(result)((result[0].round().to(values.dtype), result[1]))

    def __call__(self, function: Any, args: Any, kwargs: Any) -> Any:
        name = name_of(function)
        if name in _ORDERINGS.split() and args and isinstance(args[0], torch.Tensor):
            result = self._order(function, args[0], args[1:], kwargs)
        else:
            result = function(*args, **kwargs)
        if _is_real(result) and "empty" not in name:
            self.saw_nan |= bool((result != result).any())
        if name in _SUMS.split() and isinstance(result, tuple):
            return tuple(map(self.perturbed, result))
        return self.perturbed(result) if name in _SUMS.split() else result


class State:
    """The attributes and buffers of a module. Swin, for one, keeps the window of a small image."""

    def __init__(self, model: Any) -> None:
        layers = list(model.modules()) if isinstance(model, torch.nn.Module) else []
        tables = [
            it for layer in layers for it in (vars(layer), layer._buffers) if isinstance(it, dict)
        ]
        self._tables = [(table, dict(table)) for table in tables]
        self._buffers = [(it, it.detach().clone()) for it in (model.buffers() if layers else ())]

    def restore(self) -> None:
        for table, saved in self._tables:
            table.clear()
            table.update(saved)
        for buffer, values in self._buffers:
            buffer.data = values.clone()


class Reference:
    def __init__(self, model: Any) -> None:
        self.model = model
        self.counts_numbers = True  # Whether Python numbers among its outputs are outputs in ONNX.
        self._state = State(model)
        # The exporters never capture the fast path, which gives zeros where there is padding.
        attention = getattr(torch.backends, "mha", None)
        if attention:
            attention.set_fastpath_enabled(False)
            for weight in model.parameters() if isinstance(model, torch.nn.Module) else ():
                weight.requires_grad = False  # Keeping every value for a backward pass is slow.

    def call(self, value: Any, observer: Observer | None = None, resets: bool = True) -> list[Any]:
        """The leaves of its output. With `resets`, no earlier call shows in the module."""
        args, kwargs = map_tensors(value, lambda _, tensor: tensor.clone())
        if resets:
            self._state.restore()
        with observing(observer) if observer else contextlib.nullcontext():
            output = self.model(*args, **kwargs)
        return [it for it in leaves_of(output) if self.counts_numbers or torch.is_tensor(it)]

    def run(self, value: Any, observer: Observer | None = None, resets: bool = True) -> Arrays:
        return [as_array(leaf).copy() for leaf in self.call(value, observer, resets)]

    def run_rounded(self, value: Any, rounding: Rounding) -> Arrays:
        """A scripted module shows none of its calls, so the inputs are rounded otherwise too."""

        def nudge(name: str, tensor: torch.Tensor) -> torch.Tensor:
            is_data = _is_real(tensor) and not bool((tensor == tensor.round()).all())
            return rounding.perturbed(tensor) if is_data else tensor

        return self.run(map_tensors(value, nudge), rounding)

    def arcs(self, value: Any) -> Arcs:
        """The ways that the model's Python takes on this input."""
        found: Arcs = {}

        def enter(frame: FrameType, event: str, argument: Any) -> Any:
            file, last = frame.f_code.co_filename, frame.f_lineno

            def step(frame: FrameType, event: str, argument: Any) -> Any:
                nonlocal last
                line = frame.f_lineno if event == "line" else 0
                if (file, last, line) not in found:
                    outer = stacks.walk(frame)[1:]
                    found[file, last, line] = stacks.in_model(
                        [(file, last, frame.f_code.co_name), *outer]
                    )
                last = frame.f_lineno
                return step

            return step if stacks.is_model_code(file) else None

        previous = sys.gettrace()
        sys.settrace(enter)
        try:
            self.call(value)
        finally:
            sys.settrace(previous)
        return found
