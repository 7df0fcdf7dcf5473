"""The stages of a build, in order: tables, cards, site.

The tables' folder is held throughout, so that another build cannot change them under a reader.
"""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from oddsbook.book import Book
from oddsbook.cards.gallery import read_gallery
from oddsbook.cards.make import make_cards
from oddsbook.cards.selection import Selection
from oddsbook.errors import BadInput
from oddsbook.games import every_game
from oddsbook.inputs.grids import Inputs
from oddsbook.outputs.folder import STATE, require_folder
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.pages import files
from oddsbook.pages.make import make_site, written_pages
from oddsbook.pages.tabs import Contents, make_tabs
from oddsbook.project import DEFAULT_TABLES, Project, default_inputs
from oddsbook.tables.declare import tables_of
from oddsbook.tables.descriptor import DESCRIPTOR, Descriptor
from oddsbook.tables.make import (
    Plan,
    complete_copy,
    make_tables,
    plan_stored,
    plan_tables,
    require_printable,
)

# What the workers import for each stage, with Arrow, Typst, matplotlib and MkDocs.
_FOR_TABLES = "oddsbook.tables.batches"
SLOW_TO_LOAD = (_FOR_TABLES, "oddsbook.cards.typeset", "matplotlib.figure", "oddsbook.pages.mkdocs")


def build_tables(project: Project, build: Build) -> Written:
    book, plans = _plan(project, build)
    with build.open(project.tables, by_content=True) as folder:
        return make_tables(book, plans, folder, build)


def refresh_table(project: Project, build: Build, name: str) -> None:
    """Before a stored table is read: remake it if the user's files for it have changed."""
    table = next(tables_of(game)[name] for game in every_game() if name in tables_of(game))
    if not (table.grid.from_files and _is_own(project)):
        return
    inputs, descriptor = Inputs(project, every_game()), Descriptor(project.tables)
    stored = plan_stored(descriptor.book(every_game(), inputs.files), descriptor)
    if name in _changed(plan_tables(inputs), stored):
        if _only_users_files_changed(project):
            build_tables(project, build)
        else:
            _note_other_inputs(project, build)


def build_cards(project: Project, build: Build, selection: Selection) -> Iterator[Written | str]:
    _check_folders(project)
    with _tables_for(project, build, selection) as (book, tables, written):
        yield from written
        with build.open(project.cards_out) as cards:
            if selection.is_own_set(book):
                from oddsbook.cards.chosen import write_chosen

                yield from write_chosen(book, tables, cards.path, build, selection)
            else:
                yield make_cards(book, tables, cards, build, selection)


def list_cards(project: Project, build: Build, selection: Selection) -> Iterator[str]:
    from oddsbook.cards.chosen import chosen_cards

    with _tables_for(project, build, selection) as (book, tables, _):
        cards = [card for _, card in chosen_cards(book, tables, build, selection)]
    longest = max(len(card.id) for card in cards)
    for card in cards:
        yield f"{card.id:{longest}}  {card.title}" + " (two-sided)" * card.has_two_tables


def _tables_for(
    project: Project, build: Build, selection: Selection
) -> AbstractContextManager[tuple[Book, Path, list[Written]]]:
    """A misspelt game is refused before any table is computed."""
    if not (project.tables / DESCRIPTOR).exists():
        selection.game_names(every_game(), Inputs(project, every_game()).files)
    return _tables(project, build, remake=False)


def build_site(project: Project, build: Build, *, remake_tables: bool) -> Iterator[Written]:
    """The site, and the cards that it offers."""
    _check_folders(project)
    written_pages(project)
    with _tables(project, build, remake=remake_tables) as (book, tables, written):
        yield from written
        with build.open(project.cards_out) as cards:
            yield make_cards(book, tables, cards, build)
            with build.open(project.site_out) as site:
                yield make_site(book, replace(project, tables=tables), cards, site, build)


def prepare_for_mkdocs(project: Project, build: Build) -> tuple[Contents, dict[str, Path]]:
    """The generated pages, and the other files to copy beside them, kept between runs."""
    # Without tables, this is the place to say so.
    Descriptor(project.tables)
    with (
        _tables(project, build, remake=False) as (book, tables, _),
        build.open(project.cards_out) as cards,
        build.open(project.out / STATE / "mkdocs") as copies,
        build.open(project.tabs_cache) as cache,
    ):
        descriptor = Descriptor(tables)
        make_cards(book, tables, cards, build)
        made, downloads = files.pack_downloads(book, descriptor, cards, copies, build)
        lookups = files.lookup_jobs(book, descriptor, copies)
        made |= build.make("Cutting the lookup data", files.stale(lookups, copies))
        copies.commit(made, keep={*downloads, *lookups}.__contains__)
        sizes = files.sizes(downloads)
        contents = make_tabs(book, descriptor, read_gallery(cards, book), sizes, cache, build)
        return contents, {name: copies.path / name for name in copies.files}


def _plan(project: Project, build: Build) -> tuple[Book, dict[str, Plan]]:
    for name in (path.name for path in default_inputs()):
        if project.tables.resolve() in (
            project.data(name).resolve(),
            (project.root / "data" / name).resolve(),
        ):
            raise BadInput(f"--tables is {project.tables}, which is an input; allowed: any other.")
    if build.force or not (project.tables / DESCRIPTOR).exists():
        build.workers.start(_FOR_TABLES)
    inputs = Inputs(project, every_game())
    plans = plan_tables(inputs)
    for note in dict.fromkeys(inputs.notes):
        build.progress.note(note)
    return inputs.book, plans


@contextmanager
def _tables(
    project: Project, build: Build, *, remake: bool
) -> Iterator[tuple[Book, Path, list[Written]]]:
    """Stored tables are used as they are, unless there are none or grids were named."""
    is_stored = (project.tables / DESCRIPTOR).exists()
    if remake or project.grids or not is_stored or _only_users_files_changed(project):
        book, plans = _plan(project, build)
        require_printable(plans)
        with build.open(project.tables, by_content=True) as folder:
            yield book, project.tables, [make_tables(book, plans, folder, build)]
        return
    is_writable = os.access(project.tables, os.W_OK)
    with build.open(project.tables) if is_writable else nullcontext():
        descriptor = Descriptor(project.tables)
        inputs = Inputs(project, every_game())
        book = descriptor.book(every_game(), inputs.files)
        descriptor.require_intact()
        stored = plan_stored(book, descriptor)
        require_printable(stored)
        if book != inputs.book or _changed(plan_tables(inputs), stored):
            _note_other_inputs(project, build)
        if all(name in stored for game in book.games for name in tables_of(game)):
            yield book, project.tables, []
            return
        newer = {
            name: plan for name, plan in plan_tables(inputs, book).items() if name not in stored
        }
        build.progress.note(
            f"The tables in {project.tables} lack {', '.join(newer)}, so those are computed for "
            "this build. `oddsbook tables` stores them."
        )
        with build.open(project.out / STATE / "tables") as copy:
            complete_copy(descriptor, book, newer, copy, build)
            yield book, copy.path, []


def _changed(plans: dict[str, Plan], stored: dict[str, Plan]) -> set[str]:
    both = plans.keys() & stored.keys()
    return {
        name for name in both if plans[name].grid.model_dump() != stored[name].grid.model_dump()
    }


def _note_other_inputs(project: Project, build: Build) -> None:
    build.progress.note(
        f"Using the tables in {project.tables}, which were made from other grids or files "
        "than this folder has now. To use those, run `oddsbook tables` and try again."
    )


def _is_own(project: Project) -> bool:
    """Whether the tables are the working folder's own, and not some that were brought in."""
    return project.tables.resolve() == (project.root / DEFAULT_TABLES).resolve()


def _only_users_files_changed(project: Project) -> bool:
    """Stored grids may have been chosen, but nobody wants an older draft of a deck or a game."""
    if not (_is_own(project) and os.access(project.tables, os.W_OK)):
        return False
    inputs, descriptor = Inputs(project, every_game()), Descriptor(project.tables)
    book = descriptor.book(every_game(), inputs.files)
    plans, stored = plan_tables(inputs), plan_stored(book, descriptor)
    if book.title != inputs.book.title:
        return False
    changed = _changed(plans, stored) | (plans.keys() ^ stored.keys())
    for name in changed:
        grid = (plans.get(name) or stored[name]).grid
        own = {
            key for key, path in grid.from_files.items() if (project.root / "data" / path).exists()
        }
        if name in plans and name in stored:
            if grid.model_dump(exclude=own) != stored[name].grid.model_dump(exclude=own):
                return False
        elif own != set(type(grid).model_fields):
            return False
    return bool(changed)


def _check_folders(project: Project) -> None:
    for folder in (project.cards_out, project.site_out):
        require_folder(folder)
        if project.tables.resolve() == folder.resolve():
            raise BadInput(
                f"--tables is {project.tables}, where the {folder.name} would go; "
                "allowed: any other folder."
            )
