"""The hooks, in the real pre-commit, from a local git URL."""

import zipfile

import pytest
import yaml

from graphs import blocked


def use_hook(newcomer, project, **hook):
    revision = newcomer.shell("git rev-parse HEAD", newcomer.clone).strip()
    entry = {"repo": f"file://{newcomer.clone}", "rev": revision, "hooks": [hook]}
    (project / ".pre-commit-config.yaml").write_text(yaml.safe_dump({"repos": [entry]}))
    newcomer.shell("pre-commit install && git add -A", project)


def test_the_readme(newcomer, project):
    assert "error[argument-mismatch]" in newcomer.paste("Before each commit", project, status=1)


def test_a_bad_commit_is_stopped_and_fix_repairs_it(newcomer, project):
    path = newcomer.environment["PATH"].split(":", 1)[1]  # This hook must build its own.
    use_hook(newcomer, project, id="exportlint")
    shown = newcomer.shell("git commit -m Export", project, status=1, PATH=path)
    assert "error[argument-mismatch]" in shown and "export.py:13" in shown

    use_hook(newcomer, project, id="exportlint", args=["--fix"])
    shown = newcomer.shell("git commit -m Export", project, status=1, PATH=path)
    assert "files were modified by this hook" in shown and "1 fixed" in shown
    assert newcomer.shell("git diff --numstat", project) == "1\t1\texport.py\n"
    newcomer.shell("git commit -am Export", project, PATH=path)


def test_a_change_to_a_model_is_checked_against_the_export_elsewhere(newcomer, project):
    model = "import torch\nclass Net(torch.nn.Module):\n    def forward(self, x): return x\n"
    (project / "model.py").write_text(model)
    (project / "export.py").write_text(
        "import torch, model\ntorch.onnx.export(model.Net().eval(), (torch.ones(2),), 'net.onnx')\n"
    )
    use_hook(newcomer, project, id="exportlint-system")
    (project / "unstaged.onnx").touch()
    newcomer.shell("git commit -m Export", project)
    (project / "model.py").write_text(model.replace("x): return x", "x, y): return x + y"))
    assert "--> export.py:2" in newcomer.shell("git commit -am Model", project, status=1)


def test_excludes_hold_checkpoints_pass_and_warnings_show(newcomer, project):
    with (project / ".exportlint.yaml").open("a") as config:
        config.write("exclude: [export.py]\n")
    with zipfile.ZipFile(project / "weights.pt", "w") as checkpoint:
        checkpoint.writestr("weights/data.pkl", b"\x80\x02}q\x00.")
    (project / "my graph.ir").write_text(blocked(op="acme::clip"))
    use_hook(newcomer, project, id="exportlint-system")
    assert "warning[custom-operator]" in newcomer.shell("git commit -m Export", project)


@pytest.mark.parametrize("name", ["model.onnx", "model.pt2", "export.ipynb"])
def test_models_and_notebooks_are_selected(newcomer, project, name):
    (project / "export.py").unlink()
    (project / name).write_text("{ torch.onnx.export(")
    use_hook(newcomer, project, id="exportlint-system")
    assert f"--> {name}" in newcomer.shell("git commit -m Model", project, status=1)


@pytest.mark.parametrize("command", ["git commit -m Many", "pre-commit run --all-files"])
def test_a_finding_shows_once_however_long_the_list_of_files(newcomer, project, command):
    folder = project.joinpath(*["long" * 60] * 3)  # In all, more than Linux's 2 MB of arguments.
    folder.mkdir(parents=True)
    for index in range(3500):
        (folder / f"{index}.py").touch()
    (project / "zoo.onnx").touch()
    use_hook(newcomer, project, id="exportlint-system")
    shown = newcomer.shell(command, project, status=1)
    assert shown.count("--> export.py:13") == 1 and shown.count("--> zoo.onnx") == 1


@pytest.mark.parametrize("args", [["--fix"], ["--fail-on", "warning", "--fix", "--"]])
def test_a_name_may_start_with_a_dash(newcomer, project, args):
    (project / "export.py").rename(project / "-x.py")
    use_hook(newcomer, project, id="exportlint-system", args=args)
    assert "1 fixed" in newcomer.shell("git commit -m Export", project, status=1)
    newcomer.shell("git commit -am Export", project)
