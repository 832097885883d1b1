"""The export scripts in tests/scripts, whose README describes them."""

import re
from dataclasses import dataclass
from functools import cache

import yaml

from harness import lint
from rule_files import ROOT

PRELUDE = "import torch; import torch.nn.functional as F; from torch import nn\n"
MODEL = """\
class Model(nn.Module):
    def forward(self, x, y=None):
{body}
model, x = Model().eval(), torch.randn(2, 4, 6)
torch.onnx.export(model, (x,), "model.onnx"{options})
"""


@dataclass(frozen=True)
class ScriptCase:
    name: str
    files: dict
    release: str | None
    is_live: bool
    fixed: str | None
    warning_comes_true: bool

    def write(self, folder):
        for name, text in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)

    def options(self):
        return ["--torch", self.release] if self.release else []

    def expected(self):
        return {
            (name, number, level, rule)
            for name, text in self.files.items()
            for number, line in enumerate(text.splitlines(), 1)
            for level, rule in re.findall(
                r"(error|warning|note)\[([\w-]+)\]", line.partition("#")[2]
            )
        }

    def must_raise(self):
        return self.warning_comes_true or any("error" in mark for mark in self.expected())

    def found(self, folder):
        return {(r.path, r.line, r.level, r.rule) for r in lint(folder, *self.options(), ".")}


def case_of(name, entry):
    script = entry.get("script")
    if script is None:
        body = "".join(f"        {line}\n" for line in entry["forward"].splitlines())
        options = f", {entry['options']}" if "options" in entry else ""
        script = MODEL.format(body=body, options=options)
    files = {"export.py": script, **entry.get("files", {})}
    files = {path: PRELUDE + text for path, text in files.items()}
    return ScriptCase(
        name,
        files,
        entry.get("torch"),
        entry.get("live", True),
        entry.get("fixed"),
        entry.get("raises", False),
    )


@cache
def script_cases():
    return [
        case_of(f"{path.stem}/{name}", entry)
        for path in sorted((ROOT / "tests/scripts").glob("*.yaml"))
        for name, entry in yaml.safe_load(path.read_text()).items()
    ]
