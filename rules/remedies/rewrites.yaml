# Equivalents for operators that have no translation. tests/live/test_rewrites.py exports each one
# and compares its numbers with the original's. docs/tables.md explains the keys.
version: 1
entries:
  - operators: hypot
    original: torch.hypot(x, y)
    rewrite: torch.sqrt(x * x + y * y)
    opset: 9
