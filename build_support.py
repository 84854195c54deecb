"""What setup.py needs to know about the sources: what to compile, and what each module reads.

A module with a .pxd beside it is compiled. A module that some .pxd cimports, and that has no .pxd
of its own, stays Python and gets a derived one. That holds its integer constants as an enum, and
its functions of integers as inline C functions, so that neither is written a second time.

C can inline only what it sees. So where a .pxd has a line `cdef inline ... nogil`, the build moves
that function's or method's body there from the .py. It does that in copies, under build/.
"""

import ast
import hashlib
import importlib
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

PACKAGE = "crocgames"
SOURCE = Path("src")
DERIVED = Path("build/src")

CIMPORT = re.compile(rf"^from ({PACKAGE}[\w.]*) cimport (\([^)]*\)|.+)", re.MULTILINE)
OTHER_CIMPORT = re.compile(rf"^(cimport {PACKAGE}|from \.).*", re.MULTILINE)
CLASS_OR_INLINE = re.compile(
    r"^cdef class (?P<owner>\w+).*|^(?P<indent> *)cdef inline .*?(?P<name>\w+)\(.* nogil$",
    re.MULTILINE,
)
C_TYPES = {"int": "int", "bool": "bint"}


def compiled_modules() -> list[str]:
    files = sorted((SOURCE / PACKAGE).rglob("*.pxd"))
    return [".".join(file.relative_to(SOURCE).with_suffix("").parts) for file in files]


def file_of(module: str, suffix: str, folder: Path = SOURCE) -> Path:
    return folder.joinpath(*module.split(".")).with_suffix(suffix)


def declarations() -> dict[str, str]:
    """The text of every .pxd that the build reads, written or derived, by module."""
    found = {name: with_bodies_moved(name)[0] for name in compiled_modules()}
    waiting = [name for text in found.values() for name in cimported(text)]
    with _sources_importable():
        while waiting:
            if (name := waiting.pop()) not in found:
                found[name] = derive_pxd(name)
                waiting += cimported(found[name])
    return found


def write_derived(pxds: dict[str, str]) -> None:
    """Cython reads this copy of the package, and not src/."""
    shutil.rmtree(DERIVED, ignore_errors=True)
    for marker in (SOURCE / PACKAGE).rglob("__init__.py"):
        copy = DERIVED / marker.relative_to(SOURCE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.touch()
    for name, text in pxds.items():
        file_of(name, ".pxd", DERIVED).write_text(text, "utf-8")
    for name in compiled_modules():
        file_of(name, ".py", DERIVED).write_text(with_bodies_moved(name)[1], "utf-8")


def with_bodies_moved(module: str) -> tuple[str, str]:
    """Its .pxd with the body of each inline function, and its .py with blank lines for those."""
    source = file_of(module, ".py").read_text("utf-8")
    lines, tree = source.splitlines(), ast.parse(source)
    methods: list[ast.stmt] = []

    def definition(name: str, among: list[ast.stmt]) -> ast.ClassDef | ast.FunctionDef:
        for node in among:
            if isinstance(node, (ast.ClassDef, ast.FunctionDef)) and node.name == name:
                return node
        raise ValueError(f"{file_of(module, '.pxd')} declares {name}, which its .py lacks.")

    def with_body(line: re.Match[str]) -> str:
        if line["owner"]:
            methods[:] = definition(line["owner"], tree.body).body
            return line[0]
        function = definition(line["name"], methods if line["indent"] else tree.body)
        for number in range(function.lineno - 1, function.end_lineno):
            lines[number] = ""
        return f"{line[0]}:\n{textwrap.indent(_body(function), line['indent'] + '    ')}"

    pxd = CLASS_OR_INLINE.sub(with_body, file_of(module, ".pxd").read_text("utf-8"))
    return pxd, "\n".join(lines) + "\n"


def fingerprint(module: str, pxds: dict[str, str], settings: str) -> str:
    """Changes with whatever the compiled module depends on.

    Timestamps would not do: pip installs Cython afresh for each build, so its files are always new.
    """
    texts = [settings, module]
    if module in pxds:
        read = [module]
        for name in read:
            read += [other for other in cimported(pxds[name]) if other not in read]
        texts += [file_of(module, ".py").read_text("utf-8"), *(pxds[name] for name in read)]
        if "cdef extern from" in pxds[module]:
            headers = sorted(file_of(module, ".py").parent.glob("*.h"))
            texts += [header.read_text("utf-8") for header in headers]
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def cimported(pxd: str) -> list[str]:
    """The package's modules that a .pxd names."""
    if other := OTHER_CIMPORT.search(pxd):
        raise ValueError(f"Write 'from {PACKAGE}.PATH cimport NAME' in place of '{other[0]}'.")
    modules = []
    for origin, names in CIMPORT.findall(pxd):
        if file_of(origin, ".py").exists():
            modules.append(origin)
        else:
            modules += [f"{origin}.{name}" for name in re.findall(r"\w+", names.partition("#")[0])]
    return list(dict.fromkeys(modules))


def derive_pxd(name: str) -> str:
    members = vars(importlib.import_module(name))
    numbers = [
        f"    {constant} = {value}"
        for constant, value in members.items()
        if type(value) is int and not constant.startswith("_")
    ]
    tree = ast.parse(file_of(name, ".py").read_text("utf-8"))
    functions = [node for node in tree.body if _is_of_integers(node)]
    used = {node.id for each in functions for node in ast.walk(each) if isinstance(node, ast.Name)}
    modules = [members[each] for each in sorted(used) if isinstance(members.get(each), ModuleType)]
    lines = [
        f"# Derived from {file_of(name, '.py').as_posix()}. Edit that file.",
        *("from {} cimport {}".format(*module.__name__.rsplit(".", 1)) for module in modules),
        *(["cdef enum:", *numbers] if numbers else []),
        *map(_inline, functions),
    ]
    return "\n".join(lines) + "\n"


def _is_of_integers(node: ast.stmt) -> bool:
    """Whether it is a function whose parameters and result are all `int` or `bool`."""
    if not isinstance(node, ast.FunctionDef):
        return False
    types = [node.returns, *(parameter.annotation for parameter in node.args.args)]
    return all(isinstance(each, ast.Name) and each.id in C_TYPES for each in types)


def _inline(function: ast.FunctionDef) -> str:
    def c_type(annotation: ast.expr) -> str:
        return C_TYPES[ast.unparse(annotation)]

    parameters = ", ".join(f"{c_type(each.annotation)} {each.arg}" for each in function.args.args)
    head = f"cdef inline {c_type(function.returns)} {function.name}({parameters}) noexcept nogil:"
    return f"{head}\n{textwrap.indent(_body(function), '    ')}"


def _body(function: ast.FunctionDef) -> str:
    return ast.unparse(function.body[1:] if ast.get_docstring(function) else function.body)


@contextmanager
def _sources_importable() -> Iterator[None]:
    """Skips the package's own __init__.py, which needs libraries that a build does not have."""
    package = sys.modules[PACKAGE] = ModuleType(PACKAGE)
    package.__path__ = [str((SOURCE / PACKAGE).resolve())]
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before
        for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE]:
            del sys.modules[name]
