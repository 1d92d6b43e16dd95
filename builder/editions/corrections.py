"""A comparison as a reader needs it: numbers and pages, in the book's language and notation."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from builder.document import Board, Book, Chart, Image, ScoreTable, find_all
from builder.editions.changes import Change, anchor_of, number_of, title_of
from builder.editions.comparison import BookComparison
from builder.editions.diff_text import word_edits
from builder.editions.page_finder import PageFinder
from builder.editions.passages import BookPassage, Numbered, own_passages
from builder.formulas import GREEK, Formula
from builder.notation.moves import spell

_BOOK_PARTS = {
    "cover": "corrections_cover", "bibliography": "page_bibliography", "colophon": "page_colophon",
    "symbols": "page_key", "players": "page_players", "themes": "page_themes", "games": "page_games",
    "glossary": "page_glossary", "openings": "page_openings",
    **dict.fromkeys(
        ("title", "subtitle", "edition_title", "author", "publisher", "isbn", "year", "site", "copyright"),
        "corrections_title_pages",
    ),
}  # fmt: skip
"""The word for where a field of the book is printed. Any other field bears on the whole book."""
_MOST_LAYOUT_ENTRIES = 10
"""More of these would bury the corrections of substance, so they are said once for the whole book."""


@dataclass(frozen=True, slots=True)
class Correction:
    """`page` is in the new printing and `earlier_page` in the one before. Either may be empty."""

    place: str
    text: str
    page: str = ""
    earlier_page: str = ""


class CorrectionWriter:
    """`word` gives a generated phrase with its placeholders filled. `pages` are the old and the new."""

    def __init__(self, book: Book, word: Callable[..., str], pages: tuple[PageFinder, PageFinder]) -> None:
        self._book, self._word, self._pages = book, word, pages

    def corrections(self, comparison: BookComparison) -> list[Correction]:
        changes, whole = comparison.changes, self._word("corrections_whole_book")
        found = [Correction(whole, text) for text in self._formulas(comparison)]
        pictures = {image.path for image in find_all(self._book.chapters, Image)}
        for name in comparison.difference.changed_files:
            if name == self._book.cover.artwork:
                found.append(Correction(self._word("corrections_cover"), self._word("corrections_picture")))
            elif name not in pictures:
                found.append(Correction(whole, self._word("corrections_design")))
        if not comparison.complete:
            found.append(Correction(whole, self._word("corrections_incomplete")))
        # The chess comes before the cover, the colophon and the indexes.
        for change in sorted(
            changes, key=lambda each: isinstance(each.owner, Book) and each.field in _BOOK_PARTS
        ):
            if change.what != "renumbered":
                found += self._entries(change)
        layout = self._word("corrections_layout")
        if sum(each.text == layout for each in found) > _MOST_LAYOUT_ENTRIES:
            found = [Correction(whole, layout), *(each for each in found if each.text != layout)]
        found += self._renumberings([change for change in changes if change.what == "renumbered"])
        return list(dict.fromkeys(found))

    def _formulas(self, comparison: BookComparison) -> Iterator[str]:
        difference, mark = comparison.difference, self._word("decimal_mark")
        for change in difference.weights:
            formula, _, name = change.name.partition(".")
            symbol = comparison.new.snapshot["formulas"][formula]["symbol"]
            weights = [change.before or "", change.after or ""]
            if all(weight.lstrip("-").replace(".", "").isdigit() for weight in weights):
                before, after = (weight.replace(".", mark).replace("-", "−") for weight in weights)
                name = GREEK.get(name, name)
                yield self._word("corrections_weight", formula=symbol, name=name, before=before, after=after)
            else:
                yield self._word("corrections_formula", formula=symbol)
        for side, names, key in (
            (comparison.new, difference.added_formulas, "corrections_formula_added"),
            (comparison.old, difference.removed_formulas, "corrections_formula_removed"),
        ):
            yield from (self._word(key, formula=side.snapshot["formulas"][name]["symbol"]) for name in names)

    def _entries(self, change: Change) -> Iterator[Correction]:
        notation = self._book.design.notation
        before, after = (side.text(notation) if side else "" for side in (change.before, change.after))
        if change.field == "words":
            before, after = (re.sub(r"\{\w+\}", "…", phrase) for phrase in (before, after))
        edits = word_edits(before, after) if change.what in ("words", "figure", "picture") else []
        gone = change.new is None or (change.before and not change.after)
        for old, new in edits or [("", "")]:
            earlier = self._page(0, change.old, change.field, change.before, old)
            page = "" if gone else self._page(1, change.new, change.field, change.after, new) or earlier
            text = self._edit(old, new) if edits else self._statement(change)
            yield Correction(self._place(change), text, page, earlier)

    def _edit(self, old: str, new: str) -> str:
        key = "replaced" if old and new else "inserted" if new else "deleted"
        return self._word(f"corrections_{key}", before=old, after=new)

    def _statement(self, change: Change) -> str:
        old, new = (side and side.node for side in (change.before, change.after))
        if isinstance(table := new or old, ScoreTable):
            symbol = table.formula.symbol
            if isinstance(old, ScoreTable) and isinstance(new, ScoreTable) and old.picks != new.picks:
                before, after = self._picks(old), self._picks(new)
                return self._word("corrections_pick", formula=symbol, before=before, after=after)
            return self._word("corrections_table", formula=symbol)
        if isinstance(new, Formula):
            return self._word("corrections_formula", formula=new.symbol)
        if change.what in ("words", "setting", "layout", "formula"):
            return self._word("corrections_design" if change.field == "design" else "corrections_layout")
        return self._word(f"corrections_{change.what}")

    def _picks(self, table: ScoreTable) -> str:
        notation, quadrants = self._book.design.notation, table.formula.ranks_quadrants
        return ", ".join(pick if quadrants else spell(pick, notation) for pick in table.picks) or "–"

    def _place(self, change: Change) -> str:
        if isinstance(change.owner, Book):
            return self._word(_BOOK_PARTS.get(change.field, "corrections_whole_book"))
        number, title = number_of(change.owner), title_of(change.owner)
        return ": ".join(filter(None, [self._numbered(change.anchor, str(number)) if number else "", title]))

    def _numbered(self, anchor: str, number: str) -> str:
        kind = anchor.partition("-")[0]
        name = self._word("corrections_solution" if kind == "solution" else f"refer_{kind}", number=number)
        return name[:1].upper() + name[1:]

    def _page(
        self, side: int, node: Book | Numbered | None, field: str, at: BookPassage | None, words: str
    ) -> str:
        pages, notation = self._pages[side], self._book.design.notation
        if node is None:
            return ""
        if isinstance(node, Book):
            printed = _BOOK_PARTS.get(field, "")
            anchor = f"matter-{printed.removeprefix('page_')}"
            return pages.page_of(anchor, words) if pages.has(anchor) or "title" in printed else ""
        drawn = at and at.node
        anchor = drawn.board if isinstance(drawn, ScoreTable) else getattr(drawn, "id", "")
        if isinstance(drawn, Board | Chart | ScoreTable) and pages.has(anchor):
            return pages.page_of(anchor)
        quotations = [words, at.text(notation)] if at else []
        if at and at.aspect != "words":  # a picture has no anchor, so the words that lead to it must do
            passages = own_passages(node)
            earlier = [each for each in passages[: passages.index(at)] if each.aspect == "words"]
            quotations += [each.text(notation)[-40:] for each in earlier[-1:]]
        return pages.page_of(anchor_of(node), *quotations)

    def _renumberings(self, changes: list[Change]) -> Iterator[Correction]:
        """One line for each run of numbers that move by the same step."""
        for kind in dict.fromkeys(change.anchor.partition("-")[0] for change in changes):
            own = [change for change in changes if change.anchor.startswith(f"{kind}-")]
            numbers = [(number_of(change.old) or 0, number_of(change.new) or 0, change) for change in own]
            for _, group in groupby(enumerate(numbers), lambda e: (e[1][0] - e[0], e[1][1] - e[0])):
                run = [each for _, each in group]
                old, new = (
                    "–".join(dict.fromkeys(str(run[n][side] or "") for n in (0, -1))) for side in (0, 1)
                )
                first = run[0][2]
                place = self._numbered(first.anchor, new) if new else self._place(first)
                text = self._word("corrections_renumbered", before=old or "–")
                yield Correction(place, text, *(pages.page_of(first.anchor) for pages in self._pages[::-1]))
