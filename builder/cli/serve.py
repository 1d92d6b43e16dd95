"""`viveka serve`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from builder.cli.terminal import Editions, Run, Weights, running
from builder.diagnostics import Report
from builder.request import BuildRequest

commands = typer.Typer()


@commands.command()
def serve(
    context: typer.Context,
    editions: Editions = None,
    kind: Annotated[
        str, typer.Option("--format", "-f", metavar="FORMAT", help="html, or pdf for one edition's pages.")
    ] = "html",
    weights: Weights = None,
    draft: Annotated[bool, typer.Option("--draft", help="Show false claims in red, and carry on.")] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8000, or a free one if that is taken.")
    ] = None,
) -> None:
    """Preview the site or the printed pages in a browser. Each save rebuilds what is shown.

    Example: viveka serve -e v3 -f pdf
    """
    from builder.preview import Bulletin, Preview, listen
    from builder.project import Project

    if kind not in ("html", "pdf"):
        raise typer.BadParameter("choose html or pdf", param_hint="--format")
    if kind == "pdf" and len(editions or ()) > 1:
        raise typer.BadParameter("the pages of one edition are shown at a time", param_hint="--edition")
    with running(context) as run:

        def tell(rebuilt: Sequence[str], report: Report, seconds: float) -> None:
            Run(run.folder, report).show_report()
            if len(rebuilt) > 1:
                run.say(f"Built {', '.join(rebuilt)}; the first was ready in {seconds:.1f} s")
            elif rebuilt:
                run.say(f"Built {rebuilt[0]} in {seconds:.1f} s")

        # Faults in the sources belong to the builds, which show them and carry on.
        project = Project.open(run.folder, Report())
        if editions:
            project.editions(editions)
        request = BuildRequest.parse(editions, [kind], weights, draft=draft)
        run.warn_of_trial(request, run.shown(project.output))
        server = listen(project.output, Bulletin(), port)
        run.show_report()
        run.say(f"Serving {server.address} (Ctrl+C stops it)")
        with suppress(KeyboardInterrupt):
            Preview(project.root, request, server, tell).run()
