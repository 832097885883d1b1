"""Archives as torch.jit.save writes them, made without PyTorch."""

import io
import struct
import textwrap
import zipfile
from dataclasses import dataclass, field


@dataclass
class Raw:
    """Opcodes that go into a pickle as they are."""

    opcodes: bytes


@dataclass
class Tensor:
    key: str
    sizes: tuple = (4,)
    kind: str = "Float"


@dataclass
class Instance:
    name: str
    state: dict = field(default_factory=dict)
    module: str = "__torch__"


def named(module, name):
    return f"c{module}\n{name}\n".encode()


def opcodes(value):
    if isinstance(value, Raw):
        return value.opcodes
    if value is None or isinstance(value, bool):
        return {None: b"N", True: b"\x88", False: b"\x89"}[value]
    if isinstance(value, int):
        return b"\x8a\x08" + struct.pack("<q", value)
    if isinstance(value, float):
        return b"G" + struct.pack(">d", value)
    if isinstance(value, str):
        return b"X" + struct.pack("<I", len(value.encode())) + value.encode()
    if isinstance(value, (tuple, list)):
        items = b"".join(map(opcodes, value))
        return b"(" + items + b"t" if isinstance(value, tuple) else b"](" + items + b"e"
    if isinstance(value, dict):
        return b"}(" + b"".join(opcodes(part) for item in value.items() for part in item) + b"u"
    if isinstance(value, Instance):
        return named(value.module, value.name) + b")\x81" + opcodes(value.state) + b"b"
    storage = ("storage", Raw(named("torch", value.kind + "Storage")), value.key, "cpu", 1)
    arguments = (Raw(opcodes(storage) + b"Q"), 0, value.sizes, (), False, None)
    return named("torch._utils", "_rebuild_tensor_v2") + opcodes(arguments) + b"R"


def pickled(value):
    return b"\x80\x02" + opcodes(value) + b"."


def module_class(name, body, members="", weights=(), inputs="x: Tensor"):
    return (
        f"class {name}(Module):\n  __parameters__ = {list(weights)!r}\n  __buffers__ = []\n"
        + textwrap.indent(f"training : bool\n{members}".strip(), "  ")
        + f"\n  def forward(self: __torch__.{name},\n    {inputs}) -> Tensor:\n"
        + textwrap.indent(textwrap.dedent(body).strip(), "    ")
        + "\n"
    )


def members_of(code, state=(), constants=()):
    """Of an archive whose root is the class Net. It has the storage "0"."""
    return {
        "data/0": bytes(16),
        "data.pkl": pickled(Instance("Net", {"training": True, **dict(state)})),
        "code/__torch__.py": code,
        "constants.pkl": pickled(tuple(constants)),
        "version": "3\n",
    }


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(f"model/{name}", content)
    return buffer.getvalue()


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


def write_with_hole(path, members, name, size):
    """With a member of `size` zeros that take no room on disk, and have a wrong checksum."""
    with open(path, "wb") as file, zipfile.ZipFile(file, "w") as archive:
        hole = zipfile.ZipInfo(f"model/{name}")
        hole.file_size = hole.compress_size = size
        hole.CRC = hole.header_offset = 0
        file.write(hole.FileHeader(zip64=True))
        archive.start_dir = file.seek(size, io.SEEK_CUR)
        archive.filelist.append(hole)
        for other, content in members.items():
            if other != name:
                archive.writestr(f"model/{other}", content)
