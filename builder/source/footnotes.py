"""Footnotes in Markdown: a mark `[^a]` in the text, and a paragraph that starts `[^a]:`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from builder.diagnostics import Span
from builder.source.located import Scalar

MARK = re.compile(r"\[\^([\w.-]{1,40})\](?![({])")
_OPENING = re.compile(MARK.pattern + ":")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


@dataclass(frozen=True)
class FootnoteText:
    """`span` is that of its label."""

    label: str
    text: Scalar
    span: Span

    @property
    def paragraphs(self) -> list[Scalar]:
        edges = [0, *(at for gap in _BLANK_LINE.finditer(self.text) for at in gap.span()), len(self.text)]
        pieces = (self.text.slice(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))
        return [piece for piece in pieces if piece.strip()]


@lru_cache(maxsize=4)
def marked_labels(text: str) -> frozenset[str]:
    """The labels in a file's text, apart from those that open a note."""
    return frozenset(
        found[1]
        for found in MARK.finditer(text)
        if text[found.end() : found.end() + 1] != ":"
        or text[found.start() - 1 : found.start()].strip("\"' \n")
    )


def mark_rule(state: StateInline, silent: bool) -> bool:
    """The token `footnote_mark`. To a link's label, which is measured silently, it is a pair of brackets."""
    if (
        silent
        or "footnotes" not in state.env
        or not (found := MARK.match(state.src, state.pos, state.posMax))
    ):
        return False
    token = state.push("footnote_mark", "", 0)
    token.content, token.meta["label"], state.pos = found[0], found[1], found.end()
    return True


def text_rule(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """The token `footnote_text`, for a label in `env["footnotes"]`. It takes in indented paragraphs."""

    def opening(line: int) -> re.Match[str] | None:
        return _OPENING.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])

    if not (found := opening(first)) or found[1] not in state.env.get("footnotes", ()):
        return False
    if silent:
        return True
    last, others = first, state.md.block.ruler.getRules("paragraph")
    for line in range(first + 1, end):
        if state.isEmpty(line):
            continue
        indented = state.sCount[line] >= state.sCount[first] + 2
        if opening(line) or not (
            indented or (line == last + 1 and not any(rule(state, line, end, True) for rule in others))
        ):
            break
        last = line
    token = state.push("footnote_text", "", 0)
    token.content, token.meta["label"], token.map = found[0], found[1], [first, last + 1]
    state.line = last + 1
    return True
