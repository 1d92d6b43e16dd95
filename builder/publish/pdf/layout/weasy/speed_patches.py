"""Quicker routes through WeasyPrint's busiest functions. They change no result: a test compares the bytes.

A book repeats a few styles and a great many short cells, which WeasyPrint works out afresh each time. These
routes remember what its own functions returned.
"""

from __future__ import annotations

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree

import weasyprint
from cssselect2 import ElementWrapper  # type: ignore[import-untyped]
from weasyprint import css, draw
from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.html import UA_STYLESHEET
from weasyprint.layout import inline, preferred
from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango

from builder.publish.pdf.layout.weasy.patching import replacing
from builder.publish.pdf.layout.weasy.recording import Recording

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *layout);", override=True)

_Layout = line_break.Layout
_draw_text = draw.draw_text
_add_style, _compute = css.StyleFor.set_computed_styles, css.ComputedStyle.__missing__
_set_up, _split_first_line, _strut = _Layout.setup, line_break.split_first_line, line_break.strut

_OWN = {"anchor", "width"}
"""These differ from one element to the next, and no other value depends on them."""
_UNSHARED = {*_OWN, "display", "float", "position", "white_space"}
"""Also what WeasyPrint changes in place or notes elsewhere as it computes it."""
_TYPE_PROPERTIES = (
    *(name for name in INITIAL_VALUES if name.startswith(("font_", "hyphen"))),
    "direction", "lang", "letter_spacing", "line_height", "overflow_wrap", "tab_size", "text_decoration_line",
    "white_space", "word_break", "word_spacing",
)  # fmt: skip
_FIRST_WORD = re.compile(r"([A-Za-z]+[,.]?) [A-Za-z]")
_WITHOUT_NOTES = [rule for rule in UA_STYLESHEET.matcher.other_selectors if "note" not in (rule[3] or "")]
"""The default rules for footnotes, which the book's own replace, match every element five times."""
_PLAIN = "none", "visible", "clip", "none"
_MOST_STYLES, _MOST_LINES, _SHORT = 3000, 2000, 8


@dataclass(slots=True, eq=False)
class _Computed:
    """The values of a style. It holds its `declarations`, because some are known by their addresses."""

    declarations: object
    values: dict[str, object] = field(default_factory=dict)


@dataclass(slots=True)
class _Type:
    """What is known about text in one font, size and spacing. It too holds what its key refers to."""

    values: object
    layout: Any = None
    strut: Any = None
    lines: dict[object, Any] = field(default_factory=dict)
    painted: dict[object, Recording | None] = field(default_factory=dict)


class LayoutMemory:
    """For documents with the same fonts, stylesheet and page size."""

    def __init__(self) -> None:
        self._styles: dict[object, _Computed] = {}
        self._types: dict[object, _Type] = {}

    def add_style(self, styles: Any, element: Any, parent: Any, **options: Any) -> None:
        """Start a style with the values of an earlier one that had the same declarations and ancestry."""
        computed, pseudo = styles.get_computed_styles(), options.get("pseudo_type")
        if pseudo and not _has_use_for(pseudo, computed[parent, None]):
            return
        _add_style(styles, element, parent, **options)
        style = computed[element, pseudo]
        declared = [(name, _identity(said)) for name, said in style.cascaded.items() if name not in _OWN]
        key = style.parent_style is None or style.parent_style.shared, style.pseudo_type, *declared
        if len(self._styles) > _MOST_STYLES:
            self._styles.clear()
        style.shared = self._styles.setdefault(key, _Computed(style.cascaded))
        style.update(style.shared.values)

    def compute(self, style: Any, name: str) -> Any:
        value = _compute(style, name)
        # A copy of a style shares nothing: it is made in order to be changed.
        if name not in _UNSHARED and (shared := vars(style).get("shared")):
            shared.values[name] = style[name]
        return value

    def set_up(self, layout: Any, style: Any) -> None:
        """Copy a Pango layout that is set up already."""
        kind = vars(style).get("kind")
        if kind is None:
            # Measuring a unit such as `ex` comes here before the style can be computed.
            _set_up(layout, style)
            return
        if kind.layout is None:
            kind.layout = object.__new__(_Layout)
            _set_up(kind.layout, style)
            del kind.layout.style
        vars(layout).update(vars(kind.layout), style=style)
        layout.layout = ffi.gc(pango.pango_layout_copy(kind.layout.layout), gobject.g_object_unref)

    def split(self, text: str, style: Any, context: Any, width: Any, *rest: Any, **options: Any) -> Any:
        lines = self._type_of(style).lines
        if width == 0 and (word := _FIRST_WORD.match(text)) and "\xad" not in text:
            # Beside a float every line is asked for its least width, which its first word decides.
            text = f"{word[1]} a"
        # Without wrapping, the width serves only for an ellipsis, which is added when painting.
        key = text, None if style["white_space"] in ("nowrap", "pre") else width, *rest, *options.items()
        if (line := lines.get(key)) is None:
            if len(lines) > _MOST_LINES:
                lines.clear()
                self._type_of(style).painted.clear()
            line = lines[key] = _split_first_line(text, style, context, width, *rest, **options)
        layout = object.__new__(_Layout)
        vars(layout).update(vars(line[0]), max_width=width)
        return layout, *line[1:]

    def draw_text(self, canvas: Any, box: Any, x: float, overflow: str, ellipsis: str = "none") -> None:
        """Repeat the painter's calls for a short text that it has shaped before."""
        style, layout = box.style, box.pango_layout
        plain = (style["text_decoration_line"], style["visibility"], overflow, ellipsis) == _PLAIN
        if not (plain and len(box.text) <= _SHORT and box.text.strip()):
            _draw_text(canvas, box, x, overflow, ellipsis)
            return
        painted, key = self._type_of(style).painted, (layout.text, layout.justification_spacing)
        if key not in painted:
            painted[key] = Recording.of(canvas, box)
        if recording := painted[key]:
            canvas.set_color(style["color"])
            canvas.begin_text()
            canvas.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
            recording.replay(canvas)
            canvas.end_text()
        else:
            _draw_text(canvas, box, x, overflow, ellipsis)

    def strut(self, style: Any) -> Any:
        kind = self._type_of(style)
        kind.strut = kind.strut or _strut(style)
        return kind.strut

    def _type_of(self, style: Any) -> _Type:
        kind: _Type | None = vars(style).get("kind")
        if kind is None:
            values = [style[name] for name in _TYPE_PROPERTIES]
            kind = style.kind = self._types.setdefault(tuple(map(_identity, values)), _Type(values))
        return kind


def _has_use_for(pseudo: str, owner: Any) -> bool:
    """The default stylesheet gives every element a marker, and every page sixteen margin boxes."""
    if pseudo == "marker":
        return "list-item" in owner["display"]
    return not pseudo.startswith(("@top", "@bottom", "@left", "@right"))


def _identity(value: object) -> object:
    try:
        hash(value)
    except TypeError:
        return id(value)
    return value


def speed_patches(memory: LayoutMemory) -> AbstractContextManager[None]:
    """Take the routes within a block."""
    routes = [
        (css.StyleFor, "set_computed_styles", lambda *given, **named: memory.add_style(*given, **named)),
        (css.ComputedStyle, "__missing__", lambda style, name: memory.compute(style, name)),
        (inline, "split_first_line", memory.split),
        (preferred, "split_first_line", memory.split),
        (weasyprint.layout, "make_margin_boxes", lambda *page: ()),
        (draw, "draw_text", memory.draw_text),
        (UA_STYLESHEET.matcher, "other_selectors", _WITHOUT_NOTES),
        (inline, "strut", memory.strut),
        (_Layout, "setup", lambda layout, style: memory.set_up(layout, style)),
    ]
    return replacing(routes)


def parse(html: str, fetcher: object) -> Any:
    """WeasyPrint's document for `html`. The templates write XHTML, which expat reads far sooner.

    Well-formed markup is taken as it stands: no `tbody` is implied.
    """
    try:
        root = ElementTree.fromstring(html)
    except ElementTree.ParseError:
        root = None
    # Inline SVG and MathML get their namespaces from the HTML parser.
    if root is None or "<svg" in html or "<math" in html:
        return weasyprint.HTML(string=f"<!DOCTYPE html>{html}", url_fetcher=fetcher)
    document = weasyprint.HTML(string="", url_fetcher=fetcher)
    document.etree_element, document.wrapper_element = root, ElementWrapper.from_html_root(root)
    return document
