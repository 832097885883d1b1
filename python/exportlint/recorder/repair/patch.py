"""A draft as edits to the file that makes the call."""

from __future__ import annotations

import ast
import functools
import inspect
import re
import sys
from types import FrameType
from typing import TYPE_CHECKING, Any, Iterator, Mapping

from .draft import Draft, Spelling
from .source import Edit, Source, Style, constant_key, operand, spliced

if TYPE_CHECKING:
    from .call import Call, Path

_MAKERS = ("randn", "rand", "ones", "zeros", "randint")
_DICT_VALUES = re.compile(r"tuple\(\w+\.values\(\)\)")
_VARIABLES = {"args": "export_args", "kwargs": "export_kwargs"}


def _resolve(node: Any, names: Mapping[str, Any]) -> Any:
    if isinstance(node, ast.Attribute):
        return getattr(_resolve(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def _item(node: Any, key: Any) -> Any:
    """Of a display. None if the source does not show it."""
    if isinstance(node, (ast.Tuple, ast.List)) and isinstance(key, int):
        is_plain = not any(isinstance(it, ast.Starred) for it in node.elts)
        return node.elts[key] if is_plain else None
    if isinstance(node, ast.Dict) and all(isinstance(it, ast.Constant) for it in node.keys):
        return {it.value: value for it, value in zip(node.keys, node.values)}.get(key)  # type: ignore[union-attr]
    return None


def _origin(statement: Any) -> Any:
    """Of an import. None for a plain one."""
    return (statement.level, statement.module) if isinstance(statement, ast.ImportFrom) else None


class Site:
    """The call in the user's file. Raises LookupError if it cannot be edited."""

    def __init__(self, source: Source, caller: FrameType, call: Call) -> None:
        self.source = source
        self.names = {**caller.f_globals, **caller.f_locals}
        self.has_torch = "torch" in caller.f_globals
        found = [
            node
            for node in ast.walk(source.tree)
            if isinstance(node, ast.Call)
            and node.lineno <= caller.f_lineno <= (node.end_lineno or 0)
            if inspect.unwrap(_resolve(node.func, self.names)) is inspect.unwrap(call.function)
        ]
        self.statement: Any = source.statement_of(found[0]) if len(found) == 1 else None
        if not self.statement or any(isinstance(it, ast.Starred) for it in found[0].args):
            raise LookupError
        self.node = found[0]
        self.keywords = {it.arg: it for it in self.node.keywords}
        self.values: dict[Any, Any] = dict(zip(call.known, self.node.args))
        self.values.update((name, it.value) for name, it in self.keywords.items())

    def node_at(self, path: Path) -> Any:
        return functools.reduce(_item, path[1:], self.values.get(path[0]))

    def definition(self, node: Any) -> Any:
        """The expression behind a variable that is set once, and that only the call uses."""
        if isinstance(node, ast.Subscript):
            return _item(self.definition(node.value), constant_key(node))
        if isinstance(node, ast.Call) and _DICT_VALUES.fullmatch(self.source.code(node)):
            values = getattr(self.definition(node.args[0].func.value), "values", None)  # type: ignore[attr-defined]
            return values and ast.Tuple(values)
        if not isinstance(node, ast.Name):
            return node
        inside = set(ast.walk(self.node))
        names = (it for it in ast.walk(self.source.tree) if isinstance(it, ast.Name))
        others = [it for it in names if it.id == node.id and it not in inside]
        parent = next(self.source.ancestors(others[0])) if len(others) == 1 else None
        is_assigned = isinstance(parent, ast.Assign) and parent.targets == others
        return parent.value if is_assigned else None  # type: ignore[union-attr]


class SourceSpelling(Spelling):
    """The values of the call, as the script writes them."""

    def __init__(self, site: Site) -> None:
        super().__init__({*re.findall(r"\w+", site.source.text), *site.names})
        self.edits: list[Edit] = []
        self._site = site
        self._held: dict[Path, str] = {}

    def _whole(self, path: Path) -> str:
        node = self._site.node_at(path)
        if node:
            return self._site.source.code(node)
        if None not in self._site.values:
            raise LookupError
        return f"{operand(self._site.source.code(self._site.values[None]))}[{path[0]!r}]"

    def code(self, path: Path) -> str:
        if len(path) == 1 or self._site.node_at(path):
            return self._held.get(path) or self._whole(path)
        outer = path[:-1]
        if outer not in self._held:
            self._held[outer] = self.variable(_VARIABLES[path[0]], self.code(outer))
        return f"{self._held[outer]}[{path[-1]!r}]"

    def name_of(self, value: Any) -> str | None:
        names = (name for name, it in self._site.names.items() if it is value)
        return next((name for name in names if not name.startswith("_")), None)

    def resize(self, path: Path, shape: Any, sizes: Mapping[int, int]) -> bool:
        site = self._site
        node = site.definition(site.values.get(path[0]))
        for step in path[1:]:
            node = site.definition(_item(node, step))
        is_made = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _MAKERS
        if not is_made or not node.args or node in set(ast.walk(site.node)):
            return False
        numbers = getattr(node.args[-1], "elts", node.args)
        if len(numbers) != len(shape):
            return False
        if any(getattr(numbers[axis], "value", None) != shape[axis] for axis in sizes):
            return False
        self.edits += [(*site.source.span(numbers[axis]), str(n)) for axis, n in sizes.items()]
        return True


class Patch:
    def __init__(self, site: Site, draft: Draft) -> None:
        self._site = site
        self._source = site.source
        self._draft = draft
        # A statement of one line is laid out as a whole, once it has all its changes.
        self._is_one_line = "\n" not in site.source.code(site.statement)
        self._style = (
            Style(site.source.text, sys.maxsize) if self._is_one_line else site.source.style
        )

    def _replacement(self, start: int, end: int, code: str) -> Edit:
        """Of an expression, which is broken into lines along with any key before it."""
        before, indent = self._source.before(start), self._source.indent_at(start)
        if re.fullmatch(r"\s*(\w+=|\S+: )?", before):
            laid_out = self._style.line(before.lstrip() + code, indent)
            if laid_out.startswith(before):
                return start, end, laid_out[len(before) :]
        return start, end, self._style.line(code, indent).lstrip()

    def _arguments(self) -> Iterator[Edit]:
        """In their displays if possible, which keeps the comments between them."""
        changed = [(self._site.node_at(it.argument.path), it.code) for it in self._draft.passed]
        changed = [(node, code) for node, code in changed if code]
        if self._draft.is_rearranged or not all(node for node, _ in changed):
            self._draft.write_arguments()
            return
        for node, code in changed:
            yield self._replacement(*self._source.span(node), code or "")

    def _keyword_span(self, name: str) -> tuple[int, int]:
        """With any brackets around its value. Before Python 3.9 a keyword has no position."""
        start, end = self._source.span(self._site.values[name])
        first = self._source.text.rindex(name, 0, start)
        closing = re.compile(r"(\s*\)){%d}" % self._source.text.count("(", first, start))
        return first, closing.match(self._source.text, end).end()  # type: ignore[union-attr]

    def _removal(self, name: str) -> Edit:
        text = self._source.text
        start, end = self._keyword_span(name)
        rest_of_line = re.compile(r" *,? *\n").match(text, end)
        if rest_of_line and not self._source.before(start).strip():
            return start - len(self._source.before(start)), rest_of_line.end(), ""
        comma_before = re.search(r", *\Z", text[:start])
        if comma_before:
            return comma_before.start(), end, ""
        return start, re.compile(r" *,? *").match(text, end).end(), ""  # type: ignore[union-attr]

    def _addition(self, items: list[str], removed: list[str]) -> Edit:
        """After the last argument that stays."""
        source, site = self._source, self._site
        kept = [name for name in site.values if name not in removed]
        name = max(kept, key=lambda it: source.span(site.values[it]))
        is_keyword = name is not None and name in site.keywords
        start, end = self._keyword_span(name) if is_keyword else source.span(site.values[name])
        indent = source.indent_at(start)
        rest_of_line = re.compile(r" *, *(#.*)?\n").match(source.text, end)
        if rest_of_line:
            lines = "".join(f"{self._style.line(f'{it},', indent)}\n" for it in items)
            return rest_of_line.end(), rest_of_line.end(), lines
        return end, end, "".join(f", {self._style.line(it, indent).lstrip()}" for it in items)

    def _options(self) -> Iterator[Edit]:
        site, source = self._site, self._source
        added, removed, spread = [], [], []
        for name, code in self._draft.options.items():
            if name in site.keywords and code is None:
                removed.append(name)
            elif name in site.values:
                yield self._replacement(*source.span(site.values[name]), code or "None")
            elif name in self._draft.call.given:
                spread.append(f"{name!r}: {code}")
            elif code:
                added.append(f"{name}={code}")
        if spread:  # They come from a `**options`.
            code = f"{{**{operand(source.code(site.values[None]))}, {', '.join(spread)}}}"
            yield self._replacement(*source.span(site.values[None]), code)
        if removed and added:  # As when dynamic_shapes takes the place of dynamic_axes.
            yield self._replacement(*self._keyword_span(removed.pop()), added.pop())
        yield from map(self._removal, removed)
        if added:
            yield self._addition(added, removed)

    def _imports(self, outermost: Any) -> Iterator[Edit]:
        """After the script's own, or in the one that it has from that module."""
        source, draft = self._source, self._draft
        earlier = source.tree.body[: source.tree.body.index(outermost)]
        old = [it for it in earlier if isinstance(it, (ast.Import, ast.ImportFrom))]
        wanted = [*draft.imports]
        code = "\n".join([*draft.setup(), *filter(None, draft.options.values())])
        if not self._site.has_torch and re.search(r"\btorch\.", code):
            wanted.append("import torch")
        lines = []
        for line in dict.fromkeys(wanted):
            new: Any = ast.parse(line).body[0]
            alike = [it for it in old if _origin(it) == _origin(new)]
            known = {it.name for node in alike for it in node.names if not it.asname}
            missing = ", ".join(it.name for it in new.names if it.name not in known)
            is_listed = alike and re.fullmatch(r"from .* import [\w, ]+", source.code(alike[-1]))
            if missing and is_listed:
                end = source.span(alike[-1])[1]
                yield end, end, f", {missing}"
            elif missing and old and line == "import copy":  # The standard library comes first.
                first = next(it for it in [*old, outermost] if "__future__" not in source.code(it))
                yield source.insertion(first, [line])
            elif missing:
                lines.append(line)
        place = source.below(old[-1]) if old else source.above(outermost)
        yield place, place, source.style.block(lines)

    def _top_level(self) -> Iterator[Edit]:
        source = self._source
        outermost = [self._site.statement, *source.ancestors(self._site.statement)][-2]
        yield from self._imports(outermost)
        at = source.above(outermost)
        blanks = at - len(source.text[:at].rstrip("\n")) - 1
        for lines in self._draft.definitions:
            yield at, at, "\n" * (2 - blanks) + source.style.block([*lines, "", ""])
            blanks = 2

    def edits(self) -> list[Edit]:
        in_call = [*self._arguments(), *self._options()]
        if self._is_one_line and in_call:
            start, end = self._source.span(self._site.statement)
            code = spliced(self._source.text[:end], in_call)[start:]
            in_call = [
                (start, end, self._source.style.line(code, self._source.indent_at(start)).lstrip())
            ]
        lines = [*self._draft.lines, *(f"# {comment}" for comment in self._draft.comments)]
        return [*self._top_level(), self._source.insertion(self._site.statement, lines), *in_call]
