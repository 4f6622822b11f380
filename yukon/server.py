"""Serving a built site on this computer alone."""

import errno
import os
import sys
import threading
import webbrowser
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from .errors import CommandError

HOST = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    # Stated, since the system's own table is wrong or silent about these on some machines.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".webp": "image/webp",
        ".webmanifest": "application/manifest+json",
    }

    def do_GET(self) -> None:
        # The browser may hold a later copy of another build. Only an asset is named by its contents.
        if not self.path.startswith("/assets/"):
            del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = (Path(self.directory) / "404.html").read_text("utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address the last thing on the terminal."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # the service worker asks for every file at once

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            raise


def open_server(site: Path, port: int) -> SiteServer:
    try:
        return SiteServer((HOST, port), partial(SiteHandler, directory=str(site)))
    except OSError as error:
        cause = (
            "is already in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be used ({error.strerror})"
        )
        raise CommandError(f"Port {port} {cause}. Choose another with --port.") from None


def open_browser(address: str) -> None:
    """Not on a Linux without a screen, where a text browser would take over the terminal."""
    screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if screen or sys.platform in ("darwin", "win32"):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
