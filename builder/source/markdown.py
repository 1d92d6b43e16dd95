"""Markdown with additions: `{computed}`, `[own words]{claim}` and footnotes. Backticks hold moves."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, image
from markdown_it.token import Token

from builder.diagnostics import Fault
from builder.source.footnotes import FootnoteText, mark_rule, marked_labels, text_rule
from builder.source.located import Scalar

MAX_DEPTH = 40
"""Levels of quotations, emphasis or brackets. A list counts as two, and Markdown drops what lies deeper."""

_TITLE = re.compile(r"""\s(["'])((?:\\.|(?!\1)[^\\])*)\1\s*\)\Z""", re.DOTALL)
_BRACES = re.compile(r"\{([^{}]*)\}")
_SIZE = re.compile(r" ?\{(\s*(?:width|height)\s*[=:][^{}]*)\}")
_QUOTING = re.compile(r"(?<=\n)[ >]+")
_ESCAPED = re.compile(r"\\(?:[0-9]|O-O|[KQRBN♔-♞]?[a-h]?[1-8]?[x×]?[a-h][1-8])")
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


def _plain_text(state: StateInline, silent: bool) -> bool:
    """A backslash before a move or a number says that it is meant as text, and is not printed."""
    if found := _ESCAPED.match(state.src, state.pos, state.posMax):
        state.pos += 1
    return bool(found)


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


def _image(state: StateInline, silent: bool) -> bool:
    """Keeps a picture as it was typed, since Markdown gives its caption without the backslashes.

    What stands in braces after it, such as `width=50%`, is its `meta["size"]`.
    """
    start = state.pos
    if (found := image(state, silent)) and not silent:
        state.tokens[-1].meta["typed"] = state.src[start : state.pos]
        if size := _SIZE.match(state.src, state.pos, state.posMax):
            state.tokens[-1].meta["size"], state.pos = size[1], size.end()
    return found


@cache
def _parser(quotes: str) -> MarkdownIt:
    options = {"html": False, "typographer": True, "quotes": quotes, "maxNesting": MAX_DEPTH}
    parser = MarkdownIt("commonmark", options).enable(["table", "smartquotes"])
    # Each of these would swallow or restyle what a chess author means as plain text.
    parser.disable(["code", "fence", "hr", "reference", "lheading", "html_block", "html_inline", "backticks"])
    parser.inline.ruler.before("escape", "plain_text", _plain_text)
    parser.inline.ruler.before("link", "marked", _marked)
    parser.inline.ruler.before("marked", "footnote_mark", mark_rule)
    parser.block.ruler.before("table", "footnote_text", text_rule, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.at("image", _image)
    return parser


def parse(text: Scalar, quotes: str, *, inline: bool = False, footnotes: bool = False) -> list[Token]:
    """Tokens in which each marked one has `meta["source"]`, its content as a located `Scalar`.

    A picture's caption is in `meta["caption"]`. Raises `Fault` for text that is nested too deep.
    With `footnotes`, a note whose mark is anywhere in the same file is a token with `meta["note"]`.
    """
    parser = _parser(quotes)
    known = {"footnotes": marked_labels(text.file.text)} if footnotes and "[^" in text else {}
    tokens = parser.parseInline(str(text).strip(), known) if inline else parser.parse(str(text), known)
    cursor, lines = 0, [0, *(found.end() for found in re.finditer("\n", text))]
    for block in tokens:
        start = lines[min(block.map[0], len(lines) - 1)] if block.map else cursor
        depths = accumulate(token.nesting for token in block.children or ())
        holds_blocks = block.type in ("list_item_open", "blockquote_open")
        if max(depths, default=0) >= MAX_DEPTH or (holds_blocks and block.level + 1 >= MAX_DEPTH):
            message = f"lists nest {MAX_DEPTH // 2 - 1} deep at most, and other marks {MAX_DEPTH - 1}"
            span = text.span_at(len(text) - len(text[start:].lstrip()))
            raise Fault("too-deep", message, "use fewer levels here", span)
        cursor = max(cursor, start)
        if block.type == "footnote_text" and block.map:
            label, end = text.find(block.content, start), [*lines, len(text)][block.map[1]]
            words = text.slice(label + len(block.content), end)
            if ">" in text[start:label]:
                unquoted = _QUOTING.sub(lambda found: " " * len(found[0]), words)
                words = Scalar(unquoted, words.file, words.start, words.end)
            block.meta["note"] = FootnoteText(
                block.meta["label"], words, text.span_at(label, len(block.content))
            )
        for token in block.children or ():
            if token.type in ("moves", "braces", "claim_close", "stray"):
                cursor = _locate(token, text, cursor)
            elif token.type == "image":
                cursor = _locate_image(token, text, cursor)
            elif token.type == "footnote_mark":
                cursor = max(text.find(token.content, cursor), cursor)
                token.meta["span"] = text.span_at(cursor, len(token.content))
                cursor += len(token.content)
    return tokens


def footnote_texts(tokens: Iterable[Token]) -> list[FootnoteText]:
    return [token.meta["note"] for token in tokens if token.type == "footnote_text"]


def _locate_image(token: Token, text: Scalar, cursor: int) -> int:
    typed = token.meta["typed"]
    if title := _TITLE.search(typed):
        start = max(text.find(title[1] + title[2].partition("\n")[0], cursor), cursor) + 1
        token.meta["caption"] = Scalar(title[2], text.file, text.slice(start, start).start, text.end)
    last_line = typed.rpartition("\n")[2].lstrip()
    return end + len(last_line) if (end := text.find(last_line, cursor)) >= 0 else cursor


def _locate(token: Token, text: Scalar, cursor: int) -> int:
    content = token.meta.get("claim", token.content)
    # With its first word, so that a brace in a link's address or title is not taken for it.
    opening = token.markup + re.split(r"[\s|]", content, maxsplit=1)[0]
    start = text.find(opening, cursor)
    while start > 0 and text[start - 1] == "\\" and text[start - 2 : start] != "\\\\":
        start = text.find(opening, start + 1)
    start = start if start >= 0 else cursor
    if token.type == "stray":
        token.meta["source"] = text.slice(start, start + 1)
        return start + 1
    end = max(text.find("`" if token.markup == "`" else "}", start + 1), start)
    token.meta["source"] = Scalar(content, text.file, text.slice(start, end).start + 1, text.end)
    token.meta["span"] = text.span_at(start, end + 1 - start)
    return end + 1
