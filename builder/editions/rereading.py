"""Passages whose computed values have changed under the same plain words, which may no longer be true."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from builder.diagnostics import Report, Span
from builder.document import Chart, Claim, Line, Link, PageReference, Styled, find_all
from builder.editions.changes import Change
from builder.editions.passages import BookPassage, appearance
from builder.inputs import Inputs
from builder.source.located import Fields
from builder.source.yaml_reader import read_yaml
from builder.yaml_writer import write_yaml

ACCEPTED_FILE = "content/accepted.yaml"
_NOTE = "# Passages that were reread after their figures changed. Written by 'viveka diff --accept'.\n"


@dataclass(frozen=True, slots=True)
class Rereading:
    """`code` stands for the place and the new words, so an acceptance lapses when either changes."""

    code: str
    kind: str
    id: str
    file: str
    line: int
    before: str
    after: str


def to_reread(changes: Iterable[Change], same_sources: bool, accepted: Collection[str]) -> list[Rereading]:
    """With `same_sources`, both books come from the same files, as two editions of a project do."""
    found = {}
    for change in changes:
        before, after = change.before, change.after
        if before and after and _only_values_differ(before, after, same_sources):
            words = after.text()
            code = hashlib.sha256(f"{change.anchor} {words}".encode()).hexdigest()[:8]
            kind, _, name = change.anchor.partition("-")
            found[code] = Rereading(code, kind, name, after.span.file, after.span.line, before.text(), words)
    return [each for code, each in found.items() if code not in accepted]


def _only_values_differ(before: BookPassage, after: BookPassage, same_sources: bool) -> bool:
    old, new = before.node, after.node
    if isinstance(old, Chart) and isinstance(new, Chart):
        same_words = appearance(old.caption, _is_value) == appearance(new.caption, _is_value)
        return bool(new.caption) and same_words and old.series != new.series
    # A false claim is listed by itself, and a new number in a reference changes no meaning.
    if after.aspect != "words" or any(not claim.holds for claim in find_all(new, Claim)):
        return False
    if appearance(old, _is_link) == appearance(new, _is_link):
        return False
    if same_sources and after.is_paragraph and before.span.file == after.span.file:
        # From the same line, whatever differs was computed. From another, the author has overridden it.
        return before.span == after.span

    def computed(node: object) -> bool:
        """Between two states of the files, a move that differs may have been typed."""
        return _is_value(node) or _is_link(node) or (same_sources and isinstance(node, Line))

    return appearance(old, computed) == appearance(new, computed)


def _is_value(node: object) -> bool:
    return isinstance(node, Styled) and node.style == "value"


def _is_link(node: object) -> bool:
    return isinstance(node, Link | PageReference)


def read_accepted(inputs: Inputs, report: Report) -> dict[str, str]:
    """Each code, with the words that were accepted."""
    if inputs.find(ACCEPTED_FILE) is not None:
        with report.catching(Span(ACCEPTED_FILE)):
            fields = read_yaml(inputs, ACCEPTED_FILE, report)
            if isinstance(fields, Fields):
                return {str(code): str(words) for code, words in fields.items()}
            if fields:
                report.error(
                    "wrong-type", "keys and values are needed here", "write 'CODE: words'", fields.span
                )
    return {}


def accepted_text(earlier: dict[str, str], more: Iterable[Rereading]) -> str:
    return _NOTE + write_yaml(earlier | {each.code: f"{each.kind} {each.id}, {each.after}" for each in more})
