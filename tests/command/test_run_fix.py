"""`run --fix` and `run --diff`, around a script that plays the recorder's part."""

import json
import subprocess
import sys

import pytest
from test_verification import OFF, trial, verified

from harness import parse_report, run

SCRIPT = """\
import os, shutil, sys
import settings
STATE = "broken"
folder = os.environ["PYTHONPATH"].split(":")[0]
state = f"{STATE}-{settings.STATE}"
print("the script runs as", os.path.basename(__file__), __name__)
shutil.copy(f"{state}.part", f"{folder}/parts/1.export")
if os.path.exists(f"{state}.search"):
    shutil.copy(f"{state}.search", f"{folder}/search.json")
if STATE != "broken":
    for name in ("model.onnx", "new.txt"):
        with open(name, "w") as file:
            file.write("new")
    os.remove("old.txt")
"""
MENDED = SCRIPT.replace('STATE = "broken"', 'STATE = "mended"')
ATTEMPT = {"changes": ["a wrapper"], "stage": "verifies", "detail": "", "right": ["batch=3"]}
MISS = {"changes": ["odd sizes"], "stage": "differs", "detail": "width=9", "right": ["width=8"]}


def searched(folder, state, *files, **facts):
    edits = [
        {"path": str(folder / name), "hunks": [{"first": line, "end": line + 1, "text": text}]}
        for name, line, text in files
    ]
    found = {"changes": ["a wrapper"], "best": ATTEMPT, "listing": "wrap(model)\n", "files": edits}
    search = {"attempts": [MISS, ATTEMPT], **found, **facts}
    (folder / f"{state}.search").write_text(json.dumps(search))


def outcome(folder, state, is_sound):
    part = verified(trial() if is_sound else trial(OFF))
    (folder / f"{state}.part").write_text(json.dumps(part))


@pytest.fixture
def folder(tmp_path):
    files = {"job.py": SCRIPT, "settings.py": 'STATE = "a"\n', "model.onnx": "old", "old.txt": "a"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    outcome(tmp_path, "broken-a", False)
    outcome(tmp_path, "mended-a", True)
    searched(tmp_path, "broken-a", ("job.py", 2, 'STATE = "mended"\n'))
    return tmp_path


def repair(folder, *options):
    command = ["run", *options, "--", sys.executable, "job.py"]
    return run(folder, *command, env={"PYTHONDONTWRITEBYTECODE": "1"})


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_proven_patch_is_applied_and_its_files_stay(folder):
    done = repair(folder, "--fix")
    report = done.stdout.decode()
    assert done.returncode == 0 and (folder / "job.py").read_text() == MENDED
    assert report.count("the script runs as job.py __main__") == 2
    assert "attempt 1: odd sizes\n  the model differs from the original module at width=9" in report
    assert "repaired job.py: a wrapper" in report and "1 fixed" in report
    assert (folder / "model.onnx").read_text() == "new" and not (folder / "old.txt").exists()


def test_diff_prints_only_a_patch_and_changes_no_file(folder):
    before = contents(folder)
    done = repair(folder, "--diff")
    assert done.returncode == 1 and contents(folder) == before
    assert done.stdout.startswith(b"--- a/job.py\n") and b"the patch repairs" in done.stderr
    subprocess.run(["git", "apply"], input=done.stdout, cwd=folder, check=True)
    assert (folder / "job.py").read_text() == MENDED


def test_sarif_carries_the_patch_and_the_attempts(folder):
    repair(folder, "--diff", "--sarif", "out.sarif")
    report = parse_report((folder / "out.sarif").read_bytes())
    ((change,),) = [fix["artifactChanges"] for fix in report["results"][0]["fixes"]]
    assert change["replacements"][0]["insertedContent"]["text"] == 'STATE = "mended"\n'
    assert "attempt 2" in json.dumps(report["invocations"])


def test_a_patch_that_fails_its_proof_leaves_nothing(folder):
    outcome(folder, "mended-a", False)
    before = contents(folder)
    done = repair(folder, "--fix")
    assert done.returncode == 1 and contents(folder) == before
    assert b"still fails when it is run from the start" in done.stdout


def test_a_later_round_adds_an_imported_file_to_the_patch(folder):
    outcome(folder, "mended-a", False)
    outcome(folder, "mended-b", True)
    searched(folder, "mended-a", ("settings.py", 0, 'STATE = "b"\n'), alters=["opset"])
    done = repair(folder, "--fix")
    assert done.returncode == 0 and b"the repair changes the opset" in done.stdout
    assert (folder / "job.py").read_text() == MENDED
    assert (folder / "settings.py").read_text() == 'STATE = "b"\n'


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("sys\n", "sys  # é\n", 1).rstrip("\n").encode(),
        lambda text: ("# coding: latin-1, é\n" + text.replace("\n", "; ", 1)).encode("latin-1"),
    ],
)
def test_every_other_byte_stays(folder, saved):
    (folder / "job.py").write_bytes(saved(SCRIPT))
    assert repair(folder, "--fix").returncode == 0
    assert (folder / "job.py").read_bytes() == saved(MENDED)


def test_without_a_repair_the_report_says_how_far_the_search_got(folder):
    search = {"attempts": [MISS], "best": MISS, "out_of_time": True}
    (folder / "broken-a.search").write_text(json.dumps(search))
    before = contents(folder)
    done = repair(folder, "--fix")
    assert done.returncode == 1 and contents(folder) == before
    assert b"the best model (odd sizes) is right at: width=8" in done.stdout
    assert b"--search-time" in done.stdout


def test_diff_without_a_repair_shows_the_findings_on_standard_error(folder):
    (folder / "broken-a.search").write_text(json.dumps({"attempts": [MISS], "best": MISS}))
    done = repair(folder, "--diff")
    assert done.returncode == 1 and not done.stdout
    assert b"error[output-mismatch]" in done.stderr and b"no repair verifies" in done.stderr


def test_lines_are_printed_for_a_call_that_cannot_be_edited(folder):
    searched(folder, "broken-a")
    done = repair(folder, "--fix")
    assert done.returncode == 1 and b"\n    wrap(model)\n" in done.stdout


def test_an_excluded_file_is_not_changed(folder):
    (folder / ".exportlint.yaml").write_text("version: 1\nexclude: [settings.py]\n")
    searched(folder, "broken-a", ("job.py", 2, 'STATE = "mended"\n'), ("settings.py", 0, "\n"))
    before = contents(folder)
    done = repair(folder, "--fix")
    assert done.returncode == 1 and contents(folder) == before
    assert b"settings.py may not be changed (it is excluded)" in done.stdout


def test_a_sound_export_is_left_alone(folder):
    outcome(folder, "broken-a", True)
    before = contents(folder)
    assert repair(folder, "--fix").returncode == 0 and contents(folder) == before


@pytest.mark.parametrize("is_sound", [False, True])
def test_plain_run_suggests_a_search_for_an_error(folder, is_sound):
    outcome(folder, "broken-a", is_sound)
    assert (b"run --diff" in repair(folder).stdout) != is_sound


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--fix", "--no-verify"], b"must be verified"),
        (["--diff", "--no-repeat"], b"must be verified"),
        (["--search-time", "5"], b"needs --fix or --diff"),
        (["--fix", "--search-time", "0"], b"a number from 1"),
    ],
)
def test_options_that_make_no_sense(folder, options, words):
    done = repair(folder, *options)
    assert done.returncode == 2 and words in done.stderr


def test_an_error_in_the_baseline_still_needs_its_repair(folder):
    (folder / "broken-a.search").unlink()
    repair(folder, "--sarif", "base.sarif")
    assert repair(folder, "--baseline", "base.sarif").returncode == 0
    assert repair(folder, "--baseline", "base.sarif", "--fix").returncode == 1


def tree(folder):
    def state(path):
        if path.is_symlink():
            return path.readlink()
        return path.stat().st_mode, path.is_file() and (path.stat().st_mtime_ns, path.read_bytes())

    return {path: state(path) for path in folder.rglob("*")}


@pytest.mark.parametrize(
    "change",
    [
        "shutil.rmtree('out'); os.mkdir('out'); write('out/best.onnx')",
        "os.rename('out', 'out.bak'); os.mkdir('out'); write('out/best.onnx')",
        "os.mkdir('next'); write('next/best.onnx'); shutil.rmtree('out'); os.rename('next', 'out')",
        "shutil.move('../data/weights', 'out')",
        "shutil.move('../data', 'out')",
        "os.rename('.cache/weights', 'weights')",
        "os.remove('out/best.onnx'); os.symlink('deep/notes', 'out/best.onnx')",
        "os.remove('latest'); write('latest')",
        "os.remove('latest'); os.symlink('old.txt', 'latest')",
        "write('latest')",
        "os.link('out/best.onnx', 'second')",
        "os.truncate('out/best.onnx', 1)",
        "os.remove('out/deep/notes')",
        "write('.env')",
        "import torch; torch.save(None, f='out/deep/notes')",
        "import torch.jit; torch.jit.RecursiveScriptModule().save('out/deep/notes')",
        "import torch.jit; torch.jit.ScriptModule().save('out/deep/notes')",
        "write('../data/draft'); os.replace('../data/draft', 'out/best.onnx')",
        "os.chdir('out'); write('best.onnx'); write('größe'); os.chdir('..')",
        "shutil.rmtree('out/deep'); os.symlink('../../data', 'out/deep')",
        "write(b'out/\\xff')" if sys.platform == "linux" else "pass",
        "os.remove('latest'); os.mkdir('latest'); write('latest/a')",
    ],
)
def test_diff_puts_back_what_the_patched_run_changed(tmp_path_factory, folder, change):
    outer = tmp_path_factory.mktemp("outer")
    folder = folder.rename(outer / "project")
    for name in (
        "out/best.onnx",
        "out/deep/notes",
        ".cache/weights",
        ".env",
        "../data/weights",
        "../data/notes",
    ):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(name)
    (folder / "torch").mkdir()
    save = "save = lambda obj, f: __import__('os').system(f'echo >{f}')\n"
    (folder / "torch/__init__.py").write_text(save)
    classes = (f"class {kind}ScriptModule:\n    {save}" for kind in ("", "Recursive"))
    (folder / "torch/jit.py").write_text("".join(classes))
    (folder / "out/deep/notes").chmod(0o700)
    (folder / "latest").symlink_to("out/best.onnx")
    write = "    write = lambda name: open(name, 'w').write('new')\n"
    (folder / "job.py").write_text(f"{SCRIPT}{write}    {change}\n")
    searched(folder, "broken-a", ("job.py", 2, 'STATE = "mended"\n'))
    before = tree(outer)
    done = repair(folder, "--diff")
    assert done.returncode == 1 and b"the patch repairs" in done.stderr
    assert tree(outer) == before


def test_the_patched_run_gets_no_variable_that_the_first_run_set(folder):
    script = SCRIPT + (
        "assert 'DECOY' not in str(os.environ)\n"
        "open(f'{folder}/parts/1.variables', 'w').write('MY_TOKEN=DECOY-123\\0')\n"
    )
    (folder / "job.py").write_text(script)
    assert repair(folder, "--fix").returncode == 0


def test_what_cannot_be_put_back_is_saved(folder):
    (folder / "job.py").write_text(f"{SCRIPT}    os.system('mkdir -p old.txt/made')\n")
    done = repair(folder, "--diff")
    (saved,) = folder.glob("old.txt.*")
    assert done.returncode == 2 and saved.name.encode() in done.stderr and saved.read_text() == "a"


def only_warns(folder, state):
    """As a model with dropout in it does, whose trials decide nothing."""
    part = verified(trial())
    part["model"]["training_layer"] = "drop"
    part["arguments"].append({"keyword": "training", "value": {"kind": "str", "value": "PRESERVE"}})
    (folder / f"{state}.part").write_text(json.dumps(part))
    (folder / f"{state}.search").write_text(json.dumps({"attempts": [MISS]}))


@pytest.mark.parametrize("state", ["broken-a", "mended-a"])
def test_a_model_that_fails_its_trials_is_unsound_though_it_only_warns(folder, state):
    only_warns(folder, state)
    done = repair(folder, "--fix")
    assert done.returncode == 1 and (folder / "job.py").read_text() == SCRIPT
    assert b"no repair verifies" in done.stdout


OLD_CALL = """\
import torch
class Net(torch.nn.Module):
    def forward(self, x):
        return x
torch.onnx.dynamo_export(Net().eval(), torch.ones(2))
"""
NEW_TORCH = """\
import os, shutil, types
__version__ = "2.9.0"
ones, nn = str, types.SimpleNamespace(Module=type("Module", (), {"eval": lambda it: it}))
onnx = types.ModuleType("torch.onnx")
parts = os.environ["PYTHONPATH"].split(":")[0] + "/parts"
onnx.export = lambda *args, dynamo: shutil.copy("mended-a.part", f"{parts}/1.export")
"""


def test_a_call_of_a_removed_function_is_repaired_without_a_search(folder):
    (folder / "job.py").write_text(OLD_CALL)
    (folder / "torch.py").write_text(NEW_TORCH)
    done = repair(folder, "--fix")
    assert done.returncode == 0 and b"the fixes of the findings" in done.stdout
    assert "export(Net().eval(), (torch.ones(2),), dynamo=True)" in (folder / "job.py").read_text()
