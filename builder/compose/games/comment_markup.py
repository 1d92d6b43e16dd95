"""Emphasis and links in a game's comments, for a book or a game that asks for them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from builder.compose.edition import EditionContext
from builder.compose.prose.addresses import with_links
from builder.diagnostics import Span, suggest
from builder.document import Inline, Inlines, Link, Styled
from builder.source.markdown import MAX_DEPTH


@cache
def _parser() -> MarkdownIt:
    """Nothing else of Markdown: a comment that starts with `1.` is no list."""
    return MarkdownIt("zero", {"maxNesting": MAX_DEPTH}).enable(["emphasis", "link", "escape"])


def marked_up(
    edition: EditionContext,
    paragraphs: Sequence[str],
    read: Callable[[list[str]], list[Inlines]],
    locate: Callable[[str, int, int], Span],
) -> list[Inlines]:
    """`read` finds the moves in the stretches of words between the marks, all of one comment at once."""
    parsed = [_tokens(text) for text in paragraphs]
    words = iter(read([token.content for tokens in parsed for token in tokens if token.type == "text"]))

    def enclosed(text: str, tokens: Iterator[Token], in_link: bool = False) -> Inlines:
        parts: list[Inline] = []
        for token in tokens:
            if token.nesting < 0:
                break
            if token.type == "text":
                parts += next(words) if in_link else with_links(next(words))
            elif token.type == "link_open":
                children, address = enclosed(text, tokens, True), str(token.attrs["href"])
                target = _target(edition, address, locate(text, max(0, text.find(f"]({address}")), 1))
                parts += [Link(target, children)] if target and children else children
            else:
                children = enclosed(text, tokens, in_link)
                parts.append(Styled("strong" if token.type == "strong_open" else "emphasis", children))
        return tuple(parts)

    return [enclosed(text, iter(tokens)) for text, tokens in zip(paragraphs, parsed, strict=True)]


def _tokens(text: str) -> list[Token]:
    """Marks that nest too deep to be meant, or that leave no words, print as they were typed."""
    tokens = _parser().parseInline(text)[0].children or []
    tokens = [token for token in tokens if token.nesting or token.content]
    deepest = max(accumulate(token.nesting for token in tokens), default=0)
    if deepest >= MAX_DEPTH or not any(token.content for token in tokens):
        return [Token("text", "", 0, content=text)]
    return tokens


def _target(edition: EditionContext, address: str, span: Span) -> str:
    if re.match(r"(?i)https?://|mailto:", address):
        return address
    anchors = {f"#{name}": f"#{kind}-{name}" for kind, name in edition.outline.numbers}
    if (target := unquote(address)) not in anchors:
        hint = suggest(target, anchors) if target.startswith("#") else "link to https://…, mailto:… or #id"
        edition.report.error("bad-link", f"'{target}' leads nowhere in this edition", hint, span)
    return anchors.get(target, "")
