"""No report quotes a file from outside the project or a credential, and no CI log obeys one."""

import json
import subprocess

import pytest

from graphs import SOURCE, blocked, returning_dict
from harness import lint, run
from workflow_commands import commands_in

PRIVATE = SOURCE.replace("the blocker", "decoy")
FORMATS = ["text", "sarif", "github", "gitlab"]
LEAKY_SCRIPT = "import torch\ntorch.onnx.export(net, x, 'm.onnx', example_outputs=1)  # {}\n"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "private.py").write_text(PRIVATE)
    (tmp_path / "project/sub").mkdir(parents=True)
    return tmp_path / "project"


def report_on(folder, recorded_path, *options):
    (folder / "graph.ir").write_text(blocked(path=recorded_path))
    return run(folder, "check", *options, ".").stdout.decode()


@pytest.mark.parametrize("path", ["{}/private.py", "../private.py", "sub/../../private.py"])
def test_a_recorded_path_reaches_no_file_outside(project, path):
    report = report_on(project, path.format(project.parent))
    assert "decoy" not in report and "is not in this project" in report


@pytest.mark.parametrize(
    ("link", "target", "path"), [("a.py", "../private.py", "a.py"), ("up", "..", "up/private.py")]
)
def test_nor_does_a_link(project, link, target, path):
    (project / link).symlink_to(target)
    assert "decoy" not in report_on(project, path)


def test_a_link_named_py_reaches_no_other_kind_of_file(project):
    (project / ".env").write_text(PRIVATE)
    (project / "a.py").symlink_to(".env")
    assert "decoy" not in report_on(project, "a.py")


def test_a_path_map_opens_a_folder_outside(project):
    assert "decoy" in report_on(project, "/ci/private.py", "--path-map=/ci=..")


def test_a_link_within_the_project_is_followed(project):
    (project / "sub/real.py").write_text(PRIVATE)
    (project / "a.py").symlink_to("sub/real.py")
    assert "decoy" in report_on(project, "a.py")


@pytest.mark.parametrize("marker", [".git", "pyproject.toml"])
def test_the_project_reaches_above_the_working_folder(project, marker):
    (project / marker).touch()
    (project / "model.py").write_text(PRIVATE)
    assert "decoy" in report_on(project / "sub", str(project / "model.py"))


def test_the_project_of_a_named_input_counts(project):
    (project.parent / "graph.ir").write_text(blocked(path="private.py"))
    assert b"decoy" in run(project, "check", "../graph.ir").stdout


@pytest.mark.parametrize("operand", [".", "a.py"])
def test_an_input_that_is_a_link_to_outside_is_not_quoted(project, operand):
    (project.parent / "other.py").write_text(LEAKY_SCRIPT.format("decoy"))
    (project / "a.py").symlink_to("../other.py")
    report = run(project, "check", "--torch=2.9", operand).stdout.decode()
    assert "decoy" not in report and "this link leads out of the project" in report


def test_a_linked_model_is_checked(project):
    (project.parent / "blob").write_bytes(b"\x08\x08\x3a\x7f")
    (project / "model.onnx").symlink_to("../blob")
    assert [result.rule for result in lint(project, ".")] == ["unreadable-input"]


def failure_report(folder, message, form="text", **variables):
    (folder / "export.log").write_text(
        "Traceback (most recent call last):\n"
        '  File "export.py", line 2, in <module>\n'
        "    torch.onnx.export(net, x, 'm.onnx')\n"
        f"RuntimeError: {message}\n"
    )
    return run(folder, "check", "--format", form, "export.log", env=variables).stdout.decode()


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "url",
    [
        "https://ci:DECOY@hub.example/m",
        "https://DECOY@hub.example/m",
        "https://DECOYDECOYDECOYDECOYDECOY:x@hub.example/m",
        "s3://id:DE/COY+DECOY@hub.example/m",
        "postgres://me:p@DECOY@hub.example:5432/m",
        "https://hub.example/m?v=1&X-Amz-Signature=DECOY&w=2",
        "https://bob:DE'COY@hub.example/m",
        "https://hub.example/m#access_token=DECOY",
        "jdbc://hub.example;user=me;password=DECOY",
        "hub.example url: /m?access_token=DECOY",
    ],
)
def test_credentials_in_a_url_are_hidden(tmp_path, url, form):
    report = failure_report(tmp_path, f"401 for {url}", form)
    assert "COY" not in report and "hub.example" in report


@pytest.mark.parametrize(
    "name", ["HF_TOKEN", "AWS_SECRET_ACCESS_KEY", "PGPASSWORD", "dbpass", "API_KEY2"]
)
def test_a_secret_variable_is_hidden(tmp_path, name):
    report = failure_report(tmp_path, "bad login hf_DECOY99 here", **{name: "hf_DECOY99"})
    assert "DECOY" not in report and "bad login ********** here" in report


def test_a_secret_that_an_abbreviation_cuts_is_hidden(tmp_path):
    secret = "DECOY" * 400
    assert "DECOYDECOY" not in failure_report(tmp_path, f"login {secret}", API_KEY=secret)


def test_a_secret_on_a_quoted_line_is_hidden(tmp_path):
    (tmp_path / "export.py").write_text(LEAKY_SCRIPT.format("hf_DECOY99"))
    plain, hidden = (
        lint(tmp_path, "--torch=2.9", ".", env=env) for env in ({}, {"HF_TOKEN": "hf_DECOY99"})
    )
    assert "DECOY" in str(plain[0].sarif) and "DECOY" not in str([r.sarif for r in hidden])
    assert plain[0].sarif["partialFingerprints"] == hidden[0].sarif["partialFingerprints"]


@pytest.mark.parametrize(
    ("message", "variables"),
    [
        ("see https://hub.example:8080/a@v2?rev=main", {}),
        ("not in parallel", {"TOKENIZERS_PARALLELISM": "parallel"}),
        ("no file /etc/hub/token", {"HF_TOKEN_PATH": "/etc/hub/token"}),
        ("see ssh://git@hub.example/m?sort_key=newest", {}),
        ("no token <|padding|>", {"PAD_TOKEN": "<|padding|>"}),
        ("aten::example in /srv/example/a.py", {"DB_PASSWORD": "example"}),
        ("expected true", {"USE_TOKEN": "true"}),
    ],
)
def test_other_text_stays(tmp_path, message, variables):
    assert f"RuntimeError: {message}" in failure_report(tmp_path, message, **variables)


@pytest.mark.parametrize("output", [[], ["-o", "report"]])
@pytest.mark.parametrize("form", FORMATS)
def test_the_runner_obeys_no_input(tmp_path, form, output):
    (tmp_path / "graph.ir").write_text(returning_dict("##[add-mask]x ###[error]y"))
    printed = run(tmp_path, "check", "--format", form, *output, "graph.ir").stdout.decode()
    ours = ["error"] if form == "github" and not output else []
    assert [name for name, _, _ in commands_in(printed)] == ours and "add-mask" in printed
    if form == "gitlab" and not output:
        assert "##[add-mask]x ###[error]y" in json.loads(printed)[0]["description"]


def test_the_runner_obeys_no_patch_and_no_complaint(tmp_path):
    source = LEAKY_SCRIPT.format("##[error]x") + '"""\n::error::y\n"""\n'
    (tmp_path / "export.py").write_text(source)
    done = run(tmp_path, "check", "--torch=2.9", "--diff", ".", "##[error]gone.py")
    assert commands_in((done.stdout + done.stderr).decode()) == []
    subprocess.run(["git", "apply"], input=done.stdout, cwd=tmp_path, check=True)
    assert (tmp_path / "export.py").read_text() == source.replace(", example_outputs=1", "")


@pytest.mark.parametrize("secret", ["decoyword", "DECOY\\99'"])
def test_a_secret_is_hidden_as_python_quotes_it(tmp_path, secret):
    assert "decoy" not in failure_report(tmp_path, f"bad {secret!r}", PASSWORD=secret).lower()


def test_an_input_above_the_project_makes_none_of_its_folder(project):
    (project / ".git").mkdir()
    (project.parent / "graph.ir").write_text(blocked(path="private.py"))
    assert b"decoy" not in run(project, "check", "../graph.ir").stdout


def test_a_configuration_that_is_a_link_to_outside_is_not_quoted(project):
    (project.parent / "keys.yaml").write_text("version: 1\ndecoy: 1\n")
    (project / ".exportlint.yaml").symlink_to("../keys.yaml")
    done = run(project, "check", ".")
    assert done.returncode == 2 and b"decoy" not in done.stderr
