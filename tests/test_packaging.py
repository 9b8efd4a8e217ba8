"""Installing the package, `solitaire play`, and the build's own checks."""

import io
import os
import re
import shutil
import socket
import subprocess
import sys
from base64 import b64decode
from contextlib import nullcontext
from http.server import ThreadingHTTPServer
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from solitaire import SolitaireError
from solitaire._site import tools
from solitaire._site.build import _public_address, build_if_stale
from solitaire._site.python_bundle import python_bundle
from solitaire._site.serve import play


def served_page(command, **options):
    with subprocess.Popen(
        [*command, "play", "--port", "0", "--no-browser"],
        stdout=subprocess.PIPE,
        text=True,
        **options,
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            return build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()


def test_an_installed_wheel_plays_without_node_or_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "-q"]
    subprocess.run(
        [*pip, "wheel", tools.ROOT, "--no-build-isolation", "--no-deps", "-w", tmp_path], check=True
    )
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run(
        [
            *pip,
            "--python",
            shutil.which("python", path=programs),
            "install",
            "--no-index",
            *tmp_path.glob("*.whl"),
        ],
        check=True,
    )
    page = served_page(
        [shutil.which("solitaire", path=programs)],
        cwd=tmp_path,
        env=os.environ | {"PATH": str(programs)},
    )
    assert page == served_page([sys.executable, "-m", "solitaire"], cwd=tools.ROOT)
    assert all(
        name in page for name in (b"Mozilla Public License", b"PYTHON SOFTWARE FOUNDATION", b"CC0")
    )


def test_a_taken_port_is_noticed_where_the_system_would_let_it_be_bound(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(socket.socket, "bind", lambda *_: None)  # as lenient as Windows
        monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", lambda _: None)
        with pytest.raises(SolitaireError, match="Choose another"):
            play(other.getsockname()[1], open_browser=False)


def test_the_one_file_does_not_name_the_system_that_built_it():
    page = (build_if_stale() / "solitaire.html").read_text()
    headers = {b64decode(text)[:10] for text in re.findall(r'text/plain" id="[^"]+">(.{16})', page)}
    assert headers == {bytes.fromhex("1f8b08000000000002ff")}


@pytest.mark.parametrize(
    ("given", "kept"),
    [("", ""), ("https://example.org/cards", "https://example.org/cards/"), ("example.org", None)],
)
def test_the_public_address_is_tidied_or_refused(given, kept, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_ADDRESS", given)
    with pytest.raises(tools.BuildError) if kept is None else nullcontext():
        assert _public_address().decode() == kept


def test_a_missing_node_gets_a_one_line_remedy():
    done = subprocess.run(
        [sys.executable, tools.ROOT / "build.py"],
        env=os.environ | {"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (
        1,
        "build: node is missing: install Node 20 or later from nodejs.org.\n",
    )


def test_a_wheel_with_another_hash_is_refused(tmp_path, monkeypatch):
    wheel = shutil.copy(tools.micropip_wheel(), tmp_path)
    with ZipFile(wheel, "a") as archive:
        archive.writestr("extra.py", "")
    monkeypatch.setattr(tools, "CACHE", tmp_path)
    with pytest.raises(tools.BuildError, match="pinned hash"):
        tools.micropip_wheel()


def test_stand_ins_are_used_and_pyodides_own_modules_are_the_fallback(tmp_path):
    def modules(bundle):
        return ZipFile(io.BytesIO(bundle)).namelist()

    (tmp_path / "pyodide-webloop.py").write_text("raise ImportError")
    assert "asyncio/tasks.pyc" in modules(python_bundle(tmp_path)["stdlib.zip"])
    assert "asyncio/tasks.pyc" not in modules(
        next(tools.ROOT.glob("dist/assets/stdlib-*")).read_bytes()
    )


def test_a_module_that_one_command_lacks_fails_the_build(tmp_path, monkeypatch):
    package = shutil.copytree(tools.ROOT / "solitaire", tmp_path / "solitaire")
    shutil.copy(tools.ROOT / "pyproject.toml", tmp_path)
    path = package / "_app" / "background.py"
    line = "    table.keep_time()\n    return {}"
    path.write_text(path.read_text().replace(line, f"    import not_shipped\n{line}"))
    monkeypatch.setattr("solitaire._site.python_bundle.ROOT", tmp_path)
    monkeypatch.setattr("solitaire._site.python_bundle._PACKAGE", package)
    monkeypatch.setattr(tools, "CACHE", shutil.copytree(tools.CACHE, tmp_path / "cache"))
    with pytest.raises(tools.BuildError):
        python_bundle()
    assert "No module named 'not_shipped'" in (tools.CACHE / "failure.log").read_text()
