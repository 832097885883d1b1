"""Writes a module that takes and returns only tensors, around one that needs objects."""

from __future__ import annotations

import itertools
import re
from typing import Any, Iterator, Mapping, Sequence

from .. import models
from .call import Argument, Call, Dims
from .containers import Container, container_named, container_of, filled, is_cache, is_nest
from .draft import Draft, Passed
from .sizes import is_mask

Part = Mapping[str, Any]  # A tensor or a cache of the output, as the survey describes it.


def cache_of(call: Call) -> Argument | None:
    return next((it for it in call.arguments if is_cache(it.value) and it.tensors), None)


def _is_setting(value: Any) -> bool:
    return value is None or isinstance(value, (bool, str))


def _names_code(container: Container, prefix: str, layers: int, count: int) -> str:
    if container.names:
        return filled(container.names, PREFIX=prefix, LAYERS=layers)
    return f'[f"{prefix}_{{index}}" for index in range({count})]'


class Wrapper:
    """`scope` has the script's global names."""

    def __init__(self, draft: Draft, parts: Sequence[Part], scope: Mapping[str, Any]) -> None:
        self._draft = draft
        self._parts = [it for it in parts if draft.returns_cache or not it["container"]]
        self._scope = scope
        self._stored: dict[str, str] = {}  # Further arguments of __init__, with their code.
        self._in_init: list[str] = []
        self._in_forward: list[str] = []
        self._functions: dict[str, str] = {}

    def _use(self, container: Container) -> None:
        helper = container.helper.splitlines()
        if helper and helper not in self._draft.definitions:
            self._draft.definitions.append(helper)

    def _flattening(self, container: Container, code: str) -> str:
        self._use(container)
        if not container.grows:
            return filled(container.flatten, VALUE=code)
        if container.name not in self._functions:
            name = self._functions[container.name] = self._draft.spelling.fresh("cache_tensors")
            body = f"    return {filled(container.flatten, VALUE='cache')}"
            self._draft.definitions.append([f"def {name}(cache):", body])
        return f"{self._functions[container.name]}({code})"

    def _class_name(self, kind: type) -> str | None:
        if self._scope.get(kind.__name__) is kind:
            return kind.__name__
        is_global = kind.__module__ != "__main__" and kind.__qualname__ == kind.__name__
        if is_global and kind.__name__ not in self._scope:
            self._draft.imports.append(f"from {kind.__module__} import {kind.__name__}")
            return kind.__name__
        return None

    def _take_apart(self, passed: Passed) -> None:
        argument, draft = passed.argument, self._draft
        name, value = argument.name, argument.value
        container = argument.container or container_of(value)
        kind = self._class_name(type(value)) if "CLASS" in container.build else ""
        if kind is None:
            container = container_named("object")
        draft.imports += container.imports
        code = draft.code_of(passed)
        if "SAMPLE" in container.build:
            code = self._stored[name] = draft.spelling.variable(f"sample_{name}", code)
            build = filled(container.build, SAMPLE=name, TENSORS="tensors")
            self._in_init.append(f"self.build_{name} = lambda tensors: {build}")
            self._in_forward.append(f"{name} = self.build_{name}({name})")
        else:
            keys = list(value) if isinstance(value, dict) else []
            layers = len(value) if container.grows else 0
            build = filled(container.build, CLASS=kind, KEYS=keys, LAYERS=layers, TENSORS=name)
            self._in_forward.append(f"{name} = {build}")
        passed.code, passed.value = self._flattening(container, code), argument.tensors
        if container.grows:
            self._fill_windows(passed)
        if is_cache(value) and argument.tensors:
            self._declare_cache(passed, container)

    def _fill_windows(self, passed: Passed) -> None:
        """A sliding window has dropped its first positions. The mask hides whatever is there."""
        cache, argument = passed.argument.value, passed.argument
        length = int(cache.get_seq_length())
        if hasattr(cache, "layers") and any(it.shape[-2] < length for it in argument.tensors):
            padded = f"torch.nn.functional.pad(tensor, (0, 0, {length} - tensor.shape[2], 0))"
            passed.code = f"[{padded} for tensor in {passed.code}]"
            passed.value = [it.new_empty(*it.shape[:2], length, it.shape[3]) for it in passed.value]

    def _declare_cache(self, passed: Passed, container: Container) -> None:
        """Gives it the names and the dynamic axes that the call has for other inputs only."""
        draft, argument = self._draft, passed.argument
        others = [it for it in draft.passed if it is not passed and len(it.dims) == 1]
        layers = len(argument.value) if container.grows else 0
        code = _names_code(container, "past", layers, len(argument.tensors))
        names = eval(code)
        earlier = [it.argument.name for it in others if it.argument.first < argument.first]
        if len(draft.names) <= argument.first == len(earlier):
            unnamed = earlier[len(draft.names) :]
            draft.extend("input_names", [*map(repr, unnamed), f"*{code}"])
            draft.names += [*unnamed, *names]
        if not any(passed.dims) and any(it.dims[0] for it in others):
            passed.dims = list(self._cache_dims(argument, names, others))
            draft.needs_shapes = True

    def _cache_dims(
        self, cache: Argument, names: list[str], others: list[Passed]
    ) -> Iterator[Dims]:
        has_decoder = any("decoder" in it.argument.name for it in others)
        own = [it for it in others if "decoder" in it.argument.name or not has_decoder]
        may_grow = all(1 in it.dims[0] for it in own if is_mask(it.argument.name))
        batched = next((it for it in others if 0 in it.dims[0]), None)
        source = next((it.dims[0][1] for it in others if it not in own and 1 in it.dims[0]), None)
        returned: Any = next((it["shapes"] for it in self._parts if it["container"]), [])
        for tensor, name, shape in itertools.zip_longest(
            cache.tensors, names, returned[: len(names)]
        ):
            dims: Dims = {}
            if batched and tensor.shape[:1] == batched.argument.tensors[0].shape[:1]:
                dims[0] = batched.dims[0][0]
            is_longer = shape and shape[2:3] != list(tensor.shape[2:3])
            grows = is_longer or (cache.container and cache.container.grows)
            length = source if "cross" in name else may_grow and grows and "past"
            yield {**dims, 2: length} if length else dims

    def _output_items(self) -> Iterator[tuple[str, str, int]]:
        """For each part: the code that returns it, that of its names, and their number."""
        for part in self._parts:
            code = f"output{part['code']}"
            if not part["container"]:
                name = part["name"] if part["name"][:1].isalpha() else f"output_{part['name']}"
                yield code, repr(name.rstrip("_")), 1
                continue
            container = container_named(part["container"])
            names = _names_code(container, "present", part["layers"], part["count"])
            yield f"*{self._flattening(container, code)}", f"*{names}", part["count"]

    def _name_outputs(self, items: list[tuple[str, str, int]]) -> None:
        given = self._draft.call.given.get("output_names") or []
        firsts = [0, *itertools.accumulate(count for *_, count in items)]
        if len(given) in firsts[:-1] and len(items) > 1:
            names = [it[1] for it in items[firsts.index(len(given)) :]]
            taken = list(map(repr, self._draft.names))
            self._draft.extend(
                "output_names", [f"'new_{it[1:]}" if it in taken else it for it in names]
            )

    def _inner_call(self) -> str:
        items = []
        for passed in self._draft.passed:
            name = passed.argument.name
            code = repr(passed.value) if _is_setting(passed.value) else name
            items.append(f"{name}={code}" if passed.argument.is_keyword else code)
        return f"self.model({', '.join(items)})"

    def _trace(self) -> None:
        """Unlike the exporter, torch.jit.trace can call scripted code, and keeps its branches.

        A traced module's tuples become inputs, whereas a list would be an ONNX sequence.
        """
        for passed in self._draft.passed:
            if isinstance(passed.value, list):
                items = self._draft.code_of(passed)
                passed.code = re.sub(r"^(list\((.*)\)|(.*))$", r"tuple(\2\3)", items)
                passed.value = tuple(passed.value)
        sample = ", ".join(map(self._draft.code_of, self._draft.passed))
        comma = "," * (len(self._draft.passed) == 1)
        self._draft.options["model"] = f"torch.jit.trace({self._draft.model()}, ({sample}{comma}))"

    def write(self, why: str) -> None:
        draft = self._draft
        inner_call = self._inner_call()
        kept = [it for it in draft.passed if not _is_setting(it.value)]
        order = [it.argument.name for it in draft.passed]
        is_reordered = draft.uses_dynamo and order != draft.call.given_order
        draft.is_rearranged |= is_reordered or len(kept) < len(order)
        draft.passed = kept
        for passed in kept:
            if not is_nest(passed.value, (tuple, list)):
                self._take_apart(passed)
        items = list(self._output_items())
        self._name_outputs(items)
        returned = ", ".join(code for code, *_ in items)
        if len(items) > 1 or returned.startswith("*"):
            returned = f"({returned}{',' * (len(items) == 1)})"
        name = draft.spelling.fresh("TensorsOnly")
        draft.definitions.append(
            [
                f"class {name}(torch.nn.Module):",
                f'    """{why}"""',
                "",
                f"    def __init__({', '.join(['self', 'model', *self._stored])}):",
                "        super().__init__()",
                "        self.model = model",
                "        self.training = model.training",
                *(f"        {line}" for line in self._in_init),
                "",
                f"    def forward({', '.join(['self', *(it.argument.name for it in kept)])}):",
                *(f"        {line}" for line in self._in_forward),
                f"        output = {inner_call}",
                f"        return {returned}",
            ]
        )
        draft.options["model"] = f"{name}({', '.join([draft.model(), *self._stored.values()])})"
        draft.is_wrapped = True
        if models.is_scripted(draft.call.model):
            self._trace()
