"""Read a user's text file, however their editor saved it."""

import re
from pathlib import Path
from typing import NamedTuple

from oddsbook import limits
from oddsbook.errors import BadInput

# A list has too few accents to tell rare code pages from these, so only these are candidates.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1252 cp1251 cp932 gb18030 big5 cp949"""


class Decoded(NamedTuple):
    text: str
    """With `\\n` for every line end, and no byte-order mark."""
    note: str | None
    """What was assumed, if a code page had to be guessed."""


def read_bytes(path: Path) -> bytes:
    """The bytes of an input file within the size limit."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise BadInput(f"Cannot read {path}: {cause}.") from None
    if len(data) > limits.FILE_BYTES:
        size = max(len(data), path.stat().st_size)
        raise BadInput(f"{path} has {size:,} bytes; the limit is {limits.FILE_BYTES:,}.")
    return data


def decode(data: bytes, place: str, encoding: str | None = None) -> Decoded:
    """The text in these bytes, which messages call `place`.

    `encoding` replaces the guess at a code page. Unicode is no guess and stays Unicode, so one
    `--encoding` serves a build whose files were saved by different editors.
    """
    import chardet

    if encoding is not None:
        _require_known(encoding)
    found = chardet.detect(
        data, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS.split(), compat_names=False
    )
    if not (detected := found["encoding"]):
        kind = found["mime_type"]
        raise BadInput(f"{place} is not a text file ({kind}). Save it as plain text or CSV.")
    is_unicode = detected.startswith(("ascii", "utf"))
    codec = detected if is_unicode else encoding or detected
    try:
        text = data.decode(codec)
    except UnicodeError:
        fix = "Save it as UTF-8, or give the right --encoding."
        raise BadInput(f"{place} is not a text file in the encoding {codec}. {fix}") from None
    text = re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", ""))
    if text.startswith("{\\rtf"):
        raise BadInput(f"{place} is a rich text (RTF) document. Save it as plain text.")
    if is_unicode or encoding:
        return Decoded(text, None)
    fix = "If a name looks wrong, save as UTF-8 or give --encoding."
    return Decoded(text, f"not Unicode, so read as {codec}. {fix}")


def _require_known(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        known = "a name such as cp1252, cp1250, mac-roman or shift-jis"
        raise BadInput(f'--encoding is "{encoding}", which is unknown. Give {known}.') from None
