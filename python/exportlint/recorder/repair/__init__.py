"""Searches for the smallest change to a script that makes its export verify.

docs/contributing/repair.md tells how the parts fit together.
"""

from __future__ import annotations

import functools
import json
import os
from typing import Any


@functools.lru_cache(maxsize=None)
def table() -> Any:
    """rules/remedies/repairs.yaml and rewrites.yaml, as tools/refresh_samples.py writes them."""
    with open(os.path.join(os.path.dirname(__file__), "repairs.json")) as file:
        return json.load(file)
