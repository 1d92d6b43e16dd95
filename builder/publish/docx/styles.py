"""The named styles. A typesetter maps them by name, so a name never changes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from builder.publish.docx.elements import element
from builder.publish.fonts import FIGURINES

TEXT_FONT, TABLE_FONT = "Times New Roman", "Arial"
"""Every word processor has these, or fonts of the same widths."""
TABLE_STYLE, TABLE_SIZE = "Book Table", 8.5


class Named(StrEnum):
    @property
    def id(self) -> str:
        return self.title().replace(" ", "")


class ParagraphStyle(Named):
    """Word knows some of its own styles by names in lower case."""

    NORMAL = "Normal"
    BODY = "Body Text"
    TITLE = "Title"
    SUBTITLE = "Subtitle"
    IMPRINT = "Imprint"
    CHAPTER = "Heading 1"
    SECTION = "Heading 2"
    SUBSECTION = "Heading 3"
    PART = "Part Heading"
    CONTENTS = "TOC Heading"
    CONTENTS_LINE = "toc 1"
    GAME = "Game Heading"
    VARIATION_HEADING = "Variation Heading"
    SUBVARIATION_HEADING = "Variation Heading 2"
    POSITION = "Position Heading"
    EXERCISE = "Exercise Heading"
    SOLUTION = "Solution Heading"
    DETAILS = "Game Details"
    SOLUTION_DETAILS = "Solution Details"
    MAIN_LINE = "Main Line"
    COMMENT = "Comment"
    VARIATION = "Variation"
    VARIATION_2 = "Variation 2"
    VARIATION_3 = "Variation 3"
    DIAGRAM = "Diagram"
    ANALYSIS = "Analysis Diagram"
    PICTURE = "Picture"
    CAPTION = "Caption"
    TASK = "Task"
    ANSWER_LINE = "Answer Line"
    NAME_LINE = "Name Line"
    QUOTE = "Quote"
    TIP = "Tip"
    TIP_TITLE = "Tip Title"
    BULLET = "List Bullet"
    NUMBER = "List Number"
    LIST_CONTINUE = "List Continue"
    TABLE_TITLE = "Table Title"
    TABLE_TEXT = "Table Text"
    TABLE_NOTE = "Table Note"
    VERDICT = "Verdict"
    ENTRY = "Entry"
    OPENING = "Opening Moves"
    CHOICES = "Choices"
    VARIATION_INDEX = "Variation Index"
    VARIATION_INDEX_HEAD = "Variation Index Heading"
    INDEX = "index 1"
    INDEX_2 = "index 2"
    FOOTNOTE = "footnote text"
    FOOTER = "Footer"


class CharacterStyle(Named):
    MOVE = "Move"
    MAIN_MOVE = "Main Move"
    FIGURINE = "Figurine"
    EMPHASIS = "Emphasis"
    STRONG = "Strong"
    VARIABLE = "Variable"
    VALUE = "Computed Value"
    FALSE_CLAIM = "False Claim"
    HYPERLINK = "Hyperlink"
    FOOTNOTE_MARK = "footnote reference"


@dataclass(frozen=True, slots=True)
class _Format:
    """In points. What is None comes from the `base`. `outline` is a heading's level, from 0."""

    base: ParagraphStyle = ParagraphStyle.NORMAL
    size: float | None = None
    bold: bool | None = None
    italic: bool | None = None
    centred: bool = False
    before: float | None = None
    after: float | None = None
    indent: float | None = None
    hanging: float = 0
    with_next: bool | None = None
    new_page: bool | None = None
    outline: int | None = None
    font: str | None = None
    rule: str = ""


_P, _C = ParagraphStyle, CharacterStyle
# Word turns bold off where both a paragraph's style and a run's ask for it, so few paragraphs are bold.
_FORMATS = {
    _P.NORMAL: _Format(size=11, after=6, font=TEXT_FONT),
    _P.BODY: _Format(),
    _P.TITLE: _Format(size=28, centred=True, before=110, after=14),
    _P.SUBTITLE: _Format(size=13, italic=True, centred=True, after=20),
    _P.IMPRINT: _Format(centred=True, before=10),
    _P.CHAPTER: _Format(size=20, centred=True, before=30, after=16, with_next=True, new_page=True, outline=0),
    _P.SECTION: _Format(size=14, before=16, after=5, with_next=True, outline=1),
    _P.SUBSECTION: _Format(size=12, italic=True, before=12, after=3, with_next=True, outline=2),
    _P.PART: _Format(_P.CHAPTER, size=26, before=130),
    _P.CONTENTS: _Format(_P.CHAPTER, outline=9),
    _P.CONTENTS_LINE: _Format(after=3),
    _P.GAME: _Format(_P.SECTION, centred=True, after=2),
    _P.VARIATION_HEADING: _Format(_P.SECTION, size=13),
    _P.SUBVARIATION_HEADING: _Format(_P.SUBSECTION, italic=False),
    _P.POSITION: _Format(_P.SECTION, centred=True, after=2),
    _P.EXERCISE: _Format(centred=True, before=6, after=0),
    _P.SOLUTION: _Format(_P.SUBSECTION, italic=False, after=2),
    _P.DETAILS: _Format(size=10, italic=True, centred=True, after=3, with_next=True),
    _P.SOLUTION_DETAILS: _Format(size=10, italic=True, after=3, with_next=True),
    _P.MAIN_LINE: _Format(bold=True, before=4, after=4),
    _P.COMMENT: _Format(after=4),
    _P.VARIATION: _Format(size=10, after=3, indent=14, rule="left"),
    _P.VARIATION_2: _Format(_P.VARIATION, indent=28),
    _P.VARIATION_3: _Format(_P.VARIATION, indent=42),
    _P.DIAGRAM: _Format(centred=True, before=4, after=4),
    _P.ANALYSIS: _Format(_P.DIAGRAM),
    _P.PICTURE: _Format(centred=True, before=6),
    _P.CAPTION: _Format(size=9.5, italic=True, centred=True, after=8),
    _P.TASK: _Format(centred=True),
    _P.ANSWER_LINE: _Format(before=2, indent=16, rule="bottom"),
    _P.NAME_LINE: _Format(before=6, with_next=True),
    _P.QUOTE: _Format(italic=True, indent=24),
    _P.TIP: _Format(indent=14, rule="left"),
    _P.TIP_TITLE: _Format(_P.TIP, bold=True, before=6, after=2, with_next=True),
    _P.BULLET: _Format(after=3),
    _P.NUMBER: _Format(after=3),
    _P.LIST_CONTINUE: _Format(after=3, indent=24),
    _P.TABLE_TITLE: _Format(size=10, centred=True, before=8, after=3, with_next=True),
    _P.TABLE_TEXT: _Format(size=TABLE_SIZE, before=1.5, after=1.5, font=TABLE_FONT),
    _P.TABLE_NOTE: _Format(size=8, before=3, after=3, font=TABLE_FONT),
    _P.VERDICT: _Format(italic=True, before=4),
    _P.ENTRY: _Format(after=3, indent=42, hanging=42),
    _P.OPENING: _Format(size=12, centred=True, with_next=True),
    _P.CHOICES: _Format(_P.COMMENT),
    _P.VARIATION_INDEX: _Format(size=10, after=2),
    _P.VARIATION_INDEX_HEAD: _Format(_P.VARIATION_INDEX, size=12, before=12, with_next=True),
    _P.INDEX: _Format(size=10, after=1, indent=14, hanging=14),
    _P.INDEX_2: _Format(_P.INDEX, indent=28, hanging=14),
    _P.FOOTNOTE: _Format(size=9, after=2),
    _P.FOOTER: _Format(size=9, centred=True, after=0),
}
BOLD, ITALIC = {_C.MAIN_MOVE, _C.STRONG}, {_C.EMPHASIS, _C.VARIABLE}
_WORDS_OWN = {
    _P.NORMAL, _P.BODY, _P.TITLE, _P.SUBTITLE, _P.CHAPTER, _P.SECTION, _P.SUBSECTION, _P.CONTENTS,
    _P.CONTENTS_LINE, _P.CAPTION, _P.QUOTE, _P.BULLET, _P.NUMBER, _P.LIST_CONTINUE, _P.INDEX, _P.INDEX_2,
    _P.FOOTNOTE, _P.FOOTER, _C.EMPHASIS, _C.STRONG, _C.HYPERLINK, _C.FOOTNOTE_MARK,
}  # fmt: skip


def define_styles(document: Document, language: str, width: float, *, new_pages: bool) -> None:
    """In place of the template's. `width` is that of the text. With `new_pages`, each chapter starts one."""
    defaults = element("rPrDefault", element("rPr", element("lang", val=language)))
    document.styles.element[:] = [element("docDefaults", defaults)]
    styles = {name: _add(document, name, WD_STYLE_TYPE.PARAGRAPH) for name in ParagraphStyle}
    for name, style in styles.items():
        _set_paragraph(style, _FORMATS[name])
        style.base_style = styles[_FORMATS[name].base] if name != _P.NORMAL else None
    styles[_P.NORMAL].element.default = styles[_P.NORMAL].paragraph_format.widow_control = True
    styles[_P.CHAPTER].paragraph_format.page_break_before = new_pages
    dots, line = WD_TAB_LEADER.DOTS, WD_TAB_LEADER.LINES
    for name, leader in ((_P.CONTENTS_LINE, dots), (_P.VARIATION_INDEX, dots), (_P.NAME_LINE, line)):
        styles[name].paragraph_format.tab_stops.add_tab_stop(Pt(width), WD_TAB_ALIGNMENT.RIGHT, leader)
    styles[_P.NAME_LINE].paragraph_format.tab_stops.add_tab_stop(Pt(0.68 * width), leader=line)
    for character in CharacterStyle:
        _set_character(_add(document, character, WD_STYLE_TYPE.CHARACTER).font, character)
    _define_table(document)


def _add(document: Document, name: Named, kind: WD_STYLE_TYPE) -> Any:
    style = document.styles.add_style(name.value, kind, builtin=name in _WORDS_OWN)
    style.style_id, style.quick_style = name.id, True
    return style


def _set_paragraph(style: Any, wanted: _Format) -> None:
    def points(length: float | None) -> Pt | None:
        return None if length is None else Pt(length)

    font, paragraph = style.font, style.paragraph_format
    font.size, font.bold, font.italic = points(wanted.size), wanted.bold, wanted.italic
    if wanted.font:
        font.name = wanted.font
    paragraph.space_before, paragraph.space_after = points(wanted.before), points(wanted.after)
    paragraph.left_indent, paragraph.first_line_indent = (
        points(wanted.indent),
        points(-wanted.hanging or None),
    )
    paragraph.keep_with_next, paragraph.page_break_before = wanted.with_next, wanted.new_page
    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER if wanted.centred else None
    properties = style.element.get_or_add_pPr()
    if wanted.rule:
        rule = element(wanted.rule, val="single", sz=6, space=6 * (wanted.rule == "left"), color="999999")
        properties.insert_element_before(element("pBdr", rule), "w:spacing", "w:ind", "w:jc")
    if wanted.outline is not None:
        properties.append(element("outlineLvl", val=wanted.outline))


def _set_character(font: Any, name: CharacterStyle) -> None:
    font.bold, font.italic = name in BOLD or None, name in ITALIC or None
    font.no_proof = name in (_C.MOVE, _C.MAIN_MOVE, _C.FIGURINE, _C.VARIABLE) or None
    if name == _C.FIGURINE:
        font.name = FIGURINES.name
        # Word takes some of these signs for East Asian text.
        for script in ("w:eastAsia", "w:cs"):
            font.element.rPr.rFonts.set(qn(script), FIGURINES.name)
    elif name == _C.FOOTNOTE_MARK:
        font.superscript = True
    elif name in (_C.FALSE_CLAIM, _C.HYPERLINK):
        font.underline = True
        font.color.rgb = RGBColor.from_string("D00000" if name == _C.FALSE_CLAIM else "1F4E8C")


def _define_table(document: Document) -> None:
    def rule(side: str) -> Any:
        return element(side, val="single", sz=6, space=0, color="000000")

    margins = (element(side, w=40, type="dxa") for side in ("left", "right"))
    document.styles.add_style(TABLE_STYLE, WD_STYLE_TYPE.TABLE).element.extend(
        [
            element(
                "tblPr", element("tblBorders", rule("top"), rule("bottom")), element("tblCellMar", *margins)
            ),
            element("tblStylePr", element("tcPr", element("tcBorders", rule("bottom"))), type="firstRow"),
        ]
    )
