"""Runs inside Pyodide during the build: only that Python can make bytecode for itself."""

import marshal
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _write(target: str, sources: dict[str, bytes]) -> None:
    # Stored, not deflated: the transfer is compressed anyway, and inflating is slow at start-up.
    with ZipFile(target, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(ZipInfo(name + "c"), _UNCHECKED_HEADER + marshal.dumps(code))


def compile_package(package: str, target: str) -> None:
    folder = Path(package)
    paths = folder.rglob("*.py")
    _write(
        target, {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}
    )


def compile_library(library: str, names: Iterable[str], target: str) -> None:
    with ZipFile(library) as archive:
        _write(target, {name: archive.read(name) for name in names})
