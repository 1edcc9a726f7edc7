"""Maps the four folders under `knockbridge`, and compiles the emulator where there is a C compiler."""

import importlib.util
import shutil
import sys
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

FOLDERS = ["disk", "emulator", "reference", "harness"]
STAGE = Path("build/cython")
NOT_COMPILED = "the fast core was not compiled, so knockbridge will use py65"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the annotations are for mypy; the .pxd files are for Cython
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


def stage(relative, text):
    """Cython finds a .pxd only under the module's full name, so it works on a copy that is laid out that way."""
    path = STAGE / "knockbridge" / relative
    path.parent.mkdir(parents=True, exist_ok=True)
    for package in path.relative_to(STAGE).parents[:-1]:
        (STAGE / package / "__init__.py").touch()
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")
    return path


def build_module(name):
    """Imports a module of emulator/cpu/compiled. The packages above that folder cannot be imported yet."""
    if "compiled" not in sys.modules:
        spec = importlib.util.spec_from_file_location("compiled", "emulator/cpu/compiled/__init__.py")
        sys.modules["compiled"] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"compiled.{name}")


def generated_modules():
    from Cython import Tempita

    writers = build_module("source")
    return [
        stage(Path("emulator/cpu/fast_core.pyx"), writers.fast_core_source(Tempita.sub)),
        stage(Path("emulator/drive/hardware/quick_c1541.pyx"), writers.quick_drive_source(Tempita.sub)),
    ]


def extensions():
    from Cython.Build import cythonize

    for_cython = build_module("staging").for_cython
    sources = generated_modules()
    for declarations in sorted(Path("emulator").rglob("*.pxd")):
        module = declarations.with_suffix(".py")
        if module.stem == "blocks":  # all of that is in its .pxd
            stage(declarations, declarations.read_text(encoding="utf-8"))
        else:
            source, declared = for_cython(module)
            stage(declarations, declared)
            sources.append(stage(module, source))
    modules = [
        Extension(".".join(path.relative_to(STAGE).with_suffix("").parts), [path.as_posix()]) for path in sources
    ]
    return cythonize(modules, include_path=[str(STAGE)], compiler_directives=DIRECTIVES, quiet=True)


def extensions_or_none():
    """Without pip's own build environment, Cython may be missing or too old."""
    try:
        return extensions()
    except Exception as error:  # Cython has no one class for its failures
        print(f"warning: {NOT_COMPILED}: Cython failed: {error!r}", file=sys.stderr)
        return []


class BuildAllOrNone(build_ext):
    """The compiled modules reach into each other's structures, so a part of them would be worse than none."""

    def build_extensions(self):
        if self.compiler.compiler_type == "unix":
            for extension in self.extensions:
                # The last keeps the interpreter's registers from being packed into vectors at every instruction.
                extension.extra_compile_args += ["-O3", "-g0", "-fno-tree-slp-vectorize"]
        super().build_extensions()

    def run(self):
        target = self.build_lib
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"{NOT_COMPILED}: {error}")
            for extension in self.extensions:
                Path(target, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            shutil.rmtree(self.build_temp, ignore_errors=True)
            self.extensions = []


setup(
    package_dir={f"knockbridge.{folder}": folder for folder in FOLDERS},
    packages=[f"knockbridge.{name}" for name in find_packages(include=[f"{folder}*" for folder in FOLDERS])],
    package_data={"": ["py.typed", "*.pyi", "images/*", "programs/**/*.bas", "*.html", "*.zip"]},
    include_package_data=False,
    ext_modules=extensions_or_none(),
    cmdclass={"build_ext": BuildAllOrNone},
    options={"build_ext": {"parallel": 2}},
)
