"""The pages before and after the chapters."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from builder.document import Exercises, IndexEntry, find_all
from builder.publish.contents import games_of, lists_games
from builder.publish.pdf.part import Folios, Part
from builder.publish.pdf.plan.columns import divide
from builder.publish.pdf.plan.renderer import PartRenderer
from builder.publish.symbol_key import key_groups

TITLE_SETTINGS = ("", "smaller", "smallest")


@dataclass(frozen=True, slots=True)
class ContentsLine:
    """A line of the contents. `kind` is a chapter's, or `game`, or `matter` for the pages made here."""

    kind: str
    anchor: str
    title: str
    number: int | None = None
    subtitle: str = ""
    label: str = ""


@dataclass(frozen=True, slots=True)
class ListedPart:
    """A titled part of the front or back matter, and its line in the contents."""

    entry: ContentsLine
    part: Part


def title_pages(renderer: PartRenderer) -> Iterator[Part]:
    book = renderer.book
    names = {"book": ("half-title", "title", "copyright"), "booklet": ("title",), "worksheet": ()}
    for name in names[book.design.layout]:
        part = replace(renderer.part(name, book.span), bare=True, folios="roman")
        if name == "copyright":
            yield part
        else:
            yield replace(part, start="recto", fit=1, settings=TITLE_SETTINGS)


def contents(renderer: PartRenderer, before: Sequence[ContentsLine], after: Sequence[ContentsLine]) -> Part:
    entries, with_games = list(before), lists_games(renderer.book)
    for chapter in renderer.book.chapters:
        number = chapter.number if len(renderer.book.chapters) > 1 else None
        games, subtitle = games_of(chapter), chapter.subtitle
        if len(games) > 1 and not with_games and not subtitle:
            subtitle = renderer.templates.word(
                "page_game_range", first=games[0].number, last=games[-1].number
            )
        entries.append(
            ContentsLine(chapter.kind, chapter.anchor, chapter.title, number, subtitle, chapter.label)
        )
        for game in games if with_games else ():
            players = game.details.players if game.details else ""
            if game.headed and (game.title or players):
                entries.append(ContentsLine("game", game.anchor, game.title or players, game.number))
    entries += after
    part = _section(renderer, "contents", "contents", entries=entries, needs_folios=True).part
    return replace(part, folios="roman", fit=1, settings=("", "snug"), may_run_on=True)


def key(renderer: PartRenderer) -> ListedPart | None:
    groups, page = key_groups(renderer.book), renderer.page
    if not groups:
        return None
    letters = (page.width / page.size / 2 - 4) / 0.38
    lines = [2.3 + sum(math.ceil(len(meaning) / letters) for _, meaning in group.lines) for group in groups]
    columns = divide(groups, lines, 2, (page.height / page.size - 9) / 1.15)
    section = _section(renderer, "key", "key", columns=columns)
    return replace(section, part=replace(section.part, folios="roman"))


def _index(renderer: PartRenderer, name: str, entries: Sequence[IndexEntry]) -> ListedPart:
    page = renderer.page
    size = sum(1 + len(entry.entries) for entry in entries)
    count = 3 if page.width > 32 * page.size and size > 60 and name not in ("games", "openings") else 2
    letters = page.width / page.size / count / 0.4
    lines = [
        sum(math.ceil((len(e.heading) + 4.5 * len(e.anchors)) / letters) for e in (entry, *entry.entries))
        for entry in entries
    ]
    columns = divide(entries, lines, count, (page.height / page.size - 8) / 1.25)
    context: dict[str, object] = {"columns": columns, "count": count, "lettered": len(entries) > 40}
    context["coloured"] = any(each.strong for entry in entries for each in entry.entries)
    # A puzzle is known by its number, and its solution's page would give it away.
    sets = (
        each for chapter in renderer.book.chapters for each in chapter.body if isinstance(each, Exercises)
    )
    exercises = {each.solution.anchor: each for block in sets for each in block.items}
    if all(anchor in exercises for entry in find_all(tuple(entries), IndexEntry) for anchor in entry.anchors):
        context["numbers_of"] = lambda entry: [
            (exercises[anchor].solution.number, exercises[anchor].anchor) for anchor in entry.anchors
        ]
    section = _section(renderer, name, "index", needs_folios=True, **context)
    if size > 50 * count:
        return section
    return replace(section, part=replace(section.part, fit=1, settings=("", "close"), may_run_on=True))


def back_matter(renderer: PartRenderer) -> Iterator[ListedPart]:
    book = renderer.book
    if book.glossary:
        yield _section(renderer, "glossary", "glossary")
    if book.bibliography:
        yield _section(renderer, "bibliography", "bibliography")
    if book.design.layout == "book":
        for name in ("players", "games", "openings", "themes"):
            if index := getattr(book, name):
                yield _index(renderer, name, index)
    if book.colophon and book.design.layout != "worksheet":
        fonts = renderer.fonts
        yield _section(renderer, "colophon", "colophon", text=fonts.text.credit, labels=fonts.label.credit)


def _section(
    renderer: PartRenderer, name: str, template: str, *, needs_folios: bool = False, **context: object
) -> ListedPart:
    entry = ContentsLine("matter", f"matter-{name}", renderer.templates.word(f"page_{name}"))

    def with_folios(folios: Folios) -> Part:
        return renderer.part(
            template, renderer.book.span, section=entry, folio=lambda anchor: folios.get(anchor, "0"),
            pages_of=lambda line: _pages_of(line, folios), **context,
        )  # fmt: skip

    part = with_folios({})
    if needs_folios:
        part = replace(part, html=lambda folios: str(with_folios(folios).html))
    return ListedPart(entry, replace(part, heads=renderer.heads(entry.title), opener=True))


def _pages_of(entry: IndexEntry, folios: Folios) -> list[tuple[str, str]]:
    """Each page once, in the book's order, with an anchor on it. One in bold may also stand in roman."""
    pages = {(folios.get(anchor, "0"), anchor in entry.strong): anchor for anchor in reversed(entry.anchors)}
    listed = [(page, anchor) for (page, _), anchor in pages.items()]
    return sorted(listed, key=lambda page: (page[0].isdigit(), len(page[0]), page[0]))
