"""output/index.html: the editions, their frozen printings, and addresses that always lead to the latest."""

from __future__ import annotations

from typing import Any

from builder.compose.wording import Wording
from builder.editions.printings import CORRECTIONS, SITE, SOURCES, Printing, printings
from builder.files import write_atomic
from builder.project import Project
from builder.publish.templating.reports import render_report
from builder.source.yaml_folder import natural_order


def write_library(project: Project) -> list[str]:
    """Returns the names written. Nothing in the archive is touched: "superseded" is said only here."""
    sources, output = project.sources, project.output
    say, frozen = Wording(sources.words), printings(output / "archive")
    titles = {name: say.title(record.title) or name for name, record in sources.editions.items()}
    successors = {
        str(record.supersedes): name for name, record in sources.editions.items() if record.supersedes
    }
    entries: list[dict[str, Any]] = []
    for name in sorted(
        {*titles, *(printing.edition for printing in frozen)}, key=natural_order, reverse=True
    ):
        stem = f"{name}/{sources.slug}-{name}"
        built = {say["library_read"]: f"{name}/html/index.html", "PDF": f"{stem}.pdf", "EPUB": f"{stem}.epub"}
        links = {label: address for label, address in built.items() if (output / address).is_file()}
        own = [_printing(printing, say) for printing in reversed(frozen) if printing.edition == name]
        if links or own:
            entries.append({"id": name, "title": titles.get(name, name), "links": links, "printings": own})
    published = {entry["id"] for entry in entries}
    for entry in entries:
        successor = successors.get(entry["id"], "")
        entry["superseded"] = (
            say.text("library_superseded", edition=titles[successor]) if successor in published else ""
        )
    current = next((entry for entry in entries if not entry["superseded"]), entries[0])
    common = {"title": say.title(sources.book.title), "language": sources.language, "words": say.phrases}
    pages = {"index.html": render_report(project.inputs, "library.html", editions=entries, **common)}
    targets = {"latest.html": next(iter((current["links"] or current["printings"][0]["links"]).values()))}
    for entry in entries:
        if entry["printings"]:
            targets[f"{entry['id']}/latest.html"] = "../" + next(
                iter(entry["printings"][0]["links"].values())
            )
    pages |= {
        name: render_report(project.inputs, "latest.html", target=to, **common)
        for name, to in targets.items()
    }
    for name, page in pages.items():
        write_atomic(output / name, page)
    return list(pages)


def _printing(printing: Printing, say: Wording) -> dict[str, Any]:
    files = {
        path.suffix[1:].upper(): path.name
        for kind in ("pdf", "epub")
        for path in printing.folder.glob(f"*.{kind}")
    }
    files |= {say["library_site"]: SITE, say["library_sources"]: SOURCES}
    if (printing.folder / CORRECTIONS).is_file():
        files[say["library_corrections"]] = CORRECTIONS
    links = {label: f"archive/{printing.name}/{name}" for label, name in files.items()}
    return {"name": say.text("library_printing", number=printing.number), "links": links}
