import os
from pathlib import Path

import pytest

from oddsbook import BadInput, BuildFailed
from oddsbook.outputs.folder import STATE, staged_unit
from oddsbook.outputs.stage import Build


def publish(path, files, inputs="1"):
    with Build().open(path) as folder:
        if folder.is_current("unit", inputs):
            return 0
        for name, text in files.items():
            (folder.stage / name).parent.mkdir(parents=True, exist_ok=True)
            (folder.stage / name).write_text(text)
        return folder.commit({"unit": staged_unit(folder.stage, inputs, files)}, keep=bool)


def contents(path):
    return {
        file.relative_to(path).as_posix(): file.read_text()
        for file in path.rglob("*")
        if file.is_file() and STATE not in file.parts
    }


def test_only_changed_inputs_or_files_are_made_again(tmp_path):
    assert [publish(tmp_path, {"a": "x"}, inputs) for inputs in "112"] == [1, 0, 1]
    (tmp_path / "a").unlink()
    assert publish(tmp_path, {"a": "x"}, "2") == 1
    (tmp_path / "a").touch()
    assert publish(tmp_path, {"a": "x"}, "2") == 0


def test_its_own_stale_files_go_and_other_files_stay(tmp_path):
    publish(tmp_path, {"a": "1", "old/b": "1", "shared/c": "1", "edited": "1"})
    (tmp_path / "shared/notes").write_text("mine")
    (tmp_path / "edited").write_text("mine now")
    publish(tmp_path, {"a": "2"}, "2")
    assert contents(tmp_path) == {"a": "2", "shared/notes": "mine"}
    assert [file.read_text() for file in (tmp_path / STATE).glob("changed/*/edited")] == [
        "mine now"
    ]
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("name", ["taken", "taken/below"])
def test_a_file_that_it_did_not_make_is_never_replaced(tmp_path, name):
    publish(tmp_path, {"a": "1"})
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(BuildFailed, match="taken is in the way"):
        publish(tmp_path, {"a": "2", name: "2"}, "2")
    assert contents(tmp_path) == {"a": "1", "taken": "mine"}


def test_an_edited_output_is_mended_and_the_edit_kept(tmp_path):
    publish(tmp_path, {"a": "1"})
    (tmp_path / "a").write_text("2")
    publish(tmp_path, {"a": "1"})
    assert contents(tmp_path) == {"a": "1"}
    assert [file.read_text() for file in (tmp_path / STATE).glob("changed/*/a")] == ["2"]


@pytest.mark.parametrize("ledger", ["", "[]", '{"units": {"u": {"files": {"../b": {}}}}}'])
def test_a_spoilt_ledger_claims_nothing_but_equal_files_are_taken_back(tmp_path, ledger):
    publish(tmp_path, {"a": "1"})
    (tmp_path / STATE / "ledger.json").write_text(ledger)
    assert publish(tmp_path, {"a": "1"}) == 1
    assert publish(tmp_path, {"a": "1"}) == 0


@pytest.mark.parametrize("moves", range(5))
def test_a_crash_between_any_two_moves_is_finished_by_the_next_run(tmp_path, monkeypatch, moves):
    publish(tmp_path, {"a": "1", "b": "1", "gone": "1"})
    allowed = iter(range(moves))

    def replace(source, target):
        if next(allowed, None) is None:
            raise SystemExit
        os.replace(source, target)  # noqa: PTH105

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, "replace", replace)
        publish(tmp_path, {"a": "2", "b": "2", "new": "2"}, "2")
    assert {"a", "b"} <= set(contents(tmp_path))
    publish(tmp_path, {"a": "3", "b": "3"}, "3")
    assert contents(tmp_path) == {"a": "3", "b": "3"}
    assert not (tmp_path / STATE / "changed").exists()


def test_a_file_where_the_folder_should_be(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(BadInput, match="is a file"):
        publish(tmp_path / "file/below", {"a": "1"})


@pytest.mark.parametrize("by_content", [False, True])
def test_an_older_file_of_the_same_size_is_not_current(tmp_path, by_content):
    publish(tmp_path, {"a": "1"})
    (tmp_path / "a").write_text("2")
    os.utime(tmp_path / "a", (0, 0))
    with Build().open(tmp_path, by_content=by_content) as folder:
        assert not folder.is_current("unit", "1")


def test_a_file_that_is_open_elsewhere_is_named_and_the_next_run_finishes(tmp_path, monkeypatch):
    publish(tmp_path, {"a": "1", "open.csv": "1", "z": "1"})

    def replace(source, target):
        if Path(target).name == "open.csv":
            raise PermissionError(13, "Access is denied")
        os.replace(source, target)  # noqa: PTH105

    new = dict.fromkeys(("a", "open.csv", "z"), "2")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        with pytest.raises(BuildFailed, match=r"open\.csv: Access is denied.*old and new files"):
            publish(tmp_path, new, "2")
    assert contents(tmp_path) == {"a": "2", "open.csv": "1", "z": "1"}
    publish(tmp_path, new, "2")
    assert contents(tmp_path) == new
    assert not (tmp_path / STATE / "changed").exists()


def test_no_folder_is_made_private(tmp_path, monkeypatch):
    """On Windows, mode 0o700 sets permissions that a file keeps when it moves."""
    modes, mkdir = set(), os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: modes.add(mode) or mkdir(path, mode))
    publish(tmp_path, {"below/a": "1"})
    assert modes == {0o777}


def test_a_flush_that_fails_in_the_background_stops_the_commit(tmp_path, monkeypatch):
    publish(tmp_path, {"a": "1"})
    real_fsync, failures = os.fsync, [OSError("the disk is full")]

    def fail_once(descriptor):
        if failures:
            raise failures.pop()
        real_fsync(descriptor)

    monkeypatch.setattr(os, "fsync", fail_once)
    with Build().open(tmp_path) as folder:
        (folder.stage / "a").write_text("2")
        folder.start_flushing(["a"])
        with pytest.raises(OSError, match="the disk is full"):
            folder.commit({"unit": staged_unit(folder.stage, "2", ["a"])}, keep=bool)
    assert contents(tmp_path) == {"a": "1"}


def test_units_checked_side_by_side_are_stale_by_inputs_or_by_content(tmp_path):
    with Build().open(tmp_path) as folder:
        for name in "abc":
            (folder.stage / name).write_text("1")
        folder.commit({name: staged_unit(folder.stage, "1", [name]) for name in "abc"}, keep=bool)
    (tmp_path / "c").write_text("2")
    with Build().open(tmp_path, by_content=True) as folder:
        assert folder.stale({"a": "1", "b": "2", "c": "1", "d": "1"}) == ["b", "c", "d"]
