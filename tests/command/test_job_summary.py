"""The page that `run --format github` leaves for a reviewer."""

import html
import json
import re
import sys

from test_verification import HEIGHT, OFF, WIDTH, at, trial, verified

from harness import run
from records import SOURCE, export, record_of


def summary_of(folder, *exports, options=("--format", "github"), **variables):
    (folder / "export.py").write_text(SOURCE)
    (folder / "record.json").write_text(json.dumps(record_of(*exports)))
    (folder / "summary.md").write_text("Earlier\n")
    variables["GITHUB_STEP_SUMMARY"] = "summary.md"
    run(folder, "check", *options, "record.json", env=variables)
    return (folder / "summary.md").read_text()


def as_read(markdown):
    return html.unescape(re.sub("</?code>", "", markdown))


def test_each_export_has_its_outcome_and_its_sizes(tmp_path):
    inputs = [{"name": "x", "dtype": "float32", "shape": [16, 17]}]
    sound = verified(trial(), at(17, inputs=inputs), at(40, pytorch_error="long"), axes=[WIDTH])
    exports = [
        sound,
        verified(trial(), at(18, OFF), axes=[WIDTH]),
        verified(trial(), at(17), axes=[WIDTH, HEIGHT]),
        verified(mode="off"),
        export("x", ()),
    ]
    start, *sections = as_read(summary_of(tmp_path, *exports)).split("\n### ")
    assert start.startswith("Earlier\n\n## exportlint\n\n2 errors")
    assert "| error output-mismatch | export.py:" in start
    assert sections[0] == (
        "Model, exported at export.py:20\n\n"
        "torch.onnx.export succeeded under PyTorch 2.9.\n\n"
        "**Verified: ONNX Runtime 1.24.2 agrees with PyTorch on 2 inputs.**\n\n"
        "| Compared | Inputs | Result |\n| --- | --- | --- |\n"
        "| on the sample |  | agrees |\n"
        "| at width = 17 | x [16, 17] | agrees |\n"
        "| at width = 40 |  | not compared: the PyTorch model does not take these inputs |\n"
    )
    assert "**Mismatch: " in sections[1] and "| at width = 18 |  | fails: the output" in sections[1]
    assert "**Not verified in full" in sections[2]
    assert "**Not compared" in sections[3] and "|" not in sections[3]
    assert "torch.onnx.export failed" in sections[4] and "**Not compared" in sections[4]


def test_a_users_text_stays_text(tmp_path):
    name = "a|b <img src=x> [c](https://example.com) *d* @e hunter2hunter2"
    wrong = verified(trial({**OFF, "name": name + "\n# f"}))
    summary = summary_of(tmp_path, wrong, HF_TOKEN="hunter2hunter2")
    assert name.replace("hunter2", "*" * 7) in as_read(summary) and "hunter2" not in summary
    assert not re.search(r"a\||<img|\[c|://|\*d|@e|\n# f", summary)


def test_only_the_github_format_writes_one(tmp_path):
    assert summary_of(tmp_path, verified(trial()), options=()) == "Earlier\n"


def test_a_run_without_an_export_says_so(tmp_path):
    command = ["run", "--format", "github", "--", sys.executable, "-c", "pass"]
    run(tmp_path, *command, env={"GITHUB_STEP_SUMMARY": "summary.md"})
    assert "Failure: the command made no export" in (tmp_path / "summary.md").read_text()
