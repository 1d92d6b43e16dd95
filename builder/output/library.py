"""output/index.html: the editions, their frozen printings, and addresses that always lead to the latest."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from builder.compose.wording import Wording
from builder.editions import printings as archive
from builder.editions.printings import Printing
from builder.files import write_atomic
from builder.output.contents import Contents
from builder.project import Project
from builder.publish.formats import FORMATS, PUBLIC, SITE
from builder.publish.templating.reports import render_report
from builder.source.yaml_folder import natural_order

_DOWNLOADS = [FORMATS[name] for name in PUBLIC if FORMATS[name].suffix]


def write_library(project: Project, contents: Contents, trial: str = "") -> list[str]:
    """Returns the names written. Nothing in the archive is touched: "superseded" is said only here."""
    beside_archive = project.output.resolve() == project.usual_output.resolve()
    frozen = archive.printings(project.archive) if beside_archive else []
    pages = library_pages(project, contents, frozen, trial=trial)
    for name, page in pages.items():
        write_atomic(project.output_path(name), page)
    for folder in project.output.iterdir():
        if folder.is_dir() and not folder.is_symlink() and f"{folder.name}/latest.html" not in pages:
            with suppress(OSError):  # the address of a printing that is no longer there
                if b"url=../archive/" in (folder / "latest.html").read_bytes():
                    (folder / "latest.html").unlink()
    return list(pages)


def library_pages(
    project: Project,
    contents: Contents,
    frozen: Sequence[Printing],
    *,
    trial: str = "",
    unpacked: bool = False,
) -> dict[str, bytes]:
    """By name. With `unpacked`, each printing's site is in its folder, to be read online."""
    sources, words = project.sources, Wording(project.sources.words)
    titles = {name: words.title(record.title) or name for name, record in sources.editions.items()}
    entries: list[dict[str, Any]] = []
    for name in sorted({*titles, *(each.edition for each in frozen)}, key=natural_order, reverse=True):
        labels = {f"{name}/{SITE.name}": words["library_read"]}
        labels |= {f"{name}/{each.file_name(sources.slug, name)}": each.name.upper() for each in _DOWNLOADS}
        current = [file for file in labels if contents.is_current(file) or contents.is_current(file, trial)]
        outdated = [
            words["library_web"] if file.endswith("/html") else labels[file]
            for file in labels
            if contents.exists(file) and file not in current
        ]
        links = {labels[file]: f"{file}/index.html" if file.endswith("/html") else file for file in current}
        own = [_printing(each, words, unpacked) for each in reversed(frozen) if each.edition == name]
        if links or own or outdated:
            notice = words.text("library_outdated", files=", ".join(outdated)) if outdated else ""
            title = titles.get(name, name)
            entries.append({"id": name, "title": title, "links": links, "printings": own, "outdated": notice})
    readable = {entry["id"]: entry for entry in entries if entry["links"] or entry["printings"]}
    successors = {str(each.supersedes): name for name, each in sources.editions.items() if name in readable}
    for entry in entries:
        successor = successors.get(entry["id"])
        entry["superseded"] = words.text("library_superseded", edition=titles[successor]) if successor else ""
    targets = {"latest.html": "index.html"}
    for entry in sorted(readable.values(), key=lambda entry: bool(entry["superseded"]))[:1]:
        targets["latest.html"] = next(iter((entry["links"] or entry["printings"][0]["links"]).values()))
    for entry in entries:
        for printing in entry["printings"][:1]:
            targets[f"{entry['id']}/latest.html"] = "../" + printing["latest"]
    common = {"title": words.title(sources.book.title), "language": sources.language, "words": words.phrases}
    return {"index.html": render_report(project.inputs, "library.html", editions=entries, **common)} | {
        name: render_report(project.inputs, "latest.html", target=to, **common)
        for name, to in targets.items()
    }


def _printing(printing: Printing, words: Wording, unpacked: bool) -> dict[str, Any]:
    files = {
        each.name.upper(): path.name
        for each in _DOWNLOADS
        for path in printing.folder.glob(f"[!.]*{each.suffix}")
    }
    files |= {words["library_site"]: archive.SITE, words["library_sources"]: archive.SOURCES}
    if (printing.folder / archive.CORRECTIONS).is_file():
        files[words["library_corrections"]] = archive.CORRECTIONS
    if unpacked:
        public = printing.public_files()
        files = {label: name for label, name in files.items() if name in public}
    links = {label: f"archive/{printing.name}/{name}" for label, name in files.items()}
    online = {words["library_read"]: f"archive/{printing.name}/{SITE.name}/index.html"} if unpacked else {}
    name = words.text("library_printing", number=printing.number)
    return {"name": name, "links": online | links, "latest": next(iter(links.values()))}
