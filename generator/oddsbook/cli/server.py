"""A web server for looking at the built site on this machine."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from oddsbook.errors import BuildFailed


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


class SiteServer(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # Elsewhere, reuse only frees a port sooner. On Windows it lets two servers hold one.
        self.allow_reuse_address, self.allow_reuse_port = sys.platform != "win32", False
        super().server_bind()


@contextmanager
def serving(folder: Path, port: int) -> Iterator[None]:
    try:
        server = SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))
    except OSError as error:
        raise BuildFailed(
            f"Cannot use port {port}: {error.strerror}. Choose another with --port."
        ) from None
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving {folder} at {address} and watching for edits (Ctrl-C stops).", flush=True)
        try:
            yield
        finally:
            server.shutdown()
