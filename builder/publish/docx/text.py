"""Paragraphs and what is in them: styled runs, moves, links, page references and footnotes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from typing import assert_never

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.part import Part
from docx.oxml.ns import qn

from builder.document import Book, Break, Claim, Footnote, Inline, Line, Link, PageReference, Styled, Text
from builder.figures.svg import NOT_XML
from builder.notation.symbols import spell_result
from builder.publish.docx.elements import Element, element, field_end, field_start, text_element
from builder.publish.docx.package import WordPackage
from builder.publish.docx.styles import BOLD, ITALIC, CharacterStyle, ParagraphStyle
from builder.publish.fonts import SIGNS
from builder.publish.wording import printed_move

UNKNOWN_PAGE = "000"
"""What a page reference shows until its field is updated, as in a publisher's manuscript."""
_PIECES = re.compile(f"({SIGNS.pattern})")
_STYLES = {
    "emphasis": CharacterStyle.EMPHASIS,
    "strong": CharacterStyle.STRONG,
    "variable": CharacterStyle.VARIABLE,
    "value": CharacterStyle.VALUE,
}


@dataclass(frozen=True, slots=True)
class _Run:
    """How text is set at one point. A run has one style, so outer ones leave only `bold` and `italic`.

    `part` owns the addresses of links.
    """

    part: Part
    paragraph: ParagraphStyle
    style: CharacterStyle | None = None
    bold: bool = False
    italic: bool = False

    def within(self, style: CharacterStyle) -> _Run:
        if self.style == CharacterStyle.FALSE_CLAIM and style != CharacterStyle.FIGURINE:
            return self
        return replace(
            self, style=style, bold=self.bold or style in BOLD, italic=self.italic or style in ITALIC
        )

    def holding(self, *content: Element) -> Element:
        properties = [element("rStyle", val=self.style.id)] if self.style else []
        if self.bold and self.style not in BOLD:
            properties.append(element("b"))
        if self.italic and self.style not in ITALIC:
            properties.append(element("i"))
        return element("r", element("rPr", *properties), *content) if properties else element("r", *content)


class TextWriter:
    """`linked` has the anchors that the text leads to, and `marked` those that it holds."""

    def __init__(self, book: Book, package: WordPackage) -> None:
        self._book, self._package = book, package
        self._footnotes = count(1)
        self._waiting: list[str] = []
        self.linked: set[str] = set()
        self.marked: dict[str, int] = {}

    def mark(self, anchor: str) -> None:
        """Put a bookmark at the start of the next paragraph."""
        if anchor not in self.marked:
            self.marked[anchor] = len(self.marked)
            self._waiting.append(anchor)

    def paragraph(self, style: ParagraphStyle, *content: Inline | str, part: Part | None = None) -> Element:
        """A tab in a bare string is a tab stop."""
        paragraph = element("p", element("pPr", element("pStyle", val=style.id)))
        while self._waiting:
            number = self.marked[anchor := self._waiting.pop(0)]
            paragraph.append(element("bookmarkStart", id=number, name=_bookmark(anchor)))
            paragraph.append(element("bookmarkEnd", id=number))
        run = _Run(part or self._package.part, style)
        for each in content:
            if each == "\t":
                paragraph.append(run.holding(element("tab")))
            else:
                self._write(paragraph, [Text(each) if isinstance(each, str) else each], run)
        return paragraph

    def _write(self, parent: Element, inlines: Iterable[Inline], run: _Run) -> None:
        for node in inlines:
            match node:
                case Text():
                    self._text(parent, node.text, run)
                case Styled():
                    self._write(parent, node.children, run.within(_STYLES[node.style]))
                case Break():
                    parent.append(run.holding(element("br")))
                case Line():
                    self._line(parent, node, run)
                case Link():
                    self._link(parent, node, run)
                case PageReference():
                    self.linked.add(node.anchor)
                    self._text(parent, node.before, run)
                    parent.extend(field_start(rf"PAGEREF {_bookmark(node.anchor)} \h"))
                    parent.extend([run.holding(text_element("t", UNKNOWN_PAGE)), field_end()])
                    self._text(parent, node.after, run)
                case Footnote():
                    self._footnote(parent, node, run)
                case Claim() if node.holds:
                    self._write(parent, node.children, run)
                case Claim():
                    finding = Text(f" [{node.finding or node.statement}]")
                    self._write(parent, (*node.children, finding), run.within(CharacterStyle.FALSE_CLAIM))
                case _:
                    assert_never(node)

    def _text(self, parent: Element, text: str, run: _Run) -> None:
        for place, piece in enumerate(_PIECES.split(NOT_XML.sub(" ", text))):
            if place % 2:
                parent.append(run.within(CharacterStyle.FIGURINE).holding(text_element("t", piece)))
            elif "-" in piece and run.style in (CharacterStyle.MOVE, CharacterStyle.MAIN_MOVE):
                halves = (
                    each
                    for half in piece.split("-")
                    for each in (element("noBreakHyphen"), text_element("t", half))
                )
                parent.append(run.holding(*list(halves)[1:]))
            elif piece:
                parent.append(run.holding(text_element("t", piece)))

    def _line(self, parent: Element, line: Line, run: _Run) -> None:
        words = [printed_move(ply, self._book.design.notation) for ply in line.plies]
        if line.result.strip("*"):
            words.append(spell_result(line.result))
        own_bold = line.main and run.paragraph != ParagraphStyle.MAIN_LINE
        self._text(
            parent, " ".join(words), run.within(CharacterStyle.MAIN_MOVE if own_bold else CharacterStyle.MOVE)
        )

    def _link(self, parent: Element, link: Link, run: _Run) -> None:
        if link.target.startswith("#"):
            self.linked.add(link.target[1:])
            holder = element("hyperlink", anchor=_bookmark(link.target[1:]))
        else:
            holder, run = element("hyperlink"), run.within(CharacterStyle.HYPERLINK)
            address = NOT_XML.sub("", link.target)
            holder.set(qn("r:id"), run.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))
        parent.append(holder)
        self._write(holder, link.children, run)
        # LibreOffice makes a link within the book blue and underlined if any of it has a style.
        if link.target.startswith("#") and holder.xpath(".//w:rStyle"):
            for properties in (each.get_or_add_rPr() for each in holder.r_lst):
                properties.extend([element("color", val="000000"), element("u", val="none")])

    def _footnote(self, parent: Element, note: Footnote, run: _Run) -> None:
        number, part = next(self._footnotes), self._package.footnotes
        mark = _Run(run.part, run.paragraph, CharacterStyle.FOOTNOTE_MARK)
        parent.append(mark.holding(element("footnoteReference", id=number)))
        paragraph = self.paragraph(ParagraphStyle.FOOTNOTE, " ", *note.body, part=part)
        paragraph.insert(1, mark.holding(element("footnoteRef")))
        part.element.append(element("footnote", paragraph, id=number))


def _bookmark(anchor: str) -> str:
    """Word takes 40 letters, digits and underscores, and ignores case."""
    return f"{re.sub('[^A-Za-z0-9]', '_', anchor)[:31]}_{sha256(anchor.encode()).hexdigest()[:8]}"
