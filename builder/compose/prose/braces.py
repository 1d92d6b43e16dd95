"""What stands in braces: a value to print, or a claim to check."""

from __future__ import annotations

import re
from dataclasses import replace
from difflib import get_close_matches

import chess

from builder.compose.prose.claims import CLAIMS, Verdict
from builder.compose.prose.context import ProseContext
from builder.compose.prose.engine_claims import (
    after_pass,  # importing it also adds its claims to the list
)
from builder.compose.prose.values import VALUES
from builder.compose.wording import variable
from builder.diagnostics import Diagnostic, Fault, Span
from builder.document import Claim, Inline, Inlines, Text
from builder.formulas import QUADRANTS
from builder.source.lines import Variations
from builder.source.located import Scalar

_LONGEST = 300


def compute(context: ProseContext, source: Scalar, span: Span, own_words: Inlines | None = None) -> Inlines:
    """A false claim goes to the report, and still comes back, marked, for drafts and diffs."""
    text = source.slice(len(source) - len(source.lstrip()), len(source.rstrip()))
    statement = " ".join(text.split())
    if len(text) <= _LONGEST:
        if own_words is None and (value := VALUES.look_up(context, text)):
            return value[0].inlines
        if claim := CLAIMS.look_up(context, text):
            verdict, groups, match = claim
            _report(context, verdict, span)
            children = _as_typed(context, text, groups, match) if own_words is None else own_words
            instead = "" if verdict.holds else verdict.instead
            return (Claim(children, statement, verdict.holds, own_words is not None, span, instead),)
    examples = CLAIMS.examples + (VALUES.examples if own_words is None else [])
    near = get_close_matches(statement[:_LONGEST], examples, n=2, cutoff=0)
    hint = "the nearest are " + " and ".join(f"{{{each}}}" for each in near) + r"; write \{ for a plain brace"
    kind = "a known value or claim" if own_words is None else "a known claim"
    raise Fault("unknown-phrase", f"'{statement[:80]}' is not {kind}", hint)


def _report(context: ProseContext, verdict: Verdict, span: Span) -> None:
    if not verdict.holds:
        edition = context.edition
        hint = f"in {edition.id}, {verdict.figures}" if verdict.figures else f"reword this for {edition.id}"
        edition.report.add(
            Diagnostic("warning" if edition.draft else "error", "false-claim", verdict.instead, hint, span)
        )


def _as_typed(
    context: ProseContext, text: Scalar, groups: dict[str, Scalar], match: re.Match[str]
) -> Inlines:
    """The claim's own wording, with its moves and symbols set as such."""
    parts: list[Inline] = []
    cursor = 0
    for group, word in groups.items():
        if shown := _show(context, group, word):
            parts += [Text(re.sub(r"\s+", " ", text[cursor : match.start(group)])), *shown]
            cursor = match.end(group)
    parts.append(Text(re.sub(r"\s+", " ", text[cursor:])))
    return tuple(part for part in parts if part != Text(""))


def _show(context: ProseContext, group: str, word: Scalar) -> Inlines:
    scored = context.scored
    if group == "name":
        return variable(context.edition.formula(word).symbol)
    if group in ("move", "other") and word not in QUADRANTS:
        return (context.variations.play(word),)
    if group == "threat":
        passed = after_pass(scored.board)
        line = Variations(passed, scored.anchor).play(word)
        dots = "..." if passed.turn == chess.BLACK else ""
        return (replace(line, plies=(replace(line.plies[0], number=line.plies[0].number or dots),)),)
    if group in ("left", "right") and word[0].isalpha() and (value := VALUES.look_up(context, word)):
        return value[0].inlines
    return ()
