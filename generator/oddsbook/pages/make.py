"""The last stage of a build: write the plain folder, have it rendered, and fill in its pages."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from oddsbook.book import Book
from oddsbook.cards.gallery import read_gallery
from oddsbook.outputs.fingerprint import (
    code_fingerprint,
    files_below,
    files_fingerprint,
    fingerprint,
)
from oddsbook.outputs.folder import OutputFolder, Unit, files_of, staged_unit
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.pages import files, search
from oddsbook.pages.downloads import copy_files
from oddsbook.pages.named_files import named_files
from oddsbook.pages.offline import LIST, offline_list
from oddsbook.pages.renderers import RENDERERS, adapted, run_renderer
from oddsbook.pages.settings import extension_names
from oddsbook.pages.source import CONFIG, HTML, source_files, source_settings, written_pages
from oddsbook.pages.tabs import Contents, fill_pages, html_path, make_tabs
from oddsbook.project import Project
from oddsbook.tables.descriptor import Descriptor

# The unit of the site that is no generated page: the manual, the theme and other static files.
_WRITTEN = "pages"
# The themes bring these for a search that is turned off.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "search.json", "objects.inv")
_NEED_AN_ADDRESS = ("404.html", "sitemap.xml")


@contextmanager
def open_site(
    book: Book, project: Project, cards: OutputFolder, out: Path, build: Build, renderer: str
) -> Iterator["Site"]:
    """Stage the downloads, write the plain folder, and yield the site ready to be rendered."""
    descriptor = Descriptor(project.tables)
    with (
        build.open(out) as folder,
        build.open(project.tabs_cache) as cache,
        build.open(project.site_source) as source,
    ):
        made, downloads = files.pack_downloads(book, descriptor, cards, folder, build)
        folder.start_flushing(files_of(made))
        gallery, sizes = read_gallery(cards, book), files.sizes(downloads)
        contents = make_tabs(book, descriptor, gallery, sizes, cache, build)
        site = Site(contents, project, source, folder, build, renderer)
        site.include(downloads, made)
        yield site


class Site:
    """A site on its way from the plain folder, `source`, to the output folder."""

    def __init__(
        self,
        contents: Contents,
        project: Project,
        source: OutputFolder,
        folder: OutputFolder,
        build: Build,
        renderer: str,
    ) -> None:
        self._contents, self._project, self._build = contents, project, build
        self._source, self._folder, self._renderer = source, folder, renderer
        self._wanted: set[str] = set()
        self._made: dict[str, Unit] = {}
        self._written = written_pages(project)
        self.source_path = source.path.resolve()
        self.settings = adapted(source_settings(contents, project.find(CONFIG)), renderer)
        self._inputs = self._write_source()

    def include(self, wanted: Collection[str], made: Mapping[str, Unit]) -> None:
        """Count these units as part of the site. Those that were not current have been `made`."""
        self._wanted.update(wanted)
        self._made.update(made)

    def render(self) -> None:
        """Run the renderer, unless the folder is as it was. Most edits change only the fills."""
        if self._source.is_current(HTML, self._inputs):
            return
        self._build.progress.start("Rendering the pages", 1)
        # The renderer uses one core, so the workers can have the others.
        meanwhile = self._cut_lookups if self._build.workers.jobs > 1 else lambda: None
        run_renderer(self._renderer, self.source_path / CONFIG, self._project.root, meanwhile)
        self.take_rendering(self._inputs)

    def take_rendering(self, inputs: str = "") -> None:
        """Record what the renderer wrote, with the words of each page for the search."""
        root = self._source.path / HTML
        unwanted = _UNUSED if self.settings.get("site_url") else _UNUSED + _NEED_AN_ADDRESS
        names = [path.relative_to(root).as_posix() for path in files_below(root)]
        names = [name for name in names if not name.startswith(unwanted)]
        sections = {
            name: list(search.sections_of((root / name).read_text("utf-8", errors="replace")))
            for name in names
            if name.endswith(".html") and name not in _NEED_AN_ADDRESS
        }
        paths = [f"{HTML}/{name}" for name in names]
        self._source.adopt({HTML: staged_unit(self._source.path, inputs, paths, search=sections)})

    def finish(self) -> Written:
        """Fill in the placeholders, add the search and the list to save, and move it all in."""
        folder = self._folder
        self._cut_lookups()
        self._fill_pages()
        index = search.search_index(self._contents, self._source.units[HTML]["facts"]["search"])
        self.include([search.INDEX], folder.stage_if_changed(search.INDEX, index))
        units = {name: self._made.get(name) or folder.units[name] for name in self._wanted}
        saved = offline_list(self._contents.book, files_of(units))
        self.include([LIST], folder.stage_if_changed(LIST, saved))
        count = folder.commit(self._made, keep=self._wanted.__contains__)
        pages = sum(name.endswith(".html") for name in folder.files)
        return folder.written(f"the site, {pages} pages; open {folder.path / 'index.html'}", count)

    def _write_source(self) -> str:
        """Bring the plain folder up to date, and return the fingerprint of a rendering of it."""
        source, config = self._source, self._project.find(CONFIG)
        texts = source_files(self._contents, self.settings, self._written)
        made: dict[str, Unit] = {}
        for name, text in texts.items():
            made |= source.stage_if_changed(name, text)
        source.commit(made, keep=lambda name: name in texts or name == HTML)
        libraries = [*RENDERERS[self._renderer], *extension_names(self.settings)]
        return fingerprint(
            code_fingerprint(__name__, libraries=libraries),
            {name: source.units[name]["inputs"] for name in texts},
            files_fingerprint(named_files(config, self._written)),
        )

    def _cut_lookups(self) -> None:
        descriptor = Descriptor(self._project.tables)
        jobs = files.lookup_jobs(self._contents.book, descriptor, self._folder)
        due = {name: job for name, job in jobs.items() if name not in self._wanted}
        made = self._build.make("Cutting the lookup data", files.stale(due, self._folder))
        self._folder.start_flushing(files_of(made))
        self.include(jobs, made)

    def _fill_pages(self) -> None:
        """Stage each generated page that has changed, and the rest of the rendering as it is."""
        folder, root, code = self._folder, self.source_path / HTML, code_fingerprint(__name__)
        rendered = {
            name.removeprefix(f"{HTML}/"): file["sha256"]
            for name, file in self._source.units[HTML]["files"].items()
        }
        related = self._contents.related
        inputs = {
            path: fingerprint(code, page.checksum, related(path), rendered.pop(html_path(path)))
            for path, page in self._contents.pages.items()
            if not (self._written / path).exists()
        }
        stale = {
            path: (path, own, related(path))
            for path, own in inputs.items()
            if not folder.is_current(path, own)
        }
        parts = [
            partial(fill_pages, file, own, root, folder.stage)
            for tab in self._contents.tabs
            for file, pages in tab.parts.items()
            if (own := {at: stale[path] for at, path in enumerate(pages) if path in stale})
        ]
        others, own_inputs = {name: root / name for name in rendered}, fingerprint(code, rendered)
        copying = files.Job(own_inputs, partial(copy_files, others, folder.stage, own_inputs))
        tasks = files.stale({_WRITTEN: copying}, folder)
        self.include([*inputs, _WRITTEN], self._build.make("Filling pages", tasks, several=parts))
