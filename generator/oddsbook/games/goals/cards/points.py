"""The card of a game that is played for points."""

from dataclasses import replace

from oddsbook.cards.faces import parts_of
from oddsbook.cards.plan import CardPlan
from oddsbook.games.goals.views.banks import BankViews
from oddsbook.games.goals.views.files import StoredGame
from oddsbook.games.goals.views.goals import wild_words
from oddsbook.games.goals.views.sheets import SheetViews
from oddsbook.views.view import View


def sheet_card(game: StoredGame, views: SheetViews) -> list[CardPlan]:
    front = replace(_plan(game, views.boxes(), "What is a box worth?"), remark=_wilds(game))
    mistakes = views.mistakes()
    back = _plan(game, mistakes, "What do I keep?") if mistakes else None
    return _two_sided(front, back)


def bank_card(game: StoredGame, views: BankViews) -> list[CardPlan]:
    front = _plan(game, views.when_to_bank(), "Roll, or bank?")
    front = replace(front, lesson=views.rule(), remark=views.rule_mean())
    scoring, others = views.scoring()
    remark = f"{others} {_wilds(game)}".strip()
    return _two_sided(front, replace(_plan(game, scoring, "What scores?"), remark=remark))


def _wilds(game: StoredGame) -> str:
    return wild_words(game.points) if game.points else ""


def _plan(game: StoredGame, view: View, question: str) -> CardPlan:
    cells = (cell for row in view.cells for cell in row if isinstance(cell, str))
    return CardPlan(
        game.points_card,
        replace(view, title=question),
        game.blurb.title,
        ("d6", 5),
        names=(
            game.blurb.title,
            view.caption,
            _wilds(game),
            *(row.text for row in view.rows),
            *cells,
        ),
        is_users=True,
        game_file=game.name,
    )


def _two_sided(front: CardPlan, back: CardPlan | None) -> list[CardPlan]:
    """Put the second table on the back if both fit, and otherwise on a card of its own."""
    front = replace(front, use=front.subject)
    if back is None:
        return [front]
    if len(parts_of(front)) == len(parts_of(back)) == 1:
        return [replace(front, reverse=back)]
    return [front, replace(back, id=f"{back.id}--back")]
