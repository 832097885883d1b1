"""What an editor is given. tests/viewers shows such reports in a real viewer."""

import json
import re
import shlex

from rule_files import ROOT


def fixes_in(project):
    (result,) = json.loads((project / ".sarif/exportlint.sarif").read_text())["runs"][0]["results"]
    return result["fixes"]


def test_the_readme(newcomer, project):
    newcomer.paste("In an editor", project, status=1)
    assert fixes_in(project)


def test_the_manuals_task(newcomer, project):
    page = (ROOT / "docs/editors.md").read_text()
    (task,) = json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])["tasks"]
    newcomer.shell(shlex.join([task["command"], *task["args"]]), project)
    assert fixes_in(project)
