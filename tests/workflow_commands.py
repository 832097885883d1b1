"""What GitHub's runner makes of a step's output, after its documentation."""

import re
from urllib.parse import unquote


def commands_in(output):
    """(name, properties, message) of each that the runner would obey."""
    obeyed, resume = [], None
    for line in re.split("\r\n|\r|\n", output):
        command = re.fullmatch(r"\s*::([\w-]+)(?: (.*?))?::(.*)", line)
        command = command or re.search(r"##\[([\w-]+)()\](.*)", line)
        if not command or resume:
            resume = None if command and command[1] == resume else resume
        elif command[1] == "stop-commands":
            resume = command[3]
        else:
            pairs = (pair.split("=", 1) for pair in (command[2] or "").split(",") if pair)
            obeyed.append((command[1], {k: unquote(v) for k, v in pairs}, unquote(command[3])))
    assert resume is None
    return obeyed
