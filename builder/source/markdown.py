"""Markdown with two additions: `{computed}` and `[own words]{claim}`. Backticks hold moves."""

from __future__ import annotations

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from builder.source.located import Scalar

_BRACES = re.compile(r"\{([^{}]*)\}")
_BACKTICKS = re.compile(r"`([^`]*)`")


def _marked(state: StateInline, silent: bool) -> bool:
    """Tokens `moves`, `braces`, `claim_open` and `claim_close`, and `stray` for an unmatched mark."""
    opener = state.src[state.pos]
    if opener == "[":
        return _own_words(state, silent)
    if opener not in "`{}":
        return False
    found = (_BACKTICKS if opener == "`" else _BRACES).match(state.src, state.pos, state.posMax)
    if not silent:
        token = state.push("stray" if not found else "moves" if opener == "`" else "braces", "", 0)
        token.content, token.markup = found[1] if found else "", opener
    state.pos = found.end() if found else state.pos + 1
    return True


def _own_words(state: StateInline, silent: bool) -> bool:
    end = state.md.helpers.parseLinkLabel(state, state.pos)
    claim = _BRACES.match(state.src, end + 1, state.posMax) if end >= 0 else None
    if not claim:
        return False
    if not silent:
        limit, state.pos, state.posMax = state.posMax, state.pos + 1, end
        state.push("claim_open", "", 1)
        state.md.inline.tokenize(state)
        closing = state.push("claim_close", "", -1)
        closing.meta["claim"], closing.markup = claim[1], "{"
        state.posMax = limit
    state.pos = claim.end()
    return True


@cache
def _parser(quotes: str) -> MarkdownIt:
    options = {"html": False, "typographer": True, "quotes": quotes, "maxNesting": 40}
    parser = MarkdownIt("commonmark", options).enable(["table", "smartquotes"])
    # Each of these would swallow or restyle what a chess author means as plain text.
    parser.disable(["code", "fence", "hr", "reference", "lheading", "html_block", "html_inline", "backticks"])
    parser.inline.ruler.before("link", "marked", _marked)
    return parser


def parse(text: Scalar, quotes: str, *, inline: bool = False) -> list[Token]:
    """Tokens in which each marked one has `meta["source"]`, its content as a located `Scalar`."""
    parser = _parser(quotes)
    tokens = parser.parseInline(str(text).strip()) if inline else parser.parse(str(text))
    cursor = 0
    for block in tokens:
        for token in block.children or ():
            if token.type in ("moves", "braces", "claim_close", "stray"):
                cursor = _locate(token, text, cursor)
    return tokens


def _locate(token: Token, text: Scalar, cursor: int) -> int:
    start = text.find(token.markup, cursor)
    while start > 0 and text[start - 1] == "\\" and text[start - 2 : start] != "\\\\":
        start = text.find(token.markup, start + 1)
    start = start if start >= 0 else cursor
    if token.type == "stray":
        token.meta["source"] = text.slice(start, start + 1)
        return start + 1
    content = token.meta.get("claim", token.content)
    end = max(text.find("`" if token.markup == "`" else "}", start + 1), start)
    token.meta["source"] = Scalar(content, text.file, text.slice(start, end).start + 1, text.end)
    token.meta["span"] = text.span_at(start, end + 1 - start)
    return end + 1
