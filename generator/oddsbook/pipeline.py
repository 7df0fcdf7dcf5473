"""The stages of a build, in order: tables, cards, site."""


from oddsbook.inputs import read_inputs
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.project import Project
from oddsbook.tables.make import make_tables, plan_tables


def build_tables(project: Project, build: Build) -> Written:
    plans = plan_tables(read_inputs(project))
    with build.open(project.tables) as folder:
        return make_tables(plans, folder, build)
