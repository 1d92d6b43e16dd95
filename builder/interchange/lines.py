"""Reading a text file of any size, line by line, however it was saved."""

from __future__ import annotations

import io
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builder.decoding import decode, encoding_of
from builder.diagnostics import Fault, Report, Span

MAX_TEXT = 4_000_000
"""The most characters in one line, and in one game."""

_LONGEST_QUOTED = 5_000
_UNPACK = "unpack it first"
_NOT_TEXT = {
    b"\x28\xb5\x2f\xfd": ("a Zstandard archive", "unpack it first, with 'zstd -d'"),
    b"\x50\x2a\x4d\x18": ("a Zstandard archive", "unpack it first, with 'zstd -d'"),
    b"\x1f\x8b": ("a gzip archive", _UNPACK),
    b"BZh9": ("a bzip2 archive", _UNPACK),
    b"7z\xbc\xaf": ("a 7-Zip archive", _UNPACK),
    b"PK\x03\x04": ("a ZIP archive or an office document", "unpack it, or save it as CSV or plain text"),
    b"%PDF-": ("a PDF", "import the PGN that it was made from"),
    b"{\\rtf": ("rich text", "save it as plain text"),
}
_DATABASES = (".cbh", ".cbv", ".cbg", ".cbf", ".2cbh", ".si4", ".sg4", ".si5")
_DOCUMENTS = (".docx", ".doc", ".odt", ".rtf")
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")


class Row(NamedTuple):
    """A line without its line end."""

    number: int
    text: str

    def span(self, file: str, start: int = 0, length: int | None = None) -> Span:
        """Only the start of a very long line is quoted, since a whole file can be one line."""
        quoted = self.text[:_LONGEST_QUOTED] if start < _LONGEST_QUOTED else ""
        return Span(file, self.number, start + 1, len(quoted) if length is None else length, quoted)


def read_rows(path: Path, name: str, report: Report, encoding: str | None = None) -> Iterator[Row]:
    """A line that is not UTF-8 is decoded by itself: collections are often joined from several files."""
    if path.suffix.lower() in _DATABASES:
        raise Fault("not-text", "this is a chess program's own database", "export it as PGN", Span(name))
    if path.suffix.lower() in _DOCUMENTS:
        document = name + "x" if name.lower().endswith(".doc") else name
        options = ["-s", "-t", "gfm", "--wrap=none", "--extract-media=."]
        command = shlex.join(["pandoc", document, *options, "-o", str(path.with_suffix(".md"))])
        hint = "save it as .docx, then " * (document != name) + f"make Markdown of it: {command}"
        raise Fault("not-text", "this is a word processor's document", hint, Span(name))
    with path.open("rb") as file:
        head = file.peek(64)[:64]
        for magic, (kind, hint) in _NOT_TEXT.items():
            if head.startswith(magic):
                raise Fault("not-text", f"this is {kind}", hint, Span(name))
        known = encoding or encoding_of(head[:4])
        known = None if not encoding and known in ("utf_8", "cp1252") else known
        try:
            stream = io.TextIOWrapper(file, known or "utf-8", "strict" if known else "surrogateescape")
        except LookupError:
            hint = "try utf-8, cp1250 (Central European), cp1251 (Cyrillic) or cp1253 (Greek)"
            raise Fault("unknown-encoding", f"'{known}' is not an encoding", hint) from None
        with stream:
            try:
                yield from _rows(stream, name, report)
            except UnicodeError:
                raise _undecodable(name) from None
            except Fault as fault:
                raise (_undecodable(name) if fault.code == "encoding" else fault) from None


def _rows(stream: io.TextIOWrapper[io.BufferedReader], name: str, report: Report) -> Iterator[Row]:
    for number, line in enumerate(iter(lambda: stream.readline(MAX_TEXT + 1), ""), 1):
        if len(line) > MAX_TEXT:
            message = f"this line has over {MAX_TEXT:,} characters"
            raise Fault(
                "too-large", message, "put each game or position on its own lines", Span(name, number)
            )
        line = line.rstrip("\n\0\x1a")  # Old programs end lines with NUL, and files with Ctrl-Z.
        if "\0" in line:
            raise _undecodable(name)
        line = line.lstrip("\ufeff")
        if not line.isascii() and _ESCAPED_BYTE.search(line):
            hint = "if names look wrong, give the encoding, such as --encoding cp1251 for Cyrillic"
            line = decode(line.encode(errors="surrogateescape"), name, report, hint)
        yield Row(number, line)


def _undecodable(name: str) -> Fault:
    hint = "save it as UTF-8, or name its encoding with --encoding"
    return Fault("encoding", "this is not text in a known encoding", hint, Span(name))
