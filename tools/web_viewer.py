#!/usr/bin/env python3
"""Show a report in Microsoft's SARIF web viewer under headless Chromium, and take a screenshot.

SARIF_WEB_MODULES is a node_modules folder with @microsoft/sarif-web-component and React 16.
"""

from __future__ import annotations

import argparse
import html
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

SCRIPTS = [
    "react/umd/react.production.min.js",
    "react-dom/umd/react-dom.production.min.js",
    "@microsoft/sarif-web-component/dist/index.js",
]
# The viewer opens only the largest group of results.
DRIVER = """
ReactDOM.render(React.createElement(Viewer, {logs: [log]}), document.getElementById("viewer"));
setInterval(() => {
  const closed = document.querySelector("[aria-expanded=false] .bolt-tree-expand-button");
  closed?.dispatchEvent(new MouseEvent("mousedown", {bubbles: true}));
  document.getElementById("shown").textContent = document.getElementById("viewer").innerText;
}, 200);
"""
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --hide-scrollbars --virtual-time-budget=4000"
)


def write_page(folder: Path, report: Path) -> Path:
    modules = Path(os.environ["SARIF_WEB_MODULES"]).resolve()
    (folder / "log.js").write_bytes(b"const log = " + report.read_bytes())
    sources = [*((modules / name).as_uri() for name in SCRIPTS), "log.js"]
    (folder / "page.html").write_text(
        '<!doctype html><meta charset="utf-8"><body style="margin: 0; font-family: sans-serif">'
        '<div id="viewer" style="height: 100vh; display: flex"></div><pre id="shown" hidden></pre>'
        + "".join(f'<script src="{source}"></script>' for source in sources)
        + f"<script>{DRIVER}</script>"
    )
    return folder / "page.html"


def render(report: Path, screenshot: Path, height: int = 900) -> str:
    """Returns the text that the viewer shows."""
    with tempfile.TemporaryDirectory() as folder:
        command = [shutil.which("chromium") or "chromium-browser", *FLAGS.split()]
        command += ["--no-sandbox"] if os.geteuid() == 0 else []
        command += [f"--user-data-dir={folder}/profile", f"--window-size=1300,{height}"]
        command += [f"--screenshot={screenshot.resolve()}", "--dump-dom"]
        command.append(write_page(Path(folder), report).as_uri())
        done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=True)
    shown = re.search(r'<pre id="shown" hidden="">(.*?)</pre>', done.stdout, re.DOTALL)
    return html.unescape(shown[1]) if shown else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    parser.add_argument("screenshot", type=Path)
    parser.add_argument("--height", type=int, default=900)
    options = parser.parse_args()
    print(render(options.report, options.screenshot, options.height))


if __name__ == "__main__":
    main()
