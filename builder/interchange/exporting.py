"""A book's games and positions as the records that the PGN and EPD writers take."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from builder.diagnostics import Report
from builder.document import Arrow, Blocks, Heading, Mark, Paragraph, Position, find_all, plain
from builder.interchange.records import ParsedGame, ParsedPosition
from builder.notation.comments import DIAGRAM, ArrowOrMark, tidy, write_shapes
from builder.notation.movetext import read_movetext
from builder.notation.score import START, Comment, Item, Move, Score
from builder.source import records
from builder.source.boards import read_setup
from builder.source.games import TAG_NAME, GameFileRecord, GameSource
from builder.source.located import Scalar
from builder.source.played import read_played
from builder.source.sources import PositionSource

_ROLE_COLOURS = {"pick": "blue", "engine": "green", "agreed": "green"}
_NOT_COPIED = ("FEN", "SetUp", "bm", "am", "dm", "id")


def game_for_export(game: GameSource, words: Mapping[int, Blocks]) -> ParsedGame:
    """The author's annotations, whose finished prose is in `words`, become comments at their moves."""
    comments = {}
    for index, notes in game.annotations.items():
        setups = [read_setup(note.decorations, game.score.board_after(index), Report()) for note in notes]
        shapes = "".join(_shapes(setup.arrows, setup.marks) for setup in setups)
        marker = DIAGRAM * any(note.has_diagram for note in notes)
        comments[index] = tidy(f"{marker} {_words(words.get(index, ()))} {shapes}")
    return ParsedGame(_tags(game.record, ""), _with_comments(game.score, comments))


def position_as_game(
    source: PositionSource, position: Position, book: str, task: str, solution_blocks: int
) -> ParsedGame:
    """The solution, or else the moves that were played, are the main line, and the prose is a comment.

    The first `solution_blocks` of the text only print the solution.
    """
    record = source.record
    moves = record.solution or record.played
    score = read_movetext(moves, source.board, moves.span_at, Report()) if moves else Score(source.board)
    score.result = "*"
    if record.continued and not record.solution and (game := read_played(record, source.board, Report())):
        played = Scalar(" ".join(ply.san for ply in game.plies))
        score = read_movetext(played, source.board, played.span_at, Report())
        score.result = game.result or "*"
    prose = (
        *position.text[solution_blocks:],
        *(block for note in position.notes for block in note.body),
    )
    # On the starting position, the words would give the solution away.
    place = next((index for index, _ in score.moves()), START) if record.solution else START
    comments = {place: tidy(_words(prose))}
    shapes = _shapes(position.board.arrows, position.board.marks)
    comments[START] = tidy(f"{task}\n\n{comments.get(START, '')} {shapes}")
    return ParsedGame(_tags(record, book), _with_comments(score, comments))


def position_as_epd(source: PositionSource, position: Position) -> ParsedPosition:
    """`bm` is the solution's first move, or else the engine's."""
    record, board = source.record, source.board
    tags = {str(name): str(value) for name, value in record.tags.items()}
    line: tuple[str, ...] = ()
    if record.solution:
        score = read_movetext(record.solution, board, record.solution.span_at, Report())
        line = tuple(move.san for _, move in score.main_line())
    elif source.analysis:
        line = (board.san(source.analysis.best.move),)
    # The imported operations count only while they still fit the board and the solution.
    legal = {board.san(move) for move in board.legal_moves} if tags.keys() & {"bm", "am"} else set()
    best, avoid = ([move for move in tags.get(code, "").split() if move in legal] for code in ("bm", "am"))
    name = tags.get("id") or tags.get("PuzzleId") or source.id
    return ParsedPosition(
        board,
        name,
        solution=line,
        also=tuple(move for move in best if move != line[0]) if line and line[0] in best else (),
        avoid=tuple(avoid),
        mate_in=int(tags["dm"]) if re.fullmatch(r"-?[0-9]{1,4}", tags.get("dm", "")) else 0,
        comments=(position.title,) if position.title != name else (),
    )


def _tags(record: GameFileRecord | records.PositionRecord, book: str) -> dict[str, str]:
    names = [name for name in record.tags if TAG_NAME.fullmatch(name) and name not in _NOT_COPIED]
    tags = {str(name): str(record.tags[name]) for name in names}
    game = record.game or records.GameRecord.model_construct()
    details = {"Event": game.event, "Site": game.site, "White": game.white, "Black": game.black}
    tags |= {name: str(value) for name, value in details.items() if value}
    if (year := re.search("[0-9]{4}", game.year or "")) and year[0] not in tags.get("Date", ""):
        tags["Date"] = f"{year[0]}.??.??"
    if record.title and record.title not in (tags.get("White"), tags.get("Event")):
        tags["ChapterName"] = str(record.title)
    if event := ": ".join(filter(None, [tags.get("StudyName") or book, record.title])):
        tags.setdefault("Event", event)
    if book:
        tags.setdefault("StudyName", book)
    if record.themes:
        tags["Themes"] = ", ".join(record.themes)
    if record.orientation == "black":
        tags["Orientation"] = "black"
    return tags


def _words(blocks: Blocks) -> str:
    found = find_all(blocks, (Paragraph, Heading))
    return "\n\n".join(
        plain(block.children, footnotes=True) for block in found if isinstance(block, Paragraph | Heading)
    )


def _shapes(arrows: Iterable[Arrow], marks: Sequence[Mark]) -> str:
    shapes = [
        ArrowOrMark(_ROLE_COLOURS.get(arrow.role, arrow.role), arrow.tail, arrow.head) for arrow in arrows
    ]
    return write_shapes([*shapes, *(ArrowOrMark(mark.colour, mark.square, mark.square) for mark in marks)])


def _with_comments(score: Score, comments: Mapping[int, str]) -> Score:
    """Each new comment goes after its move, and after the comments that the move has already."""
    items: list[Item] = []
    moved = {START: START}
    waiting = Comment(comments.get(START, ""), START)
    for index, item in enumerate(score.items):
        if waiting.text and not isinstance(item, Comment):
            items.append(waiting)
            waiting = replace(waiting, text="")
        if isinstance(item, Move):
            moved[index] = len(items)
            item = replace(item, parent=moved[item.parent])
            waiting = Comment(comments.get(index, ""), moved[index])
        elif isinstance(item, Comment):
            item = replace(item, about=moved[item.about])
        items.append(item)
    return replace(score, items=items + [waiting] * bool(waiting.text))
