"""Microsoft's validator, with GitHub's rules on, over what the other tests reported."""

import json
import os
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlparse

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
        if not asks_for_a_line_in_a_binary_file(folder, result)
    }


def asks_for_a_line_in_a_binary_file(folder, complaint):
    """docs/contributing/sarif.md says why those have none. Only they bring their own hash."""
    if complaint["ruleId"] != "GH1003":
        return False
    uri = complaint["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    report = json.loads((folder / unquote(urlparse(uri).path)).read_text())
    index = int(re.search(r"results\[(\d+)]", complaint["message"]["arguments"][0])[1])
    return "primaryLocationLineHash" in report["runs"][0]["results"][index]["partialFingerprints"]


def kind_of(result):
    """What the validator could tell apart: the structure, the rule, and the sorts of character."""
    text = json.dumps({**result, "partialFingerprints": None}, ensure_ascii=False)
    keys = tuple(sorted(set(re.findall(r'"(\w+)": ', text))))
    uris = {re.sub(r"\w+", "", uri) for uri in re.findall(r'"uri": "([^"]*)', text)}
    marks = frozenset(re.findall(r"[{}\[\]\\<]", result["message"]["text"]))
    return result["ruleId"], result["level"], keys, frozenset(uris), marks


def condensed(folder, reports):
    """One report for each tool section, with each kind of result once.

    The reports themselves are mostly the same descriptions of rules, and far too slow to validate.
    """
    logs, seen = {}, set()
    for path in reports:
        log = json.loads(path.read_bytes())
        run = log["runs"][0]
        results, notifications = run["results"], run["invocations"][0]["toolExecutionNotifications"]
        run["results"] = []
        del notifications[3:]
        rules = tuple(rule["id"] for rule in run["tool"]["driver"]["rules"])
        kept = logs.setdefault((rules, *sorted({n["level"] for n in notifications})), log)["runs"][
            0
        ]["results"]
        for result in results:
            # GitHub has no place for a file outside the checkout, and says so (GH1006).
            if kind_of(result) not in seen and '"uri": "file:' not in json.dumps(result):
                seen.add(kind_of(result))
                kept.append(result)
    for index, log in enumerate(logs.values()):
        (folder / f"{index}.sarif").write_text(json.dumps(log))
    return [folder / f"{index}.sarif" for index in range(len(logs))]


def test_every_kind_of_result_is_valid(tmp_path):
    reports = sorted(Path(KEPT_REPORTS).glob("*.sarif"))
    assert len(reports) > 100
    samples = ROOT.glob("vscode-sarif-samples/.sarif/*")
    assert complaints(tmp_path, [*condensed(tmp_path, reports), *samples]) == set()


def test_the_validator_would_notice(tmp_path):
    report = json.loads((ROOT / "vscode-sarif-samples/.sarif/dict.sarif").read_text())
    del report["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["region"]
    (tmp_path / "broken.sarif").write_text(json.dumps(report))
    assert "GH1003" in {complaint[0] for complaint in complaints(tmp_path, ["broken.sarif"])}
