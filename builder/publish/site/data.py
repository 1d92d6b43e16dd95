"""What the scripts know of a book. It is written as scripts, since a page on disk may not fetch JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass

import chess

from builder.analysis import Analysis
from builder.document import (
    Book,
    Diagram,
    Exercises,
    Inlines,
    MethodQuestion,
    Position,
    ScoreTable,
    find_all,
    plain,
)
from builder.formulas import GREEK, MOVE_TERMS, QUADRANT_TERMS, Formula, ProjectTerm, term_wording
from builder.formulas.geography import phase
from builder.notation import FIGURINES, PIECE_LETTERS
from builder.publish.hypertext import LinkedRenderer, numbered
from builder.publish.site.figures import artwork

_WORDS = ("site_", "page_", "head_", "remark_", "white_to_move", "black_to_move")


@dataclass(frozen=True, slots=True)
class SitePosition:
    """A position as the book sets it. `task` is None unless it is an exercise."""

    position: Position
    anchor: str
    task: Inlines | None = None
    asks: tuple[MethodQuestion, ...] = ()


def entries(book: Book) -> Iterator[SitePosition]:
    for block in numbered(book.chapters):
        if isinstance(block, Position):
            yield SitePosition(block, block.anchor)
        elif isinstance(block, Exercises):
            yield from (
                SitePosition(each.solution, each.anchor, each.task, each.asks) for each in block.items
            )


def script(name: str, value: object) -> bytes:
    return f"const {name} = {json.dumps(value, separators=(',', ':'))};\n".encode()


def piece(name: str, value: object) -> tuple[str, bytes]:
    """The path and contents of data that a page asks for with `Page.data(name)`."""
    return (
        f"data/{name}.js",
        f"Page.deliver({json.dumps(name)}, {json.dumps(value, separators=(',', ':'))});\n".encode(),
    )


def book_data(book: Book) -> dict[str, object]:
    notation = book.design.notation
    tabled = {table.formula.id for entry in entries(book) for table in entry.position.tables}
    own_terms = [term for formula in book.formulas for term in formula.project_terms]
    return {
        "slug": book.slug,
        "edition": book.edition,
        "pieces": PIECE_LETTERS.get(notation, "".join(FIGURINES.values())),
        "letters": PIECE_LETTERS.get(notation) or PIECE_LETTERS.get(book.language.partition("-")[0], "KQRBN"),
        "words": {key: words for key, words in sorted(book.words.items()) if key.startswith(_WORDS)},
        "formulas": [_formula(formula) for formula in book.formulas],
        "chooser": next(
            (f.id for f in reversed(book.formulas) if f.id in tabled and not f.ranks_quadrants), None
        ),
        "terms": {name: _term(book, name) for name in sorted({*MOVE_TERMS, *QUADRANT_TERMS, *own_terms})},
        "art": artwork(),
    }


def _formula(formula: Formula) -> dict[str, object]:
    return {
        "id": formula.id,
        "symbol": formula.symbol,
        "name": formula.name,
        "note": formula.note,
        "ranksQuadrants": formula.ranks_quadrants,
        "summands": [
            {
                "letter": summand.letter,
                "term": summand.term,
                "weight": float(summand.weight),
                "constant": GREEK.get(summand.constant, summand.constant),
                "log": summand.transform == "log",
            }
            for summand in formula.summands
        ],
        "shortlist": formula.shortlist,
        "within": formula.within,
        "topQuadrants": formula.top_quadrants,
        "minMen": formula.min_men,
        "scan": formula.scan,
        "safety": formula.safety,
    }


def _term(book: Book, name: str) -> dict[str, object]:
    (title, description), own = term_wording(name), isinstance(name, ProjectTerm)
    # The library speaks English; another language has only what its own words say.
    fallback = description if own or book.language.partition("-")[0] == "en" else ""
    return {
        "title": book.words.get(f"term_{name}", title),
        "description": book.words.get(f"about_{name}", fallback),
        **({"count": name.expression} if isinstance(name, ProjectTerm) else {}),
    }


def position_data(entry: SitePosition, renderer: LinkedRenderer) -> dict[str, object]:
    position = entry.position
    return {
        "id": position.id,
        "label": renderer.label(entry.anchor),
        "title": position.title,
        "game": ", ".join(filter(None, (position.game.players, position.game.occasion)))
        if position.game
        else "",
        "href": renderer.href(entry.anchor),
        "exercise": entry.task is not None,
        # A drill asks for a move, which an exercise on the method does not.
        "task": "" if entry.asks else plain(entry.task or ()),
        "fen": position.board.fen,
        "orientation": position.board.orientation,
        "last": position.last_move,
        "phase": phase(chess.Board(position.board.fen)),
        "losses": _losses(position.analysis),
        "tables": [_table(table) for table in position.tables],
    }


def diagram_data(book: Book) -> Iterator[dict[str, object]]:
    """The diagrams that have tables, whose picks a change of weights may change too."""
    for chapter in book.chapters:
        own = tuple(block for block in chapter.body if not isinstance(block, Position | Exercises))
        for diagram in (each for each in find_all(own, Diagram) if each.tables):
            yield {
                "id": diagram.board.id,
                "label": book.words["site_diagram"],
                "title": plain(diagram.caption) or chapter.title,
                "exercise": False,
                "fen": diagram.board.fen,
                "losses": _losses(diagram.analysis),
                "tables": [_table(table) for table in diagram.tables],
            }


def _losses(analysis: Analysis | None) -> list[tuple[str, int]] | None:
    return [(each.moves[0], analysis.loss(each.move)) for each in analysis.variations] if analysis else None


def _table(table: ScoreTable) -> dict[str, object]:
    return {"formula": table.formula.id, "named": table.named, "picks": table.picks, "loss": table.loss}
