"""The site's files that the renderer has no hand in: downloads, lookup data and printed cards."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from oddsbook.book import Book
from oddsbook.cards.gallery import read_gallery, sheet_of_one, sheet_preview
from oddsbook.cards.selection import HOME_PAPERS
from oddsbook.outputs.fingerprint import code_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit, files_of
from oddsbook.outputs.stage import Build
from oddsbook.pages.downloads import (
    SITE_DESCRIPTOR,
    copy_files,
    download_path,
    download_paths,
    site_descriptor,
)
from oddsbook.pages.shards import write_shards
from oddsbook.tables.declare import tables_of
from oddsbook.tables.descriptor import Descriptor


class Job(NamedTuple):
    inputs: str
    make: Callable[[], Unit]


def pack_downloads(
    book: Book, descriptor: Descriptor, cards: OutputFolder, site: OutputFolder, build: Build
) -> tuple[dict[str, Unit], dict[str, Unit]]:
    """The units that had to be staged, and all the units that there should be."""
    jobs = _download_jobs(book, descriptor, cards, site)
    made = build.make("Packing downloads", stale(jobs, site))
    files = files_of({name: made.get(name) or site.units[name] for name in jobs})
    made |= site.stage_if_changed(SITE_DESCRIPTOR, site_descriptor(descriptor, files))
    return made, {name: made.get(name) or site.units[name] for name in (*jobs, SITE_DESCRIPTOR)}


def _download_jobs(
    book: Book, descriptor: Descriptor, cards: OutputFolder, site: OutputFolder
) -> dict[str, Job]:
    code = code_fingerprint(copy_files.__module__)
    jobs = {}
    for resource in sorted(descriptor.resources, key=lambda resource: -resource["size"]):
        name, inputs = download_path(resource), fingerprint(code, resource["sha256"])
        sources = dict.fromkeys(sorted(download_paths(resource)), descriptor.path(resource))
        jobs[name] = Job(inputs, partial(copy_files, sources, site.stage, inputs))

    gallery, records = read_gallery(cards, book), cards.files
    printed = [file.path for file in gallery.sets if not file.bleed]
    printed += [path for card in gallery.cards for path in (card.preview, *card.eights.values())]
    printed += [sheet_of_one(card.id, paper) for card in gallery.cards for paper in HOME_PAPERS]
    printed += [sheet_preview(game.name) for game in book.games]
    inputs = fingerprint(code, {path: records[path]["sha256"] for path in printed})
    sources = {f"cards/{path}": cards.path / path for path in printed}
    jobs["cards"] = Job(inputs, partial(copy_files, sources, site.stage, inputs))
    return jobs


def lookup_jobs(book: Book, descriptor: Descriptor, site: OutputFolder) -> dict[str, Job]:
    code, jobs = code_fingerprint(write_shards.__module__), {}
    for game in book.games:
        for name, table in tables_of(game).items():
            if table.sharding:
                *form, cut = table.sharding
                own_code = code_fingerprint(cut.__module__) if cut else ""
                inputs = fingerprint(code, own_code, form, descriptor.parquet(name)["sha256"])
                shards = partial(write_shards, game.name, name, table.sharding, descriptor.folder)
                jobs[f"lookup/{name}"] = Job(inputs, partial(shards, site.stage, inputs))
    return jobs


def stale(jobs: Mapping[str, Job], site: OutputFolder) -> dict[str, Callable[[], Unit]]:
    return {name: job.make for name, job in jobs.items() if not site.is_current(name, job.inputs)}


def sizes(units: Mapping[str, Unit]) -> dict[str, int]:
    return {name: file["size"] for name, file in files_of(units).items()}
