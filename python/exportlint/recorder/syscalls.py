"""A seccomp filter under which every change to a file seems to succeed, and does nothing.

It needs no privilege, holds for C++ as for Python, and passes to subprocesses. A filter can make a
call return 0 without running it. For `open` that is descriptor 0, which the caller has pointed at a
scratch file.
"""

from __future__ import annotations

import ctypes
import errno
import os
import struct

# For each machine: its AUDIT_ARCH, and its column in the tables of system call numbers.
_MACHINES = {"x86_64": (0xC000003E, 0), "aarch64": (0xC00000B7, 1)}

_SKIPPED = {
    "creat": (85, None),
    "truncate": (76, 45),
    "rename": (82, None),
    "renameat": (264, 38),
    "renameat2": (316, 276),
    "unlink": (87, None),
    "unlinkat": (263, 35),
    "mkdir": (83, None),
    "mkdirat": (258, 34),
    "rmdir": (84, None),
    "link": (86, None),
    "linkat": (265, 37),
    "symlink": (88, None),
    "symlinkat": (266, 36),
    "mknod": (133, None),
    "mknodat": (259, 33),
    "chmod": (90, None),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "fchownat": (260, 54),
    "utime": (132, None),
    "utimes": (235, None),
    "futimesat": (261, None),
    "utimensat": (280, 88),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    "flock": (73, 32),
    "semop": (65, 193),
    "semtimedop": (220, 192),
    "msgsnd": (69, 189),
    "kill": (62, 129),
    # Subprocesses stay in the repeat's process group, and end with it.
    "setpgid": (109, 154),
    "setsid": (112, 157),
}
# These reach other processes, or keep their flags where a filter cannot read them.
_REFUSED = {
    "socket": (41, 198),
    "shmat": (30, 196),
    "msgrcv": (70, 188),
    "mq_open": (240, 180),
    "io_uring_setup": (425, 425),
    "openat2": (437, 437),
}
_OPEN, _OPENAT, _CLOSE = (2, None), (257, 56), (3, 57)
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# From linux/filter.h, linux/seccomp.h and linux/prctl.h.
_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_NUMBER_AT, _ARCH_AT, _ARGUMENTS_AT = 0, 4, 16
_ALLOW, _SKIP, _REFUSE = 0x7FFF0000, 0x50000, 0x50000 | errno.ENOSYS
_PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _MODE_FILTER = 22, 38, 2


def _step(code: int, operand: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, operand)


def _for_call(number: int | None, *steps: bytes) -> list[bytes]:
    return [] if number is None else [_step(_IF_EQUAL, number, 0, len(steps)), *steps]


def _skip_if(argument: int, test: int, operand: int) -> list[bytes]:
    load = _step(_LOAD, _ARGUMENTS_AT + 8 * argument)
    return [load, _step(test, operand, 0, 1), _step(_RETURN, _SKIP), _step(_RETURN, _ALLOW)]


def _program(arch: int, column: int) -> list[bytes]:
    steps = [_step(_LOAD, _ARCH_AT), _step(_IF_EQUAL, arch, 1, 0), _step(_RETURN, _REFUSE)]
    steps.append(_step(_LOAD, _NUMBER_AT))
    for calls, action in ((_SKIPPED, _SKIP), (_REFUSED, _REFUSE)):
        for numbers in calls.values():
            steps += _for_call(numbers[column], _step(_RETURN, action))
    steps += _for_call(_OPEN[column], *_skip_if(1, _IF_ANY_BIT, _WRITING))
    steps += _for_call(_OPENAT[column], *_skip_if(2, _IF_ANY_BIT, _WRITING))
    steps += _for_call(_CLOSE[column], *_skip_if(0, _IF_EQUAL, 0))
    return [*steps, _step(_RETURN, _ALLOW)]


class _Filter(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("steps", ctypes.c_char_p))


def _prctl(*arguments: int) -> None:
    if ctypes.CDLL(None, use_errno=True).prctl(*map(ctypes.c_ulong, arguments)) != 0:
        raise OSError(f"seccomp is not available ({os.strerror(ctypes.get_errno())})")


def discard_changes() -> None:
    """From now on, in this thread and in all that it starts."""
    machine = os.uname().machine
    if machine not in _MACHINES:
        raise OSError(f"the system calls of {machine} are not known")
    steps = _program(*_MACHINES[machine])
    program = _Filter(len(steps), b"".join(steps))
    _prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _prctl(_PR_SET_SECCOMP, _MODE_FILTER, ctypes.addressof(program), 0, 0)
