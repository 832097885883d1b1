"""Microsoft's validator, with GitHub's rules on, over every report that the other tests wrote."""

import json
import os
import subprocess
from pathlib import Path

from harness import KEPT_REPORTS
from rule_files import ROOT

GITHUB_RULES = [
    "GH1001.ProvideRequiredLocationProperties",
    "GH1002.InlineThreadFlowLocations",
    "GH1003.ProvideRequiredRegionProperties",
    "GH1004.ReviewArraysThatExceedConfigurableDefaults",
    "GH1005.LocationsMustBeRelativeUrisOrFilePaths",
    "GH1006.ProvideCheckoutPath",
    "GH1007.ProvideFullyFormattedMessageStrings",
]
ENABLED = '<Property Key="RuleEnabled" Value="Error" Type="Driver.RuleEnabledState"/>'


def complaints(folder, reports):
    """The validator exits with 0 for an invalid log too, so its own report is what counts."""
    options = "".join(
        f'<Properties Key="{rule}.Options">{ENABLED}</Properties>' for rule in GITHUB_RULES
    )
    (folder / "github.xml").write_text(f"<Properties>{options}</Properties>")
    command = [os.environ["SARIF_MULTITOOL"], "validate", *reports, "--rule-kind", "Sarif;Ghas"]
    command += ["-c", "github.xml", "-o", "verdict.sarif", "--log", "ForceOverwrite"]
    command += ["--max-file-size-in-kb", "100000"]  # It passes over larger files in silence.
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]
    verdict = json.loads((folder / "verdict.sarif").read_text(encoding="utf-8-sig"))["runs"][0]
    return {
        (result["ruleId"], *result["message"].get("arguments", [])[1:3])
        for result in verdict["results"]
    }


def test_every_report_is_valid(tmp_path):
    reports = sorted(Path(KEPT_REPORTS).glob("*.sarif"))
    assert len(reports) > 100
    assert complaints(tmp_path, [*reports, *ROOT.glob("vscode-sarif-samples/.sarif/*")]) == set()


def test_the_validator_would_notice(tmp_path):
    report = json.loads((ROOT / "vscode-sarif-samples/.sarif/dict.sarif").read_text())
    del report["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["region"]
    (tmp_path / "broken.sarif").write_text(json.dumps(report))
    assert "GH1003" in {complaint[0] for complaint in complaints(tmp_path, ["broken.sarif"])}
