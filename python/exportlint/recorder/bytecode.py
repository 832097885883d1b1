"""Where in the source each instruction of a function comes from."""

from __future__ import annotations

import ast
import dis
import functools
import linecache
from types import CodeType
from typing import Iterator, NamedTuple, Optional, Tuple

# A line and a column, in bytes, for each end. Before Python 3.11, only the first line is known.
Span = Tuple[int, Optional[int], Optional[int], Optional[int]]
COMPREHENSIONS = ("<listcomp>", "<dictcomp>", "<setcomp>", "<genexpr>")


class Instruction(NamedTuple):
    span: Span
    stores: tuple[str, ...]  # The variables that it sets.
    call_end: tuple[int, int] | None  # Where the call that it makes ends in the source.
    is_evidence: bool = True  # That the code at its span ran.


def _stores(instruction: dis.Instruction) -> tuple[str, ...]:
    if instruction.opname in ("STORE_FAST", "STORE_DEREF"):
        return (instruction.argval,)
    count = instruction.opname.count("STORE_FAST")  # From 3.13, one may do the work of two.
    return (
        tuple(instruction.argval[:count])
        if count and "LOAD_FAST_" not in instruction.opname
        else ()
    )


def _is_call(instruction: dis.Instruction) -> bool:
    return instruction.opname.startswith("CALL") and not instruction.opname.startswith(
        ("CALL_INTRINSIC", "CALL_FINALLY")
    )


def _calls_below(node: ast.AST, is_inner: bool) -> Iterator[tuple[ast.Call, bool]]:
    """In the order of evaluation, each with whether it is in a comprehension's own code."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)):
        first, *rest = node.generators
        yield from _calls_below(first.iter, is_inner)
        children, is_inner = [*first.ifs, *rest, *children[: -len(node.generators)]], True
    for child in children:
        yield from _calls_below(child, is_inner)
    if isinstance(node, ast.Call):
        yield node, is_inner


@functools.lru_cache(maxsize=None)
def _calls_in(file: str) -> list[tuple[ast.Call, bool]]:
    return list(_calls_below(ast.parse("".join(linecache.getlines(file))), False))


def _calls_on_line(code: CodeType, line: int, count: int) -> list[ast.Call]:
    """Python 3.10 puts a method's call on the line of its name, and 3.9 on its first line."""
    is_inner = code.co_name in COMPREHENSIONS
    calls = [call for call, inner in _calls_in(code.co_filename) if inner == is_inner]
    by_name = [call for call in calls if call.func.end_lineno == line]
    by_start = [call for call in calls if call.lineno == line]
    return next((found for found in (by_name, by_start) if len(found) == count), [])


def _by_lines(code: CodeType, listed: list[dis.Instruction]) -> Iterator[Instruction]:
    """Without columns, the calls of a line are told apart by their order."""
    starts = dict(dis.findlinestarts(code))
    lines = [code.co_firstlineno]
    for each in listed:
        lines.append(starts.get(each.offset) or lines[-1])
    del lines[0]
    calls: dict[int, list[int]] = {}
    for index, each in enumerate(listed):
        if _is_call(each) and listed[index - 1].opname != "GET_ITER":  # That runs a comprehension.
            calls.setdefault(lines[index], []).append(index)
    ends = {
        index: (call.end_lineno or 0, call.end_col_offset or 0)
        for line, indexes in calls.items()
        for index, call in zip(indexes, _calls_on_line(code, line, len(indexes)))
    }
    for index, each in enumerate(listed):
        end = ends.get(index)  # A call stands for its last byte.
        span = (end[0], end[1] - 1, *end) if end else (lines[index], None, None, None)
        # A jump or a return that the compiler adds seems to be on the line before it.
        yield Instruction(span, _stores(each), end, bool(end) or each.offset in starts)


def _by_positions(listed: list[dis.Instruction]) -> Iterator[Instruction]:
    for each in listed:
        line, end_line, column, end_column = (it or 0 for it in each.positions)  # type: ignore
        call_end = (end_line, end_column) if _is_call(each) else None
        yield Instruction((line, column, end_line, end_column), _stores(each), call_end)


def instructions_of(code: CodeType) -> dict[int, Instruction]:
    """By offset. A tracer may be told of an EXTENDED_ARG instead of the instruction after it."""
    listed = list(dis.get_instructions(code))
    found = list(
        _by_positions(listed) if hasattr(code, "co_positions") else _by_lines(code, listed)
    )
    for index in reversed(range(len(listed))):
        if listed[index].opname == "EXTENDED_ARG":
            found[index] = found[index + 1]
    return {each.offset: instruction for each, instruction in zip(listed, found)}


def strings_of(code: CodeType) -> list[str]:
    tuples = [it if isinstance(it, (tuple, frozenset)) else (it,) for it in code.co_consts]
    return [item for each in tuples for item in each if isinstance(item, str)]
