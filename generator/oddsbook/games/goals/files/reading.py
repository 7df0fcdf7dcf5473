"""Read each game file, and refuse at its line whatever could not be answered."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from oddsbook import limits
from oddsbook.decklists import read_deck
from oddsbook.errors import BadInput, did_you_mean, require_between
from oddsbook.games.goals.files.points import read_points
from oddsbook.games.goals.files.rolls import read_rolls
from oddsbook.games.goals.files.rules import (
    BankRules,
    DeckGame,
    DeckGoal,
    DiceGame,
    DiceGoal,
    RollsGame,
    SheetRules,
)
from oddsbook.games.goals.files.schema import (
    DeckSection,
    DiceSection,
    GameFile,
    WrittenGoal,
    misplaced,
)
from oddsbook.inputs.folders import is_litter, printable_name
from oddsbook.inputs.grids import Inputs
from oddsbook.inputs.tomlfiles import TomlFile, one_line
from oddsbook.language.names import listed
from oddsbook.odds.decks.games import Dealing, dealing_for_list
from oddsbook.odds.decks.turns import Deal
from oddsbook.odds.dice.die import Die
from oddsbook.views.conditions import joined_words
from oddsbook.views.deals import cards_wanted
from oddsbook.views.rolls import dice_wanted
from oddsbook.views.words import abridged


class ReadFile(NamedTuple):
    """What one game file describes. It may have any of these, and has at least one."""

    goals: DiceGame | DeckGame | None
    rolls: RollsGame | None
    points: SheetRules | BankRules | None


def read_games(inputs: Inputs) -> dict[str, ReadFile]:
    return {name: read_game(inputs, name, inputs.toml(path)) for name, path in inputs.files.items()}


def read_dice_file(file: TomlFile) -> SheetRules | BankRules | None:
    """Read only how a file is played for points."""
    written, blurb = file.read(GameFile), {"title": "", "about": "", "search": ()}
    dice = _dice_game(file, written.dice, {}, blurb) if written.dice else None
    return read_points(file, written, dice)


def read_game(inputs: Inputs, name: str, file: TomlFile) -> ReadFile:
    written = file.read(GameFile)
    title = written.title or abridged(name[0].upper() + name[1:], limits.TITLE_LENGTH)
    blurb: dict[str, Any] = {"title": title, "about": written.about, "search": written.search}
    lines = read_rolls(file, written.rolls, written.values)
    rolls = RollsGame(**blurb, lines=lines) if lines else None
    if written.dice and written.deck:
        raise BadInput(f"{file.place('deck')} stands beside [dice]. Give each a file of its own.")
    if not written.dice:
        read_points(file, written, None)
    if not (section := written.dice or written.deck):
        if rolls and not written.goals:
            return ReadFile(None, rolls, None)
        raise BadInput(
            f"{file.path} has no [dice] and no [deck]. Add one, and then [goals]; or give [rolls]."
        )
    is_for_points = written.boxes or written.scoring or written.bonus or written.extra
    fewest = 0 if is_for_points else 1
    if not fewest <= len(written.goals) <= limits.GAME_GOALS:
        raise BadInput(
            f"{file.place('goals')} has {len(written.goals)} goals; allowed: 1 to "
            f'{limits.GAME_GOALS}. Under [goals], each is a line like "Three claws" = "3 claw".'
        )
    if isinstance(section, DiceSection):
        game = _dice_game(file, section, written.goals, blurb)
        return ReadFile(game, rolls, read_points(file, written, game))
    return ReadFile(_deck_game(inputs, file, section, written.goals, blurb), rolls, None)


def _dice_game(
    file: TomlFile, dice: DiceSection, goals: dict[str, WrittenGoal], blurb: dict[str, Any]
) -> DiceGame:
    if dice.faces and dice.sides not in (None, len(dice.faces)):
        place = file.place("dice", "sides")
        raise BadInput(f"{place} is {dice.sides}, but faces lists {len(dice.faces)}. Remove one.")
    if not (faces := dice.faces or dice.sides):
        raise BadInput(f'{file.place("dice")} needs sides = 6, or faces = ["claw", "heart"].')
    with file.at("dice", "faces"):
        Die(faces, ())
    with file.at("dice", "wild"):
        die = Die(faces, dice.wild)
        if len(die.wild) == len(die.sides):
            raise BadInput("Every face is wild. Leave at least one that is not.")
    return DiceGame(
        **blurb,
        faces=tuple(die.sides.elements()),
        wild=tuple(face for face in die.sides if face in die.wild),
        dice=dice.count,
        rolls=dice.rolls,
        readings=die.readings,
        goals=tuple(
            DiceGoal(**each) for each in _goals(file, goals, die.want, partial(dice_wanted, die))
        ),
    )


def _deck_game(
    inputs: Inputs,
    file: TomlFile,
    deck: DeckSection,
    goals: dict[str, WrittenGoal],
    blurb: dict[str, Any],
) -> DeckGame:
    with file.at("deck", "list"):
        path = _list_named(deck.list, file.path, inputs.project.data("decks"))
        cards = read_deck(path, inputs.project.encoding)
    inputs.notes += [f"Deck list {printable_name(path.stem)}: {note}" for note in cards.notes]
    finder = cards.finder()
    for group, members in deck.groups.items():
        with file.at("deck", "groups", group):
            finder.define(group, [name for each in members for name in finder.split(each)])
    dealing = dealing_for_list(cards, finder, deck.game)
    if deck.hand is not None:
        dealing = dealing.with_hand(deck.hand)
    elif not dealing.name:
        dealing = dealing.with_hand(min(dealing.first.hand, cards.size - 1))
    mulligan = _mulligan(file, deck, dealing)
    with file.at("deck", "keep"):
        if deck.keep and deck.keep.any:
            raise BadInput("A hand is kept if it meets every want here, so give a list, not any.")
        keep = deck.keep and DeckGoal(name="keep", **_found(deck.keep, finder.want, cards_wanted))
    game = DeckGame(
        **blurb,
        cards=dict(cards.cards),
        hand=dealing.first.hand,
        dealing=dealing,
        keeps_best=True,
        turns=deck.turns,
        mulligan=mulligan,
        mulligans=deck.mulligans,
        keep=keep,
        goals=tuple(DeckGoal(**each) for each in _goals(file, goals, finder.want, cards_wanted)),
    )
    _require_playable(file, game)
    return game


def _mulligan(file: TomlFile, deck: DeckSection, dealing: Dealing) -> str | None:
    """The kind that the file names. `mulligans` or `keep` alone asks for the game's own."""
    given = sorted({"mulligans", "keep"} & deck.model_fields_set)
    if deck.mulligan or not given:
        return deck.mulligan
    if "mulligan" in deck.model_fields_set or not dealing.mulligan:
        place = file.place("deck", given[0])
        raise BadInput(f'{place} needs a mulligan, such as mulligan = "london".')
    with file.at("deck", "mulligans"):
        require_between("It", deck.mulligans, 0, dealing.most_mulligans, f"in {dealing.title}")
    return dealing.mulligan


def _require_playable(file: TomlFile, game: DeckGame) -> None:
    for on_the_draw in (True, False):
        with file.at("deck", "hand"):
            deal = Deal(
                deck=game.cards,
                wants=game.goals[0].wants,
                game=game.dealing,
                on_the_draw=on_the_draw,
                mulligan=game.mulligan,
            )
        with file.at("deck", "turns"):
            deal.turns(game.turns[-1])
        with file.at("deck", "mulligans"):
            game.deal(game.goals[0].name, on_the_draw=on_the_draw)


def _list_named(name: str, game_file: Path, decks: Path) -> Path:
    """The list at this path, from the folder of decks or else from near the game file."""
    data = game_file.parent.parent
    *folders, wanted = re.split(r"[/\\]", name)
    starts = [data / "decks", decks, game_file.parent, *([data, data.parent] if folders else [])]
    known = []
    for start in starts:
        folder = start / "/".join(folders)
        # A game file from someone else must not publish a file from outside the book.
        is_inside = any(
            folder.resolve().is_relative_to(each.resolve()) for each in (data, *starts[:3])
        )
        paths = _lists_in(folder) if is_inside and folder.is_dir() else []
        if found := _by_file_name(wanted, paths):
            return found
        known += [path.name for path in _lists_in(start)] if start.is_dir() else []
    hint = did_you_mean(wanted, known) or " Put the list there."
    raise BadInput(f'There is no list "{name}" in {data / "decks"}.{hint}')


def _lists_in(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.iterdir()) if path.is_file() and not is_litter(path))
    return [path for path in files if ".toml" not in path.name.lower()]


def _by_file_name(wanted: str, paths: Sequence[Path]) -> Path | None:
    """The file of exactly this name, or else the only one in any letter case or ending."""
    for spelling in (str, str.casefold):
        for part in ("name", "stem"):
            found = [
                p for p in paths if spelling(printable_name(getattr(p, part))) == spelling(wanted)
            ]
            if len(found) > 1:
                names = listed([path.name for path in found], "or")
                raise BadInput(f'"{wanted}" may be {names}. Say which.')
            if found:
                return found[0]
    return None


def _goals(
    file: TomlFile,
    goals: dict[str, WrittenGoal],
    find: Callable[[str], Any],
    words: Callable[[Any], str],
) -> Iterator[dict[str, Any]]:
    seen = set()
    for key, goal in goals.items():
        with file.at("goals", key):
            if not 0 < len(name := one_line(key)) <= limits.GAME_NAME:
                raise BadInput(f"A goal's name must have 1 to {limits.GAME_NAME} characters.")
            if name in seen:
                raise BadInput("An earlier goal has this name. Rename one.")
            seen.add(name)
            found = _found(goal, find, words, misplaced(key))
        yield {"name": name, **found}


def _found(
    goal: WrittenGoal, find: Callable[[str], Any], words: Callable[[Any], str], hint: str = ""
) -> dict[str, Any]:
    require_between("The number of wants", len(goal.wants), 1, limits.WANTS)
    wants = []
    for text in goal.wants:
        try:
            wants.append(find(text))
        except BadInput as error:
            several = '\nFor several wants, write "2 A and 1 B", or "2 A or 1 B".'
            advice = hint or (several if "," in text else "")
            raise BadInput(f"{error}{advice}") from None
    parts = [(words(want), len(wants) > 1 and want.kind == "joined") for want in wants]
    meaning = joined_words("or" if goal.any else "and", parts)
    return {"wants": wants, "any": goal.any, "meaning": meaning}
