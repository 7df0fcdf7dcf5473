"""The commands that write: build, tables, cards, site, serve and init."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from oddsbook.errors import chosen, require_between
from oddsbook.games import every_game
from oddsbook.language.names import listed
from oddsbook.project import DEFAULT_OUT, DEFAULT_TABLES, DEFAULTS, Project, default_inputs
from oddsbook.terminal.options import Encoding, Jobs, TablesOption, number

if TYPE_CHECKING:
    from oddsbook.outputs.progress import Written
    from oddsbook.outputs.stage import Build
    from oddsbook.outputs.workers import Workers

GridsOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The grids to build.", show_default="data/grids.toml"),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for cards/ and site/.")]
Force = Annotated[bool, typer.Option("--force", help="Remake everything, even what is up to date.")]
Renderer = Annotated[
    str, typer.Option(metavar="NAME", help="What turns the pages into HTML: mkdocs or zensical.")
]
Choices = list[str] | None
Stages = Callable[["Build"], Iterable["Written | str"]]
_GAME_NAMES = listed([*(game.name for game in every_game()), "a game file's name."], "or")


def build(
    grids: GridsOption = None,
    tables: TablesOption = DEFAULT_TABLES,
    out: Out = DEFAULT_OUT,
    jobs: Jobs = None,
    force: Force = False,
    encoding: Encoding = None,
    renderer: Renderer = "mkdocs",
) -> None:
    """Make the tables, the cards and the site, as far as they are out of date."""
    project = Project(grids=grids, tables=tables, out=out, encoding=encoding)
    _run(_site_stages(project, renderer, remake_tables=True), jobs, force)


def tables(
    grids: GridsOption = None,
    tables: TablesOption = DEFAULT_TABLES,
    jobs: Jobs = None,
    force: Force = False,
    encoding: Encoding = None,
) -> None:
    """Compute the tables, as Parquet and CSV."""
    from oddsbook.pipeline import build_tables

    _run(
        lambda work: [build_tables(Project(grids=grids, tables=tables, encoding=encoding), work)],
        jobs,
        force,
    )


def cards(
    game: Annotated[Choices, typer.Option(help=_GAME_NAMES)] = None,
    paper: Annotated[Choices, typer.Option(help="poker, a4 or letter.")] = None,
    style: Annotated[Choices, typer.Option(help="colour or ink.")] = None,
    bleed: Annotated[bool, typer.Option("--bleed", help="Add bleed for a print shop.")] = False,
    list_them: Annotated[bool, typer.Option("--list", help="Show each card's ID.")] = False,
    card: Annotated[Choices, typer.Option(metavar="ID", help="Only this card.")] = None,
    copies: Annotated[int | None, number("Copies of each card.")] = None,
    backs: Annotated[
        str | None, typer.Option(help="example, table (the next chosen card) or none.")
    ] = None,
    grids: GridsOption = None,
    tables: TablesOption = DEFAULT_TABLES,
    out: Out = DEFAULT_OUT,
    jobs: Jobs = None,
    force: Force = False,
    encoding: Encoding = None,
) -> None:
    """Make printable cards and cheat sheets. Repeat an option to choose several."""
    from oddsbook.cards.selection import Selection
    from oddsbook.pipeline import build_cards, list_cards

    selection = Selection(game or (), paper or (), style or (), bleed, card or (), copies, backs)
    project = Project(grids=grids, tables=tables, out=out, encoding=encoding)
    stage = list_cards if list_them else build_cards
    _run(lambda work: stage(project, work, selection), jobs, force)


def site(
    grids: GridsOption = None,
    tables: TablesOption = DEFAULT_TABLES,
    out: Out = DEFAULT_OUT,
    jobs: Jobs = None,
    force: Force = False,
    encoding: Encoding = None,
    renderer: Renderer = "mkdocs",
) -> None:
    """Make the site from the stored tables."""
    project = Project(grids=grids, tables=tables, out=out, encoding=encoding)
    _run(_site_stages(project, renderer, remake_tables=False), jobs, force)


def serve(
    port: Annotated[int, number("The port on localhost; 0 takes a free one.")] = 8000,
    grids: GridsOption = None,
    tables: TablesOption = DEFAULT_TABLES,
    out: Out = DEFAULT_OUT,
    jobs: Jobs = None,
    encoding: Encoding = None,
    renderer: Renderer = "mkdocs",
) -> None:
    """Serve the site on localhost, and remake what each edit in data/ or site/ changes."""
    from oddsbook.cli.server import serving
    from oddsbook.cli.watching import Watcher
    from oddsbook.pipeline import SLOW_TO_LOAD
    from oddsbook.terminal.reporting import terminal_workers

    require_between("--port", port, 0, 65535)
    project = Project(grids=grids, tables=tables, out=out, encoding=encoding)
    stages = _site_stages(project, renderer, remake_tables=True)
    # The workers stay, so that an edit need not wait for them to load their libraries.
    with terminal_workers(jobs) as workers:
        workers.start(*SLOW_TO_LOAD)
        watcher = Watcher(project)
        _report(stages, workers)
        with serving(project.site_out, port) as server, suppress(KeyboardInterrupt):
            watcher.after_each_edit(partial(_report, stages, workers), server.reload_pages)


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put data/.")],
) -> None:
    """Copy the default grids and the other input files, to be edited."""
    from oddsbook.outputs.fingerprint import files_below
    from oddsbook.outputs.places import require_folder, write_whole

    sources = [source for path in default_inputs() for source in files_below(path)]
    targets = {folder / source.relative_to(DEFAULTS): source.read_bytes() for source in sources}
    for target in targets:
        require_folder(target.parent)
    for target, content in targets.items():
        if os.path.lexists(target):
            print(f"Kept {target}, which was already there.")
            continue
        write_whole(target, content)
        print(f"Wrote {target}")
    print(f"Edit them, then run `oddsbook build` in {folder}.")


def _site_stages(project: Project, renderer: str, *, remake_tables: bool) -> Stages:
    from oddsbook.pages.renderers import RENDERERS
    from oddsbook.pipeline import build_site

    (renderer,) = chosen([renderer], "--renderer is", dict.fromkeys(RENDERERS, ()))
    return partial(build_site, project, remake_tables=remake_tables, renderer=renderer)


def _run(stages: Stages, jobs: int | None, force: bool) -> None:
    from oddsbook.terminal.reporting import terminal_workers

    with terminal_workers(jobs) as workers:
        _report(stages, workers, force)


def _report(stages: Stages, workers: "Workers", force: bool = False) -> None:
    from oddsbook.terminal.reporting import print_written, terminal_build

    finished: list[Written | str] = []
    try:
        with terminal_build(workers, force=force) as work:
            finished.extend(stages(work))
    finally:
        for written in finished:
            print_written(written)
