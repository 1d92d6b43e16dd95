"""`viveka score`: the tables for any position, or for one of the book's with the engine's lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from difflib import get_close_matches
from pathlib import PurePath
from typing import Any

import chess

from builder.audit.findings import engine_line, score_text
from builder.compose.scoring.formula_set import FormulaSet, edition_formulas
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.scoring.tables import move_table, score_table
from builder.compose.wording import Wording
from builder.decoding import decode
from builder.diagnostics import Report, Span
from builder.document import ScoreTable, plain
from builder.engine.analyse import LEADERS
from builder.formulas import Formula, Ranking, WeightOverride, rank_moves, rank_quadrants, score_move
from builder.formulas.geography import quadrant_of
from builder.formulas.ranking import scanned
from builder.notation import move_number, read_fen
from builder.project import Project
from builder.source.played import read_played
from builder.source.sources import Sources


def chosen_formulas(
    project: Project, edition: str | None, weights: Sequence[str], added: Sequence[str]
) -> FormulaSet:
    """The edition's formulas, or else all but the slow ones and those marked `on_request`; then `added`."""
    sources = project.sources
    formula_set = edition_formulas(sources, edition, [*map(WeightOverride.parse, weights)])
    usual = [f for f in formula_set.formulas.values() if not f.slow and f.id not in sources.on_request]
    formulas = [*((*formula_set.taught, *formula_set.beside) if edition else usual)]
    formulas += [formula_set.formulas[sources.formula_id(name)] for name in added]
    return FormulaSet(formula_set.formulas, tuple(dict.fromkeys(formulas)))


def read_fens(data: bytes, name: str, report: Report) -> Iterator[chess.Board]:
    """One FEN a line. A bad line is reported and costs only itself."""
    for number, line in enumerate(decode(data, name, report).split("\n"), 1):
        if (text := line.strip().strip('"')) and not text.startswith("#"):
            span = Span(name, number, 1, len(line), line)
            board = None
            with report.catching(span):
                board = read_fen(text, report, span)
            if board is not None:
                yield board


def named_positions(sources: Sources, formula_set: FormulaSet, words: Sequence[str]) -> list[ScoredBoard]:
    """The book's positions with these ids or files. Empty if the words are rather a FEN."""
    words = [PurePath(word).stem if word.endswith((".yaml", ".yml")) else word for word in words]
    if any("/" in word for word in words) or not get_close_matches(words[0], sources.positions.files):
        return []
    return [
        ScoredBoard(
            formula_set,
            source.board,
            source.id,
            analysis=source.analysis,
            candidates=source.setup.candidates,
            teaching=source.teaching,
            game=read_played(source.record, source.board, sources.report),
        )
        for source in map(sources.positions.named, words)
    ]


@dataclass(frozen=True)
class ExplainedTable:
    """`sentences` say what the formula picks, and among which moves."""

    table: ScoreTable
    sentences: tuple[str, ...]


def score_tables(project: Project, scored: ScoredBoard, rows: int | None) -> list[ExplainedTable]:
    """A book's position gets the book's tables, and any other the top `rows` of all its moves.

    With None for `rows`, every move is listed.
    """
    words, tables = Wording(project.sources.words), []
    for formula in sorted(scored.formula_set.taught, key=lambda formula: not formula.ranks_quadrants):
        if not scored.features.moves:
            break
        if formula.ranks_quadrants or (scored.anchor and rows):
            table = score_table(scored, formula, words)
        else:
            alone = replace(scored.formula_set, taught=(formula,))
            ranking, board = (
                scored.unaided(formula),
                ScoredBoard(alone, scored.board, analysis=scored.analysis),
            )
            table = move_table(board, ranking, words, rows and max(rows, len(ranking.best)))
        choices = () if formula.ranks_quadrants else _choices(scored, formula)
        sentences = [
            f"Of {among}, {formula.symbol} {'ties' if len(picks) > 1 else 'picks'} "
            + (plain(words.series([*map(scored.san, picks)], most=8)) if picks else "nothing")
            + "."
            for among, picks in choices
        ]
        tables.append(ExplainedTable(table, (" ".join([plain(table.verdict), *table.remarks]), *sentences)))
    return tables


def _choices(scored: ScoredBoard, formula: Formula) -> Iterator[tuple[str, Sequence[chess.Move]]]:
    """Each set of moves that the formula may be asked to choose among, with its picks there."""
    features = scored.features
    kept, legal = len(scanned(formula, features)), len(features.moves)
    among = f"all {legal} legal moves" if kept == legal else f"the {kept} moves that its scan keeps"
    yield among, scored.unaided(formula).picks
    region, into = scored.region(formula), ""
    if scored.formula_set.confining(formula):
        into = " into " + " and ".join(region)
        yield f"the moves{into}", rank_moves(formula, features, None, region).picks
    if scored.candidates:
        yield f"the book's candidates{into}", scored.ranking(formula).picks
    elif scored.analysis and formula.shortlist == "engine":
        yield f"the engine's best three moves{into}", scored.ranking(formula).picks


def engine_lines(scored: ScoredBoard, *, every: bool) -> list[tuple[str, str, str]]:
    """The leaders, candidates and threat, each as a label, a score for White, and a line in backticks."""
    if (analysis := scored.analysis) is None:
        return []
    board, lines = scored.board, []
    played = [ply.uci for ply in scored.game.plies[:1]] if scored.game else []
    for place, variation in enumerate(analysis.variations):
        label = (
            "played" if variation.moves[0] in played else "candidate" * (variation.move in scored.candidates)
        )
        if every or label or place < LEADERS:
            label = ", ".join(filter(None, ["best" * (place == 0), label]))
            lines.append((label, score_text(variation, board.turn), f"`{engine_line(board, variation)}`"))
    if analysis.threat:
        passed = board.copy(stack=False)
        passed.push(chess.Move.null())
        line = f"`{move_number(board)} -- {engine_line(passed, analysis.threat)}`"
        lines.append(("threat", score_text(analysis.threat, passed.turn), line))
    return lines


def score_record(scored: ScoredBoard) -> dict[str, Any]:
    """Every term of every quadrant and legal move, and each formula's picks from all of them."""
    board, features, taught = scored.board, scored.features, scored.formula_set.taught
    locators = [formula for formula in taught if formula.ranks_quadrants]
    choosers = [formula for formula in taught if not formula.ranks_quadrants]
    quadrants = [
        [
            {"name": row.name} | _terms(f, row.values, row.total)
            for row in sorted(rank_quadrants(f, features).rows, key=lambda row: row.name)
        ]
        for f in locators
    ]
    moves = [
        {"uci": move.uci(), "san": board.san(move), "quadrant": quadrant_of(move.to_square, board.turn)}
        | {f.id: _terms(f, (score := score_move(f, features, move)).values, score.total) for f in choosers}
        for move in sorted(features.moves, key=chess.Move.uci)
    ]
    regions = {f: scored.region(f) for f in choosers if scored.formula_set.confining(f)}
    record = {
        "fen": board.fen(),
        "quadrants": quadrants[0] if quadrants else [],
        "moves": moves,
        "picks": {f.id: _uci(scored.unaided(f)) for f in choosers},
        "picks_within": {
            f.id: {"quadrants": list(region), "picks": _uci(rank_moves(f, features, None, region))}
            for f, region in regions.items()
        },
    }
    if scored.anchor:
        record["id"] = scored.anchor
        record["book_picks"] = {f.id: _uci(scored.ranking(f)) for f in choosers}
        record["lines"] = [
            {"uci": line.moves[0], "score": line.score, "depth": line.depth, "line": engine_line(board, line)}
            for line in (scored.analysis.variations if scored.analysis else ())
        ]
    return record | {f"quadrants_{f.id}": rows for f, rows in zip(locators[1:], quadrants[1:], strict=True)}


def _uci(ranking: Ranking) -> list[str]:
    return sorted(move.uci() for move in ranking.best)


def _terms(formula: Formula, values: Sequence[int], total: Decimal) -> dict[str, int | float]:
    whole = all(s.transform == "linear" and s.weight == int(s.weight) for s in formula.summands)
    terms: dict[str, int | float] = {
        s.letter: value for s, value in zip(formula.summands, values, strict=True)
    }
    return terms | {"total": int(total) if whole else round(float(total), 6) + 0.0}
