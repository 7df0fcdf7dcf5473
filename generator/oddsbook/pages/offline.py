"""The list of files that a phone saves, game by game."""

import json
import re
from collections.abc import Mapping
from urllib.parse import quote

from oddsbook.book import Book
from oddsbook.outputs.folder import FileRecord
from oddsbook.pages import downloads

LIST = "offline.json"
_LEFT_ONLINE = (f"{downloads.FOLDER}/", "cards/previews/", "data/", "manual/", LIST, "sw.js")
_KINDS_LEFT_ONLINE = (".pdf", ".map", ".txt", ".csv")


def offline_list(book: Book, files: Mapping[str, FileRecord]) -> bytes:
    """A file in a game's folder is that game's. Every game needs the others."""
    games = {game.name: {"game": game.name} for game in book.games}
    patterns = [f"{game.name}/(?:{game.online_only})" for game in book.games if game.online_only]
    online_only = re.compile("|".join(patterns))
    listed = {
        quote(name): {
            "checksum": file["sha256"][:12],
            "size": file["size"],
            **games.get(name.partition("/")[0], {}),
        }
        for name, file in sorted(files.items())
        if not name.startswith(_LEFT_ONLINE)
        and not name.endswith(_KINDS_LEFT_ONLINE)
        and not online_only.fullmatch(name)
    }
    return json.dumps(listed, separators=(",", ":")).encode()
