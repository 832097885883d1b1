"""Calls as models make them, which OpInfo's samples do not. A rule must not wrong these."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

import torch
from torch.nn import functional

from .calls import Call
from .opinfo import Recording, recorded_early

Idiom = Callable[[], Any]


def indexing(x: torch.Tensor) -> Iterator[Idiom]:
    rows, mask = torch.tensor([0, 2]), x > 0
    picks = torch.randint(3, x.shape)
    last, tokens, embedding = x.dim() - 1, mask[..., 0], x.flatten(0, -2)[0]
    chosen = x[tokens] * 2
    yield lambda: (x[mask], x[:, rows], x.masked_select(mask), x.masked_fill(mask[0], -1e4))
    yield lambda: (x.masked_select(mask[0]), torch.where(mask[0], x, x[0]))
    yield lambda: (
        picks.unique(),
        picks.flatten().unique_consecutive(),
        functional.one_hot(picks, 3),
    )
    yield lambda: x.index_put([mask], x[mask] * 2)
    yield lambda: x.index_put([mask], torch.tensor(0.0))
    yield lambda: (x.index_put([tokens], embedding), x.index_put([tokens], chosen))
    yield lambda: torch.ops.aten.index_put(x, [None, rows], x[:, rows] * 2)
    yield lambda: torch.ops.aten.index_put(x, [None, rows], torch.tensor(0.0))
    yield lambda: x.masked_scatter(mask, x * 2)
    yield lambda: (x.index_select(1, rows), x.index_fill(1, rows, 0), x.gather(-1, picks))
    yield lambda: (x.index_add(1, rows, x[:, rows]), x.index_copy(1, rows, x[:, rows]))
    yield lambda: (x.scatter(last, picks[..., :1], 1), x.scatter_add(last, picks, x))
    yield lambda: x.scatter(last, picks[..., :1], x[..., :1])
    yield lambda: (picks // 2, picks % 2, picks**2, torch.div(picks, 2, rounding_mode="floor"))
    yield lambda: (torch.where(mask, x, 0.0), torch.where(mask, x, x * 2), mask.cumsum(-1))


def shaping(x: torch.Tensor) -> Iterator[Idiom]:
    twice = (2,) * x.dim()
    yield lambda: (x.tile(twice), x.repeat(twice), x.repeat_interleave(2, 1), x.tile((2,)))
    yield lambda: (x.roll(1, 1), x.flip(1), x.movedim(1, -1), x.unfold(1, 2, 1), x.flatten(1))
    yield lambda: (x.chunk(2, -1), x.split(2, 1), x.unbind(1), x[:, None].squeeze(1), x.triu(1))
    yield lambda: (torch.cat([x, x[:, :1]], 1), torch.stack([x, x], -1), functional.pad(x, (1, 0)))


def arithmetic(x: torch.Tensor) -> Iterator[Idiom]:
    for axis in (1, -1):
        for reduce in (torch.sum, torch.mean, torch.amax, torch.var, torch.std, torch.logsumexp):
            yield partial(reduce, x, axis, keepdim=True)
        yield partial(functional.cosine_similarity, x, x[:1] + 1, axis)
        yield partial(functional.normalize, x, dim=axis)
        yield partial(torch.topk, x, 2, axis)
    yield lambda: (x.sigmoid().logit(1e-6), torch.atan2(x, x[0] + 1), x.clamp(0, 1), x.pow(2))
    yield lambda: (x.clip(0, 1), x.clip(min=0), x.clip(max=0.5))
    yield lambda: (torch.cdist(x, x + 1), torch.tensordot(x, torch.randn(x.shape[-1], 3), 1))
    yield lambda: (
        functional.softplus(x),
        functional.elu(x),
        functional.layer_norm(x, x.shape[-1:]),
    )


def windows(x: torch.Tensor) -> Iterator[Idiom]:
    """Of a batch with channels."""
    axes, channels = x.dim() - 2, x.shape[1]
    convolve = getattr(functional, f"conv{axes}d")
    kernel = torch.randn(channels, channels, *[3] * axes)
    for padding in ("same", "valid", 1):
        yield partial(convolve, x, kernel, torch.randn(channels), [1] * axes, padding, [1] * axes)
    for kind in ("avg", "max"):
        yield partial(
            getattr(functional, f"{kind}_pool{axes}d"), x, [3] * axes, [2] * axes, [1] * axes
        )
        yield partial(getattr(functional, f"adaptive_{kind}_pool{axes}d"), x, 1)
    for mode in ("reflect", "replicate", "circular"):
        yield partial(functional.pad, x, [1, 1] * axes, mode)
    for mode in ("nearest", *[["linear"], ["bilinear", "bicubic"], ["trilinear"]][axes - 1]):
        yield partial(functional.interpolate, x, scale_factor=2, mode=mode)
        yield partial(functional.interpolate, x, [3] * axes, mode=mode)
    yield lambda: (functional.group_norm(x, 2), functional.instance_norm(x))


def quantizing(x: torch.Tensor) -> Iterator[Idiom]:
    """As a model does that was trained for it."""
    scales, zeros = torch.full(x.shape[:1], 0.1), torch.zeros(x.shape[:1], dtype=torch.int32)
    for limits in ((0, 255), (-128, 127)):
        yield partial(torch.fake_quantize_per_tensor_affine, x, 0.1, 0, *limits)
        yield partial(torch.fake_quantize_per_tensor_affine, x, scales[:1], zeros[:1], *limits)
        yield partial(torch.fake_quantize_per_channel_affine, x, scales, zeros, 0, *limits)


def warping(x: torch.Tensor) -> Iterator[Idiom]:
    """Of a batch of images or volumes."""
    matrix = torch.randn(len(x), x.dim() - 2, x.dim() - 1)
    for aligns in (False, True):
        yield lambda aligns=aligns: functional.grid_sample(  # type: ignore[misc]
            x, functional.affine_grid(matrix, list(x.shape), aligns), align_corners=aligns
        )


def layers() -> Iterator[Idiom]:
    kinds, flag = (torch.nn.LSTM, torch.nn.GRU, torch.nn.RNN), (False, True)
    for kind, depth, both in itertools.product(kinds, (1, 2), flag):
        options = {"dropout": 0.1 * (depth - 1), "bidirectional": both, "batch_first": True}
        layer = kind(4, 2 if both else 4, depth, **options).eval()
        yield partial(layer, torch.randn(1, 3, 4))
    for axes, groups in itertools.product((1, 2, 3), (1, 2)):
        layer = getattr(torch.nn, f"ConvTranspose{axes}d")(4, 4, 3, 2, 1, 1, groups)
        yield partial(layer, torch.randn(1, 4, *[3] * axes))


def all_idioms() -> Iterator[Idiom]:
    for shape in ((2, 6), (1, 4, 6), (2, 4, 6), (1, 4, 6, 6), (2, 4, 6, 6)):
        x = torch.randn(shape)
        yield from (*indexing(x), *shaping(x), *arithmetic(x), *quantizing(x))
    for axes in (1, 2, 3):
        yield from windows(torch.randn(1, 4, *[6] * axes))
    for axes in (2, 3):
        yield from warping(torch.randn(2, 4, *[6] * axes))
    yield from layers()


@lru_cache(None)
def idiomatic_calls() -> dict[str, list[Call]]:
    recording = Recording()
    with torch.random.fork_rng():
        torch.manual_seed(0)
        for idiom in all_idioms():
            with recorded_early(recording):
                idiom()
    return {name: list(calls.values()) for name, calls in recording.calls.items()}
