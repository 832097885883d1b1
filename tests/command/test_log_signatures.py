"""The signatures in rules/: each can match, and typical messages reach the right one."""

import re

import pytest
import yaml

from harness import lint
from rule_files import ROOT, rules

MESSAGES = yaml.safe_load((ROOT / "tests" / "logs" / "messages.yaml").read_text(encoding="utf-8"))
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
FROM_CONTEXT = {"exception", "op", "opset", "release"}


def signatures(rule):
    for message in rules()[rule]["messages"].values():
        for signature in message.get("signatures", []):
            yield message, {"says": signature} if isinstance(signature, str) else signature


@pytest.mark.parametrize(
    ("rule", "case"), [(rule, case) for rule, cases in MESSAGES.items() for case in cases]
)
def test_message(tmp_path, rule, case):
    log, expected = case.split(" => ")
    (result,) = lint(tmp_path, "-", input=log.encode())
    assert (result.level, result.rule) == ("error", rule)
    assert expected in result.text


def test_every_signature_can_fill_its_message():
    for rule in rules():
        for message, signature in signatures(rule):
            captured = set(PLACEHOLDER.findall(str(signature))) | set(signature.get("facts", {}))
            needed = set(PLACEHOLDER.findall(message["text"] + message["help"]))
            if message is rules()["removed-api"]["messages"]["missing-name"]:
                captured.add("expected")  # From the table of names.
            assert needed <= captured | FROM_CONTEXT, (rule, signature)


def log_for(signature):
    """The least output that has every part of the signature."""

    def spell(key):
        return PLACEHOLDER.sub("12", signature.get(key, "").replace("op='{name}", "op='aten.abs"))

    if "warns" in signature:
        return f"model.py:1: UserWarning: {spell('warns')}\n"
    file, _, function = spell("through").partition(":")
    translation = '  File "/torch/onnx/symbolic_opset9.py", line 1, in relu\n'
    return (
        f"[W onnx.cpp:1] Warning: {spell('after')}\nTraceback (most recent call last):\n"
        f'{translation}  File "/site-packages/{file}", line 1, in {function or "f"}\n'
        f"RuntimeError: {spell('says')} in opset 9\n"
    )


@pytest.mark.parametrize("rule", [rule for rule in rules() if any(signatures(rule))])
def test_no_signature_is_shadowed_by_another_rules(tmp_path, rule):
    shadowed = []
    for _, signature in signatures(rule):
        if not signature.get("generic"):
            results = lint(tmp_path, "-", input=log_for(signature).encode())
            if [result.rule for result in results] != [rule]:
                shadowed.append((signature, results))
    assert not shadowed
