"""The parts of a Word file around its text, and the ZIP file, with the same bytes for the same book."""

from __future__ import annotations

from hashlib import sha256
from io import BytesIO
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part, XmlPart
from docx.oxml.ns import qn
from docx.shared import Pt

from builder.document import Book
from builder.figures.svg import NOT_XML
from builder.publish.dates import revision_day
from builder.publish.docx.elements import Element, element, field_end, field_start, text_element
from builder.publish.docx.styles import ParagraphStyle, define_styles
from builder.publish.fonts import FIGURINES, book_fonts
from builder.publish.job import Job
from builder.publish.pdf.plan.geometry import page_for

_KEPT = (
    RELATIONSHIP_TYPE.OFFICE_DOCUMENT,
    RELATIONSHIP_TYPE.CORE_PROPERTIES,
    RELATIONSHIP_TYPE.STYLES,
    RELATIONSHIP_TYPE.SETTINGS,
    RELATIONSHIP_TYPE.NUMBERING,
)
_FONT = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
_LIST_LEVELS, _LIST_INDENT = 9, 480
_LONGEST_PROPERTY = 255
_UNIX, _READABLE = 3, 0o100644 << 16


class WordPackage:
    """An empty document with the book's page and styles. `width` and `height` are the text's, in points."""

    def __init__(self, book: Book, job: Job) -> None:
        self._book, self._job, self.document = book, job, docx.Document()
        self.part, self.body = self.document.part, self.document.element.body
        self._package = self.part.package
        for relationships in (self._package.rels, self.part.rels):
            for key in [key for key, each in relationships.items() if each.reltype not in _KEPT]:
                del relationships[key]
        page = page_for(book.design)
        self.width, self.height = page.width, page.height
        define_styles(self.document, book.language, self.width, new_pages=book.design.layout != "worksheet")
        self._set_page()
        # It is put back at the end, so that a paragraph can simply be appended.
        self.body.remove(section := self.body.sectPr)
        self._section = section
        self.footnotes = self._add_footnotes()
        self._numbering = self._define_lists()
        self._embed_figurines()
        self._describe()

    def new_list(self, start: int | None, level: int) -> Element:
        """The numbering for the items of one list, of bullets if it has no `start`."""
        level, number = min(level, _LIST_LEVELS - 1), len(self._numbering) - 1
        restart = element("lvlOverride", element("startOverride", val=start or 0), ilvl=level)
        kind = element("abstractNumId", val=int(start is not None))
        self._numbering.append(element("num", kind, *[restart] * (start is not None), numId=number))
        return element("numPr", element("ilvl", val=level), element("numId", val=number))

    def save(self) -> bytes:
        self.body.append(self._section)
        saved, packed = BytesIO(), BytesIO()
        self.document.save(saved)
        # python-docx gives each entry the time of day.
        with ZipFile(saved) as source, ZipFile(packed, "w") as archive:
            for name in source.namelist():
                entry = ZipInfo(name)
                entry.create_system, entry.external_attr = _UNIX, _READABLE
                archive.writestr(entry, source.read(name), ZIP_STORED if "/media/" in name else ZIP_DEFLATED)
        return packed.getvalue()

    def _set_page(self) -> None:
        book, section = self._book, self.document.sections[0]
        geometry = page_for(book.design).geometry
        section.page_width, section.page_height = Pt(geometry.width), Pt(geometry.height)
        section.left_margin = section.right_margin = Pt((geometry.width - self.width) / 2)
        section.top_margin, section.bottom_margin = Pt(geometry.bottom), Pt(geometry.top)
        footer = section.footer.paragraphs[0]
        footer._p.style = ParagraphStyle.FOOTER.id
        if book.draft:
            footer.add_run(f"{book.words['page_draft']} · ")
        footer._p.extend([*field_start("PAGE"), element("r", text_element("t", "1")), field_end()])

    def _add_footnotes(self) -> XmlPart:
        kinds = {-1: "separator", 0: "continuationSeparator"}
        rules = (
            element("footnote", element("p", element("r", element(kind))), type=kind, id=number)
            for number, kind in kinds.items()
        )
        word = element(
            "compatSetting", name="compatibilityMode", uri="http://schemas.microsoft.com/office/word", val=15
        )
        self.document.settings.element[:] = [
            element("embedTrueTypeFonts"),
            # Only the program that makes the pages can know their numbers.
            element("updateFields", val="true"),
            element("footnotePr", *(element("footnote", id=number) for number in kinds)),
            element("compat", word),
        ]
        return self._add_part("footnotes", CONTENT_TYPE.WML_FOOTNOTES, element("footnotes", *rules))

    def _define_lists(self) -> Element:
        def level(depth: int, numbered: int) -> Element:
            return element(
                "lvl",
                element("start", val=1),
                element("numFmt", val="decimal" if numbered else "bullet"),
                element("lvlText", val=f"%{depth + 1}." if numbered else "•"),
                element("pPr", element("ind", left=_LIST_INDENT * (depth + 1), hanging=_LIST_INDENT - 100)),
                ilvl=depth,
            )

        numbering = self.part.numbering_part.element
        numbering[:] = [
            element(
                "abstractNum",
                *(level(depth, numbered) for depth in range(_LIST_LEVELS)),
                abstractNumId=numbered,
            )
            for numbered in (0, 1)
        ]
        return numbering

    def _embed_figurines(self) -> None:
        """Word wants the first 32 bytes of a font scrambled with a key, which the file also holds."""
        font = element("font", name=FIGURINES.name)
        table = self._add_part("fontTable", CONTENT_TYPE.WML_FONT_TABLE, element("fonts", font))
        faces = [
            each for each in book_fonts(self._book, self._job.inputs).files if each.family == FIGURINES.name
        ]
        for face in sorted((each for each in faces if not each.italic), key=lambda each: each.weight):
            data, weight = face.read(self._job.inputs), "Bold" if face.weight > 400 else "Regular"
            key = UUID(bytes=sha256(data).digest()[:16])
            data = bytes(a ^ b for a, b in zip(data, key.bytes[::-1] * 2, strict=False)) + data[32:]
            part = Part(PackURI(f"/word/fonts/figurines-{weight.lower()}.odttf"), _FONT, data, self._package)
            font.append(embedded := element(f"embed{weight}", fontKey=f"{{{str(key).upper()}}}"))
            embedded.set(qn("r:id"), table.relate_to(part, RELATIONSHIP_TYPE.FONT))

    def _add_part(self, name: str, content_type: str, root: Element) -> XmlPart:
        part = XmlPart(PackURI(f"/word/{name}.xml"), content_type, root, self._package)
        self.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES.replace("footnotes", name))
        return part

    def _describe(self) -> None:
        book, properties = self._book, self.document.core_properties
        texts = {
            "title": book.title,
            "subject": book.subtitle,
            "author": book.author,
            "language": book.language,
        }
        for name, text in (texts | {"comments": "", "last_modified_by": ""}).items():
            setattr(properties, name, NOT_XML.sub(" ", text)[:_LONGEST_PROPERTY])
        properties.created = properties.modified = revision_day(book)
