"""Compiles the modules whose .pxd declares code: all of them or, with no C compiler, none."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src")
DIRECTIVES = {
    "language_level": 3,
    # The .py files keep plain `int`, and the C types come from the .pxd files.
    "annotation_typing": False,
    "infer_types": True,
    "cdivision": True,
    # Pickling a position would bypass the checks in front of its C arrays.
    "auto_pickle": False,
    "show_performance_hints": False,
}


class AllOrNothing(build_ext):
    """Half a build would crash on import, so a failure leaves the uncompiled files alone."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def run(self) -> None:
        if self.inplace or self.editable_mode:
            self.give_up("a compiled file in src/ would shadow an edited one")
        elif os.environ.get("CROCGAMES_PURE") == "1":
            self.give_up("CROCGAMES_PURE=1")
        else:
            try:
                super().run()
            except (BaseError, CCompilerError, OSError) as error:
                self.give_up(str(error))

    def give_up(self, reason: str) -> None:
        for extension in self.extensions:
            Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
        self.extensions = self.distribution.ext_modules = []
        print(f"crocgames will run uncompiled: {reason}", file=sys.stderr)

    def build_extensions(self) -> None:
        compiled = cythonize(
            self.extensions,
            build_dir="build/c",
            include_path=[str(SOURCE)],
            compiler_directives=DIRECTIVES,
        )
        for extension, translated in zip(self.extensions, compiled, strict=True):
            extension.sources = translated.sources
            if self.compiler.compiler_type == "unix":
                extension.extra_compile_args = ["-O3", "-g0"]
        super().build_extensions()


def extensions() -> list[Extension]:
    """A .pxd with nothing but enums only lends its numbers to other modules."""
    return [
        Extension(".".join(pxd.relative_to(SOURCE).with_suffix("").parts), [str(source)])
        for pxd in sorted(SOURCE.rglob("*.pxd"))
        if "(" in pxd.read_text() or "cdef class" in pxd.read_text()
        for source in [pxd.with_suffix(".py")]
    ]


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
