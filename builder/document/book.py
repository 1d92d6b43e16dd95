"""One edition of a book, complete and ready to render."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, Literal, TypeVar, cast, get_args

from builder.analysis import Analysis
from builder.diagnostics import Span
from builder.document.blocks import Block, Blocks
from builder.document.figures import Board
from builder.document.prose import Inlines
from builder.formulas import Formula

BoardTheme = Literal["colour", "grey", "hatched"]
MOST_GAMES_IN_CONTENTS = 40
SolutionsPlace = Literal["overleaf", "back", "separate", "none"]


@dataclass(frozen=True, slots=True)
class Chapter:
    """Only the kind `chapter` can have a number. `front` has roman folios, and a `card` must fit one page.

    A `part` opens a group of chapters: it has a `label` such as `Part II`, and they have its id as `part`.
    """

    id: str
    anchor: str
    title: str
    body: Blocks
    span: Span
    kind: Literal["chapter", "front", "appendix", "card", "part"] = "chapter"
    number: int | None = None
    subtitle: str = ""
    label: str = ""
    part: str = ""


@dataclass(frozen=True, slots=True)
class Design:
    """An author's settings for the pages. `trim` is width and height in inches.

    `notation` is `figurines` or a language's code. `text_font` and `heading_font` name bundled families
    (empty for the default); `extra_fonts` are font files in the project, tried for glyphs that those lack.
    A `booklet` has no half title, copyright page, blank versos or indexes, and a `worksheet` no title
    page or contents either.
    """

    trim: tuple[float, float] = (7, 10)
    board: BoardTheme = "colour"
    notation: str = "figurines"
    solutions: SolutionsPlace = "overleaf"
    layout: Literal["book", "booklet", "worksheet"] = "book"
    text_font: str = ""
    heading_font: str = ""
    extra_fonts: tuple[str, ...] = ()
    compact_solutions: bool = False

    @property
    def for_pupils(self) -> bool:
        """Then a renderer is given the `pupils_copy`, whose solutions are empty and are not printed."""
        return self.solutions in ("separate", "none")


@dataclass(frozen=True, slots=True)
class Cover:
    """`artwork` is a project file that replaces the design. `spine` is a printer's own figure, in inches."""

    board: Board | None = None
    back: Blocks = ()
    artwork: str = ""
    colour: str = ""
    paper: Literal["white", "cream"] = "white"
    spine: float | None = None


@dataclass(frozen=True, slots=True)
class IndexEntry:
    """A name, game or theme, with the anchors of the positions, solutions and games under it.

    `entries` divide it, as a player's opponents do. `strong` anchors are set in bold: the player had White.
    """

    heading: str
    anchors: tuple[str, ...]
    entries: tuple[IndexEntry, ...] = ()
    strong: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class GlossaryEntry:
    term: str
    meaning: Inlines


@dataclass(frozen=True, slots=True)
class Book:
    """`edition` is the id, such as v3, and `edition_title` what the title page calls it.

    `formulas` are those that the edition teaches or shows beside them, with its own weights. `words` are
    the generated words in the book's language. `symbols` pairs each annotation symbol used with its
    meaning. `site` is where output/ is published, and `qr_codes` asks for a code to it by each position.
    `trial_weights` were set for this run alone, such as `S.beta=0.5`. `revised` is a day, such as 2027-03-01.
    """

    title: str
    slug: str
    edition: str
    chapters: tuple[Chapter, ...]
    words: Mapping[str, str]
    span: Span
    subtitle: str = ""
    edition_title: str = ""
    author: str = ""
    publisher: str = ""
    isbn: str = ""
    year: str = ""
    language: str = "en"
    site: str = ""
    qr_codes: bool = False
    design: Design = field(default_factory=Design)
    cover: Cover = field(default_factory=Cover)
    formulas: tuple[Formula, ...] = ()
    copyright: Blocks = ()
    colophon: Blocks = ()
    bibliography: Blocks = ()
    symbols: tuple[tuple[str, str], ...] = ()
    players: tuple[IndexEntry, ...] = ()
    themes: tuple[IndexEntry, ...] = ()
    draft: bool = False
    trial_weights: tuple[str, ...] = ()
    games: tuple[IndexEntry, ...] = ()
    glossary: tuple[GlossaryEntry, ...] = ()
    openings: tuple[IndexEntry, ...] = ()
    revised: str = ""


Node = TypeVar("Node")
Tree = TypeVar("Tree")


def find_all(tree: object, kind: type[Node] | tuple[type[Node], ...]) -> Iterator[Node]:
    """Every node of `kind` in a tree or a tuple of trees, in reading order."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, kind):
            yield node
        if isinstance(node, tuple):
            waiting += reversed(node)
        elif names := _branches(type(node)):
            waiting += [getattr(node, name) for name in names]


def rewritten(tree: Tree, kind: type[Node], change: Callable[[Node], Node]) -> Tree:
    """The tree with each node of `kind` changed, in reading order. What holds none is not copied."""

    def visit(node: Any) -> Any:
        if isinstance(node, kind):
            return change(node)
        if isinstance(node, tuple):
            items = tuple(map(visit, node))
            return node if all(new is old for new, old in zip(items, node, strict=True)) else items
        branches = {name: visit(getattr(node, name)) for name in reversed(_branches(type(node)))}
        changed = {name: new for name, new in branches.items() if new is not getattr(node, name)}
        return replace(node, **changed) if changed else node

    return cast(Tree, visit(tree))


def all_blocks(tree: object) -> Iterator[Block]:
    """Every block at any depth. Match on it with `assert_never`, so that a new kind cannot be missed."""
    return find_all(tree, get_args(Block))


_BRANCHES: dict[type, tuple[str, ...]] = {str: (), Span: (), Formula: (), Analysis: ()}


def _branches(kind: type) -> tuple[str, ...]:
    """The fields that can hold nodes, last first."""
    if kind not in _BRANCHES:
        inner = fields(kind) if is_dataclass(kind) else ()
        _BRANCHES[kind] = tuple(
            f.name for f in reversed(inner) if f.compare and f.type not in ("str", "int", "bool", "Span")
        )
    return _BRANCHES[kind]
