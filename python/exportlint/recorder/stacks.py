"""Python stacks, exceptions and warnings, without the recorder's own frames."""

from __future__ import annotations

import ast
import inspect
import itertools
import linecache
import os
import re
import sys
import textwrap
import traceback
import warnings
from types import FrameType
from typing import Any, Callable, Dict, Iterable, List, Tuple

Frame = Dict[str, Any]
Stack = List[Frame]  # Innermost first.
Places = List[Tuple[str, int, str]]  # A whole stack: files, lines and functions.

OWN_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep
# The name of the code that stands in for the script's frame while an exporter runs.
STAND_IN = "<export>"
MOST_CODE = 400
MOST_WARNINGS = 500
_MOST_LIBRARY_FRAMES = 12

_LIBRARY = re.compile(r"[/\\](site|dist)-packages[/\\]|^<frozen |^<eval_with_key>")
_STANDARD_FOLDER = os.path.dirname(os.__file__) + os.sep
_INSTRUMENTS = ("<string>", "typing_extensions.py")
_LAYER = re.compile(r"[/\\]torch[/\\]((nn|ao)[/\\](?!modules.module\.py)|utils.checkpoint\.py)")
_TRACEBACK_LINE = re.compile(r'File "(?P<file>.+)", line (?P<line>\d+), in (?P<function>.*)')


def is_own(file: str, function: str = "") -> bool:
    return file.startswith(OWN_FOLDER) or function == STAND_IN


def is_library(file: str) -> bool:
    return file.startswith((_STANDARD_FOLDER, OWN_FOLDER)) or bool(_LIBRARY.search(file))


def is_torch(file: str) -> bool:
    return file.startswith(os.path.dirname(sys.modules["torch"].__file__ or "") + os.sep)


def is_model_code(file: str) -> bool:
    """The user's, or that of a library of models."""
    is_installed = "site-packages" in file or "dist-packages" in file
    is_machinery = is_torch(file) or is_own(file) or file.endswith(_INSTRUMENTS)
    return not is_machinery and (is_installed or not is_library(file))


def is_library_model(file: str) -> bool:
    """A layer of PyTorch, or a library of models."""
    return is_library(file) and (is_model_code(file) or bool(_LAYER.search(file)))


def frame(file: str, line: int, function: str) -> Frame:
    path = os.path.abspath(file) if os.path.exists(file) else file
    code = linecache.getline(file, line).strip()[:MOST_CODE]
    return {"file": path, "line": line, "function": function, "code": code}


def shorten(places: Iterable[tuple[str, int, str]]) -> Stack:
    """The innermost frame, those that may be the user's, and the layers in between."""
    generated = ("<string>", "<lambda>")
    foreign = [p for p in places if not is_own(p[0], p[2]) and (p[0], p[2]) != generated]
    below_user = itertools.takewhile(lambda it: is_library(it[1][0]), enumerate(foreign))
    layers = [i for i, place in below_user if is_library_model(place[0])]
    kept = {0, *layers[:_MOST_LIBRARY_FRAMES]}
    return [frame(*p) for i, p in enumerate(foreign) if i in kept or not is_library(p[0])]


def with_scope(stack: Stack, scope: str | None) -> Stack:
    """`scope` names the module that the innermost frame ran in."""
    return [{**stack[0], "scope": scope}, *stack[1:]] if stack and scope else stack


def in_model(places: Places) -> Stack:
    """Starts in the layer that runs, or else at the code that calls PyTorch."""
    inside = list(itertools.takewhile(lambda place: place[2] != STAND_IN, places))
    forwards = [i for i, place in enumerate(inside) if place[2] == "forward"]
    inside = inside[: forwards[-1] + 1] if forwards else inside
    first = next((i for i, it in enumerate(inside) if is_model_code(it[0])), len(inside))
    layers = [i for i, place in enumerate(inside[:first]) if _LAYER.search(place[0])]
    if not any(i in forwards for i in layers):
        layers = []
    return shorten(inside[min([first, *layers]) :])


def walk(start: FrameType | None = None) -> Places:
    frames = traceback.walk_stack(start or sys._getframe())
    return [(each.f_code.co_filename, line, each.f_code.co_name) for each, line in frames]


def places_in(text: str) -> Places:
    """Of a printed traceback."""
    return [(file, int(line), name) for file, line, name in _TRACEBACK_LINE.findall(text)][::-1]


def from_traceback_text(text: str) -> Stack:
    return shorten(places_in(text))


def definition_of(function: Any) -> dict[str, Frame]:
    """Where a function starts, and where it returns last."""
    code = inspect.unwrap(function).__code__
    lines, first = inspect.getsourcelines(code)
    tree: Any = ast.parse(textwrap.dedent("".join(lines))).body[0]
    last = max((n.lineno for n in ast.walk(tree) if isinstance(n, ast.Return)), default=tree.lineno)
    return {
        key: frame(code.co_filename, first + line - 1, code.co_name)
        for key, line in (("defined_at", tree.lineno), ("returns_at", last))
    }


def format_error(error: BaseException, outer: Iterable[tuple[str, int, str]] = ()) -> str:
    """What Python would print if nothing caught it. `outer` led to the frame that did."""
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:0] = [traceback.FrameSummary(*place) for place in reversed(list(outer))]
    pending = [summary]
    while pending:
        link = pending.pop()
        link.stack[:] = [each for each in link.stack if not is_own(each.filename, each.name)]
        pending += filter(None, [link.__cause__, link.__context__])
    return "".join(summary.format())


def chain_of(error: BaseException | None) -> list[BaseException]:
    chain: list[BaseException] = []
    while error is not None and not any(error is link for link in chain):
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


def hide_own_frames(error: BaseException) -> None:
    for link in chain_of(error):
        kept = None
        entries = []
        entry = link.__traceback__
        while entry:
            entries.append(entry)
            entry = entry.tb_next
        for entry in reversed(entries):
            if not is_own(entry.tb_frame.f_code.co_filename, entry.tb_frame.f_code.co_name):
                entry.tb_next, kept = kept, entry
        link.__traceback__ = kept


def call_as(caller: FrameType, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """Calls from a frame that looks like `caller`, which the function's warnings then name."""
    relay: Any = lambda call, args, kwargs: call(*args, **kwargs)  # noqa: E731
    code = relay.__code__.replace(
        co_filename=caller.f_code.co_filename, co_firstlineno=caller.f_lineno, co_name=STAND_IN
    )
    return type(relay)(code, caller.f_globals)(function, args, kwargs)


class WarningSpy:
    """A warnings filter that matches nothing, so it sees even what the script silences."""

    def __init__(self, seen: list[dict[str, Any]], guard: Callable[..., Any]) -> None:
        self._seen = seen
        self._guard = guard
        self._known: set[tuple[str, str, int]] = set()
        self._text = ""

    def __enter__(self) -> None:
        module: Any = warnings
        self._filter = ("default", self, self, None, 0)
        module.filters.insert(0, self._filter)

    def __exit__(self, *exception: object) -> None:
        module: Any = warnings
        module.filters[:] = [entry for entry in module.filters if entry is not self._filter]

    # A filter's pattern is asked first, and then its category.
    def match(self, text: str) -> bool:
        self._text = text
        return True

    def __subclasscheck__(self, category: type) -> bool:
        if len(self._seen) < MOST_WARNINGS:
            self._guard(self._note, category.__name__)
        return False

    def _note(self, category: str) -> None:
        # Tensor.__len__ and its like blame their caller.
        relays = (os.path.join("torch", "_tensor.py"), "warnings.py")
        places = [p for p in walk() if not (is_own(p[0], p[2]) or p[0].endswith(relays))]
        key = (self._text, *places[0][:2])
        if key not in self._known:
            self._known.add(key)
            self._seen.append({"category": category, "text": self._text, "stack": shorten(places)})
