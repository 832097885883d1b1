"""The signatures in rules/: each can match, and typical messages reach the right one."""

import re
import textwrap

import pytest
import yaml

from harness import lint
from rule_files import ROOT, rules

MESSAGES = yaml.safe_load((ROOT / "tests" / "logs" / "messages.yaml").read_text(encoding="utf-8"))
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
FROM_CONTEXT = {"exception", "op", "opset", "release", "subject"}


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


def without_class(message):
    return re.sub(r"^[\w.]+Error: ", "", message)


PASTES = {
    "without its class": without_class,
    "wrapped at words": lambda message: textwrap.fill(message, 45, break_long_words=False),
    "cut into rows": lambda message: "\n".join(re.findall(".{1,61}", message)),
    "in backticks": lambda message: f"The export ends with `{message}` on my laptop.",
    "in a sentence": lambda message: textwrap.fill(
        f"Since the upgrade all that I get is {without_class(message)}", 70, break_long_words=False
    ),
}


@pytest.mark.parametrize("form", PASTES)
def test_a_message_is_known_however_it_is_pasted(tmp_path, form):
    cases = [(rule, case.split(" => ")[0]) for rule, cases in MESSAGES.items() for case in cases]
    cases.remove(("unrecognized-failure", "Killed"))  # A word that any sentence may have.
    for number, (_, message) in enumerate(cases):
        (tmp_path / f"{number}.txt").write_text(PASTES[form](message), encoding="utf-8")
    results = lint(tmp_path, *(f"{number}.txt" for number in range(len(cases))))
    found = {(result.path, result.rule) for result in results if result.level == "error"}
    missed = [text for n, (rule, text) in enumerate(cases) if (f"{n}.txt", rule) not in found]
    assert not missed
