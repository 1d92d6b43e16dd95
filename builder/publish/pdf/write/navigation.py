"""What makes the parts one document: a single structure tree, links, bookmarks and page labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from builder.publish.pdf.layout.page_numbers import BookPages
from builder.publish.pdf.layout.pagination import NumberedPage
from builder.publish.pdf.layout.request import Area, LaidOutPart
from builder.publish.pdf.part import Geometry
from builder.publish.pdf.syntax import number, numbers, string
from builder.publish.pdf.write.writer import Writer


def left_margin(page: NumberedPage, geometry: Geometry) -> float:
    return geometry.inner if page.side == "recto" else geometry.outer


class Depths:
    """Turns the levels of successive headings into depths that start at 1 and skip none."""

    def __init__(self) -> None:
        self._open: list[int] = []

    def of(self, level: int) -> int:
        self._open = [*(above for above in self._open if above < level), level]
        return len(self._open)


@dataclass(slots=True)
class _OutlineItem:
    number: int
    text: str = ""
    children: list[_OutlineItem] = field(default_factory=list)


class Navigation:
    """After `write`, `page_entries` has what each page's dictionary needs for its links and tags."""

    def __init__(self, writer: Writer, paged: BookPages, page_numbers: Sequence[int]) -> None:
        self._writer, self._paged, self._page_numbers = writer, paged, page_numbers
        self._geometry = paged.plan.geometry
        self._targets = {
            anchor.name: self._view(page, anchor.y)
            for page in paged.pages
            if page.content
            for anchor in page.content.anchors
        }
        self._owners: list[int] = []
        self._notes: dict[str, int] = {}
        self._headings = Depths()
        self.page_entries = [""] * len(paged.pages)

    def write(self) -> str:
        """Write the objects, and return the catalog's entries for them."""
        names = sorted((string(name), view) for name, view in self._targets.items())
        destinations = self._writer.add(f"<</Names[{''.join(name + view for name, view in names)}]>>")
        return f"{self._structure()}{self._outline()}{self._labels()}/Names<</Dests {destinations} 0 R>>"

    def _view(self, page: NumberedPage, y: float) -> str:
        top = self._geometry.height - self._geometry.top - y
        return f"[{self._page_numbers[page.index]} 0 R/XYZ null {number(top + 12)} null]"

    def _structure(self) -> str:
        root, document = self._writer.reserve(2)
        printed = (page for page in self._paged.pages if page.content)
        roots = []
        for part in self._paged.parts:
            roots += self._add_tags(part, [next(printed) for _ in part.pages], document)
        kids = " ".join(f"{kid} 0 R" for kid in roots)
        self._writer.put(document, f"<</Type/StructElem/S/Document/P {root} 0 R/K[{kids}]>>")
        owners = " ".join(f"{key} {owner} 0 R" for key, owner in enumerate(self._owners))
        notes = "".join(f"{string(name)} {note} 0 R" for name, note in sorted(self._notes.items()))
        by_id = notes and f"/IDTree<</Names[{notes}]>>"
        self._writer.put(
            root,
            f"<</Type/StructTreeRoot/K {document} 0 R{by_id}/ParentTreeNextKey {len(self._owners)}"
            f"/ParentTree {self._writer.add(f'<</Nums[{owners}]>>')} 0 R>>",
        )
        return f"/StructTreeRoot {root} 0 R/MarkInfo<</Marked true>>"

    def _add_tags(self, part: LaidOutPart, pages: Sequence[NumberedPage], document: int) -> list[int]:
        """Write a part's tags and links, and return its elements that hang from the document."""
        tags = part.tags
        own = self._writer.reserve(tags.size + len(pages))
        links: list[int] = []
        for page, content, marks in zip(pages, part.pages, own[tags.size :], strict=True):
            entries = f"/StructParents {self._own(marks)}/Tabs/S"
            if annotations := [self._link(link, page, own[link.tag]) for link in content.links]:
                entries += f"/Annots[{' '.join(f'{annotation} 0 R' for annotation in annotations)}]"
            links += annotations
            self.page_entries[page.index] = entries
        places = (self._page_numbers[page.index] for page in pages)
        depths = map(self._headings.of, tags.headings)
        objects = tags.objects.format(*own[: tags.size], document, *places, *links, *depths)
        self._writer.put_all(own, objects.split("\n"))
        self._notes |= {name: own[note] for name, note in tags.notes.items()}
        return [own[root] for root in tags.roots]

    def _own(self, owner: int) -> int:
        """A new key in the parent tree."""
        self._owners.append(owner)
        return len(self._owners) - 1

    def _link(self, link: Area, page: NumberedPage, owner: int) -> int:
        left = left_margin(page, self._geometry) + link.x
        top = self._geometry.height - self._geometry.top - link.y
        if link.name.startswith("#"):
            action = f"/Dest{self._targets[link.name[1:]]}"
        else:
            address = quote(link.name, safe="%/:?#[]@!$&'()*+,;=")
            action = f"/A<</S/URI/URI{string(address)}>>"
        return self._writer.add(
            f"<</Type/Annot/Subtype/Link/Rect[{numbers(left, top - link.height, left + link.width, top)}]"
            f"/Border[0 0 0]/F 4/Contents{string(link.words or link.name)}{action}"
            f"/StructParent {self._own(owner)}>>"
        )

    def _outline(self) -> str:
        marks = [
            (page, mark) for page in self._paged.pages if page.content for mark in page.content.bookmarks
        ]
        if not marks:
            return ""
        path, depths = [_OutlineItem(self._writer.reserve()[0], "/Type/Outlines")], Depths()
        for page, mark in marks:
            text = f"/Title{string(mark.label)}/Dest{self._view(page, mark.y)}"
            path[depths.of(mark.level + page.part.nested) :] = [_OutlineItem(self._writer.reserve()[0], text)]
            path[-2].children.append(path[-1])
        self._put_entry(path[0], "")
        return f"/Outlines {path[0].number} 0 R/PageMode/UseOutlines"

    def _put_entry(self, entry: _OutlineItem, relatives: str) -> None:
        if children := entry.children:
            # A negative count shows an entry closed, as all but the root are.
            count = -len(children) if relatives else len(children)
            relatives += f"/First {children[0].number} 0 R/Last {children[-1].number} 0 R/Count {count}"
        self._writer.put(entry.number, f"<<{entry.text}{relatives}>>")
        for at, child in enumerate(children):
            before = f"/Prev {children[at - 1].number} 0 R" if at else ""
            after = f"/Next {children[at + 1].number} 0 R" if child is not children[-1] else ""
            self._put_entry(child, f"/Parent {entry.number} 0 R{before}{after}")

    def _labels(self) -> str:
        pages = self._paged.pages
        runs = "".join(
            f"{page.index}<</S/{'r' if page.numbering == 'roman' else 'D'}/St {page.number}>>"
            for page in pages
            if page.index == 0 or page.numbering != pages[page.index - 1].numbering
        )
        return f"/PageLabels<</Nums[{runs}]>>"
