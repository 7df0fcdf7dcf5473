"""The fonts of this machine, for the characters that the cards' own font lacks."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont, TTLibError
from fontTools.unicodedata import script, script_name

# Of the embedding rights in a font's OS/2 table: none, no subsetting, and bitmaps only.
_NO_EMBEDDING = 0x0002 | 0x0100 | 0x0200
_COLOUR_TABLES = ("CBDT", "COLR", "sbix", "SVG ")
_CJK = ("Hani", "Hira", "Kana", "Hang", "Bopo")


class Font(NamedTuple):
    family: str
    path: Path
    number: int = 0
    """Its place in a file of several fonts."""


@cache
def advances(font: Font) -> dict[str, float]:
    """The width in ems of each character that a PDF can print in this font."""
    try:
        with TTFont(font.path, fontNumber=font.number, lazy=True) as file:
            is_barred = "OS/2" in file and file["OS/2"].fsType & _NO_EMBEDDING
            if is_barred or any(table in file for table in _COLOUR_TABLES):
                return {}
            metrics, em = file["hmtx"], file["head"].unitsPerEm
            glyphs = (file.getBestCmap() or {}).items()
            return {
                chr(code): metrics[name][0] / em for code, name in glyphs if chr(code).isprintable()
            }
    except (OSError, KeyError, TTLibError):
        return {}


@cache
def _installed() -> list[Font]:
    """The most regular face of each family. Those without serifs come first, as on the cards."""
    import typst

    faces = [face for face in typst.Fonts(include_embedded_fonts=False).fonts() if face.path]
    faces.sort(key=lambda x: (x.style != "normal", abs(x.weight - 400), abs(x.stretch - 1), x.path))
    by_family = {x.family: Font(x.family, Path(x.path or ""), x.index) for x in reversed(faces)}
    # macOS has a last resort, which draws a box for every character.
    fonts = [font for family, font in by_family.items() if "lastresort" not in family.lower()]
    return sorted(fonts, key=lambda x: ("Sans" not in x.family, "Mono" in x.family, x.family))


@cache
def font_with(char: str) -> Font | None:
    """The first installed font that has this character."""
    return next((font for font in _installed() if char in advances(font)), None)


def font_to_install(char: str) -> str:
    """The name of a free font that has the script of this character."""
    code = script(char)
    if code in _CJK or "\u3000" <= char <= "\u30ff":
        return "Noto Sans CJK"
    if code in ("Zyyy", "Zinh", "Zzzz"):
        return "Noto Emoji" if char >= "\U0001f300" else "Noto Sans Symbols"
    return "Noto Sans" if code in ("Latn", "Grek", "Cyrl") else f"Noto Sans {script_name(code)}"
