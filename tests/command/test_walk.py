"""What a folder gives: Git's ignore rules, data sets, and broken files."""

import io
import os
import random
import subprocess
import zipfile

import pytest

from graphs import blocked
from harness import lint, run

BAD_CALL = "import torch\ntorch.onnx.export(m, x, 'm.onnx', opset=11)\n"


@pytest.fixture
def repository(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("GIT_", "XDG_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    git(tmp_path, "init", "-q", "top")
    return tmp_path / "top"


def git(folder, *arguments):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=folder, text=True)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def sources(folder, *names):
    write(folder, dict.fromkeys(names, BAD_CALL))


def checked(folder, *paths):
    results = lint(folder, "--torch=2.4", *(paths or ["."]))
    return sorted({result.path for result in results if result.level == "error"})


FOLDERS = ["a", "b", "ab", "a b", "c.py"]
FILES = ["x.py", "y.py", "xy.py", "#x.py", "!y.py", "[x].py", " x.py"]
PARTS = [*FOLDERS, *FILES, "*", "**", "**", "a*", "*.py", "?.py", "[xy].py", "[!x].py", "[a-b]"]
PARTS += ["\\#x.py", "\\!y.py", "\\[x].py", "a\\ b", "*y**", "a\\ "]


def random_rules(pick):
    lines = []
    for _ in range(pick.randint(0, 5)):
        body = "/".join(pick.choices(PARTS, k=pick.choice([1, 1, 1, 2, 2, 3])))
        start = pick.choice(["", "", "!"]) + pick.choice(["", "", "/"])
        end = pick.choice(["", "", "", "/"]) + pick.choice(["", "", "  "])
        lines.append(start + body + end + pick.choice(["\n", "\r\n"]))
    return "".join(lines)


@pytest.mark.parametrize("seed", range(int(os.environ.get("EXPORTLINT_SEEDS", "40"))))
def test_git_agrees(repository, seed):
    pick = random.Random(seed)
    folders = [""] + ["/".join(pick.choices(FOLDERS, k=pick.randint(1, 3))) + "/" for _ in range(9)]
    sources(repository, *(folder + name for folder in folders for name in pick.sample(FILES, 4)))
    lists = [f"{folder}.gitignore" for folder in ["", "a/", *folders[1:4]]]
    lists += [".git/info/exclude", "../.config/git/ignore"]
    write(repository, {name: random_rules(pick) for name in lists})
    listing = git(repository, "ls-files", "-z", "--others", "--exclude-standard").split("\0")
    assert checked(repository) == sorted(name for name in listing if name.endswith(".py"))


def test_what_is_named_is_checked(repository):
    sources(repository, "a.py", "out/b.py", "out/c_pb2.py")
    write(repository, {".gitignore": "a.py\nout/\n*_pb2.py\n"})
    assert checked(repository) == []
    assert checked(repository, "a.py", "out") == ["a.py", "out/b.py"]
    assert checked(repository, "--force-exclude", "a.py") == ["a.py"]


def test_rules_above_the_working_folder_hold_up_to_the_top(repository):
    sources(repository, "src/a.py", "src/b.py", "src/c.py", "src/inner/a.py")
    write(repository, {".gitignore": "\ufeffa.py\n/src/b.py\n", "../.gitignore": "c.py\n"})
    git(repository, "init", "-q", "src/inner")
    assert checked(repository / "src") == ["c.py", "inner/a.py"]


def test_without_a_repository_only_dot_ignore_holds(tmp_path):
    sources(tmp_path, "a.py", "b.py")
    write(tmp_path, {".gitignore": "a.py\n", ".ignore": "b.py\n"})
    assert checked(tmp_path) == ["a.py"]


def test_dot_ignore_wins_over_a_nearer_gitignore(repository):
    sources(repository, "src/a.py", "src/b.py")
    write(repository, {"src/.gitignore": "*.py\n", ".ignore": "!a.py\n"})
    assert checked(repository) == ["src/a.py"]


def test_a_linked_work_tree_and_a_configured_list(repository):
    git(repository, "commit", "-qm", "Start", "--allow-empty")
    git(repository, "worktree", "add", "-q", "../linked")
    git(repository, "config", "--global", "core.excludesFile", "~/my #list")
    write(repository, {".git/info/exclude": "a.py\n", "../my #list": "b.py\n"})
    sources(repository.parent / "linked", "a.py", "b.py", "c.py")
    assert checked(repository.parent / "linked") == ["c.py"]


def test_ignored_models_are_counted_unless_they_are_named(repository):
    names = ["a.onnx", "out/deep/b.pt2", "out/c.py", "env/pyvenv.cfg", "env/d.onnx", "weights.pt"]
    write(repository, {".gitignore": "*.onnx\n*.pt\nout/\nenv/\n", **dict.fromkeys(names, "")})
    assert b"; 2 ignored models passed over" in run(repository, "check", ".").stdout
    assert b"; 1 ignored model passed over" in run(repository, "check", ".", "a.onnx").stdout


def test_models_in_a_build_folder_are_counted(tmp_path):
    write(tmp_path, dict.fromkeys(["build/a.onnx", "dist/b.pt2", "build/lib/c.py"], ""))
    assert b"; 2 ignored models passed over" in run(tmp_path, "check", ".").stdout


def test_scripts_at_the_top_of_a_build_folder_are_the_users(tmp_path):
    files = {"build/export.py": "", "build/a.ir": blocked(), "build/lib/a.ir": blocked()}
    files |= {"dist/.hidden.py": "", "dist/a.ir": blocked()}
    write(tmp_path, {**files, "out/CMakeCache.txt": "", "out/made.py": "", "out/a.ir": blocked()})
    assert checked(tmp_path) == ["build/a.ir"]


def test_a_data_set_is_not_read_and_hides_nothing_beside_it(tmp_path):
    write(tmp_path, {f"data/{index:04}.txt": "0 0.5 0.5 1 1\n" for index in range(300)})
    write(tmp_path, dict.fromkeys(["data/9999.txt", "data/graph.txt", "zoo/a.txt"], blocked()))
    assert checked(tmp_path) == ["data/graph.txt", "zoo/a.txt"]
    remark = b"did not open 45 files of what looks like a data set, starting in data\n"
    assert remark in run(tmp_path, "check", ".").stderr
    assert checked(tmp_path, "data/9999.txt") == ["data/9999.txt"]


def test_many_graphs_are_no_data_set(tmp_path):
    write(tmp_path, {f"{index}.txt": blocked() if index % 2 else "" for index in range(600)})
    assert len(checked(tmp_path)) == 300


def test_a_graph_is_found_after_other_text_and_in_utf16(tmp_path):
    write(tmp_path, {"a.txt": "step\n" * 50_000 + blocked(), "b.txt": blocked().encode("utf-16")})
    assert checked(tmp_path) == ["a.txt", "b.txt"]


@pytest.mark.parametrize(
    ("name", "status"), [("m.onnx", 2), ("m.pt2", 2), ("a.py", 2), ("latest.pt", 0)]
)
def test_a_broken_link_is_named(tmp_path, name, status):
    (tmp_path / name).symlink_to("gone")
    done = run(tmp_path, "check", ".")
    assert done.returncode == status and f"{name}: it is a broken link".encode() in done.stderr
    assert run(tmp_path, "check", "--exclude", name, ".").stderr == b""


def cut_archive(*members):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in members:
            writer.writestr(f"net/{name}", data)
    return archive.getvalue()[:500]


def test_a_truncated_module_is_told_from_a_truncated_checkpoint(tmp_path):
    tensor = ("data/0", bytes(1000))
    broken = {
        "empty.jit": b"",
        "empty.pt2": b"",
        "module.pt": cut_archive(tensor),
        "program.pt2": cut_archive(tensor),
        "weightless.pt": cut_archive(("data.pkl", b"\x80\x02c__torch__\nNet\n" + bytes(1000))),
    }
    write(tmp_path, {**broken, "weights.pt": cut_archive(("data.pkl", b"\x80\x02}."), tensor)})
    assert checked(tmp_path) == sorted(broken)
    assert checked(tmp_path, "--force-exclude", "weights.pt", "module.pt") == ["module.pt"]
