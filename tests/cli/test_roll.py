"""`roll`, and `dice` with rerolls."""

import json
import shlex

import pytest

COMBAT = 'roll --faces hit,hit,block,miss,miss,star --wild star --want "3 hit" --want "1 block"'


@pytest.fixture
def run(oddsbook_command):
    return lambda line: oddsbook_command(*shlex.split(line))


def test_dice_with_rerolls(run):
    assert "4.6%   1 in 21.7   347897/7558272" in run("dice 5 5 --rolls 3").stdout
    assert (
        json.loads(run("dice 5 5 --rolls 3 --json").stdout)["at_least"]["fraction"]
        == "347897/7558272"
    )
    goals = json.loads(run("dice 6 --face --rolls 3 --json").stdout)["goals"]
    assert goals[2]["at_least"]["fraction"] == "25378367006083/50779978334208"
    assert run("dice 5 3 --rolls 1").stdout == run("dice 5 3").stdout
    assert "at least 1001  impossible" in run("dice 3 1001 --rolls 2").stdout
    assert "at least 0  100%" in run("dice 0 --rolls 2").stdout


@pytest.mark.parametrize(
    ("line", "fraction", "keep"),
    [
        (f"{COMBAT} --dice 5 --rolls 2", "7794931/10077696", None),
        (
            f"{COMBAT} --rolls 2 --showing 'Hit, hit, miss, miss, STAR,'",
            "8/9",
            ["hit", "hit", "star"],
        ),
        ("roll --showing 23345 --rolls 3 --want 'run of 5'", "5/9", ["2", "3", "4", "5"]),
        ("roll --showing '3 12' --sides 12 --rolls 2 --want 'two 12s'", "1/12", ["12"]),
        ("roll --showing 2,3 --wild 1 --rolls 2 --want '2 alike'", "4/9", []),
        ("roll --dice 2 --want 1 --want 5 --any", "5/9", None),
    ],
)
def test_the_chance_and_the_keep(run, line, fraction, keep):
    answer = json.loads(run(f"{line} --json").stdout)
    assert (answer["probability"]["fraction"], answer.get("keep")) == (fraction, keep)


@pytest.mark.parametrize(
    ("showing", "advice"),
    [
        ("6,6,2 --rolls 2", "Keep 6, 6. Roll 2 again."),
        ("1,2,3 --rolls 2", "Roll them all again."),
        ("6,6,6 --rolls 2", "You have it: stop."),
        ("6,6,2", "No roll that is left can make it."),
    ],
)
def test_the_advice_in_words(run, showing, advice):
    assert advice in run(f"roll --want 3x6 --showing {showing}").stdout


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("roll --dice 3", "--want"),
        ("roll --want 3x6", "--dice"),
        ("roll --want 3x6 --dice 5 --showing 123", "3 dice are showing, but 5"),
        ("roll --want 3x6 --showing 1,2,7", 'shows "7"'),
        ("roll --want a --faces a,b --sides 6 --dice 1", "--faces has 2"),
        ("dice 90 50 --sides 20 --rolls 3", "steps"),
    ],
)
def test_a_bad_roll_is_explained(run, line, said):
    result = run(line)
    assert (result.returncode, said in result.stderr) == (2, True), result.stderr
