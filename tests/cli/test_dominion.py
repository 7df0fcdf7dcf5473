import json
from fractions import Fraction

import pytest

from oddsbook.errors import BadInput
from oddsbook.games.dominion.commands import dominion


@pytest.fixture
def answer(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def answer(*cards, **options):
        dominion(list(cards), **options, as_json=True)
        return json.loads(capsys.readouterr().out)

    return answer


def test_an_opening_is_as_stored(answer, store):
    found = answer("chapel", "Smithies", start="Shelters", turn3_buy="silver")
    keys = {"first": "Smithy", "second": "Chapel", "turn3_buy": "silver"}
    for column in ("at_least_once", "both"):
        assert {each["coins"]: Fraction(each[column]["fraction"]) for each in found["coins"]} == (
            store.chances("dominion_shelters", column, ["coins"], **keys)
        )
    assert {each["cards"]: Fraction(each["at_least"]["fraction"]) for each in found["trashed"]} == (
        store.chances("dominion_trashing", "at_least", ["cards"], start="shelters", **keys)
    )


@pytest.mark.parametrize(
    "typed",
    [
        ("Throne Room", "Silver"),
        ("silver", "throne", "room"),
        ("Throne-Room/Silver",),
        ("SILVER + throne rooms",),
    ],
)
def test_names_as_people_type_them(answer, typed):
    found = answer(*typed)
    assert (found["first"], found["second"]) == ("Throne Room", "Silver")


def test_a_kingdom_has_only_what_its_split_pays_for_best_first(answer):
    found = answer(kingdom=["Cellar, chapel,Witch", "Artisan"], split="2/5")
    pairs = [(each["first"], each["second"]) for each in found["openings"]]
    assert len(pairs) == len(set(pairs)) == 12 and ("Silver", "Silver") not in pairs
    fives = [each["coins"][5]["at_least_once"]["value"] for each in found["openings"]]
    assert fives == sorted(fives, reverse=True) and found["not_modelled"] == ["Artisan"]
    by_trash = answer(kingdom=["Chapel,Smithy"], sort="trashed")["openings"]
    assert (by_trash[0]["first"], by_trash[0]["second"]) == ("Chapel", "Chapel")


def test_a_changed_choice_changes_the_answer(answer, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/dominion.toml").write_text(
        'cards.Chapel = { cost = 2, steps = [{ trash = "estates" }] }'
    )
    assert answer("Chapel")["trashed"][4]["at_least"]["fraction"] == "0"


@pytest.mark.parametrize(
    ("cards", "options", "message"),
    [
        (["Smity", "Silver"], {}, 'Did you mean "Smithy"'),
        (["Zzz"], {}, "Add it to dominion.toml"),
        (["Witch", "Silver"], {}, "no start of 4/3 or 5/2"),
        (["Witch"], {"split": "4/3"}, "no start of 4/3 pays"),
        (["Moat", "Moat", "Moat"], {}, "one or two buys"),
        (["Artisan"], {}, "No opening can pay"),
        ([], {"split": "6/1"}, "allowed: 4/3, 5/2"),
        ([], {}, "Give an opening"),
    ],
)
def test_a_bad_question_says_why(answer, cards, options, message):
    with pytest.raises(BadInput, match=message):
        answer(*cards, **options)
