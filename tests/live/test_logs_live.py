"""What real failed exports write, under every install."""

import pytest

from harness import lint
from measure_logs import failures, write_logs


@pytest.mark.parametrize("exporter", ["torchscript", "dynamo"])
def test_failures_are_explained(tmp_path, install, exporter):
    if exporter == "dynamo" and tuple(map(int, install.release.split("."))) < (2, 9):
        pytest.skip("the snippets need the dynamo exporter as it is from 2.9 on")
    snippets = failures(exporter)
    outputs = write_logs(install.python, exporter, snippets, tmp_path)
    failed = [output for output in outputs if not output.exported]
    assert len(failed) >= len(outputs) - 2  # Releases differ a little in what they refuse.
    wrong = []
    for output in failed:
        lines = snippets[output.name].splitlines()
        marked = [number for number, line in enumerate(lines, 1) if line.endswith("# here")]
        errors = [r for r in lint(output.log.parent, output.log.name) if r.level == "error"]
        is_explained = [error.rule for error in errors] == [output.name.split("/")[0]]
        if not is_explained or (
            marked and (errors[0].path, [errors[0].line]) != ("model.py", marked)
        ):
            wrong.append(f"{output.name}: {errors}")
    assert not wrong, "\n".join(wrong)
