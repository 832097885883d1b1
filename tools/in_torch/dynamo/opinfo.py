"""PyTorch's own test samples, and the calls of overloads that they make."""

from __future__ import annotations

import dataclasses
import itertools
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import torch
from torch._dispatch.python import enable_pre_dispatch, enable_python_dispatcher
from torch._subclasses.schema_check_mode import SchemaCheckMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from .calls import Call, copied, first_result, is_usable

MOST_SAMPLES = 150  # Of one function and dtype.
IN_FURTHER_DTYPES = 30  # Of those, once the function's first dtype has been recorded.
MOST_CALLS = 300  # Of one overload.
LAYERS = r"RNN|GRU|LSTM|Attention|EncoderLayer|Embedding|Norm|Pad|Loss"
DTYPES = (torch.float32, torch.int64, torch.bool, torch.complex64)


@dataclass
class Sample:
    label: str  # "linalg.norm float32 7"
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


def is_reserved(name: str, index: int) -> bool:
    """A quarter of the samples, in every dtype, is kept for tools/differential.py."""
    return index > 0 and zlib.crc32(f"{name} {index}".encode()) % 4 == 0


def functions() -> list[Any]:
    from torch.testing._internal import common_utils
    from torch.testing._internal.common_methods_invocations import op_db
    from torch.testing._internal.opinfo import core

    # It searches the stack for a running test, which takes longer than making the samples.
    common_utils.extract_test_fn = core.extract_test_fn = lambda: None
    return [info for info in op_db if "jiterator" not in info.name and dtypes_of(info)]


def dtypes_of(info: Any) -> list[torch.dtype]:
    return [dtype for dtype in DTYPES if dtype in info.supported_dtypes("cpu")]


def samples_of(info: Any, dtype: torch.dtype, reserved: bool) -> Iterator[Sample]:
    name = f"{info.name}.{info.variant_test_name}".rstrip(".")
    torch.manual_seed(0)
    with suppress(Exception):
        inputs = itertools.islice(info.sample_inputs("cpu", dtype), MOST_SAMPLES)
        for index, given in enumerate(inputs):
            if is_reserved(name, index) == reserved:
                label = f"{name} {str(dtype)[len('torch.') :]} {index}"
                yield Sample(label, info.op, (given.input, *given.args), given.kwargs)


def layer_samples() -> Iterator[Sample]:
    """Recurrent layers and attention have operators of their own, which no OpInfo calls."""
    from torch.testing._internal.common_modules import module_db

    for info in (info for info in module_db if re.search(LAYERS, info.name)):
        with suppress(Exception):
            inputs = info.module_inputs_func(info, "cpu", torch.float32, False, False)
            for given in itertools.islice(inputs, 24):
                build, call = given.constructor_input, given.forward_input
                layer = info.module_cls(*build.args, **build.kwargs).eval()
                yield Sample(info.name, layer, call.args, call.kwargs)


def recurrent_samples() -> Iterator[Sample]:
    """ModuleInfo's all have two layers, and most models one."""
    kinds = (torch.nn.GRU, torch.nn.LSTM, torch.nn.RNN)
    for kind, both, first, bias in itertools.product(kinds, *[(False, True)] * 3):
        layer = kind(4, 3, bias=not bias, bidirectional=both, batch_first=first).eval()
        yield Sample(kind.__name__, layer, (torch.randn(2, 2, 4),), {})


def signal_samples() -> Iterator[Sample]:
    """As models call these. OpInfo's own samples are tiny, or leave such arguments out."""
    image, window = torch.randn(2, 3, 8, 8), torch.hann_window(16)
    modes, flag = ("bilinear", "bicubic"), (False, True)
    targets: list[dict[str, Any]] = [{"size": (5, 5)}, {"size": (11, 13)}]
    targets += [{"scale_factor": 0.5}, {"scale_factor": 2.0}]
    for mode, aligns, smooths, target in itertools.product(modes, flag, flag, targets):
        options: dict[str, Any] = {
            "mode": mode,
            "align_corners": aligns,
            "antialias": smooths,
            **target,
        }
        yield Sample("interpolate", torch.nn.functional.interpolate, (image,), options)
    for signal, normalized in itertools.product((torch.randn(64), torch.randn(2, 64)), flag):
        options = {"n_fft": 16, "hop_length": 4, "window": window, "normalized": normalized}
        yield Sample("stft", torch.stft, (signal,), {**options, "return_complex": True})
        spectrum = torch.stft(signal, **options, return_complex=True)
        yield Sample("istft", torch.istft, (spectrum,), options)


def vision_samples() -> Iterator[Sample]:
    with suppress(ImportError):
        from torchvision import ops

        image, boxes = torch.randn(2, 4, 8, 8), torch.tensor([[0.0, 1, 1, 5, 6], [1, 0, 2, 3, 7]])
        kernel = (torch.randn(2, 18, 6, 6), torch.randn(2, 4, 3, 3))
        yield Sample("nms", ops.nms, (boxes[:, 1:], boxes[:, 0], 0.5), {})
        yield Sample("deform_conv2d", ops.deform_conv2d, (image, *kernel), {})
        pools = (ops.roi_align, ops.roi_pool, ops.ps_roi_align, ops.ps_roi_pool)
        for pool, size, scale in itertools.product(pools, (1, 2), (1.0, 0.5)):
            yield Sample(pool.__name__, pool, (image, boxes, size, scale), {})


class Recording:
    """Notes the calls that reach a dispatch mode: by overload, one for each set of traits."""

    def __init__(self) -> None:
        self.calls: dict[str, dict[Any, Call]] = {}

    def run(self, overload: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        known = self.calls.setdefault(overload.name(), {})
        if len(known) >= MOST_CALLS or not all(map(is_usable, tree_leaves((args, kwargs)))):
            return overload(*args, **kwargs)
        names = [parameter.name for parameter in overload._schema.arguments]
        arguments = copied({**dict(zip(names, args)), **kwargs})
        returned = overload(*args, **kwargs)
        call = Call(overload.name(), arguments, first_result(returned), is_sample=True)
        known.setdefault(tuple(call.traits.items()), call)
        return returned


class AfterComposites(TorchDispatchMode):
    """Sees the operators of a decomposed program."""

    def __init__(self, recording: Recording) -> None:
        super().__init__()
        self.recording = recording

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return self.recording.run(func, args, kwargs or {})


class BeforeComposites(AfterComposites, SchemaCheckMode):
    """Sees what torch.export records. Only a SchemaCheckMode may stand this early."""

    def __init__(self, recording: Recording) -> None:
        TorchDispatchMode.__init__(self, torch._C.DispatchKey.PreDispatch)
        self.recording = recording


@contextmanager
def recorded_early(recording: Recording) -> Iterator[None]:
    with enable_python_dispatcher(), enable_pre_dispatch(), BeforeComposites(recording):
        yield


def all_samples() -> Iterator[Sample]:
    for info in functions():
        for position, dtype in enumerate(dtypes_of(info)):
            samples = samples_of(info, dtype, reserved=False)
            yield from itertools.islice(samples, IN_FURTHER_DTYPES if position else None)
        for alias in info.aliases or ():
            for sample in itertools.islice(samples_of(info, dtypes_of(info)[0], reserved=False), 6):
                yield dataclasses.replace(sample, function=alias.op)
    torch.manual_seed(0)
    yield from recurrent_samples()
    yield from signal_samples()
    yield from layer_samples()
    yield from vision_samples()


def harvest() -> dict[str, list[Call]]:
    early, late = Recording(), Recording()
    counts: Counter[str] = Counter()
    for sample in all_samples():
        with suppress(Exception), recorded_early(early):
            sample.function(*sample.args, **sample.kwargs)
        function = sample.label.rpartition(" ")[0] or sample.label
        counts[function] += 1
        if counts[function] % 4 == 1:  # Few programs are decomposed, so fewer samples will do.
            with suppress(Exception), AfterComposites(late):
                sample.function(*sample.args, **sample.kwargs)
    merged = {
        name: {**early.calls.get(name, {}), **late.calls.get(name, {})}
        for name in sorted({*early.calls, *late.calls})
    }
    return {name: list(calls.values()) for name, calls in merged.items() if calls}
