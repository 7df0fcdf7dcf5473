"""A built site, under a sub-path of a server on this machine."""

import re
import subprocess
import sys
import threading
import urllib.request
from contextlib import contextmanager
from functools import partial

from oddsbook.cli.server import SiteHandler, SiteServer


@contextmanager
def serving(site, handler=SiteHandler):
    server = SiteServer(("127.0.0.1", 0), partial(handler, directory=str(site.parent)))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def stop():
        server.shutdown()
        server.server_close()

    try:
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/", stop
    finally:
        stop()


class Served:
    """A running `oddsbook serve`."""

    def __init__(self, process):
        self.process = process
        self.port = re.search(r"127\.0\.0\.1:(\d+)/", self.until("Serving"))[1]

    def until(self, pattern):
        """What it prints, up to a line with the pattern."""
        printed = ""
        for line in self.process.stdout:
            printed += line
            if re.search(pattern, line):
                return printed
        raise AssertionError(printed)

    def get(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return direct.open(f"http://127.0.0.1:{self.port}/{path}").read()


@contextmanager
def served(folder, python=sys.executable):
    command = [python, "-m", "oddsbook", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=folder, **pipes) as process:
        # A server that says nothing must fail the test, not hang it.
        deadline = threading.Timer(600, process.kill)
        deadline.start()
        try:
            yield Served(process)
        finally:
            deadline.cancel()
            process.terminate()
