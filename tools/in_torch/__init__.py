"""Code that runs inside the PyTorch install being measured.

It must work from Python 3.8 and PyTorch 1.6 on, with the standard library and torch alone.
"""
