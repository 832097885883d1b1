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
    "slice-written-on-another-line",
    "complex-tensor/failing",
    "constant-inputs-then-mutated",
    "mutated-constant-folds-in-1.8",
}
# There, freezing keeps an attribute that only training assigns, and one of the constants fails.
MISSED_UNDER_1 = {"plain-tensor-folds", "odd-constants"}
MODEL = """
from torchvision import models
bare = {{"pretrained_backbone" if torch.__version__ < "1.13" else "weights_backbone": None}}
small = dict(bare, min_size=64, max_size=64, num_classes=3)
class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.net = models.{constructor}
    def forward(self, images):
        {body}
model = Model().eval()
inputs = (torch.rand(1, 3, 64, 64),)
"""
# By torchvision's package. Segmenters and detectors return dicts, which alone would fail them all.
BODIES = {
    "": "return self.net(images)",
    "segmentation": 'return self.net(images)["out"]',
    "detection": "found = self.net([images[0]]); "
    'return found[1][0]["boxes"] if torch.jit.is_scripting() else found[0]["boxes"]',
}
MODELS = [
    "resnet18()",
    "squeezenet1_1()",
    "detection.fasterrcnn_mobilenet_v3_large_320_fpn(**small)",
]
MORE_MODELS = [
    "alexnet()",
    "DenseNet(8, (2, 2, 2, 2), 16)",
    "efficientnet_b0()",
    "mnasnet0_5()",
    "mobilenet_v2()",
    "mobilenet_v3_small()",
    "regnet_y_400mf()",
    "shufflenet_v2_x0_5()",
    "convnext_tiny()",
    "SwinTransformer([4, 4], 16, [2, 2], [2, 2], [4, 4])",
    "VisionTransformer(64, 16, 1, 2, 16, 32)",
    "segmentation.deeplabv3_mobilenet_v3_large(**bare)",
    "segmentation.fcn_resnet50(**bare)",
    "segmentation.lraspp_mobilenet_v3_large(**bare)",
    "detection.fcos_resnet50_fpn(**small)",
    "detection.keypointrcnn_resnet50_fpn(**small, rpn_post_nms_top_n_test=4)",
    "detection.maskrcnn_resnet50_fpn(**small, rpn_post_nms_top_n_test=4)",
    "detection.retinanet_resnet50_fpn(**small)",
    "detection.ssdlite320_mobilenet_v3_large(**bare, num_classes=3)",
]
# AlexNet and a scripted ViT fail on these, by sizes and dtypes that no archive holds.
DECIDED_BY_INPUTS = "adaptive_avg_pool2d|is_autocast_enabled"


def source_of(constructor, how):
    package = constructor.partition("(")[0].rpartition(".")[0]
    source = MODEL.format(constructor=constructor, body=BODIES[package])
    return source + "model = torch.jit.script(model)\n" * (how == "scripted")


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
    problem = disagreement(results, error)
    is_excused = may_miss and error
    return problem and not is_excused and f"{name}: {problem} ({error})"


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


@pytest.mark.parametrize("how", ["traced", "scripted"])
@pytest.mark.parametrize("constructor", MODELS + MORE_MODELS * (STRIDE == 1))
def test_torchvision(tmp_path, install, constructor, how):
    sources = {constructor: source_of(constructor, how)}
    verdicts = list(judged(tmp_path, install, sources, opset=min(17, max(install.opsets))))
    if not verdicts:
        pytest.skip("this install cannot save the model")
    [(_, results, error)] = verdicts
    if cause := re.search(DECIDED_BY_INPUTS, error or ""):
        assert any(r.level == "warning" and cause[0] in r.text for r in results), results
    else:
        assert any(r.level == "error" for r in results) == bool(error), (error, results)


RESIZED = "F.interpolate(image, [8, (torch._shape_as_tensor(image).max() * 2).long()])"
OPEN_OR_FIXED = [
    "x",
    "x[x[:, 0] > -9]",
    "x[x[:, 0] > -9].relu().permute(1, 0).reshape(2, -1)",
    "x[x[:, 0] > -9].reshape(x.shape)",
    "x[x[:, 0] > -9] + x",
    "F.interpolate(image, scale_factor=2.0).reshape(2, -1)",
    f"{RESIZED}.reshape(2, -1)",
    f"(F.max_pool2d({RESIZED}, 2) * 2).reshape(2, -1)",
    f"F.adaptive_avg_pool2d({RESIZED}, 1).repeat(2, 1, 1, 1).reshape(2, -1)",
    f"F.interpolate({RESIZED}, [4, 4]).reshape(2, -1)",
]


def test_the_rank_that_expand_as_loses(tmp_path, install):
    if install.release != "1.10":
        pytest.skip("earlier releases lose more ranks, and later ones keep this one")
    index = "[torch.tensor([0, 1]), torch.tensor([0, 1])]"
    sources = {other: f"x[:1, :1].expand_as({other}){index}\n" for other in OPEN_OR_FIXED}
    verdicts = list(judged(tmp_path, install, sources))
    assert len(verdicts) == len(sources)
    for name, results, error in verdicts:
        assert disagreement(results, error) is None, name
