"""A file is read as it was written, and written back byte for byte."""

import codecs

import pytest
from hypothesis import example, given, strategies as st

from cardtable import CardtableError
from cardtable.storage.files import decoded

FORMS = [
    *((encoding, mark) for encoding in ("utf-8", "cp1252") for mark in (b"", codecs.BOM_UTF8)),
    *((encoding, b"") for encoding in ("utf-16-le", "utf-16-be")),
    *((each, "\ufeff".encode(each)) for each in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
]
WORDS = ["", "é", "Così", "José Müller", "€5", "“x”", "ß ß ß", "½ °", "…", "ÀÈÌ", "Œuvre", "\xa0"]
FAR_WORDS = ["日本語", "Колода", "A♠ 2♥", "🂡"]


@pytest.mark.parametrize(("encoding", "mark"), FORMS)
@given(st.sampled_from(WORDS + FAR_WORDS), st.sampled_from(["# {}", 'deck="{}"\r\n']), st.sampled_from([0, 1, 500]))
@example("é", "# coding: latin-1 {}", 0)
@example("€5", '[app]\ndeck = "{}"\n', 0)
def test_each_documented_encoding(encoding, mark, word, line, padding):
    word = "ñ" if encoding == "cp1252" and word in FAR_WORDS else word
    content = "audio = true\n" * padding + line.format(word) + "tutor = true\n" * (padding // 3)
    data = mark + content.encode(encoding)
    text = decoded(data, "it")
    assert (text.content, text.encoded()) == (content, data)


@pytest.mark.parametrize(
    ("data", "content"),
    [
        (b"", ""),
        (codecs.BOM_UTF8, ""),
        (codecs.BOM_UTF16_BE, ""),
        (b"1\0", "1"),
        (b"# \x81\xe9", "# \x81é"),
        (b"\xe9\n", "é\n"),
    ],
)
def test_tiny_files(data, content):
    text = decoded(data, "it")
    assert (text.content, text.encoded()) == (content, data)


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(64), b"audio = true\n\0", b"SQLite format 3\0", b"\xff\xfe[\0a"]
)
def test_binary_files_are_refused(data):
    with pytest.raises(CardtableError, match="it is not a text file"):
        decoded(data, "it")
