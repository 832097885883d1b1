"""tests/cases/onnx: models in ONNX's textual syntax, each with all that is to be found in it.

`finds` lists "level[rule] words of the message". A model with no header imports `opset`, or 17.
"""

from dataclasses import dataclass

import yaml

from rule_files import ROOT


@dataclass(frozen=True)
class Case:
    name: str
    text: str
    finds: tuple


def case_of(name, fields):
    imports = f'"" : {fields.get("opset", 17)}, "local" : 1, "com.microsoft" : 1, "ai.onnx.ml" : 3'
    header = f"<ir_version: 8, opset_import: [{imports}]>\n"
    text = fields["model"] if fields["model"].startswith("<") else header + fields["model"]
    return Case(name, text, tuple(fields.get("finds", ())))


CASES = [
    case_of(name, fields)
    for path in sorted(ROOT.glob("tests/cases/onnx/*.yaml"))
    for name, fields in yaml.load(path.read_text(), yaml.CSafeLoader).items()
]
