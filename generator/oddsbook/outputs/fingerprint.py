"""Checksums of inputs and of code, which decide what must be made again."""

import hashlib
import json
from collections.abc import Iterable
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from oddsbook.project import PACKAGE


def fingerprint(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_below(root: Path) -> list[Path]:
    """The files in a folder, less hidden ones and caches. A file stands for itself."""
    if not root.is_dir():
        return [root] if root.exists() else []
    return sorted(
        path
        for path in root.rglob("*")
        if path.is_file()
        and not any(part.startswith((".", "__pycache__")) for part in path.relative_to(root).parts)
    )


def files_fingerprint(roots: Iterable[Path]) -> str:
    return fingerprint(
        [
            [(path.relative_to(root).as_posix(), file_sha256(path)) for path in files_below(root)]
            for root in roots
        ]
    )


@lru_cache(maxsize=16)
def code_fingerprint(parts: tuple[str, ...], libraries: tuple[str, ...] = ()) -> str:
    """Of the package's own folders or files in `parts`, and the versions of `libraries`."""
    own = files_fingerprint(PACKAGE / part for part in parts)
    return fingerprint(own, [version(library) for library in libraries])
