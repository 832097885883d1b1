"""pip, the wheel, and the man page and completions that they install."""

import os
import pty
import re
import select
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from graphs import blocked
from lsp_client import Client
from rule_files import ROOT

LIST_PACKAGE = """python -c 'import exportlint, pathlib
folder = pathlib.Path(exportlint.__file__).parent
print(*sorted(str(path.relative_to(folder)) for path in folder.rglob("*.py")))'"""


def assert_installed(newcomer, prefix):
    (newcomer.home / "graph.ir").write_text(blocked())
    path = f"{prefix}/bin"
    assert "1 error" in newcomer.shell(f"{path}/exportlint check graph.ir", status=1)
    package = ROOT / "python/exportlint"
    modules = sorted(str(path.relative_to(package)) for path in package.rglob("*.py"))
    assert newcomer.shell(f"{path}/{LIST_PACKAGE}").split() == modules


def test_from_a_clone(newcomer):
    assert_installed(newcomer, newcomer.home / "venv")
    assert newcomer.shell("git status --porcelain", newcomer.clone) == ""


def test_from_a_git_url(newcomer):
    prefix = newcomer.new_environment("from-git")
    newcomer.shell(f"{prefix}/bin/pip install git+file://{newcomer.clone}")
    assert_installed(newcomer, prefix)


@pytest.fixture(scope="module")
def wheel(newcomer):
    newcomer.shell("~/exportlint/scripts/wheel")
    (built,) = newcomer.home.glob("dist/exportlint-*-py3-none-manylinux2014_*.whl")
    return built


@pytest.fixture(scope="module")
def from_wheel(newcomer, wheel):
    prefix = newcomer.new_environment("from-wheel")
    newcomer.shell(f"{prefix}/bin/pip install --no-index {wheel}")
    return prefix


def test_the_wheel_has_its_libraries_licences(wheel):
    with zipfile.ZipFile(wheel) as archive:
        texts = {Path(n).stem: archive.read(n) for n in archive.namelist() if "/licenses/" in n}
    for library in ("jansson", "protobuf-c", "utf8proc", "yaml", "z", "zig"):
        assert b"Copyright" in texts[library]


def test_the_wheel_runs_a_script_and_serves_an_editor(newcomer, from_wheel, project):
    command = from_wheel / "bin/exportlint"
    (project / "fails.py").write_text("import torch\ntorch.onnx.export(torch.nn.ReLU(), (), 'a')\n")
    python = os.environ["EXPORTLINT_PYTHONS"].split()[0]
    assert "--> fails.py:2" in newcomer.shell(f"{command} run -- {python} fails.py", project, 1)
    client = Client([command, "server"], project, env=newcomer.environment)
    client.initialize()
    client.settle()
    assert client.diagnostics["export.py"][0]["code"] == "argument-mismatch"
    assert "found by the last `exportlint run`" in client.diagnostics["fails.py"][0]["message"]
    assert client.stop() == 0


def test_the_wheel_needs_only_an_old_libc(newcomer, from_wheel, tmp_path):
    prefix = from_wheel
    assert_installed(newcomer, prefix)
    needed = re.findall(r"GLIBC_(\S+)", newcomer.shell(f"readelf -V {prefix}/bin/exportlint"))
    assert max(tuple(map(int, version.strip("()").split("."))) for version in needed) <= (2, 17)

    bare = tmp_path / "bare"  # A machine that has libc and nothing else.
    for library in re.findall(r"/\S+", newcomer.shell(f"ldd {prefix}/bin/exportlint")):
        assert re.match(r"(ld-linux|lib(c|m|dl|pthread|rt)\.so)", Path(library).name)
        (bare / library[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(library, bare / library[1:])
    shutil.copy(prefix / "bin/exportlint", bare)
    (bare / "graph.ir").write_text(blocked())
    enter = "chroot " if os.geteuid() == 0 else "unshare --map-root-user --root="
    assert "1 error" in newcomer.shell(f"{enter}{bare} /exportlint check graph.ir", status=1)


def test_a_build_ends_by_naming_what_is_missing(newcomer, tmp_path):
    """pkg-config is shown every library but two."""
    for name in ("libprotobuf-c", "libutf8proc", "zlib"):
        folder = newcomer.shell(f"pkg-config --variable pcfiledir {name}").strip()
        shutil.copy(f"{folder}/{name}.pc", tmp_path)
    hidden = {"PKG_CONFIG_LIBDIR": str(tmp_path), "PKG_CONFIG_PATH": "", "CMAKE": "false"}
    log = newcomer.shell("pip wheel --no-deps ~/exportlint", tmp_path, 1, **hidden)
    end = log.split("[end of output]")[0].strip().splitlines()[-6:]
    assert end[0].endswith("sudo apt-get install libjansson-dev libyaml-dev")
    assert end[2].endswith("brew install jansson libyaml")

    (tmp_path / "uname").write_text("#!/bin/sh\necho Darwin\n")
    (tmp_path / "uname").chmod(0o755)
    log = newcomer.shell(f"PATH={tmp_path}:$PATH ~/exportlint/scripts/setup", status=2, **hidden)
    assert log.endswith("brew install libyaml jansson\n")


def test_the_man_page(newcomer):
    page = newcomer.home / "venv/share/man/man1/exportlint.1"
    assert newcomer.shell(f"mandoc -T lint -W error {page}") == ""
    shown = re.sub(".\b", "", newcomer.shell(f"mandoc -T ascii -O width=200 {page}"))
    for line in newcomer.shell("exportlint --help").splitlines():
        assert not line.startswith(" ") or " ".join(line.split()) in " ".join(shown.split())


def type_and_press_tab(newcomer, folder, shell, set_up, line):
    """The line as the shell has completed it. A function in the command's place prints it."""
    terminal, child_end = pty.openpty()
    environment = {**newcomer.environment, "TERM": "dumb"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), child_end)
    with subprocess.Popen(
        ["setsid", "-c", *shell], cwd=folder, env=environment, **streams
    ) as child:
        stand_in = 'exportlint() { echo "exportlint $*" > completed; }'
        os.write(terminal, f"{set_up}; {stand_in}; echo $((6 * 7))ready\n".encode())
        seen = b""
        while b"42ready" not in seen:
            assert select.select([terminal], [], [], 120)[0], seen
            seen += os.read(terminal, 4096)
        os.write(terminal, f"{line}\t\nexit\n".encode())
        child.wait(120)
    os.close(child_end)
    os.close(terminal)
    return (folder / "completed").read_text().strip()


def complete(newcomer, folder, shell, line):
    share = newcomer.home / "venv/share"
    if shell == "fish":
        script = f"source {share}/fish/vendor_completions.d/exportlint.fish; complete -C '{line}'"
        offers = newcomer.shell(f'fish --no-config -c "{script}"', folder).splitlines()
        return line.rsplit(" ", 1)[0] + " " + offers[0].split("\t")[0] if offers else line
    if shell == "zsh":
        set_up = f"fpath+={share}/zsh/site-functions; autoload compinit; compinit -uD"
        return type_and_press_tab(newcomer, folder, ["zsh", "-fi"], set_up, line)
    set_up = f". {share}/bash-completion/completions/exportlint.bash"
    return type_and_press_tab(newcomer, folder, ["bash", "--norc", "-i"], set_up, line)


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
@pytest.mark.parametrize(
    ("typed", "added"),
    [
        ("ch", "eck"),
        ("check --force", "-exclude"),
        ("check --format gitl", "ab"),
        ("check --format=gitl", "ab"),
        ("check --baseline mod", "el.onnx"),
        ("check --fix mod", "el.onnx"),
        ("check --opset mod", ""),
        ("check --veri", ""),
        ("run --veri", "fy"),
        ("explain dict-constr", "uct"),
    ],
)
def test_completions(newcomer, tmp_path, shell, typed, added):
    (tmp_path / "model.onnx").touch()
    line = f"exportlint {typed}"
    assert complete(newcomer, tmp_path, shell, line) == line + added
