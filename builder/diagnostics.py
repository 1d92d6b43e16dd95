"""Errors as data: a place, a stable code, a message and a hint."""

from __future__ import annotations

import errno
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal

_CONTROL = re.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\u202a-\\u202e\\u2066-\\u2069]")

Severity = Literal["error", "warning", "notice"]


@dataclass(frozen=True, slots=True)
class Span:
    """A place in a file. Lines and columns count from 1; line 0 means the whole file."""

    file: str
    line: int = 0
    column: int = 1
    length: int = 1
    source_line: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Fault(Exception):
    """Bad input. Low code raises it, and the caller that knows the place adds it to a report."""

    def __init__(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        super().__init__(code, message, hint, span)
        self.code, self.message, self.hint, self.span = code, message, hint, span

    def __str__(self) -> str:
        return self.message

    def at(self, span: Span | None) -> Fault:
        """The same fault, in the place that the caller knows."""
        return Fault(self.code, self.message, self.hint, span)


class AlreadyReported(Exception):
    """Something needed is broken, and the report says why. One cause gives one error."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: Severity
    code: str
    message: str
    hint: str = ""
    span: Span | None = None

    def __str__(self) -> str:
        place = f"{self.span}: " if self.span else ""
        lines = [f"{place}{self.severity}[{self.code}]: {self.message}"]
        if self.span and self.span.source_line:
            lines += _excerpt(self.span)
        if self.hint:
            lines.append(f"   hint: {self.hint}")
        return "\n".join(map(printable, lines))

    def as_json(self) -> dict[str, str | int | None]:
        span = self.span or Span("")
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "hint": self.hint,
            "file": span.file or None,
            "line": span.line or None,
            "column": span.column if span.line else None,
            "source": span.source_line or None,
        }


def printable(text: str) -> str:
    """With control characters spelt out, so that no file's name or words can drive the reader's terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def access_fault(error: OSError) -> Fault:
    """A failure of the system, as the user should hear of it."""
    full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    hint = "free some space on the disk, and try again" if full else "check the path and its rights"
    place = Span(str(error.filename)) if error.filename else None
    return Fault("file-access", error.strerror or str(error), hint, place)


def _excerpt(span: Span, width: int = 120) -> list[str]:
    # One space for each character, so that the carets stay under their place.
    text = "".join(c if c.isprintable() else " " for c in span.source_line)
    start = max(0, span.column - 1 - width // 2) if len(text) > width else 0
    indent = span.column - 1 - start
    carets = "^" * max(1, min(span.length, len(text) - span.column + 1, width - indent))
    return [f"{span.line:5} | {text[start : start + width]}", f"      | {' ' * indent}{carets}"]


class Report:
    """Everything that one run found. A cause that several editions meet is listed once."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str, Span | None], Diagnostic] = {}

    def add(self, diagnostic: Diagnostic) -> None:
        self._found.setdefault((diagnostic.code, diagnostic.message, diagnostic.span), diagnostic)

    def error(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        self.add(Diagnostic("error", code, message, hint, span))

    def warning(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        self.add(Diagnostic("warning", code, message, hint, span))

    def notice(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        self.add(Diagnostic("notice", code, message, hint, span))

    def record(self, fault: Fault, span: Span | None = None) -> None:
        """As an error at `span`, unless it knows its own place."""
        self.error(fault.code, fault.message, fault.hint, fault.span or span)

    def refuse_warnings(self) -> None:
        """For `--strict`. The warnings stay warnings, and one error says why the run fails."""
        if any(found.severity == "warning" for found in self._found.values()):
            self.error("strict", "there are warnings, and --strict allows none", "mend them, or leave it out")

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    @contextmanager
    def catching(self, span: Span | None = None) -> Iterator[None]:
        """Record a `Fault` from the block, and carry on."""
        try:
            yield
        except Fault as fault:
            self.record(fault, span)
        except AlreadyReported:
            if not self.failed:
                raise

    def __iter__(self) -> Iterator[Diagnostic]:
        def place(diagnostic: Diagnostic) -> tuple[str, int, int]:
            span = diagnostic.span or Span("")
            return span.file, span.line, span.column

        return iter(sorted(self._found.values(), key=place))

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self if found.severity == "error"]

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self._found.values())


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, or else lists them."""
    by_lower = {name.lower(): name for name in sorted(known)}
    if near := get_close_matches(word.lower(), by_lower, n=1):
        return f"did you mean '{by_lower[near[0]]}'?"
    if not by_lower:
        return "there are none yet"
    names = list(by_lower.values())
    return "choose from " + ", ".join(names[:16]) + (", …" if len(names) > 16 else "")


def counted(number: int, noun: str) -> str:
    """`1 game`, `1,200 moves`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
