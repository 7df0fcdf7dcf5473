"""A card's steps and the rules of play, in words."""

from oddsbook.language.names import listed
from oddsbook.odds.dominion.cards import MOST_OF_AN_EFFECT, Card, Step
from oddsbook.views.words import counted

POLICY = (
    "Solitaire: no attacks. Actions that give +Actions are played first, then the dearest of the "
    "rest, then all Treasures. The discards are shuffled only when a draw needs them."
)
SHELTERS = (
    "With Shelters, a choice of Estates takes Overgrown Estate first and then Hovel. Trashing "
    "Overgrown Estate draws a card, and Necropolis gives 2 Actions. It is doubled only if no "
    "other Action waits."
)
TURN3_BUYS = {
    "none": "Nothing is bought on turn 3.",
    "silver": "A Silver is bought on turn 3, with $3 or more.",
    "dead": "A card worth nothing is bought on turn 3.",
}
_PLACES = {"discard": "", "deck": " onto the deck", "hand": " into the hand"}


def effect_words(card: Card) -> str:
    """
    >>> effect_words(Card("Chapel", 2, steps=(Step(trash=("Estate", "Copper"), most=4),)))
    'Trashes up to 4: Estates, then Coppers.'
    """
    parts = [f"is a Treasure worth ${card.treasure}"] if card.treasure else []
    parts += map(_step_words, card.effect)
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts or ["does nothing in play"])


def _step_words(step: Step) -> str:
    if step.draw_to:
        return f"draws to {step.draw_to} in hand, skipping Actions if it could play none"
    if step.top_treasure:
        return "puts the best Treasure of the discard pile on the deck"
    if step.play_top:
        return "discards the top card, and plays it if it is an Action"
    if step.play_next:
        return f"goes before the next Action, and plays it {counted(step.play_next, 'time')}"
    if not step.takes:
        return _bonuses(step)
    taking = f"{'trashes' if step.trash else 'discards'} {_taken(step)}"
    if step.look:
        taking = f"looks at the top {step.look}, {taking}, and puts the rest back as they were"
    if bonuses := _bonuses(step):
        taking += f", and {'for that' if step.most == 1 else 'for each'} {bonuses}"
    return f"{taking}; with none, gains {_one(step.else_gain)}" if step.else_gain else taking


def _taken(step: Step) -> str:
    kinds = [name + ("" if step.most == 1 else "s") for name in step.takes]
    if step.most == 1:
        words = ", or else ".join(map(_one, kinds))
    elif step.most < MOST_OF_AN_EFFECT:
        words = f"up to {step.most}: {', then '.join(kinds)}"
    else:
        words = f"all {listed(kinds)}"
    if "Estate" in step.takes and not step.shelters:
        return f"{words} (no Shelter)"
    return words


def _bonuses(step: Step) -> str:
    given = {
        counted(step.actions, "Action"): step.actions,
        f"${step.coins}": step.coins,
        f"${step.first_silver_coins} with the first Silver": step.first_silver_coins,
    }
    gifts = listed([words for words, amount in given.items() if amount])
    parts = {
        f"draws {step.cards}": step.cards,
        f"gives {gifts}": gifts,
        f"gains {_one(step.gain)}{_PLACES[step.to]}": step.gain,
    }
    return listed([words for words, is_there in parts.items() if is_there])


def _one(name: str) -> str:
    return f"an {name}" if name == "Estate" else f"a {name}"
