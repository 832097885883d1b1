"""The jobs that measure the dynamo exporter."""

from __future__ import annotations

import logging

from .. import exporting
from . import cases, constructs, job, numbers

if __name__ == "__main__":
    logging.disable(logging.CRITICAL)
    exporting.serve(
        cases=cases.capture,
        checksums=job.translation_checksums,
        constructs=constructs.measure_constructs,
        describe=job.describe,
        numbers=numbers.survey,
        operators=job.survey_operators,
        opsets=constructs.measure_opsets,
        rewrites=constructs.measure_rewrites,
    )
