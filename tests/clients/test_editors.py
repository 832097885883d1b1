"""Real editors, set up as the manual says. Each is installed in the cache at its first use."""

import fcntl
import json
import os
import pty
import re
import secrets
import select
import shutil
import signal
import struct
import subprocess
import termios
from pathlib import Path

import pytest

from harness import BINARY
from rule_files import ROOT

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "exportlint")
HERE = Path(__file__).parent
MANUAL = (ROOT / "docs/editors.md").read_text()
MODEL = """import torch
from torch import Tensor, nn


class Matcher(nn.Module):
    def forward(self, query: Tensor, key: Tensor) -> Tensor:
        scores = query @ key.T
        return torch.relu(scores)
"""
CALL = "torch.onnx.dynamo_export(Matcher().eval(), query, key)"
EXPORT = f"""import torch

from model import Matcher

query, key = torch.randn(4, 8), torch.randn(6, 8)
torch.onnx.export(Matcher().eval(), (query, key), "matcher.onnx", opset_version=17)
{CALL}
"""
IGNORE = "  # exportlint: ignore[unsupported-operator]"
QUIET_VS_CODE = {
    "chat.disableAIFeatures": True,
    "editor.autoClosingBrackets": "never",
    "editor.minimap.enabled": False,
    "editor.quickSuggestions": {"other": "off"},
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "telemetry.telemetryLevel": "off",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}


def from_manual(heading):
    return re.search(rf"## {heading}\n.*?```\w+\n(.*?)```", MANUAL, re.DOTALL)[1]


def output_of(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def from_conda(package, version):
    """The folder of its commands."""
    prefix = CACHE / package
    if not any(prefix.glob(f"conda-meta/{package}-{version}*.json")):
        command = ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge"]
        output_of([*command, f"{package}={version}"])
    return prefix / "bin"


@pytest.fixture
def folder(tmp_path):
    project = tmp_path / "matcher"
    project.mkdir()
    (project / "model.py").write_text(MODEL)
    (project / "export.py").write_text(EXPORT)
    (project / ".exportlint.yaml").write_text("version: 1\ntorch: 2.4\n")
    return project


@pytest.fixture
def variables(tmp_path):
    """The editor has a home of its own, and the command on its path."""
    homes = {
        f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "STATE", "CACHE")
    }
    return {**os.environ, **homes, "PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}"}


def test_neovim(folder, variables, tmp_path):
    (tmp_path / "init.lua").write_text(from_manual("Neovim"))
    command = [from_conda("nvim", "0.12") / "nvim", "--headless", "-u", tmp_path / "init.lua"]
    seen = json.loads(output_of([*command, "-l", HERE / "neovim.lua"], cwd=folder, env=variables))
    assert seen.pop("hover").startswith("**unsupported-operator**: ")
    assert seen == {
        "blocker": ["unsupported-operator"],
        "ignored": "return torch.lgamma(scores)" + IGNORE,
        "mistake": ["argument-mismatch"],
        "fixed": CALL,
    }
    assert (folder / "model.py").read_text() == MODEL


def test_helix(folder, variables, tmp_path):
    (tmp_path / "CONFIG/helix").mkdir(parents=True)
    (tmp_path / "CONFIG/helix/languages.toml").write_text(from_manual("Helix"))
    terminal, child_end = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 40, 160, 0, 0))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), child_end)
    command = ["setsid", "-c", from_conda("helix", "25.07") / "hx", "model.py"]
    environment = {**variables, "TERM": "xterm-256color"}

    def press(keys, until):
        os.write(terminal, keys.encode())
        shown = b""
        while until.encode() not in shown:
            assert select.select([terminal], [], [], 120)[0], shown[-2000:]
            shown += os.read(terminal, 1 << 16)

    with subprocess.Popen(command, cwd=folder, env=environment, **streams) as helix:
        try:
            press("", until="relu")
            press("/relu\rclgamma", until="INS")
            press("\x1b", until="aten::lgamma")
            press(" a", until="Ignore")
            press("\r", until="ignore[")
        finally:
            helix.kill()
    os.close(child_end)
    os.close(terminal)


@pytest.fixture(scope="module")
def extension():
    """A copy of editors/vscode, beside the packages that the last run installed."""
    copy = CACHE / "vscode/exportlint/editors/vscode"
    unwanted = shutil.ignore_patterns("node_modules", "out", "*.vsix")
    shutil.copytree(ROOT / "editors/vscode", copy, ignore=unwanted, dirs_exist_ok=True)
    go_there, pack, install = from_manual("VS Code").splitlines()
    assert go_there == "cd ~/exportlint/editors/vscode"
    quiet = {"npm_config_audit": "false", "npm_config_prefer_offline": "true"}
    output_of(["bash", "-ec", pack], cwd=copy, env={**os.environ, **quiet})
    return copy, install.split()[1:]


def test_the_extension_passes_its_linters_and_has_our_version(extension):
    copy, _ = extension
    output_of(["npm", "run", "lint"], cwd=copy)
    version = json.loads((copy / "package.json").read_text())["version"]
    assert output_of([BINARY, "--version"]) == f"exportlint {version}\n"


@pytest.fixture
def code_server(extension, folder, variables, tmp_path):
    """Its address and password. It listens on this machine only, and calls no other."""
    copy, install = extension
    tools = from_conda("code-server", "4.114")
    (tmp_path / "DATA/code-server/User").mkdir(parents=True)
    (tmp_path / "DATA/code-server/User/settings.json").write_text(json.dumps(QUIET_VS_CODE))
    (folder / ".venv/bin").mkdir(parents=True)
    (folder / ".venv/bin/exportlint").symlink_to(BINARY)
    environment = {
        **variables,
        "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}",
        "EXTENSIONS_GALLERY": "{}",
        "PASSWORD": secrets.token_hex(),
    }
    output_of(["code-server", *install], cwd=copy, env=environment)
    options = ["telemetry", "update-check", "workspace-trust", "proxy"]
    command = ["code-server", "--bind-addr", "127.0.0.1:0", *(f"--disable-{o}" for o in options)]
    with subprocess.Popen(
        [*command, folder],
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            found = (re.search(r"listening on (http://\S+)", line) for line in server.stdout)
            yield next(filter(None, found))[1], environment["PASSWORD"]
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def test_vs_code(code_server, folder, tmp_path):
    """With SCREENSHOT=docs/editor.png, this renews the manual's picture."""
    address, password = code_server
    modules = CACHE / "playwright/node_modules"
    if not (modules / "playwright-core").exists():
        output_of(
            ["npm", "install", "--no-audit", "--prefix", modules.parent, "playwright-core@1.66.1"]
        )
    screenshot = os.environ.get("SCREENSHOT", tmp_path / "editor.png")
    command = ["node", HERE / "vscode.mjs", address, shutil.which("chromium"), screenshot]
    environment = {**os.environ, "NODE_PATH": str(modules), "PASSWORD": password}
    seen = json.loads(output_of(command, env=environment))
    assert "aten::lgamma has no ONNX translation" in seen["hover"]
    assert seen["ignored"] == "return torch.relu(scores) * torch.lgamma(scores)" + IGNORE
    assert seen["fixed"] == CALL
    assert (folder / "model.py").read_text() == MODEL
