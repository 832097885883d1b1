"""Our parser's trees beside CPython's: every statement and expression, with its span and value."""

import ast
import subprocess
import warnings
from collections import Counter
from itertools import accumulate

from harness import BINARY, SANITIZERS

OUTLINE = BINARY.parent / "src" / "read" / "python" / "python-outline"
RENAMED = {"TryStar": "Try", "TemplateStr": "JoinedStr"}
BATCH = 200


def output_for(paths, *options):
    for start in range(0, len(paths), BATCH):
        command = [OUTLINE, *options, *paths[start : start + BATCH]]
        done = subprocess.run(command, capture_output=True, text=True, env=SANITIZERS, timeout=300)
        assert done.returncode == 0, done.stderr
        yield done.stdout


def outlines(paths):
    """The lines that tests/python_outline.c prints for each file."""
    return (part.splitlines() for text in output_for(paths) for part in text.split("End\n")[:-1])


def error_counts(paths):
    return [int(count) for text in output_for(paths, "--count") for count in text.split()]


def shown_value(value):
    if isinstance(value, str):
        value = "".join("\ufffd" if "\ud800" <= c <= "\udfff" else c for c in value).encode()
    if isinstance(value, bytes):
        return f" {value.hex()}" if value else ""
    if type(value) is int and value < 2**63:
        return f" {value}"
    return f" {value:.17g}" if type(value) is float else ""


def fields_of(string):
    for part in string.values:
        if not isinstance(part, ast.Constant):
            yield part.value
            if part.format_spec:
                yield from fields_of(part.format_spec)


def first_column(sequence):
    return sequence.elts[0].col_offset


def described(tree, source):
    """CPython's tree, as the lines of an outline."""
    starts = [0, 0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]
    starts[1] = 3 if source.startswith(b"\xef\xbb\xbf") else 0
    pending = [tree]
    while pending:
        node = pending.pop()
        kind = type(node).__name__.replace("Async", "")
        kind = RENAMED.get(kind, kind)
        if kind == "JoinedStr":
            pending.extend(fields_of(node))
        elif kind == "TypeAlias":
            pending.extend([node.value, *node.type_params])
        elif not isinstance(node, ast.pattern):
            pending.extend(ast.iter_child_nodes(node))
        if isinstance(node, (ast.stmt, ast.expr, ast.excepthandler)) and kind != "BoolOp":
            start = starts[node.lineno] + node.col_offset
            end = starts[node.end_lineno] + node.end_col_offset
            if (
                kind == "Tuple"
                and source[start] == ord("{")
                and first_column(node) > node.col_offset
            ):
                start, end = start + 1, end - 1  # Before 3.12, f"{a, b}" lends it the braces.
            value = shown_value(node.value) if kind == "Constant" else ""
            yield f"{kind} {node.lineno} {start} {end}{value}"


def cpython_tree(source):
    """None if CPython refuses the source, or counts its offsets in another encoding."""
    try:
        source.decode()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return None


def comparable(lines, source):
    """Counts the nodes, without the values that we leave alone: \\N{NAME} and huge integers."""
    nodes = Counter()
    for line in lines:
        kind, *rest = line.split()
        if kind == "Constant":
            text = source[int(rest[1]) : int(rest[2])]
            if b"\\N{" in text or (len(text) > 15 and text[:1].isdigit()):
                rest = rest[:3]
        if kind != "Comment":
            nodes[(kind, *rest)] += 1
    return nodes


def differences(paths):
    """For each file that CPython accepts: its path, our extra nodes, and those that we lack."""
    for path, ours in zip(paths, outlines(paths)):
        source = path.read_bytes()
        tree = cpython_tree(source)
        if tree:
            found, wanted = comparable(ours, source), comparable(described(tree, source), source)
            yield path, sorted(found - wanted), sorted(wanted - found)
