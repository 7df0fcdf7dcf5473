"""The part of a game's page that plays it for points, and what its script must know."""

from dataclasses import replace
from typing import Any

from oddsbook.games.goals.files.rules import BankRules, SheetRules
from oddsbook.games.goals.tables.points import UNITS_A_POINT
from oddsbook.games.goals.views.advice import SOLITAIRE
from oddsbook.games.goals.views.banks import BankViews
from oddsbook.games.goals.views.goals import wild_words
from oddsbook.games.goals.views.sheets import FLOATS, SheetViews
from oddsbook.odds.points.banking import RollOrBank
from oddsbook.odds.points.sheets import ScoreSheet
from oddsbook.outputs.fingerprint import fingerprint
from oddsbook.pages.page import Teaser
from oddsbook.tables.store import Store
from oddsbook.views.percent import fixed
from oddsbook.views.words import slug


def teaser(store: Store, name: str, rules: SheetRules | BankRules) -> Teaser:
    faces = tuple(dict.fromkeys(reversed(rules.faces)))[: min(rules.dice, 3)]
    if isinstance(rules, SheetRules):
        mean = SheetViews(store, name, len(rules.boxes)).mean
        question, figure, span = "Keep what? Which box?", f"{mean:.1f}", "game"
    else:
        exact = BankViews(store, name, rules).mean
        question, figure, span = "Roll, or bank?", fixed(exact, 1), "turn"
    example = f"points a {span}, with the best play"
    return Teaser(question=question, example=example, chance=None, figure=figure, faces=faces)


def section(store: Store, name: str, rules: SheetRules | BankRules, card: str) -> dict[str, Any]:
    """Gather what the template of a score sheet, or of roll or bank, shows."""
    # A game that was saved under other rules would make no sense.
    saved_as = f"{slug(name)} {fingerprint(rules.model_dump_json())[:8]}"
    if isinstance(rules, SheetRules):
        sheet = SheetViews(store, name, len(rules.boxes))
        tables, step = [sheet.boxes(), sheet.mistakes()], sheet.worked_step()
        facts = {**sheet_facts(sheet.sheet), "shard": slug(name), "mean": sheet.mean}
        own = {"kind": "sheet", "note": f"{SOLITAIRE} {FLOATS}", "rules": sheet.rules()}
    else:
        bank = BankViews(store, name, rules)
        (scoring, others), step = bank.scoring(), bank.worked_step()
        tables = [bank.when_to_bank(), replace(scoring, caption=f"{scoring.caption} {others}")]
        facts = bank_facts(bank.game, bank.if_rolled)
        own = {"kind": "bank", "note": SOLITAIRE}
    shown = [replace(view, card=card) for view in tables if view]
    own["note"] = f"{wild_words(rules)} {own['note']}".strip()
    return {**own, "tables": shown, "step": step, "facts": {**facts, "savedAs": saved_as}}


def sheet_facts(sheet: ScoreSheet) -> dict[str, Any]:
    solver, faces = sheet.solver, sheet.handfuls.faces
    boxes = [
        {
            "name": box.name,
            "inBonus": box.name in sheet.bonus.boxes,
            "sums": faces.index(box.face) if box.face else -1,
            "scores": scores,
            "jokers": jokers,
        }
        for box, scores, jokers in zip(
            sheet.boxes, solver.scores.tolist(), solver.jokers.tolist(), strict=True
        )
    ]
    extra = sheet.extra and {**vars(sheet.extra), "box": solver.extra_box}
    return {
        **{"faces": faces, "sides": list(sheet.die.sides.values())},
        **{"dice": sheet.dice, "rolls": sheet.rolls, "boxes": boxes, "extra": extra},
        "bonus": {"needed": sheet.bonus.needed, "points": sheet.bonus.points},
        "unitsAPoint": UNITS_A_POINT,
    }


def bank_facts(game: RollOrBank, if_rolled: dict[tuple[int, int], Any]) -> dict[str, Any]:
    gains: dict[int, list[float]] = {}
    for (dice, points), mean in sorted(if_rolled.items()):
        gains.setdefault(dice, []).append(round(float(mean - points), 4))
    return {
        **{"faces": game.handfuls.faces, "dice": game.dice, "step": game.step},
        "combinations": list(game.scoring.combinations.items()),
        "busts": {dice: str(game.bust(dice)) for dice in gains},
        # What rolling gains over banking, for each number of dice and each total.
        "gains": gains,
    }
