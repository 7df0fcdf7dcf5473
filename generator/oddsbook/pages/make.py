"""The last stage of a build: the site."""

from pathlib import Path

from oddsbook.book import Book
from oddsbook.cards.gallery import read_gallery
from oddsbook.errors import BadInput
from oddsbook.outputs.folder import OutputFolder, files_of, is_output_folder
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.pages import files
from oddsbook.pages.offline import LIST, offline_list
from oddsbook.pages.rendering import SEARCH_INDEX, page_inputs, rendering_tasks, search_index
from oddsbook.pages.tabs import make_tabs
from oddsbook.project import DEFAULTS, Project
from oddsbook.tables.descriptor import Descriptor


def written_pages(project: Project) -> Path:
    """The folder of written pages. `site/` is not it when a build put the site there."""
    own, out = (project.root / "site").resolve(), project.site_out.resolve()
    if not own.is_dir() or is_output_folder(own):
        return DEFAULTS / "site"
    if not any(folder.is_relative_to(own) for folder in (out, project.tables.resolve())):
        return own
    if any(own.rglob("*.md")):
        raise BadInput(
            f"The build would write into {project.root / 'site'}, which holds the site's written "
            "pages. Choose another folder with --out or --tables."
        )
    return DEFAULTS / "site"


def make_site(
    book: Book, project: Project, cards: OutputFolder, folder: OutputFolder, build: Build
) -> Written:
    descriptor, docs = Descriptor(project.tables), written_pages(project)
    lookups = files.lookup_jobs(book, descriptor, folder)
    made, downloads = files.pack_downloads(book, descriptor, cards, folder, build)
    folder.start_flushing(files_of(made))
    sizes = files.sizes(downloads)

    with build.open(project.tabs_cache) as cache:
        contents = make_tabs(book, descriptor, read_gallery(cards, book), sizes, cache, build)
        config = project.find("mkdocs.yml")
        inputs = page_inputs(contents, config, docs)
        stale = {part: own for part, own in inputs.items() if not folder.is_current(part, own)}
        tasks = rendering_tasks(contents, config, docs, stale, folder.stage, build.workers.jobs)
        made |= build.make("Building the site", files.stale(lookups, folder), several=tasks)

    units = {name: made.get(name) or folder.units[name] for name in (*inputs, *downloads, *lookups)}
    index = search_index([units[part] for part in inputs], folder)
    units |= {name: index.get(name) or folder.units[name] for name in SEARCH_INDEX}
    made |= index | folder.stage_if_changed(LIST, offline_list(book, files_of(units)))
    count = folder.commit(made, keep=lambda name: name in units or name == LIST)
    total = sum(name.endswith(".html") for name in folder.files)
    return folder.written(f"the site, {total} pages; open {folder.path / 'index.html'}", count)
