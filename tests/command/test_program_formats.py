"""torch.export programs in every form and layout, whole and damaged."""

import io
import json
import random
import re
import struct
import zipfile

import pytest

from harness import lint
from record_formats import FORMATS

RELEASES = sorted(path.parent.name for path in FORMATS.glob("*/program.json"))
SOURCE = (FORMATS / "model.py").read_text()
BLOCKERS = {
    ("model.py", number)
    for number, line in enumerate(SOURCE.splitlines(), 1)
    if re.search("digamma|cummin", line)
}


def recorded(release, form):
    return (FORMATS / release / form).read_text()


def archive(program, packaged=True, method=zipfile.ZIP_STORED, zip64=False):
    members = {"serialized_exported_program.json": program, "version": "5.3"}
    if packaged:
        members = {"net/models/model.json": program, "net/archive_format": "pt2"}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as written:
        for name, text in members.items():
            with written.open(name, "w", force_zip64=zip64) as member:
                member.write(text.encode())
    return content.getvalue()


def lint_program(folder, content, source=SOURCE):
    (folder / "model.py").write_text(source)
    (folder / "program").write_bytes(content.encode() if isinstance(content, str) else content)
    return lint(folder, "--torch", "2.9", "program")


def error_lines(results):
    assert not [r for r in results if r.rule in ("unreadable-input", "stale-source")], results
    return {(r.path, r.line) for r in results if r.level == "error"}


def refusal(folder, content):
    (result,) = lint_program(folder, content)
    assert (result.rule, result.level) == ("unreadable-input", "error")
    return result.text


@pytest.mark.parametrize("release", RELEASES)
def test_archive(tmp_path, release):
    content = archive(recorded(release, "program.json"), packaged=release not in ("2.4", "2.6"))
    results = lint_program(tmp_path, content)
    assert error_lines(results) == BLOCKERS
    assert "incomplete-analysis" not in {r.rule for r in results}
    (in_head,) = [r for r in results if "digamma" in r.text]
    assert "in Ranker.heads.0" in in_head.text
    steps = in_head.sarif["codeFlows"][0]["threadFlows"][0]["locations"]
    shown = [step["location"]["physicalLocation"]["region"]["snippet"]["text"] for step in steps]
    assert "self.heads[0](x)" in shown[0] and "digamma" in shown[-1]


@pytest.mark.parametrize("form", ["printed.txt", "readable.txt", "unlifted.txt"])
@pytest.mark.parametrize("release", RELEASES)
def test_printed(tmp_path, release, form):
    results = lint_program(tmp_path, recorded(release, form))
    assert error_lines(results) == BLOCKERS
    assert "incomplete-analysis" not in {r.rule for r in results}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: "\n".join(filter(str.strip, text.splitlines())),
        lambda text: f"# Report\n\n```python\n{text}\n```\n\n## Analysis\n",
    ],
    ids=["powershell", "no-blank-lines", "markdown"],
)
def test_printed_as_people_save_it(tmp_path, saved):
    assert error_lines(lint_program(tmp_path, saved(recorded("2.9", "printed.txt")))) == BLOCKERS


@pytest.mark.parametrize("options", [{"zip64": True}, {"method": zipfile.ZIP_DEFLATED}], ids=str)
def test_repacked_archive(tmp_path, options):
    content = archive(recorded("2.9", "program.json"), **options)
    assert error_lines(lint_program(tmp_path, content)) == BLOCKERS


def test_lines_that_moved_are_found_by_their_quoted_code(tmp_path):
    results = lint_program(tmp_path, archive(recorded("2.9", "program.json")), "\n\n" + SOURCE)
    assert error_lines(results) == {(path, line + 2) for path, line in BLOCKERS}


def test_a_missing_source_is_quoted(tmp_path):
    (tmp_path / "net.pt2").write_bytes(archive(recorded("2.9", "program.json")))
    (result,) = [r for r in lint(tmp_path, "net.pt2") if "aten::digamma" in r.text]
    assert result.path == "net.pt2" and "`return torch.digamma(self.project(x))`" in result.text


def test_a_newer_schema_is_read_as_far_as_it_is_understood(tmp_path):
    program = json.loads(recorded("2.13", "program.json"))
    program["schema_version"] = {"major": 9, "minor": 1}
    novel = {"name": "novel", "arg": {"as_hologram": {"depth": 1, "width": 2}}}
    program["graph_module"]["graph"]["nodes"][0]["inputs"].append(novel)
    results = lint_program(tmp_path, archive(json.dumps(program)))
    said = " ".join(r.text for r in results if r.rule == "incomplete-analysis")
    assert error_lines(results) == BLOCKERS and "9.1" in said and "as_hologram" in said


def test_a_wrapped_line_is_not_passed_over_silently(tmp_path):
    text = recorded("2.9", "printed.txt").replace("split.Tensor(", "split.Tensor(\n" + " " * 16)
    assert "incomplete-analysis" in {r.rule for r in lint_program(tmp_path, text)}


def test_a_users_own_class_is_no_program(tmp_path):
    text = "class Net(torch.nn.Module):\n    def forward(self, x):\n        return x.digamma()\n"
    assert "holds no" in refusal(tmp_path, text)


def test_an_archive_that_is_cut_short(tmp_path):
    assert "cut short" in refusal(tmp_path, archive(recorded("2.9", "program.json"))[:-40])


def test_an_archive_with_a_wrong_size(tmp_path):
    content = bytearray(archive(recorded("2.9", "program.json")))
    struct.pack_into("<I", content, content.index(b"PK\x01\x02") + 24, 2**31)
    assert "wrong size for net/models/model.json" in refusal(tmp_path, bytes(content))


def test_an_archive_with_changed_bytes(tmp_path):
    content = archive(recorded("2.9", "program.json")).replace(b"digamma", b"sigmoid")
    assert "checksum" in refusal(tmp_path, content)


def test_an_archive_with_a_huge_compression_ratio(tmp_path):
    content = archive(" " * 2**25, method=zipfile.ZIP_DEFLATED)
    assert "times its packed size" in refusal(tmp_path, content)


@pytest.mark.parametrize(
    ("program", "cause"),
    [("{", "JSON is damaged"), ("[" * 9999, "JSON is damaged"), ("{}", "lacks its inputs")],
    ids=["cut", "deep", "empty"],
)
def test_an_archive_that_holds_something_else(tmp_path, program, cause):
    assert cause in refusal(tmp_path, archive(program))


def test_a_package_that_was_never_finished(tmp_path):
    content = archive("").replace(b"models/model.json", b"data/weights/w0.x")
    (result,) = lint_program(tmp_path, content)
    assert result.level == "warning" and "holds no program" in result.text


def lint_each(folder, inputs):
    """One run for all, since a process for each would be slow under the sanitizers."""
    for index, content in enumerate(inputs):
        (folder / f"{index}.pt2").write_bytes(content)
    return lint(folder, ".")


def test_no_prefix_of_a_printed_program_passes(tmp_path):
    text = recorded("2.9", "printed.txt").encode()
    sizes = range(0, text.index(b"Graph signature"), 13)
    results = lint_each(tmp_path, [text[:size] for size in sizes])
    assert len({r.path for r in results if r.level != "note"}) == len(sizes)


def with_a_part_swapped(text, pattern, rng):
    old, new = rng.choices(list(re.finditer(pattern, text)), k=2)
    return text[: old.start()] + new[0] + text[old.end() :]


@pytest.mark.parametrize("release", RELEASES)
def test_programs_that_pytorch_would_never_write(tmp_path, release):
    rng = random.Random(release)
    serialized, printed = recorded(release, "program.json"), recorded(release, "printed.txt")
    parts = r'"[\w.]+"|\b\d+\b|\[[^\[\]]*\]|\{[^{}]*\}'
    inputs = [archive(with_a_part_swapped(serialized, parts, rng)) for _ in range(100)]
    inputs += [with_a_part_swapped(printed, r"\w+|\S", rng).encode() for _ in range(200)]
    rules = {result.rule for result in lint_each(tmp_path, inputs)}
    assert {"unreadable-input", "unsupported-operator"} <= rules
