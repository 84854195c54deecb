"""Files that a command writes.

An old file changes only once the new content is whole, and keeps its permissions, owner and links.
"""

import contextlib
import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path


def check_writable(path: Path, inputs: Iterable[Path | None] = ()) -> None:
    """Before the work, so that none of it is wasted."""
    try:
        if path.is_dir():
            raise ValueError(f"{path} is a folder. Name a file.")
        if path.exists() and any(each and each.exists() and each.samefile(path) for each in inputs):
            raise ValueError(f"{path} is one of the files that were read. Name another.")
        if not _is_device(path):
            _check_not_read_only(path)
            tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None


def make_empty_folder(path: Path) -> None:
    """One that holds anything is refused, so that no two runs are mixed."""
    try:
        path.mkdir(parents=True, exist_ok=True)
        if any(path.iterdir()):
            raise ValueError(f"{path} is not empty. Name a new folder.")
        tempfile.TemporaryFile(dir=path).close()
    except FileExistsError:
        raise ValueError(f"{path} is a file. Name a folder.") from None
    except OSError as error:
        raise ValueError(f"Cannot write in {path}: {error.strerror}.") from None


def write(path: Path, text: str, *, durably: bool = True) -> None:
    write_pieces(path, [text.encode(errors="replace")], durably=durably)


def write_pieces(path: Path, pieces: Iterable[bytes], *, durably: bool = True) -> None:
    """`durably` waits for the disk, which is too slow for thousands of files."""
    try:
        if _is_device(path):
            with path.open("wb") as file:
                file.writelines(pieces)
            return
        target = path.resolve()
        _check_not_read_only(target)
        # Only its owner can enter this folder, so nobody else sees the draft.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as file:
                file.writelines(pieces)
                if durably:
                    file.flush()
                    os.fsync(file.fileno())
            if not target.exists() or _takes_on_access(draft, target):
                draft.replace(target)
            else:
                shutil.copyfile(draft, target)
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None


def _check_not_read_only(path: Path) -> None:
    """Replacing a file needs only the folder's permission, and so would get round the file's."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def _takes_on_access(draft: Path, old: Path) -> bool:
    """Gives the draft the old file's owner and permissions, and says if it can stand in for it."""
    was = old.stat()
    with contextlib.suppress(OSError):  # The comparison below shows whether it mattered.
        shutil.copystat(old, draft)
        os.utime(draft)
        if sys.platform != "win32":
            os.chown(draft, was.st_uid, was.st_gid)
    return _access(draft) == _access(old)


def _access(path: Path) -> tuple[object, ...]:
    """Linux keeps a list of further users and their rights as an extended attribute."""
    found, attributes = path.stat(), []
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            attributes = sorted(os.listxattr(path))
    return found.st_mode, found.st_uid, found.st_gid, found.st_nlink, attributes


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file()
