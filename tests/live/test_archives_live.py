"""Archives that real PyTorch saves, against the real export of what it loads from them."""

import base64
import os
import re
import zlib
from pathlib import Path

import pytest
import yaml

from cases import families
from harness import disagreement, lint
from installs import ask_about

OWN = yaml.safe_load(Path(__file__).with_name("archives.yaml").read_text(encoding="utf-8"))
# Each install takes one in this many of the snippets in tests/cases, and a different share.
STRIDE = int(os.environ.get("EXPORTLINT_ARCHIVE_STRIDE", "4"))
# Reloading changes the verdict of these, or takes the dtypes that decide it.
KNOWN_MISSES = {
    "slice-taken-on-another-line",
    "complex-tensor/failing",
    "constant-inputs-then-mutated",
    "mutated-constant-folds-in-1.8",
}
# There, freezing keeps an attribute that only training assigns, and one of the constants fails.
MISSED_UNDER_1 = {"plain-tensor-folds", "odd-constants"}
DETECTOR = """
detector = torchvision.models.detection.fasterrcnn_mobilenet_v3_large_320_fpn(
    min_size=64, max_size=64, **({"pretrained_backbone": False} if torch.__version__ < "1.13" else
                                 {"weights_backbone": None}))
class Boxes(nn.Module):
    def __init__(self):
        super().__init__()
        self.detector = detector
    def forward(self, images):
        found = self.detector([images[0]])
        return found[1][0]["boxes"] if torch.jit.is_scripting() else found[0]["boxes"]
model = Boxes()
"""
MODELS = {
    "resnet18": "model = torchvision.models.resnet18()",
    "squeezenet": "model = torchvision.models.squeezenet1_1()",
    "faster_rcnn": DETECTOR,
}


def judged(folder, install, sources, opset=None):
    """For each snippet that the install can save: its name, the results and the real error."""
    captures = ask_about(
        install.python, "archives", list(sources.values()), opsets=[opset] * len(sources)
    )
    for index, ((name, source), capture) in enumerate(zip(sources.items(), captures)):
        if capture:
            (folder / f"snippet{index}.py").write_text(source, encoding="utf-8")
            (folder / "model.pt").write_bytes(base64.b64decode(capture["archive"]))
            options = ["--torch", install.release, "--opset", str(capture["opset"])]
            yield name, lint(folder, "model.pt", *options), capture["error"]


def problem_with(install, name, results, error):
    """Before 1.10 the exporter fails on much else, so there only false errors count."""
    may_miss = name in KNOWN_MISSES or install.release in ("1.6", "1.7", "1.8", "1.9")
    may_miss |= name in MISSED_UNDER_1 and install.release.startswith("1.")
    problem = disagreement(results, bool(error))
    return problem and (results or not may_miss) and f"{name}: {problem} ({error})"


def test_the_snippets_of_the_graph_tests(tmp_path, install):
    sources = {
        name: source
        for family in families().values()
        for name, source in family.items()
        if zlib.crc32(f"{name} {install.release}".encode()) % STRIDE == 0
    }
    verdicts = list(judged(tmp_path, install, sources))
    assert len(verdicts) > len(sources) // 3
    assert list(filter(None, (problem_with(install, *verdict) for verdict in verdicts))) == []


def test_what_only_an_archive_shows(tmp_path, install):
    verdicts = list(judged(tmp_path, install, OWN))
    assert list(filter(None, (problem_with(install, *verdict) for verdict in verdicts))) == []
    if install.release.startswith("1."):
        return
    assert [name for name, _, _ in verdicts] == list(OWN)
    for name, results, _ in verdicts:
        assert {(r.line, r.level, r.rule) for r in results} == {
            (number, *found)
            for number, line in enumerate(OWN[name].splitlines(), 1)
            for found in re.findall(r"# (\w+)\[([a-z-]+)\]", line)
        }, name


def test_torchvision(tmp_path, install):
    sources = {
        f"{name}, {how}": (
            f"import torchvision\n{source}\nmodel.eval()\ninputs = (torch.rand(1, 3, 64, 64),)\n"
            + "model = torch.jit.script(model)\n" * (how == "scripted")
        )
        for name, source in MODELS.items()
        for how in ("traced", "scripted")
    }
    verdicts = list(judged(tmp_path, install, sources, opset=min(17, max(install.opsets))))
    if not verdicts:
        pytest.skip("no torchvision")
    assert [name for name, _, _ in verdicts] == list(sources)
    for name, results, error in verdicts:
        if error and "unknown rank" in error and install.release.startswith("1."):
            assert "needs-static-size" in {r.rule for r in results}, (name, error)
        else:
            assert any(r.level == "error" for r in results) == bool(error), (name, error, results)
