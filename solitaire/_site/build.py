"""Building dist/ from a checkout."""

import os
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from solitaire._core.errors import SolitaireError
from solitaire._site import pages
from solitaire._site.catalog import position_files, weight_files
from solitaire._site.page_types import GENERATED, write_page_types
from solitaire._site.python_bundle import python_bundle
from solitaire._site.tools import (
    NODE_MODULES,
    ROOT,
    BuildError,
    digest,
    install_node_packages,
    run_node,
)

DIST = ROOT / "dist"
_STAMP = ".built-from"
_SOURCES = (
    "solitaire/**/*.py",
    "solitaire/**/*.js",
    "solitaire/**/*.bin",
    "solitaire/**/*.toml",
    "solitaire/*/*.json",
    "web/**/*.*",
    "licences/*",
    "LICENSE",
    "package-lock.json",
)


def _licences() -> bytes:
    paths = [
        ROOT / "licences" / "NOTICE",
        ROOT / "LICENSE",
        *sorted((ROOT / "licences").glob("*.txt")),
    ]
    return f"\n{'=' * 72}\n\n".encode().join(path.read_bytes() for path in paths)


def _public_address() -> bytes:
    """Where the site is published, for the links that it shares."""
    address = os.environ.get("SOLITAIRE_ADDRESS", "").strip()
    if address and not re.fullmatch(r"https?://[^\s#?/][^\s#?]*", address):
        raise BuildError("SOLITAIRE_ADDRESS must be such as https://example.org/solitaire/.")
    if address and not address.endswith(("/", ".html")):
        address += "/"
    return address.encode()


def _sources_digest() -> str:
    paths = sorted(
        path for pattern in _SOURCES for path in ROOT.glob(pattern) if not path.name.startswith(".")
    )
    return digest(
        _public_address(),
        *(path.read_bytes() for path in paths if path.is_file() and path.parent != GENERATED),
    )


def collect_parts() -> dict[str, bytes]:
    install_node_packages()
    write_page_types()
    with TemporaryDirectory() as folder:
        run_node("bundle-web.js", folder)
        parts = {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
    parts["python.wasm"] = (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes()
    parts |= {
        path.name: path.read_bytes()
        for path in (*weight_files().values(), *position_files().values())
    }
    parts["address"] = _public_address()
    parts["licences.txt"] = _licences()
    return parts | python_bundle()


def write_site(parts: dict[str, bytes], target: Path) -> None:
    files = pages.site(parts) | {pages.ONE_FILE: pages.one_file(parts)}
    shutil.rmtree(target, ignore_errors=True)
    for name, data in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(data)


def build(target: Path = DIST) -> Path:
    sources = _sources_digest()
    write_site(collect_parts(), target)
    (target / _STAMP).write_text(sources, encoding="ascii")
    return target


def build_if_stale() -> Path:
    stamp = DIST / _STAMP
    if not (stamp.exists() and GENERATED.exists()) or stamp.read_text() != _sources_digest():
        print("Building the site…", file=sys.stderr)
        build()
    return DIST


def main(only_if_stale: bool = False) -> int:
    try:
        print(f"The site is in {build_if_stale() if only_if_stale else build()}")
    except SolitaireError as error:
        print(f"build: {error}", file=sys.stderr)
        return 1
    return 0
