"""How a repair is written into a script. A stand-in for PyTorch lets the patched script run."""

import ast
import sys
from types import SimpleNamespace

import pytest
from exportlint.recorder.repair import rewrites
from exportlint.recorder.repair.draft import Draft
from exportlint.recorder.repair.patch import Patch, Site, SourceSpelling
from exportlint.recorder.repair.source import Source, Style, spliced

KNOWN = ("model", "args", "f")
START = "import torch\nmodel, x, name = [], 1, 'net'\n\n"
CALL = "torch.onnx.export(model, x, 'a.onnx', old=1)"


@pytest.fixture
def export_of(monkeypatch):
    """Runs a script, and gives its one call of the exporter."""
    calls = []

    def export(*args, **keywords):
        frame = sys._getframe(1)
        caller = SimpleNamespace(
            f_globals=frame.f_globals, f_locals=dict(frame.f_locals), f_lineno=frame.f_lineno
        )
        given = {**dict(zip(KNOWN, args)), **keywords}
        facts = {"known": KNOWN, "arguments": [], "names": [], "uses_dynamo": False}
        calls.append(SimpleNamespace(function=export, given=given, caller=caller, **facts))

    torch = SimpleNamespace(onnx=SimpleNamespace(export=export))
    monkeypatch.setitem(sys.modules, "torch", torch)

    def run(script):
        exec(script, {"__package__": "os"})
        return calls.pop()

    return run


def repaired(path, call):
    """With one change of each kind: an import, a definition, a line, and options."""
    source = Source(str(path), {})
    site = Site(source, call.caller, call)
    draft = Draft(call, SourceSpelling(site))
    draft.imports.append("import copy")
    draft.definitions.append(["def wrap(model):", "    return copy.copy(model)"])
    draft.lines += ["# Why.", "model.append('eval')"]
    draft.options.update(model=f"wrap({draft.model()})", old=None, new="2")
    return spliced(source.text, Patch(site, draft).edits())


SCRIPTS = {
    "tabs": START + f"def main():\n\ttry:\n\t\t{CALL}\n\tfinally:\n\t\tpass\nmain()\n",
    "with": START + f"with memoryview(b''):\n  result = {CALL}  # Last.",
    "method": START + f"class Job:\n    @staticmethod\n    def run():\n        {CALL}\nJob.run()\n",
    "accents": START + "größe = torch.onnx.export(model, '表示é', 'ü.onnx', old=1)\n",
    "form-feed": START + f"\f\n# a\u2028b\n{CALL}\n",
    "lines": START + "torch.onnx.export(\n    model,  # Ours.\n    x,\n    old=(\n1\n),\n)\n",
    "hanging": START + "torch.onnx.export(model, x,\n                  old=1, f='a')\n",
    "spread": START + "more = {'f': 'a'}\ntorch.onnx.export(model, x, old=1, **more)\n",
    "backslash": START + f"result = \\\n    {CALL}\n",
    "heading-in-a-string": START + "x = '''\n# Model card'''\n" + CALL,
    "triple-quotes": START + 'torch.onnx.export(model, x, f"""{name}.onnx""", old=1)\n',
    "commas-in-a-string": START + f"torch.onnx.export(model, x, '''it's {'a, ' * 40}''', old=1)\n",
    "relative-import": START + "from . import path\n" + CALL,
    "import-and-more": "model = []\nimport torch; x = [\n    1,\n]\n" + CALL,
}


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_the_patched_call_differs_only_by_the_repair(tmp_path, export_of, script):
    path = tmp_path / "job.py"
    path.write_bytes(script.replace("\n", "\r\n").encode("utf-8-sig"))
    call = export_of(script)
    wanted = {**call.given, "model": ["eval"], "new": 2}
    del wanted["old"]
    assert export_of(repaired(path, call)).given == wanted


@pytest.mark.parametrize(
    "call", ["torch.onnx.export(*[model, x])", f"[{CALL} for _ in 'a']", f"if x: {CALL}"]
)
def test_a_call_that_cannot_be_edited_is_refused(tmp_path, export_of, call):
    (tmp_path / "job.py").write_text(START + call)
    with pytest.raises(LookupError):
        repaired(tmp_path / "job.py", export_of(START + call))


def test_a_docstring_keeps_its_quotes():
    lines = ['"""Takes tensors (keys, values), and returns them."""']
    assert Style("a = 'b'", width=30).block(lines) == f"{lines[0]}\n"


def test_another_package_named_f_is_not_used(tmp_path):
    path = tmp_path / "net.py"
    path.write_text("import torch\nimport vision.functional as F\ndef f(x):\n    return x.a()\n")
    source = Source(str(path), {})
    node = next(it for it in ast.walk(source.tree) if isinstance(it, ast.Call))
    entry = {"original": "x.a()", "rewrite": "F.b(x)"}
    edits = rewrites.Rewrite(source, node, entry, {"x": node.func.value}).edits("Why", set())
    assert "return torch.nn.functional.b(x)" in spliced(source.text, edits)
