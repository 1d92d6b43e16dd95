import random

import pytest

from builder.decoding import decode
from builder.diagnostics import Fault, Report

WORDS = [
    "title: ",
    "Müller",
    "Réti",
    "½",
    "1. e4",
    "±",
    "–",
    "“x”",
    "ß",
    "é",
    "\n",
    " ",
    "€",
    "†",
    "…",
    "Ã ",
    "a",
]
WIDER = [*WORDS, "Таль", "♘f3", "⩲", "😀", "象棋"]


def texts(words, count):
    chance = random.Random(1)
    return ("".join(chance.choices(words, k=chance.randint(1, 12))) for _ in range(count))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_reads_back_without_a_notice(encoding):
    report = Report()
    for text in texts(WIDER, 300):
        assert decode(text.encode(encoding), "f", report) == text
    assert not list(report)


def test_windows_1252_reads_back_with_a_notice():
    for text in texts(WORDS, 600):
        report, text = Report(), text + "ü"
        assert decode(text.encode("cp1252"), "f", report) == text
        assert [each.code for each in report] == ["windows-1252"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    assert (
        decode("title: Réti\r\nyear: 1924\r".encode(encoding), "f", Report()) == "title: Réti\nyear: 1924\n"
    )


@pytest.mark.parametrize("data", [b"ab\0d", b"a\x81b\x8d", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xfea\0b"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Fault, match="not text"):
        decode(data, "f", Report())
