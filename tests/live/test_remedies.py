"""The known faults against the real exporters: each example fails, and each remedy works."""

import json
import os
import subprocess

import pytest

from harness import BINARY
from rule_files import ROOT, remedies

FAULTS, CHANGES = remedies("faults"), remedies("changes")


def export_all(install, folder, cases):
    """By the keys of `cases`, how many errors each export gave, and its report."""
    done = subprocess.run(
        [install.python, "-B", "-m", "in_torch.remedies"],
        input=json.dumps({"job": "export", "cases": list(cases.values()), "folder": str(folder)}),
        env={
            **os.environ,
            "PYTHONPATH": os.pathsep.join([str(ROOT / "tools"), str(ROOT / "python")]),
            "EXPORTLINT": str(BINARY),
        },
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert done.returncode == 0, done.stderr[-3000:]
    crashed = {"errors": None, "report": "the example raised, or its process died"}
    return {key: found or crashed for key, found in zip(cases, json.loads(done.stdout))}


def cases_of(fault):
    """The example is exported without retries, so that its advice comes from the table alone."""
    options = {"dynamo": fault["exporter"] == "dynamo"} if "exporter" in fault else {}
    plain = {"code": fault["example"], "options": options, "repeat": True}
    by_hand = [name for name in fault.get("changes", []) if "example" in CHANGES[name]]
    is_mismatch = any(sign.get("rule") == "output-mismatch" for sign in fault["signs"])
    needs_repeats = by_hand or is_mismatch or "only-if-tried" in fault
    yield "as it is", {**plain, "repeat": bool(needs_repeats)}
    if "advice" in fault:
        yield "advice", {**plain, "code": fault["example"] + fault["advised"]}
    for name in fault.get("changes", []):
        how = {"export": CHANGES[name]["example"]} if name in by_hand else {"change": name}
        yield name, {**plain, **how}


def words_for(fault):
    helps = [CHANGES[name]["help"] for name in fault.get("changes", [])]
    helps = ["(tried: the "] if "only-if-tried" in fault else helps
    return [text.strip() for text in (fault.get("cause"), fault.get("advice"), *helps) if text]


def is_sound(found):
    """A quantized model can only be seen to run, and some models take only the sample's sizes."""
    compared = ("agrees with PyTorch", "is quantized", "compared only at the sample's size")
    return found["errors"] == 0 and any(words in found["report"] for words in compared)


def test_each_fault_is_named_and_each_remedy_works(tmp_path, install):
    chosen = os.environ.get("EXPORTLINT_FAULTS", "").split() or FAULTS
    faults = {name: FAULTS[name] for name in chosen if FAULTS[name]["install"] == install.release}
    if not faults:
        pytest.skip("no example is for this release")
    cases = {(name, how): case for name in faults for how, case in cases_of(faults[name])}
    wrong = []
    for (name, how), found in export_all(install, tmp_path, cases).items():
        is_named = found["errors"] and all(it in found["report"] for it in words_for(faults[name]))
        if not (is_named if how == "as it is" else is_sound(found)):
            wrong.append(f"{name}, {how}:\n{found['report']}")
    assert not wrong, "\n".join(wrong)


T5 = """\
from transformers import T5Config, T5Model
model = T5Model(T5Config(vocab_size=8, d_model=8, d_kv=4, d_ff=8, num_layers=1, num_heads=2))
model.config.use_cache = False
args = (torch.randint(8, (2, 3)), torch.ones(2, 3, dtype=torch.long), torch.randint(8, (2, 4)))
"""
WHISPER = """\
from transformers import WhisperConfig, WhisperModel
model = WhisperModel(WhisperConfig(
    vocab_size=8, d_model=8, encoder_layers=1, decoder_layers=1, encoder_attention_heads=1,
    decoder_attention_heads=1, encoder_ffn_dim=8, decoder_ffn_dim=8, num_mel_bins=2,
    max_source_positions=4, pad_token_id=0, bos_token_id=1, eos_token_id=2))
args = (torch.randn(1, 2, 8), None, torch.randint(8, (1, 3)))
"""


def test_one_run_shows_the_blocker_behind_a_cache(tmp_path, install):
    if install.release != "2.16":
        pytest.skip("the blockers are those of transformers 5")
    cases = {
        "t5": {"code": T5, "options": {"dynamo": True}, "repeat": True},
        "whisper": {"code": WHISPER, "options": {"dynamo": False}, "repeat": True},
    }
    t5, whisper = export_all(install, tmp_path, cases).values()
    assert t5["errors"] == 2 and "`model.decoder.config.use_cache = False`" in t5["report"]
    assert "of class T5Attention, at transformers/models/t5/modeling_t5.py:" in t5["report"]
    assert '`model.set_attn_implementation("eager")`' in t5["report"]
    assert "the model then exports and agrees with PyTorch" in t5["report"]
    assert whisper["errors"] == 2 and "`model.config.use_cache = False`" in whisper["report"]
    assert "at transformers/masking_utils.py:" in whisper["report"]
