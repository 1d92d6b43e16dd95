"""Each kind of block as paragraphs and tables. A kind that has no case here fails the type check."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import assert_never

from builder.diagnostics import Span
from builder.document import (
    Block,
    Board,
    Book,
    Chart,
    Diagram,
    Equation,
    Exercise,
    Exercises,
    Game,
    GameDetails,
    Heading,
    Image,
    Inline,
    Line,
    Link,
    Listing,
    Note,
    PageReference,
    Paragraph,
    Position,
    Quotation,
    ScoreTable,
    Styled,
    Table,
    Text,
    Tip,
)
from builder.publish.docx.elements import Element, element
from builder.publish.docx.package import WordPackage
from builder.publish.docx.pictures import PictureWriter
from builder.publish.docx.styles import ParagraphStyle as Style
from builder.publish.docx.tables import grid, ruled_table, score_cells
from builder.publish.docx.text import TextWriter
from builder.publish.job import Job
from builder.publish.templating.book import has_marks, is_wide

_LARGE, _SMALL, _ANALYSIS = 200, 155, 135
"""The widths of boards, in points."""
_INDEX_INDENT = 240
"""Twentieths of a point."""
_VARIATIONS = Style.VARIATION, Style.VARIATION_2, Style.VARIATION_3

Elements = Iterator[Element]


def strong(text: object) -> Styled:
    return Styled("strong", (Text(str(text)),))


class BlockWriter:
    """`unsolved` gathers the exercises whose solutions go at the back."""

    def __init__(self, book: Book, job: Job, package: WordPackage) -> None:
        self._book, self._job, self._package = book, job, package
        self.text, self.pictures = TextWriter(book, package), PictureWriter(package, job, book.design.board)
        self._paragraph = self.text.paragraph
        self._list_level = 0
        self.unsolved: list[Exercise] = []

    def blocks(self, blocks: Iterable[Block], style: Style = Style.BODY) -> Elements:
        """`style` is for the paragraphs that are neither moves alone nor variations."""
        for block in blocks:
            yield from self._block(block, style)

    def _block(self, block: Block, style: Style) -> Elements:
        match block:
            case Paragraph(role="index" | "index-head"):
                yield self._index_line(block, _style_of(block, style))
            case Paragraph():
                yield self._paragraph(_style_of(block, style), *block.children)
            case Heading():
                yield self._paragraph(
                    Style.SECTION if block.level == 2 else Style.SUBSECTION, *block.children
                )
            case Listing():
                yield from self._listing(block)
            case Quotation():
                yield from self.blocks(block.body, Style.QUOTE)
            case Tip():
                yield from self._optional(Style.TIP_TITLE, block.title)
                yield from self.blocks(block.body, Style.TIP)
            case Table():
                yield from self._optional(Style.TABLE_TITLE, *block.caption)
                yield ruled_table(block, self.text, self._package.width)
                # Word joins two tables that touch, and leaves no room under one.
                yield self._paragraph(Style.TABLE_NOTE)
            case Image() | Chart() | Equation():
                yield from self._figure(block)
            case Diagram():
                width, kind = (_ANALYSIS, Style.ANALYSIS) if block.depth else (_SMALL, Style.DIAGRAM)
                yield from self._board(block.board, width, block.caption, kind)
                yield from self.blocks(block.text, style)
                yield from self._scores(block.tables)
            case Position():
                yield from self._position(block)
            case Exercises():
                yield from self._exercises(block)
            case Game():
                yield from self._game(block)
            case _:
                assert_never(block)

    def _optional(self, style: Style, *content: Inline | str) -> Elements:
        if any(content):
            yield self._paragraph(style, *content)

    def _index_line(self, line: Paragraph, style: Style) -> Element:
        """Its page stands at the right margin."""
        content: list[Inline | str] = list(line.children)
        if content and isinstance(page := content[-1], PageReference):
            content[-1:] = ["\t", replace(page, before=page.before.strip())]
        paragraph = self._paragraph(style, *content)
        if line.depth:
            paragraph.pPr.append(element("ind", left=line.depth * _INDEX_INDENT))
        return paragraph

    def _listing(self, listing: Listing) -> Elements:
        numbering = self._package.new_list(listing.start, self._list_level)
        self._list_level += 1
        for item in listing.items:
            first = item[0] if item and isinstance(item[0], Paragraph) else None
            style = Style.BULLET if listing.start is None else Style.NUMBER
            paragraph = self._paragraph(style, *(first.children if first else ()))
            paragraph.pPr.append(deepcopy(numbering))
            yield paragraph
            yield from self.blocks(item[bool(first) :], Style.LIST_CONTINUE)
        self._list_level -= 1

    def _figure(self, node: Image | Chart | Equation) -> Elements:
        span: Span = getattr(node, "span", None) or self._book.span
        run = element("r")
        with self._job.report.catching(span):
            run = self.pictures.figure(node)
        yield from self._captioned(Style.PICTURE, run, () if isinstance(node, Equation) else node.caption)

    def _board(
        self, board: Board, width: float, caption: Sequence[Inline | str] = (), style: Style = Style.DIAGRAM
    ) -> Elements:
        yield from self._captioned(style, self.pictures.board(board, width), caption)

    def _captioned(self, style: Style, picture: Element, caption: Sequence[Inline | str]) -> Elements:
        paragraph = self._paragraph(style)
        paragraph.append(picture)
        paragraph.pPr.keepNext_val = any(caption) or None
        yield paragraph
        yield from self._optional(Style.CAPTION, *caption)

    def _marked_board(self, position: Position, width: float) -> Elements:
        *before, caption = self._board(position.board, width, [position.turn])
        for role, meaning in position.legend:
            words = self._paragraph(Style.CAPTION, "\u2003", f"\u00a0{meaning}")[1:]
            caption.extend([words[0], self.pictures.arrow(role, meaning), *words[1:]])
        yield from (*before, caption)

    def _scores(self, tables: Sequence[ScoreTable], notes: Sequence[Note] = ()) -> Elements:
        """Each table with its verdict and its formula's note, then the notes that have no table."""
        for table in tables:
            yield self._paragraph(
                Style.TABLE_TITLE, _variable(table.formula.symbol), f" {table.formula.name}".rstrip()
            )
            yield ruled_table(score_cells(table), self.text, self._package.width)
            terms = [f"{each.head}\u00a0{each.title}" for each in table.columns if each.role == "term"]
            yield from self._optional(Style.TABLE_NOTE, f"{', '.join(terms)}." * is_wide(table))
            dagger = "†\u00a0" * any(row.bar for row in table.rows)
            yield from self._optional(
                Style.TABLE_NOTE, *((dagger + " ".join(table.remarks),) if table.remarks else ())
            )
            yield self._paragraph(Style.VERDICT, *table.verdict)
            for note in (note for note in notes if note.formula == table.formula.id):
                yield from self.blocks(note.body, Style.COMMENT)
        for note in (note for note in notes if all(note.formula != table.formula.id for table in tables)):
            yield self._paragraph(Style.TABLE_TITLE, _variable(note.symbol))
            yield from self.blocks(note.body, Style.COMMENT)

    def _heading(self, style: Style, node: Position | Game, title: str) -> Element:
        self.text.mark(node.anchor)
        return self._paragraph(style, strong(node.number), f"\u2002{title}".rstrip())

    def _position(self, position: Position) -> Elements:
        game = position.game or GameDetails()
        if question := position.question:
            yield self._heading(Style.POSITION, position, game.players)
            yield from self._optional(Style.DETAILS, game.occasion)
            *board, picture = self._board(question.board, _LARGE)
            picture.pPr.keepNext_val = True
            yield from (
                *board,
                picture,
                self._paragraph(Style.TASK, strong(f"{position.turn}."), " ", *question.task),
            )
            yield from self._optional(Style.SUBSECTION, position.title)
        else:
            yield self._heading(Style.POSITION, position, position.title)
            yield from self._optional(Style.DETAILS, _joined(game.players, game.occasion))
            yield from self._marked_board(position, _LARGE if position.tables else _SMALL)
        yield from self.blocks(position.text, Style.COMMENT)
        if question and has_marks(position):
            yield from self._marked_board(position, _SMALL)
        yield from self._scores(position.tables, position.notes)

    def _exercises(self, block: Exercises) -> Elements:
        yield from self._optional(Style.SECTION, block.title)
        room = self._package.width
        abreast = 2 if room >= 2 * (_ANALYSIS + 12) else 1
        width = min(_SMALL, room / abreast - 12)
        yield grid([list(self._exercise(each, width)) for each in block.items], abreast, room)
        if self._book.design.solutions == "back":
            self.unsolved += block.items
        elif self._book.design.solutions == "overleaf":
            heading = self._paragraph(Style.SECTION, self._book.words["page_solutions"])
            heading.pPr.pageBreakBefore_val = True
            yield heading
            yield from self.solutions(block.items)

    def _exercise(self, exercise: Exercise, width: float) -> Elements:
        solution = exercise.solution
        self.text.mark(exercise.anchor)
        for_pupils, number = self._book.design.for_pupils, strong(solution.number)
        linked = number if for_pupils else Link(f"#{solution.anchor}", (number,))
        yield self._paragraph(
            Style.EXERCISE, linked, f"\u2002{solution.turn} {'★' * exercise.stars}".rstrip()
        )
        yield from self._board(exercise.board, width)
        yield from self._optional(Style.TASK, *exercise.task)
        if for_pupils:
            yield self._paragraph(Style.ANSWER_LINE)

    def solutions(self, exercises: Iterable[Exercise]) -> Elements:
        """As in print, compact ones have no board, and keep only the tables that an exercise asks for."""
        compact = self._book.design.compact_solutions
        for exercise in exercises:
            solution = exercise.solution
            yield self._heading(Style.SOLUTION, solution, solution.title)
            if game := solution.game:
                yield from self._optional(Style.SOLUTION_DETAILS, _joined(game.players, game.occasion))
            if solution.tables and not compact:
                yield from self._marked_board(solution, _ANALYSIS)
            yield from self.blocks(solution.text, Style.COMMENT)
            tables = solution.tables if exercise.asks or not compact else ()
            if solution.tables and not tables:
                yield from self._optional(Style.VERDICT, *solution.tables[-1].verdict)
            yield from self._scores(tables, solution.notes)

    def _game(self, game: Game) -> Elements:
        details = game.details or GameDetails()
        self.text.mark(game.anchor)
        if game.headed and (variation := game.variation):
            style = Style.VARIATION_HEADING if variation.level == 1 else Style.SUBVARIATION_HEADING
            name = f"\u2003{variation.name}".rstrip()
            yield self._paragraph(
                style, strong(f"{variation.label}) "), Styled("strong", variation.moves), name
            )
        elif game.headed:
            players = _rated_players(details)
            yield self._heading(Style.GAME, game, game.title or players)
            yield from self._optional(Style.DETAILS, players * bool(game.title))
            yield from self._optional(Style.DETAILS, _joined(details.occasion, details.round))
        yield from self._optional(
            Style.DETAILS, " · ".join(filter(None, [details.opening, details.annotator]))
        )
        yield from self.blocks(game.body, Style.COMMENT)


def _style_of(paragraph: Paragraph, usual: Style) -> Style:
    match paragraph.role:
        case "opening":
            return Style.OPENING
        case "choices":
            return Style.CHOICES
        case "index":
            return Style.VARIATION_INDEX
        case "index-head":
            return Style.VARIATION_INDEX_HEAD
        case "":
            pass
        case _:
            assert_never(paragraph.role)
    if paragraph.depth:
        return _VARIATIONS[min(paragraph.depth, len(_VARIATIONS)) - 1]
    only_moves = paragraph.children and all(
        isinstance(each, Line) and each.main for each in paragraph.children
    )
    return Style.MAIN_LINE if only_moves and usual in (Style.BODY, Style.COMMENT) else usual


def _rated_players(game: GameDetails) -> str:
    if len(names := game.players.split(" – ")) != 2:
        return game.players
    rated = zip(names, game.ratings, strict=True)
    return " – ".join(f"{name}\u00a0({rating})" if rating else name for name, rating in rated)


def _variable(symbol: str) -> Styled:
    return Styled("strong", (Styled("variable", (Text(symbol),)),))


def _joined(*texts: str) -> str:
    return ", ".join(filter(None, texts))
