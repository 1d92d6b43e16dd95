"""`viveka import` and `viveka export`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli.terminal import AllWarnings, Editions, Run, Weights, running
from builder.diagnostics import counted
from builder.request import BuildRequest

if TYPE_CHECKING:
    from builder.commands.import_files import ImportOptions, ImportResult

commands = typer.Typer()

_CHOOSING, _READING, _UPDATING = "Choosing from the file", "Reading the file", "Following an edited file"
_DUPLICATES_NAMED = 10

Games = Annotated[
    list[str] | None,
    typer.Option("--games", metavar="1,4-9", help="By their number in the file.", rich_help_panel=_CHOOSING),
]
Players = Annotated[
    list[str] | None,
    typer.Option(
        "--player", metavar="NAME", help="With either colour; repeat for more.", rich_help_panel=_CHOOSING
    ),
]
Themes = Annotated[
    list[str] | None,
    typer.Option(
        "--theme",
        metavar="fork",
        help="A theme, opening or ECO code; repeat for more.",
        rich_help_panel=_CHOOSING,
    ),
]
Rating = Annotated[
    str | None,
    typer.Option(
        "--rating", metavar="1200-1600", help="Of a puzzle, or both players.", rich_help_panel=_CHOOSING
    ),
]
Count = Annotated[
    int | None,
    typer.Option("--count", min=1, help="Stop after this many from a file.", rich_help_panel=_CHOOSING),
]
Notation = Annotated[
    str,
    typer.Option(
        "--notation", metavar="de", help="The language of the piece letters.", rich_help_panel=_READING
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding", metavar="cp1251", help="If not Unicode or Windows-1252.", rich_help_panel=_READING
    ),
]
Teaching = Annotated[
    bool,
    typer.Option(
        "--teaching", help="Keep impossible positions as teaching diagrams.", rich_help_panel=_READING
    ),
]
As = Annotated[
    str | None,
    typer.Option(
        "--as", metavar="KIND", help="games, exercises, repertoire or tournament.", rich_help_panel=_READING
    ),
]
OwnChapters = Annotated[
    bool,
    typer.Option(
        "--chapters", help="Make a chapter of each game or study chapter.", rich_help_panel=_READING
    ),
]
SkipBadVariations = Annotated[
    bool,
    typer.Option(
        "--skip-bad-variations", help="Keep a game without its illegal sidelines.", rich_help_panel=_READING
    ),
]
Anonymous = Annotated[bool, typer.Option("--anonymous", help="Give the players' ratings, not their names.")]


class Prefer(StrEnum):
    source = "source"
    book = "book"


class Format(StrEnum):
    pgn = "pgn"
    epd = "epd"
    csv = "csv"


def import_options(
    notation: str,
    games: list[str] | None,
    players: list[str] | None,
    themes: list[str] | None,
    rating: str | None,
    count: int | None,
    encoding: str | None,
    teaching: bool,
    kind: str | None = None,
    chapters: bool = False,
    skip_bad_variations: bool = False,
) -> ImportOptions:
    from builder.interchange.imported_file import KINDS, ImportOptions
    from builder.interchange.reading import Selection, read_range
    from builder.interchange.records import Dialect
    from builder.notation import NOTATIONS

    if notation.lower() not in NOTATIONS:
        raise typer.BadParameter("choose from " + ", ".join(NOTATIONS), param_hint="--notation")

    def parts(values: list[str] | None) -> tuple[str, ...]:
        return tuple(part.strip() for value in values or () for part in value.split(",") if part.strip())

    def numbers(text: str, option: str) -> range:
        try:
            return read_range(text)
        except ValueError as error:
            raise typer.BadParameter(str(error), param_hint=option) from None

    selection = Selection(
        numbers=tuple(numbers(part, "--games") for part in parts(games)),
        players=tuple(players or ()),
        themes=parts(themes),
        rating=None if rating is None else numbers(rating, "--rating"),
        count=count,
    )
    if kind is not None and kind.lower() not in filter(None, KINDS):
        raise typer.BadParameter("choose from " + ", ".join(filter(None, KINDS)), param_hint="--as")
    if chapters and (kind or "").lower() == "repertoire":
        raise typer.BadParameter("a repertoire is divided at its forks", param_hint="--chapters")
    dialect = Dialect(notation.lower(), teaching, "leave out" if skip_bad_variations else "report")
    return ImportOptions(selection, dialect, encoding, (kind or "").lower(), "each" if chapters else "")


def _plies(at: Sequence[str]) -> tuple[int, ...]:
    from builder.interchange.game_positions import read_ply

    try:
        return tuple(read_ply(part) for text in at for part in text.split(","))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--at") from None


def tell_outcome(run: Run, outcome: ImportResult) -> None:
    for span, file in outcome.duplicates[:_DUPLICATES_NAMED]:
        run.say(f"{span}: duplicate of {file}, which is left as it is")
    if len(outcome.duplicates) > _DUPLICATES_NAMED:
        run.say(f"… and {len(outcome.duplicates) - _DUPLICATES_NAMED:,} more")
    *first, last = [counted(number, kind) for kind, number in outcome.added.items()] or ["nothing"]
    added = " and ".join(filter(None, [", ".join(first), last]))
    remarks = [f"Imported {added}" + (f" ({counted(outcome.moves, 'move')})" if outcome.moves else "")]
    if outcome.duplicates:
        remarks.append(f"skipped {counted(len(outcome.duplicates), 'duplicate')}")
    if outcome.refused:
        remarks.append(f"left out {outcome.refused:,} with errors")
    run.say("; ".join(remarks) + ".")
    if outcome.chapters:
        more = f" and {len(outcome.chapters) - 1} more" if len(outcome.chapters) > 1 else ""
        run.say(f"Placed in {outcome.chapters[0]}{more}.")


def _tell_changes(run: Run, outcome: ImportResult) -> None:
    for change in outcome.changes:
        run.say(change)
    if outcome.chapters:
        tell_outcome(run, outcome)
        return
    remarks = [counted(len(outcome.changes), "change") if outcome.changes else "Nothing has changed"]
    if outcome.held:
        remarks.append(f"{counted(outcome.held, 'file')} could not be updated")
    if outcome.refused:
        remarks.append(f"left out {outcome.refused:,} with errors")
    run.say("; ".join(remarks) + ".")


@commands.command("import")
def import_(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(help="PGN, EPD, lists of FENs, or puzzles as CSV.")],
    editions: Annotated[
        list[str] | None,
        typer.Option(
            "--edition", "-e", help="Gets the new chapters; may be repeated. Default: the only one."
        ),
    ] = None,
    games: Games = None,
    players: Players = None,
    themes: Themes = None,
    rating: Rating = None,
    count: Count = None,
    notation: Notation = "en",
    encoding: Encoding = None,
    teaching: Teaching = False,
    at: Annotated[
        list[str] | None,
        typer.Option(
            metavar="34",
            help="Add the position before this move, not the game. For Black, 34...",
            rich_help_panel=_CHOOSING,
        ),
    ] = None,
    anonymous: Anonymous = False,
    kind: As = None,
    chapters: OwnChapters = False,
    skip_bad_variations: SkipBadVariations = False,
    update: Annotated[
        bool,
        typer.Option("--update", help="Change what came from this file before.", rich_help_panel=_UPDATING),
    ] = False,
    prefer: Annotated[
        Prefer | None,
        typer.Option(help="Whose version wins where both have changed.", rich_help_panel=_UPDATING),
    ] = None,
    dry_run: Annotated[
        bool,
        typer.Option(
            "--dry-run", help="Say what would change, and write nothing.", rich_help_panel=_UPDATING
        ),
    ] = False,
    all_warnings: AllWarnings = False,
) -> None:
    """Add games, positions or puzzles to the book, or follow a file that has been edited.

    Example: viveka import puzzles.csv --theme fork --rating 1200-1600 --count 12
    """
    from builder.commands.import_files import import_files
    from builder.project import Project

    options = import_options(
        notation,
        games,
        players,
        themes,
        rating,
        count,
        encoding,
        teaching,
        kind,
        chapters,
        skip_bad_variations,
    )
    options = replace(options, plies=_plies(at or ()), anonymous=anonymous, update=update, dry_run=dry_run)
    if prefer:
        options = replace(options, prefer="source" if prefer is Prefer.source else "book")
    if (prefer and not update) or (update and at):
        raise typer.BadParameter("--prefer needs it, and --at cannot have it", param_hint="--update")
    if anonymous and not at:
        raise typer.BadParameter("it goes with --at", param_hint="--anonymous")
    with running(context) as run:
        project = Project.open(run.folder, run.report)
        outcome = import_files(project, files, options, editions or (), run.progress)
        (_tell_changes if update else tell_outcome)(run, outcome)
        if dry_run:
            run.say("This was a dry run: nothing was written.")


@commands.command()
def export(
    context: typer.Context,
    kind: Annotated[
        Format, typer.Option("--format", "-f", case_sensitive=False, help="Games, positions or tables.")
    ] = Format.pgn,
    editions: Editions = None,
    weights: Weights = None,
    chapters: Annotated[
        list[str] | None, typer.Option("--chapter", help="Only this one, by id or number; repeat for more.")
    ] = None,
) -> None:
    """Write the book's chess to standard output: PGN, EPD, or its tables as CSV.

    Example: viveka export -e v3 -f pgn > book.pgn
    """
    from builder.commands.export import export_text
    from builder.project import Project

    with running(context) as run:
        request = BuildRequest.parse(editions, weights=weights)
        text = export_text(Project.open(run.folder, run.report), kind.value, request, chapters or ())
        run.warn_of_trial(request, "the export")
        if not run.report.failed:
            sys.stdout.buffer.write(text.encode())
            sys.stdout.buffer.flush()
