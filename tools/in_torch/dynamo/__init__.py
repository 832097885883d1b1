"""Measures the torch.export-based exporter, from PyTorch 2.6 on.

traits.py and learning.py need no PyTorch, and also serve tools/measure_dynamo.py.
"""
