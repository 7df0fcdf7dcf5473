"""Only the cards that were asked for, read back from their sheets."""

import shlex

import pytest

from tests.cards.reading import read_pages
from tests.cards.test_print import crop_marks
from tests.snapshots import checksums

pytestmark = pytest.mark.slow


@pytest.fixture
def cards(default_project, oddsbook_command):
    return lambda line: oddsbook_command(
        "cards", *shlex.split(line), "--tables", default_project.tables, "--jobs", 1
    )


@pytest.fixture
def sides(printed):
    """The text of each card's front and back, in the full sets."""

    def read(id):
        card = next(card for card in printed[1].cards if card.id == id)
        pages = read_pages(printed[0] / f"{card.game}-poker.pdf")
        return tuple(page.text for page in pages[card.page - 1 : card.page + 1])

    return read


def cut_out(path, *, two_sided=True):
    """What is on each card once the sheets are printed, turned and cut."""

    def text(page, x, y):
        return " ".join(run.text for run in page.runs if run.inside(x, y, x + 63, y + 88))

    pages, found = read_pages(path), []
    for at in range(0, len(pages), 1 + two_sided):
        xs, ys = crop_marks(pages[at])
        for x, y in ((x, y) for y in ys[::2] for x in xs[:-1]):
            back = [text(pages[at + 1], pages[at].width - x - 63, y)] if two_sided else []
            found.append((text(pages[at], x, y), *back))
    while not any(found[-1]):
        found.pop()
    return found


def chosen_file(cards, tmp_path, line):
    result = cards(f"{line} --paper a4 --style colour")
    (path,) = (tmp_path / "build/cards/chosen").glob("*.pdf")
    assert path.name in result.stdout
    return path


def test_the_list_has_every_card(cards, printed):
    listed = [line.split()[0] for line in cards("--list").stdout.splitlines()]
    assert listed == [card.id for card in printed[1].cards]
    own = [line.split()[0] for line in cards("--list --game farkle").stdout.splitlines()]
    assert own == ["game-farkle--points", "game-farkle"]


def test_copies_fill_each_sheet_with_backs_behind_fronts(cards, sides, tmp_path):
    path = chosen_file(cards, tmp_path, "--card liars-whole-game --card dice-sums --copies 5")
    assert cut_out(path) == [sides("liars-whole-game")] * 5 + [sides("dice-sums")] * 5
    assert len(read_pages(path)) == 4


def test_the_next_card_goes_on_the_back_and_no_table_is_lost(cards, sides, tmp_path):
    ids = ("game-farkle", "game-small-red", "dice-sums", "game-monster")
    path = chosen_file(cards, tmp_path, f"--card {','.join(ids)} --backs table --copies 2")
    farkle, two_sided, sums, monster = map(sides, ids)
    assert cut_out(path) == [(farkle[0], sums[0])] * 2 + [two_sided] * 2 + [monster] * 2


def test_without_backs(cards, sides, tmp_path):
    path = chosen_file(cards, tmp_path, "--card game-farkle --card game-small-red --backs none")
    fronts = (sides("game-farkle")[0], *sides("game-small-red"))
    assert cut_out(path, two_sided=False) == [(front,) for front in fronts]


def test_a_band_stops_at_the_cut_beside_another_card(cards, tmp_path):
    page = read_pages(chosen_file(cards, tmp_path, "--card dice-sums --card game-farkle"))[0]
    xs, ys = crop_marks(page)
    bands = [side for fill in page.fills if fill[1] < ys[0] for side in fill[::2]]
    assert bands == pytest.approx([xs[0] - 1.5, xs[1], xs[1], xs[2] + 1.5], abs=0.01)


def test_chosen_and_full_sets_leave_each_other_alone(cards, tmp_path):
    assert cards("--game goals --paper a4").returncode == 0
    full = checksums(tmp_path / "build/cards")
    path = chosen_file(cards, tmp_path, "--game farkle")
    assert cards("--game goals --paper a4 --force").returncode == 0
    assert checksums(tmp_path / "build/cards").items() > full.items() and path.exists()


def test_a_ready_sheet_has_eight_of_each_games_first_card(printed, sides):
    out, gallery = printed
    firsts = {card.game: card.id for card in reversed(gallery.cards)}
    for id in (*firsts.values(), "game-monster"):
        assert cut_out(out / f"eight/{id}-letter.pdf") == [sides(id)] * 8


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--card dice-sum", 'Did you mean "dice-sums"?'),
        ("--card dice-sums --game farkle", "no card of farkle"),
        ("--card dice-sums --copies 0", "allowed: 1 to 1,000"),
        ("--game goals --copies 51", "1,071 cards; the limit is 1,000"),
        ("--backs both", "allowed: example, table, none"),
    ],
)
def test_a_slip_is_named_and_nothing_is_written(cards, tmp_path, line, message):
    result = cards(line)
    assert (result.returncode, list(tmp_path.rglob("*.pdf"))) == (2, [])
    assert message in result.stderr


@pytest.mark.parametrize("has_ledger", [True, False])
def test_an_edited_card_is_kept(cards, tmp_path, has_ledger):
    path = chosen_file(cards, tmp_path, "--card game-farkle")
    made = path.read_bytes()
    path.write_bytes(made + b"% my notes")
    if not has_ledger:
        (path.parent / ".oddsbook/ledger.json").unlink()
    assert chosen_file(cards, tmp_path, "--card game-farkle").read_bytes() == made
    (kept,) = path.parent.glob(".oddsbook/changed/*/*.pdf")
    assert kept.read_bytes() == made + b"% my notes"
