"""The second stage of a build: make each set of cards whose tables or code have changed."""

from collections.abc import Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from oddsbook.cards.gallery import previews_unit
from oddsbook.cards.selection import GAMES, Edition, Selection, every_edition
from oddsbook.outputs.fingerprint import code_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.tables.descriptor import Descriptor
from oddsbook.views.words import counted

TABLES_USED = {
    "dice": ("dice_matches", "dice_face"),
    "liars": ("liars_bids", "liars_unknown", "liars_adjusted"),
    "dominion": ("dominion_start", "dominion_openings", "dominion_money", "repeats", "draws"),
    "draws": ("draws", "decks"),
}
_EVERYTHING = Selection()


def make_cards(
    tables: Path, folder: OutputFolder, build: Build, selection: Selection = _EVERYTHING
) -> Written:
    inputs = _inputs(Descriptor(tables))
    editions = [
        edition
        for edition in selection.editions()
        if not folder.is_current(edition.path, inputs[edition.game])
    ]
    # The previews show the poker-size cards in colour, and so go with them.
    has_previews = "poker" in selection.papers and "colour" in selection.styles
    previews = [
        game
        for game in selection.games
        if has_previews and not folder.is_current(previews_unit(game), inputs[game])
    ]
    made = {}
    if editions or previews:
        made = _write(tables, editions, previews, inputs, folder.stage, build)

    games = {edition.path: edition.game for edition in every_edition()}
    games |= {previews_unit(game): game for game in GAMES}

    def still_true(name: str) -> bool:
        # Not `is_current`, by which --force for one game would delete the others.
        unit = folder.units[name]
        whole = all((folder.path / file).is_file() for file in unit["files"])
        return name in games and unit["inputs"] == inputs[games[name]] and whole

    count = folder.commit(made, keep=still_true)
    pdfs = sum(name.endswith(".pdf") for name in folder.units)
    return folder.written(f"{counted(pdfs, 'PDF')} of cards", count)


def _inputs(descriptor: Descriptor) -> dict[str, str]:
    code = code_fingerprint(("cards", "views", "odds"), ("typst", "pillow"))
    return {
        game: fingerprint(
            code, [(descriptor.parquet(name)["sha256"], descriptor.grid(name)) for name in names]
        )
        for game, names in TABLES_USED.items()
    }


def _write(
    tables: Path,
    editions: list[Edition],
    previews: list[str],
    inputs: Mapping[str, str],
    stage: Path,
    build: Build,
) -> dict[str, Unit]:
    # Imported here so that a build with nothing to do loads neither Arrow nor Typst.
    from oddsbook.cards.pack import lay_out_pack
    from oddsbook.cards.render import stage_pdfs, stage_previews

    games = [game for game in GAMES if game in previews or game in {pdf.game for pdf in editions}]
    layouts = build.workers.map(partial(lay_out_pack, tables, game) for game in games)
    packs = dict(zip(games, layouts, strict=True))
    for warning in dict.fromkeys(line for pack in packs.values() for line in pack.warnings):
        build.progress.note(warning)

    # Typst lays a card out once for all papers, if they reach the same worker in a row.
    batches: dict[tuple[str, str], list[Edition]] = {}
    for pdf in editions:
        batches.setdefault((pdf.game, pdf.style), []).append(pdf)
    tasks = [partial(stage_previews, packs[game], stage, inputs[game]) for game in previews]
    for (game, _), batch in batches.items():
        tasks.append(partial(stage_pdfs, packs[game], batch, stage, inputs[game]))

    build.progress.start("Setting cards", len(previews) + len(editions))
    made: dict[str, Unit] = {}
    with closing(build.workers.map(tasks)) as results:
        for units in results:
            made |= units
            build.progress.advance(len(units))
    return made
