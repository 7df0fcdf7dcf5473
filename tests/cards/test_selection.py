import pytest

from oddsbook.cards.selection import Selection, every_edition
from oddsbook.errors import BadInput
from oddsbook.games import every_game


def test_any_case_order_and_usual_spelling_is_accepted():
    written = Selection(("Liar's Dice", "DICE", "dice"), ("US-Letter", "A4"), ("Color", "B&W"))
    plain = Selection(("dice,liars",), ("a4", "letter"), ("colour", "ink"))
    assert written.editions(every_game()) == plain.editions(every_game())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": ("chess",)}, '--game is "chess"; allowed: dice, liars, dominion, draws, goals.'),
        ({"papers": ("a3",)}, '--paper is "a3"; allowed: poker, a4, letter.'),
        ({"styles": ("colur",)}, 'allowed: colour, ink. Did you mean "colour"?'),
        ({"games": ("",)}, '--game is ""; allowed: dice'),
        ({"papers": ("a4",), "bleed": True}, "--paper is a4; allowed with --bleed: poker."),
    ],
)
def test_anything_else_is_refused(options, message):
    with pytest.raises(BadInput) as refusal:
        Selection(**options).editions(every_game())
    assert message in str(refusal.value)


def test_file_names():
    editions = Selection(("dice",), ("poker", "a4"), ("ink",), bleed=True).editions(every_game())
    names = ["dice-poker-ink-bleed.pdf", "dice-a4-ink.pdf", "dice-cheat-sheet-a4-ink.pdf"]
    assert [edition.path for edition in editions] == names
    every = every_edition(every_game())
    assert len({edition.path for edition in every}) == len(every) == 12 * len(every_game())
