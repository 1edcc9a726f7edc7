"""The host's files: read within a limit, replaced all at once, and locked against a second writer."""

import os
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from knockbridge.disk.errors import InputError

AnyPath = str | os.PathLike[str]

_holders: set[tuple[int, str]] = set()  # thread and file, for each lock that this process holds


@contextmanager
def _naming(path: AnyPath, doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot {doing}: {error.strerror or error}") from None


def read_file(path: AnyPath, limit: int, what: str) -> bytes:
    """The file's bytes. `what` it should be is named if it holds more than `limit`."""
    with _naming(path, "read it"), Path(path).open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{path}: too large for {what} (over {limit:,} bytes)")
    return data


def is_cartridge_path(path: AnyPath) -> bool:
    return Path(path).suffix.lower() == ".crt"


def is_image_path(path: AnyPath) -> bool:
    """A T64 archive counts, as it is opened as a disk."""
    return Path(path).suffix.lower() in (".d64", ".d71", ".d81", ".g64", ".t64")


def same_file(first: AnyPath, second: AnyPath) -> bool:
    with suppress(OSError):
        return Path(first).samefile(second)
    return False


def is_stream(path: AnyPath) -> bool:
    """Whether it is a pipe, a device or anything else that is there and is not a plain file."""
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113


def write_file(path: AnyPath, data: bytes) -> None:
    """Give `path` this content. Whatever goes wrong, it has either its old content or the new."""
    with _naming(path, "write it"):
        if is_stream(path):
            Path(path).write_bytes(data)  # it must not be replaced
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(f"{path}: cannot write it: it is read-only")
        draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: AnyPath) -> Iterator[None]:
    """Makes the file's folder. An `OSError` in the block names the file, which that of a full disk would not."""
    try:
        if not Path(path).parent.exists():
            Path(path).parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None


@contextmanager
def locked(path: AnyPath, create: bool = False) -> Iterator[None]:
    """Wait until no other writer holds the file. The lock ends with the process, however that ends.

    With `create` the file need not exist, and may be empty within the block. A thread may lock a file that it holds.
    """
    holder = (threading.get_ident(), os.path.realpath(path))
    if holder in _holders or is_stream(path):
        yield
        return
    with _lock(path, create):
        _holders.add(holder)
        try:
            yield
        finally:
            _holders.remove(holder)


def is_locked_by_this_thread(path: AnyPath) -> bool:
    return (threading.get_ident(), os.path.realpath(path)) in _holders


if sys.platform == "win32":
    import errno
    import msvcrt
    import time

    _SECONDS_BETWEEN_TRIES = 0.05
    _MOST_TRIES_TO_REPLACE = 100

    @contextmanager
    def _lock(path: AnyPath, create: bool) -> Iterator[None]:
        """Windows cannot replace an open file, so the lock is on one beside it."""
        with _naming(path, "write it" if create else "read it"):
            if not create:
                Path(path).stat()
            file = Path(os.path.realpath(path) + ".lock").open("ab")  # noqa: SIM115
        with file:
            with _naming(path, "lock it"):
                while not _try_to_lock(file.fileno()):
                    time.sleep(_SECONDS_BETWEEN_TRIES)
            try:
                yield
            finally:
                msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)

    def _try_to_lock(descriptor: int) -> bool:
        """The C library's own wait would give up after ten seconds."""
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            if error.errno in (errno.EBADF, errno.EINVAL):
                raise
            return False
        return True

    def _replace(draft: Path, target: Path) -> None:
        """Windows refuses while any process reads the target, be it only a virus scanner."""
        for _ in range(_MOST_TRIES_TO_REPLACE):
            with suppress(PermissionError):
                draft.replace(target)
                return
            time.sleep(_SECONDS_BETWEEN_TRIES)
        draft.replace(target)

else:
    _replace = Path.replace

    @contextmanager
    def _lock(path: AnyPath, create: bool) -> Iterator[None]:
        import fcntl  # late, as most runs write nothing

        target = Path(os.path.realpath(path))
        while True:
            with _naming(path, "write it" if create else "read it"):
                is_new = create and not target.exists()
                descriptor = os.open(target, os.O_RDONLY | (os.O_CREAT if create else 0), 0o666)
            try:
                with _naming(path, "lock it"):
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
                # The writer before us may have put a new file in place of the one that we hold.
                if not _is_at(target, descriptor):
                    continue
                try:
                    yield
                finally:
                    if is_new and _is_at(target, descriptor) and not target.stat().st_size:
                        target.unlink()  # it was made only to be locked
                return
            finally:
                os.close(descriptor)

    def _is_at(path: Path, descriptor: int) -> bool:
        return path.exists() and os.path.samestat(os.fstat(descriptor), path.stat())
