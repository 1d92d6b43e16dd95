"""What a PGN comment holds: words, arrows, marks, a call for a diagram, and commands for other programs."""

from __future__ import annotations

import re
from dataclasses import dataclass

COLOURS = {"G": "green", "R": "red", "B": "blue", "Y": "yellow"}
DIAGRAM = "[#]"
DIAGRAM_NAGS = frozenset({201, 220, 221})

# PGN has no way to write a brace in a comment, so their full-width twins stand in for them.
_WIDE_BRACES = str.maketrans("{}", "｛｝")
_UNPRINTABLE = dict.fromkeys([*range(10), *range(11, 32), *range(0x7F, 0xA0), 0x2028, 0x2029], " ")
_TIDY = _UNPRINTABLE | str.maketrans("｛｝", "{}", "\ufeff\ufffe\uffff") | {4: DIAGRAM, 0xE005: DIAGRAM}

_COMMAND = re.compile(r"\[%(\w++)([^\[\]]*)\]")
_SHAPE = re.compile(r"([A-Z])([a-h][1-8])([a-h][1-8])?", re.IGNORECASE)
_CHESS_COM_SHAPE = re.compile(r"(?:^|,)\s*([a-h][1-8])([a-h][1-8])?;")
# Older ChessBase writes a bare # first in the comment. "#3" and "# in two" are words.
_OLD_MARKER = re.compile(r"\A(?:Diagram(?:me?|a)? ?(?:#|\[#\]|\Z)|#(?= ?[A-Z]|\Z))")


@dataclass(frozen=True, slots=True)
class Shape:
    """An arrow from `tail` to `head`, or a marked square if they are the same."""

    colour: str
    tail: str
    head: str


@dataclass(frozen=True, slots=True)
class Remark:
    """`diagram` is how many of the paragraphs come before the diagram that it calls for, if it does."""

    paragraphs: tuple[str, ...]
    shapes: tuple[Shape, ...]
    diagram: int | None


def tidy(text: str) -> str:
    """A comment with single spaces, and one empty line between paragraphs. No word changes."""
    parts = re.split(r"\n *\n", text.translate(_TIDY))
    paragraphs = (re.sub(r"\s{2,}|\n", " ", part).strip() for part in parts)
    return "\n\n".join(filter(None, paragraphs))


def without_braces(text: str) -> str:
    """A comment that any program can read between braces. `tidy` undoes it."""
    return text.translate(_WIDE_BRACES)


def read_remark(text: str) -> Remark:
    """Take a tidy comment apart. Clocks, evaluations and unknown commands print nothing."""
    shapes = [shape for name, value in _COMMAND.findall(text) for shape in _shapes(name.lower(), value)]
    before, *after = _OLD_MARKER.sub(DIAGRAM, tidy(_COMMAND.sub(" ", text))).split(DIAGRAM)
    first, rest = (
        [part for part in tidy(words).split("\n\n") if part] for words in (before, " ".join(after))
    )
    return Remark((*first, *rest), tuple(shapes), len(first) if after else None)


def misspelt_shapes(text: str) -> list[str]:
    """Entries of `[%cal]` and `[%csl]` that are neither an arrow nor a mark."""
    lists = (value for name, value in _COMMAND.findall(text) if name.lower() in ("cal", "csl"))
    return [entry for value in lists for entry in _entries(value) if not _SHAPE.fullmatch(entry)]


def write_shapes(shapes: list[Shape]) -> str:
    marks = ",".join(s.colour[0].upper() + s.tail for s in shapes if s.tail == s.head)
    arrows = ",".join(s.colour[0].upper() + s.tail + s.head for s in shapes if s.tail != s.head)
    return (f"[%csl {marks}]" if marks else "") + (f"[%cal {arrows}]" if arrows else "")


def _entries(value: str) -> list[str]:
    return value.replace(",", " ").split()


def _shapes(command: str, value: str) -> list[Shape]:
    found: list[tuple[str, ...]] = []
    if command in ("cal", "csl"):
        found = [shape.groups("") for entry in _entries(value) if (shape := _SHAPE.fullmatch(entry))]
    elif command in ("c_arrow", "c_square", "c_highlight"):
        found = [("G" if head else "R", tail, head) for tail, head in _CHESS_COM_SHAPE.findall(value)]
    return [
        Shape(COLOURS.get(letter.upper(), "green"), tail.lower(), (head or tail).lower())
        for letter, tail, head in found
    ]
