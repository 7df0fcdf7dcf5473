"""Read a user's text file, however their editor saved it."""

import codecs
from pathlib import Path

from oddsbook import limits
from oddsbook.errors import BadInput

# UTF-32's marks begin like UTF-16's, so they are tried first.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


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


def read_text(path: Path) -> str:
    """The text of an input file, with `\\n` for every line end."""
    return decode(read_bytes(path), str(path))


def decode(data: bytes, place: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, or else Windows-1252, which older Western editors save."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    for encoding in [marked] if marked else _unmarked_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(f"{place} is not a text file in a known encoding. Save it as UTF-8.")


def _unmarked_encodings(data: bytes) -> list[str]:
    if b"\0" not in data:
        return ["utf-8", "cp1252"]
    # In UTF-16, digits and spaces have a zero in their high byte.
    return ["utf-16-le" if data[1::2].count(0) > data[0::2].count(0) else "utf-16-be"]
