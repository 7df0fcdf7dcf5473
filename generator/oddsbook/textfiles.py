"""Read a user's text file, however their editor saved it."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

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
_OTHER_FILES = {
    b"PK\x03\x04": "a workbook, document or zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text (RTF) document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed file",
}
_WESTERN = ["cp1252", "mac-roman", "cp850"]
_OTHER_SCRIPTS = ["cp1251", "cp932", "gb18030", "cp949", "big5"]
_SAMPLE_BYTES = 20_000
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DECLARED = re.compile(rb"<\?xml [^>]{0,40}encoding=[\"']([\w-]{1,20})")
# What a wrong Western code page makes of an accent: a sign or a capital inside a word.
_MISREAD = re.compile(r"[^\0-\x7f\xa0-\xff‘’“”–—•…€™œ]|[a-z][À-Þ¡-³µ-¿]|[A-Za-z][–—¡-³][a-z]")


class Decoded(NamedTuple):
    text: str
    guessed_encoding: str | None
    """The code page assumed for bytes that are not Unicode."""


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
    return decode(read_bytes(path), str(path)).text


def decode(data: bytes, place: str) -> Decoded:
    """Decode UTF-8, UTF-16 or UTF-32, or else the likeliest code page of an older editor."""
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise BadInput(f"{place} is {kind}, not a text file. Save it as plain text or CSV.")
    encoding = _unicode_encoding(data)
    guessed = None
    if encoding is None and not _is_binary(data):
        encoding = "utf-8"
        if _decoded(data, encoding) is None:
            encoding = guessed = _code_page(data)
    text = _decoded(data, encoding) if encoding else None
    if text is None:
        raise BadInput(f"{place} is not a text file in a known encoding. Save it as UTF-8.")
    text = re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", ""))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadInput(f"{place}, line {line} has a NUL character. Remove it, and save as UTF-8.")
    return Decoded(text, guessed)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, digits, spaces and line ends have a zero in their high byte.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > max(1, len(data) // 20):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_binary(data: bytes) -> bool:
    sample = data[:_SAMPLE_BYTES]
    return len(_CONTROL_BYTE.findall(sample)) > max(2, len(sample) // 25)


def _code_page(data: bytes) -> str | None:
    declared = _DECLARED.match(data)
    if declared and _decoded(data, declared[1].decode()) is not None:
        return declared[1].decode()
    sample = data[: max(_SAMPLE_BYTES, data.find(b"\n", _SAMPLE_BYTES, 2 * _SAMPLE_BYTES))]
    # Western words have an accent here and there; other scripts fill whole words with high bytes.
    if re.search(rb"[\x80-\xff]{4}|(?:[\x81-\x9f][\x40-\xfc]){3}", sample):
        from charset_normalizer import from_bytes

        words = b" ".join(re.findall(rb"(?:[\x80-\xff][\x40-\x7e]?)+", sample))
        likely = [match.encoding for match in from_bytes(words, cp_isolation=_OTHER_SCRIPTS)]
    else:
        likely = sorted(
            _WESTERN, key=lambda page: len(_MISREAD.findall(sample.decode(page, "replace")))
        )
    return next((page for page in [*likely, "cp1252"] if _decoded(data, page) is not None), None)


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError):
        return None
