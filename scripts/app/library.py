"""Runs inside Pyodide, and writes library.zip: the modules that the app imports, precompiled.

Pyodide's own library is source, and most of it is never used. Compiling takes most of its start.
"""

import ast
import importlib
import importlib.util
import marshal
import pkgutil
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

# Imported only when something is rare or goes wrong, so importing the app does not show them.
LATE = [
    "_colorize", "difflib", "encodings.ascii", "encodings.latin_1", "encodings.utf_16",
    "encodings.utf_16_be", "encodings.utf_16_le", "encodings.utf_32", "encodings.utf_32_be",
    "encodings.utf_32_le", "encodings.utf_8_sig", "linecache", "msgspec._utils", "traceback",
]  # fmt: skip
PACKAGES = ["core", "games", "analysis", "tables", "offline"]
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def write(path: str, with_app: bool, at_start: list[str]) -> None:
    """Without the app, it is what a bare Pyodide needs, for the benchmark to compare with."""
    names = {*at_start}
    if with_app:
        importlib.import_module("crocgames.offline.host")
        for name in LATE:
            importlib.import_module(name)
        names |= {*sys.modules, *_own_modules()} - {"__main__", __name__}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as library:
        for name in sorted(names):
            if entry := _compiled(name):
                # The date is fixed, so that the same sources make the same release.
                library.writestr(zipfile.ZipInfo(entry[0]), entry[1], zipfile.ZIP_DEFLATED, 9)
        for file in _own_data() if with_app else ():
            library.writestr(zipfile.ZipInfo(file[0]), file[1], zipfile.ZIP_DEFLATED, 9)


def _own_data() -> Iterator[tuple[str, bytes]]:
    """The bots' weights."""
    package = Path(importlib.import_module("crocgames").__path__[0])
    for file in sorted(package.rglob("*.safetensors")):
        yield file.relative_to(package.parent).as_posix(), file.read_bytes()


def _own_modules() -> Iterator[str]:
    for package in PACKAGES:
        found = importlib.import_module(f"crocgames.{package}")
        yield from (
            each.name for each in pkgutil.walk_packages(found.__path__, f"{found.__name__}.")
        )


def _compiled(name: str) -> tuple[str, bytes] | None:
    """None for what is built into the interpreter."""
    spec = (
        getattr(sys.modules[name], "__spec__", None)
        if name in sys.modules
        else importlib.util.find_spec(name)
    )
    if spec is None or spec.name != name or not (spec.origin or "").endswith(".py"):
        return None
    file = name.replace(".", "/") + ("/__init__" if spec.submodule_search_locations else "")
    package = name.partition(".")[0]
    # For a smaller download, Python's own modules lose docstrings and asserts, and ours lose
    # docstrings. Pyodide reads its own.
    level = 2 if package in sys.stdlib_module_names else 0
    source = ast.parse(spec.loader.get_source(name))
    if package in ("crocgames", "msgspec"):
        _drop_docstrings(source)
    code = compile(source, f"{file}.py", "exec", dont_inherit=True, optimize=level)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    return f"{file}.pyc", importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def _drop_docstrings(module: ast.Module) -> None:
    for node in ast.walk(module):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node) is not None:
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
