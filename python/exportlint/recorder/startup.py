"""`exportlint run` puts this on PYTHONPATH as sitecustomize, beside the package as _exportlint."""

import importlib
import os
import sys


def _order(folder: str) -> object:
    """What `run --fix` asks of this run. Any other run imports nothing for it."""
    if not os.path.exists(os.path.join(folder, "order.json")):
        return None
    return importlib.import_module("_exportlint.recorder.repair.rehearsal").begin(folder)


def _start() -> None:
    folder = os.path.dirname(os.path.abspath(__file__))
    try:
        watcher = importlib.import_module("_exportlint.recorder.watcher")
        watcher.watch_process(
            os.path.join(folder, "parts"),
            verify=os.environ.get("EXPORTLINT_VERIFY", "on"),
            repeats="EXPORTLINT_NO_REPEAT" not in os.environ,
            order=_order(folder),
        )
    except Exception:
        pass  # The report will say that no export was seen.
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != folder]

    # The environment may have a sitecustomize of its own, which this one hides.
    this = sys.modules.pop(__name__)
    try:
        importlib.import_module(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, this)


_start()
