"""A whole book in order: title, contents, key, chapters, solutions and back matter."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from builder.document import (
    Book,
    Chapter,
    Exercises,
    IndexEntry,
    Inline,
    Link,
    PageReference,
    Styled,
    Text,
    find_all,
)
from builder.publish.docx.blocks import BlockWriter, Elements, strong
from builder.publish.docx.package import WordPackage
from builder.publish.docx.styles import ParagraphStyle as Style
from builder.publish.hypertext import back_matter, places_in
from builder.publish.job import Job
from builder.publish.symbol_key import key_groups
from builder.publish.wording import generated_word


class Manuscript:
    def __init__(self, book: Book, job: Job) -> None:
        self._book, self._job, self._package = book, job, WordPackage(book, job)
        self._writer = BlockWriter(book, job, self._package)
        self._text, self._paragraph = self._writer.text, self._writer.text.paragraph
        self._places = places_in(tuple(block for chapter in book.chapters for block in chapter.body), "")
        self._contents: list[tuple[str, str]] = []

    def write(self) -> bytes:
        book, body = self._book, self._package.body
        layout = book.design.layout
        if layout != "worksheet":
            body.extend(self._title_page())
        if book.design.for_pupils:
            name, date = book.words["puzzle_name"], book.words["puzzle_date"]
            body.append(self._paragraph(Style.NAME_LINE, f"{name} ", "\t", f"\u2003{date} ", "\t"))
        contents_at = len(body)
        if layout == "book":
            body.extend(self._key())
        for done, chapter in enumerate(book.chapters):
            self._job.progress("Writing the Word file", done, len(book.chapters))
            body.extend(self._chapter(chapter))
        body.extend(self._back_matter())
        if not len(body) or body[-1].tag.endswith("}tbl"):
            # Word refuses a document that does not end with a paragraph.
            body.append(self._paragraph(Style.TABLE_NOTE))
        if layout != "worksheet" and len(self._contents) > 1:
            body[contents_at:contents_at] = list(self._table_of_contents())
        self._writer.pictures.finish()
        for anchor in sorted(self._text.linked - self._text.marked.keys()):
            hint = "link to a chapter, position, exercise or game that is in this edition"
            self._job.report.error(
                "missing-anchor", f"there is nothing called '{anchor}' to link to", hint, book.span
            )
        return self._package.save()

    def _title_page(self) -> Elements:
        book = self._book
        isbn = book.isbn and generated_word(book, "page_isbn", number=book.isbn)
        imprint = book.author, book.edition_title, " · ".join(filter(None, [book.publisher, book.year])), isbn
        yield self._paragraph(Style.TITLE, book.title)
        if book.subtitle:
            yield self._paragraph(Style.SUBTITLE, book.subtitle)
        yield from (self._paragraph(Style.IMPRINT, line) for line in imprint if line)
        yield from self._writer.blocks(book.copyright, Style.IMPRINT)

    def _table_of_contents(self) -> Elements:
        """Page references, and not a TOC field, whose numbers LibreOffice would leave unfilled."""
        yield self._paragraph(Style.CONTENTS, self._book.words["page_contents"])
        for anchor, title in self._contents:
            link = Link(f"#{anchor}", (Text(title),))
            yield self._paragraph(Style.CONTENTS_LINE, link, "\t", PageReference(anchor, ""))

    def _opening(self, anchor: str, title: str, style: Style = Style.CHAPTER) -> Elements:
        self._text.mark(anchor)
        self._contents.append((anchor, title))
        yield self._paragraph(style, title)

    def _matter(self, name: str) -> Elements:
        return self._opening(f"matter-{name}", self._book.words[f"page_{name}"])

    def _chapter(self, chapter: Chapter) -> Elements:
        numbered = len(self._book.chapters) > 1 and self._book.design.layout != "worksheet"
        label = chapter.label or (chapter.number if numbered else None)
        title = f"{label}\u2002{chapter.title}" if label else chapter.title
        yield from self._opening(
            chapter.anchor, title, style=Style.PART if chapter.kind == "part" else Style.CHAPTER
        )
        if chapter.subtitle:
            yield self._paragraph(Style.SUBTITLE, chapter.subtitle)
        body = list(chapter.body)
        # A chapter of exercises needs no second title saying so.
        if body and isinstance(body[0], Exercises):
            body[0] = replace(body[0], title="")
        yield from self._writer.blocks(body)

    def _key(self) -> Elements:
        groups = key_groups(self._book)
        if groups:
            yield from self._matter("key")
        for group in groups:
            yield self._paragraph(Style.SECTION, f"{group.symbol} {group.title}".strip())
            for sign, meaning in group.lines:
                line = self._paragraph(Style.ENTRY, sign if isinstance(sign, str) else "", "\t", meaning)
                if not isinstance(sign, str):
                    line.insert(1, self._writer.pictures.arrow(sign.role, meaning))
                yield line

    def _back_matter(self) -> Elements:
        book, writer = self._book, self._writer
        if writer.unsolved:
            opening = list(self._matter("solutions"))
            opening[0].pPr.pageBreakBefore_val = True
            yield from opening
            yield from writer.solutions(writer.unsolved)
        for name in back_matter(book):
            if name == "glossary":
                yield from self._matter(name)
                for entry in book.glossary:
                    yield self._paragraph(Style.ENTRY, strong(entry.term), "\u2002", *entry.meaning)
            elif name == "bibliography":
                yield from self._matter(name)
                yield from writer.blocks(book.bibliography, Style.ENTRY)
            elif name == "colophon":
                if book.colophon and book.design.layout != "worksheet":
                    yield from self._matter(name)
                    yield from writer.blocks(book.colophon)
            elif name != "key" and book.design.layout == "book":
                yield from self._matter(name)
                entries: tuple[IndexEntry, ...] = getattr(book, name)
                if any(entry.strong for entry in find_all(entries, IndexEntry)):
                    yield self._paragraph(Style.CAPTION, book.words["page_had_white"])
                yield from self._index(entries)

    def _index(self, entries: Iterable[IndexEntry], style: Style = Style.INDEX) -> Elements:
        """By the numbers of games and positions, which stay right however the text is edited."""
        for entry in entries:
            line: list[Inline | str] = [entry.heading]
            for at, anchor in enumerate(entry.anchors):
                place = self._place(anchor, self._places[entry.anchors[at - 1]].kind if at else "")
                line += [
                    ", " if at else "\u2002",
                    Styled("strong", (place,)) if anchor in entry.strong else place,
                ]
            yield self._paragraph(style, *line)
            yield from self._index(entry.entries, Style.INDEX_2)

    def _place(self, anchor: str, previous_kind: str) -> Inline:
        """As in `Game 3, 7, Position 2`. A section of a repertoire has no number, so it gives its page."""
        if not (place := self._places[anchor]).kind:
            return PageReference(anchor, "")
        label = generated_word(self._book, f"site_{place.kind}", number=place.number)
        shown = str(place.number) if place.kind == previous_kind else label.replace(" ", "\u00a0")
        return Link(f"#{anchor}", (Text(shown),))
