from oddsbook.cards.illustration import scene
from oddsbook.views.card_set import card_set


def test_a_picture_shows_the_count_that_its_example_reads_out(store):
    cards = [card for game in ("dice", "liars") for card in card_set(store, game) if card.die]
    assert len(cards) > 20
    for card in cards:
        for column, label in enumerate(card.view.columns):
            pieces, _ = scene(card, (0, column))
            assert sum(state != "idle" for _, _, state in pieces) == label.key


def test_a_pictured_hand_is_worth_the_price_on_its_card(store):
    prices = {
        card.emblem[1]: sum(value or 0 for _, value, _ in scene(card, (0, 0))[0])
        for card in card_set(store, "dominion")
        if "money" in card.id
    }
    assert prices == {5: 5, 8: 8}
