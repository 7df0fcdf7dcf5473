"""The service worker, with the list of files that a phone saves."""

import json
from collections.abc import Mapping

from oddsbook.pages import downloads
from oddsbook.project import PACKAGE

WORKER = "sw.js"
_LEFT_ONLINE = (".pdf", ".map", ".txt")


def service_worker(checksums: Mapping[str, str]) -> bytes:
    """Its bytes change whenever a saved file does, which is how browsers notice a new build."""
    saved = {
        name: checksum[:12]
        for name, checksum in sorted(checksums.items())
        if name != WORKER
        and not name.startswith(f"{downloads.FOLDER}/")
        and not name.endswith(_LEFT_ONLINE)
    }
    script = (PACKAGE / "pages/templates" / WORKER).read_text(encoding="utf-8")
    return f"const FILES = {json.dumps(saved, indent=0)};\n{script}".encode()
