"""`diff`, `new-edition`, `freeze`, `thaw` and `verify`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.terminal import AsJson, Processes, Strict, Weights, running
from builder.diagnostics import counted
from builder.request import BuildRequest

commands = typer.Typer()
_MOST_LINES = 12


@commands.command()
def diff(
    context: typer.Context,
    first: Annotated[
        str, typer.Argument(metavar="A", help="An edition (v3) or a printing (v3/1, v3/latest).")
    ],
    second: Annotated[
        str | None, typer.Argument(metavar="[B]", help="Another. Default: A's edition as it stands.")
    ] = None,
    weights: Weights = None,
    accept: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CODE",
            help="A passage that you have reread, a position's or chapter's id, or 'all'; may be repeated.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say what a change does: to weights, picks, claims, the engine's loss and the prose.

    Also writes output/diff.html: a worklist, with the diagrams before and after.

    Example: viveka diff v3 --set S.beta=0.5
    """
    from builder.commands import diff as comparing
    from builder.editions.diff_text import describe
    from builder.project import Project

    with running(context) as run:
        project, overrides = Project.open(run.folder, run.report), BuildRequest.parse(weights=weights).weights
        comparison = comparing.diff(project, first, second, overrides, accept or ())
        if comparison is None:
            return
        run.quiet, difference = True, comparison.difference
        for found in run.report:
            if found.code == "snapshot-only":  # the only warning that is about the comparison itself
                run.say(str(found))
        if as_json:
            run.emit_json(asdict(difference))
            return
        run.show(f"From {difference.before} to {difference.after}")
        if difference.empty:
            run.show("\nNothing differs.")
        for section in describe(difference):
            typer.secho(f"\n{section.heading}", bold=True)
            shown = section.lines[:_MOST_LINES] if section.key in ("prose", "other") else section.lines
            for line in shown:
                run.show(f"  {line}")
            if rest := len(section.lines) - len(shown):
                run.show(f"  … and {rest} more, on the page")
        run.say(f"\nSide by side: {run.shown(comparison.page)}")


@commands.command("new-edition")
def new_edition(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="The new edition's id.")],
    parent: Annotated[str, typer.Option("--from", help="The edition to start from.")],
    weights: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="S.beta=0.5", help="A weight of the new edition; may be repeated."),
    ] = None,
    uses: Annotated[
        list[str] | None,
        typer.Option("--use", metavar="S=S4", help="Print another formula in S's place, under S's symbol."),
    ] = None,
    title: Annotated[str | None, typer.Option(help="What the title page calls it. Default: its id.")] = None,
) -> None:
    """Release changed weights or formulas as a new edition, and list the prose to rewrite for it.

    Example: viveka new-edition v4 --from v3 --set S.beta=0.5 --title "Fourth edition"
    """
    from builder.commands.diff import diff as compare_editions
    from builder.commands.new_edition import new_edition
    from builder.editions.diff_text import describe_claim
    from builder.project import Project

    with running(context) as run:
        project, overrides = Project.open(run.folder, run.report), BuildRequest.parse(weights=weights).weights
        if (path := new_edition(project, name, parent, overrides, title, uses or ())) is None:
            return
        run.say(f"Wrote {run.shown(path)}.")
        if (comparison := compare_editions(Project.open(run.folder, run.report), parent, name)) is None:
            run.say(f"Mend the errors for {name}, then run 'viveka diff {parent} {name}' for the rest.")
            return
        run.quiet, claims, reread = True, comparison.difference.false_claims, comparison.difference.reread
        for claim in claims:
            run.show(describe_claim(claim))
        run.say(
            f"{counted(len(claims), 'claim')} to rewrite and {counted(len(reread), 'passage')} to reread: "
            f"{run.shown(comparison.page)}"
        )
        if claims or reread:
            run.say(
                f"So that {parent} stays as it is, put the new prose under 'editions: {{{name}: …}}' in the "
                f"position or the chapter's item. 'viveka diff {parent} {name}' lists what is left."
            )


@commands.command()
def freeze(
    context: typer.Context,
    edition: Annotated[str, typer.Argument(help="An edition's id.")],
    compact: Annotated[
        bool, typer.Option("--compact", help="Take less room: smaller pictures, and large sources kept once.")
    ] = False,
    strict: Strict = False,
    jobs: Processes = None,
) -> None:
    """Store the next numbered printing in output/archive/, for good.

    Example: viveka freeze v3
    """
    from builder.commands.freeze import freeze as freeze_edition
    from builder.project import Project

    with running(context) as run:
        project = Project.open(run.folder, run.report)
        printing = freeze_edition(
            project, edition, compact=compact, strict=strict, processes=jobs, progress=run.progress
        )
        if printing:
            run.say(f"Froze printing {printing.name} in {run.shown(printing.folder)}")


@commands.command()
def thaw(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="PRINTING", help="Such as v3/1, or v3 for its latest.")],
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
) -> None:
    """Copy a printing's sources out of the archive, as a project. The archive stays as it is.

    Example: viveka thaw v1/1 ../first-printing
    """
    from builder.commands.thaw import thaw as thaw_printing
    from builder.project import Project

    with running(context) as run:
        printing = thaw_printing(Project.open(run.folder, run.report), name, run.folder / folder)
        run.say(f"The sources of {printing.name} are now in {run.shown((run.folder / folder).resolve())}")


@commands.command()
def verify(context: typer.Context) -> None:
    """Check every frozen file against its manifest, and recompute the numbers from the frozen sources.

    Example: viveka verify
    """
    from builder.commands.verify import verify as verify_archive
    from builder.project import Project

    with running(context) as run:
        sound = verify_archive(Project.open(run.folder, run.report), run.progress)
        for printing in sound:
            run.say(f"{printing.name} is whole, and its numbers come out the same")
        if not sound and not run.report.failed:
            run.say("Nothing has been frozen yet.")
