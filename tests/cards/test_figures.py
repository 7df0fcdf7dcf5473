"""Every printed figure, looked up in the stored tables by the labels printed beside it."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import chain, product
from math import floor

import pytest

from oddsbook import load, odds
from oddsbook.games.files.sheets.tables import stored_sheet
from oddsbook.games.liars.commands.typed import parse_bid
from oddsbook.odds.liars.endgames import Seat, guarantee
from oddsbook.views.percent import fixed, percent
from tests.cards.reading import TWO_SIDED, cell_text, read_pages, read_tables
from tests.points.rules import shipped
from tests.reading import GAMES
from tests.rounds.test_rounds import shipped as in_rounds

GOALS = {
    "$5": ("at_least_once", 5),
    "$5 twice": ("both", 5),
    "$6": ("at_least_once", 6),
    "$7": ("at_least_once", 7),
}
# Its back needs the room to say what each goal means.
NO_EXCERPT = {"game-five-dice"}
COMBINATIONS = {
    **{"Four alike": "4 alike", "Five alike": "5 alike", "Six alike": "6 alike"},
    **{"6 in a row": "run of 6", "Three pairs": "2+2+2 alike", "Two triples": "3+3 alike"},
    "Four alike and a pair": "4+2 alike",
}
# The heading and the first row of each table that is printed in two halves.
FOLDED = {"Unseen": "1", "Need": "2"}
EVENTS = {
    "Neither buy on turn 3": ("exactly", "buys_on_turn_3", 0),
    "Exactly one on turn 3": ("exactly", "buys_on_turn_3", 1),
    "Both on turn 3": ("exactly", "buys_on_turn_3", 2),
    "At least one on turn 3": ("at_least", "buys_on_turn_3", 1),
    "A given buy misses the shuffle": ("exactly", "given_buy_missing_shuffle", 1),
    "At least one misses it": ("at_least", "buys_missing_shuffle", 1),
    "Both miss it": ("exactly", "buys_missing_shuffle", 2),
    "Both in one hand (collision)": ("exactly", "collisions", 1),
}


def shown(chance, decimals=0):
    scale = 10**decimals
    units = floor(chance * 100 * scale + Fraction(1, 2))
    if chance in (0, 1):
        return "100" if chance else "–"
    clamped = min(max(units, 1), 100 * scale - 1)
    sign = "<" if units < clamped else ">" if units > clamped else ""
    return f"{sign}{clamped / scale:.{decimals}f}"


@cache
def banked(name):
    return odds.RollOrBank(dice=1 if name == "pig" else 6, scoring=shipped(name)["scoring"])


@cache
def whole_sheet(store):
    return stored_sheet(store, "five-dice")


def first_roll(sheet, showing, column):
    """The best keep, what most people keep from the rolls on the card, and the difference."""
    choices = sheet.choices(list(showing))
    runs = [tuple(run) for run in ("1234", "3456") if set(run) <= set(showing)]
    usual = runs[0] if runs else ("1", "1") if len(set(showing)) > 2 else None
    best, other = choices[0], next(choice for choice in choices if choice.keep == usual)
    cells = {"Keep": " ".join(best.keep), "Not": " ".join(usual or ["all"])}
    return cells.get(column, f"{best.mean - other.mean:.1f}")


def oracle(store, card_id, is_reverse):
    """A function from a row's and a column's printed labels to the text that belongs there."""
    read = cache(store.chances)
    numbers = [int(number) for number in re.findall(r"\d+", card_id)]
    wild = "plain" not in card_id and not is_reverse

    def grid(table, column, by, decimals=0, **keys):
        chances = read(table, column, by, **keys)
        return lambda row, across: shown(chances.get((int(row), int(across)), 0), decimals)

    def margin(unseen, column):
        first, last = map(int, (unseen.split("–") * 2)[:2])
        is_wild = wild and "palifico" not in card_id
        chances = read("liars_unknown", "at_least", ("unknown_dice", "k"), wild=is_wild)
        level, beyond = (Fraction(3, 4), 0) if column == "Open" else (Fraction(7, 40), 1)
        (count,) = {
            sum(chances[dice, k] >= level for k in range(1, dice + 1))
            for dice in range(first, last + 1)
        }
        return f"+{count}" if column == "Open" else str(count + beyond)

    def start(column, count, k):
        return shown(read("dominion_start", column, ("count", "k"))[count, k], 1)

    def opening(pair, goal):
        column, coins = GOALS[goal]
        chances = read("dominion_openings", column, ("first", "second", "coins"), turn3_buy="none")
        return shown(chances[(*pair.split(" / "), coins)])

    def trashed(pair, cards):
        by, keys = ("first", "second", "cards"), {"start": "estates", "turn3_buy": "none"}
        if cards == "$5":
            return opening(pair, cards)
        return shown(
            read("dominion_trashing", "at_least", by, **keys)[*pair.split(" / "), int(cards)]
        )

    def deck_list(row, drawn):
        k, card = re.fullmatch(r"(?:(\d+) of )?\d+ (.*)", row).groups("1")
        chances = read("decks", "at_least", ("card", "k", "drawn"), deck=card_id[len("deck-") :])
        return shown(chances.get((card, int(k), int(drawn)), 0))

    def dice(table):
        return grid(table, "at_least", ("dice", "k"), sides=numbers[0], wilds=numbers[1])

    def rerolls(row, k):
        count, rolls = map(int, re.findall(r"\d+", row))
        return percent(odds.alike(count, int(k), rolls=rolls), 0)

    def sums(total, roll):
        count, sides = map(int, roll.split("d"))
        return percent(odds.dice_sum(count, sides=sides).at_least(int(total)), 0)

    def sources(turn, symbols):
        keys = {"deck": numbers[0], "symbols": int(symbols), "turn": int(turn)}
        chances = read("mana_sources", "probability", ("sources",), **keys)
        return str(min((n for n in chances if 100 * chances[n] >= 89 + int(turn)), default=""))

    def prizes(row, k):
        keys = {"basics": 12, "copies": int(row[-1]), "is_basic": row.startswith("Basic")}
        return shown(read("prizes", "at_least", ("k",), **keys).get(int(k), 0), 1)

    def goal(row, column):
        name, by = card_id.removeprefix("game-"), ("goal", "dice", "rolls")
        if name == "small-red--copies":
            keys = {"game": "small-red", "on_the_draw": False, "turn": 6}
            chances, copies = (
                read("deck_copies", "probability", ("goal", "copies"), **keys),
                int(column),
            )
            if is_reverse:
                return f"+{shown(chances[row, copies] - chances[row, copies - 1], 1)}"
            return shown(chances[row, copies])
        if name == "small-red":
            keys = {"game": name, "on_the_draw": is_reverse}
            return shown(
                read("deck_goals", "probability", ("goal", "turn"), **keys)[row, int(column)]
            )
        chances = read("dice_goals", "probability", by, game=name)
        if name == "farkle":
            return shown(chances[row, int(column), 1])
        row, dice = re.fullmatch(r"(.*?)(?: to .*|, (\d) dice)?", row).groups("5")
        return shown(chances[row, int(dice), int(column)], 1)

    def rolled(notation, decimals=0):
        return lambda row, column: shown(odds.roll(notation(row, column)).exactly(1), decimals)

    def ability(score, method):
        notation = shipped("ability-scores")["rolls"][method]
        return shown(odds.roll(notation).at_least(int(score)), 1)

    def risk(row, lost):
        pools = "beats({}d6, {}d6)".format(*re.findall(r"\d", row))
        return shown(odds.roll(pools).exactly(int(lost)), 1)

    def move(modifier, result):
        low, high = {"Miss": (-9, 6), "Partial": (7, 9), "Full": (10, 99)}[result]
        return shown(odds.roll(f"{low} <= 2d6 + {int(modifier)} <= {high}").exactly(1), 1)

    def damage(armour, bonus):
        die = odds.roll("2d20kh1" if is_reverse else "d20")
        hits = die.at_least(max(2, int(armour) - int(bonus)))
        return fixed(10 * hits + 7 * die.exactly(20), 1)

    def ending(*values):
        name = card_id.removeprefix("game-")
        start = {
            key: own if type(own) is int else None for key, own in shipped(name)["start"].items()
        }
        varying = [key for key in start if start[key] is None]
        return in_rounds(name).play(**dict(zip(varying, map(int, values), strict=True)))

    def listed_end(row, column):
        found = ending(*row.split("/"))
        return fixed(found.rounds, 1) if column == "Rounds" else shown(found.ends[column], 1)

    def banking(row, column):
        scoring = shipped(name := card_id.removeprefix("game-").partition("--")[0])["scoring"]
        if is_reverse and name == "farkle-300":
            return f"{scoring[COMBINATIONS.get(row, ' '.join(row.replace(' ', '')))]:,}"
        if is_reverse:
            return str(scoring.get(" ".join([row] * int(column.replace("Points", "1"))), "–"))
        game = banked(name)
        if name == "pig":
            mean = game.if_rolled(1, int(row))
            return ("roll" if mean > int(row) else "bank") if column == "So" else fixed(mean, 1)
        return (
            shown(game.bust(int(row)), 1) if "Bust" in column else f"{game.bank_from(int(row)):,}"
        )

    def sheet(row, column):
        solved = whole_sheet(store)
        if is_reverse:
            return first_roll(solved, row.replace(" ", ""), column)
        (box,) = load("sheet_boxes", tables=store.descriptor.folder, box=row).itertuples()
        if column == "Give up":
            after = {each.name: solved.mean({each.name: 0}) for each in solved.boxes[:-1]}
            return str(sum(mean >= after[row] for mean in after.values())) if row in after else "–"
        return f"{box.mean:.1f}" if column == "Mean" else shown(Fraction(box.zero))

    d20 = {"d20": "d20", "Adv.": "2d20kh1", "Dis.": "2d20kl1"}
    again, wild_die = ("!", "d1") if is_reverse else ("", "d6!")
    money = {"copper": 7, "other": 3, "drawn": 5}
    kinds = {
        "dice-any": lambda: dice("dice_matches"),
        "dice-named": lambda: dice("dice_face"),
        "dice-rerolls": lambda: rerolls,
        "dice-sums": lambda: sums,
        "liars-needed": lambda: grid("liars_unknown", "at_least", ("unknown_dice", "k"), wild=wild),
        "liars-spot-on": lambda: grid("liars_unknown", "exactly", ("unknown_dice", "k"), wild=wild),
        "liars-whole-game": lambda: margin,
        "liars-perudo": lambda: (
            lambda bid, way: str((int(bid) + 1) // 2 if way == "To ones" else 2 * int(bid) + 1)
        ),
        "dominion-first": lambda: (
            lambda row, _: start("exactly", "estates_in_first_hand", int(row[0]))
        ),
        "dominion-table": lambda: grid(
            "repeats", "at_least", ("trials", "k"), 1, event="dominion_5_2"
        ),
        "dominion-second": lambda: lambda row, _: start(*EVENTS[row]),
        "dominion-openings": lambda: opening,
        "dominion-trashers": lambda: trashed,
        "dominion-money": lambda: grid(
            "dominion_money", "at_least", ("silver", "gold"), coins=numbers[0], **money
        ),
        "dominion-finding": lambda: grid("draws", "at_least", ("deck", "successes"), drawn=5, k=1),
        r"draws-\d+-sources": lambda: sources,
        r"draws-\d+-lands": lambda: grid(
            "land_drops", "probability", ("lands", "turn"), deck=numbers[0], on_the_draw=is_reverse
        ),
        "draws-prizes": lambda: prizes,
        r"draws-\d+-hand": lambda: grid(
            "draws", "at_least", ("successes", "k"), deck=numbers[0], drawn=7
        ),
        "draws": lambda: grid("draws", "at_least", ("successes", "drawn"), deck=numbers[0], k=1),
        "deck": lambda: deck_list,
        "game-ability": lambda: ability,
        "game-2d6-move": lambda: move,
        "game-attack-damage": lambda: damage,
        "game-(craps|death-saves)": lambda: listed_end,
        "game-drop-a-monster": lambda: lambda *start: fixed(ending(*start).rounds, 1),
        "game-risk$": lambda: lambda *start: shown(ending(*start).ends["Attacker wins"]),
        "game-farkle-300": lambda: banking,
        "game-d10": lambda: rolled(lambda dice, need: f"{dice}d10{again}cs>=8 >= {need}"),
        "game-d20": lambda: rolled(lambda need, way: f"{d20[way]} >= {need}"),
        "game-risk": lambda: risk,
        "game-wild-die": lambda: rolled(lambda die, need: f"max({die}!, {wild_die}) >= {need}"),
        "game-(pig|farkle--points)": lambda: banking,
        "game-five-dice--points": lambda: sheet,
        "game": lambda: goal,
    }
    return next(make for pattern, make in kinds.items() if re.match(pattern, card_id))()


def figures(table):
    (_, *columns), *rows = [[cell_text(cell) for cell in row] for row in table]
    return {
        (row, column): figure
        for row, *cells in rows
        for column, figure in zip(columns, cells, strict=True)
    }


def unfolded(tables):
    whole = []
    for table in tables:
        start = cell_text(table[1][0]).partition("–")[0]
        if whole and FOLDED.get(cell_text(table[0][0])) not in (None, start):
            whole[-1] += table[1:]
        else:
            whole.append(table)
    return whole


def cards_of(printed, game):
    """Each card, with the tables on its front and on its back. Folded ones are put together."""
    out, gallery = printed
    tables = read_tables(out / f"{game}-poker.pdf")
    return [
        (card, *unfolded(tables[card.page - 1]), *unfolded(tables[card.page]))
        for card in gallery.cards
        if card.game == game
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_figure_equals_its_table(printed, store, game):
    for card, *sides in cards_of(printed, game):
        assert len(sides) == (1 if card.id in NO_EXCERPT else 2), card.id
        if card.id == "liars-endgame":
            continue
        for at, table in enumerate(sides):
            expected = oracle(store, card.id, at == 1 and bool(TWO_SIDED.fullmatch(card.id)))
            assert figures(table) == {labels: expected(*labels) for labels in figures(table)}


@pytest.mark.parametrize("game", GAMES)
def test_figures_stand_in_line_with_their_labels(printed, game):
    for headings, *rows in chain(*read_tables(printed[0] / f"{game}-poker.pdf")):
        if game == "liars" and not cell_text(rows[0][0])[0].isdigit():
            continue
        for label, *cells in rows:
            for column, figure in ((at, cell[0]) for at, cell in enumerate(cells) if cell):
                gaps = [abs(heading[0].right - figure.right) for heading in headings[1:]]
                assert gaps.index(min(gaps)) == column
                assert label[0].top < (figure.top + figure.bottom) / 2 < label[-1].bottom


@pytest.mark.parametrize("game", GAMES)
def test_cheat_sheets_repeat_tables_of_the_cards(printed, game):
    fronts = [figures(side) for _, *sides in cards_of(printed, game) for side in sides]
    tables, *later = read_tables(printed[0] / f"{game}-cheat-sheet-letter.pdf")
    assert all(figures(table) in fronts for page in later for table in page[:-1])
    end = len(tables) - (cards_of(printed, game)[0][0].id not in NO_EXCERPT)
    panels, excerpts = [figures(table) for table in unfolded(tables[:end])], tables[end:]
    assert len(panels) in ((7, 8) if later else (8,))
    assert all(panel in fronts for panel in panels)
    assert all(figures(excerpt).items() <= panels[0].items() for excerpt in excerpts)


def test_the_endgame_card_guarantees_what_it_prints(printed):
    """The strategy is read from the printed words."""
    _, opening, reply = cards_of(printed, "liars")[1]
    strategy = {((die,), ()): Counter() for die in range(1, 7)}
    for (die, spare), words in figures(opening).items():
        strategy[(int(die),), ()][parse_bid(words)] += int(spare[-1]) - int(spare[0]) + 1
    assert {case: move for (case, _), move in figures(reply).items()} == {
        "Their face, or a 1": "two of their face",
        "A higher 5 or 6": "one of your face",
        "Anything else": "call liar",
    }
    replies = {}
    for die, bid in product(range(1, 7), repeat=2):
        face = 2 if bid == 1 else bid
        if die in (face, 1) or (die in (5, 6) and die > face):
            move = odds.Bid(2, face) if die in (face, 1) else odds.Bid(1, die)
            replies[(die,), (odds.Bid(1, bid),)] = {move: 1}
    pages = read_pages(printed[0] / "liars-poker.pdf")[2:4]
    for page, opens, played in zip(pages, (True, False), (strategy, replies), strict=True):
        assert f"({guarantee(Seat('common', 1, 1, opens), played)})" in page.text


def test_the_card_for_a_four_three_start_has_silver_and_moat(printed):
    cards = {card.id: front for card, front, *_ in cards_of(printed, "dominion")}
    assert ("Silver / Moat", "$5") in figures(cards["dominion-openings-4-3"])


def test_the_first_card_reads_out_five_of_ten_dice(printed):
    back = read_pages(printed[0] / "dice-poker.pdf")[1]
    assert "Roll 10 dice: the chance of at least 5 alike on any face is 63%." in back.text


def test_the_even_line_parts_likely_from_unlikely(printed, store):
    _, (_, *rows), _ = cards_of(printed, "dice")[0]
    page = read_pages(printed[0] / "dice-poker-ink.pdf")[0]
    upright = [line for line in page.strokes if line[4] > 1.2 and line[0] == line[2]]
    chances = store.chances("dice_matches", "at_least", ("dice", "k"), sides=6, wilds=1)
    for label, *cells in rows:
        dice, middle = int(cell_text(label)), (label[0].top + label[0].bottom) / 2
        likely = sum(2 * chances[dice, k] >= 1 for k in range(2, dice + 1))
        crossing = [x for x, top, _, bottom, _ in upright if top < middle < bottom]
        assert [sum(cell[0].right < x for cell in cells) for x in crossing] == [likely] * (
            likely > 0
        )
