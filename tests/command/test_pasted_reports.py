"""Bug reports whose code shows what their failure hides. The texts are our own."""

import pytest

from harness import lint, run

WRAPPER = (
    "torch.onnx.OnnxExporterError: Failed to export the model to ONNX. "
    "Generating SARIF report at 'report_dynamo_export.sarif'."
)
TUPLES = "RuntimeError: tuple appears in op that does not forward tuples"
NO_DIGAMMA = (
    "RuntimeError: Exporting the operator 'aten::digamma' to ONNX opset version 17 is not "
    "supported."
)
PACKED = """\
query, items = torch.randn(1, 8), torch.randn(1, 5, 8)
program = torch.onnx.dynamo_export(
    ranker,
    (query, items),  # here
)
"""
FUNCTION = """\
class Halves(torch.autograd.Function):
    @staticmethod
    def symbolic(g, x):
        return g.op("Split", x, outputs=2)

    @staticmethod
    def forward(ctx, x):
        return x + 1, x - 1  # here
"""


def model(body, call="torch.onnx.export(Net().eval(), (x,), 'net.onnx', dynamo=False)", names="x"):
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    return (
        f"class Net(nn.Module):\n    def forward(self, {names}):\n{lines}\nx = torch.rand(2, "
        f"3)\n{call}\n"
    )


def each_line(prefix, code):
    return "".join(f"{prefix}{line}\n" for line in code.splitlines())


def report(code, failure):
    return (
        f"It doesn't export (I tried twice):\n\n```python\n{code}```\n\nI "
        f"get\n\n```\n{failure}\n```\n"
    )


def check(folder, text):
    (folder / "report.md").write_bytes(text.encode())
    lines = text.splitlines()
    return [(r.level, r.rule, "# here" in lines[r.line - 1]) for r in lint(folder, "report.md")]


FORMS = {
    "fenced": report(PACKED, WRAPPER),
    "crlf": report(PACKED, WRAPPER).replace("\n", "\r\n"),
    "failure-first": f"{WRAPPER}\n\nThis is my code:\n{PACKED}",
    "unfenced": f"My code:\n{PACKED}and the error is {WRAPPER}\n",
    "indented": f"My code:\n\n{each_line('    ', PACKED)}\n    {WRAPPER}\n",
    "quoted": each_line("> ", report(PACKED, WRAPPER)),
    "in-backticks": f"`{PACKED.strip()}`\n\n`{WRAPPER}`\n",
    "prompt": f">>> torch.onnx.dynamo_export(ranker, (query, items))  # here\n{WRAPPER}\n",
    "by-name": report("both = (a, b)\ndynamo_export(ranker, both)  # here\n", WRAPPER),
    "in-the-traceback": (
        'Traceback (most recent call last):\n  File "/home/ana/rank.py", line 9, in <module>\n'
        f"    torch.onnx.dynamo_export(ranker, (query, items))  # here\n{WRAPPER}\n"
    ),
    "with-its-model": report(
        model("return x + y", "torch.onnx.dynamo_export(Net(), (x, x))  # here", "x, y"), WRAPPER
    ),
    "with-its-cause": report(
        PACKED, "TypeError: forward() missing 1 required positional argument: 'items'"
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_packed_inputs_are_found_behind_the_outer_exception(tmp_path, form):
    assert check(tmp_path, FORMS[form]) == [("error", "argument-mismatch", True)]


@pytest.mark.parametrize(
    "code",
    [
        PACKED.replace("(query, items),", "query, items,"),
        PACKED.replace("(query, items),", "*(query, items),"),
        PACKED.replace("(query, items),", "(query, items), mask,"),
        model("return pair[0] + pair[1]", "torch.onnx.dynamo_export(Net().eval(), (x, x))", "pair"),
        "import this is no code at all (\n",
    ],
)
def test_sound_code_is_not_blamed(tmp_path, code):
    assert check(tmp_path, report(code, WRAPPER)) == [("error", "unrecognized-failure", False)]


@pytest.mark.parametrize(
    ("code", "failure", "rule"),
    [
        (FUNCTION, TUPLES, "tuple-not-forwarded"),
        (
            FUNCTION + model("return Halves.apply(x)"),
            TUPLES,
            "tuple-not-forwarded",
        ),
        (
            model("y = x.relu()\nreturn torch.digamma(y)  # here"),
            NO_DIGAMMA,
            "unsupported-operator",
        ),
        ("def score(x):\n    return x.digamma()  # here\n", NO_DIGAMMA, "unsupported-operator"),
        (
            "y = Swish.apply(x)  # here\n",
            "Couldn't export Python operator Swish",
            "autograd-function",
        ),
        (
            model(
                "if x.max() > 1:  # here\n    x = x / 255\nreturn x",
                "torch.onnx.dynamo_export(Net().eval(), x)",
            ),
            WRAPPER,
            "data-dependent-code",
        ),
        (
            "def run(x):\n    return head(x)  # here\n",
            'File "/home/ana/a.py", line 40, in run\n  return head(x)\nRuntimeError: mat1 and '
            "mat2 shapes cannot be multiplied",
            "forward-fails",
        ),
    ],
)
def test_a_failure_stands_on_its_line_of_the_code(tmp_path, code, failure, rule):
    assert check(tmp_path, report(code, failure)) == [("error", rule, True)]


def test_an_operator_that_is_called_twice_stays_on_the_message(tmp_path):
    code = "a = x.digamma()  # here\nb = y.digamma()  # here\n"
    assert check(tmp_path, report(code, NO_DIGAMMA)) == [("error", "unsupported-operator", False)]


def test_what_the_failure_does_not_confirm_is_a_warning(tmp_path):
    text = report(model("y = torch.digamma(x)  # here\nreturn torch.erfinv(y)"), NO_DIGAMMA)
    assert check(tmp_path, f"PyTorch version: 2.9.1\n{text}") == [
        ("error", "unsupported-operator", True),
        ("warning", "unsupported-operator", False),
    ]


def test_a_report_is_never_changed(tmp_path):
    (tmp_path / "report.md").write_text(FORMS["with-its-model"])
    run(tmp_path, "check", "--fix", "--torch", "2.4", "report.md")
    assert (tmp_path / "report.md").read_text() == FORMS["with-its-model"]


def test_a_script_that_is_at_hand_explains_the_outer_exception(tmp_path):
    call = "torch.onnx.dynamo_export(Net(), (x, x))"
    (tmp_path / "rank.py").write_text(
        "import torch\nfrom torch import nn\n" + model("return x + y", call, "x, y")
    )
    log = (
        'Traceback (most recent call last):\n  File "/ci/rank.py", line 8, in <module>\n    '
        f"{call}\n{WRAPPER}\n"
    )
    (result,) = lint(tmp_path, "-", input=log.encode())
    assert (result.rule, result.path, result.line) == ("argument-mismatch", "rank.py", 8)


def test_a_report_on_standard_input(tmp_path):
    (result,) = lint(tmp_path, "-", input=FORMS["prompt"].encode())
    assert (result.rule, result.path, result.line) == ("argument-mismatch", "stdin", 1)


def test_the_code_does_not_put_a_guessed_release_into_the_failure(tmp_path):
    failure = "AttributeError: module 'torch.onnx' has no attribute 'dynamo_export'"
    text = report("torch.onnx.dynamo_export(net, x)\n", failure)
    (result,) = lint(tmp_path, "-", input=text.encode())
    assert result.rule == "removed-api" and result.text.startswith("This PyTorch release has no")
