"""Answer one JSON request from standard input; tools/installs.py is the other end."""

from __future__ import annotations

import json
import logging
import sys
from typing import Any

from .. import exporting
from . import cases, constructs, job


def main() -> None:
    answers = exporting.silence_pytorch()
    logging.disable(logging.CRITICAL)
    request = json.load(sys.stdin)
    jobs: dict[str, Any] = {
        "cases": cases.capture,
        "checksums": job.translation_checksums,
        "constructs": constructs.measure_constructs,
        "describe": job.describe,
        "operators": job.survey_operators,
        "opsets": constructs.measure_opsets,
        "rewrites": constructs.measure_rewrites,
    }
    with answers:
        json.dump(jobs[request.pop("job")](**request), answers)


if __name__ == "__main__":
    main()
