"""Build the real third edition with this tool and its peers, and print the results as Markdown."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import astuple
from importlib.metadata import version
from pathlib import Path
from statistics import median

import pikepdf

from builder.diagnostics import Report
from builder.document import Exercise, Position, find_all
from builder.files import no_progress
from builder.project import Project
from builder.publish.pdf import typeset
from builder.publish.pdf.plan import plan_book
from tests.benchmarks import live, peers
from tests.benchmarks.corpus import EDITION, copy_real_book, edit, games
from tests.benchmarks.timing import Timing, timed

VIVEKA = (sys.executable, "-m", "builder")
BUILD = (*VIVEKA, "build", "-e", EDITION)
WEASYPRINT = (sys.executable, "-m", "weasyprint", "book.html", "book.pdf")
LATEX = ("pdflatex", "-interaction=batchmode", "-halt-on-error", "book.tex")
TYPST = ("--font-path", ".", "--ignore-system-fonts", "book.typ")
ROWS = {
    "cold": "Cold PDF",
    "same": "Nothing changed",
    "position": "A worked position edited",
    "exercise": "An exercise edited",
    "print": "Printer's files after a build",
    "weight": "A weight changed, draft PDF",
    "epub": "Cold EPUB",
    "serve": "`serve -f pdf`, a position edited",
    "plain": "Plain WeasyPrint",
    "latex": "pdflatex and xskak",
    "typst": "Typst",
    "watch": "`typst watch`, a position edited",
    "hundred": "100 annotated games, cold PDF",
    "thousand": "1,000 annotated games, cold PDF",
}
TARGETS = {"cold": 3, "position": 18, "exercise": 18, "weight": 6, "print": 6, "epub": 3}
"""Times the speed of plain WeasyPrint, page for page."""


class Results:
    def __init__(self) -> None:
        self.runs: dict[str, list[Timing]] = defaultdict(list)
        self.pages: dict[str, int] = {}
        self.sizes: dict[str, int] = {}

    def add(self, name: str, timing: Timing, file: Path | None = None) -> None:
        print(f"{ROWS[name]}: {timing.wall:.2f} s", file=sys.stderr)
        self.runs[name].append(timing)
        if file:
            self.sizes[name] = file.stat().st_size
        if file and file.suffix == ".pdf":
            with pikepdf.open(file) as opened:
                self.pages[name] = len(opened.pages)

    def median(self, name: str) -> Timing:
        return Timing(*map(median, zip(*map(astuple, self.runs[name]), strict=True)))

    def speed(self, own: str, peer: str) -> float:
        return self.median(peer).wall / self.pages[peer] / (self.median(own).wall / self.pages["cold"])


def own_round(results: Results, project: Path, position: str, exercise: str) -> None:
    pdf, output = (*BUILD, "-f", "pdf"), project / "output" / EDITION
    results.add("cold", timed(project, *pdf), next(output.glob("*.pdf")))
    results.add("same", timed(project, *pdf))
    for name, file in (("position", position), ("exercise", exercise)):
        edit(project / f"positions/{file}.yaml", "Look at the whole board.")
        results.add(name, timed(project, *pdf))
    results.add("print", timed(project, *VIVEKA, "print", "-e", EDITION, "--printer", "kdp"))
    results.add("weight", timed(project, *pdf, "--draft", "--set", "S.beta=0.5"))
    cold = copy_real_book(project.with_name(f"{project.name}-epub"))
    results.add("epub", timed(cold, *BUILD, "-f", "epub"), next(cold.glob("output/*/*.epub")))


def peer_round(results: Results, folder: Path) -> None:
    pdf = folder / "book.pdf"
    results.add("plain", timed(folder, *WEASYPRINT), pdf)
    for ending in ("aux", "toc", "out"):
        (folder / f"book.{ending}").unlink(missing_ok=True)
    timing, before = Timing(), None
    # As latexmk does, run until the page references stop changing.
    while before != (before := [path.read_bytes() for path in folder.glob("book.aux")]):
        timing += timed(folder, *LATEX)
    results.add("latex", timing, pdf)
    results.add("typst", timed(folder, "typst", "compile", *TYPST), pdf)


def prepare(folder: Path) -> tuple[Position, Position]:
    """Write the peers' inputs, which also compiles our bytecode. Returns what is to be edited."""
    project = Project.open(copy_real_book(folder / "source"), Report())
    book, job = project.compose(EDITION), project.job(None, no_progress)
    plan = plan_book(book, job)
    laid_out = typeset(book, plan, job)
    (target := folder / "peers").mkdir()
    folios = {name: laid_out.folios[at.page] for name, at in laid_out.places.items()}
    peers.write_weasyprint(target, book, plan, folios)
    peers.write_latex(target, book)
    peers.write_typst(target, book, plan)
    worked = [block for chapter in book.chapters for block in chapter.body if isinstance(block, Position)]
    exercises = list(find_all(book.chapters, Exercise))
    return worked[len(worked) // 2], exercises[len(exercises) // 2].solution


def collections(results: Results, folder: Path) -> None:
    for name, count in (("hundred", 100), ("thousand", 1000)):
        (pgn := folder / f"{name}.pgn").write_text(games(count), "utf-8")
        timed(folder, *VIVEKA, "init", name, "--from", pgn)
        shutil.rmtree(folder / name / ".cache", ignore_errors=True)
        timing = timed(folder / name, *VIVEKA, "build", "-f", "pdf")
        results.add(name, timing, next((folder / name).glob("output/*/*.pdf")))


def targets(results: Results) -> list[tuple[str, str, str, bool]]:
    found = []
    wanted = [(name, "plain", times) for name, times in TARGETS.items()]
    for own, peer, times in [wanted[0], ("cold", "latex", 3), *wanted[1:]]:
        ratio, name = results.speed(own, peer), {"plain": "plain WeasyPrint", "latex": "LaTeX"}[peer]
        found.append((ROWS[own], f"{times} × the speed of {name}", f"{ratio:.1f} ×", ratio >= times))
    share = results.median("serve").wall / results.median("position").wall
    found.append(("A live edit", "about half the time of the command", f"{share:.2f}", share <= 0.55))
    if "thousand" in results.runs:
        large = results.median("thousand")
        growth, memory = large.wall / results.median("hundred").wall, large.memory / 1e6
        found.append(("1,000 games", "at most 11 × the time of 100", f"{growth:.1f} ×", growth <= 11))
        found.append(("1,000 games", "under 600 MB", f"{memory:.0f} MB", memory < 600))
    return found


def markdown(results: Results, rounds: int, load: float) -> str:
    tex, typst = (
        subprocess.run([name, "--version"], capture_output=True, text=True, check=True).stdout
        for name in ("pdflatex", "typst")
    )
    lines = [
        f"Medians of {rounds} on {os.cpu_count()} cores ({platform.system()} {platform.machine()}, "
        f"load {load:.1f} at the start); Python {platform.python_version()}, "
        f"WeasyPrint {version('weasyprint')}, Typst {typst.split()[1]}, {tex.splitlines()[0]}.",
        "",
        "| Work | Wall s | CPU s | Peak MB | Pages | File KB |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for name in filter(results.runs.__contains__, ROWS):
        wall, cpu, memory = astuple(results.median(name))
        used = f"{cpu:.1f} | {memory / 1e6:.0f}" if cpu else " | "
        size = f"{results.sizes[name] / 1e3:,.0f}" if name in results.sizes else ""
        lines.append(f"| {ROWS[name]} | {wall:.2f} | {used} | {results.pages.get(name, '')} | {size} |")
    lines += ["", "| Work | Target | Measured | Met |", "|---|---|--:|---|"]
    lines += [f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |" for *cells, met in targets(results)]
    return "\n".join(lines)


def run(folder: Path, rounds: int, large: bool) -> str:
    results, load = Results(), os.getloadavg()[0]
    position, exercise = prepare(folder)
    for number in range(rounds):
        own_round(results, project := copy_real_book(folder / f"book{number}"), position.id, exercise.id)
        peer_round(results, folder / "peers")
    for seconds in live.own_preview(project, project / f"positions/{position.id}.yaml"):
        results.add("serve", Timing(seconds))
    for seconds in live.typst_watch(folder / "peers", position.anchor, *TYPST):
        results.add("watch", Timing(seconds))
    if large:
        collections(results, folder)
    return markdown(results, rounds, load)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="runs of each, for the median (default: 3)")
    parser.add_argument("--no-large", action="store_true", help="leave out the books of 100 and 1,000 games")
    parser.add_argument("--keep", type=Path, metavar="NEW_FOLDER", help="keep every input and PDF here")
    options = parser.parse_args()
    if not (shutil.which("pdflatex") and shutil.which("typst")):
        parser.error("pdflatex or typst is missing; `make bench` installs them")
    if options.rounds < 1 or (options.keep and options.keep.exists()):
        parser.error("--rounds must be 1 or more, and --keep a folder that does not exist yet")
    with tempfile.TemporaryDirectory() as scratch:
        print(run((options.keep or Path(scratch)).resolve(), options.rounds, not options.no_large))


if __name__ == "__main__":
    main()
