"""The cards of each game file."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Protocol

from oddsbook.book import Part
from oddsbook.cards.faces import parts_of
from oddsbook.cards.plan import CardPlan
from oddsbook.games.files.schema import Blurb
from oddsbook.games.files.stored import Held, StoredGame, card_id, remembered, stored_games
from oddsbook.tables.store import Store


class KindsCards(Protocol):
    def cards(self, store: Store, held: Held[Any]) -> Iterable[CardPlan]:
        """Plan the cards of one file. The first has the ID `held.card`."""


CARDS = Part[KindsCards]("cards")


def cards(store: Store) -> Iterator[CardPlan]:
    """Yield the cards of every file. The gallery leads with each file's first."""
    for game in stored_games(store):
        for at, plan in enumerate(_plans(store, game)):
            yield replace(
                plan,
                game_file=game.name,
                use="" if at else game.blurb.title,
                has_sheet_of_eight=at == 0 or plan.id == card_id(game.name),
            )


@remembered
def _plans(store: Store, game: StoredGame) -> list[CardPlan]:
    return [
        plan
        for at, (kind, held) in enumerate(game.kinds.items())
        for plan in _in_own_words(list(kind.part(CARDS).cards(store, held)), game.blurb, not at)
    ]


def _in_own_words(plans: list[CardPlan], blurb: Blurb, is_first: bool) -> Iterator[CardPlan]:
    """Give one kind's cards the file's colour and back, and its question if they come first."""
    usual = plans[0].view.title if is_first and blurb.question else None
    words = (blurb.question, blurb.result, *blurb.back.splitlines(), *blurb.labels.values())

    def own(plan: CardPlan) -> CardPlan:
        return replace(
            plan,
            view=replace(plan.view, title=blurb.question)
            if plan.view.title == usual
            else plan.view,
            reverse=plan.reverse and own(plan.reverse),
            back_text=blurb.back,
            # The file's own text says it better than our reading of its lines does.
            legend=() if blurb.back else plan.legend,
            colour=blurb.colour,
            group=blurb.group,
            names=(*plan.names, *filter(None, words)),
        )

    for plan in map(own, plans):
        if not (plan.reverse and blurb.back):
            yield plan
            continue
        # The text goes under the table on the back, in place of any remark that the front has too.
        other = "" if plan.reverse.remark == plan.remark else plan.reverse.remark
        reverse = replace(plan.reverse, remark=f"{other} {blurb.back}".strip())
        if len(parts_of(reverse)) == 1:
            yield replace(plan, reverse=reverse)
        else:
            yield from (replace(plan, reverse=None), replace(plan.reverse, id=f"{plan.id}--back"))
