"""The export call with some remedies made, as code: for an attempt to run, or for a patch."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Container, Mapping

if TYPE_CHECKING:
    from .call import Argument, Call, Dims, Path
    from .rewrites import Rewrite


class Spelling:
    """Code for the values of the call. Here each option is a variable of its own name."""

    def __init__(self, taken: Container[str]) -> None:
        self.lines: list[str] = []  # They go just before the call.
        self._taken = taken
        self._made: set[str] = set()

    def fresh(self, wish: str) -> str:
        numbered = (f"{wish}{number}" for number in itertools.count(2))
        names = itertools.chain([wish], numbered)
        name = next(it for it in names if it not in self._taken and it not in self._made)
        self._made.add(name)
        return name

    def variable(self, wish: str, code: str) -> str:
        """Code that may be evaluated again."""
        if re.fullmatch(r"""[\w.]+(\[[\w"']+\])*""", code):
            return code
        name = self.fresh(wish)
        self.lines.append(f"{name} = {code}")
        return name

    def code(self, path: Path) -> str:
        return str(path[0]) + "".join(f"[{step!r}]" for step in path[1:])

    def name_of(self, value: Any) -> str | None:
        """A variable of the script that holds it."""
        return None

    def resize(self, path: Path, shape: Any, sizes: Mapping[int, int]) -> bool:
        """Changes the numbers that a sample is made with. Returns whether it could."""
        return False


@dataclass(eq=False)
class Passed:
    """An argument, as the changed call passes it."""

    argument: Argument
    value: Any  # Tells its structure: a wrapper takes an object as a list.
    dims: list[Dims]
    code: str | None = None  # None while it is the user's own.


class Draft:
    def __init__(self, call: Call, spelling: Spelling) -> None:
        self.call = call
        self.spelling = spelling
        self.imports: list[str] = []
        self.definitions: list[list[str]] = []
        self.lines = spelling.lines
        self.comments: list[str] = []  # On the call itself.
        self.options: dict[str, str | None] = {}  # None takes one away.
        self.rewrites: list[Rewrite] = []
        self.passed = [Passed(it, it.value, list(it.dims)) for it in call.arguments]
        self.names = list(call.names)
        self.uses_dynamo = call.uses_dynamo
        self.is_rearranged = False  # Then `args` and `kwargs` are written anew.
        self.is_wrapped = False
        self.needs_shapes = False
        self.returns_cache = True

    def model(self) -> str:
        return self.options.get("model") or self.spelling.code(("model",))

    def model_variable(self) -> str:
        code = self.model()
        name = self.spelling.variable("export_model", code)
        if name != code:
            self.options["model"] = name
        return name

    def code_of(self, passed: Passed) -> str:
        return passed.code or self.spelling.code(passed.argument.path)

    def extend(self, option: str, items: list[str]) -> None:
        """Adds to a list of names."""
        old = self.spelling.code((option,)) if self.call.given.get(option) else "[]"
        is_display = re.fullmatch(r"[\[(][^][()#\n]*[\])]", old)
        kept = old[1:-1].strip(" ,") if is_display else f"*{old}"
        self.options[option] = f"[{', '.join(filter(None, [kept, *items]))}]"

    def _keywords(self, keywords: list[Passed]) -> str:
        is_whole = not self.is_rearranged and all(
            it.argument.path[0] == "kwargs" for it in keywords
        )
        changed = [it for it in keywords if it.code]
        if is_whole and len(changed) < len(keywords):
            items = [f"**{self.spelling.code(('kwargs',))}"]
            keywords = changed
        else:
            items = []
        items += [f"{it.argument.name!r}: {self.code_of(it)}" for it in keywords]
        return f"{{{', '.join(items)}}}"

    def write_arguments(self) -> None:
        """Sets `args` and `kwargs`, as far as they have changed."""
        keywords = [it for it in self.passed if it.argument.is_keyword]
        positional = [it for it in self.passed if not it.argument.is_keyword]
        roots = {it.argument.path[0] for it in self.passed if it.code}
        has_option = bool(self.call.given.get("kwargs"))
        if has_option and (self.is_rearranged or "kwargs" in roots):
            self.options["kwargs"] = self._keywords(keywords)
        if self.is_rearranged or "args" in roots:
            items = [self.code_of(it) for it in positional]
            ends_in_dict = bool(positional) and isinstance(positional[-1].value, dict)
            if not has_option and (keywords or ends_in_dict):
                items.append(self._keywords(keywords))  # The exporters take a last dict so.
            self.options["args"] = f"({', '.join(items)}{',' * (len(items) == 1)})"

    def setup(self) -> list[str]:
        """All that comes before the call."""
        definitions = [line for lines in self.definitions for line in [*lines, ""]]
        return [*dict.fromkeys(self.imports), *definitions, *self.lines]

    def listing(self) -> list[str]:
        """For a call that cannot be edited."""
        self.write_arguments()
        options = "".join(f", {name}={code}" for name, code in self.options.items())
        comments = [f"# {comment}" for comment in self.comments]
        return [*self.setup(), *comments, f"torch.onnx.export(...{options})"]
