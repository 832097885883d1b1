"""What the analysis of source does not follow, it says; and real models are within its bounds."""

import pytest

from harness import lint

PRELUDE = """\
import torch
from torch import nn
class Bad(nn.Module):
    def forward(self, x):
        return torch.hypot(x, x)
class Block(nn.Module):
    def __init__(self, inner):
        super().__init__()
        self.inner = inner
    def forward(self, x):
        return x + self.inner(x)
"""
BAD_LINE = 5
ARGUMENTS = '(model, (torch.ones(2),), "model.onnx")'
EXPORT = f"torch.onnx.export{ARGUMENTS}\n"


def check(folder, source):
    (folder / "export.py").write_text(PRELUDE + source)
    return lint(folder, "--torch", "2.4", "export.py")


def forward(*lines):
    body = "".join(f"        {line}\n" for line in lines)
    return f"class Net(nn.Module):\n    def forward(self, x):\n{body}model = Net()\n"


def chain(count):
    calls = "".join(f"def f{i + 1}(model): f{i}(model)\n" for i in range(count))
    return f"def f0(model): {EXPORT}{calls}def main(): f{count}(Bad())\n"


WITHIN_BOUNDS = {
    "nested-12": "model = Bad()\nfor _ in range(12): model = Block(model)\n",
    "nested-100": "model = Bad()\nfor _ in range(100): model = Block(model)\n",
    "built-by-recursion": "def build(n): return Block(build(n - 1)) if n else Bad()\n"
    "model = build(12)\n",
    "nested-under-a-flag": "class Maybe(Block):\n    def forward(self, x):\n"
    "        if not self.enabled: return x\n        return self.inner(x)\n"
    "model = Bad()\nfor _ in range(12): model = Maybe(model)\n",
    "33-layers": "model = nn.Sequential(*[nn.ReLU() for _ in range(33)], Bad())\n",
    "1000-layers": "model = nn.Sequential(*[Block(nn.ReLU()) for _ in range(1000)], Bad())\n",
    "repeated-list": "model = nn.Sequential(*[nn.ReLU()] * 200, Bad())\n",
    "last-trip": forward("for i in range(200):", "    if i == 199: x = Bad()(x)", "return x"),
    "while": forward(
        "i = 0", "while i < 9:", "    i += 1", "    if i == 9: x = Bad()(x)", "return x"
    ),
    "nested-result": forward("return " + "[" * 12 + "Bad()(x)" + "]" * 12),
    "after-training": "model = Bad()\nfor step in range(100000): model(torch.ones(2))\n",
}


@pytest.mark.parametrize("name", WITHIN_BOUNDS)
def test_large_models_are_followed_to_their_end(tmp_path, name):
    level = "warning" if name == "nested-under-a-flag" else "error"
    results = check(tmp_path, WITHIN_BOUNDS[name] + EXPORT)
    assert [(r.line, r.level) for r in results] == [(BAD_LINE, level)]


def test_an_export_far_below_an_uncalled_main(tmp_path):
    assert [(r.line, r.level) for r in check(tmp_path, chain(20))] == [(BAD_LINE, "error")]


NOTED = {
    "load": ('model = torch.load("m.pt")\n' + EXPORT, "does not show this export's model"),
    "jit-load": ('model = torch.jit.load("m.pt")\n' + EXPORT, "export's model, `model`"),
    "pretrained": (
        'import transformers\nmodel = transformers.AutoModel.from_pretrained("x")\n' + EXPORT,
        "export's model, `model`",
    ),
    "factory": ('import timm\nmodel = timm.create_model("x")\n' + EXPORT, "model, `model`"),
    "imported": ("from zoo import model\n" + EXPORT, "model, `model`"),
    "inherited": (
        "import timm\nclass Net(timm.VisionTransformer): pass\nmodel = Net()\n" + EXPORT,
        "model, `model`",
    ),
    "parameter": ("def save(model): " + EXPORT, "nothing in this file"),
    "dead-branch": ("model = Bad()\nif False: " + EXPORT, "no path"),
    "uncalled-lambda": ("save = lambda model: " + EXPORT, "no path"),
    "handed-over": ("pool.submit(torch.onnx.export, Bad(), torch.ones(2), 'm')\n", "no path"),
    "backbone": (
        "import torchvision\nmodel = Block(torchvision.models.resnet18())\n" + EXPORT,
        "`self.inner`",
    ),
    "in-a-sequential": (
        "import timm\nmodel = nn.Sequential(timm.Mlp(2), nn.ReLU())\n" + EXPORT,
        "`timm.Mlp(2)`",
    ),
    "function": ("import einops\n" + forward("return einops.reduce(x)") + EXPORT, "einops.reduce"),
    "callback": (forward("return torch.vmap(lambda r: r)(x)") + EXPORT, "torch.vmap"),
    "custom-encoder-layer": ("model = nn.TransformerEncoder(Bad(), 2)\n" + EXPORT, "`model`"),
    "altered": ("import peft\nmodel = Block(nn.ReLU())\npeft.inject(model)\n" + EXPORT, "change"),
    "decorated": (
        "import mmcv\n"
        + forward("return x").replace("    def", "    @mmcv.half\n    def")
        + EXPORT,
        "change",
    ),
    "held-by-an-unknown-object": (
        "class Job:\n    def __init__(self, models): self.models = models\n"
        "    def save(self):\n        model = self.models[0]\n        " + EXPORT,
        "model, `model`",
    ),
    "one-visit-of-two": (
        'for model in (nn.ReLU(), torch.load("a"), torch.load("b")): ' + EXPORT,
        "model, `model`",
    ),
    "long-loop": (
        forward("for _ in range(5000): x = x + 1", "return x") + EXPORT,
        "many iterations",
    ),
    "many-layers": (
        "model = nn.Sequential(*[nn.ReLU() for _ in range(5000)])\n" + EXPORT,
        "many iterations",
    ),
    "long-list": (
        "model = nn.Sequential(*[nn.ReLU()] * 1000 + [nn.ReLU()] * 1000)\n" + EXPORT,
        "too large",
    ),
    "deep": (
        "model = nn.ReLU()\nfor _ in range(900): model = Block(model)\n" + EXPORT,
        "nested too deeply",
    ),
    "recursion": (
        "def f(x, n): return f(x + 1, n - 1) if n else x\n"
        + forward("return f(x, self.n)")
        + EXPORT,
        "recursion",
    ),
    "choices": (
        "kinds = [nn.Sequential(*[Block(nn.ReLU())] * 20) for _ in range(1000)]\n"
        "model = nn.ReLU()\n"
        + "".join(f"if input(): model = kinds[{i}]\n" for i in range(1000))
        + EXPORT,
        "different things",
    ),
}


MAY_BE_OWN = {"load", "one-visit-of-two", "choices"}


@pytest.mark.parametrize("name", NOTED)
def test_what_is_not_followed_gets_one_note(tmp_path, name):
    source, words = NOTED[name]
    *guesses, note = check(tmp_path, source)
    assert [(r.line, r.level) for r in guesses] == [(BAD_LINE, "warning")] * (name in MAY_BE_OWN)
    assert (note.level, note.rule) == ("note", "incomplete-analysis")
    assert words.lower() in note.text.lower()
    assert note.line == (PRELUDE + source).count("\n")


SILENT = {
    "stock-layers": "model = nn.Sequential(nn.Linear(2, 2), nn.GELU(), nn.Unflatten(0, (1, 2)))\n",
    "module-dict": forward(
        "heads = nn.ModuleDict({name: nn.ReLU() for name in self.names})",
        "return [head(x) for head in heads.values()]",
    ),
    "recurrent": "model = nn.LSTM(2, 2)\n",
    "encoder": "model = nn.TransformerEncoder(nn.TransformerEncoderLayer(2, 1), 2)\n",
    "weight-norm": "model = Block(nn.utils.weight_norm(nn.Linear(2, 2)))\n",
    "weights-loaded": 'model = Block(nn.ReLU())\nmodel.load_state_dict(torch.load("w"))\n',
    "torch-functions": forward("return torch.einsum('i->i', x).type_as(x).contiguous().view(-1)"),
    "logging": "import wandb\n" + forward("wandb.log(x)", "print(x)", "return x + 1"),
    "settings": "import config\n" + forward("return x * config.scale()"),
    "unknown-trips": forward("for _ in range(self.n): x = x + 1", "return x"),
}


@pytest.mark.parametrize("name", SILENT)
def test_a_model_that_is_followed_gets_no_note(tmp_path, name):
    assert check(tmp_path, SILENT[name] + EXPORT) == []


def test_a_module_beyond_the_bounds_is_named(tmp_path):
    (tmp_path / "nets.py").write_text(PRELUDE + "#" * (17 << 20))
    (note,) = check(tmp_path, "import nets\nmodel = nets.Bad()\n" + EXPORT)
    assert "nets was not read" in note.text


SPELLINGS = [
    "(torch.onnx\n  .export{})",
    "(torch\n  .onnx  # The exporter.\n  .export  # Its call.\n  {})",
    "torch.onnx.\\\n  export \\\n  {}",
    "torch . onnx . export   {}",
    "(torch.onnx.export){}",
    "from torch import onnx\nonnx.export{}",
    "from torch import nn, onnx  as  o\no.export{}",
    "import torch as t\nt.onnx.export{}",
    "from torch.onnx import (\n  export\n  as save)\nsave{}",
    "from torch.onnx import export\nsave = export\nsave{}",
    "save = (torch.onnx\n  .export)\ndef main(): save{}",
    "from torch.onnx import *\nexport{}",
    "getattr(torch.onnx, 'export'){}",
]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_an_export_is_found_however_it_is_spelled(tmp_path, spelling):
    results = check(tmp_path, f"model = Bad()\n{spelling.format(ARGUMENTS)}\n")
    assert [(r.line, r.level) for r in results] == [(BAD_LINE, "error")]
