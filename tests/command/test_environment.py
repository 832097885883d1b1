"""Finding the project's own releases of PyTorch, onnxscript and ONNX Runtime."""

import os
import shutil

import pytest

import onnx_text
from harness import lint, run
from rule_files import ROOT

SCRIPT = """\
import torch
class Net(torch.nn.Module):
    def forward(self, x):
        return x.relu()
torch.onnx.export(Net().eval(), (torch.ones(2),), "model.onnx"{})
"""
LOCK = '[[package]]\nname = "torch"\nversion = "{}"\n\n'
FORKED = LOCK + 'resolution-markers = [\n    "{}",\n]\n'
ASSUMED = " assumed, dynamo"


def write(folder, files):
    for name, text in {"export.py": SCRIPT.format(""), **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def install(prefix, *distributions):
    for name in distributions:
        (prefix / "lib/python3.11/site-packages" / name).mkdir(parents=True)


def summary(folder, *arguments, **variables):
    done = run(folder, "check", *(arguments or ["export.py"]), env=variables)
    return done.stdout.decode().splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("uv.lock", "version = 1\n" + LOCK.format("2.4.1+cpu")),
        ("uv.lock", LOCK.format("2.4.1") + LOCK.format("2.4.1+cu121")),
        ("poetry.lock", LOCK.format("2.4.0").replace("\n", "\r\n")),
        ("requirements.txt", "torchvision==0.19.1\ntorch==2.4.1\n"),
        ("requirements.txt", "\ufeffTorch[opt-einsum] == 2.4.1+cpu  # not torch==1.10"),
        ("requirements.txt", "torch==2.4.1 \\\n    --hash=sha256:00\n"),
        ("requirements.txt", "torch==2.4.* ; sys_platform == 'linux'\n"),
        ("requirements.txt", "torch>=2.4.1,<2.5.0\n"),
        ("requirements.txt", "# platform: linux-64\npytorch=2.4.1=py3.11_cuda12.1_0\n"),
        ("requirements.txt", "torch @ https://example.org/torch-2.4.1%2Bcpu-cp311-any.whl#sha=0"),
        ("requirements.txt", "./wheels/torch-2.4.1-cp311-cp311-linux_aarch64.whl\n"),
        ("requirements.txt", "torch @ https://example.org/torch-2.4.1-cp311-any.whl \\\n --hash=a"),
        ("requirements.txt", 'torch==2.4.1 ; python_version >= "3.9" \\\n --hash=sha256:00'),
        ("requirements.txt", "torch==2.2; os_name=='nt'\ntorch==2.4; os_name!='nt'"),
        (
            "requirements.txt",
            "torch==2.2; (os_name == 'nt' or sys_platform == 'win32') and extra not in 'a'\n"
            "torch==2.4; python_version < '3' and os_name == 'nt' or platform_system != 'Windows'",
        ),
        (
            "uv.lock",
            FORKED.format("2.2.2", "python_full_version < '3.12' and sys_platform == 'win32'")
            + FORKED.format("2.4.1", "python_full_version < '3.12' and sys_platform != 'win32'"),
        ),
        ("requirements/base.txt", "torch==2.4.1\n"),
        ("dev-requirements.txt", "torch==2.4.1\n"),
        ("poetry.lock", '[[package]]\nname = "torch"\noptional = false\nversion = "2.4.1"\n'),
        ("pdm.lock", LOCK.format("2.4.1")),
        ("pylock.toml", LOCK.format("2.4.1").replace("package", "packages")),
        ("pyproject.toml", '[tool.poetry.dependencies]\n"torch" = [\n {version = "2.4.1"},\n]'),
        ("requirements-dev.txt", "torch~=2.4.0\n"),
        ("pyproject.toml", '[project]\ndependencies = ["numpy>=2", "torch==2.4.1"]\n'),
        ("pyproject.toml", "[project]\ndependencies = [\n  'torch (==2.4.1)', # cpu\n]\n"),
        ("pyproject.toml", '[dependency-groups]\na = ["torch>=2"]\nb = ["torch===2.4.1"]\n'),
        ("pyproject.toml", '[tool.poetry.dependencies]\npython = "^3.9"\ntorch = "2.4.1"\n'),
        ("pyproject.toml", '[tool.poetry.dependencies]\ntorch = {source="a", version="~2.4"}\n'),
    ],
)
def test_an_exact_pin(tmp_path, name, text):
    write(tmp_path, {name: text})
    assert f"PyTorch 2.4 from {name}, TorchScript" in summary(tmp_path)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("uv.lock", LOCK.format("2.2.2") + LOCK.format("2.9.1")),
        ("uv.lock", '[[package]]\nname = "a"\nversion = "2.4"\nb = [\n { name = "torch" },\n]'),
        ("requirements.txt", "torch>=2.4\n"),
        ("requirements.txt", "torch>=2,<2.5\n"),
        ("requirements.txt", "torch>=2.4,<=2.5\n"),
        ("requirements.txt", "torch>=2.4,<2.5.1\n"),
        ("requirements.txt", "-f ./torch-2.4.1\n./torchvision-0.19.1-cp311-any.whl\n"),
        ("uv.lock", '[[package]]\nname = "torch"\n[[package]]\nversion = "2.4.1"\n'),
        ("requirements.txt", "torch~=2.4\n"),
        ("requirements.txt", "torch==2.*\n"),
        ("requirements.txt", "torch!=2.4.0\ntorch\n# torch==2.4.1\n"),
        ("requirements.txt", "torch-geometric==2.4.0\npytorch_lightning==2.4.0\ntorchaudio==2.4"),
        ("requirements.txt", "torch==2.2.2; os_name == 'a'\ntorch>=2.5; os_name != 'a'\n"),
        ("requirements.txt", "torch==99999999999999999999999.4\n\0\x7f"),
        ("requirements.txt", "torch>=2\ntorch==2.2.2; sys_platform == 'win32'\n"),
        ("requirements.txt", "torch==2.4; python_version < '3.9'\ntorch; python_version >= '3.9'"),
        pytest.param("requirements.txt", "torch\ntorch==2.4;" + "(" * 100_000, id="nested"),
        (
            "uv.lock",
            FORKED.format("2.4.1", "extra == 'a'") + FORKED.format("2.9.1", "extra == 'b'"),
        ),
        ("pyproject.toml", '[project]\ndescription = "torch==2.4.1"\n'),
        ("pyproject.toml", '[tool.uv]\nbuild-constraint-dependencies = [\n"torch==2.4.1",\n]'),
        (
            "pyproject.toml",
            '[tool.poetry.dependencies]\ntorch = [\n{version = "2.2.2", platform = "win32"},\n'
            '{version = "^2.0"},\n]',
        ),
        ("notes.txt", "torch==2.4.1\n"),
        ("pyproject.toml", '[project]\ndependencies = ["torch>=2"] # "torch==2.4.1"\n'),
        ("pyproject.toml", '[dependency-groups]\na = ["torch>=2"]\nb = ["torch==1.13"]'),
        ("pyproject.toml", '[tool.poetry.dependencies]\ntorch = "^2.4.1"\n'),
        ("pyproject.toml", '[tool.poetry.dependencies]\ntorch = {path = "2.4.whl"}\n'),
        ("pyproject.toml", '[tool.other]\nexample = "torch==2.4.1"\n'),
    ],
)
def test_what_is_no_exact_pin(tmp_path, name, text):
    write(tmp_path, {name: text})
    assert ASSUMED in summary(tmp_path)


@pytest.mark.parametrize("option", ["-r ", "-c", "--requirement=", "--constraint "])
def test_included_requirements(tmp_path, option):
    files = {"requirements.txt": f"torch\r\n{option}deps/dev.txt  # all\r\n"}
    files |= {"deps/dev.txt": "-r dev.txt\n-r gone.txt\n-r base.txt", "deps/base.txt": "torch==2.4"}
    write(tmp_path, files)
    assert "PyTorch 2.4 from deps/base.txt," in summary(tmp_path)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"requirements.txt": "torch==2.4", "requirements-old.txt": "torch==1.11"}, "2.4 from"),
        ({"requirements.txt": "torch>=2.4", "requirements-old.txt": "torch==1.11"}, ASSUMED),
        ({"part/requirements.txt": "torch>=2.4", "requirements.txt": "torch==1.11"}, ASSUMED),
        ({"part/requirements.txt": "torch>=2.4", "requirements.txt": "torch==2.6"}, "2.6 from"),
        ({"part/requirements.txt": "torch==2.4"}, "2.4 from part/requirements.txt,"),
        ({"part/requirements.txt": "-r ../a.txt", "a.txt": "torch==2.4"}, "2.4 from a.txt,"),
        (
            {"uv.lock": LOCK.format("2.8") + LOCK.format("2.9"), "requirements.txt": "torch==1.11"},
            ASSUMED,
        ),
    ],
)
def test_a_pin_must_fit_the_files_that_outrank_it(tmp_path, files, said):
    write(tmp_path, {**files, ".git/HEAD": "", "part/export.py": SCRIPT.format("")})
    assert said in summary(tmp_path, "part/export.py")


@pytest.mark.parametrize("site", ["lib/python3.11/site", "local/lib/python3.11/dist"])
@pytest.mark.parametrize(("included", "said"), [("true", "2.4 from .venv"), ("false", ASSUMED)])
def test_the_systems_packages(tmp_path, site, included, said):
    settings = f"home = {tmp_path}/usr/bin\ninclude-system-site-packages = {included}\n"
    write(tmp_path, {".venv/pyvenv.cfg": settings + "version = 3.11.2\n"})
    (tmp_path / f"usr/{site}-packages/torch-2.4.1.dist-info").mkdir(parents=True)
    (tmp_path / "usr/lib/python3.9/site-packages/torch-1.11.0.dist-info").mkdir(parents=True)
    assert said in summary(tmp_path)
    install(tmp_path / ".venv", "torch-2.6.0.dist-info")
    assert "2.6 from .venv" in summary(tmp_path)


def test_an_environment_named_venv(tmp_path):
    write(tmp_path, {})
    install(tmp_path / "venv", "torch-2.4.0.dev20240301+cu121.dist-info")
    assert "PyTorch 2.4 from venv," in summary(tmp_path)


def test_each_source_outranks_the_next(tmp_path):
    sources = {
        "pyproject.toml": '[project]\ndependencies = ["torch==1.10.2"]',
        "requirements.txt": "torch==1.11.0",
        "poetry.lock": LOCK.format("1.12.1"),
        "uv.lock": LOCK.format("1.13.1"),
    }
    for minor, (name, text) in enumerate(sources.items(), 10):
        write(tmp_path, {name: text})
        assert f"PyTorch 1.{minor} from {name}," in summary(tmp_path)
    install(tmp_path / ".venv", "torch-2.0.0-py3.11.egg-info", "torchaudio-2.1.0.dist-info")
    assert "PyTorch 2.0 from .venv," in summary(tmp_path)
    variables = {}
    for name, release in [("CONDA_PREFIX", "2.1"), ("VIRTUAL_ENV", "2.3")]:
        install(tmp_path / name, f"torch-{release}.1.post2.dist-info")
        variables[name] = str(tmp_path / name)
        assert f"PyTorch {release} from the active environment," in summary(tmp_path, **variables)
    write(tmp_path, {".exportlint.yaml": 'version: 1\ntorch: "2.4"\n'})
    assert "PyTorch 2.4, " in summary(tmp_path, **variables)
    assert "PyTorch 2.5, " in summary(tmp_path, "--torch", "2.5", "export.py", **variables)


def test_the_environment_of_a_hook_is_passed_over(tmp_path):
    write(tmp_path, {})
    install(tmp_path / "hook", "exportlint-1.0.dist-info", "onnxruntime-1.20.0.dist-info")
    install(tmp_path / ".venv", "torch-2.4.1.dist-info")
    assert "2.4 from .venv" in summary(tmp_path, VIRTUAL_ENV=str(tmp_path / "hook"))


def test_each_part_of_a_repository_has_its_own(tmp_path):
    script = SCRIPT.format(", example_outputs=None")
    files = {"old/deep/export.py": script, "old/requirements.txt": "torch==1.10.2"}
    files |= {"new/export.py": script, "requirements.txt": "torch==2.4.1", ".git/HEAD": ""}
    write(tmp_path, files)
    assert [(r.path, r.level) for r in lint(tmp_path, "old", "new")] == [("new/export.py", "error")]


def test_nothing_above_the_project_counts(tmp_path):
    write(tmp_path, {"requirements.txt": "torch==2.4.1"})
    write(tmp_path / "project", {".git/HEAD": "", "requirements.txt": "-r ../requirements.txt"})
    assert ASSUMED in summary(tmp_path / "project")


def test_a_pipe_is_not_read(tmp_path):
    write(tmp_path, {})
    os.mkfifo(tmp_path / "uv.lock")
    assert ASSUMED in summary(tmp_path)


def test_a_found_release_is_known_to_fix(tmp_path):
    old = SCRIPT.format(", example_outputs=None, opset_version=17")
    write(tmp_path, {"export.py": old, "uv.lock": LOCK.format("2.4.1")})
    assert run(tmp_path, "check", "--fix", "export.py").returncode == 0
    assert (tmp_path / "export.py").read_text() == SCRIPT.format(", opset_version=17")


def graph(op, tensor="Tensor"):
    return f"graph(%x : {tensor}):\n  %y : {tensor} = aten::{op}(%x)\n  return (%y)\n"


@pytest.mark.parametrize(
    ("pin", "text", "said"),
    [
        ("1.10.2", graph("relu"), "PyTorch 1.10 from requirements.txt"),
        ("1.6.0", graph("mish"), "PyTorch 2.16 assumed"),
        ("2.9.1", graph("relu", "Float(2:3, 3:1)"), "assumed from how the graph is written"),
    ],
)
def test_a_graph_may_show_another_release(tmp_path, pin, text, said):
    write(tmp_path, {"graph.ir": text, "requirements.txt": f"torch=={pin}"})
    assert said in summary(tmp_path, "graph.ir")


def test_an_archive_is_from_a_release_that_saves_them(tmp_path):
    write(tmp_path, {"requirements.txt": "torch==2.16.0"})
    shutil.copy(ROOT / "tests/archives/traced-2.9/model.pt", tmp_path)
    assert "PyTorch 2.15 assumed" in summary(tmp_path, "model.pt")


def test_the_installed_runtime_is_judged_for(tmp_path):
    model = (
        '<ir_version: 8, opset_import: ["" : 21]>\nm (float[2] x) => (float[2] y) { y = Relu(x) }'
    )
    onnx_text.save(tmp_path / "model.onnx", model)
    install(
        tmp_path / ".venv", "onnxruntime_gpu-1.17.1.dist-info", "onnxruntime_genai-0.5.dist-info"
    )
    assert "(ONNX Runtime 1.17 from .venv)" in summary(tmp_path, "model.onnx")
    for runtime, levels in [
        (None, ["warning"]),
        ("onnxruntime", ["error"]),
        ("onnxruntime@1.20", []),
    ]:
        options = ["--runtime", runtime] if runtime else []
        assert [r.level for r in lint(tmp_path, "model.onnx", *options)] == levels


@pytest.mark.parametrize(
    ("onnxscript", "call", "level"),
    [
        ("0.5.6", "torch.angle(x)", "error"),
        ("0.7.2", "torch.angle(x)", "warning"),
        ("0.7.2", "x.digamma()", "error"),
    ],
)
def test_a_newer_onnxscript_may_translate_more(tmp_path, onnxscript, call, level):
    write(tmp_path, {"export.py": SCRIPT.format("").replace("x.relu()", call)})
    install(tmp_path / ".venv", "torch-2.9.1.dist-info", f"onnxscript-{onnxscript}.dist-info")
    assert [r.level for r in lint(tmp_path, "export.py")] == [level]
    assert f"with onnxscript {onnxscript}" in summary(tmp_path)
