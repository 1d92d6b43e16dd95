"""What stands in braces: a value to print, or a claim to check."""

from __future__ import annotations

import re
from dataclasses import replace
from difflib import get_close_matches

import chess

from builder.compose.prose import board_claims, engine_claims, study_claims  # noqa: F401  (they add claims)
from builder.compose.prose.board_facts import after_pass
from builder.compose.prose.claims import CLAIMS, Verdict
from builder.compose.prose.context import PatternMatch, ProseContext
from builder.compose.prose.game_claims import marked_line
from builder.compose.prose.values import VALUES
from builder.compose.wording import variable
from builder.diagnostics import Diagnostic, Fault, Span
from builder.document import Claim, Inline, Inlines, Text
from builder.formulas import GREEK, QUADRANTS
from builder.source.lines import Variations
from builder.source.located import Scalar

_LONGEST = 300
_PLACE = re.compile(
    r"(?:[Tt]hen|[Nn]ow)\s+|(?P<after>[Aa]fter)\s+`?(?P<moves>[^,`]+?)`?"
    r"(?:(?P<comma>,)\s*|\s+(?=(?:the|[Ww]hite|[Bb]lack|material)\b))"
)
_STOP = re.compile(r"(?<=[\w+#!?])[.,;:]\Z")
_SIDE = re.compile(r"\b(?:white|black)\b(?!\s+(?:[a-h][1-8]?[-\s])?(?:pawn|knight|bishop|rook|queen|king))")


def compute(context: ProseContext, source: Scalar, span: Span, own_words: Inlines | None = None) -> Inlines:
    """A false claim goes to the report, and still comes back, marked, for drafts and diffs."""
    text = source.slice(len(source) - len(source.lstrip()), len(source.rstrip()))
    statement = " ".join(text.split())
    context.file = span.file
    if len(text) <= _LONGEST:
        if own_words is None and (value := VALUES.look_up(context, text)):
            return value.outcome.inlines
        opening, context, text = _place(context, text)
        # A sentence's own stop often slips inside the braces.
        stop = found[0] if (found := _STOP.search(text)) else ""
        text = text.slice(0, len(text) - len(stop))
        if claim := CLAIMS.look_up(context, text) or CLAIMS.look_up(context, _with_capital_sides(text)):
            verdict = claim.outcome
            _report(context, verdict, span)
            children = (*opening, *_as_typed(text, claim)) if own_words is None else own_words
            instead = "" if verdict.holds else verdict.instead
            checked = Claim(children, statement, verdict.holds, own_words is not None, span, instead)
            return (checked, Text(stop)) if stop and own_words is None else (checked,)
    examples = CLAIMS.examples + (VALUES.examples if own_words is None else [])
    near = get_close_matches(text[:_LONGEST], examples, n=2, cutoff=0)
    hint = "the nearest are " + " and ".join(f"{{{each}}}" for each in near) + r"; write \{ for a plain brace"
    kind = "a known value or claim" if own_words is None else "a known claim"
    raise Fault("unknown-phrase", f"'{statement[:80]}' is not {kind}", hint)


def _place(context: ProseContext, text: Scalar) -> tuple[Inlines, ProseContext, Scalar]:
    """The words that say where a claim holds, the context there, and the claim itself."""
    if not (found := _PLACE.match(text)):
        return (), context, text
    # "Then" only points to the place, which the sentence around the claim has already named.
    opening: Inlines = () if found[0].strip() == "then" else (_typed(found[0]),)
    if found["moves"]:
        line = marked_line(context, text.slice(*found.span("moves")))
        opening = (Text(f"{found['after']} "), line, Text(", " if found["comma"] else " "))
    return opening, context.at(context.latest), text.slice(found.end(), len(text))


def _with_capital_sides(text: Scalar) -> Scalar:
    return Scalar(_SIDE.sub(lambda found: found[0].title(), text), text.file, text.start, text.end)


def _report(context: ProseContext, verdict: Verdict, span: Span) -> None:
    if not verdict.holds:
        edition = context.edition
        hint = f"in {edition.id}, {verdict.figures}" if verdict.figures else f"reword this for {edition.id}"
        edition.report.add(
            Diagnostic("warning" if edition.draft else "error", "false-claim", verdict.instead, hint, span)
        )


def _typed(text: str) -> Text:
    return Text(re.sub(r"\s+", " ", text).replace("'", "’").replace("`", ""))


def _as_typed(text: Scalar, claim: PatternMatch[Verdict]) -> Inlines:
    """The claim's own wording, with its moves and symbols set as such."""
    parts: list[Inline] = []
    cursor = 0
    for group, word in claim.groups.items():
        if shown := claim.outcome.shown.get(group) or _show(claim.context, group, word):
            parts += [_typed(text[cursor : claim.match.start(group)]), *shown]
            cursor = claim.match.end(group)
    parts.append(_typed(text[cursor:]))
    return tuple(part for part in parts if part != Text(""))


def _show(context: ProseContext, group: str, word: Scalar) -> Inlines:
    scored = context.scored
    if group == "letter":
        return variable(GREEK.get(word, str(word)))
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
        return value.outcome.inlines
    return ()
