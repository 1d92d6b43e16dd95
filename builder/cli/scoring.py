"""`score`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.terminal import AsJson, Weights, running

if TYPE_CHECKING:
    import chess

    from builder.document import ScoreTable

commands = typer.Typer()
_TOP_ROWS = 8


@commands.command()
def score(
    context: typer.Context,
    fen: Annotated[
        list[str] | None, typer.Argument(help="A FEN or a Lichess analysis address.", show_default=False)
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
    """Print the board and the tables for any position.

    Example: viveka score "rnbqkbnr/ppp1pppp/8/8/2pP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3"
    """
    from builder.commands.score import chosen_method, read_fens, score_record, score_tables
    from builder.notation import read_fen
    from builder.project import Project

    if bool(fen) == bool(fens):
        raise typer.BadParameter("give either a FEN or --fens FILE")
    with running(context) as run:
        project = Project.open_or_bundled(run.folder, run.report)
        if not project.sources.formulas.files:
            project = Project.bundled(run.folder, run.report)
        method = chosen_method(project, edition, weights or (), formulas or ())
        if run.report.failed:
            return
        if fens:
            data = sys.stdin.buffer.read() if str(fens) == "-" else fens.read_bytes()
            boards = read_fens(data, str(fens), run.report)
        else:
            boards = iter([read_fen(" ".join(fen or ()), run.report)])
        for board in boards:
            if as_json:
                run.emit_json(score_record(method, board))
            else:
                _show(board, score_tables(project, method, board, None if every else _TOP_ROWS))


def _show(board: chess.Board, tables: list[ScoreTable]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    from builder.document import plain

    console = Console(markup=False, highlight=False, emoji=False)
    for rank, row in zip("87654321", str(board).split("\n"), strict=True):
        console.print(f" {rank} │ {row}")
    over = "Checkmate" if board.is_checkmate() else "Stalemate" if board.is_stalemate() else ""
    console.print(
        f"   └{'─' * 16}\n     a b c d e f g h   {over or ('White' if board.turn else 'Black') + ' to move'}"
    )
    for table in tables:
        console.print(f"\n{table.formula.symbol}  {table.formula.name}".rstrip(), style="bold")
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
        for column in table.columns:
            grid.add_column(column.head, justify="left" if column.role in ("subject", "scan") else "right")
        for line in table.rows:
            grid.add_row(
                ("* " if line.pick else "  ") + line.name, *line.cells, style="bold" if line.pick else ""
            )
        console.print(grid)
        console.print(" ".join([plain(table.verdict), *table.remarks]))
