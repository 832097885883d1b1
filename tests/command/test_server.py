"""`exportlint server`, spoken to as an editor would."""

import json
import os
import random
import shutil
import sys
from urllib.parse import quote

import pytest
from test_run_command import TORCH

from harness import BINARY, SANITIZERS, lint, run
from lsp_client import Client, frame
from refresh_samples import SAMPLES
from rule_files import ROOT

MODEL = """import torch
class Net(torch.nn.Module):
    def forward(self, x):
        return x.relu()
"""
BLOCKED = MODEL.replace("x.relu()", "torch.lgamma(x)")
EXPORT = """import torch
from model import Net
torch.onnx.export(Net().eval(), (torch.ones(2),), "net.onnx", opset_version=17)
"""
CONFIG = "version: 1\ntorch: 2.4\n"
BLOCKER = ("model.py", 4, "unsupported-operator")
MATCHER = (SAMPLES / "matcher.py").read_text()


@pytest.fixture
def folder(tmp_path):
    project = tmp_path / "my project é"
    project.mkdir()
    for name, text in {"model.py": MODEL, "export.py": EXPORT, ".exportlint.yaml": CONFIG}.items():
        (project / name).write_text(text)
    return project


@pytest.fixture
def variables(tmp_path):
    return {**os.environ, **SANITIZERS, "XDG_STATE_HOME": str(tmp_path / "state")}


@pytest.fixture
def start(folder, variables):
    """Each server must then shut down cleanly, which under ASan means with nothing leaked."""
    clients = []

    def start(*options, root=folder, is_initialized=True, **more):
        clients.append(Client([BINARY, "server", *options], root, cwd=folder.parent, env=variables))
        if is_initialized:
            clients[-1].initialize(**more)
        return clients[-1]

    yield start
    for client in clients:
        assert client.process.returncode is not None or client.stop() == 0


def shown(client):
    return sorted(
        (name, diagnostic["range"]["start"]["line"] + 1, diagnostic["code"])
        for name, diagnostics in client.diagnostics.items()
        for diagnostic in diagnostics
    )


def settled(client):
    client.settle()
    return shown(client)


def titled(actions, start):
    (action,) = [action for action in actions if action["title"].startswith(start)]
    return action


def test_an_unsaved_model_is_judged_by_the_export_in_another_file(start, folder):
    client = start()
    client.type("model.py", MODEL)
    client.wait_until(lambda: client.versions.get("model.py") == client.count)
    assert shown(client) == []
    client.type("model.py", BLOCKED)
    client.wait_until(lambda: shown(client))
    (diagnostic,) = client.diagnostics["model.py"]
    assert diagnostic["range"] == {
        "start": {"line": 3, "character": 15},
        "end": {"line": 3, "character": 30},
    }
    assert (diagnostic["severity"], diagnostic["source"]) == (1, "exportlint")
    assert "aten::lgamma" in diagnostic["message"] and "\nhelp: " in diagnostic["message"]
    assert client.versions["model.py"] == client.count
    client.type("model.py", MODEL)
    client.wait_until(lambda: not shown(client))
    assert (folder / "model.py").read_text() == MODEL


def test_a_closed_file_gets_the_finding_that_an_edit_causes_there(start):
    client = start()
    client.type("model.py", MODEL.replace("self, x", "self, x, mask"))
    assert settled(client) == [("export.py", 3, "argument-mismatch")]
    client.close("model.py")
    assert settled(client) == []


def test_files_that_were_never_saved(start, folder):
    (folder / "model.py").unlink()
    (folder / "export.py").unlink()
    client = start()
    client.type("export.py", EXPORT)
    client.type("model.py", BLOCKED)
    assert settled(client) == [BLOCKER]
    client.close("export.py")
    assert settled(client) == []


def test_it_agrees_with_check(start):
    found = sorted((r.path, r.line, r.rule) for r in lint(SAMPLES, *SAMPLES.glob("*.py")))
    assert found and settled(start(root=SAMPLES)) == found


def test_two_exports_of_one_model_give_one_diagnostic(start, folder):
    (folder / "again.py").write_text(EXPORT)
    client = start()
    client.type("model.py", BLOCKED)
    assert settled(client) == [BLOCKER]
    first = client.diagnostics["model.py"]
    client.type("model.py", BLOCKED + "\n")
    client.settle()
    assert client.diagnostics["model.py"] == first


def test_an_export_in_a_notebook(start, folder):
    (folder / "export.py").unlink()
    cell = {"cell_type": "code", "source": EXPORT.splitlines(keepends=True)}
    (folder / "export.ipynb").write_text(json.dumps({"cells": [cell], "nbformat": 4}))
    client = start()
    client.type("model.py", BLOCKED)
    assert settled(client) == [BLOCKER]


@pytest.mark.parametrize("first_line", ["", "# coding: latin-1", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_columns_count_utf16_in_the_editors_text(start, first_line, line_end):
    client = start()
    text = f"{first_line}\n" + BLOCKED.replace("return", "'é😀'; return")
    client.type("model.py", text.replace("\n", line_end))
    client.settle()
    assert client.diagnostics["model.py"][0]["range"]["start"] == {"line": 4, "character": 22}


def test_a_workspace_behind_a_link(start, folder):
    link = folder.parent / "link"
    link.symlink_to(folder)
    client = start(root=link)
    client.type("model.py", BLOCKED.replace("self, x", "self, x, mask"))
    assert ("export.py", 3, "argument-mismatch") in settled(client)
    client.type("model.py", BLOCKED)
    assert settled(client) == [BLOCKER]


def test_an_editor_that_escapes_uris_in_its_own_way(start, folder):
    (folder / "model.py").write_text(BLOCKED)
    client = start()
    assert settled(client) == [BLOCKER]
    client.uri = lambda name: "file://" + quote(str(folder / name)).replace("%C3%A9", "%c3%a9")
    client.type("model.py", BLOCKED)
    assert settled(client) == [BLOCKER]
    client.close("model.py")
    assert settled(client) == [BLOCKER]


def test_a_file_that_is_open_under_two_names(start, folder):
    (folder / "alias.py").symlink_to("model.py")
    client = start()
    client.type("model.py", MODEL)
    client.type("alias.py", MODEL)
    client.type("model.py", BLOCKED)
    assert settled(client) == [("alias.py", *BLOCKER[1:]), BLOCKER]
    client.close("alias.py")
    assert settled(client) == [BLOCKER]
    client.type("model.py", MODEL)
    assert settled(client) == []


def test_a_file_is_closed_after_its_folder_behind_a_link_was_deleted(start, folder):
    link = folder.parent / "link"
    link.symlink_to(folder)
    (folder / "old").mkdir()
    client = start(root=link)
    client.type("old/matcher.py", MATCHER)
    assert settled(client) == [("old/matcher.py", 13, "argument-mismatch")]
    (folder / "old").rmdir()
    client.close("old/matcher.py")
    assert settled(client) == []


def test_what_is_excluded_ignored_or_installed(start, folder):
    (folder / ".exportlint.yaml").write_text(CONFIG + "exclude: [old/]\n")
    (folder / ".ignore").write_text("scratch.py\n")
    names = ["old/a.py", "scratch.py", ".venv/lib/site-packages/b.py"]
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(MATCHER)
    client = start()
    assert settled(client) == []
    for name in names:
        client.type(name, MATCHER)
    assert settled(client) == [("scratch.py", 13, "argument-mismatch")]


def test_a_home_folder_is_not_walked(start, folder, variables):
    variables["HOME"] = str(folder)
    (folder / "model.py").write_text(BLOCKED)
    client = start()
    assert settled(client) == []
    client.type("export.py", EXPORT)
    assert settled(client) == [BLOCKER]


def test_options_hold(start, folder):
    (folder / "model.py").write_text(BLOCKED)
    (folder.parent / "lax.yaml").write_text(CONFIG + "levels: {unsupported-operator: note}\n")
    client = start("--config", "lax.yaml")
    assert settled(client) == [BLOCKER] and client.diagnostics["model.py"][0]["severity"] == 3
    client = start("--stdio", "--opset", "9")
    client.type("model.py", MODEL.replace("relu", "triu"))
    client.type("export.py", EXPORT.replace(", opset_version=17", ""))
    assert settled(client) == [("model.py", 4, "opset-too-low")]


# Actions and hover


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("only", [[], ["quickfix"], ["source.fixAll"]])
def test_a_fix_is_what_check_would_make(start, folder, only, line_end):
    text = MATCHER.replace("\ntorch.onnx", "\n'😀'; torch.onnx").replace("\n", line_end)
    client = start()
    client.type("matcher.py", text)
    client.settle()
    client.apply(client.actions("matcher.py", 13, only=only)[0])
    assert settled(client) == []
    (folder / "matcher.py").write_bytes(text.encode())
    run(folder, "check", "--fix", "matcher.py")
    assert client.texts["matcher.py"].encode() == (folder / "matcher.py").read_bytes()


def test_actions_are_only_those_of_the_line_and_kind(start):
    client = start()
    client.type("matcher.py", MATCHER)
    client.settle()
    fix, ignore = client.actions("matcher.py", 13)
    assert fix["isPreferred"] and fix["diagnostics"] == client.diagnostics["matcher.py"]
    assert ignore["title"] == "Ignore this finding (argument-mismatch)"
    assert client.actions("matcher.py", 12) == []
    assert client.actions("matcher.py", 13, only=["refactor", "quick"]) == []


IGNORE = "# exportlint: ignore[unsupported-operator]"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("return torch.lgamma(x)", f"return torch.lgamma(x)  {IGNORE}"),
        ("return torch.lgamma(x)  # noqa 😀", f"return torch.lgamma(x)  # noqa 😀  {IGNORE}"),
        ("return torch.lgamma(\n x)", f"return torch.lgamma(  {IGNORE}\n x)"),
        (
            "return torch.lgamma(x)  # exportlint: ignore[frozen-value] why",
            "return torch.lgamma(x)  # exportlint: ignore[frozen-value, unsupported-operator] why",
        ),
        ("return torch.lgamma(x) + \\\n 1", f"{IGNORE}\n        return torch.lgamma(x) + \\\n 1"),
        (
            "return torch.lgamma(x) * len('''\n''')",
            f"{IGNORE}\n        return torch.lgamma(x) * len('''\n''')",
        ),
    ],
)
def test_ignoring_a_finding(start, before, after):
    client = start()
    client.type("model.py", MODEL.replace("return x.relu()", before))
    assert settled(client) == [BLOCKER]
    client.apply(titled(client.actions("model.py", 4), "Ignore"))
    assert client.texts["model.py"] == MODEL.replace("return x.relu()", after)
    assert settled(client) == []


def test_no_comment_is_offered_where_none_can_stand(start):
    client = start()
    client.type("model.py", MODEL.replace("x.relu()", "1 + \\\n torch.lgamma(x) + \\\n 1"))
    assert settled(client) == [("model.py", 5, "unsupported-operator")]
    assert client.actions("model.py", 5) == []


def test_hover_explains_the_rule(start, folder):
    client, plain = start(), start(capabilities={})
    for each in (client, plain):
        each.type("model.py", BLOCKED)
        each.settle()
    page = run(folder, "explain", "unsupported-operator").stdout.decode()
    assert plain.hover("model.py", 4, 20)["contents"] == {"kind": "plaintext", "value": page}
    explanation = client.hover("model.py", 4, 20)["contents"]
    assert explanation["kind"] == "markdown"
    assert " ".join(page.split("\n\n")[1].split()) in explanation["value"]
    assert client.hover("model.py", 4, 10) is None and client.hover("model.py", 99, 0) is None
    client.type("model.py", BLOCKED.replace("lgamma(x)", f"lgamma(x)  {IGNORE}"))
    assert client.hover("model.py", 4, 60)["contents"] == explanation


# Changes on disk


def test_the_disk_is_followed_though_the_editor_says_nothing(start, folder):
    client = start()
    assert settled(client) == []
    (folder / "model.py").write_text(BLOCKED)
    client.wait_until(lambda: shown(client) == [BLOCKER])
    (folder / ".exportlint.yaml").write_text(CONFIG + "levels: {unsupported-operator: ignore}\n")
    client.wait_until(lambda: not shown(client))


def test_a_file_is_read_again_though_its_size_and_time_are_the_same(start, folder):
    model = folder / "model.py"
    model.write_text(MODEL.ljust(len(BLOCKED)))
    client = start()
    assert settled(client) == []
    before = model.stat()
    model.write_text(BLOCKED)
    os.utime(model, ns=(before.st_atime_ns, before.st_mtime_ns))
    client.type("export.py", EXPORT)
    assert settled(client) == [BLOCKER]


def test_a_model_too_large_to_keep_parsed(start, folder):
    (folder / "model.py").write_text(BLOCKED + "#" * (9 << 20))
    client = start()
    for comment in ("# one", "# two"):
        client.type("export.py", EXPORT + comment)
        assert settled(client) == [BLOCKER]


def test_files_come_and_go(start, folder):
    (folder / "model.py").write_text(BLOCKED)
    client = start()
    assert settled(client) == [BLOCKER]
    (folder / "export.py").unlink()
    assert settled(client) == []
    (folder / "tools/deep").mkdir(parents=True)
    assert settled(client) == []
    (folder / "tools/deep/export.py").write_text(EXPORT)
    created = {"uri": client.uri("tools/deep/export.py"), "type": 1}
    client.send(method="workspace/didChangeWatchedFiles", params={"changes": [created]})
    client.wait_until(lambda: shown(client) == [BLOCKER])


def test_a_workspace_that_is_deleted_and_cloned_again(start, folder):
    (folder / "model.py").write_text(BLOCKED)
    clone = shutil.copytree(folder, folder.parent / "clone")
    client = start()
    assert settled(client) == [BLOCKER]
    shutil.rmtree(folder)
    assert settled(client) == []
    clone.rename(folder)
    assert settled(client) == [BLOCKER]


def test_a_broken_configuration_is_shown_once(start, folder):
    client = start()
    client.type("model.py", BLOCKED)
    (folder / ".exportlint.yaml").write_text(CONFIG + "opsett: 17\n")
    assert settled(client) == [] and settled(client) == []
    (message,) = client.shown
    assert "not checked: .exportlint.yaml:3: unknown key 'opsett'" in message
    (folder / ".exportlint.yaml").write_text(CONFIG)
    assert settled(client) == [BLOCKER]


def test_a_pinned_release_is_followed(start, folder):
    (folder / ".exportlint.yaml").write_text("version: 1\n")
    (folder / "requirements.txt").write_text("torch==2.4.1\n")
    client = start()
    client.type("matcher.py", MATCHER)
    assert settled(client) == [("matcher.py", 13, "argument-mismatch")]
    (folder / "requirements.txt").write_text("torch==2.13.0\n")
    assert ("matcher.py", 13, "removed-api") in settled(client)


@pytest.mark.parametrize("opened", [".", "zoo"])
def test_a_model_that_only_the_lock_knows(start, tmp_path, opened):
    project = shutil.copytree(ROOT / "tests/lock/project", tmp_path / "locked")
    lock = project / "exportlint.lock"
    kept = lock.read_text()
    name = os.path.relpath(project / "zoo/blocks.py", project / opened)
    text = (project / "zoo/blocks.py").read_text()
    client = start(root=project / opened)

    def blockers():
        client.settle()
        return [found["code"] for found in client.diagnostics[name] if found["severity"] == 1]

    client.type(name, text)
    assert blockers() == []
    client.type(name, text.replace("self.act(self.conv(x))", "self.act(self.conv(x).digamma())"))
    assert blockers() == ["unsupported-operator"]
    lock.unlink()
    assert blockers() == []
    lock.write_text("<" * 7 + " HEAD\n" + kept)
    assert blockers() == [] and "exportlint.lock" in client.shown[0]
    lock.write_text(kept)
    assert blockers() == ["unsupported-operator"]


# The last run

HIDDEN = """import sys, torch
class Net(torch.nn.Module):
    def forward(self, x):
        if x is None:
            raise RuntimeError("no good")
        if len(sys.argv) > 1:
            raise RuntimeError("no good")
        return x
getattr(torch.onnx, "ex" + "port")(Net(), (torch.Tensor(),))
"""


@pytest.fixture
def run_script(folder, variables):
    for name, text in TORCH.items():
        path = folder.parent / "site-packages/torch" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (folder / "hidden.py").write_text(HIDDEN)
    variables["PYTHONPATH"] = str(folder.parent / "site-packages")
    command = ["run", "--no-verify", "--", sys.executable, "-B", "hidden.py"]
    return lambda *arguments: run(folder, *command, *arguments, env=variables)


def errors(client):
    client.settle()
    return [
        diagnostic["range"]["start"]["line"] + 1
        for diagnostic in client.diagnostics.get("hidden.py", [])
        if diagnostic["severity"] == 1
    ]


def test_a_runs_finding_stays_until_its_line_is_edited(start, folder, run_script):
    client = start()
    before = sorted(folder.iterdir())
    assert errors(client) == [] and run_script("fail").returncode == 1
    assert errors(client) == [7] and sorted(folder.iterdir()) == before
    assert "no good" in client.diagnostics["hidden.py"][0]["message"]
    assert "found by the last `exportlint run`" in client.diagnostics["hidden.py"][0]["message"]
    first, second = '"no good")\n        if', '"no good")\n        return'
    for text, lines in [
        ("# Above\n\n" + HIDDEN, [9]),
        (HIDDEN.replace(second, second.replace("no", "so")), []),  # Its twin is not blamed.
        (HIDDEN, [7]),
        (HIDDEN.replace(first, first.replace("no", "so")), [7]),
        (HIDDEN.replace("> 1:\n", "> 1:\n            # exportlint: ignore\n"), []),
    ]:
        client.type("hidden.py", text)
        assert errors(client) == lines
    assert errors(start()) == [7]
    client.close("hidden.py")
    assert run_script().returncode == 0 and errors(client) == []


def test_a_runs_notes_are_shown_without_credentials(start, folder, run_script):
    text = HIDDEN.replace("no good", r"no good\nCaused by: https://me:hunter2@example.org/weights")
    (folder / "hidden.py").write_text(text)
    run_script("fail")
    (path,) = (folder.parent / "state/exportlint/runs").iterdir()
    assert "hunter2" not in path.read_text()
    client = start()
    messages = set()
    for blank_lines in range(3):
        client.type("hidden.py", text + "\n" * blank_lines)
        assert errors(client) == [7]
        messages.add(client.diagnostics["hidden.py"][0]["message"])
    (message,) = messages
    assert "\nnote: Caused by: https://" in message


def test_what_runs_keep_is_private_and_does_not_pile_up(folder, run_script):
    runs = folder.parent / "state/exportlint/runs"
    runs.mkdir(parents=True)
    earlier = [runs / f"{index * 7 % 60:016x}.json" for index in range(60)]
    for seconds, path in enumerate(earlier):
        path.write_text("{}")
        os.utime(path, (seconds, seconds))
    run_script("fail")
    assert runs.stat().st_mode & 0o777 == 0o700
    (newest,) = set(runs.iterdir()) - set(earlier)
    assert set(runs.iterdir()) == {*earlier[-49:], newest}
    run_script()
    assert not newest.exists()


def test_a_damaged_note_of_a_run_is_passed_over(start, folder, run_script):
    run_script("fail")
    (path,) = (folder.parent / "state/exportlint/runs").iterdir()
    kept = json.loads(path.read_text())
    assert kept["version"] == 1
    damaged = [{**kept["results"][0], key: [None]} for key in kept["results"][0] if key != "level"]
    for text in ["{", json.dumps({**kept, "version": 2}), json.dumps({**kept, "results": damaged})]:
        path.write_text(text)
        assert errors(start()) == []


# Rough use


def test_half_typed_code(start):
    client = start()
    for name, text in [("model.py", BLOCKED), ("export.py", EXPORT)]:
        for size in range(len(text) + 1):
            client.type(name, text[:size])
            client.actions(name, text[:size].count("\n") + 1)
        assert settled(client) == [BLOCKER]


def test_the_lifecycle(start):
    client = start(is_initialized=False)
    assert client.request("shutdown")["error"]["code"] == -32002
    client.type("model.py", BLOCKED)
    assert client.initialize()["serverInfo"]["name"] == "exportlint" and settled(client) == []
    assert client.request("initialize", {})["error"]["code"] == -32600
    assert client.request("shutdown") == {"jsonrpc": "2.0", "id": client.count, "result": None}
    assert client.request("textDocument/hover")["error"]["code"] == -32600
    client.send(method="exit")
    assert client.process.wait() == 0


def test_it_ends_with_its_editor(start):
    client = start()
    client.write(b"Content-Length: 99\r\n\r\n{")
    client.process.stdin.close()
    assert client.process.wait() == 1


def test_a_folder_that_is_not_there(start, folder):
    client = start(root=folder / "gone")
    assert settled(client) == [] and "cannot open the folder" in client.shown[0]


def test_bad_messages_are_answered_and_the_next_is_read(start):
    client = start()
    request = b'{"jsonrpc": "2.0", "id": "a", "method": "%b", "params": %b}'
    for data, code in [
        (frame(b"{"), -32700),
        (frame(b""), -32700),
        (frame(b"[" * 100_000), -32700),
        (frame(b'{"method": "\\ud83d"}'), -32700),
        (b"Content-Length: -1\r\n\r\n", -32700),
        (b"Content-Length: 99999999999999999999\r\n\r\n{}", -32700),
        (b"Content-Length: 2\r\n\r\n" + request, -32700),
        (b"x" * 100_000 + b"\r\n\r\n", -32700),
        (frame(b"[]"), -32600),
        (frame(b'{"id": 1}'), -32600),
        (frame(b'{"id": {}, "method": "shutdown"}'), -32600),
        (frame(request % (b"no/such\xff", b"{}")), -32601),
        (frame(request % (b"textDocument/hover", b"7")), -32602),
        (frame(request % (b"workspace/executeCommand", b'{"command": "rm"}')), -32602),
    ]:
        client.write(data)
        assert client.response()["error"]["code"] == code, data[:40]
        assert client.hover("model.py", 1, 1) is None
    client.type("model.py", BLOCKED)
    assert settled(client) == [BLOCKER]


def test_messages_in_pieces_and_with_other_headers(start):
    client = start()
    document = {"uri": client.uri("model.py"), "version": 1, "text": BLOCKED + "# LATIN"}
    body = json.dumps({"method": "textDocument/didOpen", "params": {"textDocument": document}})
    message = frame(body.encode().replace(b"LATIN", b"\xe9")).replace(b"Content-L", b"content-l")
    for byte in message.replace(b"\r\n", b"\r\nContent-Type: application/vscode-jsonrpc\r\n", 1):
        client.write(bytes([byte]))
    assert settled(client) == [BLOCKER]


def test_parameters_of_every_wrong_type(start):
    client = start()
    client.type("model.py", BLOCKED)
    chance = random.Random(0)
    uris = [client.uri(name) for name in ("a.py", "a.ipynb", "no/b.py", "c.txt", "")]
    uris += ["untitled:1", client.uri("d") + "%00%zz.py", "file:"]
    junk = [
        None,
        -1,
        2**70,
        1.5,
        "",
        "\0",
        [],
        {},
        [{}],
        [{"text": 1}],
        [{"text": "", "range": {}}],
    ]
    for _ in range(400):
        method = chance.choice(
            ["didOpen", "didChange", "didClose", "didSave", "hover", "codeAction"]
        )
        at = {"line": chance.choice(junk), "character": chance.choice(junk)}
        parameters = {
            "textDocument": {
                "uri": chance.choice(uris),
                "text": chance.choice(junk),
                "version": chance.choice(junk),
            },
            "contentChanges": chance.choice(junk),
            "position": at,
            "range": {"start": at, "end": chance.choice(junk)},
            "context": {"only": chance.choice(junk)},
        }
        if method.startswith("did"):
            client.send(method=f"textDocument/{method}", params=parameters)
        else:
            assert "result" in client.request(f"textDocument/{method}", parameters)
    assert BLOCKER in settled(client)


def test_it_does_not_grow(start, variables):
    if b"__asan_init" in BINARY.read_bytes():
        pytest.skip("ASan holds freed memory back, and finds leaks by itself")
    client = start()

    def work(rounds):
        for index in range(rounds):
            client.type("model.py", f"{BLOCKED}name_{index} = 1\n")
            client.actions("model.py", 4)
            client.type(f"new_{index}.py", MATCHER)
            client.settle()
            client.close(f"new_{index}.py")
        return client.mebibytes()

    assert work(50) + 0.5 > work(500)
