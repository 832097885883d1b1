"""Puts the equivalents of rewrites.yaml in the place of calls in the user's code."""

from __future__ import annotations

import ast
import gc
import os
import re
import types
from dataclasses import dataclass
from typing import Any, Iterable, Iterator, Mapping

from . import table
from .rehearsal import show_as
from .source import Edit, Source, is_simple, operand, spliced

_MODULES = ("torch", "F")
_IMPORT_OF_F = re.compile(r"^(import torch\.nn\.|from torch\.nn import .*)functional as F\b", re.M)
_OWNERS = re.compile(r"torch(\.\w+)*|F|nn\.functional|functional")


def _parse(code: str) -> Any:
    return ast.parse(code, mode="eval").body


def _placeholder(node: Any) -> Any:
    """A pattern's variable or number, which stands for whatever the user has there."""
    if isinstance(node, ast.Name):
        return None if node.id in _MODULES else node.id
    try:
        value = ast.literal_eval(node)
    except ValueError:
        return None
    return value if type(value) in (int, float) else None


def _operands(source: Source, call: ast.Call) -> tuple[str, list[Any]]:
    """The same for `torch.f(x, y)` and `x.f(y)`."""
    if not isinstance(call.func, ast.Attribute):
        return "", []
    is_function = _OWNERS.fullmatch(source.code(call.func.value))
    return call.func.attr, [*([] if is_function else [call.func.value]), *call.args]


def _match(source: Source, pattern: Any, node: Any, bound: dict[Any, Any]) -> bool:
    key = _placeholder(pattern)
    if key is not None:
        return ast.dump(bound.setdefault(key, node)) == ast.dump(node)
    if isinstance(pattern, ast.Attribute):
        is_same = isinstance(node, ast.Attribute) and node.attr == pattern.attr
        return is_same and _match(source, pattern.value, node.value, bound)
    if not isinstance(pattern, ast.Call) or not isinstance(node, ast.Call):
        return ast.dump(pattern) == ast.dump(node)
    name, given = _operands(source, node)
    is_method = _placeholder(pattern.func.value) is not None  # type: ignore[attr-defined]
    wanted = [*[pattern.func.value] * is_method, *pattern.args]  # type: ignore[attr-defined]
    keywords = {it.arg: it.value for it in node.keywords}
    named = [(it.value, keywords.pop(it.arg, None)) for it in pattern.keywords]
    given += keywords.values()  # As `dim=1` for the pattern's `1`.
    is_in_place = name.endswith("_") and isinstance(next(source.ancestors(node)), ast.Expr)
    if (name[:-1] if is_in_place else name) != pattern.func.attr or len(given) != len(wanted):  # type: ignore[attr-defined]
        return False
    return all(it and _match(source, part, it, bound) for part, it in [*zip(wanted, given), *named])


def _instantiate(template: str, codes: Mapping[Any, str], functional: str) -> str:
    edits: list[Edit] = []
    pending = [_parse(template)]
    while pending:
        node = pending.pop()
        key = _placeholder(node) if isinstance(node, ast.expr) else None
        if key in codes or getattr(node, "id", None) == "F":
            edits.append((node.col_offset, node.end_col_offset, codes.get(key, functional)))
        elif key is None:
            pending += ast.iter_child_nodes(node)
    return spliced(template, edits)


@dataclass(eq=False)
class Rewrite:
    source: Source
    node: Any
    entry: Mapping[str, str]
    bound: Mapping[Any, Any]

    @property
    def original(self) -> str:
        return self.entry["original"].partition("(")[0]

    def is_named_in(self, text: str) -> bool:
        names = [*self.entry["operators"].split(), self.original.rpartition(".")[2]]
        return bool(re.search(rf"(::|\.)({'|'.join(names)})_?\b", text))

    def contains(self, other: Rewrite) -> bool:
        return self.node in other.source.ancestors(other.node)

    def edits(self, why: str, taken: set[str]) -> list[Edit]:
        source, statement = self.source, self.source.statement_of(self.node)
        caveat = f" ({self.entry['caveat']})" if "caveat" in self.entry else ""
        lines, codes = [f"# {why.format(original=self.original)}{caveat}."], {}
        for key, node in self.bound.items():
            codes[key] = source.code(node)
            uses = len(re.findall(rf"\b{key}\b", self.entry["rewrite"]))
            if statement and uses > 1 and not is_simple(node):
                name = next(
                    it for it in (f"operand{n or ''}" for n in range(999)) if it not in taken
                )
                taken.add(name)
                lines.append(f"{name} = {codes[key]}")
                codes[key] = name
            elif _placeholder(node) is None:
                codes[key] = operand(codes[key])
        functional = "F" if _IMPORT_OF_F.search(source.text) else "torch.nn.functional"
        code = _instantiate(self.entry["rewrite"], codes, functional)
        parent = next(source.ancestors(self.node))
        if isinstance(parent, ast.Expr):  # It works in place.
            target = source.code(next(iter(self.bound.values())))
            code = f"{target} = {code}" if target.isidentifier() else f"{target}.copy_({code})"
        elif not isinstance(parent, (ast.stmt, ast.keyword, ast.Call, ast.Tuple, ast.List)):
            code = operand(code)
        start, end = source.span(self.node)
        if statement is parent and len(source.before(start) + code) > source.style.width:
            head, equals, value = code.rpartition(" = ")
            indent = source.indent_at(start)
            code = f"{head}{equals}(\n{indent}{source.style.step}{value}\n{indent})"
        edits = [(start, end, code)]
        if not re.search(r"^import torch(\.[\w.]+)?$", source.text, re.M) and "torch." in code:
            first = next(
                it
                for it in source.tree.body
                if "__future__" not in source.code(it) and not isinstance(it, ast.Expr)
            )
            edits += [source.insertion(first, ["import torch"])] * ("import torch" not in taken)
            taken.add("import torch")
        return [source.insertion(statement, lines), *edits] if statement else edits


def rewrites_in(source: Source) -> Iterator[Rewrite]:
    patterns = [(entry, _parse(entry["original"])) for entry in table()["rewrites"]]
    for node in ast.walk(source.tree):
        is_candidate = isinstance(node, (ast.Call, ast.Attribute))
        if is_candidate and any(isinstance(it, ast.FunctionDef) for it in source.ancestors(node)):
            for entry, pattern in patterns:
                bound: dict[Any, Any] = {}
                if _match(source, pattern, node, bound):
                    yield Rewrite(source, node, entry, bound)


def edits_of(rewrites: list[Rewrite]) -> dict[Source, list[Edit]]:
    """Of two that are nested, the inner is left for a later search."""
    why = table()["remedies"]["rewrites"]["why"]
    edits: dict[Source, list[Edit]] = {}
    taken = {it.source: set(re.findall(r"\w+", it.source.text)) for it in rewrites}
    for rewrite in rewrites:
        if not any(other.contains(rewrite) for other in rewrites):
            edits.setdefault(rewrite.source, []).extend(rewrite.edits(why, taken[rewrite.source]))
    return edits


def _functions(code: types.CodeType) -> Iterable[types.CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType) and not inner.co_name.startswith("<"):
            yield inner
            yield from _functions(inner)


def load(source: Source, edits: list[Edit]) -> None:
    """Gives the file's functions their new code, without running the file again."""
    text = spliced(source.text, edits)
    old, new = (compile(it, source.path, "exec", dont_inherit=True) for it in (source.text, text))
    pairs = zip(_functions(old), _functions(new))
    codes = {(before.co_name, before.co_firstlineno): after for before, after in pairs}
    show_as(source.path, text)
    for function in gc.get_objects():
        code = function.__code__ if type(function) is types.FunctionType else None
        after = codes.get((code.co_name, code.co_firstlineno)) if code else None
        if code and after and os.path.realpath(code.co_filename) == source.path:
            function.__code__ = after
            function.__globals__.setdefault("torch", __import__("torch"))
