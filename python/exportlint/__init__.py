"""exportlint for notebooks and test suites: `check` one export, or `watch` any."""

from .api import Finding, Findings, ToolError, check, watch

__all__ = ["Finding", "Findings", "ToolError", "check", "watch"]
