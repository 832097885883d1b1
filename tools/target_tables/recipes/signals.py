"""Fourier transforms and what goes with them."""

from __future__ import annotations

from onnx_tables.notation import ELEMENTS
from target_tables.probe import Probe, recipe


@recipe("DFT")
def dft(p: Probe) -> None:
    inverse, onesided, parts = p.pick(
        "kind", (0, 0, 2), (0, 0, 1), (0, 1, 1), (1, 0, 2), (1, 1, 2), (1, 0, 1)
    )
    sizes = (2, p.pick("length", 4, 5), *[4] * p.pick("more axes", 1, 0, 2))
    p.data((*sizes, parts))
    p.give("inverse", inverse)
    p.give("onesided", onesided)
    p.setting("axis", 1, -2, None, rare=[0])
    p.setting("dft_length", None, 6, 3)


@recipe("STFT")
def stft(p: Probe) -> None:
    onesided, parts = p.pick("kind", (1, 1), (0, 1), (0, 2))
    p.data((p.pick("batch", 1, 2), 24, parts))
    p.give("onesided", onesided)
    p.give("frame_step", 4)
    has_window, has_length = p.pick("frame", (True, True), (True, False), (False, True))
    if has_window:
        p.weight("window", (8,), 0.1, 1)
    p.give("frame_length", 8 if has_length else None)


@recipe("BlackmanWindow HammingWindow HannWindow")
def signal_window(p: Probe) -> None:
    p.data((), values=10)
    p.setting("periodic", 1, 0)
    p.setting("output_datatype", None, ELEMENTS["double"], ELEMENTS["float16"])


@recipe("MelWeightMatrix")
def mel_weights(p: Probe) -> None:
    for value in (4, 16, 8000, 0, 4000):
        p.data((), values=value)
