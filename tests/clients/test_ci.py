"""The GitHub Action. No runner is at hand, so actionlint reads it and bash runs its steps."""

import json
import re

import pytest
import yaml

from rule_files import ROOT
from workflow_commands import commands_in

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
MANUAL = (ROOT / "docs/ci.md").read_text()


def run_action(newcomer, project, status, **given):
    """Returns the annotations and the outputs."""
    inputs = {name: given.get(name, spec["default"]) for name, spec in ACTION["inputs"].items()}
    outputs = project / ".git/outputs"
    outputs.write_text("")
    runner = {"GITHUB_ACTION_PATH": str(newcomer.clone), "GITHUB_OUTPUT": str(outputs)}
    runner["GITHUB_STEP_SUMMARY"] = str(project / ".git/summary")
    build, lint = ACTION["runs"]["steps"]
    assert build["if"] == "inputs.executable == ''"
    if not inputs["executable"]:
        newcomer.shell(build["run"], project, **runner)
    for name, expression in lint["env"].items():
        runner[name] = inputs[re.fullmatch(r"\$\{\{ inputs\.(\w+) }}", expression)[1]]
    return commands_in(newcomer.shell(lint["run"], project, status, **runner)), outputs.read_text()


def rules_in(report):
    return [result["ruleId"] for result in json.loads(report.read_text())["runs"][0]["results"]]


def test_with_no_inputs_it_builds_annotates_and_leaves_sarif(newcomer, project):
    ((level, place, _),), outputs = run_action(newcomer, project, 1)
    assert (level, place["file"], place["line"]) == ("error", "export.py", "13")
    assert outputs == "sarif=exportlint.sarif\n"
    assert rules_in(project / "exportlint.sarif") == ["argument-mismatch"]


def test_inputs_are_text_and_a_baseline_passes(newcomer, project):
    name = "-a $(touch ran) *.py"
    (project / name).write_text((project / "export.py").read_text())
    inputs = {"executable": "exportlint", "paths": f"{name}\n\nexport.py\n"}
    annotations, _ = run_action(
        newcomer, project, 0, **inputs, sarif="out/a b.sarif", args="-j 2\n --fail-on never"
    )
    assert [place["file"] for _, place, _ in annotations] == [name, "export.py"]
    assert not (project / "ran").exists()
    assert run_action(newcomer, project, 0, **inputs, baseline="out/a b.sarif")[0] == []


def test_it_runs_a_command(newcomer, project):
    run_action(newcomer, project, 2, executable="exportlint", run="echo $((6 * 7)) > ran")
    assert rules_in(project / "exportlint.sarif") == ["incomplete-analysis"]
    assert (project / "ran").read_text() == "42\n"
    assert "made no export" in (project / ".git/summary").read_text()


def test_trouble_leaves_no_output(newcomer, project):
    assert run_action(newcomer, project, 2, executable="exportlint", args="--what") == ([], "")


@pytest.mark.parametrize(("output", "status"), [("sarif", 0), ("report", 1)])
def test_actionlint_accepts_the_manuals_workflow(newcomer, project, output, status):
    workflow = re.search(r"```yaml\n# .github/workflows/.*?\n(.*?)```", MANUAL, re.DOTALL)[1]
    workflow = workflow.replace("OWNER/exportlint@REVISION", "./")
    (project / ".github/workflows").mkdir(parents=True)
    (project / ".github/workflows/lint.yml").write_text(
        workflow.replace("outputs.sarif", f"outputs.{output}")
    )
    (project / "action.yml").write_text((ROOT / "action.yml").read_text())
    newcomer.shell("actionlint", project, status)


def test_actionlint_accepts_the_release_workflow(newcomer):
    newcomer.shell("actionlint .github/workflows/release.yml", newcomer.clone)


def test_shellcheck_accepts_the_steps(newcomer, tmp_path):
    for step in ACTION["runs"]["steps"]:
        (tmp_path / "step.sh").write_text(step["run"])
        newcomer.shell("shellcheck -s bash step.sh", tmp_path)


def test_the_manuals_gitlab_job(newcomer, project):
    (job,) = yaml.safe_load(re.search(r"# .gitlab-ci.yml\n(.*?)```", MANUAL, re.DOTALL)[1]).values()
    assert "error[argument-mismatch]" in newcomer.shell("\n".join(job["script"]), project, 1)
    (issue,) = json.loads((project / job["artifacts"]["reports"]["codequality"]).read_text())
    assert issue["location"] == {"path": "export.py", "lines": {"begin": 13}}


def test_the_readme(newcomer, project):
    ((_, place, _),) = commands_in(newcomer.paste("In CI", project, status=1))
    assert place["file"] == "export.py"
    assert rules_in(project / "exportlint.sarif") == ["argument-mismatch"]
