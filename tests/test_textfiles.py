"""Reading text files in any encoding."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.textfiles import decode, read_text


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.lists(st.text("az 4é稲🦀", max_size=6).map("4 {}".format), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
)
def test_unicode_reads_the_same_with_any_line_end(lines, encoding, end):
    assert decode(end.join(lines).encode(encoding), "a.txt") == ("\n".join(lines), None)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("4 Lórien’s Pokégear – Éowyn ×2\n2 Größe", "cp1252"),
        ("4 Lórien Revealed\n4 Pokégear", "mac-roman"),
        ("4 Lórien Revealed\n4 Pokégear", "cp850"),
        ("4 Удар молнии\n20 Гора\n4 Лесной эльф", "cp1251"),
        ("4 稲妻\n20 山\n4 ラノワールのエルフ", "cp932"),
        ("4 闪电击\n20 山脉\n4 反击咒语\n4 罗堰地精", "gb18030"),
        ("4 번개 화살\n20 산\n4 주문 무효화", "cp949"),
    ],
)
def test_a_code_page_is_guessed_and_reported(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == (text, encoding)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04rest", "is a workbook"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"{\\rtf1 4 Crab}", "is a rich text"),
        (bytes(range(256)), "not a text file"),
        (b"\xff\xfe4\x00 ", "not a text file"),
        (b"4 Crab\n2 Eel\x00\n", "line 2 has a NUL"),
    ],
)
def test_other_files_are_named(data, message):
    with pytest.raises(BadInput, match=message):
        decode(data, "a.txt")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadInput, match=r"Cannot read .*gone"):
        read_text(tmp_path / "gone")
    with pytest.raises(BadInput, match="it is a folder"):
        read_text(tmp_path)


def test_a_file_past_the_limit_is_refused_with_its_size(tmp_path):
    (tmp_path / "big").write_bytes(b"#" * (limits.FILE_BYTES + 7))
    with pytest.raises(BadInput, match="5,000,007 bytes; the limit is 5,000,000"):
        read_text(tmp_path / "big")
