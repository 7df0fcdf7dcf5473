import pytest

from tests.cards.making import make


@pytest.fixture(scope="session")
def printed(default_project, tmp_path_factory):
    """The folder and the gallery of the default set."""
    out = tmp_path_factory.mktemp("cards")
    return out, make(default_project.tables, out, jobs=None)[1]
