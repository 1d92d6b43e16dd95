"""Build the same book with this tool and its peers, and print the results as Markdown."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import pikepdf

from builder.diagnostics import Report
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.project import Project
from builder.publish.job import Job
from builder.publish.pdf import typeset
from builder.publish.pdf.plan import plan_book
from tests.benchmarks import peers
from tests.benchmarks.corpus import EDITION, edit, write_book
from tests.benchmarks.timing import Timing, timed

VIVEKA = (sys.executable, "-m", "builder")
BUILD = (*VIVEKA, "build", "-e", EDITION, "-f", "pdf")
WEIGHT = ("--set", "S.beta=0.5")
WEASYPRINT = (sys.executable, "-m", "weasyprint", "book.html", "book.pdf")
LATEX = ("pdflatex", "-interaction=batchmode", "-halt-on-error", "book.tex")
TYPST = "import typst; typst.compile('book.typ', 'book.pdf', font_paths=['.'], ignore_system_fonts=True)"


@dataclass(frozen=True)
class Row:
    name: str
    timing: Timing
    pages: int = 0
    size: int = 0
    copies_of_a_font: int = 0


def row(name: str, timing: Timing, pdf: Path | None = None) -> Row:
    print(f"{name}: {timing.wall:.2f} s", file=sys.stderr)
    if pdf is None:
        return Row(name, timing)
    with pikepdf.open(pdf) as opened:
        descriptors = (o for o in opened.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o)
        fonts = [str(descriptor.FontName).split("+")[-1] for descriptor in descriptors]
        return Row(name, timing, len(opened.pages), pdf.stat().st_size, max(map(fonts.count, fonts)))


def own_rows(folder: Path, count: int) -> dict[str, Row]:
    files = write_book(folder, bundled_root(), count)
    pdf = folder / f"output/{EDITION}/benchmark-{EDITION}.pdf"
    rows = {"cold": row("Viveka Press, cold", timed(folder, *BUILD), pdf)}
    rows["same"] = row("Viveka Press, nothing changed", timed(folder, *BUILD))
    edit(files[count // 2])
    rows["edit"] = row("Viveka Press, one position edited", timed(folder, *BUILD), pdf)
    diagrams = timed(folder, *VIVEKA, "diagrams", "-e", EDITION, *WEIGHT)
    rows["diagrams"] = row("Viveka Press, a weight changed: SVG diagrams", diagrams)
    rows["diff"] = row(
        "Viveka Press, a weight changed: diff", timed(folder, *VIVEKA, "diff", EDITION, *WEIGHT)
    )
    return rows


def peer_rows(project: Path, folder: Path) -> dict[str, Row]:
    opened = Project.open(project, Report())
    book, job = opened.compose(EDITION), Job(Inputs(opened.root), opened.report, opened.store)
    plan = plan_book(book, job)
    bound = typeset(book, plan, job)
    folder.mkdir()
    peers.write_weasyprint(
        folder, book, plan, {name: bound.folios[at.page] for name, at in bound.places.items()}
    )
    peers.write_latex(folder, book)
    peers.write_typst(folder, book, plan)

    def kept(name: str) -> Path:
        return (folder / "book.pdf").replace(folder / f"{name}.pdf")

    rows = {"plain": row("Plain WeasyPrint", timed(folder, *WEASYPRINT), kept("weasyprint"))}
    timing, passes, settled = Timing(), 0, False
    # As latexmk does, run until the page references stop changing.
    while not settled and passes < 5:
        before = [path.read_bytes() for path in folder.glob("book.aux")]
        timing, passes = timing + timed(folder, *LATEX), passes + 1
        settled = before == [(folder / "book.aux").read_bytes()]
    rows["latex"] = row(f"pdflatex and xskak, {passes} passes", timing, kept("latex"))
    rows["typst"] = row("Typst", timed(folder, sys.executable, "-c", TYPST), kept("typst"))
    return rows


def targets(rows: dict[str, Row]) -> list[tuple[str, str, str, bool]]:
    def speed(work: str, own: str, peer: str, times: float) -> tuple[str, str, str, bool]:
        ratio = rows[peer].timing.wall / rows[own].timing.wall
        name = {"plain": "plain WeasyPrint", "latex": "LaTeX", "typst": "Typst"}[peer]
        return work, f"{times} × the speed of {name}", f"{ratio:.2f} ×", ratio >= times

    cold = rows["cold"]
    found = [
        speed("Cold", "cold", "plain", 2.5),
        speed("Cold", "cold", "latex", 3),
        speed("One position edited", "edit", "typst", 1),
        speed("One position edited", "edit", "plain", 12),
        speed("Nothing changed", "same", "plain", 30),
        speed("A weight changed: diagrams", "diagrams", "plain", 15),
        speed("A weight changed: diff", "diff", "plain", 10),
        ("Size", "under 1.5 MB", f"{cold.size / 1e6:.2f} MB", cold.size < 1.5e6),
        ("Copies of each font", "1", str(cold.copies_of_a_font), cold.copies_of_a_font == 1),
    ]
    if large := rows.get("large"):
        growth, memory = large.timing.wall / cold.timing.wall, large.timing.memory / 1e6
        found.append(("Ten times the positions", "at most 11 × the time", f"{growth:.1f} ×", growth <= 11))
        found.append(("Ten times the positions", "under 600 MB", f"{memory:.0f} MB", memory < 600))
    return found


def markdown(rows: dict[str, Row], count: int, load: float) -> str:
    tex = subprocess.run(["pdflatex", "--version"], capture_output=True, text=True, check=True).stdout
    lines = [
        f"{count} positions on {os.cpu_count()} cores ({platform.system()} {platform.machine()}, "
        f"load {load:.1f} at the start); Python {platform.python_version()}, "
        f"WeasyPrint {version('weasyprint')}, Typst {version('typst')}, {tex.splitlines()[0]}.",
        "",
        "| Build | Wall s | CPU s | Peak MB | Pages | PDF KB |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for each in rows.values():
        timing, file = each.timing, f"{each.pages} | {each.size / 1e3:,.0f}" if each.pages else " | "
        lines.append(
            f"| {each.name} | {timing.wall:.2f} | {timing.cpu:.2f} | {timing.memory / 1e6:.0f} | {file} |"
        )
    lines += ["", "| Work | Target | Measured | Met |", "|---|---|--:|---|"]
    lines += [f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |" for *cells, met in targets(rows)]
    return "\n".join(lines)


def run(folder: Path, count: int, large: bool) -> str:
    load = os.getloadavg()[0]
    # Untimed: leaves bytecode and the system's file cache as a user's second build finds them.
    print("Warming up on one position.", file=sys.stderr)
    own_rows(folder / "warm-up", 1)
    timed(folder, sys.executable, "-m", "weasyprint", "--version")
    print(f"Timing {count} positions.", file=sys.stderr)
    rows = own_rows(folder / "book", count)
    if large:
        write_book(big := folder / "large", bundled_root(), 10 * count)
        pdf = big / f"output/{EDITION}/benchmark-{EDITION}.pdf"
        rows["large"] = row(f"Viveka Press, cold, {10 * count:,} positions", timed(big, *BUILD), pdf)
    return markdown(rows | peer_rows(folder / "book", folder / "peers"), count, load)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--positions", type=int, default=100, help="the book's size (default: 100)")
    parser.add_argument("--no-large", action="store_true", help="leave out the book of ten times that size")
    parser.add_argument("--keep", type=Path, metavar="NEW_FOLDER", help="keep every input and PDF here")
    options = parser.parse_args()
    if not shutil.which("pdflatex"):
        parser.error("pdflatex is missing; `make bench` installs it")
    if options.positions < 1 or (options.keep and options.keep.exists()):
        parser.error("--positions must be 1 or more, and --keep a folder that does not exist yet")
    with tempfile.TemporaryDirectory() as scratch:
        print(run((options.keep or Path(scratch)).resolve(), options.positions, not options.no_large))


if __name__ == "__main__":
    main()
