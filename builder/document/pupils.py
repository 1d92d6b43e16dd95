"""A book without its answers, for pupils, and those answers as a book of their own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from builder.analysis import Analysis
from builder.diagnostics import Span
from builder.document.blocks import Block, Blocks, Diagram, Exercise, Heading, Listing, Paragraph, Position
from builder.document.book import Book, Chapter, IndexEntry, find_all
from builder.document.prose import Inlines, Line, Link, PageReference, Ply, Styled, Text
from builder.formulas import Formula


def pupils_copy(book: Book) -> Book:
    """The book itself, unless it is for pupils. Then no format is handed anything that could be an answer.

    An id such as `smothered-mate` would show in addresses and file names, so each is replaced by a number.
    """
    if not book.design.for_pupils:
        return book
    anchors: dict[str, str] = {}
    for exercise in find_all(book.chapters, Exercise):
        anchors |= dict.fromkeys((exercise.anchor, exercise.solution.anchor), _question(exercise).anchor)
        anchors[exercise.board.id] = _question(exercise).board.id
    if not anchors:
        return book

    def hidden(node: object) -> object:
        if isinstance(node, Exercise):
            return replace(_question(node), task=_changed(node.task, hidden))
        if isinstance(node, IndexEntry):
            kept = tuple(anchor for anchor in node.anchors if anchor not in anchors)
            return _GONE if node.anchors and not kept else replace(node, anchors=kept)
        if isinstance(node, Link) and node.target[1:] in anchors:
            return Link(f"#{anchors[node.target[1:]]}", _changed(node.children, hidden))
        if isinstance(node, PageReference) and node.anchor in anchors:
            return replace(node, anchor=anchors[node.anchor])
        if isinstance(node, Line) and node.board in anchors:
            return replace(node, board=anchors[node.board])
        return None

    copy: Book = _changed(book, hidden)
    # The key to symbols would tell of a mate, or of a sacrifice.
    return copy if any(find_all(copy.chapters, Ply)) else replace(copy, symbols=())


def _question(exercise: Exercise) -> Exercise:
    solution = exercise.solution
    name = f"exercise--{solution.number}"
    board = replace(exercise.board, id=f"{name}--question")
    empty = Position(
        name, name, solution.number, "", board, solution.turn, solution.span, last_move=solution.last_move
    )
    return Exercise(name, board, exercise.task, empty, exercise.stars)


def answer_key(book: Book) -> Book | None:
    """With `solutions: separate`, a numbered list of the solutions under each chapter's title."""
    solved = [(chapter, list(find_all(chapter, Exercise))) for chapter in book.chapters]
    solved = [(chapter, exercises) for chapter, exercises in solved if exercises]
    if book.design.solutions != "separate" or not solved:
        return None
    body: list[Block] = []
    for chapter, exercises in solved:
        body += [Heading(2, (Text(chapter.title),))] * (len(solved) > 1)
        answers = tuple(_answer(each.solution) for each in exercises)
        body.append(Listing(_changed(answers, _unlinked), exercises[0].solution.number))
    title = book.words["page_solutions"]
    chapter = Chapter("key", "chapter-key", title, tuple(body), book.span, "appendix", subtitle=book.title)
    return Book(
        title=f"{book.title}: {title}",
        slug=f"{book.slug}-key",
        edition=book.edition,
        chapters=(chapter,),
        words=book.words,
        span=book.span,
        author=book.author,
        language=book.language,
        design=replace(book.design, layout="worksheet", solutions="back"),
        formulas=book.formulas,
        draft=book.draft,
    )


def _answer(solution: Position) -> Blocks:
    """The title, the moves and the first words make one paragraph. Tables need their board."""
    game = solution.game
    name = ", ".join(filter(None, [solution.title, *((game.players, game.occasion) if game else ())]))
    lead: Inlines = (Styled("emphasis", (Text(name.removesuffix(".") + "."),)), Text(" ")) if name else ()
    text = (*solution.text, *(block for note in solution.notes for block in note.body))
    match text:
        case (Paragraph((Line() as line,)), Paragraph(words, 0), *rest):
            text = (Paragraph((line, Text(" "), *words)), *rest)
    if text and isinstance(first := text[0], Paragraph):
        text = (replace(first, children=(*lead, *first.children)), *text[1:])
    elif lead:
        text = (Paragraph(lead), *text)
    tables = Diagram(solution.board, solution.span, tables=solution.tables)
    return (*text, tables) if solution.tables else text


def _unlinked(node: object) -> object:
    """What a solution refers to is not in the key."""
    if isinstance(node, PageReference):
        return Styled("emphasis", node.children) if node.children else _GONE
    if isinstance(node, Link) and node.target.startswith("#"):
        return Styled("emphasis", _changed(node.children, _unlinked))
    return None


_GONE = object()


def _changed(node: Any, change: Callable[[object], object]) -> Any:
    """A copy of a tree. `change` gives a node's replacement, `_GONE`, or None to look inside it."""
    if isinstance(node, tuple):
        return tuple(new for each in node if (new := _changed(each, change)) is not _GONE)
    if isinstance(node, type | Span | Formula | Analysis | Ply) or not hasattr(node, "__dataclass_fields__"):
        return node
    if (new := change(node)) is not None:
        return new
    return replace(node, **{each.name: _changed(getattr(node, each.name), change) for each in fields(node)})
