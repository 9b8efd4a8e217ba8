"""The Python that the page loads: the game, and as little of the standard library as it needs."""

import json
import sys
import tomllib
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from solitaire._core.version import VERSION
from solitaire._site.catalog import position_files, weight_files
from solitaire._site.tools import NODE_MODULES, ROOT, BuildError, micropip_wheel, run_node

_PACKAGE = ROOT / "solitaire"
_HOST_ONLY = (
    "_cli",
    "_site",
    "__main__.py",
    "_api.py",
    "english.py",
    "weight_files.py",
)
STAND_INS = Path(__file__).parent / "stand_ins"


def _write_zip(path: Path, files: dict[str, bytes]) -> Path:
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return path


def _game_wheel(folder: Path) -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    stem = f"{project['name'].replace('-', '_')}-{VERSION}"
    files = {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*.py"))
        if set(path.relative_to(_PACKAGE).parts).isdisjoint(_HOST_ONLY)
    }
    files["solitaire/__init__.py"] = b""  # the page has no use for the public API
    metadata = f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {VERSION}\n"
    files[f"{stem}.dist-info/METADATA"] = metadata.encode()
    files[f"{stem}.dist-info/WHEEL"] = (
        b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    record = [
        f"{name},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for name, data in files.items()
    ]
    files[f"{stem}.dist-info/RECORD"] = "\n".join([*record, f"{stem}.dist-info/RECORD,,"]).encode()
    return _write_zip(folder / f"{stem}-py3-none-any.whl", files)


def _bundle_with(stand_ins: dict[str, bytes]) -> dict[str, bytes]:
    with ZipFile(NODE_MODULES / "pyodide" / "python_stdlib.zip") as shipped:
        library = {name: shipped.read(name) for name in shipped.namelist() if name.endswith(".py")}
    with TemporaryDirectory() as name:
        folder = Path(name)
        job = {
            "micropip": micropip_wheel(),
            "wheel": _game_wheel(folder),
            "library": _write_zip(folder / "library.zip", library | stand_ins),
            "compiler": Path(__file__).parent / "bytecode.py",
            "rehearsal": Path(__file__).parent / "rehearsal.py",
            "files": {"weights": weight_files(), "positions": position_files()},
            "folder": folder,
        }
        run_node("bundle-python.js", json.dumps(job, default=str))
        return {name: (folder / name).read_bytes() for name in ("stdlib.zip", "game.zip")}


def python_bundle(stand_ins: Path = STAND_INS) -> dict[str, bytes]:
    """Stand-ins replace modules that Pyodide imports as it starts but that the game never uses.

    That leans on Pyodide's internals. So the result is started and played here, and if that
    fails the real modules are shipped, which start more slowly.
    """
    replacements = {
        path.stem.replace("-", "/") + ".py": path.read_bytes()
        for path in sorted(stand_ins.glob("*.py"))
    }
    try:
        return _bundle_with(replacements)
    except BuildError:
        bundle = _bundle_with({})
        print("The stand-in modules do not suit this Pyodide: using its own.", file=sys.stderr)
        return bundle
