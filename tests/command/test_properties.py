"""Seeded damage to real inputs: always a whole report, and never a place outside its file."""

import json
import random
import re

import pytest

import onnx_files as onnx
from archive_files import zipped
from cases import families, recordings
from fuzz_seeds import SEEDS, files
from harness import lint, parse_report, run

GRAPHS = sorted(
    {r.graph for family in families() for r in recordings(family) if len(r.graph) < 4000}
)
MODEL = onnx.to_bytes(onnx.nested_ifs(2)) + onnx.to_bytes(onnx.with_weights(a=8, b=8))


def lies_within(result, content):
    """What is not read as text has no lines."""
    if result.line is None:
        return result.region == {"byteOffset": 0}
    return 1 <= result.line <= content.count(b"\n") + 1


def lint_all(folder, inputs):
    """One run for all, since a process for each would be slow under the sanitizers."""
    for index, content in enumerate(inputs):
        (folder / f"{index}.onnx").write_bytes(content)
    results = lint(folder, ".")
    for result in results:
        assert lies_within(result, inputs[int(result.path.split(".")[0])]), result
        assert not re.search(
            r"(?<!\{)\{[a-z_]+\}|\{\{(op|name|type|opset|release)\}\}", result.text
        ), result
    return results


def test_every_proper_prefix_of_a_graph_is_refused(tmp_path):
    graph = max(GRAPHS, key=lambda graph: graph.count("block") / len(graph)).rstrip().encode()
    results = lint_all(tmp_path, [graph[:size] for size in range(len(graph))])
    assert [result.rule for result in results] == ["unreadable-input"] * len(graph)


def test_a_model_cut_inside_its_graph_is_refused(tmp_path):
    whole = onnx.to_bytes(onnx.with_weights(w=40))
    sizes = range(2, len(whole) - len(onnx.to_bytes(onnx.nested(8, onnx.number(2, 17)))))
    results = lint_all(tmp_path, [whole[:size] for size in sizes])
    assert ["cut short" in result.text for result in results] == [True] * len(sizes)


def damaged(content, rng):
    at, size = rng.randrange(len(content)), rng.randint(0, 4)
    return content[:at] + rng.randbytes(rng.randint(0, 4)) + content[at + size :]


@pytest.mark.parametrize("seed", range(2))
def test_random_bytes(tmp_path, seed):
    rng = random.Random(seed)
    originals = [MODEL] * 200 + [rng.choice(GRAPHS).encode() for _ in range(200)]
    assert lint_all(tmp_path, [damaged(content, rng) for content in originals])


def rewired(graph, rng):
    """Still parses, mostly, so that the passes meet graphs that PyTorch would never make."""
    for pattern in rng.choices(
        [r"%[\w.]+(?=[,)])", r"\b(?:aten|prim)::\w+", r"(?<= : )[^=%]+(?= =)"], k=3
    ):
        matches = list(re.finditer(pattern, graph))
        if matches:
            index = rng.randrange(len(matches))
            old, new = matches[index], rng.choice(matches[: index + 1])
            graph = graph[: old.start()] + new[0] + graph[old.end() :]
    return graph.encode()


@pytest.mark.parametrize("seed", range(3))
def test_rewired_graphs(tmp_path, seed):
    rng = random.Random(seed)
    results = lint_all(tmp_path, [rewired(rng.choice(GRAPHS), rng) for _ in range(600)])
    assert len({result.rule for result in results}) > 5


def a_program():
    return zipped({"serialized_exported_program.json": min(files("formats/*/*.json"), key=len)})


def a_record():
    """Without the long lists, which would take most of the damage."""
    record = json.loads(files("../vscode-sarif-samples/*.json")[0])
    del record["exports"][0]["signature"][3:]
    return json.dumps(record).encode()


def text_sample(reader):
    seeds = sorted(
        (seed.encode() if isinstance(seed, str) else seed for seed in SEEDS[reader]()), key=len
    )
    return seeds[len(seeds) // 2]


SAMPLES = {
    "json": a_record,
    "ipynb": lambda: text_sample("notebook"),
    "log": lambda: files("../vscode-sarif-samples/*.log")[0],
    "pt": lambda: min(files("archives/*/*.pt"), key=len),
    "pt2": a_program,
    "py": lambda: text_sample("source"),
    "txt": lambda: text_sample("printed"),
}


@pytest.mark.parametrize("extension", SAMPLES)
def test_prefixes_and_damage_of_every_other_kind(tmp_path, extension):
    """Every prefix of a short sample, and 600 evenly spaced ones of a longer."""
    rng, whole = random.Random(extension), SAMPLES[extension]()
    inputs = [whole[:size] for size in range(0, len(whole), len(whole) // 600 + 1)]
    inputs += [damaged(whole, rng) for _ in range(200)]
    names = [f"{index}.{extension}" for index in range(len(inputs))]
    for name, content in zip(names, inputs, strict=True):
        (tmp_path / name).write_bytes(content)
    results = lint(tmp_path, *names)
    assert results
    for result in results:
        assert result.text
        assert result.line >= 1 if result.line else result.region == {"byteOffset": 0}


def test_prefixes_and_damage_of_a_baseline(tmp_path):
    rng, whole = random.Random(0), SEEDS["settings"]()[1].encode()
    (tmp_path / "empty.ir").touch()
    for index in range(60):
        cut = whole[: rng.randrange(len(whole))]
        (tmp_path / "old.sarif").write_bytes(damaged(whole, rng) if index % 2 else cut)
        done = run(tmp_path, "check", "--baseline", "old.sarif", "empty.ir")
        refused = done.returncode == 2 and b"cannot use the baseline" in done.stderr
        assert refused or (index % 2 and b"the file is empty" in done.stdout)


def test_every_reader_at_once_under_any_number_of_threads(tmp_path):
    """.ci/run repeats this under TSan."""
    kinds = {
        **SAMPLES,
        "ir": lambda: text_sample("torchscript"),
        "onnx": lambda: text_sample("onnx"),
    }
    for extension, make in kinds.items():
        content = make()
        for copy in range(8):
            (tmp_path / f"{copy}.{extension}").write_bytes(content)
    names = sorted(path.name for path in tmp_path.iterdir())
    reports = {
        run(tmp_path, "check", "--format=sarif", f"-j{n}", *names).stdout for n in (1, 3, 16)
    }
    assert len(reports) == 1 and len(parse_report(reports.pop())["results"]) > 8
