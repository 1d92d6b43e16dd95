"""Imports that kept no history, as release 1.1 made them. A file's fingerprint shows what is unedited."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import product

import chess

from builder.diagnostics import Fault, Span
from builder.interchange.chapters import BodyItem, ChapterEditor, key_of
from builder.interchange.drafts import content_digest, digest, main_line
from builder.interchange.headers import address_of
from builder.interchange.history import ImportedEntry, ImportHistory, flat, header_of
from builder.interchange.merging import read_score
from builder.interchange.project_files import ProjectFiles, id_of
from builder.interchange.yaml_editing import load
from builder.notation.tokens import tokenise
from builder.source.sources import slugify

_NAMES = ("game.white", "game.black", "game.event", "game.year")


def guessed_histories(
    project: ProjectFiles, chapters: ChapterEditor, known: list[ImportHistory]
) -> list[ImportHistory]:
    """One for each chapter with imported files that no history has, in the chapter's order."""
    taken = {entry.file for history in known for entry in history.entries}
    files = {
        key_of(file): file
        for file in project.imported
        if file not in taken and not project.imported[file].endswith("-game")
    }
    histories = []
    unplaced = [BodyItem.of("game" if key.startswith("games") else "exercise", id_of(key)) for key in files]
    for chapter, body in (chapters.bodies | {"": unplaced}).items():
        entries = []
        for placed in body:
            file, kind = files.pop(placed.key, None), placed.kind
            if file and kind and isinstance(fields := load(project.read(file)), dict):
                values, fingerprint = flat(fields), project.imported[file]
                tags = {key[5:]: value for key, value in values.items() if key.startswith("tags.")}
                name, line = tags.get("PuzzleId") or tags.get("id"), _line(values)
                address, identity = f"id {name}" if name else address_of(tags), fingerprint.partition("-")[0]
                entries.append(
                    ImportedEntry(
                        file,
                        fingerprint,
                        kind,
                        None,
                        address,
                        identity,
                        header_of(values, line),
                        line,
                        chapter,
                    )
                )
        if entries:
            title = chapters.title(chapter) if chapter else ""
            unedited = title if slugify(title) == chapter else chapter
            histories.append(
                ImportHistory("", unedited, chapters={chapter: unedited} if chapter else {}, entries=entries)
            )
    return histories


def _line(values: Mapping[str, str]) -> str:
    """The start and the main line, without the cost of playing it."""
    words, depth = [values.get("fen", chess.STARTING_FEN).partition(" ")[0]], 0
    with suppress(Fault):
        for token in tokenise(values.get("moves", ""), lambda *_: Span("")):
            depth += {"open": 1, "close": -1}.get(token.kind, 0)
            if token.kind == "word" and not depth and re.search("[1-8O]|--", token.text):
                words.append(token.text.rstrip("!?"))
    return " ".join(words)


def guessed_values(
    entry: ImportedEntry, book: Mapping[str, str], source: ImportedEntry | None
) -> tuple[dict[str, str], list[str]]:
    """The version that was imported, as far as it can be told, and the keys for which it cannot.

    A value is the book's where the fingerprint proves that unedited. Moves that may have changed on both
    sides are left out, which makes a conflict. Any other value is the source's, which keeps the book's.
    """
    theirs = (source and source.values) or {}
    identity, _, content = entry.fingerprint.partition("-")
    if not entry.file.startswith("games"):
        if source and source.fingerprint == entry.fingerprint:
            return dict(theirs), []
        proven = {*theirs, "fen", "solution", "text", "task"} if _position_unedited(book, content) else set()
        return {key: book[key] for key in proven & book.keys()}, []
    proven, lines = (
        {key for key in book if key.startswith("tags.") and (key in theirs or not source)},
        [entry.line],
    )
    values = {key: value for key, value in theirs.items() if key in book and key != "moves"}
    with suppress(Fault, ValueError):
        score = read_score(book.get("moves", ""), book.get("fen"))
        score.result = book.get("game.result", "")
        lines.append(f". {main_line(score)}")
        if content_digest(score) == content:
            proven |= {"moves", "fen", "teaching", "game.result"}
    if source and "moves" not in proven and source.fingerprint.endswith(content):
        values["moves"] = theirs.get("moves", "")
    if _header_unedited(book, [*lines, source.line if source else ""], identity):
        proven |= (
            {*_NAMES}
            if book.get("game.year", "") in book.get("tags.Date", book.get("game.year", ""))
            else {*_NAMES[:3]}
        )
    title = book.get("title", "")
    if title and re.fullmatch(rf"{re.escape(slugify(title))}(-\d+)?", id_of(entry.file)):
        proven.add("title")
    if not source:
        proven |= {"game.site", "orientation"}
    values |= {key: book[key] for key in proven & book.keys()}
    unsure = [key for key in theirs.keys() & book.keys() - proven - {"moves"} if theirs[key] != book[key]]
    return values, sorted(unsure) if source and source.identity != identity else []


def _header_unedited(book: Mapping[str, str], lines: list[str], identity: str) -> bool:
    names = [book.get(f"game.{side.lower()}") or book.get(f"tags.{side}", "") for side in ("White", "Black")]
    date = book.get("tags.Date") or (f"{book['game.year']}.??.??" if "game.year" in book else "")
    title = book.get("title", "")
    events = (
        book.get("game.event") or book.get("tags.Event", ""),
        title,
        f"{book.get('tags.StudyName')}: {title}",
    )
    return any(
        digest(*names, date, book.get("tags.Round", ""), event, book.get("fen", ""), line.partition(" ")[2])
        == identity
        for event, line in product(events, lines)
    )


def _position_unedited(book: Mapping[str, str], content: str) -> bool:
    also, avoid = book.get("tags.bm", "").split()[1:], book.get("tags.am", "").split()
    comments = [re.sub(r"\\(.)", r"\1", part) for part in book.get("text", "").split("\n\n") if part]
    # The first paragraph is the importer's own if the position has other best moves, or moves to avoid.
    return any(
        digest(book.get("solution", ""), *also, "", *avoid, title, *comments[own:]) == content
        for title, own in product(("", book.get("title", "")), (0, 1))
    )
