"""ONNX files from the wire format up. A payload is a hole in a sparse file, so size is free."""

import os

FLOAT, UINT8, BOOL = 1, 2, 9


def varint(value):
    out = bytearray()
    value &= 2**64 - 1
    while value > 0x7F:
        out.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*out, value])


def number(field, value):
    return [varint(field << 3) + varint(value)]


def size_of(parts):
    return sum(part if isinstance(part, int) else len(part) for part in parts)


def nested(field, *pieces):
    """A piece is a list of parts. A part is bytes, or the size of a hole."""
    parts = [part for piece in pieces for part in piece]
    return [varint(field << 3 | 2) + varint(size_of(parts)), *parts]


def text(field, value):
    return nested(field, [value.encode() if isinstance(value, str) else value])


def tensor(field, name, size):
    return nested(field, number(1, size), number(2, UINT8), text(8, name), nested(9, [size]))


def node(op, inputs, output, *attributes):
    return nested(1, *(text(1, name) for name in inputs), text(2, output), text(4, op), *attributes)


def value_info(field, name, element=UINT8):
    vector = nested(1, number(1, element), nested(2, nested(1)))
    return nested(field, text(1, name), nested(2, vector))


def model(*graph_fields):
    return [*number(1, 8), *nested(7, text(2, "main"), *graph_fields), *nested(8, number(2, 17))]


def with_weights(**sizes):
    """Returns its first weight."""
    return model(
        node("Identity", [next(iter(sizes))], "y"),
        *(tensor(5, name, size) for name, size in sizes.items()),
        value_info(12, "y"),
    )


def of_size(total):
    guess = total - 1_000_000
    overhead = size_of(with_weights(head=1000, body=guess)) - guess
    parts = with_weights(head=1000, body=total - overhead)
    assert size_of(parts) == total
    return parts


def subgraph(name, *nodes, output):
    graph = nested(6, text(2, name), *nodes, nested(12, text(1, output)))
    return nested(5, text(1, name), number(20, 5), graph)


def nested_ifs(depth):
    inner = node("Identity", ["x"], "y")
    for _ in range(depth):
        then = subgraph("then_branch", inner, output="y")
        otherwise = subgraph("else_branch", node("Identity", ["x"], "y"), output="y")
        inner = [to_bytes(node("If", ["x"], "y", then, otherwise))]
    return model(inner, value_info(11, "x", BOOL), value_info(12, "y", BOOL))


def to_bytes(parts):
    return b"".join(bytes(part) for part in parts)


def write(path, parts):
    with open(path, "wb") as out:
        for part in parts:
            if isinstance(part, int):
                out.seek(part, os.SEEK_CUR)
            else:
                out.write(part)
        out.truncate()
