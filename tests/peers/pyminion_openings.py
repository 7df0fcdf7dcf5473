"""Turns 3 and 4 of a Dominion opening, played by pyminion's own cards and engine.

Nothing here comes from oddsbook, so that agreement between the two means something.
"""

import logging
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from pyminion.bots.bot import Bot, BotDecider
from pyminion.core import Action, Card, Supply
from pyminion.expansions import base, intrigue
from pyminion.game import Game
from pyminion.player import Player

KINGDOM = (*base.base_set, intrigue.baron)
CARDS = {card.name: card for card in (*KINGDOM, base.silver)}
STARTING_DECK = (base.copper,) * 7 + (base.estate,) * 3
TURN3_BUYS = {"none": None, "silver": base.silver, "dead": base.curse}


class _Policy(BotDecider):
    """+Actions first, then the dearest.

    The inherited choices play every Treasure, trash for Moneylender and discard for Baron.
    """

    def action_phase_decision(
        self, valid_actions: list[Action], player: Player, game: Game
    ) -> Action:
        return min(valid_actions, key=lambda card: (not card.actions, -card.get_cost(player, game)))


class _Solitaire(Bot):
    def gain(self, card: Card, supply: Supply) -> None:
        """Baron's Estate, the only gain among these cards, is left out. Buying is unaffected."""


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
