"""The outside tools and packages that a build needs, each checked against a pinned hash."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from solitaire._core.errors import SolitaireError

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"

_OLDEST_NODE = 20
_MICROPIP = "0.11.1"
# PyPI's wheel differs from the one in Pyodide's lock file, so it has its own pin.
_MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"


class BuildError(SolitaireError):
    """Something that the build needs is missing or has failed."""


def digest(*parts: bytes) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def run(*command: str | Path, failure: str) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        CACHE.mkdir(exist_ok=True)
        log = CACHE / "failure.log"
        log.write_text(done.stdout + done.stderr, encoding="utf-8")
        raise BuildError(f"{failure} Details: {log}")
    return done.stdout


def _node_program(name: str) -> str:
    program = shutil.which(name)
    if not program:
        raise BuildError(
            f"{name} is missing: install Node {_OLDEST_NODE} or later from nodejs.org."
        )
    return program


def run_node(script: str, *arguments: str | Path) -> str:
    path = Path(__file__).parent / "node" / script
    return run(_node_program("node"), path, *arguments, failure=f"The build step {script} failed.")


def install_node_packages() -> None:
    """npm checks each package against its hash in package-lock.json."""
    version = run(_node_program("node"), "--version", failure="Node does not run.").strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(
            f"Node {version} is too old: install {_OLDEST_NODE} or later from nodejs.org."
        )
    stamp = NODE_MODULES / f".installed-{digest((ROOT / 'package-lock.json').read_bytes())}"
    if not stamp.exists():
        print("Fetching Pyodide and the build tools…", file=sys.stderr)
        failure = "npm could not install the packages: check the network and try again."
        run(_node_program("npm"), "ci", "--ignore-scripts", "--include=dev", failure=failure)
        stamp.touch()


def micropip_wheel() -> Path:
    wheel = CACHE / f"micropip-{_MICROPIP}-py3-none-any.whl"
    if not wheel.exists():
        pip = (sys.executable, "-m", "pip")
        run(
            *pip,
            "--version",
            failure="pip is missing: install it (Debian: apt install python3-pip).",
        )
        run(
            *pip,
            "download",
            f"micropip=={_MICROPIP}",
            "--no-deps",
            "--only-binary=:all:",
            "--python-version=3.14",
            "--dest",
            CACHE,
            failure="pip could not fetch micropip: check the network and try again.",
        )
    if sha256(wheel.read_bytes()).hexdigest() != _MICROPIP_SHA256:
        raise BuildError(f"{wheel} does not have its pinned hash: delete it and build again.")
    return wheel
