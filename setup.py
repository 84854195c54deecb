"""Compiles the modules that have a .pxd: all of them or, with no C compiler, none.

Each compiled module is kept in build/compiled/ under a hash of what it was made from, so that a
later install from the same checkout compiles only what has changed.
"""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

import Cython
from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

sys.path.insert(0, str(Path(__file__).parent))  # pip does not put this folder on the path.
import build_support

KEPT = Path("build/compiled")
# Cython's support code, for memoryviews above all, is compiled once and not into every module.
SHARED = "crocgames.core.engine._cython_support"
# These mostly call Python, so optimizing them further costs time and gains nothing.
COLD = (SHARED, ".nogil_task", ".plain_position", ".search", ".deck", ".views")
DIRECTIVES = {
    "language_level": 3,
    # The .py files keep plain `int`, and the C types come from the .pxd files.
    "annotation_typing": False,
    "infer_types": True,
    "cdivision": True,
    # Pickling a position would bypass the checks in front of its C arrays.
    "auto_pickle": False,
    "show_performance_hints": False,
    # Less C to compile.
    "binding": False,
}


def extension_of(module: str, folder: Path) -> Extension:
    source = build_support.file_of(module, ".py", folder)
    return Extension(module, [] if module == SHARED else [str(source)])


class FreshCopy(build_py):
    """Starts from an empty folder, so that a file that was deleted from src/ is not installed."""

    def run(self) -> None:
        if not self.editable_mode:
            shutil.rmtree(Path(self.build_lib, build_support.PACKAGE), ignore_errors=True)
        super().run()


class AllOrNothing(build_ext):
    """Half a build would crash on import, so a failure leaves the uncompiled files alone."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()
        self.include_dirs.append(str(build_support.SOURCE))  # For the package's own C headers.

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
        self.try_compiler()
        pxds, settings = build_support.declarations(), self.settings()
        self.kept = {
            each.name: KEPT / each.name / build_support.fingerprint(each.name, pxds, settings)
            for each in self.extensions
        }
        if changed := [each for each in self.extensions if not self.kept[each.name].exists()]:
            build_support.write_derived(pxds)
            self.translate(changed)
        self.force = True
        super().build_extensions()

    def try_compiler(self) -> None:
        """Fails at once without a compiler or Python's headers, before Cython has run."""
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        self.compiler.compile([str(probe)], output_dir=self.build_temp)

    def settings(self) -> str:
        """All that a compiled module depends on, apart from its sources."""
        commands = [getattr(self.compiler, name, None) for name in ("compiler_so", "linker_so")]
        python = sys.version, sysconfig.get_config_var("EXT_SUFFIX"), sysconfig.get_platform()
        return repr([Cython.__version__, python, commands, Path(__file__).read_bytes()])

    def translate(self, extensions: list[Extension]) -> None:
        translated = cythonize(
            [extension_of(each.name, build_support.DERIVED) for each in extensions],
            build_dir="build/c",
            include_path=[str(build_support.DERIVED)],
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=SHARED,
            nthreads=self.parallel if len(extensions) > 1 else 0,
            force=True,
        )
        sources = {each.name: each.sources for each in translated}
        for extension in extensions:
            extension.sources = sources[extension.name]
            if self.compiler.compiler_type == "unix":
                extension.extra_compile_args = [
                    "-O1" if extension.name.endswith(COLD) else "-O3",
                    "-g0",
                ]

    def build_extension(self, extension: Extension) -> None:
        kept, built = self.kept[extension.name], Path(self.get_ext_fullpath(extension.name))
        if kept.exists():
            built.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(kept, built)
            return
        super().build_extension(extension)
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir(parents=True)
        # By way of a draft, so that an interrupted build keeps no half of a file.
        Path(shutil.copy(built, kept.with_name("draft"))).replace(kept)


setup(
    ext_modules=[
        extension_of(name, build_support.SOURCE)
        for name in (SHARED, *build_support.compiled_modules())
    ],
    cmdclass={"build_py": FreshCopy, "build_ext": AllOrNothing},
)
