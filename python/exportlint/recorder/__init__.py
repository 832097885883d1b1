"""Watches exports, and writes what it sees as parts of a call record. It judges nothing.

It needs only the standard library, and PyTorch once the script has imported that.
schemas/record.schema.json describes what it writes.
"""
