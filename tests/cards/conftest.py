import pytest

from tests.cards.making import Notes, make


@pytest.fixture(scope="session")
def printed(default_project, tmp_path_factory):
    """The folder and the gallery of the default set."""
    out = tmp_path_factory.mktemp("cards")
    notes = Notes()
    _, gallery = make(default_project.tables, out, jobs=None, progress=notes)
    assert notes.notes == []
    return out, gallery
