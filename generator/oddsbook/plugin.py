"""The plugin that mkdocs.yml names, so that plain `mkdocs build` and `mkdocs serve` work.

It has MkDocs render the plain folder in place of `site/`, and then finishes the site as usual.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority

from oddsbook.errors import OddsbookError
from oddsbook.outputs.stage import Build
from oddsbook.outputs.workers import Workers
from oddsbook.pages.source import DOCS, HTML
from oddsbook.pipeline import site_around_mkdocs
from oddsbook.project import DEFAULT_OUT, DEFAULT_TABLES, Project


class _NoOptions(Config):  # type: ignore[no-untyped-call]
    pass


class OddsbookPlugin(BasePlugin[_NoOptions]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._build = ExitStack()

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._build.enter_context(_from_plain_folder(config))

    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._build.close()

    def on_build_error(self, *, error: Exception) -> None:
        self._build.__exit__(type(error), error, error.__traceback__)


@contextmanager
def _from_plain_folder(config: MkDocsConfig) -> Iterator[None]:
    root, usual = Path(config.config_file_path).parent, (config.docs_dir, config.site_dir)
    project = Project(root=root, tables=root / DEFAULT_TABLES, out=root / DEFAULT_OUT)
    try:
        with (
            Workers() as workers,
            site_around_mkdocs(project, Build(workers), Path(config.site_dir)) as site,
        ):
            config.nav, config.site_name = site.settings["nav"], site.settings["site_name"]
            config.docs_dir = str(site.source_path / DOCS)
            config.site_dir = str(site.source_path / HTML)
            yield
    except OddsbookError as error:
        raise PluginError(str(error)) from None
    finally:
        config.docs_dir, config.site_dir = usual
