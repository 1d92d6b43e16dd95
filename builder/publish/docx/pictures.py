"""Diagrams and pictures in the text. They are the ebook's, and share its cache."""

from __future__ import annotations

from dataclasses import dataclass
from io import BytesIO
from xml.etree import ElementTree

import PIL.Image
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.shape import CT_Inline
from docx.shared import Pt
from PIL import ExifTags, ImageOps

from builder.document import Board, BoardTheme, Chart, Equation, Image
from builder.figures import draw
from builder.figures.svg import NOT_XML
from builder.publish.docx.elements import Element, element
from builder.publish.docx.package import WordPackage
from builder.publish.epub.pictures import Pictures
from builder.publish.job import Job

_POINTS_PER_PIXEL, _POINTS_PER_MILLIMETRE = 0.75, 72 / 25.4
_ARROW_WIDTH = 20


@dataclass(frozen=True, slots=True)
class _Placed:
    """`width` is in points, or 0 for the picture's own."""

    run: Element
    address: str
    alt: str
    width: float


class PictureWriter:
    """Gives empty runs, and fills them at the end, so that the pictures can be drawn meanwhile."""

    def __init__(self, package: WordPackage, job: Job, theme: BoardTheme) -> None:
        self._package, self._theme, self._pictures = package, theme, Pictures(job, theme)
        self._placed: list[_Placed] = []

    def board(self, board: Board, width: float) -> Element:
        return self._place(self._pictures.element(board), board.alt, width)

    def figure(self, node: Chart | Equation | Image) -> Element:
        if isinstance(node, Image):
            width = node.width * (self._package.width / 100 if node.unit == "%" else _POINTS_PER_MILLIMETRE)
        else:
            width = draw(node, self._theme).size[0]
        return self._place(self._pictures.element(node), node.alt, width)

    def arrow(self, role: str, meaning: str) -> Element:
        return self._place(self._pictures.arrow(role), meaning, _ARROW_WIDTH)

    def finish(self) -> None:
        package = self._package
        stored = {address: self._store(address, data) for address, data in self._pictures.files.items()}
        for number, placed in enumerate(self._placed, 1):
            relationship, (across, down) = stored[placed.address]
            width = placed.width or across * _POINTS_PER_PIXEL
            width = min(width, package.width, 0.75 * package.height * across / down)
            name = placed.address.rpartition("/")[2]
            inline: Element = CT_Inline.new_pic_inline(
                number, relationship, name, Pt(width), Pt(width * down / across)
            )
            inline.docPr.set("descr", NOT_XML.sub(" ", placed.alt))
            # Without these, LibreOffice leaves a margin at each side.
            inline.attrib.update({f"dist{side}": "0" for side in "TBLR"})
            placed.run.append(element("drawing", inline))

    def _place(self, img: str, alt: str, width: float) -> Element:
        address = ElementTree.fromstring(NOT_XML.sub(" ", img)).attrib["src"]
        self._placed.append(_Placed(element("r"), address, alt, width))
        return self._placed[-1].run

    def _store(self, address: str, data: bytes) -> tuple[str, tuple[int, int]]:
        """The picture's relationship, and its size in pixels."""
        picture: PIL.Image.Image = PIL.Image.open(BytesIO(data))
        is_jpeg = address.endswith(".jpg")
        # Word and LibreOffice disagree about a photograph that says which way up it is.
        if is_jpeg and picture.getexif().get(ExifTags.Base.Orientation, 1) != 1:
            picture = ImageOps.exif_transpose(picture)
            picture.save(upright := BytesIO(), "JPEG", quality=92)
            data = upright.getvalue()
        name = PackURI(f"/word/media/{address.rpartition('/')[2]}")
        part = Part(
            name, CONTENT_TYPE.JPEG if is_jpeg else CONTENT_TYPE.PNG, data, self._package.part.package
        )
        return self._package.part.relate_to(part, RELATIONSHIP_TYPE.IMAGE), picture.size
