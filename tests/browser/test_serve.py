"""`oddsbook serve`, with a browser open."""

import pytest

from tests.browser.test_offline import save
from tests.building import project_in
from tests.serving import served


@pytest.mark.parametrize("is_saved", [False, True])
def test_under_serve_an_edit_in_site_reloads_the_browser(tmp_path, visit, is_saved):
    project_in(folder := tmp_path, 'book.games = "farkle"')
    (folder / "site").mkdir()
    (folder / "site/club.md").write_text("# Club\n\nTuesdays")
    with served(folder) as server:
        page = visit(f"http://127.0.0.1:{server.port}/", "index.html")
        if is_saved:
            save(page, "goals")
        page.goto("club.html")
        (folder / "site/club.md").write_text("# Club\n\nFridays")
        assert "Ready" in server.until("Ready|Still serving")
        page.get_by_text("Fridays").wait_for()
        page.close()
