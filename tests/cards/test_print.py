"""The default set as a printer meets it: sizes, margins, register, fonts and tags."""

import re

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.cards.making import make
from tests.cards.reading import MM, TWO_SIDED, crop_marks, read_pages
from tests.reading import GAMES

SIZES = {"poker": (63, 88), "a4": (210, 297), "letter": (215.9, 279.4)}
SAFE = 3
# Home printers leave up to a quarter of an inch unprinted.
UNPRINTED = 6.35
SHEETS = ["dominion-a4.pdf", "draws-letter-ink.pdf"]


def millimetres(box):
    return pytest.approx([float(side) / MM for side in box], abs=0.01)


def test_the_set_covers_each_game(printed):
    cards = printed[1].cards
    wanted = {
        *("dice-any-d6-w1", "dice-any-d6-w0", "dice-named-d6-w1", "dice-rerolls", "dice-sums"),
        *(f"dice-any-d{sides}-w0" for sides in (4, 8, 10, 12, 20)),
        *(f"liars-{kind}-{rule}" for kind in ("needed", "spot-on") for rule in ("wild", "plain")),
        *(f"liars-needed-{rule}-{first}" for rule in ("wild", "plain") for first in (16, 31)),
        *(f"liars-whole-game-{rules}" for rules in ("perudo", "palifico", "plain", "bluff")),
        *("liars-whole-game", "liars-perudo-ones", "dominion-first-hands", "dominion-table"),
        *(
            "dominion-openings-4-3",
            "dominion-openings-5-2",
            "dominion-trashers",
            "dominion-money-8",
            "dominion-finding",
            "deck-dominion-start",
        ),
        *(f"draws-{deck}-{kind}" for deck in (40, 60, 80, 99) for kind in ("sources", "lands")),
        *(
            "draws-prizes",
            "draws-40",
            "draws-60",
            "draws-99",
            "deck-dominion-mid-game",
            "deck-star-realms-start",
        ),
        *(f"game-{name}" for name in ("farkle", "five-dice", "monster", "poker-dice", "small-red")),
    }
    assert wanted <= {card.id for card in cards}
    assert len({card.id for card in cards}) == len({card.title for card in cards}) == len(cards)
    assert len([card for card in cards if card.game != "goals"]) <= 53


def test_every_pdf_has_its_size_tags_and_fonts(printed):
    out, gallery = printed
    assert len(gallery.sets) == 10 * len(GAMES)
    for pdf in gallery.sets:
        reader = PdfReader(out / pdf.path)
        size = SIZES[pdf.paper][:: -1 if pdf.kind == "cards" and pdf.paper != "poker" else 1]
        assert (len(reader.pages), (out / pdf.path).stat().st_size) == (pdf.pages, pdf.size)
        sheets = 4 if pdf.game == "goals" else 1
        assert pdf.pages == sheets if pdf.kind == "cheat-sheet" else pdf.pages % 2 == 0
        assert reader.root_object["/MarkInfo"]["/Marked"].value
        assert reader.metadata.title.startswith("oddsbook: ")
        assert reader.metadata.creation_date is None
        for page in reader.pages:
            assert millimetres(page.mediabox) == [0, 0, *size]
            for font in page["/Resources"]["/Font"].values():
                descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
                assert "SourceSans3" in descriptor["/FontName"] and "/FontFile2" in descriptor


@pytest.mark.parametrize("game", GAMES)
def test_type_is_legible_apart_and_inside_the_safe_area(printed, game):
    files = {f"{game}-poker.pdf": SAFE, f"{game}-cheat-sheet-letter.pdf": UNPRINTED}
    for name, margin in files.items():
        for page in read_pages(printed[0] / name):
            assert min(run.size for run in page.runs) >= 8
            assert page.outside(margin) == []
            assert page.overlaps() == []


def test_a_cheat_sheet_fits_the_narrower_paper_too(printed):
    (page,) = read_pages(printed[0] / "liars-cheat-sheet-a4-ink.pdf")
    assert page.outside(UNPRINTED) == []


def test_fronts_say_what_they_count_and_backs_how_to_read_them(printed):
    out, gallery = printed
    for card in gallery.cards:
        front, back = read_pages(out / f"{card.game}-poker.pdf")[card.page - 1 : card.page + 1]
        assert front.runs[0].text.endswith("?") and card.title.startswith(front.runs[0].text)
        is_a_rule = card.id.startswith(("liars-whole-game", "liars-endgame"))
        counts = "each (goal|end|result)|of “|roll succeeds|at least|exactly|on average|mean"
        counts = counts if card.game == "goals" else "at least|exactly"
        assert re.search("or more|at least" if is_a_rule else counts, front.text)
        if card.game in ("dice", "liars") and card.id != "dice-sums" and not is_a_rule:
            is_any = card.id.startswith(("dice-any", "dice-rerolls"))
            assert ("any face" if is_any else "a named face") in front.text
        if is_a_rule or TWO_SIDED.fullmatch(card.id):
            assert back.runs[0].text.endswith("?") and back.text != front.text
            continue
        assert re.match("How (to read it|it works)", back.text) and "Assumptions" in back.text
        # The last assumption ends above the band at the foot.
        assert not [run for run in back.runs if run.top < 80 and run.bottom > 78.5]


@pytest.mark.parametrize("name", SHEETS)
def test_each_back_lies_behind_its_front_between_the_crop_marks(printed, name):
    sheets = read_pages(printed[0] / name)
    faces = iter(read_pages(printed[0] / f"{name.split('-')[0]}-poker.pdf"))
    for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True):
        xs, ys = crop_marks(fronts)
        assert xs == pytest.approx([xs[0] + 63 * at for at in range(5)], abs=0.01)
        assert [ys[1] - ys[0], ys[3] - ys[2]] == pytest.approx([88, 88], abs=0.01)
        corners = [(x, y) for y in ys[::2] for x in xs[:-1]]
        for (x, y), front, back in zip(corners, faces, faces, strict=False):
            # Turning the sheet over its short edge mirrors left and right.
            for sheet, left, face in ((fronts, x, front), (backs, backs.width - x - 63, back)):
                runs = [run for run in sheet.runs if run.inside(left, y, left + 63, y + 88)]
                assert [run.text for run in runs] == [run.text for run in face.runs]
                places = [side for run in runs for side in (run.left - left, run.top - y)]
                wanted = [side for run in face.runs for side in (run.left, run.top)]
                assert places == pytest.approx(wanted, abs=0.02)
    assert next(faces, None) is None


@pytest.mark.parametrize("name", SHEETS)
def test_a_home_printer_reaches_the_marks_and_the_ruler(printed, name):
    page = read_pages(printed[0] / name)[0]
    assert page.outside(UNPRINTED) == []
    for left, top, right, bottom, *_ in (*page.strokes, *page.fills):
        assert min(left, top, page.width - right, page.height - bottom) >= UNPRINTED
    foot = crop_marks(page)[1][-1]
    lengths = [right - left for left, top, right, _, _ in page.strokes if top > foot + 1]
    assert max(lengths) == pytest.approx(50, abs=0.01)
    assert "50 mm" in page.text and "short edge" in page.text


def test_the_ink_style_is_grey_and_says_the_same(printed):
    colour, ink = (read_pages(printed[0] / f"dice-poker{end}.pdf") for end in ("", "-ink"))
    assert [page.text for page in ink] == [page.text for page in colour]
    assert colour[0].has_colour
    for page in ink:
        assert not page.has_colour
        assert all(right - left < 20 for left, _, right, _ in page.fills)


def test_bleed_runs_past_the_trim(small_project, tmp_path):
    make(small_project.tables, tmp_path, games=("dice",), papers=("poker",), bleed=True)
    path = tmp_path / "dice-poker-bleed.pdf"
    for page in PdfReader(path).pages:
        assert millimetres(page.mediabox) == [0, 0, 69, 94]
        assert millimetres(page.trimbox) == [3, 3, 66, 91]
    front, back = read_pages(path)[:2]
    assert front.fills[0][:3] == pytest.approx((0, 0, 69), abs=0.01)
    assert max(bottom for *_, bottom in back.fills) == pytest.approx(94, abs=0.01)
    assert front.outside(3 + SAFE) == back.outside(3 + SAFE) == []


def test_previews_are_small_pictures_of_the_fronts(printed):
    out, gallery = printed
    for card in gallery.cards:
        assert re.fullmatch(r"previews/[a-z0-9-]+\.png", card.preview)
        assert (out / card.preview).stat().st_size < 40_000
        with Image.open(out / card.preview) as image:
            assert image.size == (card.width, card.height) == (400, 559)


def test_a_back_has_the_files_own_words_or_else_what_each_goal_needs(printed):
    out, gallery = printed
    pages, ids = read_pages(out / "goals-poker.pdf"), "farkle|five-dice|monster|poker-dice"
    backs = [pages[c.page].text for c in gallery.cards if re.fullmatch(f"game-({ids})", c.id)]
    assert ["What counts" in back for back in backs] == [False, True, False, False]
    assert "in part" not in backs[1] and "A straight runs from 9 to K" in backs[3]
