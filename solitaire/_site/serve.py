"""`solitaire play`: serve the site to this computer alone."""

import errno
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread

from solitaire._core.english import line
from solitaire._core.errors import SolitaireError
from solitaire._site.build import build_if_stale

# Saves belong to an address, so the port must be the same from one day to the next.
DEFAULT_PORT = 8642
_PROBE_SECONDS = 0.2
_INSTALLED_SITE = Path(__file__).parent / "dist"


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table of types cannot be relied on for these.
    extensions_map = {
        ".css": "text/css",
        ".js": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it means taking another program's port

    def server_bind(self) -> None:
        # Windows and macOS let this address be bound while another program listens on all of them.
        with socket.socket() as probe:
            probe.settimeout(_PROBE_SECONDS)
            if self.server_address[1] and probe.connect_ex(self.server_address) == 0:
                raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))
        TCPServer.server_bind(self)  # HTTPServer's own looks up a name, which can take 30 s
        self.server_port = self.server_address[1]


def play(port: int | None, open_browser: bool) -> None:
    site = _INSTALLED_SITE if _INSTALLED_SITE.is_dir() else build_if_stale()
    handler = partial(SiteHandler, directory=str(site))
    address = "127.0.0.1", DEFAULT_PORT if port is None else port
    notes = []
    try:
        server = _Server(address, handler)
    except OSError as error:
        if port is not None:
            raise SolitaireError(
                line("cli.port_refused", port=port, cause=str(error.strerror))
            ) from None
        server = _Server(("127.0.0.1", 0), handler)
        notes.append(line("cli.port_taken", port=DEFAULT_PORT))
    with server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        print(line("cli.serving", url=url), *notes, flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()
