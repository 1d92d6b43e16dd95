"""`score`."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.terminal import AsJson, Weights, running

if TYPE_CHECKING:
    import chess

    from builder.commands.score import ExplainedTable

commands = typer.Typer()
_TOP_ROWS = 8


@commands.command()
def score(
    context: typer.Context,
    fen: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FEN|ID...]",
            help="A FEN, a Lichess analysis address, or positions' ids.",
            show_default=False,
        ),
    ] = None,
    fens: Annotated[
        Path | None, typer.Option(help="A file with one FEN a line, or - for standard input.")
    ] = None,
    formulas: Annotated[
        list[str] | None,
        typer.Option("--formula", help="Add a formula that is left out by default, such as V2."),
    ] = None,
    edition: Annotated[
        str | None, typer.Option("--edition", "-e", help="Use this edition's formulas and weights.")
    ] = None,
    weights: Weights = None,
    every: Annotated[
        bool, typer.Option("--all", help=f"List every legal move, not the top {_TOP_ROWS}.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print the board and the tables for any position. One of the book's gets its engine lines too.

    Example: viveka score "rnbqkbnr/ppp1pppp/8/8/2pP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3"
    """
    from builder.commands import score as scoring
    from builder.compose.scoring.scored_board import ScoredBoard
    from builder.notation import read_fen
    from builder.project import Project

    if bool(fen) == bool(fens):
        raise typer.BadParameter("give either a FEN, an id or --fens FILE")
    with running(context) as run:
        own = Project.open_or_bundled(run.folder, run.report)
        project = own if own.sources.formulas.files else Project.bundled(run.folder, run.report)
        formula_set = scoring.chosen_formulas(project, edition, weights or (), formulas or ())
        if run.report.failed:
            return
        boards: Iterable[ScoredBoard]
        if fens:
            data = sys.stdin.buffer.read() if str(fens) == "-" else fens.read_bytes()
            boards = (
                ScoredBoard(formula_set, each) for each in scoring.read_fens(data, str(fens), run.report)
            )
        elif not (boards := scoring.named_positions(own.sources, formula_set, fen or ())):
            boards = [ScoredBoard(formula_set, read_fen(" ".join(fen or ()), run.report))]
        for scored in boards:
            if as_json:
                run.emit_json(scoring.score_record(scored))
                continue
            _show(scored.board, scoring.score_tables(project, scored, None if every else _TOP_ROWS))
            if lines := scoring.engine_lines(scored, every=every):
                run.show("\nThe engine's lines, with scores for White:")
                widths = [max(len(line[column]) for line in lines) for column in (0, 1)]
                for label, value, line in lines:
                    run.show(f"  {label:{widths[0]}}  {value:>{widths[1]}}  {line}")
            elif scored.anchor and scored.features.moves:
                run.say(f"For the engine's lines, run 'viveka analyse {scored.anchor}'.")


def _show(board: chess.Board, tables: list[ExplainedTable]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    for rank, row in zip("87654321", str(board).split("\n"), strict=True):
        console.print(f" {rank} │ {row}")
    over = "Checkmate" if board.is_checkmate() else "Stalemate" if board.is_stalemate() else ""
    console.print(
        f"   └{'─' * 16}\n     a b c d e f g h   {over or ('White' if board.turn else 'Black') + ' to move'}"
    )
    for table, sentences in ((each.table, each.sentences) for each in tables):
        console.print(f"\n{table.formula.symbol}  {table.formula.name}".rstrip(), style="bold")
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
        for column in table.columns:
            grid.add_column(column.head, justify="left" if column.role in ("subject", "scan") else "right")
        for line in table.rows:
            grid.add_row(
                ("* " if line.pick else "  ") + line.name, *line.cells, style="bold" if line.pick else ""
            )
        console.print(grid)
        console.print("\n".join(sentences), soft_wrap=True)
