"""Turns 3 and 4 of a Dominion opening, played by pyminion's own cards and engine.

Nothing here comes from oddsbook, so that agreement between the two means something.
"""

import logging
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from pyminion.bots.bot import Bot, BotDecider
from pyminion.core import Card, Supply
from pyminion.expansions import base, intrigue
from pyminion.game import Game
from pyminion.player import Player

KINGDOM = (*base.base_set, intrigue.baron)
CARDS = {card.name: card for card in (*KINGDOM, base.silver)}
STARTING_DECK = (base.copper,) * 7 + (base.estate,) * 3
TURN3_BUYS = {"none": None, "silver": base.silver, "dead": base.curse}


JUNK = ("Estate", "Copper")
# For each card, the names that it takes, in order, and how many.
TAKES = {
    "Cellar": (("Estate",), 99),
    "Chapel": (JUNK, 4),
    "Sentry": (JUNK, 2),
    "Mine": (("Copper",), 1),
    "Remodel": (("Estate",), 1),
    "Harbinger": (("Gold", "Silver", "Copper"), 1),
}


def _chosen(card: Card, offered: list[Card]) -> list[Card]:
    names, most = TAKES.get(card.name, ((), 0))
    return [each for name in names for each in offered if each.name == name][:most]


class _Policy(BotDecider):
    """Throne Room, then +Actions, then the dearest.

    The inherited choices play every Treasure, trash for Moneylender and discard for Baron.
    """

    def action_phase_decision(self, valid_actions, player, game):
        def order(card):
            is_other = card.name != "Throne Room"
            return is_other, not card.actions, -card.get_cost(player, game), card.name

        card = min(valid_actions, key=order)
        # pyminion's Remodel must trash something, so without an Estate it stays in the hand.
        return None if card.name == "Remodel" and base.estate not in player.hand.cards else card

    def binary_decision(self, prompt, card, player, game, relevant_cards=None):
        return {"Sentry": False, "Library": not player.state.actions}.get(card.name, True)

    def trash_decision(self, prompt, card, valid_cards, *_, **__):
        return _chosen(card, valid_cards)

    def discard_decision(self, prompt, card, valid_cards, *_, **__):
        return _chosen(card, valid_cards) if card.name == "Cellar" else []

    topdeck_decision = trash_decision

    def gain_decision(self, *_, **__):
        return [base.silver]


class _Solitaire(Bot):
    def gain(self, card: Card, supply: Supply, destination=None) -> None:
        """One supply serves every game."""
        (self.discard_pile if destination is None else destination).add(card)


def simulate(
    first: str, second: str, turn3_buy: str, games: int, seed: int
) -> Counter[tuple[int, int]]:
    """How many solitaire games gave each pair (coins on turn 3, coins on turn 4)."""
    deck = [*STARTING_DECK, *(CARDS[name] for name in (first, second) if name != "nothing")]
    purchase = TURN3_BUYS[turn3_buy]
    player = _Solitaire(_Policy())
    game = Game([player], [list(KINGDOM)], log_stdout=False)
    coins: Counter[tuple[int, int]] = Counter()
    with _seeded_and_silent(seed):
        game.start()
        for _ in range(games):
            coins[_turns_3_and_4(player, game, deck, purchase)] += 1
    return coins


def _turns_3_and_4(
    player: Player, game: Game, deck: list[Card], purchase: Card | None
) -> tuple[int, int]:
    player.reset()
    player.playmat.cards.clear()
    game.trash.cards.clear()
    player.discard_pile.cards.extend(deck)
    player.draw(5)

    turn3 = _play_hand(player, game)
    if purchase and purchase.get_cost(player, game) <= turn3:
        player.buy(purchase, game)
        game.supply.return_card(purchase)  # One supply serves every game.
    player.start_cleanup_phase()
    return turn3, _play_hand(player, game)


def _play_hand(player: Player, game: Game) -> int:
    player.start_turn()
    player.start_action_phase(game)
    player.start_treasure_phase(game)
    return player.state.money


@contextmanager
def _seeded_and_silent(seed: int) -> Iterator[None]:
    """pyminion uses the global generator and the root logger, so both are put back after."""
    state, disabled = random.getstate(), logging.root.manager.disable
    random.seed(seed)
    logging.disable(logging.INFO)
    try:
        yield
    finally:
        random.setstate(state)
        logging.disable(disabled)
