"""The sample of an export, and other inputs that are made from it."""

from __future__ import annotations

import inspect
import re
import sys
from typing import Any, Callable, Sequence

import torch

from ..flat import map_tensors, named_tensors

_MASK_NAME = re.compile("mask|pad", re.IGNORECASE)


def children_of(value: Any) -> list[Any] | None:
    """As the exporters take a container apart. None if it is not one."""
    if isinstance(value, (tuple, list, dict)):
        return list(value.values() if isinstance(value, dict) else value)
    nodes = getattr(sys.modules.get("torch.utils._pytree"), "SUPPORTED_NODES", {})
    return list(nodes[type(value)].flatten_fn(value)[0]) if type(value) in nodes else None


def leaves_of(value: Any) -> list[Any]:
    """Its tensors and numbers, in the order of the model's inputs or outputs."""
    if isinstance(value, (torch.Tensor, bool, int, float)):
        return [value]
    children = children_of(value)
    if children is None:
        return [tensor for _, tensor in named_tensors(value)]
    return [leaf for child in children for leaf in leaves_of(child)]


def _is_binary(tensor: torch.Tensor) -> bool:
    return not tensor.is_complex() and bool(((tensor == 0) | (tensor == 1)).all())


def _counts_up(tensor: torch.Tensor, axis: int) -> bool:
    """As positions do."""
    if tensor.is_floating_point() or tensor.is_complex() or tensor.dtype == torch.bool:
        return False
    steps = tensor.shape[axis] - 1 if tensor.numel() and tensor.dim() else 0
    return steps > 0 and bool(
        (tensor.narrow(axis, 1, steps) - tensor.narrow(axis, 0, steps) == 1).all()
    )


def _resized(tensor: torch.Tensor, axis: int, size: int) -> torch.Tensor:
    """Stretched, so that indexes stay valid, and a padded or triangular mask stays one."""
    old = tensor.shape[axis]
    if old == 0:
        return tensor.new_zeros([size if i == axis else n for i, n in enumerate(tensor.shape)])
    if _counts_up(tensor, axis):
        steps = torch.arange(size, dtype=tensor.dtype)
        return tensor.narrow(axis, 0, 1) + steps.reshape([-1] + [1] * (tensor.dim() - axis - 1))
    return tensor.index_select(axis, torch.tensor([i * old // size for i in range(size)]))


def _without_empty_rows(mask: torch.Tensor) -> torch.Tensor:
    """Shortening a left-padded row may leave only padding, over which attention is undefined."""
    return torch.where(mask.bool().any(1, keepdim=True), mask, torch.ones_like(mask))


class Input:
    """A tensor of the sample. `name` is the model's, or None if the exporter dropped it."""

    def __init__(self, tensor: torch.Tensor, name: str | None, path: str) -> None:
        self.tensor = tensor
        self.name = name
        is_named_mask = bool(_MASK_NAME.search(f"{name} {path}"))
        is_plain = not tensor.is_floating_point() and tensor.dim() == 2 and _is_binary(tensor)
        self.is_mask = is_named_mask or (is_plain and bool(tensor.all()))
        # As a tokenizer's does, with 1. In PyTorch's own boolean masks, True hides a position.
        is_integral = is_plain and tensor.dtype != torch.bool
        self._marks_tokens = self.is_mask and is_integral and bool(tensor.bool().any(1).all())
        is_real = tensor.is_floating_point() and bool(torch.isfinite(tensor).all())
        self._is_data = is_real and not self.is_mask and tensor.numel() > 0

    def _keeping_indexes(self, old: torch.Tensor, new: torch.Tensor) -> torch.Tensor:
        """A column of whole numbers among others may index something, as in a list of boxes."""
        is_whole = (old == old.round()).reshape(-1, old.shape[-1] if old.dim() else 1).all(0)
        return new if old.dim() < 2 or is_whole.all() else torch.where(is_whole, old, new)

    def redrawn(self, tensor: torch.Tensor) -> torch.Tensor:
        """Other values of the same range."""
        if not self._is_data or bool((tensor == tensor.round()).all()):
            return tensor
        low, high = self.tensor.min(), self.tensor.max()
        return self._keeping_indexes(tensor, low + (high - low) * torch.rand_like(tensor))

    def mirrored(self) -> torch.Tensor:
        """Values of the other sign and a smaller scale, which take most other branches."""
        tensor = self.tensor
        if not self._is_data:
            return tensor
        return self._keeping_indexes(tensor, -0.25 * (tensor + torch.rand_like(tensor)))

    def shuffled(self) -> torch.Tensor:
        """Integers get no new values, since they may be indexes."""
        tensor = self.tensor
        is_integral = not (tensor.is_floating_point() or tensor.is_complex())
        if not is_integral or tensor.numel() < 2 or _is_binary(tensor) or _counts_up(tensor, -1):
            return tensor
        return tensor.flatten()[torch.randperm(tensor.numel())].reshape(tensor.shape)

    def resized(self, sizes: dict[int, int]) -> torch.Tensor:
        tensor = self.tensor
        for axis, size in sizes.items():
            tensor = tensor if size == tensor.shape[axis] else _resized(tensor, axis, size)
        return _without_empty_rows(tensor) if self._marks_tokens else tensor

    def padding(self) -> int:
        """How many leading positions of the first row a trial may mask out."""
        tensor = self.tensor
        if not self.is_mask or tensor.dim() != 2 or not tensor.numel() or not _is_binary(tensor):
            return 0
        hides_nothing = bool(tensor.all()) or (tensor.dtype == torch.bool and not tensor.any())
        return min(2, tensor.shape[1] // 2) if hides_nothing else 0

    def padded(self) -> torch.Tensor:
        tensor = self.tensor.clone()
        if self.padding():
            tensor[0, : self.padding()] = not tensor[0, 0]
        return tensor


class Sample:
    """`names` has the model's name for each leaf of `args` and `kwargs`."""

    def __init__(self, model: Any, args: Any, kwargs: Any, names: Sequence[str | None]) -> None:
        # With tensors of its own, since one tensor may be passed twice.
        self.value = map_tensors((tuple(args), kwargs), lambda _, it: it.detach().cpu().clone())
        self._leaves = leaves_of(self.value)
        self._names = [*names, *[None] * len(self._leaves)]
        paths = {id(it): path for path, it in named_tensors(by_parameter(model, *self.value))}
        self.inputs = [
            Input(leaf, name, paths.get(id(leaf), ""))
            for leaf, name in zip(self._leaves, self._names)
            if isinstance(leaf, torch.Tensor)
        ]

    def changed(self, change: Callable[[Input], torch.Tensor]) -> Any:
        """The args and kwargs, with other tensors."""
        tensors = {id(each.tensor): change(each) for each in self.inputs}
        return map_tensors(self.value, lambda _, tensor: tensors.get(id(tensor), tensor))

    def feed(self, value: Any) -> dict[str, Any]:
        return {name: as_array(leaf) for name, leaf in zip(self._names, leaves_of(value)) if name}


def by_parameter(model: Any, args: Any, kwargs: Any) -> dict[str, Any]:
    """The arguments by the parameter of `forward` that each goes to, or by their position."""
    try:
        return dict(
            inspect.signature(getattr(model, "forward", model)).bind(*args, **kwargs).arguments
        )
    except (TypeError, ValueError):
        return {**{str(index): value for index, value in enumerate(args)}, **kwargs}


def as_array(leaf: Any) -> Any:
    """As the ONNX model holds it: a complex number is a pair."""
    if not isinstance(leaf, torch.Tensor):
        return torch.tensor(leaf, dtype=torch.float64 if isinstance(leaf, float) else None).numpy()
    tensor = leaf.detach().cpu()
    if tensor.is_complex():
        tensor = torch.view_as_real(tensor.clone())
    return tensor.contiguous().numpy()
