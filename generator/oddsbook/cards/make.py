"""The second stage of a build: make each set of cards whose tables or code have changed."""

from collections.abc import Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from oddsbook.book import Book, Game
from oddsbook.cards.gallery import previews_unit
from oddsbook.cards.part import CARDS
from oddsbook.cards.selection import Edition, Selection, every_edition
from oddsbook.outputs.fingerprint import code_fingerprint, files_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.tables.declare import tables_of
from oddsbook.tables.descriptor import Descriptor
from oddsbook.views.words import counted

_EVERYTHING = Selection()


def make_cards(
    book: Book, tables: Path, folder: OutputFolder, build: Build, selection: Selection = _EVERYTHING
) -> Written:
    descriptor, wanted = Descriptor(tables), selection.editions(book.games)
    looks = {game.name: _look(book, game) for game in book.games}
    inputs = {
        game.name: fingerprint(looks[game.name], descriptor.signature(tables_of(game)))
        for game in book.games
    }
    editions = [pdf for pdf in wanted if not _is_current(folder, pdf.path, inputs[pdf.game])]
    # The previews show the poker-size cards in colour, and so go with them.
    previews = [
        pdf.game
        for pdf in wanted
        if (pdf.paper, pdf.style) == ("poker", "colour")
        and not _is_current(folder, previews_unit(pdf.game), inputs[pdf.game])
    ]
    made = {}
    if editions or previews:
        made = _write(book, tables, editions, previews, inputs, looks, folder, build)

    games = {edition.path: edition.game for edition in every_edition(book.games)}
    games |= {previews_unit(game): game for game in inputs}

    def still_true(name: str) -> bool:
        # Not `is_current`, by which --force for one game would delete the others.
        unit = folder.units[name]
        whole = all((folder.path / file).is_file() for file in unit["files"])
        return name in games and unit["inputs"] == inputs[games[name]] and whole

    count = folder.commit(made, keep=still_true)
    pdfs = sum(name.endswith(".pdf") for name in folder.units)
    return folder.written(f"{counted(pdfs, 'PDF')} of cards", count)


def _is_current(folder: OutputFolder, unit: str, inputs: str) -> bool:
    """A set with stand-ins is out of date once a font for them has been installed."""
    if not folder.is_current(unit, inputs):
        return False
    if not (lacking := folder.units[unit]["facts"]["lacking"]):
        return True
    from oddsbook.cards.installed_fonts import font_with

    return not any(map(font_with, lacking))


def _look(book: Book, game: Game) -> str:
    """Sum up all that a game's cards depend on, other than its tables."""
    return fingerprint(
        code_fingerprint(__name__, *game.modules(CARDS)),
        files_fingerprint(Path(__file__).parent / folder for folder in ("templates", "fonts")),
        book.title,
    )


def _write(
    book: Book,
    tables: Path,
    editions: list[Edition],
    previews: list[str],
    inputs: Mapping[str, str],
    looks: Mapping[str, str],
    folder: OutputFolder,
    build: Build,
) -> dict[str, Unit]:
    # Imported here so that a build with nothing to do loads neither Arrow nor Typst.
    from oddsbook.cards.pack import lay_out_pack
    from oddsbook.cards.typeset import EarlierCards, stage_style

    stale = {*previews, *(pdf.game for pdf in editions)}
    layouts = [
        partial(lay_out_pack, book.title, game, tables) for game in book.games if game.name in stale
    ]
    # One pack is laid out here, where the next edit finds whatever its game has remembered.
    laid_out = build.workers.map(layouts) if layouts[1:] else [layouts[0]()]
    packs = {pack.game.name: pack for pack in laid_out}
    for warning in dict.fromkeys(line for pack in packs.values() for line in pack.warnings):
        build.progress.note(warning)

    # Typst lays a card out once for all papers and its preview, if one worker sets them in a row.
    batches: dict[tuple[str, str], list[Edition]] = {(game, "colour"): [] for game in previews}
    for pdf in editions:
        batches.setdefault((pdf.game, pdf.style), []).append(pdf)
    earlier = {
        game: EarlierCards(
            looks[game],
            folder.path,
            folder.earlier(previews_unit(game)).get("drawn", {}),
        )
        for game in previews
    }
    tasks = []
    for (game, style), batch in batches.items():
        shown = earlier.get(game) if style == "colour" else None
        tasks.append(partial(stage_style, packs[game], batch, folder.stage, inputs[game], shown))

    build.progress.start("Setting cards", len(previews) + len(editions))
    made: dict[str, Unit] = {}
    with closing(build.workers.map(tasks)) as results:
        for units in results:
            made |= units
            build.progress.advance(len(units))
    return made
