"""Reading text files in any encoding."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.textfiles import decode, read_bytes


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.lists(st.text("az 4é稲🦀", max_size=6).map("4 Crab {}".format), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
)
def test_unicode_reads_the_same_with_any_line_end(lines, encoding, end):
    assert decode(end.join(lines).encode(encoding), "a.txt") == ("\n".join(lines), None)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("4 Nazgûl\n2 Éowyn, Shieldmaiden\n1 Théoden, King of Rohan\n4 Shock\n20 Plains", "cp1252"),
        ("4 Nazgûl", "cp1252"),
        ("4 Éowyn\n20 Plains", "cp1252"),
        ("1 Théoden", "cp1252"),
        ("4 Удар молнии\n20 Гора\n4 Лесной эльф", "cp1251"),
        ("4 稲妻\n20 山\n4 ラノワールのエルフ", "cp932"),
        ("4 闪电击\n20 山脉\n4 反击咒语\n4 罗堰地精", "gb18030"),
        ("4 번개 화살\n20 산\n4 주문 무효화", "cp949"),
    ],
)
def test_a_code_page_is_guessed_and_reported(text, encoding):
    fix = "If a name looks wrong, save as UTF-8 or give --encoding."
    note = f"not Unicode, so read as {encoding}. {fix}"
    assert decode(text.encode(encoding), "a.txt") == (text, note)


@pytest.mark.parametrize("text", ["BM Smithy: 7 Copper, 3 Estate", "BMX Rider x4", "MZ Golem x4"])
def test_text_that_starts_like_another_kind_of_file_is_text(text):
    assert decode(text.encode(), "a.txt") == (text, None)


def test_one_accent_far_into_a_file_is_found():
    text = "4 Crab\n" * 50_000 + "4 Pokégear"
    assert decode(text.encode(), "a.txt") == (text, None)


@pytest.mark.parametrize("encoding", ["cp1252", "ISO-8859-16", "mac-roman", "cp437"])
def test_a_given_encoding_replaces_the_guess(encoding):
    assert decode("4 Forêt".encode(encoding), "a.txt", encoding) == ("4 Forêt", None)


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_stays_unicode_whatever_encoding_is_given(saved_as):
    assert decode("4 Żółw błotny".encode(saved_as), "a.txt", "cp1250") == ("4 Żółw błotny", None)


@pytest.mark.parametrize("encoding", ["klingon", "", "hex", "rot13", "undefined", "a\0"])
def test_an_unknown_encoding_is_named_even_where_none_is_needed(encoding):
    with pytest.raises(BadInput, match=f'--encoding is "{encoding}", which is unknown'):
        decode(b"4 Crab", "a.txt", encoding)


def test_an_encoding_that_does_not_fit_is_named():
    with pytest.raises(BadInput, match=r"a\.txt is not a text file in the encoding utf-8"):
        decode("4 Forêt".encode("cp1252"), "a.txt", "utf-8")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04\x14\0\0\0", "not a text file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"%PDF-1.7\n", "(?i)pdf"),
        (b"{\\rtf1 4 Crab}", "is a rich text"),
        (bytes(range(256)), "not a text file"),
        (b"\xff\xfe4\x00 ", "not a text file"),
    ],
)
@pytest.mark.parametrize("encoding", [None, "latin-1"])
def test_other_files_are_refused(data, message, encoding):
    with pytest.raises(BadInput, match=message):
        decode(data, "a.txt", encoding)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadInput, match=r"Cannot read .*gone"):
        read_bytes(tmp_path / "gone")
    with pytest.raises(BadInput, match="it is a folder"):
        read_bytes(tmp_path)


def test_a_file_past_the_limit_is_refused_with_its_size(tmp_path):
    (tmp_path / "big").write_bytes(b"#" * (limits.FILE_BYTES + 7))
    with pytest.raises(BadInput, match="5,000,007 bytes; the limit is 5,000,000"):
        read_bytes(tmp_path / "big")
