"""Hand the generated pages to MkDocs, which joins them to the written ones under its theme."""

import html
import json
import logging
import posixpath
import re
from collections.abc import Collection
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any, cast

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.yaml import yaml_load

from oddsbook.book import USUAL_TITLE
from oddsbook.errors import BuildFailed
from oddsbook.outputs.fingerprint import files_below
from oddsbook.pages.tabs import WRITTEN, Contents
from oddsbook.project import DEFAULTS

_LINK = re.compile(r"\[([^][]+)\]\(([^()\s]+)\)")
_THEME_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/search.")


class _NoOptions(Config):  # type: ignore[no-untyped-call]
    pass


class PagesPlugin(BasePlugin[_NoOptions]):  # type: ignore[no-untyped-call]
    contents: Contents
    # The generated pages to render, with WRITTEN if all else is wanted too. None is everything.
    only: Collection[str] | None = None
    files_by_page: dict[str, list[str]]

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        tabs = self.contents.tabs
        self._pages = {page.path: page for tab in tabs for page in tab.read(self._is_wanted)}
        config.nav = [tab.nav_entry for tab in tabs] + (config.nav or [])
        if self.contents.book.title != USUAL_TITLE:
            # The theme prints it unescaped.
            config.site_name = html.escape(self.contents.book.title)
        if not config.site_url:
            # Both need the site's full address.
            config.theme.static_templates -= {"404.html", "sitemap.xml"}
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """A written page wins over a generated one, and the user's over the installed one."""
        owners = {}
        for path in (path for tab in self.contents.tabs for path in tab.pages):
            if files.get_file_from_path(path):
                self._pages.pop(path, None)
                continue
            page = self._pages.get(path)
            texts = {path: page.markdown, **page.files} if page else {path: ""}
            for name, text in texts.items():
                files.append(File.generated(config, name, content=text.encode()))
                owners[name] = path
        for start, folder in {"": DEFAULTS / "site", **self.contents.static_folders}.items():
            for source in files_below(folder):
                path = posixpath.join(start, source.relative_to(folder).as_posix())
                if not files.get_file_from_path(path):
                    files.append(File.generated(config, path, abs_src_path=str(source)))
        if not files.get_file_from_path("manifest.json"):
            files.append(File.generated(config, "manifest.json", content=_manifest(config)))
        for file in list(files):
            # Once it is no template, the theme's sitemap would be copied as it stands.
            is_raw = file.src_uri == "sitemap.xml" and file.src_dir != config.docs_dir
            if is_raw or file.src_uri.startswith(_THEME_SEARCH):
                files.remove(file)
            if file.src_uri.startswith(_THEME_SEARCH[1]) and file.src_uri.endswith(".js"):
                # The theme's pages name its worker, so ours takes that name.
                own = str(DEFAULTS / "site/assets/js/search.js")
                files.append(File.generated(config, file.src_uri, abs_src_path=own))
        for file in files:
            if not self._is_wanted(owners.get(file.src_uri, WRITTEN)):
                # A dirty build passes over it, though links and the nav still find it.
                file.is_modified = bool  # type: ignore[method-assign]
        self.files_by_page = {path: [] for path in self._pages}
        for name, owner in owners.items():
            if owner in self._pages:
                self.files_by_page[owner].append(
                    cast(File, files.get_file_from_path(name)).dest_uri
                )
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> Navigation:
        """A written page that is not rendered still gives the nav its title."""
        for page in nav.pages:
            if not page.title:
                page.read_source(config)
        return nav

    def _is_wanted(self, part: str) -> bool:
        return self.only is None or part in self.only

    def on_page_markdown(
        self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        """In a book of some games, no link or search result leads to the others."""
        left_out, folder = self.contents.book.left_out, posixpath.dirname(page.file.src_uri)

        def unlinked(link: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(folder, link[2]))
            return link[1] if target.partition("/")[0] in left_out else link[0]

        if left_out and folder == "manual":
            page.meta["search"] = {"exclude": True}
        return _LINK.sub(unlinked, markdown)

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        generated = self._pages.get(page.file.src_uri)
        return generated.filled(output) if generated else output


def _manifest(config: MkDocsConfig) -> str:
    """What a phone shows when the site is added to its home screen."""
    icon = {"src": "assets/icon-512.png", "sizes": "512x512", "type": "image/png"}
    app = {"name": html.unescape(config.site_name), "description": config.site_description}
    look = {"display": "standalone", "theme_color": "#17324d", "background_color": "#fcfaf5"}
    return json.dumps({**app, "start_url": "index.html", **look, "icons": [icon]})


def build_with_mkdocs(
    contents: Contents, only: Collection[str], config_file: Path, docs: Path, out: Path
) -> dict[str, list[str]]:
    """A strict build, whose warnings become the message if it fails. Gives each page's files."""
    logging.getLogger("mkdocs.commands.build").addFilter(_is_no_dirty_warning)
    log, warnings = logging.getLogger("mkdocs"), BufferingHandler(capacity=1_000_000)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    try:
        settings: dict[str, Any] = _settings(config_file) | {
            "docs_dir": str(docs),
            "site_dir": str(out),
            "strict": True,
        }
        config = load_config(str(config_file), **settings)
        plugin = config.plugins.get("oddsbook")
        if config.theme.name != "material" or not isinstance(plugin, PagesPlugin):
            raise BuildFailed(f"{config_file} must keep the material theme, and plugins as a list.")
        plugin.contents, plugin.only = contents, only
        mkdocs_build(config, dirty=True)
        return plugin.files_by_page
    except MkDocsException as error:
        causes = "\n".join(record.getMessage() for record in warnings.buffer[:20])
        raise BuildFailed(f"MkDocs could not build the site: {error.message}\n{causes}") from None
    finally:
        log.removeHandler(warnings)


def _is_no_dirty_warning(record: logging.LogRecord) -> bool:
    return "'dirty' build" not in record.getMessage()


def _settings(config_file: Path) -> dict[str, Any]:
    """The installed mkdocs.yml with the user's laid over it, so theirs need only give changes."""
    with (DEFAULTS / "mkdocs.yml").open("rb") as installed, config_file.open("rb") as own:
        settings, changes = yaml_load(installed), yaml_load(own)
    if not isinstance(changes, dict):
        raise BuildFailed(f"{config_file} must hold settings such as `site_name: Odds`.")
    for key, value in changes.items():
        usual = settings.get(key)
        if isinstance(usual, dict) and isinstance(value, dict):
            value = usual | value
        elif isinstance(usual, list) and isinstance(value, list):
            # An entry is a name, or a name with its options.
            by_name = {
                str(next(iter(item), "") if isinstance(item, dict) else item): item
                for item in (*usual, *value)
            }
            value = list(by_name.values())
        settings[key] = value
    return settings
