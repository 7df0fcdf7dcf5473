import json
import re
import shutil
import time
from collections import Counter
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from oddsbook import odds
from oddsbook.cli.server import SiteHandler
from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_site
from oddsbook.project import Project
from tests.browser.reading import ask, message, shown_fraction, standing_fraction
from tests.serving import serving

PATIENCE = 120_000
CACHED = """async () => {
    const sizes = {};
    for (const cache of await Promise.all((await caches.keys()).map(name => caches.open(name))))
        for (const file of await cache.keys())
            sizes[file.url] = (await (await cache.match(file)).blob()).size;
    return sizes;
}"""


def row(page, game):
    return page.locator(f'.offline [data-game="{game}"]')


def save(page, game):
    row(page, game).get_by_role("button", name="Save").click()
    expect(row(page, game)).to_contain_text("Saved on this device", timeout=PATIENCE)


def wait_until(page, is_done):
    deadline = time.monotonic() + PATIENCE / 1000
    while not is_done():
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)


@pytest.fixture
def own_server(default_site):
    with serving(default_site) as started:
        yield started


def test_one_game_is_saved_at_its_stated_size_and_answers_with_no_signal(visit, own_server):
    root, stop = own_server
    page = visit(root, "")
    page.evaluate("void (navigator.storage.persist = () => (window.askedToKeep = true))")
    expect(row(page, "liars")).to_contain_text("MB")
    stated = float(re.search(r"([\d.]+) MB", row(page, "liars").inner_text())[1])
    save(page, "liars")
    cached = page.evaluate(CACHED)
    assert page.evaluate("window.askedToKeep")
    assert sum(cached.values()) / 1e6 == pytest.approx(stated, abs=0.15)
    assert sum(cached.values()) < 5_000_000
    assert not [url for url in cached if re.search(r"/(dice|downloads)/|\.pdf", url)]

    page.context.set_offline(True)
    stop()
    ask(page, "liars/", hand=13356, others="5,5,5,5,5,5,5,5", bid="16x3")
    position = {"total_dice": 45, "my_dice": 5, "my_matches": 3, "claimant_dice": 5, "bid": 16}
    assert standing_fraction(page) == odds.liars_adjusted(**position)
    page.goto("liars/4-players.html")
    expect(page.locator("h1")).to_contain_text("4 players")
    page.goto("dice/index.html")
    expect(page.locator("body")).to_contain_text("this page is not saved")


def test_save_remove_save_says_only_what_the_cache_shows(visit, own_server):
    page = visit(own_server[0], "draws/index.html")
    save(page, "draws")
    whole = page.evaluate(CACHED)
    row(page, "draws").get_by_role("button", name="Remove").click()
    expect(row(page, "draws")).not_to_contain_text("Saved")
    wait_until(page, lambda: page.evaluate("caches.keys()") == [])
    save(page, "draws")
    assert page.evaluate(CACHED) == whole
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    expect(row(page, "draws").get_by_role("button")).to_have_text("Save")


def test_saving_goes_on_from_where_it_stopped(visit, own_server):
    page, asked = visit(own_server[0], "dominion/index.html"), []
    page.route(re.compile(r"dominion/lookup/.*\?v="), lambda stalled: None)
    row(page, "dominion").get_by_role("button", name="Save").click()
    expect(row(page, "dominion")).to_contain_text(re.compile(r"Saving… [1-9]\d%"))
    held = {url for url in page.evaluate(CACHED) if "?v=" in url}
    page.goto("about:blank")
    page.unroute_all()
    page.on("request", lambda sent: asked.append(sent.url))
    page.goto("index.html")
    expect(row(page, "dominion")).to_contain_text("Saved on this device", timeout=PATIENCE)
    assert held
    assert not held & set(asked)


def test_a_saved_game_picks_up_a_new_build(visit, hostile_site, tmp_path):
    root = shutil.copytree(hostile_site.parents[1], tmp_path / "copy")
    project = Project(root=root, tables=root / "data/tables", out=root / "build")
    with serving(project.site_out) as (address, _):
        page = visit(address, "index.html")
        save(page, "draws")
        (root / "site/draws").mkdir(parents=True)
        (root / "site/draws/lands.md").write_text("# A newer page\n\n## Assumptions")
        list(build_site(project, Build(), remake_tables=False))
        page.goto("draws/lands.html")
        page.get_by_text("A new build is saved").click(timeout=PATIENCE)
        expect(page.locator("h1")).to_have_text("A newer page")


def test_each_game_takes_under_5_mb(default_site):
    sizes = Counter()
    for file in json.loads((default_site / "offline.json").read_bytes()).values():
        sizes[file.get("game")] += file["size"]
    shared = sizes.pop(None)
    assert len(sizes) == 5 and shared + max(sizes.values()) < 5_000_000


def unwatched_page(browser, root):
    """A page whose failed requests are meant, and so do not fail the test."""
    context = browser.new_context(base_url=root)
    return context, context.new_page()


def assert_all_whole(page):
    for url in page.evaluate(CACHED):
        if "?v=" in url:
            read = "async url => [...await (await caches.match(url)).bytes()]"
            assert sha256(bytes(page.evaluate(read, url))).hexdigest().startswith(url[-12:]), url


@pytest.mark.parametrize("fault", ["older file", "503", "dropped"])
@pytest.mark.parametrize("path", ["draws/lookup.js", "offline.json"])
def test_saving_outlasts_a_flaky_host_and_keeps_no_wrong_file(browser, default_site, fault, path):
    failures = []

    class Flaky(SiteHandler):
        def do_GET(self):
            if f"{path}?v" not in self.path or len(failures) == 2:
                return super().do_GET()
            failures.append(self.path)
            if fault != "dropped":
                self.send_response(503 if fault == "503" else 200)
                self.end_headers()
                self.wfile.write(b"// an older build")
            return None

    with serving(default_site, Flaky) as (root, _):
        context, page = unwatched_page(browser, root)
        page.goto("draws/index.html")
        save(page, "draws")
        assert len(failures) == 2
        assert_all_whole(page)
        context.close()


def test_a_wrong_file_that_release_1_1_saved_is_replaced(visit, own_server):
    page = visit(own_server[0], "draws/index.html")
    save(page, "draws")
    page.evaluate(
        """async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const named = async (part) => (await cache.keys()).find(({url}) => url.includes(part));
        const { games, files } = await (await cache.match(await named("saved.json"))).json();
        await cache.put(await named("saved.json"), Response.json({ games, files }));
        await cache.put(await named("draws/lands.html"), new Response("older"));
    }"""
    )
    with page.expect_response(re.compile(r"lands\.html\?v=")):
        page.reload()
    expect(row(page, "draws")).to_contain_text("Saved on this device")
    assert_all_whole(page)


def test_remove_while_another_tab_saves_downloads_nothing_more(visit, own_server):
    page, held, asked = visit(own_server[0], "index.html"), [], []
    page.route(re.compile(r"draws/lookup\.js\?v="), lambda route: held.append(route))
    row(page, "draws").get_by_role("button", name="Save").click()
    wait_until(page, lambda: held)
    # Opened any earlier, this tab could fetch the held file first.
    other = page.context.new_page()
    other.goto("index.html")
    row(other, "draws").get_by_role("button", name="Remove").click()
    expect(row(other, "draws").get_by_role("button")).to_have_text("Save")
    page.on("request", lambda sent: asked.append(sent.url))
    held[0].continue_()
    expect(row(page, "draws").get_by_role("button")).to_have_text("Save")
    wait_until(page, lambda: page.evaluate("caches.keys()") == [])
    assert [url for url in asked if "?v=" in url] == []


def test_with_no_signal_what_is_not_saved_says_so(browser, own_server):
    context, page = unwatched_page(browser, own_server[0])
    page.goto("dice/index.html")
    save(page, "dice")
    own_server[1]()
    ask(page, "dice/", dice=59, k=30)
    assert shown_fraction(page) == odds.best_set(59, wilds=1).at_least(30)
    assert "not saved" in message(ask(page, "dice/", dice=60, k=30))
    page.goto("dice/12-dice.html")
    page.locator("a.unsaved", has_text="CSV").first.click()
    expect(page.locator(".notice")).to_contain_text("not saved")
    assert page.locator("a.unsaved", has_text="19 dice").count() == 0
    page.goto("cards/index.html")
    expect(page.locator(".gallery img").first).to_have_attribute("alt", re.compile("Not saved"))
    context.close()


def test_a_page_brought_back_by_back_shows_a_removal(visit, own_server):
    page = visit(own_server[0], "draws/index.html")
    save(page, "draws")
    other = page.context.new_page()
    other.goto("index.html")
    row(other, "draws").get_by_role("button", name="Remove").click()
    wait_until(page, lambda: page.evaluate("caches.keys()") == [])
    # The test browser keeps no pages in memory, so the event of such a return is sent by hand.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(row(page, "draws").get_by_role("button")).to_have_text("Save")
    expect(row(page, "draws")).not_to_contain_text("Saved")


def with_list(page, site, change):
    """Makes the host list its files as `change` has them."""
    listed = change(json.loads((site / "offline.json").read_bytes()))
    page.route("**/offline.json?v", lambda route: route.fulfill(json=listed))


def test_a_game_that_has_left_the_book_leaves_the_device(visit, own_server, default_site):
    page = visit(own_server[0], "index.html")
    save(page, "draws")

    def without_draws(files):
        return {path: file for path, file in files.items() if file.get("game") != "draws"}

    with_list(page, default_site, without_draws)
    page.reload()
    wait_until(page, lambda: page.evaluate("caches.keys()") == [])


def test_an_update_that_sticks_says_so_and_keeps_the_saved_build(visit, own_server, default_site):
    page = visit(own_server[0], "index.html")
    save(page, "draws")
    never_served = {"checksum": "0" * 12, "size": 1000, "game": "draws"}
    with_list(page, default_site, lambda files: files | {"draws/lands.html": never_served})
    page.reload()
    expect(row(page, "draws")).to_contain_text(re.compile("Saved on this .* update paused at"))
    expect(page.locator(".notice")).to_contain_text("has paused")


@pytest.mark.parametrize("room", [1, 600_000])
def test_a_full_store_says_so(visit, own_server, room):
    page = visit(own_server[0], "draws/index.html")
    quota = {"origin": page.evaluate("location.origin"), "quotaSize": room}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    row(page, "draws").get_by_role("button", name="Save").click()
    expect(page.locator(".notice")).to_contain_text("This device is full")
    expect(row(page, "draws")).not_to_contain_text("Saved")


def test_the_games_among_the_player_aids_are_named(visit, hosted):
    expect(row(visit(hosted, "index.html"), "goals")).to_contain_text(re.compile("Farkle.*Pig"))
    expect(row(visit(hosted, "goals/pig.html"), "goals")).to_contain_text("Pig")


def test_a_game_can_be_removed_from_a_full_store(visit, own_server):
    page = visit(own_server[0], "draws/index.html")
    save(page, "draws")
    used = page.evaluate("async () => (await navigator.storage.estimate()).usage")
    quota = {"origin": page.evaluate("location.origin"), "quotaSize": used}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    row(page, "draws").get_by_role("button", name="Remove").click()
    wait_until(page, lambda: page.evaluate("caches.keys()") == [])
