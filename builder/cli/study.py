"""`viveka study`: the research behind the book."""

from __future__ import annotations

from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.study_options import (
    Scheduler,
    data_folder,
    key_name,
    open_project,
    open_runner,
    plain_name,
    study,
)
from builder.cli.terminal import AsJson, EngineCommand, Processes, Weights, running
from builder.diagnostics import Fault, Span, suggest
from builder.request import BuildRequest

commands = typer.Typer()
commands.add_typer(
    study,
    name="study",
    help="Measure how well formulas play, and fit them.\n\nExample: viveka study evaluate V",
)


class PresetName(StrEnum):
    book = "book"
    paper = "paper"


Presets = Annotated[
    PresetName,
    typer.Option(
        help="book: 6,048 and 800 positions at depth 12. paper: 19,070 and 2,100 at depths 15 and 22."
    ),
]
Edition = Annotated[str | None, typer.Option("--edition", "-e", help="Use this edition's weights.")]


@study.command()
def sample(
    context: typer.Context,
    pgn: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Take positions from these games, for testing only."),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(callback=key_name, help="Default: engine; else human, mistakes or deep, by the kind."),
    ] = None,
    mistakes: Annotated[
        bool, typer.Option("--mistakes", help="Take only positions in which a costly move was played.")
    ] = False,
    play_depth: Annotated[
        int | None,
        typer.Option(min=1, max=60, help="Make a test set from games of best moves at this depth."),
    ] = None,
    positions: Annotated[int | None, typer.Option(min=1, help="How many. Default: the preset's.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="Fixes the games, the positions and the split.")] = 2026,
    preset: Presets = PresetName.book,
    engine: EngineCommand = None,
    jobs: Processes = None,
    scheduler: Scheduler = None,
) -> None:
    """Choose positions from an engine's games against itself, or from a PGN file.

    Example: viveka study sample --pgn club.pgn --name club --positions 200
    """
    from builder.review.costly_moves import sample_mistakes
    from builder.study.pgn_sample import sample_pgn
    from builder.study.runs import DEEP_POSITIONS, PRESETS, sample_self_play, save_sample

    if mistakes and not pgn:
        raise typer.BadParameter("it needs --pgn", param_hint="--mistakes")
    if play_depth and pgn:
        raise typer.BadParameter("it is for self-play, so leave out --pgn", param_hint="--play-depth")
    with running(context) as run:
        runner = open_runner(run, open_project(run, to_write=True), engine, jobs, scheduler)
        wanted = positions or (PRESETS[preset].from_games if pgn else PRESETS[preset].from_play)
        if pgn and mistakes:
            chosen = sample_mistakes(pgn, name or "mistakes", wanted, seed, runner, run.report)
        elif pgn:
            chosen = sample_pgn(pgn, name or "human", wanted, seed, run.report, run.progress)
        elif play_depth:
            chosen = sample_self_play(runner, name or "deep", positions or DEEP_POSITIONS, seed, play_depth)
        else:
            chosen = sample_self_play(runner, name or "engine", wanted, seed)
        save_sample(runner, chosen)
        short = f" (the games hold no more of the {wanted:,} asked for)" if len(chosen.rows) < wanted else ""
        run.say(f"Sampled {len(chosen.rows):,} positions{short}. Next: viveka study label {chosen.name}")


@study.command()
def label(
    context: typer.Context,
    names: Annotated[list[str] | None, typer.Argument(help="Samples. Default: all.")] = None,
    depth: Annotated[
        int | None, typer.Option(min=1, max=60, help="For every move. Default: the preset's.")
    ] = None,
    deep: Annotated[
        int | None, typer.Option(min=0, max=60, help="For the best three again; 0 for not at all.")
    ] = None,
    so_far: Annotated[
        bool, typer.Option("--so-far", help="Write what is labelled already, and search no more.")
    ] = False,
    replacing: Annotated[
        bool, typer.Option("--replace", help="Replace data from another engine or depth.")
    ] = False,
    preset: Presets = PresetName.book,
    engine: EngineCommand = None,
    jobs: Processes = None,
    scheduler: Scheduler = None,
) -> None:
    """Score every legal move of the sampled positions, and write content/data. Run it again to resume.

    Example: viveka study label club --depth 10
    """
    from builder.study.pack import label_into, stored_samples
    from builder.study.runs import PRESETS, saved_samples

    settings = PRESETS[preset].settings
    settings = replace(settings, depth=depth or settings.depth, deep=settings.deep if deep is None else deep)
    if 0 < settings.deep <= settings.depth:
        raise typer.BadParameter(f"it must be 0 or above the depth, {settings.depth}", param_hint="--deep")
    with running(context) as run:
        project = open_project(run, to_write=True)
        runner = open_runner(run, project, engine, jobs, scheduler)
        data = data_folder(project)
        samples = {each.name: each for each in (*stored_samples(data), *saved_samples(runner))}
        if not samples:
            raise Fault("no-sample", "there are no positions to label", "run 'viveka study sample' first")
        if missing := [name for name in names or () if name not in samples]:
            raise Fault("no-sample", f"there is no sample '{missing[0]}'", suggest(missing[0], samples))
        for each in (samples[name] for name in names or samples):
            count = label_into(
                data / f"{each.name}.npz", each, settings, runner, so_far=so_far, replacing=replacing
            )
            run.say(f"Wrote content/data/{each.name}.npz: {count:,} of {len(each.rows):,} positions")


@study.command()
def recount(
    context: typer.Context,
    terms: Annotated[list[str] | None, typer.Argument(help="The terms that changed. Default: all.")] = None,
    jobs: Processes = None,
) -> None:
    """Count terms again in content/data, after a definition has changed. It needs no engine.

    Example: viveka study recount activity
    """
    from builder.engine.workers import Workers
    from builder.evaluation.positions import StudyData
    from builder.formulas import MOVE_TERMS, QUADRANT_TERMS
    from builder.study import pack

    known = [*MOVE_TERMS, *QUADRANT_TERMS]
    with running(context) as run:
        project = open_project(run, to_write=True)
        own = project.sources.terms
        if unknown := [term for term in terms or () if term not in (*known, *own.files)]:
            hint = suggest(unknown[0], [*known, *own.files])
            raise Fault("unknown-term", f"there is no term '{unknown[0]}'", hint)
        files, stored = StudyData(project.inputs).files, [term for term in terms or known if term in known]
        for term in (own.named(name) for name in terms or () if name not in known):
            shown = sum(int((file.term(term) != 0).sum()) for file in files)
            total = sum(int(file.counts.sum()) for file in files)
            run.say(
                f"{term} counts for {shown:,} of {total:,} moves. A project's own term need not be stored."
            )
        for file in files if stored else ():
            counted = pack.recount(file, stored, Workers(jobs).cores, run.progress)
            run.say(f"Wrote content/data/{file.name}.npz: {len(counted)} of {len(known)} terms counted again")


@study.command()
def fit(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="FORMULA", help="The formula to start from.")],
    search: Annotated[bool, typer.Option("--search", help="Choose its terms afresh too.")] = False,
    memorable: Annotated[
        bool, typer.Option("--memorable", help="Round whole weights to 1, 2, 3, 5, 10, 15…")
    ] = False,
    save: Annotated[
        str | None,
        typer.Option(metavar="NAME", callback=plain_name, help="Write content/formulas/NAME.yaml."),
    ] = None,
) -> None:
    """Fit a formula's weights on the training openings. The new formula file goes to standard output.

    Example: viveka study fit V --save Mine
    """
    from builder.evaluation.positions import StudyData
    from builder.files import inside, write_atomic
    from builder.formulas import find_formula
    from builder.study import search as searching
    from builder.study.fit import Training, refit
    from builder.study.formula_file import formula_text

    with running(context) as run:
        project = open_project(run, to_write=bool(save))
        formulas, own_terms = project.formulas(), list(project.sources.terms.values())
        if run.report.failed:
            return
        formula, target = find_formula(formulas, name), f"content/formulas/{save}.yaml"
        if save and save.casefold() in {
            word.casefold() for each in formulas.values() for word in (each.id, each.symbol)
        }:
            raise Fault(
                "formula-exists",
                f"there is a formula '{save}' already",
                "give --save a new name",
                Span(target),
            )
        within = find_formula(formulas, formula.within) if formula.within else None
        training = Training.of(StudyData(project.inputs)["training"], formula, within)
        if search:
            found, tables = searching.search(
                training, formula, run.progress, round_off=memorable, own_terms=own_terms
            )
        else:
            found, tables = refit(training, formula, round_off=memorable)
        for table in tables:
            run.say(str(table))
        note = f"Fitted from {formula.symbol} on {training.where.sum():,} positions; not published weights."
        text = formula_text(replace(found, symbol=save or found.symbol, note=note))
        if save:
            write_atomic(inside(project.root, target), text.encode())
            run.say(f"Wrote {target}. Next: viveka study evaluate {formula.id} {save}")
        else:
            typer.echo(text, nl=False)


@study.command()
def evaluate(
    context: typer.Context,
    names: Annotated[list[str] | None, typer.Argument(metavar="[FORMULA]...", help="Default: all.")] = None,
    keys: Annotated[
        list[str] | None, typer.Option("--key", help="Only this figure; may be repeated.")
    ] = None,
    published: Annotated[
        bool, typer.Option("--published", help="Set each published figure beside ours.")
    ] = False,
    picker: Annotated[
        str | None, typer.Option(metavar="ENGINE", help="A UCI engine to try too, named 'guest' in keys.")
    ] = None,
    depth: Annotated[int, typer.Option(min=1, max=60, help="How deep the picker looks.")] = 1,
    edition: Edition = None,
    weights: Weights = None,
    jobs: Processes = None,
    as_json: AsJson = False,
) -> None:
    """Show how well formulas play, with 95% intervals.

    Example: viveka study evaluate S --set S.beta=0.5
    """
    from builder.evaluation import reports
    from builder.evaluation.published_report import published_page, published_statistics
    from builder.evaluation.results import Results
    from builder.formulas import find_formula
    from builder.study.engine_picker import PICKER_NAME, add_engine_picker

    if sum(map(bool, (names, keys, published))) > 1:
        raise typer.BadParameter("give only one of formulas, --key and --published")
    with running(context) as run:
        project = open_project(run, to_write=False)
        formulas = project.formulas(edition, BuildRequest.parse(weights=weights).weights)
        own_terms = list(project.sources.terms.values())
        if run.report.failed:
            return
        # The cache's key does not cover --picker's engine.
        results = Results(project.inputs, formulas, None if picker else project.store, own_terms)
        if picker:
            add_engine_picker(results.measurer, open_runner(run, project, picker, jobs, None), depth)
        if keys:
            found = [reports.key_report(results, key) for key in keys]
            texts = [text for _, text in found]
            statistics = {key: each for some, _ in found for key, each in some.items()}
        elif published:
            statistics = published_statistics(results)
            texts = [published_page(statistics)]
        else:
            chosen = [find_formula(formulas, name) for name in names or ([] if picker else formulas)]
            key_tables = list(reports.key_tables(chosen, [PICKER_NAME] * bool(picker), results.measurer))
            statistics = {}
            for done, key_table in enumerate(key_tables):
                run.progress("Measuring", done, len(key_tables))
                statistics |= key_table.statistics(results)
            texts = [str(table) for key_table in key_tables if (table := key_table.table(statistics)).rows]
        results.save()
        if as_json:
            run.emit_json({key: asdict(each) for key, each in statistics.items()})
        else:
            typer.echo("\n".join(texts))
