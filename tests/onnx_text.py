"""ONNX's textual syntax to a file, with no onnx installed."""

import re
import struct

import tables
from onnx_files import nested, number, text, varint, write
from rule_files import RULES

ELEMENTS = tables.read(RULES / "tables" / "onnx-standard.yaml")["elements"]
TOKEN = re.compile(r'\s*(?:#[^\n]*|("[^"]*"|=>|-?\d+\.?\d*(?:e-?\d+)?|[\w.]+|\S))')
# By the type of the value: the attribute's type and field, for one and for a list.
ATTRIBUTES = {float: (1, 2, 6, 7), int: (2, 3, 7, 8), str: (3, 4, 8, 9)}
REFERENCES = {"float": 1, "int": 2, "string": 3, "tensor": 4, "graph": 5, "ints": 7}


def scalar(field, value):
    if isinstance(value, float):
        return [varint(field << 3 | 5) + struct.pack("<f", value)]
    return text(field, value) if isinstance(value, str) else number(field, value)


def payload(element, values):
    if element == "string":
        return joined(text(6, value) for value in values)
    if element in ("float", "double"):
        field, code = (4, "f") if element == "float" else (10, "d")
        return text(field, struct.pack(f"<{len(values)}{code}", *values))
    field = {"int64": 7, "uint32": 11, "uint64": 11}.get(element, 5)
    return text(field, b"".join(map(varint, values)))


def joined(pieces):
    return [part for piece in pieces for part in piece]


class Parser:
    def __init__(self, source):
        self.tokens = [token for token in TOKEN.findall(source) if token][::-1]

    def peek(self):
        return self.tokens[-1] if self.tokens else ""

    def accept(self, token):
        return self.peek() == token and bool(self.tokens.pop())

    def expect(self, token):
        assert self.accept(token), f"expected {token} at {self.tokens[::-1][:8]}"

    def listed(self, opening, closing, item):
        """Empty if the brackets are absent."""
        items = []
        if self.accept(opening) and not self.accept(closing):
            items.append(item())
            while self.accept(","):
                items.append(item())
            self.expect(closing)
        return items

    def name(self):
        return "" if self.peek() in ",)=" else self.tokens.pop().strip('"')

    def literal(self):
        token = self.tokens.pop()
        if token.startswith('"'):
            return token[1:-1]
        return int(token) if re.fullmatch(r"-?\d+", token) else float(token)

    def pair(self):
        key = self.name()
        self.expect(":")
        return key, self.listed("[", "]", self.pair) if self.peek() == "[" else self.literal()

    def type(self):
        """The TypeProto, and for a tensor its element and sizes."""
        word = self.tokens.pop()
        if word in ("seq", "optional", "map"):
            *key, (inner, _, _) = self.listed("(", ")", self.type)
            if key:
                return nested(5, number(1, ELEMENTS[key[0][1]]), nested(2, inner)), None, None
            return nested(4 if word == "seq" else 9, nested(1, inner)), None, None
        has_brackets = self.peek() == "["
        sizes = self.listed("[", "]", self.name)
        shape = nested(2, *(nested(1, self.size(size)) for size in sizes))
        shape = [] if has_brackets and not sizes else shape
        return nested(1, number(1, ELEMENTS[word]), shape), word, sizes

    @staticmethod
    def size(word):
        if re.fullmatch(r"-?\d+", word):
            return number(1, int(word))
        return [] if word == "?" else text(2, word)

    def tensor(self, element, sizes, name):
        head = [*joined(number(1, int(size)) for size in sizes), *number(2, ELEMENTS[element])]
        if self.peek() == "{":
            return [*head, *text(8, name), *payload(element, self.listed("{", "}", self.literal))]
        entries = (nested(13, text(1, k), text(2, v)) for k, v in self.listed("[", "]", self.pair))
        return [*head, *text(8, name), *joined(entries), *number(14, 1)]

    def value(self, field):
        """A declaration, an initializer, or among the inputs both."""
        is_typed = self.peek() in (*ELEMENTS, "seq", "optional", "map")
        proto, element, sizes = self.type() if is_typed else (None, None, None)
        name = self.name()
        declared = nested(field, text(1, name), nested(2, proto) if proto else [])
        if not self.accept("="):
            return declared
        return [*(declared if field == 11 else []), *nested(5, self.tensor(element, sizes, name))]

    def attribute(self):
        name = text(1, self.name())
        kind = self.name() if self.accept(":") else None
        self.expect("=")
        if self.accept("@"):
            return [*name, *number(20, REFERENCES[kind]), *text(21, self.name())]
        if self.peek() in ELEMENTS:
            _, element, sizes = self.type()
            return [*name, *number(20, 4), *nested(5, self.tensor(element, sizes, ""))]
        if self.peek()[0].isalpha():
            return [*name, *number(20, 5), *nested(6, self.graph())]
        is_list = self.peek() == "["
        values = self.listed("[", "]", self.literal) if is_list else [self.literal()]
        code, field = ATTRIBUTES[type(values[0])][2 * is_list :][:2]
        return [*name, *number(20, code), *joined(scalar(field, value) for value in values)]

    def node(self):
        parts = joined(text(3, name) for name in self.listed("[", "]", self.name))
        parts += text(2, self.name())
        while self.accept(","):
            parts += text(2, self.name())
        self.expect("=")
        domain, _, op = self.name().rpartition(".")
        parts += [*text(4, op), *text(7, domain)]
        parts += joined(nested(5, piece) for piece in self.listed("<", ">", self.attribute))
        parts += joined(text(1, name) for name in self.listed("(", ")", self.name))
        return parts + joined(nested(5, piece) for piece in self.listed("<", ">", self.attribute))

    def nodes(self, field):
        self.expect("{")
        parts = []
        while not self.accept("}"):
            parts += nested(field, self.node())
        return parts

    def graph(self):
        parts = text(2, self.name()) + joined(self.listed("(", ")", lambda: self.value(11)))
        self.expect("=>")
        parts += joined(self.listed("(", ")", lambda: self.value(12)))
        return parts + joined(self.listed("<", ">", lambda: self.value(13))) + self.nodes(1)

    def header(self, imports_field):
        fields = dict(self.listed("<", ">", self.pair))
        imports = fields.get("opset_import", [])
        return fields, joined(nested(imports_field, text(1, d), number(2, v)) for d, v in imports)

    def parameter(self):
        return text(6, self.name()) if self.tokens[-2] in ",>" else nested(11, self.attribute())

    def function(self):
        fields, parts = self.header(9)
        parts += text(10, fields["domain"]) + text(1, self.name())
        parts += joined(self.listed("<", ">", self.parameter))
        parts += joined(text(4, name) for name in self.listed("(", ")", self.name))
        self.expect("=>")
        parts += joined(text(5, name) for name in self.listed("(", ")", self.name))
        return parts + self.nodes(7)

    def model(self):
        fields, imports = self.header(8)
        parts = number(1, fields["ir_version"]) + nested(7, self.graph()) + imports
        while self.tokens:
            parts += nested(25, self.function())
        return parts


def parse(source):
    return Parser(source).model()


def save(path, source):
    write(path, parse(source))
