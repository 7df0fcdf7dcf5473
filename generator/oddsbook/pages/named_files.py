"""The files outside `site/` that a user's mkdocs.yml or written pages bring into the site."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from oddsbook.outputs.fingerprint import files_below

# The settings that name no input, or one that is watched already.
_NO_INPUTS = ("site_dir", "docs_dir", "site_name", "nav", "extra")
_SNIPPETS = re.compile(r"""-+8<-+(?: +["'](.+?)["']|\n(.*?)\n *-+8<-+)""", re.DOTALL)


def named_files(config: Path, docs: Path) -> list[Path]:
    """Each file or folder that the settings name, such as a `custom_dir`, and each snippet."""
    root = config.parent
    try:
        # This loader reads every value as text, so it runs none of MkDocs' tags.
        settings = yaml.load(config.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError:
        return []  # Reading the settings will say what is wrong.
    names = list(_texts(settings))
    # A folder that holds the config holds the outputs too. It can only be a base for snippets.
    places = [root / name for name in names if name and os.path.exists(root / name)]  # noqa: PTH110
    found = [path for path in places if not root.resolve().is_relative_to(path.resolve())]
    if "pymdownx.snippets" in names:
        pages = [path for path in files_below(docs) if path.suffix == ".md"]
        found += _snippets([*pages, *found], [Path(), root, *places])
    return sorted(set(found))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = [
            each for key, item in value.items() if key not in _NO_INPUTS for each in (key, item)
        ]
    if isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, str):
        yield value


def _snippets(pages: list[Path], bases: list[Path]) -> set[Path]:
    """The files that these pages include, and those that they include in turn."""
    found: set[Path] = set()
    waiting = [path for path in pages if path.is_file()]
    while waiting:
        text = waiting.pop().read_text(encoding="utf-8", errors="replace")
        names = (
            line for one, block in _SNIPPETS.findall(text) for line in (one or block).split("\n")
        )
        # After a colon come the lines or the section to take.
        paths = {base / name.strip().partition(":")[0] for name in names for base in bases}
        new = {path for path in paths - found if os.path.isfile(path)}  # noqa: PTH113
        found |= new
        waiting += new
    return found
