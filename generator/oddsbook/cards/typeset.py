"""Stage a game's PDFs and previews."""

import io
import shutil
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from oddsbook.cards import paper
from oddsbook.cards.cheat_sheet import SHEET
from oddsbook.cards.elements import Box
from oddsbook.cards.gallery import previews_unit, sheet_of_eight, sheet_of_one, sheet_preview
from oddsbook.cards.pack import Face, Pack, PrintedCard
from oddsbook.cards.pdf import Document
from oddsbook.cards.selection import CHEAT_SHEET, Edition
from oddsbook.outputs.fingerprint import fingerprint
from oddsbook.outputs.folder import Unit, staged_unit

_PREVIEW_WIDTH, _PREVIEW_COLOURS, _LEAST_PPI, _SHEET_MARGIN = 400, 128, 80, 6


class EarlierCards(NamedTuple):
    """The single cards that a folder holds already. Those that are the same are not set again."""

    look: str
    """A fingerprint of the code, the templates and the fonts, as they are now."""
    folder: Path
    drawn: dict[str, str]
    """The fingerprint of each card there, by its ID."""


def stage_style(
    pack: Pack, editions: list[Edition], stage: Path, inputs: str, previews: EarlierCards | None
) -> dict[str, Unit]:
    """Stage some PDFs of one style and, if `previews` is given, the files of the single cards."""
    made = {edition.path: _stage_pdf(pack, edition, stage, inputs) for edition in editions}
    return made | _stage_previews(pack, stage, inputs, previews) if previews else made


def _stage_pdf(pack: Pack, edition: Edition, stage: Path, inputs: str) -> Unit:
    if edition.kind == CHEAT_SHEET:
        document = Document.centred(_cheat_sheets(pack), SHEET, paper.PAPER[edition.paper])
    else:
        cutouts = [(card.front, card.back) for card in pack.cards]
        document = Document.of_cards(pack.game.label, cutouts, edition.paper, bled=edition.bleed)
    kind = edition.kind.replace("-", " ")
    title = f"{pack.book_title}: {pack.game.label} {kind}, {paper.PAPER_NAMES[edition.paper]}"
    (stage / edition.path).write_bytes(document.pdf(title, edition.style))
    pages = len(document.pages)
    return staged_unit(stage, inputs, [edition.path], pages=pages, lacking=pack.lacking)


def _stage_previews(pack: Pack, stage: Path, inputs: str, earlier: EarlierCards) -> dict[str, Unit]:
    """Write what the gallery shows, and the sheets that its cards lead to."""
    game = pack.game.name
    drawn = {card.id: fingerprint(earlier.look, pack.game.label, vars(card)) for card in pack.cards}
    changed = [card for card in pack.cards if drawn[card.id] != earlier.drawn.get(card.id)]
    files = {card.id: _files_of(card) for card in pack.cards}
    for folder in {(stage / path).parent for path in chain(*files.values())}:
        folder.mkdir(exist_ok=True)
    for id in files.keys() - {card.id for card in changed}:
        for path in files[id]:
            shutil.copyfile(earlier.folder / path, stage / path)
    _stage_cards(pack, changed, stage)

    size = Box(0, 0, SHEET.width + 2 * _SHEET_MARGIN, SHEET.height + 2 * _SHEET_MARGIN)
    first_sheet = Document.centred(_cheat_sheets(pack)[:1], SHEET, size)
    _stage_pngs(first_sheet, [stage / sheet_preview(game)])
    with Image.open(stage / _preview(pack.cards[0])) as image:
        width, height = image.size
    cards = [
        {"id": card.id, "game": game, "title": card.title, "use": card.use, "group": card.group}
        | {"preview": _preview(card), "width": width, "height": height, "page": 2 * at + 1}
        | {"eights": _eights(card)}
        for at, card in enumerate(pack.cards)
    ]
    paths = [*chain(*files.values()), sheet_preview(game)]
    unit = staged_unit(stage, inputs, paths, cards=cards, lacking=pack.lacking, drawn=drawn)
    return {previews_unit(game): unit}


def _preview(card: PrintedCard) -> str:
    return f"previews/{card.id}.png"


def _eights(card: PrintedCard) -> dict[str, str]:
    """Give the path of a card's sheet of eight copies for each paper, if it has one."""
    return {on: sheet_of_eight(card.id, on) for on in paper.PAPER if card.has_sheet_of_eight}


def _files_of(card: PrintedCard) -> list[str]:
    singles = (sheet_of_one(card.id, on) for on in paper.PAPER)
    return [_preview(card), *singles, *_eights(card).values()]


def _stage_cards(pack: Pack, cards: list[PrintedCard], stage: Path) -> None:
    """Write each card's preview and, for each paper, its own page and any sheet of eight."""
    if cards:
        fronts = Document.of_cards("", [(card.front,) for card in cards], "poker")
        _stage_pngs(fronts, [stage / _preview(card) for card in cards])
    for card, on in product(cards, paper.PAPER):
        title = f"{pack.book_title}: {card.title}, {paper.PAPER_NAMES[on]}"
        documents = {sheet_of_one(card.id, on): Document.of_one_card(card.front, card.back, on)}
        if card.has_sheet_of_eight:
            cutouts = [(card.front, card.back)] * paper.PER_SHEET
            documents[sheet_of_eight(card.id, on)] = Document.of_cards(pack.game.label, cutouts, on)
        for path, document in documents.items():
            (stage / path).write_bytes(document.pdf(title, "colour"))


def _cheat_sheets(pack: Pack) -> list[Face]:
    return [Face(page, pack.game.accent) for page in pack.cheat_sheets]


def _stage_pngs(document: Document, files: list[Path]) -> None:
    ppi = max(_PREVIEW_WIDTH / document.size.width * 25.4, _LEAST_PPI)
    for file, png in zip(files, document.pngs(ppi), strict=True):
        with Image.open(io.BytesIO(png)) as image:
            image.convert("RGB").quantize(_PREVIEW_COLOURS, Image.Quantize.FASTOCTREE).save(file)
