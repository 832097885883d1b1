"""Cuts a fork off from what it still shares with the script: memory, descriptors, files."""

from __future__ import annotations

import contextlib
import ctypes
import errno
import fcntl
import mmap
import os
import signal
import socket
import stat
import threading
from typing import Container

from . import syscalls

_MOST_COPIED_BYTES = 64 << 20  # A larger file that is open for update becomes read-only.
_MEMORY_DEVICES = 1  # The major number of /dev/null and /dev/urandom.
_MAP_FIXED, _MAP_NORESERVE = 0x10, 0x4000


def _descriptors() -> dict[int, os.stat_result]:
    found = {}
    for name in os.listdir("/proc/self/fd"):
        with contextlib.suppress(OSError):  # The listing's own is closed by now.
            found[int(name)] = os.fstat(int(name))
    return found


def _map_privately(start: int, size: int, descriptor: int, offset: int) -> None:
    libc = ctypes.CDLL(None, use_errno=True)
    libc.mmap.restype = ctypes.c_void_p
    access, flags = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_PRIVATE | _MAP_FIXED | _MAP_NORESERVE
    place = ctypes.c_void_p(start), ctypes.c_size_t(size)
    if libc.mmap(*place, access, flags, descriptor, ctypes.c_long(offset)) != start:
        raise OSError(f"shared memory cannot be copied ({os.strerror(ctypes.get_errno())})")


def _scratch_file() -> int:
    """It has no name, and ends with the process. Some builds of Python lack os.memfd_create."""
    descriptor = int(ctypes.CDLL(None).memfd_create(b"exportlint", 0))
    if descriptor < 0:
        raise OSError("no scratch file can be made")
    return descriptor


def _copy_of_memory(start: int, size: int) -> int:
    copy = _scratch_file()
    os.ftruncate(copy, size)
    try:
        with open(copy, "wb", closefd=False) as file:
            file.write((ctypes.c_char * size).from_address(start))
    except OSError as error:
        if error.errno != errno.EFAULT:  # A device's memory, or pages past the end of a file.
            raise
    return copy


def _unshare_memory() -> None:
    """A file is mapped again, so that only pages that get written are copied."""
    with open("/proc/self/maps", "rb") as maps:
        regions = [line.rstrip(b"\n").split(None, 5) for line in maps]
    for span, access, offset, _, _, *path in regions:
        if not (b"w" in access and access.endswith(b"s")):
            continue
        start, end = (int(address, 16) for address in span.split(b"-"))
        if path and os.path.isfile(path[0]):
            source, at = os.open(path[0], os.O_RDONLY), int(offset, 16)
        else:
            source, at = _copy_of_memory(start, end - start), 0
        _map_privately(start, end - start, source, at)
        os.close(source)


def _private_file(descriptor: int, size: int) -> int:
    """With the same contents, and an offset of its own."""
    flags = fcntl.fcntl(descriptor, fcntl.F_GETFL)
    mode = flags & os.O_ACCMODE
    if mode == os.O_RDONLY or (mode == os.O_RDWR and size > _MOST_COPIED_BYTES):
        private = os.open(f"/proc/self/fd/{descriptor}", os.O_RDONLY)
    else:
        private = _scratch_file()
        os.write(private, os.pread(descriptor, size, 0) if mode == os.O_RDWR else b"")
        fcntl.fcntl(private, fcntl.F_SETFL, flags & os.O_APPEND)
    os.lseek(private, os.lseek(descriptor, 0, os.SEEK_CUR), os.SEEK_SET)
    return private


def _deaf_socket() -> int:
    """It takes whatever is sent, and answers nothing."""
    near, far = socket.socketpair()
    far.shutdown(socket.SHUT_WR)

    def drain() -> None:
        with far:
            while far.recv(1 << 16):
                pass

    threading.Thread(target=drain, daemon=True).start()
    return near.detach()


def _stand_in(descriptor: int, status: os.stat_result) -> int:
    if stat.S_ISSOCK(status.st_mode):
        return _deaf_socket()
    if stat.S_ISCHR(status.st_mode) and os.major(status.st_rdev) == _MEMORY_DEVICES:
        return os.dup(descriptor)
    if stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode):
        with contextlib.suppress(OSError):
            return _private_file(descriptor, status.st_size)
    return os.open(os.devnull, os.O_RDWR)


def _replace(descriptor: int, stand_in: int) -> None:
    if stand_in != descriptor:
        os.dup2(stand_in, descriptor)
        os.close(stand_in)


def end_with(lifeline: int) -> None:
    """Has the kernel kill this process, and all it starts, once the pipe's other end is closed."""
    os.setpgid(0, 0)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


def isolate(kept: Container[int]) -> None:
    """Raises OSError if it cannot. Then nothing of the user's may be run."""
    with contextlib.suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")  # If memory runs out, the kernel kills the repeat and not the script.
    _unshare_memory()
    for descriptor, status in _descriptors().items():
        if descriptor not in kept:
            _replace(descriptor, _stand_in(descriptor, status))
    _replace(0, _scratch_file())
    syscalls.discard_changes()
