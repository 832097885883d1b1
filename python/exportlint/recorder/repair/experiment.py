"""One attempt: runs a draft's code, exports to memory, and tries the model. It needs a fork."""

from __future__ import annotations

import base64
import io
import itertools
import pickle
import sys
from typing import Any, Callable, Iterator, Mapping

import torch

from ...flat import map_tensors
from .. import dynamo, guards, models, onnx_file, runtime, stacks, torchscript
from ..attempt import Attempt
from ..hooks import Hooks
from ..repeat import Repeater
from ..samples import Input, as_array
from ..subject import Subject
from ..trials import Facts
from ..verify import Comparison
from . import rewrites
from .call import Call, dim_name, hint_of
from .decoding import Decoder
from .draft import Draft
from .original import Run
from .outcome import stage_of
from .rehearsal import show_as
from .wrapper import cache_of

_FILE = "<repair>"
_MOST_FAILURES = 3
_MOST_INLINE_BYTES = 1 << 20
_MOST_KEPT_BYTES = 256 << 20
_FURTHER_GROWTHS = (2, 3, 6, 12)  # They reach other remainders than the usual trials do.
_OF_WRITING = ("report", "verify", "profile", "dump_exported_program", "external_data")


def loss_in(call: Call, model: str | bytes, names: list[Any], opset: Any) -> str | None:
    """What the call asks for, and the model lacks. `names` are the model's, by slot."""
    interface = onnx_file.interface(onnx_file.contents(model))
    shapes = {it["name"]: it["shape"] for it in interface["inputs"]}
    for name, dims in zip(names, call.dims):
        for axis, dim in dims.items() if name in shapes else ():
            if hint_of(dim) != "AUTO" and None not in shapes[name][axis : axis + 1]:
                return f"`{dim_name(dim) or axis}` of `{name}`"
    outputs = [it["name"] for it in interface["outputs"]]
    for name in call.given.get("output_names") or ():
        if name not in outputs:
            return f"the output `{name}`"
    return f"opset {opset}" if opset not in (None, interface["opset"]) else None


def _frozen_value(facts: Mapping[str, Any]) -> str | None:
    """Where tracing has made a constant of the inputs' values. No trial need happen to show it."""
    for conversion in facts.get("conversions", []):
        frame = conversion["stack"][0]
        is_data = any(index < facts["sample_count"] for index in conversion["inputs"])
        if is_data and not guards.only_validates(frame):
            return f"what `{frame['code']}` does with other values"
    return None


def _evaluate(draft: Draft, scope: Mapping[str, Any]) -> dict[str, Any]:
    """The options of the changed call."""
    for source, edits in rewrites.edits_of(draft.rewrites).items():
        rewrites.load(source, edits)
    draft.write_arguments()
    names = {**scope, "torch": torch, **draft.call.given}
    text = "\n".join(draft.setup())
    show_as(_FILE, text)
    exec(compile(text, _FILE, "exec", dont_inherit=True), names)
    changed = {name: eval(code, names) for name, code in draft.options.items() if code}
    kept = {name: it for name, it in draft.call.given.items() if name not in draft.options}
    return {name: it for name, it in {**kept, **changed}.items() if name not in _OF_WRITING}


def _run_eagerly(given: Mapping[str, Any], call: Call) -> None:
    arguments = Call(call.function, given, call.uses_dynamo).arguments
    values = [(it, map_tensors(it.value, lambda _, old: old.clone())) for it in arguments]
    args = [value for it, value in values if not it.is_keyword]
    given["model"](*args, **{it.name: value for it, value in values if it.is_keyword})


def _without_weights(program: Any) -> tuple[bytes, dict[str, Any]]:
    """A fork can write no file, and a model's bytes cannot exceed 2 GiB."""
    ir, weights = sys.modules["onnxscript"].ir, {}
    for name, value in program.model.graph.initializers.items():
        held = value.const_value
        if held.nbytes > _MOST_INLINE_BYTES and held.dtype.name in ("FLOAT", "FLOAT16"):
            weights[name] = sys.modules["numpy"].ascontiguousarray(held.numpy())
            place = ("weights", 0, held.nbytes, held.dtype)
            value.const_value = ir.ExternalTensor(*place, shape=held.shape, name=name)
    return program.model_proto.SerializeToString(), weights


def _export(draft: Draft, attempt: Attempt) -> tuple[bytes, dict[str, Any]]:
    file = io.BytesIO()
    with Hooks() as hooks, stacks.WarningSpy(attempt.facts["warnings"], hooks.guard):
        torchscript.observe(hooks, attempt, Repeater(is_enabled=True))
        dynamo.observe(hooks, attempt)
        program = draft.call.function(**{**attempt.given, "f": None if draft.uses_dynamo else file})
    return _without_weights(program) if draft.uses_dynamo else (file.getvalue(), {})


class Trials(Comparison):
    """The usual trials and some more, each with what the original module needs to repeat it."""

    def __init__(self, call: Call, subject: Subject, session: runtime.Runtime) -> None:
        super().__init__(subject, session)
        self._call = call
        self._runtime = session
        self._room = _MOST_KEPT_BYTES
        inputs = subject.sample.inputs
        is_named = {it.name for it in inputs} <= {*call.names}
        # By slot. A model that gives a name to the wrong input then differs from the original.
        self.inputs = sorted(
            inputs, key=lambda it: call.names.index(it.name or "") if is_named else 0
        )

    def _outputs(self, tensors: list[torch.Tensor]) -> list[Any] | None:
        feed = self._subject.sample.feed(self._subject.sample.value)  # It has the numbers.
        feed.update((it.name, as_array(new)) for it, new in zip(self.inputs, tensors) if it.name)
        try:
            return [array for _, array in self._runtime.run(feed)]
        except Exception:
            return None

    def _label(self, tensors: list[torch.Tensor], trial: Mapping[str, Any]) -> str:
        sizes = {
            dim_name(dim) or f"{input.name}[{axis}]": tensor.shape[axis]
            for input, tensor, dims in zip(self.inputs, tensors, self._call.dims)
            for axis, dim in dims.items()
        }
        label = " ".join(f"{name}={size}" for name, size in sizes.items()) or "the sample's sizes"
        return label + " with padding" * ("padded" in trial)

    def _send(self, run: Run) -> Iterator[Any]:
        if self._room > 0:
            data = pickle.dumps(run)
            self._room -= len(data)
            yield {"run": base64.b64encode(data).decode()}

    def _try(self, trial: dict[str, Any], change: Callable[[Input], torch.Tensor]) -> Facts:
        changed = {input: change(input) for input in self.inputs}
        is_taken = yield from super()._try(trial, changed.__getitem__)
        tensors, stage = list(changed.values()), stage_of(trial) if is_taken else None
        label = self._label(tensors, trial)
        yield {"tried": [label, stage]}
        is_stable = stage == "verifies" and all(map(runtime.is_close, trial["outputs"]))
        if is_stable or not is_taken:  # The original may take what its repair does not.
            yield from self._send(Run(label, [(tensors, self._outputs(tensors))], trial))
        return is_taken  # type: ignore[no-any-return]

    def _further(self) -> Iterator[Any]:
        axes = self._subject.axes
        own = dict(zip(self.inputs, self._call.tensors))
        if not cache_of(self._call) or all(it.tensor.shape[1:] == own[it].shape[1:] for it in own):
            yield from self._try({"kind": "values"}, lambda input: own[input].detach().cpu())
        for growth in _FURTHER_GROWTHS if axes.free() else ():
            lengths = [i for i in axes.free() if axes.variables[i].places[0][1]]
            sizes = {i: axes.size(i, {}) + growth * (1 + n) for n, i in enumerate(lengths)}
            if sizes and axes.allows(sizes):
                yield from self._try_sizes(sizes)

    def _decoding(self, parts: Any) -> Iterator[Any]:
        cache = cache_of(self._call)
        shapes = onnx_file.input_shapes(onnx_file.contents(self._subject.onnx_model))

        def is_dynamic(slot: int, axis: int) -> bool:
            return str in map(type, shapes.get(self.inputs[slot].name or "", [])[axis : axis + 1])

        if cache:
            decoder = Decoder(self._call, cache, parts, self._outputs, is_dynamic)
            for run in decoder.runs([it.tensor for it in self.inputs]):
                self._room = max(self._room, 1)
                yield from self._send(run)

    def results(self, parts: Any) -> Iterator[Any]:
        failures = 0
        for result in itertools.chain(self._all_trials(), self._further(), self._decoding(parts)):
            if "tried" in result or "run" in result:
                yield result
            failures += result.get("tried", [None, None])[1] in ("fails", "differs")
            if failures == _MOST_FAILURES:
                return


def _examine(call: Call, attempt: Attempt, model: bytes, weights: Any, parts: Any) -> Iterator[Any]:
    try:
        session = runtime.Runtime(model, weights=weights)
    except Exception as error:
        yield {"stage": "refused", "detail": str(error)}
        return
    trials = Trials(call, Subject(attempt, None, model), session)
    if len(trials.inputs) != len(call.tensors):
        yield {"stage": "freezes", "detail": "an input"}
        return
    names = [input.name for input in trials.inputs]
    loss = loss_in(call, model, names, attempt.given.get("opset_version"))
    loss = loss or _frozen_value(attempt.facts)
    yield from [{"stage": "freezes", "detail": loss}] if loss else trials.results(parts)
    yield {"finished": True}


def experiment(draft: Draft, scope: Mapping[str, Any], parts: Any) -> Iterator[Any]:
    torch.manual_seed(0)
    attempt = Attempt()
    attempt.given = _evaluate(draft, scope)
    first_error = sys.exc_info()[1]  # The fork was made while the script's own was on its way.
    try:
        model, weights = _export(draft, attempt)
    except Exception as error:
        for link in stacks.chain_of(error):
            link.__context__ = None if link.__context__ is first_error else link.__context__
        facts = {"exception": stacks.format_error(error), "graph": bool(attempt.facts.get("graph"))}
        if not models.is_scripted(attempt.given["model"]):
            _run_eagerly(
                attempt.given, draft.call
            )  # If this raises, the remedy itself is at fault.
        yield {"raised": facts}
    else:
        yield from _examine(draft.call, attempt, model, weights, parts)
