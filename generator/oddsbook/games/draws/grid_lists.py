"""The folder of deck lists. Each list is named after its file."""

from oddsbook import limits
from oddsbook.decklists import DeckList, read_deck
from oddsbook.errors import BadInput
from oddsbook.inputs.folders import printable_name, users_files
from oddsbook.inputs.grids import Inputs


def read_decks(inputs: Inputs) -> dict[str, DeckList]:
    folder = inputs.project.data("decks")
    files = users_files(folder, "lists", limits.DECK_LISTS, inputs.notes)
    stems = [printable_name(path.stem).casefold() for path in files]
    decks: dict[str, DeckList] = {}
    for path, stem in zip(files, stems, strict=True):
        # Lists that differ only in their ending keep it.
        name = printable_name(path.name if stems.count(stem) > 1 else path.stem)
        if name in decks:
            raise BadInput(f'Two lists in {folder} would both be named "{name}". Rename one.')
        decks[name] = read_deck(path, inputs.project.encoding)
        inputs.notes += [f"Deck list {name}: {note}" for note in decks[name].notes]
    return dict(sorted(decks.items()))
