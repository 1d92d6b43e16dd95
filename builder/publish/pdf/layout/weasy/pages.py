"""Lay out a part in the first setting that fits, and paint its pages."""

from __future__ import annotations

import gc
import logging
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from html import escape
from typing import Any
from xml.etree.ElementTree import Element

import pyphen
from weasyprint import CSS, DEFAULT_OPTIONS, Document, Page
from weasyprint.css.counters import CounterStyle
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.images import SVGImage
from weasyprint.layout import layout_document
from weasyprint.logger import LOGGER

from builder.diagnostics import Fault
from builder.inputs import Inputs
from builder.publish.pdf.layout.request import (
    Area,
    Bookmark,
    BookStyle,
    LaidOutPart,
    LayoutProblem,
    LayoutRequest,
    PageContent,
)
from builder.publish.pdf.layout.weasy.blanks import LARGE, NEARLY_EMPTY, blank_share, spread_blocks
from builder.publish.pdf.layout.weasy.bug_patches import lines_beside_floats
from builder.publish.pdf.layout.weasy.canvas import POINT, Canvas, Painting
from builder.publish.pdf.layout.weasy.checks import count_content, losses, overflows, unknown_fonts
from builder.publish.pdf.layout.weasy.digit_glyphs import digit_cells
from builder.publish.pdf.layout.weasy.fontmap import NO_GLYPH, FontMap
from builder.publish.pdf.layout.weasy.level_columns import level_columns
from builder.publish.pdf.layout.weasy.pictures import Fetcher, FigureImage, FramedSvg
from builder.publish.pdf.layout.weasy.speed_patches import LayoutMemory, parse, speed_patches
from builder.publish.pdf.layout.weasy.tagging import TagTree
from builder.publish.pdf.syntax import numbers

_ONE_AT_A_TIME = threading.Lock()
_fontmap = lru_cache(maxsize=2)(FontMap)


def lay_out(inputs: Inputs, style: BookStyle, request: LayoutRequest) -> LaidOutPart:
    """A result without pages has a problem that stopped the work."""
    with _ONE_AT_A_TIME, _collecting_later(), lines_beside_floats(), _Log() as log:
        try:
            loaded = _load(inputs, style, log)
            with speed_patches(loaded.memories.setdefault(request.size, LayoutMemory())):
                return _PartLayout(inputs, loaded, request, log).run()
        except Fault as fault:
            return LaidOutPart(problems=[LayoutProblem(fault.code, fault.message, fault.hint)])
        except (MemoryError, OSError):
            raise
        except Exception as error:
            # Some CSS that is valid, and text that is nested very deep, make WeasyPrint itself fail.
            message = f"WeasyPrint could not lay this out ({type(error).__name__}: {error})"
            return LaidOutPart(
                problems=[LayoutProblem("layout", message, "simplify it, or the project's own CSS")]
            )
        finally:
            if log.lines:
                # A parsed stylesheet complains of each bad value only once.
                _loaded.clear()


def load_hyphenation(language: str) -> None:
    """Do beforehand what the first paragraph would wait for."""
    if known := pyphen.language_fallback(language):
        pyphen.Pyphen(lang=known)


@contextmanager
def _collecting_later() -> Iterator[None]:
    """Layout makes a great many objects that all die together, so looking for garbage before is wasted."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.collect(0)
        if enabled:
            gc.enable()


class _Log(logging.Handler):
    """WeasyPrint logs a fault and carries on. Here every line is kept, to fail the build."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        # The canvas finds missing glyphs itself; WeasyPrint also logs a harmless space after a figurine.
        if not (line := record.getMessage()).startswith(".notdef"):
            self.lines.append(line)

    def __enter__(self) -> _Log:
        self._before = LOGGER.level, LOGGER.propagate
        LOGGER.setLevel(logging.WARNING)
        LOGGER.propagate = False
        LOGGER.addHandler(self)
        return self

    def __exit__(self, *error: object) -> None:
        LOGGER.removeHandler(self)
        LOGGER.setLevel(self._before[0])
        LOGGER.propagate = self._before[1]


class _LoadedStyle:
    """A style with its fonts loaded and its stylesheet parsed."""

    def __init__(self, inputs: Inputs, style: BookStyle, log: _Log) -> None:
        self.style = style
        self.fontmap, self.counters = _fontmap(inputs.root, style.fonts), CounterStyle()
        self.memories: dict[tuple[float, float], LayoutMemory] = {}
        self.css = CSS(
            string=style.stylesheet,
            url_fetcher=Fetcher(inputs),
            font_config=self.fontmap,
            counter_style=self.counters,
        )
        if log.lines:
            raise Fault("stylesheet", "; ".join(log.lines), "mend the CSS in templates/print/")


_loaded: list[_LoadedStyle] = []


def _load(inputs: Inputs, style: BookStyle, log: _Log) -> _LoadedStyle:
    if not _loaded or replace(_loaded[0].style, theme=style.theme) != style:
        _loaded[:] = [_LoadedStyle(inputs, style, log)]
    return _loaded[0]


@lru_cache(maxsize=8)
def _sheet(width: float, height: float) -> Any:
    return CSS(string=f"@page {{ size: {width:f}pt {height:f}pt !important; margin: 0 !important }}")


class _PartLayout:
    """The work on one request."""

    def __init__(self, inputs: Inputs, loaded: _LoadedStyle, request: LayoutRequest, log: _Log) -> None:
        self._loaded, self._request, self._log = loaded, request, log
        self._fetcher = Fetcher(inputs)
        self._part = LaidOutPart()
        self._painting = Painting(loaded.fontmap, self._part.objects)
        self._figures: dict[str, FigureImage | None] = {}
        self._undrawn: dict[str | None, Fault] = {}
        for key, size in request.sizes:
            if isinstance(size, LayoutProblem):
                self._figures[f"figure:{key}"], self._undrawn[f"figure:{key}"] = None, Fault(*size[:3])
            else:
                self._figures[f"figure:{key}"] = FigureImage(key, *size)
        self._landmarks: dict[Element, str] = {}
        self._anchored: set[str] = set()

    def run(self) -> LaidOutPart:
        page_boxes, faults = self._fit()
        for page in self._to_fill(page_boxes):
            spread_blocks(page, self._load_image)
        pages = [Page(page) for page in page_boxes]
        root = pages[0]._page_box.children[0].element
        landmark = ""
        for element in root.iter():
            if element.get("id") in self._request.landmarks:
                landmark = element.get("id")
            self._landmarks[element] = landmark
        for marked in root.iterfind(".//*[@data-source]"):
            self._landmarks.update(dict.fromkeys(marked.iter(), marked.get("data-source")))

        part, tree = self._part, None if self._request.stamps else TagTree(root)
        for page in pages:
            faults += unknown_fonts(page._page_box, self._loaded.fontmap.families)
            part.pages.append(self._paint(page, tree))
        if tree:
            part.tags = tree.finish()
            undescribed = Fault("missing-alt", "a picture has no description", "give it `alt` text")
            faults += [(undescribed, element) for element in tree.undescribed]
        faults += [(_no_glyph(letter), box and box.element) for letter, box in self._painting.missing]
        faults += self._logged(root)
        faults += [(fault, e) for e in root.iter("img") if (fault := self._undrawn.get(e.get("src")))]
        found = (LayoutProblem(f.code, f.message, f.hint, self._landmarks.get(at, "")) for f, at in faults)
        part.problems = list(dict.fromkeys(found))
        for key, font in self._painting.fonts.items():
            font.to_unicode.pop(NO_GLYPH, None)
            part.glyphs[key] = {str(glyph): text for glyph, text in font.to_unicode.items()} or {"0": ""}
        return part

    def _fit(self) -> tuple[list[Any], list[tuple[Fault, Any]]]:
        """The pages in the first setting that fits, and what is wrong with them."""
        request = self._request
        sound: list[tuple[float, int, list[Any]]] = []
        for setting in request.settings or ("",):
            pages, lost = self._lay_out(setting)
            faults = [] if request.stamps else [found for page in pages for found in overflows(page)]
            faults += lost
            fits = request.fit is None or len(pages) <= request.fit
            if not faults and (fits or request.may_run_on):
                blank = max([LARGE, *map(blank_share, self._to_fill(pages))])
                if request.fills and len(pages) > 1 and blank_share(pages[-1]) > NEARLY_EMPTY:
                    blank = max(blank, 2 * LARGE)
                if fits and blank == LARGE:
                    return pages, []
                # Between blanks of about one size, the earlier setting wins.
                sound.append((blank // 0.1, len(sound), pages))
        if sound:
            return min(sound)[2], []
        if request.fit is not None and len(pages) > request.fit and not request.may_run_on:
            message = f"this takes {len(pages)} pages, and must fit on {request.fit}"
            hint = "shorten it, or choose a larger `trim` in book.yaml"
            return pages, [(Fault("too-long", message, hint), None), *faults]
        return pages, faults

    def _to_fill(self, pages: list[Any]) -> list[Any]:
        return {"": [], "inner": pages[:-1], "all": pages}[self._request.fills]

    def _lay_out(self, setting: str) -> tuple[list[Any], list[tuple[Fault, Any]]]:
        """The steps of `HTML.render`, with a count of what goes in and what comes out."""
        loaded = self._loaded
        root = f'<html lang="{escape(loaded.style.language)}" class="{escape(setting)}">'
        html = parse(f"{root}<body>{self._request.html}</body></html>", self._fetcher)
        sheets = [loaded.css, _sheet(*self._request.size)]
        options = DEFAULT_OPTIONS | {"stylesheets": sheets, "cache": dict(self._figures)}
        context = Document._build_layout_context(html, loaded.fontmap, loaded.counters, {}, options)
        tree = build_formatting_structure(
            html.etree_element, context.style_for, context.get_image_from_uri, None, context.target_collector,
            loaded.counters, context.footnotes,
        )  # fmt: skip
        self._load_image = context.get_image_from_uri
        content = count_content([tree, *context.footnotes])
        pages = level_columns(list(layout_document(html, tree, context)), self._load_image)
        return pages, list(losses(content, pages))

    def _paint(self, page: Any, tree: TagTree | None) -> PageContent:
        width, height = self._request.size
        for box in page._page_box.descendants(placeholders=True):
            if isinstance(box, boxes.ReplacedBox) and isinstance(box.replacement, SVGImage):
                box.replacement = FramedSvg(box.replacement)
        marks = tree.read(page._page_box) if tree else None
        canvas = Canvas(self._painting, (0, 0, page.width, page.height), marks)
        if " data-digits=" in self._request.html:
            canvas.digit_cells = digit_cells(canvas, page._page_box)
        with canvas.stacked():
            canvas.transform(d=-1, f=height)
            page.paint(canvas, POINT)
        if tree is None:
            box = f"[{numbers(-width, 0, 2 * width, height)}]"
            canvas.extra = {"Type": "/XObject", "Subtype": "/Form", "BBox": box}
            return PageContent(canvas.as_object(), {}, [], [], [])

        resources = canvas.resources()
        if "Pattern" in resources:
            # A pattern is fixed to the sheet, and would not move with the type area.
            LOGGER.warning("a background image or gradient needs `background-repeat: no-repeat`")
        anchors = [_area(name, edges) for name, edges in page.anchors.items() if name not in self._anchored]
        self._anchored.update(page.anchors)
        bookmarks = [
            Bookmark(level, " ".join(label.split()), round(y * POINT, 2))
            for level, label, (_, y), _ in page.bookmarks
        ]
        content = self._part.objects.add_stream("", canvas.operators())
        return PageContent(content, resources, anchors, list(self._links(page, tree)), bookmarks)

    def _links(self, page: Any, tree: TagTree) -> Iterator[Area]:
        for kind, target, edges, box in page.links:
            # The boxes inside a link are listed too.
            if box.link and (tag := tree.add_link(box.element)) is not None:
                words = " ".join("".join(box.element.itertext()).split())
                area = _area(f"#{target}" if kind == "internal" else target, edges)
                yield area._replace(tag=tag, words=words, landmark=self._landmarks[box.element])

    def _logged(self, root: Element) -> Iterator[tuple[Fault, Any]]:
        refused = list(self._fetcher.refusals)
        for line in self._log.lines:
            picture = next((e for e in root.iter("img") if repr(e.get("src")) in line), None)
            if fault := next((fault for fault in refused if fault.message in line), None):
                yield fault, picture
            elif line.startswith(("Failed to load image", "Failed to render SVG")):
                yield Fault("bad-image", line, "use a sound PNG, JPEG or SVG file"), picture
            else:
                yield Fault("layout", line, "check the project's templates and pictures"), picture


def _area(name: str, edges: tuple[float, float, float, float]) -> Area:
    left, top, right, bottom = (edge * POINT for edge in edges)
    return Area(name, round(left, 2), round(top, 2), round(right - left, 2), round(bottom - top, 2))


def _no_glyph(letter: str) -> Fault:
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    shown = f"'{letter}' ({name})" if letter.isprintable() else name
    hint = "put a font that has it in the project, and list the file under `extra_fonts` in book.yaml"
    return Fault("missing-glyph", f"no font of the book has {shown}", hint)
