"""Read each game file, and refuse at its line whatever could not be answered."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from oddsbook import limits
from oddsbook.decklists import read_deck
from oddsbook.errors import BadInput, did_you_mean, require_between
from oddsbook.games.goals.grid_schema import Deck, Dice, GameFile, WrittenGoal, misplaced
from oddsbook.games.goals.rules import DeckGame, DeckGoal, DiceGame, DiceGoal
from oddsbook.inputs.folders import is_litter, printable_name
from oddsbook.inputs.grids import Inputs
from oddsbook.inputs.tomlfiles import TomlFile, one_line
from oddsbook.names import listed
from oddsbook.odds.draws_turns import Deal, usual_hand
from oddsbook.odds.rerolls_faces import Die
from oddsbook.views.deals import cards_wanted
from oddsbook.views.rolls import dice_wanted
from oddsbook.views.words import abridged


def read_games(inputs: Inputs) -> dict[str, DiceGame | DeckGame]:
    return {name: _game(inputs, name, inputs.toml(path)) for name, path in inputs.files.items()}


def _game(inputs: Inputs, name: str, file: TomlFile) -> DiceGame | DeckGame:
    written = file.read(GameFile)
    title = written.title or abridged(name[0].upper() + name[1:], limits.TITLE_LENGTH)
    blurb = {"title": title, "about": written.about, "search": written.search}
    if written.dice and written.deck:
        raise BadInput(f"{file.place('deck')} stands beside [dice]. Give each a file of its own.")
    if not (section := written.dice or written.deck):
        raise BadInput(f"{file.path} has no [dice] and no [deck]. Add one, and then [goals].")
    if not 0 < len(written.goals) <= limits.GAME_GOALS:
        raise BadInput(
            f"{file.place('goals')} has {len(written.goals)} goals; allowed: 1 to "
            f'{limits.GAME_GOALS}. Under [goals], each is a line like "Three claws" = "3 claw".'
        )
    if isinstance(section, Dice):
        return _dice_game(file, section, written.goals, blurb)
    return _deck_game(inputs, file, section, written.goals, blurb)


def _dice_game(
    file: TomlFile, dice: Dice, goals: dict[str, WrittenGoal], blurb: dict[str, Any]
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
    game = DiceGame(
        **blurb,
        faces=tuple(die.sides.elements()),
        wild=tuple(face for face in die.sides if face in die.wild),
        dice=dice.count,
        rolls=dice.rolls,
        goals=tuple(DiceGoal(**each) for each in _goals(file, goals, die.want, dice_wanted)),
    )
    for key, goal in zip(goals, game.goals, strict=True):
        with file.at("goals", key):
            game.turn(goal.name, game.dice[-1]).steps()
    return game


def _deck_game(
    inputs: Inputs, file: TomlFile, deck: Deck, goals: dict[str, WrittenGoal], blurb: dict[str, Any]
) -> DeckGame:
    with file.at("deck", "list"):
        folders = [
            file.path.parent.parent / "decks",
            inputs.project.data("decks"),
            file.path.parent,
        ]
        path = _list_named(deck.list, folders, file.path)
        cards = read_deck(path, inputs.project.encoding)
    inputs.notes += [f"Deck list {printable_name(path.stem)}: {note}" for note in cards.notes]
    finder = cards.finder()
    for group, members in deck.groups.items():
        with file.at("deck", "groups", group):
            finder.define(group, [name for each in members for name in finder.split(each)])
    for key in sorted({"mulligans", "keep"} & deck.model_fields_set) * (not deck.mulligan):
        raise BadInput(f'{file.place("deck", key)} needs a mulligan, such as mulligan = "london".')
    with file.at("deck", "keep"):
        if deck.keep and deck.keep.any:
            raise BadInput("A hand is kept if it meets every want here, so give a list, not any.")
        keep = deck.keep and DeckGoal(name="keep", **_found(deck.keep, finder.want, cards_wanted))
    game = DeckGame(
        **blurb,
        cards=dict(cards.cards),
        hand=min(usual_hand(cards.size), cards.size - 1) if deck.hand is None else deck.hand,
        turns=deck.turns,
        mulligan=deck.mulligan,
        mulligans=deck.mulligans,
        keep=keep,
        goals=tuple(DeckGoal(**each) for each in _goals(file, goals, finder.want, cards_wanted)),
    )
    _require_playable(file, game, list(goals))
    return game


def _require_playable(file: TomlFile, game: DeckGame, keys: Sequence[str]) -> None:
    size, first = game.size, game.goals[0].wants
    with file.at("deck", "hand"):
        Deal(deck=game.cards, wants=first, hand=game.hand, on_the_draw=True, mulligan=game.mulligan)
    with file.at("deck", "turns"):
        why = f"then the {size} cards run out"
        require_between("The last turn", game.turns[-1], 1, size - game.hand, why)
    with file.at("deck", "mulligans"):
        game.deal(game.goals[0].name, on_the_draw=True)
    for key, goal in zip(keys, game.goals, strict=True):
        with file.at("goals", key):
            game.deal(goal.name, on_the_draw=True).steps(game.turns[-1])


def _list_named(name: str, folders: Sequence[Path], game_file: Path) -> Path:
    """By its name, with or without its ending, in any letter case."""
    wanted = re.split(r"[/\\]", name)[-1].casefold()
    known = []
    for folder in filter(Path.is_dir, folders):
        paths = [
            path for path in sorted(folder.iterdir()) if path.is_file() and not is_litter(path)
        ]
        paths = [path for path in paths if ".toml" not in path.name.lower()]
        for part in ("name", "stem"):
            found = [p for p in paths if printable_name(getattr(p, part)).casefold() == wanted]
            if len(found) > 1:
                raise BadInput(
                    f'"{name}" may be {listed([p.name for p in found], "or")}. Say which.'
                )
            if found:
                return found[0]
        known += [path.name for path in paths]
    hint = did_you_mean(wanted, known) or " Put the list there."
    raise BadInput(f'There is no list "{name}" in {game_file.parent.parent / "decks"}.{hint}')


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
            several = '\nFor several wants, write ["2 A", "1 B"], or { any = ["2 A", "1 B"] }.'
            advice = hint or several * bool(re.search(",| and | or ", text))
            raise BadInput(f"{error}{advice}") from None
    meaning = (", or " if goal.any else ", and ").join(map(words, wants))
    return {"wants": wants, "any": goal.any, "meaning": meaning}
