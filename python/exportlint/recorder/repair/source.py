"""A Python file of the user's: its tree, its style, and edits to it."""

from __future__ import annotations

import ast
import difflib
import itertools
import re
import textwrap
import tokenize
from typing import Any, Iterable, Iterator, Mapping, Tuple

Edit = Tuple[int, int, str]  # The text between two offsets is replaced.

_WIDTH = 100
_STRING = r"""(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
_LONG_STRING = "|".join(rf"{quotes}(?:\\.|[^\\])*?{quotes}" for quotes in ('"""', "'''"))
_TOKEN = re.compile(rf"{_LONG_STRING}|{_STRING}|#.*|[][(){{}},]|\b(?:for|lambda)\b|:")
_SIMPLE_STATEMENTS = (ast.Expr, ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Return)
_DEFERRED = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.IfExp)


def is_simple(node: ast.AST) -> bool:
    """Whether the expression computes nothing, and so may be written twice."""
    return not any(isinstance(it, (ast.Call, ast.BinOp, *_DEFERRED)) for it in ast.walk(node))


def constant_key(node: ast.Subscript) -> Any:
    key: Any = node.slice
    key = key.value if type(key).__name__ == "Index" else key  # Before Python 3.9.
    return key.value if isinstance(key, ast.Constant) else None


def operand(code: str) -> str:
    """In brackets, unless an attribute or an operator may follow it as it is."""
    node = ast.parse(f"({code})", mode="eval").body
    is_atom = isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.List))
    return code if is_atom else f"({code})"


def spliced(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one place go in in their order."""
    pieces, done = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        if start < done:
            raise ValueError("two changes overlap")
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done:]])


def _widest_brackets(line: str) -> tuple[list[int], bool]:
    """Where they open, may be broken, and close; and whether they hold a comprehension."""
    found: list[tuple[list[int], bool]] = []
    depth, in_parameters = 0, False
    for token in _TOKEN.finditer(line):
        word = token[0]
        depth += word in "([{"
        if depth == 1 and word in "([{":
            found.append(([token.end()], False))
        elif depth == 1 and word in ("lambda", ":"):
            in_parameters = word == "lambda"
        elif depth == 1 and word == "for":
            cuts, has_clause = found[-1]
            found[-1] = ([*(cuts if has_clause else cuts[:1]), token.start()], True)
        elif depth == 1 and word == "," and not in_parameters and not found[-1][1]:
            found[-1][0].append(token.end())
        elif depth == 1 and word in ")]}":
            found[-1][0].append(token.start())
        depth -= word in ")]}"
    return max(found, key=lambda it: it[0][-1] - it[0][0], default=([], False))


class Style:
    def __init__(self, text: str, width: int = _WIDTH) -> None:
        self.width = width
        quotes = [it[0] for it in re.findall(_STRING, text.replace('"""', ""))]
        self.quote = "'" if quotes.count("'") > quotes.count('"') else '"'
        step = re.search(r"^\S.*:\n([ \t]+)\S", text, re.MULTILINE)
        self.step = step[1] if step else "    "

    def _requoted(self, token: re.Match[str]) -> str:
        is_plain = re.fullmatch(r"""(["'])[^"'\\]+\1""", token[0])
        return f"{self.quote}{token[0][1:-1]}{self.quote}" if is_plain else token[0]

    def line(self, code: str, indent: str) -> str:
        """Indented, and broken at its brackets if it is too long. It has no last line end."""
        if "\n" in code:  # The user has laid it out.
            return indent + code
        if code.startswith("# "):
            lines = textwrap.wrap(code[2:], self.width - len(indent) - 2, break_long_words=False)
            return "\n".join(f"{indent}# {line}" for line in lines)
        code = _TOKEN.sub(self._requoted, code)
        cuts, is_comprehension = _widest_brackets(code)
        if len(indent + code) <= self.width or not cuts or cuts[-1] - cuts[0] < 8:
            return indent + code
        items = [code[start:end].strip() for start, end in zip(cuts, cuts[1:])]
        items = [item for item in items if item]
        if len(items) > 1 and not is_comprehension and not items[-1].endswith(","):
            items[-1] += ","
        inner = (self.line(item, indent + self.step) for item in items)
        return "\n".join([indent + code[: cuts[0]], *inner, indent + code[cuts[-1] :]])

    def block(self, lines: Iterable[str], indent: str = "") -> str:
        """Of lines that are indented by fours."""
        made = []
        for line in lines:
            depth = (len(line) - len(line.lstrip(" "))) // 4
            made.append(self.line(line.strip(), indent + self.step * depth) if line else "")
        return "".join(f"{line}\n" for line in made)


def _on_disk(path: str) -> str:
    with tokenize.open(path) as file:
        return file.read()


def _rows(text: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text)


class Source:
    """`patched` has the texts that this run has in place of the files'."""

    def __init__(self, path: str, patched: Mapping[str, str]) -> None:
        self.path = path
        self._saved = _on_disk(path)
        self.text = patched.get(path, self._saved)
        self.tree = ast.parse(self.text)
        self.style = Style(self.text)
        self._lines = self.text.split("\n")
        self._starts = [0, *itertools.accumulate(len(line) + 1 for line in self._lines)]
        self._parents = {
            it: node for node in ast.walk(self.tree) for it in ast.iter_child_nodes(node)
        }

    def _offset(self, line: int, column: int) -> int:
        return self._starts[line - 1] + len(self._lines[line - 1].encode()[:column].decode())

    def span(self, node: Any) -> tuple[int, int]:
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def code(self, node: ast.AST) -> str:
        return self.text[slice(*self.span(node))]

    def ancestors(self, node: ast.AST) -> Iterator[Any]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def before(self, offset: int) -> str:
        """The part of its line."""
        return self.text[self.text.rfind("\n", 0, offset) + 1 : offset]

    def indent_at(self, offset: int) -> str:
        before = self.before(offset)
        return before[: len(before) - len(before.lstrip())]

    def statement_of(self, node: ast.AST) -> Any:
        """None unless lines that are put above it run just before the node does."""
        for outer in self.ancestors(node):
            if isinstance(outer, (ast.stmt, *_DEFERRED)):
                starts_line = not self.before(self.span(outer)[0]).strip()
                return outer if isinstance(outer, _SIMPLE_STATEMENTS) and starts_line else None
        return None

    def above(self, statement: Any) -> int:
        """The offset of the line where it starts, with its decorators and its comment."""
        line = min(it.lineno for it in [statement, *getattr(statement, "decorator_list", [])])
        # A string's line may look like a comment, and the first two may name the encoding.
        ends = (it.end_lineno or 0 for it in ast.walk(self.tree) if isinstance(it, ast.expr))
        taken = max([2, *(end for end in ends if end < line)])
        while line - 1 > taken and self._lines[line - 2].lstrip().startswith("#"):
            line -= 1
        return self._starts[line - 1]

    def below(self, statement: Any) -> int:
        return self._starts[statement.end_lineno]

    def insertion(self, statement: Any, lines: Iterable[str]) -> Edit:
        at = self.above(statement)
        return at, at, self.style.block(lines, self.indent_at(self.span(statement)[0]))

    def hunks(self, edits: Iterable[Edit]) -> list[dict[str, Any]]:
        """From the file as it is saved: its lines from `first` up to `end`, counted from 0."""
        text = spliced(self.text, edits)
        ast.parse(text)
        rows = _rows(text)
        matcher = difflib.SequenceMatcher(None, _rows(self._saved), rows, autojunk=False)
        return [
            {"first": first, "end": end, "text": "".join(rows[start:stop])}
            for kind, first, end, start, stop in matcher.get_opcodes()
            if kind != "equal"
        ]
