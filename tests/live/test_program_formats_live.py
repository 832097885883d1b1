"""The archive and the texts that each install really writes."""

import pytest

from harness import lint
from record_formats import save_program


def test_every_form_shows_the_same_blockers(tmp_path, install):
    if install.release.startswith("1."):
        pytest.skip("no torch.export")
    save_program(install.python, tmp_path)
    for form in ("program.pt2", "printed.txt", "readable.txt", "unlifted.txt"):
        results = lint(tmp_path, "--torch", "2.9", form)
        marked = {r.region["snippet"]["text"] for r in results if r.level == "error"}
        assert marked == {"torch.digamma(self.project(x))", "torch.cummin(x, 1)"}, (form, results)
