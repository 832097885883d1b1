"""Python source is decoded as its coding line says."""

import pytest

from graphs import SOURCE, blocked
from harness import lint

SCRIPT = """{header}
import torch
class Net(torch.nn.Module):
    def forward(self, x):
        print("{text}"); y = \\
            x.relu()
        return print("{text}") or torch.hypot(y, y)
torch.onnx.export(Net().eval(), (torch.ones(2),), "m.onnx", dynamo=False)
"""
# In the first four, the last byte of the text is a backslash.
TEXTS = {
    "gbk": "錦",
    "shift_jis": "表",
    "cp932": "ソ",
    "big5": "許",
    "euc_kr": "한",
    "latin_1": "é",
    "ISO-8859-15": "€",
    "cp1251": "ж",
    "koi8_r": "ж",
    "mac_roman": "é",
    "utf_8": "é",
}


@pytest.mark.parametrize("header", ["# coding: {}", "#!/bin/python\n# vim: set fileencoding={} :"])
@pytest.mark.parametrize("encoding", TEXTS)
def test_a_file_gives_the_result_of_its_utf8_form(tmp_path, encoding, header):
    results = []
    for name in (encoding, "utf-8"):
        source = SCRIPT.format(header=header.format(name), text=TEXTS[encoding]).encode(name)
        compile(source, "export.py", "exec")
        (tmp_path / "export.py").write_bytes(source)
        results.append([result.sarif for result in lint(tmp_path, "--torch=2.9", ".")])
    assert results[0] == results[1] and results[0][0]["ruleId"] == "unsupported-operator"


def test_a_graphs_source_is_decoded_too(tmp_path):
    source = SOURCE.replace("import torch", "# coding: gbk").replace("the blocker", "錦")
    (tmp_path / "model.py").write_bytes(source.encode("gbk"))
    (tmp_path / "graph.ir").write_text(blocked())
    (result,) = lint(tmp_path, "graph.ir")
    assert "# 錦" in str(result.sarif["locations"])


@pytest.mark.parametrize("header", ["x = 1\n# coding: gbk", "\n\n# coding: gbk", "# coding gbk"])
def test_what_python_takes_for_no_coding_line(tmp_path, header):
    (tmp_path / "export.py").write_text(SCRIPT.format(header=header, text="€"), encoding="utf-8")
    (result,) = lint(tmp_path, "--torch=2.9", ".")
    assert "€" in str(result.sarif["locations"])


@pytest.mark.parametrize("name", ["ascii", "klingon"])
def test_a_file_that_does_not_fit_its_coding_line(tmp_path, name):
    (tmp_path / "export.py").write_bytes(f"# coding: {name}\n# é\n".encode())
    (result,) = lint(tmp_path, ".")
    assert result.rule == "unreadable-input" and f"cannot be read as {name}" in result.text
