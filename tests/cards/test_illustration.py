from oddsbook.games.dice import cards as dice
from oddsbook.games.dominion import cards as dominion
from oddsbook.games.liars import cards as liars


def test_a_picture_shows_the_count_that_its_example_reads_out(store):
    cards = [card for card in (*dice.cards(store), *liars.cards(store)) if card.view.table]
    cards = [card for card in cards if card.id != "dice-sums"]
    assert len(cards) > 15
    for card in cards:
        for label in card.view.columns:
            pieces, _ = card.scene(card.view.rows[0].key, label.key)
            assert sum(state != "idle" for _, _, state in pieces) == label.key


def test_a_pictured_hand_is_worth_the_price_on_its_card(store):
    prices = {
        card.emblem[1]: sum(value or 0 for _, value, _ in card.scene(0, 0)[0])
        for card in dominion.cards(store)
        if "money" in card.id
    }
    assert prices == {5: 5, 8: 8}
