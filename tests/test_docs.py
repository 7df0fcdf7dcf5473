"""The README, the manual and the docstrings say what the product does."""

import doctest
import importlib
import os
import pkgutil
import re
import shlex
import shutil
import subprocess
import tomllib
from functools import partial

import pytest
import typer.main
import yaml

import oddsbook
from oddsbook import limits
from oddsbook.cli import app
from oddsbook.games.dominion.grid import CardFacts
from oddsbook.games.files.common.dice import DiceSection
from oddsbook.games.files.deck_goals.schema import DeckSection
from oddsbook.games.files.kinds import every_kind
from oddsbook.games.files.reading import file_layout
from oddsbook.project import DEFAULTS
from tests.manual import generated, limits_tables
from tests.reading import Grids, read_files, read_grids, read_kingdom, write_games

MANUAL = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(DEFAULTS.glob("site/manual/*.md"))
}
README = (DEFAULTS / "README.md").read_text(encoding="utf-8")
COMMANDS = typer.main.get_command(app).commands
MODULES = [module.name for module in pkgutil.walk_packages(oddsbook.__path__, "oddsbook.")]


def blocks(language):
    found = [
        block
        for text in (README, *MANUAL.values())
        for block in re.findall(f"```{language}\n(.*?)```", text, re.S)
    ]
    assert found, language
    return found


def first_line(block):
    return block.partition("\n")[0]


@pytest.mark.parametrize("block", blocks("console"), ids=first_line)
def test_a_command_prints_what_is_shown(oddsbook_command, block):
    command, *shown = block.splitlines()
    if "data/" in command:
        oddsbook_command("init", ".")
    printed = oddsbook_command(*shlex.split(command)[2:]).stdout
    pattern = "".join(
        r"(?:.*\n)*" if line == "..." else re.escape(line.rstrip()) + r" *\n" for line in shown
    )
    assert re.fullmatch(pattern, printed), printed


def test_every_other_command_line_is_a_valid_one():
    lines = [
        line
        for block in blocks("sh")
        for line in block.splitlines()
        if line.startswith("oddsbook ")
    ]
    assert len(lines) > 5
    for line in lines:
        _, name, *arguments = shlex.split(line)
        assert not COMMANDS[name].make_context(name, arguments).args


@pytest.mark.parametrize("block", blocks("pycon"), ids=first_line)
def test_python_examples(default_project, monkeypatch, block):
    monkeypatch.chdir(default_project.root)
    example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_docstring_examples():
    results = [doctest.testmod(importlib.import_module(name)) for name in MODULES]
    assert sum(result.attempted for result in results) > 20
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("block", blocks("toml"), ids=first_line)
def test_toml_examples(tmp_path, block):
    (tmp_path / "example.toml").write_text(block, encoding="utf-8")
    if "[goals]" in block:
        (game,) = read_files(tmp_path, example=block)["example"].rules.values()
        assert [goal.name for goal in game.goals] == list(tomllib.loads(block)["goals"])
        return
    if re.search(r"^\[(rolls|round|boxes|scoring)]", block, re.M):
        (file,) = read_files(tmp_path, example=block).values()
        assert file.rules
        return
    read = read_kingdom if "[cards]" in block else partial(read_grids, game_files=["dungeon"])
    assert read(tmp_path / "example.toml").model_fields_set == set(tomllib.loads(block))


@pytest.mark.slow
def test_the_pages_workflow_publishes_a_book_made_by_init(oddsbook_command, tmp_path):
    if not shutil.which("uvx"):
        pytest.skip("uv is not installed.")
    oddsbook_command("init", ".")
    (tmp_path / "data/grids.toml").write_text('book.games = ["pig"]')
    (workflow,) = map(yaml.safe_load, blocks("yaml"))
    steps = workflow["jobs"]["publish"]["steps"]
    for step in (step for step in steps if "run" in step):
        assert step["env"] == {"ODDSBOOK": "${{ vars.ODDSBOOK }}"}
        environment = {**os.environ, "ODDSBOOK": str(DEFAULTS)}
        subprocess.run(["bash", "-ec", step["run"]], cwd=tmp_path, env=environment, check=True)
    (folder,) = (step["with"]["path"] for step in steps if "with" in step)
    assert "Pig" in (tmp_path / folder / "goals/pig.html").read_text("utf-8")


def test_the_second_tutorial_ends_in_its_card(oddsbook_command, tmp_path):
    tutorial = MANUAL["from-a-rule"]
    write_games(tmp_path, lock=re.findall("(?s)```toml\n(.*?)```", tutorial)[0])
    play, cards = (shlex.split(line) for line in re.findall("(?m)^oddsbook (.*)", tutorial))
    assert "It opens" in oddsbook_command(*play).stdout
    assert oddsbook_command(*cards).returncode == 0
    assert len(list(tmp_path.rglob("*lock*.pdf"))) == 1


# `init` has no option.
@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "init"])
def test_every_command_has_its_table_of_options(name):
    tables = re.findall("<!-- options: (.*) -->", "".join(MANUAL.values()))
    assert " ".join(tables).split().count(name) == 1


@pytest.mark.parametrize(
    ("command", "answer"), re.findall(r"(?m)^\| .* \| `oddsbook (.*)` \| .*\*\*(.*)\*\*", README)
)
def test_the_readmes_questions_get_its_answers(oddsbook_command, command, answer):
    oddsbook_command("init", ".")
    assert answer in oddsbook_command(*shlex.split(command)).stdout


def test_every_key_and_python_name_is_documented():
    keys = [f"{name}.{key}" for name, section in Grids() for key in type(section).model_fields]
    assert [key for key in keys if f"`{key}`" not in MANUAL["grids"]] == []
    keys = [*CardFacts.model_fields, *vars(oddsbook.odds.Step(cards=1))]
    assert [key for key in keys if f"`{key}`" not in MANUAL["dominion"]] == []
    keys = [
        *file_layout(every_kind()).model_fields,
        *DiceSection.model_fields,
        *DeckSection.model_fields,
    ]
    assert [key for key in keys if f"`{key}`" not in MANUAL["games"]] == []
    names = [*oddsbook.__all__, *oddsbook.odds.__all__]
    assert [name for name in names if not re.search(rf"\b{name}\b", MANUAL["python"])] == []


@pytest.mark.parametrize("page", MANUAL)
def test_the_generated_tables_are_current(page):
    assert MANUAL[page] == generated(MANUAL[page]), "Run `python -m tests.manual`."


def test_every_limit_is_in_the_manual():
    stated = [line for line in limits_tables() if re.search(r"\d \|$", line)]
    assert len(stated) == sum(name.isupper() for name in vars(limits))
    assert all(line in MANUAL["limits"] for line in stated)


def test_the_readme_links_to_every_page_of_the_manual():
    linked = re.findall(r'(?:\]\(|src=")([^)"]+)', README)
    assert [path for path in linked if not (DEFAULTS / path).exists()] == []
    assert {f"site/manual/{page}.md" for page in MANUAL} <= set(linked)


def test_the_version_is_stated_alike():
    project = tomllib.loads((DEFAULTS / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    cited = yaml.safe_load((DEFAULTS / "CITATION.cff").read_bytes())
    assert project["version"] == cited["version"] == oddsbook.__version__
    assert project["license"] == cited["license"]
