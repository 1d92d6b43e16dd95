"""Turning bytes into text. No other module decides on an encoding."""

from __future__ import annotations

import math

from builder.diagnostics import Fault, Report, Span

_NARROW = ("utf_8", "cp1252")
_WIDE = ("utf_16", "utf_32", "utf_16_le", "utf_16_be")
_HINT = "if accented letters look wrong, save the file as UTF-8"


def decode(data: bytes, name: str, report: Report, hint: str = _HINT) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16, UTF-32, or Windows-1252 with a notice."""
    encoding = encoding_of(data)
    if encoding is None:
        raise Fault("encoding", "this is not text in a known encoding", "save it as UTF-8", Span(name))
    if encoding == "cp1252":
        report.notice("windows-1252", "not UTF-8, so read as Windows-1252", hint, Span(name))
    return data.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str | None:
    """The name of the codec that reads `data`, or None if it is not text."""
    from charset_normalizer import from_bytes  # Imported late: a build with nothing to do decodes nothing.

    # Chess notation looks like noise to the library, so it may reject only what does not decode at all.
    matches = from_bytes(
        data, 1, 64, threshold=math.inf, cp_isolation=[*_NARROW, *_WIDE], preemptive_behaviour=False
    )
    # Almost any bytes decode as UTF-16, so without a mark that must start with an ASCII character.
    fitting = [
        encoding
        for match in matches
        for encoding in match.could_be_from_charset
        if "\0" not in str(match) and (match.bom or encoding in _NARROW or str(match)[:1].isascii())
    ]
    return "utf_8" if "utf_8" in fitting else next(iter(fitting), None)
