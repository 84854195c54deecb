"""Files of results that are slow to work out. A missing or damaged one is worked out again."""

import contextlib
import hashlib
import os
from pathlib import Path

FILES_KEPT = 6


def folder() -> Path:
    from platformdirs import user_cache_path  # Late, since the app lacks this library.

    return Path(os.environ.get("CROCGAMES_CACHE") or user_cache_path("crocgames", appauthor=False))


def path(name: str) -> Path:
    return folder() / f"{name}.solved"


def read(name: str) -> memoryview | None:
    try:
        stored = memoryview(path(name).read_bytes())
    except OSError:
        return None
    checksum, content = stored[:32], stored[32:]
    return content if checksum == _checksum(name, content) else None


def write(name: str, content: memoryview) -> None:
    """Whole or not at all, also when two processes write at once."""
    import tempfile  # Late, since the app lacks this module.

    with contextlib.suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder()) as drafts:
            draft = Path(drafts, name)
            with draft.open("wb") as file:
                file.writelines([_checksum(name, content), content])
            draft.replace(path(name))
        by_age = sorted(folder().glob("*.solved"), key=lambda file: file.stat().st_mtime)
        for old in by_age[:-FILES_KEPT]:
            old.unlink()


def _checksum(name: str, content: memoryview) -> bytes:
    digest = hashlib.sha256(name.encode())
    digest.update(content)
    return digest.digest()
