"""Real models, traced and scripted. Installs without torchvision skip these."""

import pytest

from harness import disagreement, lint_case
from installs import ask_about

SMALL = "min_size=64, max_size=64, weights_backbone=None"
MODELS = {
    "resnet18": "resnet18()",
    "mobilenet_v3": "mobilenet_v3_small()",
    "shufflenet": "shufflenet_v2_x0_5()",
    "squeezenet": "squeezenet1_1()",
    "vit": "VisionTransformer(64, 16, 1, 2, 16, 32)",
    "swin": "SwinTransformer([4, 4], 16, [2, 2], [2, 2], [4, 4])",
    "lraspp": "segmentation.lraspp_mobilenet_v3_large(weights_backbone=None)",
    "faster_rcnn": f"detection.fasterrcnn_mobilenet_v3_large_320_fpn({SMALL})",
}


def source_of(name, scripted):
    images = "[torch.rand(3, 64, 64)]" if "rcnn" in name else "torch.rand(1, 3, 64, 64)"
    return (
        "import torchvision\n"
        f"model = torchvision.models.{MODELS[name]}.eval()\n"
        f"{'model = torch.jit.script(model)' if scripted else ''}\n"
        f"inputs = ({images},)\n"
    )


@pytest.mark.parametrize("scripted", [False, True], ids=["traced", "scripted"])
def test_the_verdict_is_the_exporters(tmp_path, install, scripted):
    sources = [source_of(name, scripted) for name in MODELS]
    captures = ask_about(install.python, "capture", sources, opsets=[17] * len(sources))
    if not any(captures):
        pytest.skip("no torchvision")
    for name, source, capture in zip(MODELS, sources, captures):
        assert scripted or capture["error"] is None, name
        for view in filter(capture.get, ("exporter", "user")):
            results = lint_case(tmp_path, source, capture[view], install.release, 17)
            assert disagreement(results, capture["error"]) is None, (
                name,
                view,
                capture["error"],
            )
