import pytest

from oddsbook.outputs.fingerprint import code_fingerprint


@pytest.mark.parametrize("line", ["from . import other", "from .other import name"])
def test_a_relative_import_is_refused_rather_than_missed(tmp_path, monkeypatch, line):
    package = tmp_path / f"relative{len(line)}"
    package.mkdir()
    for name, text in {"__init__": "", "main": line, "other": "name = 1"}.items():
        (package / f"{name}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ImportError, match="relative import"):
        code_fingerprint(f"{package.name}.main")
