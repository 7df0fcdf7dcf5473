"""Have MkDocs render the pages that changed, on every core. Each page is a unit of its own."""

import json
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import unquote
from uuid import uuid4

from oddsbook.outputs.fingerprint import (
    code_fingerprint,
    files_below,
    files_fingerprint,
    fingerprint,
)
from oddsbook.outputs.folder import OutputFolder, Unit, staged_unit
from oddsbook.pages.named_files import named_files
from oddsbook.pages.tabs import WRITTEN, Contents
from oddsbook.project import DEFAULTS

_LIBRARIES = ("mkdocs", "mkdocs-material", "markdown")
_INDEX, _INDEX_SCRIPT = SEARCH_INDEX = "search/search_index.json", "search/search_index.js"
# Starting MkDocs takes about as long as rendering this many pages.
_FEWEST_PAGES = 40


def page_inputs(contents: Contents, config: Path, docs: Path) -> dict[str, str]:
    """In the order of the search index. A written page takes the place of a generated one."""
    written = (docs, config, DEFAULTS / "site", DEFAULTS / "mkdocs.yml")
    shared = fingerprint(
        code_fingerprint(__name__, libraries=_LIBRARIES),
        files_fingerprint([*written, *named_files(config, docs)]),
        contents.book.title,
        contents.book.left_out,
        # The installed theme shows only the top of another tab's nav; the user's may show all.
        [
            tab.nav_entry if config != written[-1] else (*tab.nav_entry, next(iter(tab.pages)))
            for tab in contents.tabs
        ],
    )
    paths = [[*tab.pages] for tab in contents.tabs]
    inputs = {
        WRITTEN: fingerprint(shared, paths, files_fingerprint(contents.static_folders.values()))
    }
    for tab in contents.tabs:
        of_tab = fingerprint(shared, tab.nav_entry)
        inputs |= {
            path: fingerprint(of_tab, own)
            for path, own in tab.pages.items()
            if not (docs / path).exists()
        }
    return inputs


def rendering_tasks(
    contents: Contents, config: Path, docs: Path, stale: Mapping[str, str], stage: Path, jobs: int
) -> list[Callable[[], dict[str, Unit]]]:
    count = min(jobs, -(-len(stale) // _FEWEST_PAGES))
    batches = (dict(list(stale.items())[at::count]) for at in range(count))
    return [partial(_render, contents, config, docs, batch, stage) for batch in batches]


def search_index(units: Collection[Unit], site: OutputFolder) -> dict[str, Unit]:
    """The entries of all the pages, joined as the theme's plugins would have written them."""
    parts = [json.loads(unit["facts"]["search"]) for unit in units]
    index = {"config": parts[0]["config"], "docs": [doc for part in parts for doc in part["docs"]]}
    text = json.dumps(index, separators=(",", ":"))
    script = f"var __index = {text}"
    return site.stage_if_changed(_INDEX, text.encode()) | site.stage_if_changed(
        _INDEX_SCRIPT, script.encode()
    )


def _render(
    contents: Contents, config: Path, docs: Path, inputs: Mapping[str, str], stage: Path
) -> dict[str, Unit]:
    from oddsbook.pages.mkdocs import build_with_mkdocs

    own = stage / f".mkdocs-{uuid4().hex[:8]}"
    files = build_with_mkdocs(contents, {*inputs}, config, docs, own)
    index = json.loads((own / _INDEX).read_bytes())
    owners = {name: page for page, names in files.items() for name in names}
    if WRITTEN in inputs:
        names = (path.relative_to(own).as_posix() for path in files_below(own))
        files[WRITTEN] = [name for name in names if name not in owners and name not in SEARCH_INDEX]
    entries: dict[str, list[object]] = {part: [] for part in files}
    for entry in index["docs"]:
        entries[owners.get(unquote(entry["location"].partition("#")[0]), WRITTEN)].append(entry)

    units = {}
    for part, part_files in files.items():
        for name in part_files:
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (own / name).replace(stage / name)
        search = {"config": index["config"] if part == WRITTEN else None, "docs": entries[part]}
        units[part] = staged_unit(stage, inputs[part], part_files, search=json.dumps(search))
    return units
