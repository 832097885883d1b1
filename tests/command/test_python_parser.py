"""The Python parser against CPython's, and on source that CPython refuses."""

import os
import random
from pathlib import Path

import pytest

from python_trees import differences, outlines

STANDARD_LIBRARY = Path(os.__file__).parent

# What a sample of the standard library may lack.
CORNERS = [
    "with (a as b, c as (d, e),): pass\nwith (a, b): pass\nwith (a, b) as c, (yield): pass\n",
    "match = re.match(a)\nmatch[x]: int = 1\nmatch (a, b)\ntype = type(x)\nprint(match, case)\n",
    "match *a, b:\n case [1, *_] | {'k': -1+2j, **r} as p if q := p: f(q)\n case C(a=1 as b): 0\n",
    "x = 1if y else 0x_fF, 0o17, 0b1, 1_0.e-1_0, .5j, 1..real, 1e400\n",
    "a[b:=1], a[::], a[1:, ..., :2:], a[*b]\n",
    "-a ** -b ** c, not a in b is not c < d, a @ b // c << d & e ^ f | g, ~a + (b)(c)\n",
    "async def f(a, /, b=1, *c: *T, d, **e):\n async with a: [x async for x in await y]\n",
    "lambda: 0, lambda a, /, *, b=lambda: 1: (yield), f(*a or b, k=1, **c), f(x for x in y)\n",
    "@a[0].b\n# why\n@(c)\nclass D(*e, f=1): x: int; y = z = 1; y **= 2;\n",
    "try: a\nexcept* (B, C) as d: raise e from f\nelse: del g, (h)\nfinally: assert i, j\n",
    "from ...a . b import (c as d, e,)\nfrom . import *\nimport f.g as h, i\n",
    "'a' \"\\x41\\101\\u00e9\\q\\\n\" r'\\'' '''\\'''''', b'\\xff\\u1' Rb'\\n', ''\n",
    "f'{a!r:>{b}.{c(d)}} {{e}} {f = } {g:=1} {h != i} \\N{DIGIT ONE}' rf'\\{j}'\n",
    "\ufeffif a:\r\n\tb = '''\r\n''' \\\r\n  + c  # d\r\n\r\n\f\nelif e: pass\r\nélan = 1",
]
# Newer than the oldest CPython that runs these tests. Each has the number of calls in it.
NEWER = {
    "type Pair[T: f(), *Ts, **P = g()] = h(T)\n": 3,
    "class A[T = f()](g()):\n def m[U](self): return h()\n": 3,
    'f"{f("a")} {\n  g(f"{h()}")  # why\n}"\n': 3,
    "t'{f():{g()}}' rt'\\d{h()}'\n": 3,
    "try: f()\nexcept A, B: g()\n": 2,
}
# The broken statement, and the cause.
BROKEN = {
    "a = (1,\n  2 3)": "expected `)`",
    "a = f(1,": "expected `)`",
    "a = [1,\n  2": "expected `]`",
    "a = 'text": "a string has no closing quote",
    "a = '''text": "a string has no closing quote",
    "a = f'{b'": "a string has no closing quote",
    "print 'text'": "expected the end of the statement",
    "a = {1: 2, 3}": "expected `:`",
    "a = $": "expected an expression",
    "if a b:\n  c()\nelse:\n  d()": "expected `:`",
    "@a\ndef f(:\n  b()": "expected a name",
    "for a in b:": "expected an indented block",
    "  a()": "unexpected indentation",
    "a = " + "(" * 5000: "this is nested too deeply",
    "a = " + "-" * 5000 + "b": "this is nested too deeply",
    "a = b" + " + b" * 5000: "this is nested too deeply",
    "a = b" + ".c" * 5000: "this is nested too deeply",
    "a = " + "lambda: " * 5000 + "b": "this is nested too deeply",
    "a = f'" + "{b:" * 5000 + "'": "this is nested too deeply",
    "if a: pass" + "\nelif a: pass" * 5000: "this is nested too deeply",
}


def saved(folder, sources):
    paths = [folder / f"source{index}.py" for index in range(len(sources))]
    for path, source in zip(paths, sources):
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return paths


def outline(folder, source):
    return next(outlines(saved(folder, [source])))


def of_kind(lines, kind):
    return [line.split(" ", 1)[1] for line in lines if line.startswith(kind + " ")]


def test_a_sample_of_the_standard_library():
    paths = sorted(STANDARD_LIBRARY.glob("*.py"))[::8]
    assert list(differences(paths)) == [(path, [], []) for path in paths]


@pytest.mark.parametrize("source", CORNERS)
def test_corners_of_the_grammar(tmp_path, source):
    (path,) = saved(tmp_path, [source])
    assert of_kind(outline(tmp_path, source), "Cause") == []
    assert list(differences([path])) in ([(path, [], [])], [])  # Empty under an older CPython.


@pytest.mark.parametrize(("source", "calls"), NEWER.items())
def test_newer_syntax(tmp_path, source, calls):
    lines = outline(tmp_path, source)
    assert (of_kind(lines, "Cause"), len(of_kind(lines, "Call"))) == ([], calls)


@pytest.mark.parametrize("statement", BROKEN, ids=lambda statement: statement[:20])
def test_a_syntax_error_costs_one_statement(tmp_path, statement):
    body = "".join(f"    {line}\n" for line in ["before()", *statement.split("\n"), "after()"])
    lines = outline(tmp_path, f"def f():\n{body}last()\n")
    count = statement.count("\n") + 1
    assert [call.split()[0] for call in of_kind(lines, "Call")] == [
        str(line) for line in (2, 3 + count, 4 + count)
    ]
    assert [error.split()[0] for error in of_kind(lines, "Error")] == ["3"]
    assert [cause.split(" ", 1)[1] for cause in of_kind(lines, "Cause")] == [BROKEN[statement]]


def test_a_slice_sets_its_own_margin(tmp_path):
    lines = outline(tmp_path, "        if a:\n            b()\n        c()")
    assert (len(of_kind(lines, "Call")), of_kind(lines, "Cause")) == (2, [])


def test_comments_are_listed_once_by_line(tmp_path):
    source = "# one\nwith (a,  # two\n  # three\n  b) as c: '# no'  # four\r\n"
    assert of_kind(outline(tmp_path, source), "Comment") == ["1 1 5", "2 0 5", "3 1 7", "4 0 6"]


@pytest.mark.parametrize("line", ["[a,\n", "f'{\n", '\\"""\n', "match (\n", "@a\n", "a = 1 1\n"])
def test_many_errors_take_linear_time(tmp_path, line):
    assert of_kind(outline(tmp_path, line * 50_000), "Error")


def test_damaged_source_lists_each_error_that_it_skips(tmp_path):
    rng = random.Random(7)
    whole = "".join([*CORNERS[:-1], *NEWER]).encode()
    sources = [whole[:size] for size in range(0, len(whole), 3)]
    for _ in range(600):
        damaged = bytearray(whole)
        for _ in range(rng.randint(1, 8)):
            damaged[rng.randrange(len(damaged))] = rng.choice(b"\0\n \\'\"{}()[]:#f\xff")
        sources.append(bytes(damaged))
    for lines in outlines(saved(tmp_path, sources)):
        assert len(of_kind(lines, "Error")) == len(of_kind(lines, "Cause"))
