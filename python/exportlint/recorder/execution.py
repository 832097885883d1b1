"""Follows one call of a model through the project's own functions, with sys.settrace."""

from __future__ import annotations

import inspect
import os
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, Callable, NamedTuple

import torch

from . import stacks
from .bytecode import COMPREHENSIONS, Instruction, instructions_of, strings_of
from .summaries import snapshot, unseen_by_exporter

_MOST_SNAPSHOTS = 500  # Of one variable.
_GATES = ("forward", "__call__", "_call_impl")
_MODULE_STATE = frozenset(vars(torch.nn.Module()))


class Function(NamedTuple):
    file: str  # Relative to the project.
    line: int
    name: str


class Class(NamedTuple):
    file: str
    name: str


class Callee(NamedTuple):
    function: Function
    receiver: Class | None


@dataclass
class _Call:
    """One that a function of the project makes, or the exporter's call of the model."""

    frame: FrameType  # The first that it opens.
    site: tuple[str, int, int] | None
    tensors: set[int]
    entered: list[tuple[Callee, set[int], int]] = field(default_factory=list)  # With their results.


@dataclass
class _Activation:
    frame: FrameType | None  # None stands for the exporter.
    file: str = ""
    instructions: dict[int, Instruction] = field(default_factory=dict)
    callee: Callee | None = None  # None for a comprehension, which is part of its function.
    tensors: set[int] = field(default_factory=set)
    current: Instruction | None = None
    call: _Call | None = None


def _first_argument(frame: FrameType) -> Any:
    code = frame.f_code
    return frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None


def _tensors_given(frame: FrameType) -> set[int]:
    values = list(frame.f_locals.values())
    values += [item for each in values if type(each) is dict for item in each.values()]
    values += [item for each in values if type(each) in (tuple, list) for item in each]
    values += [item for each in values if type(each) in (tuple, list) for item in each]
    return {id(each) for each in values if issubclass(type(each), torch.Tensor)}


def _is_autograd_body(frame: FrameType) -> bool:
    """Whether an exporter looks inside depends on its class, so it counts as no plain call."""
    return any(
        base.__name__ == "_FunctionBase" for base in type(_first_argument(frame)).__mro__
    ) or (
        frame.f_back is not None
        and frame.f_back.f_code.co_filename.endswith(os.path.join("autograd", "function.py"))
    )


def _starts_compiler(frame: FrameType) -> bool:
    """TorchDynamo is about to take over every new frame, and would compile the tracer too."""
    code = frame.f_code
    is_wrapper = "callback" in code.co_freevars and code.co_filename.endswith("eval_frame.py")
    return is_wrapper and callable(frame.f_locals.get("callback"))


class Execution:
    """`values` has the snapshots of each parameter, variable, result and attribute."""

    def __init__(self, root: str, model: Any, on_fault: Callable[[Exception], None]) -> None:
        self.is_complete = False
        self.is_training = False
        self.roots: set[Callee] = set()
        self.functions: set[Function] = set()
        self.constructors: set[Function] = set()
        self.steps: Counter[tuple[str, Any, int, Any]] = Counter()
        self.callees: dict[tuple[str, int, int], set[tuple[Callee, bool]]] = defaultdict(set)
        self.values: dict[tuple[Any, ...], list[Any]] = defaultdict(list)
        self.words: set[str] = set()  # The string literals of the code that ran.
        self._root = root
        self._model = model
        self._on_fault = on_fault
        self._files: dict[str, str | None] = {}
        self._instructions: dict[tuple[str, CodeType], dict[int, Instruction]] = {}
        self._objects: dict[int, Any] = {}  # Held, so that no other gets the same id.
        self._stack: list[_Activation] = []
        self._outer_tracer: Any = None
        self._is_tracing = False

    def start(self) -> None:
        self._outer_tracer, self._is_tracing = sys.gettrace(), True
        sys._getframe().f_trace_opcodes = True  # Python 3.12 asks this of some frame beforehand.
        sys.settrace(self._on_call)

    def stop(self) -> None:
        if self._is_tracing:
            self._is_tracing = False
            sys.settrace(self._outer_tracer)
        self._stack.clear()
        self._objects.clear()

    def project_file(self, file: str) -> str | None:
        if file not in self._files:
            path = os.path.realpath(file)
            is_own = path.startswith(self._root + os.sep) and path.endswith(".py")
            is_own = is_own and os.path.isfile(path) and not stacks.is_library(path)
            self._files[file] = os.path.relpath(path, self._root) if is_own else None
        return self._files[file]

    def _function(self, code: CodeType) -> Function | None:
        file = self.project_file(code.co_filename)
        return Function(file, code.co_firstlineno, code.co_name) if file else None

    def _keep(self, key: tuple[Any, ...], value: Any, is_weight: bool = False) -> None:
        if len(self.values[key]) < _MOST_SNAPSHOTS:
            with unseen_by_exporter():
                self.values[key].append(snapshot(value, is_weight))

    def _class_of(self, kind: type) -> Class | None:
        module = sys.modules.get(kind.__module__)
        file = self.project_file(getattr(module, "__file__", None) or "")
        return Class(file, kind.__qualname__.replace("<locals>.", "")) if file else None

    def _note_object(self, instance: Any) -> Class | None:
        bases = [base for base in type(instance).__mro__ if self._class_of(base)]
        owner = self._class_of(bases[0]) if bases else None
        if owner is None or id(instance) in self._objects:
            return owner
        self._objects[id(instance)] = instance
        initializers = [
            inspect.unwrap(vars(it)["__init__"]) for it in bases if "__init__" in vars(it)
        ]
        functions = [self._function(it.__code__) for it in initializers if inspect.isfunction(it)]
        self.constructors.update(filter(None, functions))
        own = getattr(instance, "__dict__", {})
        weights = {**own.get("_parameters", {}), **own.get("_buffers", {})}
        shared = {name: it for base in reversed(bases) for name, it in vars(base).items()}
        for name, value in {**shared, **own, **own.get("_modules", {}), **weights}.items():
            if name not in _MODULE_STATE and name.isidentifier() and not name.startswith("__"):
                self._keep(("attribute", owner, name), value, name in weights)
        return owner

    def _is_gate(self, frame: FrameType) -> bool:
        if not isinstance(self._model, torch.nn.Module):
            return frame.f_code is getattr(self._model, "__code__", None)
        is_named = frame.f_code.co_name in _GATES
        return is_named and issubclass(type(_first_argument(frame)), type(self._model))

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        try:
            return self._on_event if self._begin(frame) else None
        except Exception as error:
            return self._give_up(error)

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        try:
            if event == "opcode" and self._stack:
                self._step(self._stack[-1], frame)
            elif event == "return" and self._stack:
                self._end(frame, argument)
        except Exception as error:
            return self._give_up(error)
        return self._on_event

    def _give_up(self, error: Exception) -> None:
        """What a tracer raises would reach the script."""
        self.stop()
        self._on_fault(error)

    def _begin(self, frame: FrameType) -> bool:
        """Returns whether the frame is to be followed."""
        if _starts_compiler(frame):
            self.stop()
            return False
        if not self._stack:
            if not self._is_gate(frame):
                return False
            self.is_training = bool(getattr(self._model, "training", False))
            self._stack.append(_Activation(None, call=_Call(frame, None, set())))
        caller, code = self._stack[-1], frame.f_code
        function = self._function(code) if code.co_flags & inspect.CO_OPTIMIZED else None
        if caller.frame is frame.f_back and self._is_worth_noting(frame, function):
            end = caller.current.call_end if caller.current else None
            caller.call = _Call(frame, (caller.file, *end), _tensors_given(frame)) if end else None
        if function:
            self._enter(frame, function)
            frame.f_trace = self._on_event  # Python 3.13 heeds the next line only after this one.
            frame.f_trace_opcodes = True
        frame.f_trace_lines = False
        return bool(function or (caller.call and caller.call.frame is frame))

    def _is_worth_noting(self, frame: FrameType, function: Function | None) -> bool:
        """A call of any kind may lead back to the project, but these are none of the source's."""
        name = frame.f_code.co_name
        is_generator = bool(frame.f_code.co_flags & inspect.CO_GENERATOR)
        is_hook = name.startswith("__torch_") or (
            not function and stacks.is_own(frame.f_code.co_filename)
        )
        return not (is_generator or is_hook or name in COMPREHENSIONS)

    def _enter(self, frame: FrameType, function: Function) -> None:
        code = frame.f_code
        key = (function.file, code)
        if key not in self._instructions:
            self._instructions[key] = instructions_of(code)
            self.words.update(strings_of(code))
        activation = _Activation(frame, function.file, self._instructions[key])
        self._stack.append(activation)
        if code.co_name in COMPREHENSIONS:
            return
        self.functions.add(function)
        for name, value in frame.f_locals.items():
            self._keep(("parameter", function, name), value)
        is_method = code.co_varnames[:1] == ("self",) and code.co_name != "__init__"
        receiver = self._note_object(_first_argument(frame)) if is_method else None
        if not code.co_flags & inspect.CO_GENERATOR and not _is_autograd_body(frame):
            activation.callee = Callee(function, receiver)
            activation.tensors = _tensors_given(frame)

    def _step(self, activation: _Activation, frame: FrameType) -> None:
        last = activation.current
        if last:  # It has had its effect by now.
            for name in filter(frame.f_locals.__contains__, last.stores):
                self._keep(("variable", activation.file, last.span, name), frame.f_locals[name])
        current = activation.current = activation.instructions[frame.f_lasti]
        if current.is_evidence:
            code = frame.f_code.co_firstlineno
            self.steps[activation.file, code, frame.f_lasti, current.span] += 1

    def _end(self, frame: FrameType, result: Any) -> None:
        ended = self._stack.pop() if self._stack[-1].frame is frame else None
        caller = self._stack[-1]
        if caller.call and ended and ended.callee:
            caller.call.entered.append((ended.callee, ended.tensors, id(result)))
        if caller.call is None or caller.call.frame is not frame:
            return
        call, caller.call = caller.call, None
        if call.site:
            self._note_call(call, call.site, ended is not None, result)
        else:
            self._stack.clear()
            self.roots.update(callee for callee, _, _ in call.entered)
            self.is_complete = result is not None  # Otherwise it has raised.
            if self.is_complete:
                self.stop()

    def _note_call(
        self, call: _Call, site: tuple[str, int, int], is_own: bool, result: Any
    ) -> None:
        for callee, tensors, returned in call.entered:
            is_passed_on = len(call.entered) == 1 and (tensors, returned) == (
                call.tensors,
                id(result),
            )
            self.callees[site].add((callee, is_own or is_passed_on))
        layer = _first_argument(call.frame)
        is_layer = not is_own and issubclass(type(layer), torch.nn.Module)
        is_foreign = not stacks.is_torch(call.frame.f_code.co_filename)
        # A finalizer may run during the same instruction, and gives None.
        if call.entered or (result is not None and (is_layer or is_foreign)):
            has_weights = is_layer and not call.entered and bool(vars(layer).get("_parameters"))
            self._keep(("result", *site), result, has_weights)
