"""A loopback server that behaves as GitHub Pages does, and can be told to misbehave."""

import contextlib
import gzip
import hashlib
import socket
import threading
import time
from functools import cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from yukon.build.languages import ENGLISH, Language
from yukon.build.offline import offline_files
from yukon.server import HOST, SiteHandler, SiteServer

PREFIX = "/solitaire/"
_PACKET = 4000
_ALREADY_PACKED = (".zip", ".whl", ".png", ".jpg", ".webp", ".woff2")


@cache
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


def as_sent(file: Path) -> bytes:
    data = file.read_bytes()
    return data if file.suffix in _ALREADY_PACKED else _gzipped(data)


def offline_bytes(site: Path, language: Language = ENGLISH) -> int:
    """The download of all that the service worker keeps, and of the worker itself."""
    return sum(len(as_sent(site / path)) for path in [*offline_files(site, language), "sw.js"])


class PagesServer(SiteServer):
    """Serves `site` under a sub-path, gzipped, with ETags and `max-age=600`."""

    def __init__(self, site: Path) -> None:
        super().__init__((HOST, 0), _Handler)
        self.site = site
        # By the end of a path: cut, stalled, silent, missing, corrupt or untyped.
        self.faults: dict[str, str] = {}
        self.moved_to: str | None = None  # The address to which everything is redirected.
        self.sent: list[tuple[str, int]] = []  # each whole file, and its bytes on the wire
        self.stopping = threading.Event()
        self.bytes_per_second: float | None = None  # Shared by all connections, as on one line.
        self.line = threading.Lock()
        self.url = f"http://{HOST}:{self.server_port}{PREFIX}"
        self.connections: list[socket.socket] = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(SiteHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def setup(self) -> None:
        super().setup()
        self.server.connections.append(self.connection)

    def do_GET(self) -> None:
        address = urlsplit(self.path).path
        path = address.removeprefix(PREFIX)
        file = (
            self.server.site / path / "index.html"
            if address.endswith("/")
            else self.server.site / path
        )
        fault = next(
            (fault for end, fault in self.server.faults.items() if path.endswith(end)), None
        )
        ours = address.startswith(PREFIX) and ".." not in path and not path.startswith("/")
        if new := self.server.moved_to:
            self._reply(
                HTTPStatus.MOVED_PERMANENTLY, {"Location": new + self.path.removeprefix(PREFIX)}
            )
        elif fault == "silent":
            self.server.stopping.wait()
        elif ours and file.is_dir():
            self._reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{address}/"})
        elif not ours or fault == "missing" or not file.is_file():
            page = (self.server.site / "404.html").read_bytes()
            self._reply(HTTPStatus.NOT_FOUND, {"Content-Type": "text/html"}, page)
        else:
            self._send_file(path, file, fault)

    def _send_file(self, path: str, file: Path, fault: str | None) -> None:
        headers = {"Content-Type": self.guess_type(file), "Cache-Control": "max-age=600"}
        body = as_sent(file)
        if fault == "untyped":
            headers["Content-Type"] = "application/octet-stream"
        if fault == "corrupt":
            data = file.read_bytes()
            body = data[: len(data) // 2] + bytes(64) + data[len(data) // 2 + 64 :]
        elif file.suffix not in _ALREADY_PACKED:
            headers["Content-Encoding"] = "gzip"
        headers["ETag"] = f'"{hashlib.sha1(body).hexdigest()}"'
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._reply(HTTPStatus.NOT_MODIFIED, headers)
        elif fault in ("cut", "stalled"):
            self._reply(
                HTTPStatus.OK, headers | {"Content-Length": str(len(body))}, body[: len(body) // 2]
            )
            self.close_connection = True
            if fault == "stalled":
                self.server.stopping.wait()
        else:
            self.server.sent.append((path, len(body)))
            self._reply(HTTPStatus.OK, headers, body)

    def _reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(name, value)
        super(SiteHandler, self).end_headers()  # past SiteHandler's own Cache-Control
        speed = self.server.bytes_per_second
        if not speed:
            self.wfile.write(body)
            return
        for start in range(0, len(body), _PACKET):
            packet = body[start : start + _PACKET]
            with self.server.line:
                time.sleep(len(packet) / speed)
            self.wfile.write(packet)
