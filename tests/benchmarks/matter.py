"""A book as a flat run of headings, paragraphs, boards and tables, for peers that have their own markup."""

from collections.abc import Iterator
from dataclasses import dataclass

from builder.document import (
    Board,
    Book,
    Chart,
    Diagram,
    Equation,
    Exercise,
    Exercises,
    Game,
    Heading,
    Listing,
    Paragraph,
    Position,
    Quotation,
    ScoreTable,
    Table,
    Text,
    Tip,
    find_all,
    plain,
)


@dataclass(frozen=True)
class Title:
    """Level 0 is a chapter's, and 1 starts a page."""

    level: int
    text: str
    anchor: str = ""


Item = Title | Paragraph | Board | list[list[str]]


def matter(book: Book) -> Iterator[Item]:
    for chapter in book.chapters:
        yield Title(0, chapter.title, chapter.anchor)
        yield from _blocks(chapter.body)
    yield Title(0, "Solutions")
    for exercise in find_all(book.chapters, Exercise):
        solution = exercise.solution
        yield Title(2, f"{solution.number} {solution.title}", solution.anchor)
        yield from _answer(solution)


def _words(text: str) -> Paragraph:
    return Paragraph((Text(text),))


def _answer(position: Position) -> Iterator[Item]:
    if position.game:
        yield _words(f"{position.game.players}, {position.game.occasion}")
    yield from _blocks((*position.text, *position.tables))
    for note in position.notes:
        yield from _blocks(note.body)


def _blocks(blocks) -> Iterator[Item]:
    for block in blocks:
        match block:
            case Paragraph():
                yield block
            case Heading():
                yield Title(2, plain(block.children))
            case Listing():
                yield from _blocks(each for item in block.items for each in item)
            case Tip() | Quotation():
                yield from _blocks(block.body)
            case Game():
                yield Title(2, block.title, block.anchor)
                yield from _blocks(block.body)
            case Equation():
                yield _words(block.alt)
            case Diagram():
                yield block.board
                yield from _blocks((Paragraph(block.caption), *block.text, *block.tables))
            case Position():
                yield Title(1, f"{block.number} {block.title}", block.anchor)
                yield from (block.question.board, Paragraph(block.question.task)) if block.question else ()
                yield from _answer(block)
                yield block.board
            case Exercises():
                yield Title(1, block.title)
                for each in block.items:
                    yield from (each.board, Paragraph(each.task))
            case ScoreTable():
                subjects = (
                    row.subject if isinstance(row.subject, str) else row.subject.san for row in block.rows
                )
                rows = [[subject, *row.cells] for subject, row in zip(subjects, block.rows, strict=True)]
                yield [[column.head for column in block.columns], *rows]
                yield Paragraph(block.verdict)
            case Table():
                yield [[*map(plain, row)] for row in (block.head, *block.rows) if row]
            case Chart():
                # The peers draw no chart, which is to their advantage.
                yield Paragraph(block.caption)
            case _:
                raise TypeError(f"the peers cannot set a {type(block).__name__}")
