"""How to make a node of each operator, with every choice that a runtime might refuse."""

from target_tables.probe import RECIPES
from target_tables.recipes import control, elementwise, indexing, layers, signals, windows

__all__ = ["RECIPES", "control", "elementwise", "indexing", "layers", "signals", "windows"]
