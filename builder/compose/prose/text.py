"""An author's Markdown to document nodes, with every move played and everything in braces computed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Literal, cast
from urllib.parse import unquote

from markdown_it.token import Token

from builder.compose.prose.addresses import with_links
from builder.compose.prose.braces import compute
from builder.compose.prose.context import ProseContext
from builder.compose.prose.game_claims import marked_line
from builder.compose.prose.page_references import without_repeated_names
from builder.compose.prose.prose_lint import check_named_pieces, check_table_rows, warn_of_typed_figures
from builder.diagnostics import Fault, Report, Span, suggest
from builder.document import (
    Block,
    Blocks,
    Break,
    Footnote,
    Heading,
    Image,
    Inline,
    Inlines,
    Link,
    Listing,
    Paragraph,
    Quotation,
    Styled,
    Table,
    Text,
    find_all,
    rewritten,
)
from builder.source import markdown
from builder.source.footnotes import FootnoteText, marked_labels
from builder.source.located import Scalar
from builder.source.sizes import read_width

_ALIGN: dict[str, Literal["left", "center", "right"]] = {
    "text-align:center": "center",
    "text-align:right": "right",
}
_PICTURES = (".png", ".jpg", ".jpeg", ".svg")


def compose_prose(context: ProseContext, text: Scalar | None) -> Blocks:
    """Faults go to the edition's report; what is sound still comes back."""
    if text is None or not context.edition.with_prose:
        return ()
    warn_of_typed_figures(context.edition, text)
    with context.edition.report.catching():
        tokens = markdown.parse(text, context.words.quotes, footnotes=bool(context.edition.footnotes))
        check_table_rows(context.edition.report, text, tokens)
        composer = _ProseComposer(context, text)
        composer.notes = markdown.footnote_texts(tokens)
        blocks = composer.blocks(iter(tokens))
        check_named_pieces(context, text, (note.text for note in composer.notes))
        return blocks
    return ()


def compose_phrase(context: ProseContext, text: Scalar | None) -> Inlines:
    """A caption or a task: prose without paragraphs."""
    if text is None:
        return ()
    warn_of_typed_figures(context.edition, text)
    inlines = _ProseComposer(context, text).phrase()
    check_named_pieces(context, text)
    return inlines


class _ProseComposer:
    def __init__(self, context: ProseContext, text: Scalar, report: Report | None = None) -> None:
        self.context, self.text, self.report = context, text, report or context.edition.report
        self.bold, self.in_footnote = 0, False
        self.notes: list[FootnoteText] = []

    def phrase(self) -> Inlines:
        with self.report.catching():
            quotes, footnotes = self.context.words.quotes, bool(self.context.edition.footnotes)
            (token,) = markdown.parse(self.text, quotes, inline=True, footnotes=footnotes)
            return self.inlines(iter(token.children or ()))
        return ()

    def blocks(self, tokens: Iterator[Token]) -> Blocks:
        """Up to the token that closes the enclosing block."""
        blocks: list[Block] = []
        for token in tokens:
            if token.nesting < 0:
                break
            if token.type == "paragraph_open":
                blocks += self.paragraph(self.content(tokens), self.start_of(token))
            elif token.type == "heading_open":
                level = min(3, max(2, int(token.tag[1])))
                blocks.append(Heading(level, self.inlines(iter(self.content(tokens))), self.start_of(token)))
            elif token.type == "blockquote_open":
                blocks.append(Quotation(self.blocks(tokens)))
            elif token.type == "table_open":
                blocks.append(self.table(tokens))
            elif token.type == "footnote_text" and (footnotes := self.context.edition.footnotes):
                footnotes.take_out(token.meta["note"])
            else:
                blocks += self.lists(tokens)
        return tuple(blocks)

    def lists(self, tokens: Iterator[Token]) -> list[Listing]:
        """Markdown would renumber `12.` and `15.` as 12 and 13, so a jump starts another list.

        Only the habit of writing `1.` before every item is renumbered.
        """
        runs: list[tuple[int | None, list[Blocks]]] = []
        while (item := next(tokens)).nesting > 0:
            number = int(item.info) if item.info else None
            start, items = runs[-1] if runs else (None, [])
            if not runs or (start is not None and number != start + len(items) and not number == start == 1):
                runs.append((number, items := []))
            items.append(self.blocks(tokens))
        return [Listing(tuple(items), start) for start, items in runs]

    def content(self, tokens: Iterator[Token]) -> list[Token]:
        inline, _closing = next(tokens), next(tokens)
        return inline.children or []

    def paragraph(self, tokens: list[Token], span: Span) -> Blocks:
        if [token.type for token in tokens] != ["image"]:
            return (Paragraph(with_links(self.inlines(iter(tokens))), span=span),)
        path = unquote(str(tokens[0].attrs["src"]))
        with self.report.catching(self.find(path)):
            return (self.image(tokens[0], path),)
        return ()

    def image(self, token: Token, path: str) -> Image:
        inputs = self.context.edition.sources.inputs
        if re.match(r"\w+:|//", path):
            raise Fault(
                "outside-project", "nothing is fetched from an address", "copy the picture into content/"
            )
        hint = "give a PNG, JPEG or SVG file's path from the project's folder, like content/images/a.png"
        if path.startswith("../"):
            raise Fault("outside-project", f"'{path}' is outside the project", hint)
        if inputs.find(path) is None or PurePosixPath(path).suffix.lower() not in _PICTURES:
            raise Fault("missing-image", f"there is no picture '{path}'", hint)
        if not token.content.strip():
            raise Fault("missing-alt", "this picture has no description", "write ![what it shows](path)")
        picture = Image(inputs.normal(path), token.content, self.find(path), self.caption(token))
        if "size" in token.meta:
            with self.report.catching(self.find(token.meta["size"].strip())):
                width, unit = read_width(token.meta["size"])
                return replace(picture, width=width, unit=unit)
        return picture

    def caption(self, picture: Token) -> Inlines:
        """A caption is plain words unless it holds moves or braces that can be read."""
        if re.search(r"[`{]|\[\^", typed := picture.meta.get("caption", "")):
            faults = Report()
            composer = _ProseComposer(self.context, typed, faults)
            composer.notes = self.notes
            inlines = composer.phrase()
            if not faults.failed:
                self.report.extend(faults)
                return inlines
            self.report.extend(replace(fault, severity="warning") for fault in faults)
        title = self.context.words.title(str(picture.attrs.get("title", "")))
        return (Text(title),) if title else ()

    def table(self, tokens: Iterator[Token]) -> Table:
        rows: list[list[Inlines]] = []
        align = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "th_open":
                align.append(_ALIGN.get(str(token.attrs.get("style")), "left"))
            elif token.type == "inline":
                rows[-1].append(self.inlines(iter(token.children or ())))
        return Table(tuple(rows[0]), tuple(map(tuple, rows[1:])), tuple(align), span=self.find("|"))

    def inlines(self, tokens: Iterator[Token]) -> Inlines:
        return self.enclosed(tokens)[0]

    def enclosed(self, tokens: Iterator[Token]) -> tuple[Inlines, Token | None]:
        """The inlines up to a closing token, and that token."""
        parts: list[Inline] = []
        for token in tokens:
            if token.nesting < 0:
                return without_repeated_names(self.context.words, tuple(parts)), token
            for part in self.inline(token, tokens):
                if parts and isinstance(part, Text) and isinstance(last := parts[-1], Text):
                    parts[-1] = replace(last, text=last.text + part.text)
                elif part != Text(""):
                    parts.append(part)
        return without_repeated_names(self.context.words, tuple(parts)), None

    def inline(self, token: Token, rest: Iterator[Token]) -> Inlines:
        if token.type in ("text", "softbreak"):
            return (Text(token.content if token.type == "text" else " "),)
        if token.type == "hardbreak":
            return (Break(),)
        if token.type == "footnote_mark":
            return self.footnote(token)
        if token.nesting == 0:
            return self.marked(token)
        self.bold += token.type == "strong_open"
        children, closing = self.enclosed(rest)
        self.bold -= token.type == "strong_open"
        if token.type == "link_open":
            # A mark is a link itself, so it follows the one that it was typed in.
            marks = tuple(find_all(children, Footnote))
            words = rewritten(children, Footnote, lambda _: cast(Footnote, Text(""))) if marks else children
            return (*self.link(str(token.attrs["href"]), words), *marks)
        if token.type == "claim_open" and closing:
            return self.marked(closing, children)
        return (Styled("strong" if token.type == "strong_open" else "emphasis", children),)

    def footnote(self, mark: Token) -> Inlines:
        """A mark without a note prints as it was typed."""
        footnotes, label, span = self.context.edition.footnotes, mark.meta["label"], mark.meta["span"]
        note = footnotes.find(label, span, self.notes) if footnotes and not self.in_footnote else None
        if note and note.paragraphs:
            context, body = self.context.for_footnote(), list[Inline]()
            for text in note.paragraphs:
                composer = _ProseComposer(context, text, self.report)
                composer.in_footnote = True
                body += (Break(), *with_links(composer.phrase()))
            check_named_pieces(context, note.text)
            return (Footnote(tuple(body[1:]), note.span),)
        if self.in_footnote:
            self.report.warning("missing-footnote", "a footnote cannot have a footnote", "join the two", span)
        elif label not in marked_labels(self.text.file.text):
            message = f"no mark leads to this note {mark.content}, so it prints as a paragraph"
            self.report.warning("unused-footnote", message, f"put {mark.content} where it belongs", span)
        else:
            hint = f"add a paragraph that starts '{mark.content}: '"
            self.report.warning("missing-footnote", f"the footnote {mark.content} has no text", hint, span)
        return (Text(mark.content),)

    def marked(self, token: Token, own_words: Inlines | None = None) -> Inlines:
        source: Scalar = token.meta.get("source") or self.text
        with self.report.catching(token.meta.get("span") or self.find("![")):
            if token.type == "image":
                raise Fault(
                    "inline-image", "a picture stands inside a paragraph", "give it a paragraph of its own"
                )
            if token.type == "stray":
                hint = f"close it in the same paragraph, or write \\{token.markup} for the sign itself"
                raise Fault("unclosed-mark", f"this {token.markup} has no partner", hint, source.span)
            if token.type == "moves":
                return (marked_line(self.context, source, bold=bool(self.bold)),)
            return compute(self.context, source, token.meta["span"], own_words)
        return own_words or (Text(token.content),)

    def link(self, address: str, children: Inlines) -> Inlines:
        if re.match(r"(?i)https?://|mailto:", address):
            return (Link(address, children),)
        anchors = {f"#{name}": f"#{kind}-{name}" for kind, name in self.context.edition.outline.numbers}
        if (target := unquote(address)) in anchors:
            return (Link(anchors[target], children),)
        hint = suggest(target, anchors) if target.startswith("#") else "link to https://…, mailto:… or #id"
        self.report.error("bad-link", f"'{target}' leads nowhere in this edition", hint, self.find(target))
        return children

    def start_of(self, block: Token) -> Span:
        rest = self.text.split("\n", block.map[0] if block.map else 0)[-1]
        return self.text.span_at(len(self.text) - len(rest.lstrip()))

    def find(self, part: str) -> Span:
        return self.text.span_at(max(self.text.find(part), 0), len(part))
