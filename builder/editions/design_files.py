"""The templates, stylesheets, fonts and pictures that differ between two versions of a project."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import quote

from builder.document import Book, Image, find_all
from builder.files import bundled_root
from builder.fingerprints import files_under
from builder.inputs import Inputs

_UNPRINTED = ("templates/words/", "templates/schemas/", "templates/reports/")
"""The words are part of the composed book, and the rest is no part of it."""
_CAN_REFER = (".css", ".html", ".svg", ".xml", ".js")


def changed_files(books: tuple[Book, Book], sides: tuple[Inputs, Inputs], frozen: Inputs) -> list[str]:
    """`frozen` is a side that is a printing's sources, which hold all that its pages were made from."""
    old, new = sides
    templates = {name for inputs in sides for name in _own_templates(inputs)}
    # A file that only one side names shows as a change in the book itself.
    named = templates | ({*_named_files(books[0])} & {*_named_files(books[1])})
    return sorted(
        name for name in named | _referred_to(named, frozen) if old.digest(name) != new.digest(name)
    )


def _named_files(book: Book) -> list[str]:
    pictures = [image.path for image in find_all(book, Image)]
    return [*pictures, *book.design.extra_fonts, *filter(None, [book.cover.artwork])]


def _listed(inputs: Inputs, folder: str) -> Iterator[str]:
    return (path.relative_to(inputs.root).as_posix() for path in files_under(inputs.root / folder))


def _own_templates(inputs: Inputs) -> list[str]:
    if inputs.root == bundled_root():
        return []
    return [name for name in _listed(inputs, "templates") if not name.startswith(_UNPRINTED)]


def _referred_to(names: set[str], frozen: Inputs) -> set[str]:
    """The printing's files that those templates and drawings mention, at any remove."""
    others, waiting = set(_listed(frozen, "")) - names, list(names)
    found: set[str] = set()
    while waiting:
        if (name := waiting.pop()).lower().endswith(_CAN_REFER) and (text := frozen.find(name)):
            for other in sorted(others - found):
                last = PurePosixPath(other).name
                if last.encode() in text or quote(last).encode() in text:
                    found.add(other)
                    waiting.append(other)
    return found
