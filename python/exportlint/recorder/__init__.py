"""Watches exports, and writes what it sees as parts of a call record. It judges nothing.

It needs only the standard library, and PyTorch once the script has imported that.
schemas/record.schema.json describes what it writes.
"""

# Set in the process of a repeat, whose exports are not the script's.
IN_REPEAT = "EXPORTLINT_IN_REPEAT"
# Set by `run --lock`, to the folder of the lock.
LOCK_FOLDER = "EXPORTLINT_LOCK"
