"""Serving output/ to this computer alone, with news of each build for the pages that are open."""

from __future__ import annotations

import errno
import json
import os
import socketserver
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from threading import Condition
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from builder.diagnostics import Diagnostic, Fault
from builder.files import bundled_root, inside

if TYPE_CHECKING:
    from builder.preview.pages import PdfPages

USUAL_PORT = 8000
_SCRIPT, _NEWS, _PAGES = "/.preview/preview.js", "/.preview/news", "/.preview/pages"
_OWN_NAMES = ("127.0.0.1", "localhost")
_HEARTBEAT = 15
# Not the mimetypes module, whose answers vary with the system.
_TYPES = {
    ".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8", ".json": "application/json", ".svg": "image/svg+xml",
    ".png": "image/png", ".jpg": "image/jpeg", ".woff2": "font/woff2", ".pdf": "application/pdf",
    ".epub": "application/epub+zip", ".pgn": "application/x-chess-pgn", ".txt": "text/plain; charset=utf-8",
}  # fmt: skip
_NO_PAGE = (
    b'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">'
    b'<link rel="icon" href="data:,"><title>No such page</title>'
    b'<p>There is no such page yet. <a href="/">Go to the editions</a>.</p>'
)


class Bulletin:
    """What the builder tells the open pages, and which edition was last asked for.

    A page reloads when its edition's stamp differs from the one that it was served with.
    """

    def __init__(self) -> None:
        self.viewed = ""
        self.closed = False
        self._changed = Condition()
        self._stamps: dict[str, str] = {}
        self._errors: list[str] = []

    def post(self, rebuilt: Iterable[str], errors: Iterable[Diagnostic]) -> None:
        with self._changed:
            for edition in rebuilt:
                # The empty name stands for every page outside an edition.
                self._stamps[edition] = self._stamps[""] = os.urandom(6).hex()
            self._errors = list(map(str, errors))
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()

    def stamp(self, edition: str) -> str:
        return self._stamps.get(edition) or self._stamps.get("", "")

    def news(self, edition: str, known: str, exists: Callable[[], bool] = lambda: True) -> str:
        """JSON for a page, once it differs from `known` or a heartbeat is due."""

        def latest() -> str:
            return json.dumps({"stamp": self.stamp(edition), "errors": self._errors, "exists": exists()})

        with self._changed:
            self._changed.wait_for(lambda: self.closed or latest() != known, _HEARTBEAT)
            return latest()


class Server(socketserver.ThreadingTCPServer):
    """With `pages`, the front page shows those instead of the library."""

    pages: PdfPages | None = None
    allow_reuse_address = os.name == "posix"  # Windows would let two servers share the port.
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, output: Path, bulletin: Bulletin, port: int) -> None:
        self.output, self.bulletin = output, bulletin
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"


def listen(output: Path, bulletin: Bulletin, port: int | None) -> Server:
    """A bound server. Without a port it takes the usual one, or any that is free."""
    try:
        return Server(output, bulletin, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return Server(output, bulletin, 0)
        message = f"cannot listen on port {port or USUAL_PORT}: {error.strerror}"
        raise Fault("port-unavailable", message, "choose another with --port") from None


def _bundled(name: str) -> bytes:
    return (bundled_root() / "templates/preview" / name).read_bytes()


def _tag(edition: str, stamp: str, page: str) -> bytes:
    served = f'data-edition="{escape(edition)}" data-stamp="{stamp}" data-page="{escape(page)}"'
    return f'<script src="{_SCRIPT}" {served}></script>\n'.encode()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # The reader has left the page.
            super().handle()

    def log_message(self, format: str, *arguments: object) -> None:
        """The terminal is kept for the build's own messages."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        # A web page elsewhere can point its own name at this address, but cannot forge this header.
        if self.headers.get("Host", "").partition(":")[0].lower() not in _OWN_NAMES:
            self.send_error(HTTPStatus.FORBIDDEN, "The preview answers only to localhost")
        elif path in (_SCRIPT, f"{_PAGES}.js"):
            self._send(HTTPStatus.OK, ".js", _bundled(path.rpartition("/")[2]))
        elif self.server.pages and (path == "/" or path.startswith(_PAGES)):
            self._page(self.server.pages, path.removeprefix(_PAGES))
        elif path == _NEWS:
            self._stream(unquote(query))
        else:
            self._file(unquote(path))

    do_HEAD = do_GET

    def _page(self, pages: PdfPages, path: str) -> None:
        if path == "/":
            self._send(
                HTTPStatus.OK, ".html", _bundled("pages.html") + _tag("", self.server.bulletin.stamp(""), "")
            )
        elif path == ".json":
            self._send(HTTPStatus.OK, ".json", json.dumps([*map(vars, pages.summaries)]).encode())
        elif picture := pages.picture(path.removeprefix("/").removesuffix(".png")):
            self._send(HTTPStatus.OK, ".png", picture)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _file(self, address: str) -> None:
        parts = [part for part in address.split("/") if part]
        edition, bulletin = parts[0] if parts else "", self.server.bulletin
        # The stamp is read first: a build that ends in between then costs a reload, not a stale page.
        tag = partial(_tag, edition, bulletin.stamp(edition))
        try:
            path = self._find(parts)
            if path.is_dir() and not address.endswith("/"):
                self._send(HTTPStatus.FOUND, ".txt", b"", Location=quote("/".join(["", *parts, ""])))
                return
            path = self._find([*parts, "index.html"]) if path.is_dir() else path
            data = path.read_bytes()
        except (Fault, OSError):
            self._send(HTTPStatus.NOT_FOUND, ".html", _NO_PAGE + tag(""))
            return
        if path.suffix == ".html":
            bulletin.viewed, data = edition, data + tag("/".join(parts))
        self._send(HTTPStatus.OK, path.suffix, data)

    def _find(self, parts: list[str]) -> Path:
        """Hidden files are the build's own, and a link out of the output is refused."""
        if any(part.startswith(".") for part in parts):
            raise FileNotFoundError
        return inside(self.server.output, Path(*parts))

    def _send(self, status: HTTPStatus, ending: str, data: bytes, **more: str) -> None:
        kind = _TYPES.get(ending, "application/octet-stream")
        self._begin(status, {"Content-Type": kind, "Content-Length": str(len(data)), **more})
        if self.command != "HEAD":
            self.wfile.write(data)

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (
            headers | {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
        ).items():
            self.send_header(name, value)
        self.end_headers()

    def _stream(self, page: str) -> None:
        parts = page.split("/")

        def exists() -> bool:
            with suppress(Fault, OSError):
                return self._find(parts).exists()
            return False

        self._begin(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        news = ""
        while self.command != "HEAD" and not self.server.bulletin.closed:
            news = self.server.bulletin.news(parts[0], news, exists)
            self.wfile.write(f"retry: 1000\ndata: {news}\n\n".encode())
