"""Saved TorchScript archives: three that PyTorch wrote, and others made here."""

import collections
import os
import pickle
import random
import shutil
import subprocess

import pytest

from archive_files import (
    Instance,
    Raw,
    Tensor,
    members_of,
    module_class,
    named,
    pickled,
    unzipped,
    write_with_hole,
    zipped,
)
from harness import BINARY, lint, run
from rule_files import ROOT

SAVED = ROOT / "tests" / "archives"
BLOCKED = "if {}:\n  y = torch.digamma(x)\nelse:\n  y = x\nreturn y"
ERROR, WARNING = [("error", "unsupported-operator")], [("warning", "unsupported-operator")]


def lint_members(folder, members, release="2.13"):
    (folder / "model.pt").write_bytes(zipped(members))
    return lint(folder, "model.pt", "--torch", release, "--opset", "14")


def lint_code(folder, body, members="", state=(), weights=(), others="", release="2.13"):
    code = module_class("Net", body, members, weights) + others
    return lint_members(folder, members_of(code, state), release)


def verdict(results):
    return [(result.level, result.rule) for result in results]


def cause_of(results):
    assert verdict(results) == [("error", "unreadable-input")]
    return results[0].text


@pytest.mark.parametrize(
    ("name", "rule", "line", "column"),
    [
        ("scripted-1.10", "tuple-not-forwarded", 12, 13),
        ("scripted-2.13", "unsupported-operator", 8, 45),
        ("traced-2.9", "dict-construct", 7, 16),
    ],
)
def test_findings_are_on_the_users_line(tmp_path, name, rule, line, column):
    shutil.copytree(SAVED / name, tmp_path, dirs_exist_ok=True)
    (result,) = lint(tmp_path, "model.pt")
    assert (result.level, result.rule, result.path) == ("error", rule, "export.py")
    assert (result.line, result.region["startColumn"]) == (line, column)


def test_without_the_users_file_the_archives_own_text_is_shown(tmp_path):
    shutil.copy(SAVED / "scripted-2.13" / "model.pt", tmp_path)
    report = run(tmp_path, "check", "model.pt").stdout.decode()
    assert "export.py:8" in report
    assert "x = torch.where(torch.isnan(x), torch.nanmedian(x), x)" in report


@pytest.mark.parametrize(
    ("condition", "annotation", "value", "holds"),
    [
        ("self.a", "bool", True, True),
        ("self.a", "bool", False, False),
        ("self.training", "int", 0, False),
        ('torch.eq(self.a, "on")', "str", "on", True),
        ('torch.__contains__(["p", "q"], self.a)', "str", "r", False),
        ('torch.__contains__(self.a, "k")', "Dict[str, int]", {"k": 1}, True),
        ("torch.gt(torch.len(self.a), 1)", "Dict[str, int]", {"k": 1}, False),
        ("torch.gt(torch.mul(self.a, 2.), 1.)", "float", 0.7, True),
        ("torch.eq(self.a, [1, 2])", "List[int]", [1, 1], False),
        ("torch.eq((self.a)[1], 2)", "Tuple[float, int]", (1.0, 2), True),
        ("torch.__isnot__(self.a, None)", "Optional[Tensor]", None, False),
        ("torch.__isnot__(self.a, None)", "Optional[Tensor]", Tensor("0"), True),
        ("isinstance(self.a, int)", "Optional[int]", None, False),
    ],
)
def test_saved_values_decide_branches(tmp_path, condition, annotation, value, holds):
    results = lint_code(tmp_path, BLOCKED.format(condition), f"a : {annotation}", {"a": value})
    assert verdict(results) == (ERROR if holds else [])


def test_what_the_archive_cannot_decide_is_a_warning_that_says_so(tmp_path):
    results = lint_code(tmp_path, BLOCKED.format("torch.gt(torch.size(x, 0), 4)"))
    assert verdict(results) == WARNING
    assert "which the archive does not hold" in results[0].text
    results = lint_code(tmp_path, BLOCKED.format("bool(self.a)"), "a : Tensor", {"a": Tensor("0")})
    assert verdict(results) == WARNING
    assert "a saved value that exportlint does not compute" in results[0].text


@pytest.mark.parametrize(
    ("weights", "change", "folds"),
    [((), "", True), (["a"], "", False), ((), "_0 = torch.add_(self.a, 1)", False)],
)
def test_only_a_plain_unchanged_tensor_folds(tmp_path, weights, change, folds):
    body = f"{change}\nreturn torch.add(x, torch.digamma(self.a))"
    results = lint_code(tmp_path, body, "a : Tensor", {"a": Tensor("0")}, weights)
    assert verdict(results) == ([] if folds else ERROR)


@pytest.mark.parametrize("flags", [(False, False), (False, True), (True, False)])
def test_each_instance_has_its_own_attributes(tmp_path, flags):
    results = lint_code(
        tmp_path,
        'return (getattr(self, "1")).forward((self.first).forward(x, ), )',
        'first : __torch__.Part\n__annotations__["1"] = __torch__.Part',
        {name: Instance("Part", {"a": flag}) for name, flag in zip(["first", "1"], flags)},
        others=module_class("Part", BLOCKED.format("self.a"), "a : bool"),
    )
    assert verdict(results) == ERROR * any(flags)
    assert all(f"in Net.{'first' if flags[0] else 1}" in result.text for result in results)


@pytest.mark.parametrize(("trips", "unrolls"), [(2, True), (63, True), (64, False)])
def test_short_loops_are_unrolled(tmp_path, trips, unrolls):
    body = """
        t = (x, torch.sin(x))
        y = x
        for i in range(self.a):
          y = torch.add(y, (t)[torch.remainder(i, 2)])
        return y
    """
    results = lint_code(tmp_path, body, "a : int", {"a": trips})
    assert verdict(results) == ([] if unrolls else [("error", "tuple-run-time-index")])


@pytest.mark.parametrize("release", ["1.10", "1.13", "2.13"])
def test_defaults_are_those_of_the_release(tmp_path, release):
    body = "a, b = torch.topk(torch.gelu(x), 1)\nreturn torch.sum(a)"
    assert lint_code(tmp_path, body, release=release) == []


def test_a_default_can_be_what_is_refused(tmp_path):
    assert lint_code(tmp_path, "return torch.roll(x, [1], [0])") == []
    assert verdict(lint_code(tmp_path, "return torch.roll(x, [1])")) == [
        ("error", "unsupported-argument")
    ]


def test_functions_forks_and_managers_are_followed(tmp_path):
    body = """
        _0 = __torch__.helper
        def __forked_function():
          return _0(x, )
        manager = __torch__.Quiet.__new__(__torch__.Quiet)
        with manager:
          y = torch.wait(fork(__forked_function))
        return y
    """
    others = "class Quiet:\n  pass\ndef helper(x: Tensor) -> Tensor:\n  return torch.digamma(x)\n"
    assert verdict(lint_code(tmp_path, body, others=others)) == ERROR


def test_a_module_without_forward(tmp_path):
    code = module_class("Net", "return x").replace("forward", "encode")
    assert verdict(lint_members(tmp_path, members_of(code))) == [("error", "unexportable-model")]


@pytest.mark.parametrize("gibibytes", [3, 5])
def test_weights_are_measured_without_being_read(tmp_path, gibibytes):
    code = module_class("Net", "return torch.add(x, self.a)", "a : Tensor\nb : Tensor", ["a", "b"])
    members = members_of(code, {"a": Tensor("0"), "b": Tensor("0")})
    write_with_hole(tmp_path / "model.pt", members, "data/0", gibibytes << 30)
    (result,) = lint(tmp_path, "model.pt")
    assert (result.level, result.rule) == ("warning", "proto-too-large")
    assert f"take {gibibytes}.00 GiB" in result.text
    assert f"a ({gibibytes}.00 GiB)" in result.text
    child = subprocess.Popen([BINARY, "check", "model.pt"], cwd=tmp_path, stdout=subprocess.DEVNULL)
    assert os.wait4(child.pid, 0)[2].ru_maxrss < 500_000  # KiB, and it starts at this process's.


@pytest.mark.parametrize(
    ("root", "name"),
    [
        (pickle.dumps(collections.OrderedDict(a=1), 2), "a state_dict"),
        (pickle.dumps({"epoch": 2**80, "seen": {1}, "loss": 0.5}, 5), "another checkpoint"),
        (pickled(Instance("Net", {"_modules": {}}, "nets")), "a pickled module"),
        (pickled(Instance("Net")), "torch.jit.save raised"),
    ],
)
def test_archives_without_code_are_named(tmp_path, root, name):
    assert name in cause_of(lint_members(tmp_path, {"data.pkl": root}))


def test_a_pickle_is_never_run(tmp_path):
    call = Raw(named("os", "mkdir") + pickled(("made",))[2:-1] + b"R")
    assert lint_code(tmp_path, "return torch.sin(x)", "a : int", {"a": call}) == []
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("member", "content", "cause"),
    [
        ("data.pkl", pickled(Instance("Net"))[:-3], "data.pkl is cut short"),
        ("data.pkl", b"\x80\x02h\x05.", "has not defined"),
        ("data.pkl", b"\x80\x02Nr\xff\xff\xff\x7f.", "out of order"),
        ("data.pkl", b"\x80\x02\xf0.", "unknown opcode 0xF0"),
        ("data.pkl", pickled(Instance("Other")), "lacks the code of __torch__.Other"),
        ("data.pkl", pickled(Instance("Net", {"w": Tensor("7")})), "data/7, the storage of w"),
        ("code/__torch__.py", "class Net(Module:\n  pass\n", "line 1 of code/__torch__.py"),
        ("code/__torch__.py", module_class("Net", "return y"), "`y` is not what"),
        ("code/__torch__.py", module_class("Net", "return ops.prim.If(x)"), "do not fit"),
        ("code/__torch__.py.debug_pkl", b"\x80\x02(", "debug_pkl is cut short"),
    ],
)
def test_damage_is_named(tmp_path, member, content, cause):
    members = {**members_of(module_class("Net", "return x")), member: content}
    assert cause in cause_of(lint_members(tmp_path, members))


def chain(count, body):
    return "".join(
        f"def f{i}(x: Tensor) -> Tensor:\n  return {body.format(f'__torch__.f{i + 1}')}\n"
        for i in range(count)
    ) + (f"def f{count}(x: Tensor) -> Tensor:\n  return x\n")


@pytest.mark.parametrize(
    ("body", "others", "limit"),
    [
        ("return (self).forward(x)", "", "nest deeper"),
        ("return __torch__.f0(x)", chain(60, "{0}({0}(x))"), "steps"),
        ("x = (x, x)\n" * 60 + "return x", "", "steps"),
        ("x = [x]\n" * 500 + "return x", "", "nest deeper"),
        ("return uninitialized(__torch__.T)", "class T(NamedTuple):\n  a : __torch__.T\n", "nest"),
    ],
    ids=["recursion", "doubling calls", "doubling type", "deep type", "circular type"],
)
def test_code_that_expands_meets_a_limit(tmp_path, body, others, limit):
    assert limit in cause_of(lint_code(tmp_path, body, others=others))


def test_shared_and_circular_data_is_read_once(tmp_path):
    doubling = b"]q\x00" + b"".join(b"h%c\x86q%c" % (i, i + 1) for i in range(100))
    for data in (doubling, b"]q\x00h\x00a"):
        body = "return torch.mul(x, torch.len(self.a))"
        assert lint_code(tmp_path, body, "a : List[int]", {"a": Raw(data)}) == []
    deep = Raw(b"N" + b"\x85" * 100_000)
    assert "nest deeper" in cause_of(lint_code(tmp_path, "return x", state={"a": deep}))


@pytest.mark.parametrize(
    ("other", "release", "warns"),
    [
        ("torch.index(x, [torch.gt(x, 0)])", "1.10", True),
        ("torch.upsample_nearest2d(x, [8, int(torch.max(x))], None)", "1.10", True),
        ("x", "1.10", False),
        ("torch.ones([2, 4])", "1.10", False),
        ("torch.index(x, [torch.gt(x, 0)])", "2.4", False),
    ],
)
def test_the_rank_that_expand_as_may_lose(tmp_path, other, release, warns):
    body = f"i = torch.argmax(x)\nreturn torch.index(torch.expand_as(x, {other}), [i, i])"
    results = lint_code(tmp_path, body, release=release)
    assert [r.level for r in results if "expand_as" in r.text] == ["warning"] * warns
    assert all(r.level != "error" for r in results)


@pytest.mark.parametrize(
    ("step", "fails"),
    [
        ("torch.relu(y)", True),
        ("torch.mul(x, torch.softmax(y, 1))", True),
        ("torch.select(torch.unsqueeze(y, 0), 1, 0)", True),
        ("torch.reshape(y, [4, 4])", False),
        ("torch.permute(y, [1, 0, 2])", False),
        ("torch.relu(x)", False),
    ],
)
def test_the_rank_that_unflatten_loses(tmp_path, step, fails):
    body = f"y = torch.unflatten(x, -1, [2, 4])\nreturn torch.transpose({step}, 0, 1)"
    results = lint_code(tmp_path, body, release="2.13")
    assert [(r.level, "after unflatten" in r.text) for r in results] == [("error", True)] * fails


def test_nested_loops_are_unrolled_only_so_far(tmp_path):
    loops = "".join(f"{'  ' * i}for i{i} in range(60):\n" for i in range(6))
    assert lint_code(tmp_path, f"y = x\n{loops}{'  ' * 6}y = torch.sin(y)\nreturn y") == []


@pytest.mark.parametrize("name", ["scripted-1.10", "scripted-2.13", "traced-2.9"])
def test_random_damage_inside_members(tmp_path, name):
    rng, whole = random.Random(name), unzipped(SAVED / name / "model.pt")
    for index in range(150):
        member = rng.choice([member for member in whole if member.endswith((".py", "pkl"))])
        damaged = bytearray(whole[member])
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(len(damaged))] = rng.choice(whole[member])
        (tmp_path / f"{index}.pt").write_bytes(zipped({**whole, member: bytes(damaged)}))
    rules = {result.rule for result in lint(tmp_path, *sorted(os.listdir(tmp_path)))}
    assert "unreadable-input" in rules
    assert len(rules) > 1


def test_random_damage_to_the_zip_itself(tmp_path):
    rng, whole = random.Random(0), (SAVED / "scripted-2.13" / "model.pt").read_bytes()
    for index in range(400):
        damaged = bytearray(whole[: rng.choice([len(whole)] * 9 + [rng.randrange(5, len(whole))])])
        damaged[rng.randrange(4, len(damaged))] = rng.choice([0, 1, 0x7F, 0xFF])
        (tmp_path / f"{index}.pt").write_bytes(damaged)
    rules = {result.rule for result in lint(tmp_path, *sorted(os.listdir(tmp_path)))}
    assert rules == {"unreadable-input", "unsupported-operator"}


def test_an_unfinished_archive_is_judged_from_its_classes_source(tmp_path):
    (tmp_path / "nets.py").write_text(
        "import torch\n"
        "class Net(torch.nn.Module):\n"
        "    @torch.jit.ignore\n"
        "    def log(self, x):\n"
        "        return x\n"
        "    def forward(self, x):\n"
        "        return self.log(x)\n"
    )
    results = lint_members(tmp_path, {"data.pkl": pickled(Instance("Net", {}, "__torch__.nets"))})
    assert {(r.rule, r.path) for r in results} == {
        ("unreadable-input", "model.pt"),
        ("python-call", "nets.py"),
    }


@pytest.mark.parametrize(("release", "notes"), [("1.10", 1), ("2.4", 0)])
def test_old_releases_may_lose_the_rank_that_indexing_needs(tmp_path, release, notes):
    body = "return torch.index(torch.sin(x), annotate(List[Optional[Tensor]], [x, x]))"
    results = lint_code(tmp_path, body, release=release)
    assert verdict(results) == [("note", "needs-static-size")] * notes
