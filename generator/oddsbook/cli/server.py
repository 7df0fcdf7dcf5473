"""A web server for looking at the built site on this machine."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from uuid import uuid4

from oddsbook.errors import BuildFailed

_RELOADING = """
setInterval(async () => {
  const build = await fetch("/.build").then((reply) => reply.text(), () => "BUILD");
  if (build !== "BUILD") location.reload();
}, 400);
"""
# What is added to the site's scripts. Saving for offline use asks with a query, and gets none.
_ADDED = {"/assets/js/theme.js": _RELOADING, "/sw.js": "self.prefersHost = true;"}


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class ReloadingHandler(SiteHandler):
    """Makes each page reload after a build, also in a browser that has saved the book."""

    server: "SiteServer"

    def do_GET(self) -> None:
        script = Path(self.directory, self.path[1:])
        if self.path == "/.build":
            self._send("text/plain", self.server.build.encode())
        elif self.path in _ADDED and script.is_file():
            added = _ADDED[self.path].replace("BUILD", self.server.build)
            self._send("text/javascript", script.read_bytes() + added.encode())
        else:
            super().do_GET()

    def _send(self, kind: str, content: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


class SiteServer(ThreadingHTTPServer):
    build = ""
    """Changes with each build."""

    def reload_pages(self) -> None:
        self.build = uuid4().hex

    def server_bind(self) -> None:
        # Elsewhere, reuse only frees a port sooner. On Windows it lets two servers hold one.
        self.allow_reuse_address, self.allow_reuse_port = sys.platform != "win32", False
        super().server_bind()


@contextmanager
def serving(folder: Path, port: int) -> Iterator[SiteServer]:
    try:
        server = SiteServer(("127.0.0.1", port), partial(ReloadingHandler, directory=str(folder)))
    except OSError as error:
        raise BuildFailed(
            f"Cannot use port {port}: {error.strerror}. Choose another with --port."
        ) from None
    with server:
        server.reload_pages()
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving {folder} at {address} and watching for edits (Ctrl-C stops).", flush=True)
        try:
            yield server
        finally:
            server.shutdown()
