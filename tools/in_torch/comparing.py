"""Whether an exported model loads in ONNX Runtime, and computes what PyTorch does."""

from __future__ import annotations

import re
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Dict

import onnxruntime
import torch
from torch.utils._python_dispatch import TorchDispatchMode

# `verdict` is "agrees", "uncompared", "lacks-kernel", or a fault: "type" (a node is given a dtype
# that ONNX does not allow), "load", "run", "shape", "dtype" or "values". `outputs` are the results
# that have the fault, unless all do, and `detail` is for people.
Verdict = Dict[str, Any]

TOLERANCE = {torch.float16: 5e-2}
USUAL_TOLERANCE = 2e-3
CPU_SECONDS_PER_RUN = 1
SMALLEST_SCALE = 1e-2
NUDGE = 8  # In units of the last place.
UNINITIALISED = re.compile(r"empty|resize")
UNORDERED = re.compile(r"topk|unique")
BREAKS_TIES = re.compile(r"sort|topk|max|min|mode|median|kthvalue")
AVERAGES = re.compile(r"upsample|interpolate|avg_pool|mean|linspace")
LACKS_KERNEL = re.compile(r"NOT_IMPLEMENTED|Could not find an impl|data type is not supported")
WRONG_TYPE = re.compile(r"Type Error: Type '\S+' of input parameter")


class RandomnessDetector(TorchDispatchMode):
    """Looks around each operator, since OpInfo's wrappers restore the generator's state."""

    has_drawn = False

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        before = torch.get_rng_state()
        result = func(*args, **(kwargs or {}))
        self.has_drawn |= not torch.equal(before, torch.get_rng_state())
        return result


def as_real(value: Any) -> torch.Tensor:
    """ONNX holds a complex tensor as pairs of reals."""
    tensor = torch.as_tensor(value).detach().resolve_conj().resolve_neg()
    return torch.view_as_real(tensor) if tensor.is_complex() else tensor


def nudged(tensor: torch.Tensor, generator: torch.Generator) -> torch.Tensor:
    if not (tensor.is_floating_point() or tensor.is_complex()):
        return tensor
    signs = torch.randint(2, tensor.shape, generator=generator) * 2 - 1
    return (tensor * (1 + signs.double() * NUDGE * torch.finfo(tensor.dtype).eps)).to(tensor.dtype)


def differing(actual: torch.Tensor, expected: torch.Tensor) -> torch.Tensor:
    """Where PyTorch itself gives no finite number, the call is outside the function's domain."""
    if not expected.is_floating_point():
        return actual != expected
    tolerance, wanted = TOLERANCE.get(expected.dtype, USUAL_TOLERANCE), expected.double()
    finite = wanted.isfinite()
    scale = max(float(wanted[finite].abs().median()) if finite.any() else 0, SMALLEST_SCALE)
    return finite & ~torch.isclose(actual.double(), wanted, tolerance, tolerance * scale)


def is_off_by_one(actual: torch.Tensor, expected: torch.Tensor) -> bool:
    if expected.is_floating_point():
        return False
    return bool((actual.long() - expected.long()).abs().max() <= 1)


class Reference:
    """What PyTorch computes, and how much of that another implementation must reproduce."""

    def __init__(self, name: str, function: Callable[..., Any], inputs: Sequence[Any]) -> None:
        self.name, self.function, self.inputs = name, function, inputs

    def compute(self, inputs: Sequence[Any]) -> list[Any]:
        results = self.function(*(tensor.clone() for tensor in inputs))
        return [result for result in results if result is not None]

    @cached_property
    def results(self) -> list[Any]:
        return self.compute(self.inputs)

    @cached_property
    def has_defined_values(self) -> bool:
        with RandomnessDetector() as detector:
            self.compute(self.inputs)
        is_finite = all(as_real(tensor).double().isfinite().all() for tensor in self.inputs)
        return is_finite and not detector.has_drawn and not UNINITIALISED.search(self.name)

    @cached_property
    def has_ties(self) -> bool:
        lead = as_real(self.inputs[0]) if self.inputs else torch.ones(1)
        return bool(BREAKS_TIES.search(self.name)) and lead.unique().numel() < lead.numel()

    def unstable(self, index: int) -> torch.Tensor:
        """The elements of a result that change when the inputs are rounded differently."""
        expected, generator = as_real(self.results[index]), torch.Generator().manual_seed(0)
        moved = torch.zeros_like(expected, dtype=torch.bool)
        for _ in range(6):
            try:
                other = self.compute([nudged(tensor, generator) for tensor in self.inputs])[index]
            except RuntimeError:  # Nudged out of the domain, as a probability of 1 is.
                continue
            if as_real(other).shape == expected.shape:
                moved |= differing(as_real(other), expected)
        return moved

    def judge_values(self, index: int, actual: torch.Tensor, expected: torch.Tensor) -> str:
        wrong = differing(actual, expected)
        if not wrong.any():
            return "agrees"
        is_tied = expected.dtype == torch.int64 and self.has_ties
        is_rounded = AVERAGES.search(self.name) and is_off_by_one(actual, expected)
        if is_tied or is_rounded or not self.has_defined_values:
            return "uncompared"
        ordered = (tensor.flatten().sort().values for tensor in (actual, expected))
        if UNORDERED.search(self.name) and not differing(*ordered).any():
            return "agrees"
        return "values" if (wrong & ~self.unstable(index)).any() else "uncompared"

    def judge(self, index: int, actual: torch.Tensor) -> str:
        expected = as_real(self.results[index])
        if not torch.is_tensor(self.results[index]) and actual.numel() == 1:
            actual = actual.reshape(()).to(expected.dtype)  # A Python number has neither.
        if actual.shape != expected.shape:
            return "shape"
        if actual.dtype != expected.dtype:
            return "dtype"
        return self.judge_values(index, actual, expected)


@contextmanager
def time_limit() -> Iterator[None]:
    """Some odd models make ONNX Runtime loop for ever. The process then dies, as for a crash."""
    earlier = signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_PER_RUN)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, *earlier)


def load(proto: bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    return onnxruntime.InferenceSession(proto, options, providers=["CPUExecutionProvider"])


def refusal(step: str, error: Exception) -> Verdict:
    """A model is not at fault for a kernel that the CPU provider lacks for one dtype."""
    text = " ".join(str(error).split())
    fault = "type" if WRONG_TYPE.search(text) else step
    return {
        "verdict": "lacks-kernel" if LACKS_KERNEL.search(text) else fault,
        "detail": text[-200:],
    }


def numpy_lacks(value: Any) -> bool:
    return bool(re.search(r"bfloat16|float8|float4", str(torch.as_tensor(value).dtype)))


def judge_outputs(outputs: list[Any], reference: Reference) -> Verdict:
    arrays = [a for output in outputs for a in (output if isinstance(output, list) else [output])]
    if len(arrays) != len(reference.results):
        return {"verdict": "shape", "detail": f"{len(arrays)} outputs"}
    words = [reference.judge(index, torch.tensor(array)) for index, array in enumerate(arrays)]
    faulty = [index for index, word in enumerate(words) if word not in ("agrees", "uncompared")]
    if not faulty:
        return {"verdict": "uncompared" if "uncompared" in words else "agrees"}
    some = {"outputs": faulty} if len(faulty) < len(words) else {}
    return {"verdict": words[faulty[0]], **some}


def compare(proto: bytes, feed: dict[str, Any], reference: Reference) -> Verdict:
    """`feed` has a tensor for each of the model's inputs, and may have more."""
    try:
        session = load(proto)
    except Exception as error:
        return refusal("load", error)
    if any(map(numpy_lacks, [*feed.values(), *reference.results])):
        return {"verdict": "uncompared"}
    arrays = {used.name: as_real(feed[used.name]).numpy() for used in session.get_inputs()}
    try:
        with time_limit():
            outputs = session.run(None, arrays)
    except Exception as error:
        return refusal("run", error)
    return judge_outputs(outputs, reference)
