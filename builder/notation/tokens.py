"""Cutting movetext into tokens. Every character belongs to one, so nothing is skipped."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from builder.diagnostics import Fault, Span

Locate = Callable[[int, int], Span]
"""Gives the place in a file of an offset and a length in the text being read."""

RESULT = r"(?:1[-–—‑−:]0|0[-–—‑−:]1|(?:1/2|½) ?[-–—‑−:] ?(?:1/2|½)|\*)(?![\w/-])"
_TOKEN = re.compile(
    rf"""[\s\ufeff\u200b\x1a]*+(?:
      (?P<brace>\{{) | ;(?P<rest_of_line>[^\n]*) | (?P<open>\() | (?P<close>\)) | \$(?P<nag>[0-9]+)
    | (?P<result>{RESULT.replace(" ", "[ ]")})
    | (?P<number>(?!0000)[0-9]{{1,6}}(?:(?:[ ]?[.…])+|(?=\s|[^\W\d_]))|[.…]{{2,}}|…)
    | (?P<word>[∆Δ⌓]|[^\s{{}}();$*]+(?:\([QRBN]\)[+\#!?]*)?|\S) | \Z)""",
    re.VERBOSE,
)
_BRACE = re.compile(r"[{}]")


class Token(NamedTuple):
    """`kind` is comment, rest_of_line, open, close, nag, result, number or word."""

    kind: str
    text: str
    offset: int


def tokenise(text: str, locate: Locate) -> Iterator[Token]:
    partners = _partners(text)
    position = 0
    while (found := _TOKEN.match(text, position)) and (kind := found.lastgroup):
        offset, position = found.start(kind), found.end()
        if kind == "brace":
            # PGN ends a comment at the first }, but people do nest braces, and then mean the partner.
            end = partners.get(offset) or text.find("}", offset)
            if end < 0:
                raise unclosed_comment(locate(offset, 1))
            yield Token("comment", text[position:end], offset)
            position = end + 1
        else:
            yield Token(kind, found[kind], offset)


def unclosed_comment(span: Span) -> Fault:
    return Fault("unclosed-comment", "this comment is never closed", "add '}' where it ends", span)


def _partners(text: str) -> dict[int, int]:
    partners, waiting = {}, []
    for brace in _BRACE.finditer(text):
        if brace[0] == "{":
            waiting.append(brace.start())
        elif waiting:
            partners[waiting.pop()] = brace.start()
    return partners
