"""The structure tree of a part, from its boxes.

WeasyPrint makes an element of every box. This makes one only where HTML has a meaning that PDF shares, and
keeps a paragraph or table whole across pages.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from builder.publish.pdf.layout.request import Tags
from builder.publish.pdf.syntax import string

_SVG = "{http://www.w3.org/2000/svg}"
_ROLES = {
    "section": "Sect", "article": "Sect", "aside": "Sect", "figure": "Div", "blockquote": "BlockQuote",
    "p": "P", "figcaption": "Caption", "h1": "H1", "h2": "H2", "h3": "H3", "h4": "H4", "h5": "H5", "h6": "H6",
    "ul": "L", "ol": "L", "dl": "L", "li": "LI", "dt": "LI", "dd": "LI", "a": "Link", "img": "Figure",
    "table": "Table", "caption": "Caption", "thead": "THead", "tbody": "TBody", "tfoot": "TFoot", "tr": "TR",
    "th": "TH", "td": "TD", f"{_SVG}svg": "Figure",
}  # fmt: skip
_ARIA_ROLES = {"doc-footnote": "Note", "doc-backlink": "Lbl"}
_GROUPS = {"Document", "Sect", "Div", "BlockQuote"}
_PARENTS = {
    "LI": {"L"}, "THead": {"Table"}, "TBody": {"Table"}, "TFoot": {"Table"},
    "TR": {"THead", "TBody", "TFoot", "Table"}, "TH": {"TR"}, "TD": {"TR"},
}  # fmt: skip


@dataclass(slots=True, eq=False)
class MarkedRun:
    """Boxes that follow each other in one element on one page, with the ids of their marked content."""

    node: TagNode
    page: int
    ids: list[int] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class TagNode:
    """A kid that is a pair is a link: its page, and its place among the part's links."""

    role: str
    index: int
    parent: TagNode | None
    page: int
    entries: str = ""
    kids: list[TagNode | MarkedRun | tuple[int, int]] = field(default_factory=list)


@dataclass(slots=True)
class Marks:
    """One page's marked content: the run of each box, by its `id`, and the owner of each sequence."""

    runs: dict[int, MarkedRun] = field(default_factory=dict)
    owners: list[int] = field(default_factory=list)

    def begin(self, run: MarkedRun) -> bytes:
        run.ids.append(len(self.owners))
        self.owners.append(run.node.index)
        return f"/{run.node.role} <</MCID {run.ids[-1]}>> BDC".encode()


class TagTree:
    """Read each page, paint it with the marks that come back, add its links, and finish."""

    def __init__(self, root: Element) -> None:
        self.undescribed: list[Element] = []
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._document = TagNode("Document", -1, None, -1)
        self._nodes: list[TagNode] = []
        self._holders: dict[Element, TagNode | None] = {root: self._document}
        self._loose: dict[tuple[Element, TagNode], TagNode] = {}
        self._repeats: dict[Element, int] = {}
        self._pages: list[Marks] = []
        self._links = 0
        self._notes: dict[str, int] = {}

    def read(self, page: Any) -> Marks:
        self._pages.append(Marks())
        body, *footnote_areas = page.children
        for box in (body, *(note for area in footnote_areas for note in area.children)):
            self._read(box, body.element)
        return self._pages[-1]

    def add_link(self, element: Element) -> int | None:
        """The index of the element that owns the next link, or None if it is only decoration."""
        node = self._holders.get(element)
        if node is None or node.role != "Link":
            return None
        node.kids.append((len(self._pages) - 1, self._links))
        self._links += 1
        return node.index

    def finish(self) -> Tags:
        size, headings, lines = len(self._nodes), [], []
        first_link = size + 1 + len(self._pages)
        self._document.index = size
        for node in self._nodes:
            role, kids = node.role, []
            if role[0] == "H":
                headings.append(int(role[1]))
                role = f"H{{{first_link + self._links + len(headings) - 1}}}"
            for kid in node.kids:
                if isinstance(kid, TagNode):
                    kids.append(f"{{{kid.index}}} 0 R")
                elif isinstance(kid, tuple):
                    kids.append(
                        f"<</Type/OBJR/Pg {{{size + 1 + kid[0]}}} 0 R/Obj {{{first_link + kid[1]}}} 0 R>>"
                    )
                elif kid.page == node.page:
                    kids += map(str, kid.ids)
                else:
                    kids += (f"<</Type/MCR/Pg {{{size + 1 + kid.page}}} 0 R/MCID {at}>>" for at in kid.ids)
            place = f"/P {{{(node.parent or node).index}}} 0 R/Pg {{{size + 1 + node.page}}} 0 R"
            lines.append(f"<</Type/StructElem/S/{role}{place}{node.entries}/K[{' '.join(kids)}]>>")
        lines += (f"[{' '.join(f'{{{owner}}} 0 R' for owner in marks.owners)}]" for marks in self._pages)
        roots = [kid.index for kid in self._document.kids if isinstance(kid, TagNode)]
        return Tags("\n".join(lines), size, roots, headings, self._notes)

    def _read(self, box: Any, block: Element) -> None:
        box = getattr(box, "_box", box)
        element, page = box.element, len(self._pages) - 1
        if isinstance(box, boxes.TableRowGroupBox):
            repeated = self._repeats.setdefault(element, page) != page
            if repeated and (box.is_header or box.is_footer):
                return
        if isinstance(box, boxes.BlockContainerBox):
            block = element
        if box.element_tag.endswith("::footnote-call"):
            self._read_mark(box, block)
            return
        node = self._holder(element, block)
        if node is None:
            return
        if not isinstance(box, boxes.TextBox | boxes.ReplacedBox):
            for child in box.children:
                self._read(child, block)
            return
        if box.element_tag == "li::marker" and node.role == "LBody" and node.parent:
            node = self._label(node.parent)
        elif isinstance(box, boxes.ReplacedBox) and node.role != "Figure":
            return
        elif node.role in _GROUPS:
            node = self._paragraph(block, node)
        elif node.role in ("L", "Table", "THead", "TBody", "TFoot", "TR"):
            return
        run = node.kids[-1] if node.kids else None
        if not isinstance(run, MarkedRun) or run.page != page:
            run = MarkedRun(node, page)
            node.kids.append(run)
        self._pages[-1].runs[id(box)] = run

    def _read_mark(self, mark: Any, block: Element) -> None:
        """A footnote's mark belongs to the note's element, but is read in the text, just before the note."""
        if parent := self._holder(self._parents[mark.element], block):
            node = self._add(
                "Reference", self._paragraph(block, parent) if parent.role in _GROUPS else parent
            )
            node.kids.append(run := MarkedRun(node, node.page))
            self._pages[-1].runs |= {
                id(box): run for box in mark.descendants() if isinstance(box, boxes.TextBox)
            }
            self._holder(mark.element, block)

    def _holder(self, element: Element, block: Element) -> TagNode | None:
        """The node that takes an element's content, or None for decoration."""
        if element not in self._holders:
            parent = self._holder(self._parents[element], block)
            hidden = parent is None or element.get("aria-hidden") == "true" or element.get("alt") == ""
            self._holders[element] = None if hidden or not parent else self._open(element, parent, block)
        return self._holders[element]

    def _open(self, element: Element, parent: TagNode, block: Element) -> TagNode:
        role = _ARIA_ROLES.get(element.get("role", "")) or _ROLES.get(element.tag)
        if role is None or (role == "Link" and not element.get("href")):
            return parent
        if role in _PARENTS and parent.role not in _PARENTS[role]:
            return parent
        if element.get("role") in ("presentation", "none"):
            return parent
        if role == "Link" and parent.role in _GROUPS:
            parent = self._paragraph(block, parent)
        node = self._add(role, parent)
        if role == "Figure":
            if not (
                words := element.get("alt") or element.get("aria-label") or element.findtext(f"{_SVG}title")
            ):
                self.undescribed.append(element)
            node.entries = f"/Alt{string(words or '')}"
        elif role == "Note":
            self._notes[name := element.get("id", "")] = node.index
            node.entries = f"/ID{string(name)}"
        elif role in ("TH", "TD"):
            node.entries = _cell_attributes(element, parent)
        elif element.tag in ("ol", "ul"):
            node.entries = f"/A<</O/List/ListNumbering/{'Decimal' if element.tag == 'ol' else 'Disc'}>>"
        return self._add("LBody", node) if role == "LI" else node

    def _paragraph(self, block: Element, parent: TagNode) -> TagNode:
        """Text cannot stand directly in a group, so each block of it becomes a paragraph."""
        node = self._loose.get((block, parent))
        if node is None or parent.kids[-1] is not node:
            node = self._loose[block, parent] = self._add("P", parent)
        return node

    def _label(self, item: TagNode) -> TagNode:
        first = item.kids[0]
        if isinstance(first, TagNode) and first.role == "Lbl":
            return first
        label = self._add("Lbl", item)
        item.kids.insert(0, item.kids.pop())
        return label

    def _add(self, role: str, parent: TagNode) -> TagNode:
        node = TagNode(role, len(self._nodes), parent, len(self._pages) - 1)
        self._nodes.append(node)
        parent.kids.append(node)
        return node


def _cell_attributes(cell: Element, row: TagNode) -> str:
    entries = ""
    if cell.tag == "th":
        scope = cell.get("scope") or ("col" if row.parent and row.parent.role == "THead" else "row")
        entries = "/Scope/Row" if scope.startswith("row") else "/Scope/Column"
    for name in ("ColSpan", "RowSpan"):
        if (span := cell.get(name.lower(), "")).isdecimal():
            entries += f"/{name} {int(span)}"
    return entries and f"/A<</O/Table{entries}>>"
