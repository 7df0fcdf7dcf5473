"""The plugin that mkdocs.yml names.

`oddsbook site` hands it the pages. Under plain `mkdocs build` or `mkdocs serve`, it makes them
itself, and the site's other files, from the stored tables.
"""

import shutil
from pathlib import Path
from typing import Literal

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

from oddsbook.errors import OddsbookError
from oddsbook.outputs.fingerprint import files_below
from oddsbook.outputs.folder import staged_unit
from oddsbook.outputs.stage import Build
from oddsbook.outputs.workers import Workers
from oddsbook.pages.mkdocs import PagesPlugin
from oddsbook.pages.offline import LIST, offline_list
from oddsbook.pages.tabs import WRITTEN
from oddsbook.pipeline import prepare_for_mkdocs
from oddsbook.project import DEFAULT_OUT, DEFAULT_TABLES, Project


class OddsbookPlugin(PagesPlugin):  # type: ignore[no-untyped-call]
    _is_plain = _is_dirty = False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._is_dirty = dirty

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        self._is_plain = self._is_plain or not hasattr(self, "contents")
        if self._is_plain:
            root = Path(config.config_file_path).parent
            self._project = Project(root=root, tables=root / DEFAULT_TABLES, out=root / DEFAULT_OUT)
            try:
                with Workers() as workers:
                    self.contents, self._other_files = prepare_for_mkdocs(
                        self._project, Build(workers)
                    )
            except OddsbookError as error:
                raise PluginError(str(error)) from None
        return super().on_config(config)

    # After the offline plugin, whose search index a phone must save.
    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self._is_plain:
            return
        site = Path(config.site_dir)
        for name, source in self._other_files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, site / name)
        names = {path.relative_to(site).as_posix() for path in files_below(site)}
        built = staged_unit(site, "", names)["files"]
        (site / LIST).write_bytes(offline_list(self.contents.book, built))
        if site.resolve() == self._project.site_out.resolve() and not self._is_dirty:
            # MkDocs emptied the folder first, so a later `oddsbook site` may replace all of this.
            with Build().open(site) as folder:
                folder.adopt(WRITTEN, {*names, LIST})
