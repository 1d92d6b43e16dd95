"""What stands in braces: a value to print, or a claim to check."""

from __future__ import annotations

import re
from dataclasses import replace
from difflib import get_close_matches

import chess

from builder.compose.prose.claims import CLAIM_BOOK, Finding
from builder.compose.prose.context import ProseContext
from builder.compose.prose.engine_claims import (
    after_pass,  # importing it also adds its claims to the phrasebook
)
from builder.compose.prose.values import VALUE_BOOK
from builder.compose.wording import variable
from builder.diagnostics import Diagnostic, Fault, Span
from builder.document import Claim, Inline, Inlines, Text
from builder.formulas import QUADRANTS
from builder.source.lines import Variations
from builder.source.located import Scalar

_LONGEST = 300


def compute(reading: ProseContext, source: Scalar, span: Span, own_words: Inlines | None = None) -> Inlines:
    """A false claim goes to the report, and still comes back, marked, for drafts and diffs."""
    text = source.slice(len(source) - len(source.lstrip()), len(source.rstrip()))
    statement = " ".join(text.split())
    if len(text) <= _LONGEST:
        if own_words is None and (value := VALUE_BOOK.look_up(reading, text)):
            return value[0].inlines
        if claim := CLAIM_BOOK.look_up(reading, text):
            finding, words, match = claim
            _report(reading, finding, span)
            children = _as_typed(reading, text, words, match) if own_words is None else own_words
            instead = "" if finding.holds else finding.instead
            return (Claim(children, statement, finding.holds, own_words is not None, span, instead),)
    examples = CLAIM_BOOK.examples + (VALUE_BOOK.examples if own_words is None else [])
    near = get_close_matches(statement[:_LONGEST], examples, n=2, cutoff=0)
    hint = "the nearest are " + " and ".join(f"{{{each}}}" for each in near) + r"; write \{ for a plain brace"
    kind = "a known value or claim" if own_words is None else "a known claim"
    raise Fault("unknown-phrase", f"'{statement[:80]}' is not {kind}", hint)


def _report(reading: ProseContext, finding: Finding, span: Span) -> None:
    if not finding.holds:
        edition = reading.edition
        hint = f"in {edition.id}, {finding.figures}" if finding.figures else f"reword this for {edition.id}"
        edition.report.add(
            Diagnostic("warning" if edition.draft else "error", "false-claim", finding.instead, hint, span)
        )


def _as_typed(reading: ProseContext, text: Scalar, words: dict[str, Scalar], match: re.Match[str]) -> Inlines:
    """The claim's own wording, with its moves and symbols set as such."""
    parts: list[Inline] = []
    cursor = 0
    for group, word in words.items():
        if shown := _show(reading, group, word):
            parts += [Text(re.sub(r"\s+", " ", text[cursor : match.start(group)])), *shown]
            cursor = match.end(group)
    parts.append(Text(re.sub(r"\s+", " ", text[cursor:])))
    return tuple(part for part in parts if part != Text(""))


def _show(reading: ProseContext, group: str, word: Scalar) -> Inlines:
    scene = reading.scene
    if group == "name":
        return variable(reading.edition.formula(word).symbol)
    if group in ("move", "other") and word not in QUADRANTS:
        return (reading.variations.play(word),)
    if group == "threat":
        passed = after_pass(scene.board)
        line = Variations(passed, scene.anchor).play(word)
        dots = "..." if passed.turn == chess.BLACK else ""
        return (replace(line, plies=(replace(line.plies[0], number=line.plies[0].number or dots),)),)
    if group in ("left", "right") and word[0].isalpha() and (value := VALUE_BOOK.look_up(reading, word)):
        return value[0].inlines
    return ()
