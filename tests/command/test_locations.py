"""From the paths of another machine to the user's files."""

import pytest

from graphs import SOURCE, blocked
from harness import lint, lint_graph


def put(folder, path, text=SOURCE):
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(text.encode() if isinstance(text, str) else text)


def places(results):
    return [(result.rule, result.path, result.line) for result in results]


def only_path(folder, graph, *arguments):
    (result,) = lint_graph(folder, graph, *arguments)
    return result.path


def test_the_longest_suffix_wins(tmp_path):
    put(tmp_path, "model.py")
    put(tmp_path, "nets/model.py")
    assert only_path(tmp_path, blocked("/ci/work/nets/model.py")) == "nets/model.py"
    assert only_path(tmp_path, blocked("/ci/work/other/model.py")) == "model.py"


def test_windows_paths_and_odd_names(tmp_path):
    put(tmp_path, "my nets/größe #1.py")
    (result,) = lint_graph(tmp_path, blocked("C:\\Users\\me\\my nets\\größe #1.py"))
    uri = result.sarif["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert uri == "my%20nets/gr%C3%B6%C3%9Fe%20%231.py"


def test_sources_beside_the_input_are_found(tmp_path):
    put(tmp_path, "job/model.py")
    put(tmp_path, "job/graph.ir", blocked())
    assert places(lint(tmp_path, tmp_path / "job/graph.ir")) == [
        ("unsupported-operator", "job/model.py", 6)
    ]


def test_the_longest_path_map_wins_over_suffixes(tmp_path):
    put(tmp_path, "model.py")
    put(tmp_path, "src/model.py")
    maps = ["--path-map", "/ci=elsewhere", "--path-map=/ci/project/=src", "--path-map", "/ci/pro=x"]
    assert only_path(tmp_path, blocked(), *maps) == "src/model.py"


@pytest.mark.parametrize(
    "library",
    [
        "/venv/lib/python3.11/site-packages/timm/model.py",
        "C:\\Python311\\Lib\\site-packages\\timm\\model.py",
        "/usr/lib/python3/dist-packages/timm/model.py",
        "/src/pytorch/torch/nn/model.py",
    ],
)
def test_a_library_file_is_never_taken_for_the_users(tmp_path, library):
    put(tmp_path, "model.py")
    assert only_path(tmp_path, blocked(library)) == "graph.ir"


def test_a_users_folder_may_be_called_torch(tmp_path):
    put(tmp_path, "model.py")
    assert only_path(tmp_path, blocked("/home/me/torch/model.py")) == "model.py"


def test_without_sources_it_points_into_the_input(tmp_path):
    (result,) = lint_graph(tmp_path, blocked())
    assert (result.path, result.line) == ("graph.ir", 3)
    assert result.region["snippet"]["text"] == "%z : Tensor = aten::lgamma(%y)"
    assert "/ci/project/model.py:6" in result.text


def test_only_python_files_are_quoted(tmp_path):
    put(tmp_path, "notes.txt")
    assert only_path(tmp_path, blocked(f"{tmp_path}/notes.txt")) == "graph.ir"


@pytest.mark.parametrize(
    "source",
    [
        "x = 1\n",
        SOURCE.replace("import torch\n", "import torch\n\n\n"),
        SOURCE.replace("y = x", "# x"),
    ],
    ids=["shorter", "shifted", "commented"],
)
def test_a_source_that_no_longer_fits_is_not_used(tmp_path, source):
    assert places(lint_graph(tmp_path, blocked(), source=source)) == [
        ("stale-source", "graph.ir", 2),
        ("unsupported-operator", "graph.ir", 3),
    ]


def test_columns_count_utf16_units(tmp_path):
    prefix = "    s = '😀é'; return "
    put(tmp_path, "model.py", SOURCE.replace("    return ", prefix).replace("\n", "\r\n"))
    (result,) = lint_graph(tmp_path, blocked(column=len(prefix.encode())))
    first = len(prefix.encode("utf-16-le")) // 2 + 1
    assert result.region == {
        "startLine": 6,
        "startColumn": first,
        "endLine": 6,
        "endColumn": first + len("torch.lgamma(y)"),
        "snippet": {"text": "torch.lgamma(y)"},
    }


def test_a_borrowed_line_says_so(tmp_path):
    graph = blocked(op="aten::digamma").replace("/ci/project/model.py:6", "/v/site-packages/a.py:9")
    (result,) = lint_graph(tmp_path, graph, source=SOURCE)
    assert (result.path, result.line) == ("model.py", 5)
    assert "the nearest is shown" in result.text


LAYERS_ONLY = """\
class Resizer(nn.Module):
    def forward(self, x):
        return F.interpolate(x, (4, 4), mode="bilinear", antialias=True)
"""


@pytest.mark.parametrize(
    ("scope", "files", "place"),
    [
        ("__main__.Resizer::", ["export.py"], ("export.py", 3)),
        ("__main__.Net::/nets.parts.Resizer::up", ["nets/parts.py"], ("nets/parts.py", 3)),
        ("__main__.Resizer::", ["one.py", "two.py"], ("graph.ir", 3)),
        ("__main__.Other::", ["export.py"], ("graph.ir", 3)),
    ],
)
def test_a_graph_with_no_line_of_the_users_is_placed_by_its_classes(tmp_path, scope, files, place):
    for file in files:
        put(tmp_path, file, LAYERS_ONLY)
    graph = blocked("/v/site-packages/torch/nn/functional.py", op="aten::_upsample_bilinear2d_aa")
    (result,) = lint_graph(tmp_path, graph.replace("pkg.Net::/pkg.Head::head", scope))
    assert (result.path, result.line) == place
