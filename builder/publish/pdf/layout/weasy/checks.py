"""Find the faults that WeasyPrint lays out without a word."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from builder.diagnostics import Fault, suggest

_SLACK = 1.0
"""Pixels by which a box may stand out: about a quarter of a millimetre."""

_GENERIC = {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "math"}


def overflows(page: Any) -> Iterator[tuple[Fault, Element]]:
    """Whatever leaves the type area, or its cell in a table. The outermost box is named, once."""
    body, *footnote_areas = page.children
    foot = min([page.height, *(area.border_box_y() for area in footnote_areas if area.children)])
    yield from _overflows(
        body, page.width, foot, "off the page" if foot == page.height else "into the footnotes"
    )
    for area in footnote_areas:
        yield from _overflows(area, page.width, page.height, "off the page")


def _overflows(root: Any, width: float, foot: float, beyond: str) -> Iterator[tuple[Fault, Element]]:
    waiting = [(root, 0.0, width, "the page")]
    while waiting:
        box, left, right, holder = waiting.pop()
        box = getattr(box, "_box", box)
        if box.transformation_matrix:
            continue
        if isinstance(box, boxes.TextBox | boxes.ReplacedBox | boxes.TableBox):
            x = box.border_box_x()
            if (excess := max(left - x, x + box.border_width() - right)) > _SLACK and _shows(box):
                yield _overflow(box, f"is {_millimetres(excess)} too wide for {holder}"), box.element
                continue
        if isinstance(box, boxes.LineBox | boxes.ReplacedBox | boxes.TableRowBox):
            y = box.border_box_y()
            if (excess := max(-y, y + box.border_height() - foot)) > _SLACK and box.height:
                yield _overflow(box, f"runs {_millimetres(excess)} {beyond}"), box.element
                continue
        if isinstance(box, boxes.TableCellBox):
            left, holder = box.border_box_x(), "its column"
            right = left + box.border_width()
        # What a stylesheet clips, such as the dots of a leader, is meant to be too long.
        if isinstance(box, boxes.ParentBox) and box.style["overflow"] == "visible":
            waiting += [(child, left, right, holder) for child in reversed(box.children)]


def unknown_fonts(page: Any, families: set[str]) -> Iterator[tuple[Fault, Element]]:
    seen = set()
    for box in page.descendants(placeholders=True):
        if isinstance(box, boxes.TextBox) and (wanted := box.style["font_family"]) not in seen:
            seen.add(wanted)
            for at, family in enumerate(wanted):
                if family.lower() not in families and not (at and family in _GENERIC):
                    hint = f"{suggest(family, families)} (no font is taken from the system)"
                    yield (
                        Fault("missing-font", f"the stylesheet asks for the font '{family}'", hint),
                        box.element,
                    )


def count_content(roots: Iterable[Any]) -> Counter[Element]:
    """How many letters, digits and pictures each element has in these trees of boxes."""
    counts: Counter[Element] = Counter()
    waiting = list(roots)
    while waiting:
        box = waiting.pop()
        box = getattr(box, "_box", box)
        if isinstance(box, boxes.TextBox):
            counts[box.element] += sum(map(str.isalnum, box.text))
        elif isinstance(box, boxes.ReplacedBox):
            counts[box.element] += 1
        else:
            waiting += box.children
    return counts


def losses(content: Counter[Element], pages: Iterable[Any]) -> Iterator[tuple[Fault, Element]]:
    """What went into the layout and is on no page, as can happen to a float at a page break."""
    for element in content - count_content(pages):
        words = " ".join((element.get("alt") or "".join(element.itertext())).split())
        hint = "shorten it, or divide it into paragraphs"
        yield Fault("overflow", f"{_quoted(words)} was cut short at the end of a page or box", hint), element


def _quoted(words: str) -> str:
    return f"'{words[:40]}{'…' * (len(words) > 40)}'"


def _shows(box: Any) -> bool:
    return not isinstance(box, boxes.TextBox) or bool(box.text.strip())


def _overflow(box: Any, what: str) -> Fault:
    if isinstance(box, boxes.ReplacedBox):
        subject = "a picture"
    elif isinstance(box, boxes.TableBox | boxes.TableRowBox):
        subject = "a table"
    else:
        texts = [box] if isinstance(box, boxes.TextBox) else box.descendants()
        words = "".join(text.text for text in texts if isinstance(text, boxes.TextBox)).strip()
        subject = _quoted(words)
    return Fault(
        "overflow", f"{subject} {what}", "shorten or divide it, or choose a larger `trim` in book.yaml"
    )


def _millimetres(pixels: float) -> str:
    return f"{pixels * 25.4 / 96:.1f} mm"
