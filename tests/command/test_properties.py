"""Seeded damage to real inputs: always a whole report, and never a place outside its file."""

import random
import re

import pytest

import onnx_files as onnx
from cases import families, recordings
from harness import lint

GRAPHS = sorted(
    {r.graph for family in families() for r in recordings(family) if len(r.graph) < 4000}
)
MODEL = onnx.to_bytes(onnx.nested_ifs(2)) + onnx.to_bytes(onnx.with_weights(a=8, b=8))


def lint_all(folder, inputs):
    """One run for all, since a process for each would be slow under the sanitizers."""
    for index, content in enumerate(inputs):
        (folder / f"{index}.onnx").write_bytes(content)
    results = lint(folder, ".")
    for result in results:
        lines = inputs[int(result.path.split(".")[0])].count(b"\n") + 1
        assert 1 <= result.line <= lines, result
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
