"""Strings, lists and mappings that remember where in a file they stand."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from builder.diagnostics import Span

_INK, _LINE = re.compile(r"\S"), re.compile(r"\S(?:.*\S)?")


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def offset(self, line: int, column: int) -> int:
        """From a line and column that count from 0."""
        return self._line_starts[min(line, len(self._line_starts) - 1)] + column

    def span(self, offset: int, length: int = 1) -> Span:
        line = bisect_right(self._line_starts, offset)
        start = self._line_starts[line - 1]
        end = self.text.find("\n", start)
        return Span(self.name, line, offset - start + 1, length, self.text[start : end if end >= 0 else None])


class Scalar(str):
    """A YAML scalar, kept as the text that was typed. It lies between `start` and `end` in its file."""

    file: SourceFile
    start: int
    end: int

    def __new__(cls, value: str, file: SourceFile | None = None, start: int = 0, end: int = 0) -> Scalar:
        scalar = super().__new__(cls, value)
        scalar.file, scalar.start, scalar.end = file or SourceFile("", value), start, end or len(value)
        return scalar

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)

    @property
    def span(self) -> Span:
        return self.span_at(0, len(self))

    def span_at(self, offset: int, length: int = 1) -> Span:
        """The place in the file of a stretch of this text."""
        return self.file.span(self._in_file(offset), length)

    def slice(self, start: int, end: int) -> Scalar:
        return Scalar(self[start:end], self.file, self._in_file(start), self.end)

    def _in_file(self, offset: int) -> int:
        if not offset or self.file.text.startswith(self, self.start):
            return self.start + offset
        if not self[offset : offset + 1].strip():
            return self.start
        offsets, places = self._alignment
        run = bisect_right(offsets, offset) - 1
        return places[run] + offset - offsets[run]

    @cached_property
    def _alignment(self) -> tuple[list[int], list[int]]:
        """Where each run that the file holds unchanged starts, in this text and in the file."""
        # Indents, folds and quotes only add to the text, so its visible characters pair off in order.
        offsets, places, text, cursor = [], [], self.file.text, self.start
        for line in _LINE.finditer(self):
            found = text.find(line[0][0], cursor, self.end)
            is_whole = found >= 0 and text.startswith(line[0], found, self.end)
            for run in [line] if is_whole else _INK.finditer(self, *line.span()):
                found = text.find(run[0], cursor, self.end)
                offsets.append(run.start())
                places.append(found if found >= 0 else cursor)
                cursor = found + len(run[0]) if found >= 0 else cursor
        return offsets, places


def span_of(text: str) -> Span | None:
    """None for text that no file holds, such as a command's argument."""
    return text.span if isinstance(text, Scalar) else None


class Items(list["Value"]):
    span: Span


class Fields(dict[Scalar, "Value"]):
    span: Span


Value = Scalar | Items | Fields
