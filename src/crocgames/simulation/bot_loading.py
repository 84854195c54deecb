"""Imports a user's bot, named as `module:Class` or `FILE.py:Class`, into this process."""

import importlib
import importlib.util
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Protocol

from crocgames.core.engine.notation import Move
from crocgames.core.errors import InvalidOptions, quote
from crocgames.core.game import Game, Observation


class Bot(Protocol):
    def choose(self, observation: Observation) -> Move | str: ...


Maker = Callable[[Game, int], Bot]


def file_of(name: str) -> Path | None:
    source = name.rpartition(":")[0]
    return Path(source).expanduser().resolve() if source.endswith(".py") else None


@cache
def find(name: str) -> Maker:
    source, _, class_name = name.rpartition(":")
    if not (source and class_name.isidentifier()):
        raise InvalidOptions(f"Name your own bot as FILE.py:Class or module:Class, not {name}.")
    try:
        module = _from_file(file) if (file := file_of(name)) else _from_path(source)
    except (Exception, SystemExit) as error:
        raise InvalidOptions(f"Cannot load the bot {name}: {describe(error)}.") from None
    maker: Maker | None = getattr(module, class_name, None)
    if not callable(maker):
        raise InvalidOptions(f"Cannot load the bot {name}: there is no class {quote(class_name)}.")
    return maker


def prefer_own_folder(name: str) -> None:
    """For a process that holds this bot alone. Only the standard library comes before its files."""
    if file := file_of(name):
        sys.path[:0] = sysconfig.get_path("stdlib"), str(file.parent)


def would_clash(name: str) -> bool:
    """Whether the name of the bot's file, or of one beside it, means another module here."""
    if (file := file_of(name)) is None:
        return False
    packages = {path.parent for path in file.parent.glob("*/*.py")}
    beside = [path for path in (*file.parent.glob("*.py"), *packages) if path.stem.isidentifier()]
    return _is_taken(file) or any(_is_taken(path) for path in beside if path.stem[:2] != "__")


def describe(error: BaseException) -> str:
    """With the last line of the user's own code that it passed through."""
    package = str(Path(__file__).parents[1])
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_file()
        and not frame.filename.startswith((package, sys.base_prefix))
    ]
    where = f" at {frames[-1].filename}, line {frames[-1].lineno}" if frames else ""
    return f"{type(error).__name__}{where}: {str(error).rstrip('.')}"


def _is_taken(path: Path) -> bool:
    """Whether importing it by its name could not work, or would give something else."""
    if "." in path.name.removesuffix(".py") or path.stem in ("__main__", "__init__"):
        return True
    try:
        spec = importlib.util.find_spec(path.stem)
    except ValueError:  # A module of that name was put together by hand.
        return True
    if spec is None:
        return False
    places = spec.submodule_search_locations or [spec.origin or ""]
    return any(Path(place).resolve() != path.resolve() for place in places)


def _from_path(module: str) -> ModuleType:
    # As under `python -m`, though last, so that a stray file shadows nothing.
    sys.path.append(str(Path.cwd()))
    return importlib.import_module(module)


@cache
def _from_file(path: Path) -> ModuleType:
    """Under a name by which a process that the bot spawns can import it too."""
    source = path.read_bytes()
    named = path.parent if path.name == "__init__.py" else path
    sys.path += str(path.parent), str(named.parent)
    importlib.invalidate_caches()
    if not _is_taken(named):
        return importlib.import_module(named.stem)
    # multiprocessing runs the main module's file in each process that it spawns, under this name.
    module = sys.modules["__main__"] = sys.modules["__mp_main__"] = ModuleType("__mp_main__")
    module.__file__, module.__path__ = str(path), [str(path.parent)]
    exec(compile(source, path, "exec"), vars(module))
    return module
