"""Real games in, each move weighed: by the file's `%eval` comments, or else by an engine."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

import chess

from builder.analysis import COSTLY, MATE, Variation
from builder.diagnostics import Fault, Report, Span, counted
from builder.engine.runner import Runner
from builder.engine.workers import borrowed_engine
from builder.files import Progress
from builder.interchange.reading import Selection, choose_entries
from builder.interchange.records import Dialect, FileEntry, ParsedGame, read_rating
from builder.notation.score import START, Comment
from builder.review.kinds import AT_THE_START, WeighedMove, cost_of, weigh
from builder.study.label import LINE_PLIES
from builder.study.pgn_sample import read_games

DEPTH = 12
REPLY_DEPTH = 10
"""Deep enough to see whether a reply wins material, where the file has the scores already."""
_COMMAND = re.compile(r"\[%eval\b([^\[\]]*)\]", re.IGNORECASE)
_SCORE = re.compile(r"#([+-]?)([0-9]{1,3})(?:, ?[0-9]+)?|([+-]?[0-9]{0,6}(\.)?[0-9]{1,9})(, ?[0-9]+)?")


@dataclass
class ReviewedGame:
    """`scores` are White's, in centipawns: at the start, and after each move."""

    number: int
    tags: Mapping[str, str]
    start: chess.Board
    moves: list[chess.Move]
    scores: list[int | None]
    by_engine: bool = False
    steps: list[WeighedMove] = field(default_factory=list)

    def name(self, colour: chess.Color) -> str:
        return self.tags.get("White" if colour else "Black", "")

    def rating(self, colour: chess.Color) -> int | None:
        return read_rating(self.tags.get("WhiteElo" if colour else "BlackElo", "")) or None

    def plies(self, colour: chess.Color) -> range:
        return range(colour != self.start.turn, len(self.moves), 2)

    def before(self, ply: int) -> chess.Board:
        board = self.start.copy()
        for move in self.moves[:ply]:
            board.push(move)
        return board

    def ends_in_mate_by(self, colour: chess.Color) -> bool:
        return len(self.moves) - 1 in self.plies(colour) and self.before(len(self.moves)).is_checkmate()

    def boards(self) -> Iterator[chess.Board]:
        """At the start and after each move. It is one board, moved on."""
        board = self.start.copy()
        yield board
        for move in self.moves:
            board.push(move)
            yield board


def read_eval(text: str, mover: chess.Color) -> int | None:
    """Lichess writes pawns; ChessBase writes whole centipawns and a depth. `#0` follows the mating move."""
    found = _SCORE.fullmatch(text.strip().replace("−", "-"))
    if not found:
        return None
    sign, moves, number, point, depth = found.groups()
    if moves:
        return (MATE - 2 * int(moves)) * (1 if (sign != "-" if int(moves) else mover) else -1)
    score = int(number) if depth and not point else round(100 * float(number))
    return max(2 - MATE, min(MATE - 2, score))  # ChessBase writes a mate as a huge number


def _game(record: ParsedGame, entry: FileEntry, report: Report) -> ReviewedGame:
    """A game goes to the engine unless half its moves have a score both before and after."""
    score, written = record.score, {}
    for comment in (item for item in score.items if isinstance(item, Comment)):
        for value in _COMMAND.findall(comment.text):
            written[comment.about] = value
    first = read_eval(written.get(START, ""), not score.start.turn) if score.is_set_up else AT_THE_START
    game = ReviewedGame(entry.number, record.tags, score.start, [], [first])
    for index, move in score.main_line():
        if not move.move:  # what follows a null move was never played
            break
        game.moves.append(move.move)
        game.scores.append(read_eval(written.get(index, ""), not move.board.turn))
        if index in written and game.scores[-1] is None:
            message = f"game {entry.number}: '[%eval{written[index]}]' after {move.san} is not a score"
            report.warning(
                "bad-eval", message, "write pawns or a mate: [%eval -0.35], [%eval #3]", entry.span
            )
    known = sum(None not in pair for pair in pairwise(game.scores))
    game.by_engine = 2 * known < len(game.moves)
    return game


def read_file(path: Path, selection: Selection, report: Report, progress: Progress) -> list[ReviewedGame]:
    entries = choose_entries(path, report, selection, Dialect())
    records = read_games(entries, report, progress)
    if games := [game for entry, record in records if (game := _game(record, entry, report)).moves]:
        return games
    raise Fault("no-games", "there is no game with moves here", "give a PGN file of games", Span(str(path)))


def _best_line(task: tuple[str, int, str | None]) -> list[object]:
    fen, depth, command = task
    with borrowed_engine(command, 4) as engine:
        line = engine.search(chess.Board(fen), depth, plies=LINE_PLIES)[0]
    return [line.moves, line.score]


def _movers_scores(game: ReviewedGame, ply: int, mover: chess.Color) -> tuple[int, int] | None:
    before, after = game.scores[ply : ply + 2]
    if before is None or after is None:
        return None
    return (before, after) if mover else (-before, -after)


def _needed(game: ReviewedGame, depth: int) -> Iterator[tuple[str, int]]:
    """Every position of a game without scores; of any other, those after a costly move."""
    for ply, board in enumerate(game.boards()):
        if game.by_engine:
            wanted = depth
        else:
            scores = _movers_scores(game, ply - 1, not board.turn) if ply else None
            wanted = min(depth, REPLY_DEPTH) if scores and cost_of(*scores) >= COSTLY else 0
        if wanted and any(board.generate_legal_moves()):
            yield board.fen(), wanted


def _engine_name(games: Sequence[ReviewedGame], runner: Runner, report: Report) -> str:
    """Nothing if there is no engine, and the file's own scores will do."""
    try:
        return runner.engine_name()
    except Fault as fault:
        if runner.engine or fault.code != "no-engine":
            raise
        if bare := sum(game.by_engine for game in games):
            message = f"{fault}, which is needed for {counted(bare, 'game')} without %eval comments"
            raise Fault(fault.code, message, fault.hint) from None
        message = "without an engine, Threat check counts only mates, and captures that are there at once"
        report.warning("no-engine", message, fault.hint)
        return ""


def _search(
    games: Sequence[ReviewedGame], runner: Runner, engine: str, depth: int
) -> list[dict[str, Variation]]:
    """For each game, the engine's lines by FEN."""
    needed = [list(_needed(game, depth)) for game in games]
    tasks = {f"{fen} {deep}": (fen, deep, runner.engine) for each in needed for fen, deep in each}
    found = runner.work("Weighing moves", runner.journal("lines", engine), _best_line, tasks)
    lines = {key: Variation(tuple(found[key][0]), found[key][1], task[1]) for key, task in tasks.items()}
    return [{fen: lines[f"{fen} {deep}"] for fen, deep in each} for each in needed]


def _engine_score(board: chess.Board, lines: Mapping[str, Variation]) -> int | None:
    """Nothing after a mate, as in Lichess's files, so that both ways count the same moves."""
    if line := lines.get(board.fen()):
        return line.score if board.turn else -line.score
    return None if board.is_checkmate() else 0


def weigh_games(
    games: Sequence[ReviewedGame], runner: Runner, depth: int, report: Report, *, ignore_evals: bool = False
) -> str:
    """Give each game its `steps`. Returns the engine's name."""
    for game in games:
        game.by_engine |= ignore_evals
    engine = _engine_name(games, runner, report)
    searched = _search(games, runner, engine, depth) if engine else [{}] * len(games)
    for game, lines in zip(games, searched, strict=True):
        if game.by_engine:
            game.scores = [_engine_score(board, lines) for board in game.boards()]
        # A position that was set up usually starts again from move 1, wherever its game had got to.
        renumbered = game.start.fullmove_number == 1 and game.start.board_fen() != chess.STARTING_BOARD_FEN
        for ply, (move, board) in enumerate(zip(game.moves, game.boards(), strict=False)):
            if not (scores := _movers_scores(game, ply, board.turn)):
                game.steps.append(WeighedMove(None))
                continue
            reply = None
            if cost_of(*scores) >= COSTLY:
                board.push(move)
                reply = lines.get(board.fen())
                board.pop()
            if not (reply and (reply.mate or 0) > 0):
                reply = Variation(reply.moves if reply else (), -scores[1], depth)
            step = weigh(board, move, *scores, reply, game.steps)
            if renumbered:
                step = replace(step, kinds=tuple(kind for kind in step.kinds if kind != "opening"))
            game.steps.append(step)
    return engine
