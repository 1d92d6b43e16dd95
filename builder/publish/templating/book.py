"""What a book's templates see, in every medium: its nodes, words, moves and macros."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from jinja2 import pass_context
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from builder.document import (
    Block,
    Board,
    Book,
    Chart,
    Equation,
    Image,
    Inline,
    Ply,
    Position,
    ScoreTable,
    Text,
    plain,
)
from builder.inputs import Inputs
from builder.notation.symbols import spell_result
from builder.publish.symbol_key import key_groups
from builder.publish.templating.sandbox import Sandbox
from builder.publish.wording import generated_word, printed_move

MACROS = ("macros/prose.html", "macros/figures.html", "macros/chess.html")
_FIGURINE = re.compile("[♔-♟]")


@dataclass(frozen=True, slots=True)
class Medium:
    """What differs between PDF, site and EPUB.

    `figure` gives the element that shows a drawing or picture, alt text included; the macros put its `id`
    on the `<figure>` around it. `href` gives the address of an anchor, which comes without its `#`.
    `macros` names templates whose macros add to the shared ones, and replace those of the same name.
    """

    name: Literal["print", "site", "epub"]
    figure: Callable[[Board | Chart | Equation | Image], Markup]
    href: Callable[[str], str]
    macros: tuple[str, ...] = ()
    globals: Mapping[str, object] = field(default_factory=dict)


class Templates(Sandbox):
    """The templates of one book in one medium.

    Every template sees `book`, `medium` (the name), `figure`, `href`, `word`, `blocks`, `inlines` and `m`.
    `m.NAME` is the macro of that name, the medium's if it has one, and `shared.NAME` always the shared one.
    A node is rendered by the macro named after its class in lower case, such as `m.position`.
    """

    def __init__(self, inputs: Inputs, book: Book, medium: Medium) -> None:
        super().__init__(inputs)
        self._book, self._medium = book, medium
        self._jinja.globals.update(
            book=book,
            medium=medium.name,
            # Wrapped, so that a template cannot reach the attributes of a renderer's own objects.
            figure=lambda node: medium.figure(node),
            href=lambda anchor: medium.href(anchor),
            word=self.word,
            key_groups=lambda: key_groups(book),
            blocks=self.blocks,
            inlines=self.inlines,
            m=_Macros(lambda: self._macros),
            shared=_Macros(lambda: self._shared),
            **medium.globals,
        )
        self._jinja.filters.update(figurines=figurines, result=spell_result, plain=plain)
        # Without the context, Jinja would compile `"Nf3"|move` into code that books of any notation share.
        self._jinja.filters["move"] = pass_context(lambda _, ply: self.move(ply))
        self._jinja.filters["initial"] = lambda name: unicodedata.normalize("NFKD", name)[:1].upper()
        self._jinja.tests.update(wide=is_wide, marked=has_marks)

    def macro(self, name: str, /, *arguments: object, **keywords: object) -> Markup:
        with self._locating(MACROS[0]):
            return Markup(self._macros[name](*arguments, **keywords))

    def blocks(self, nodes: Iterable[Block]) -> Markup:
        return Markup("\n".join(self.macro(type(node).__name__.lower(), node) for node in nodes))

    def inlines(self, nodes: Iterable[Inline]) -> Markup:
        return Markup(
            "".join(
                escape(node.text) if isinstance(node, Text) else self.macro(type(node).__name__.lower(), node)
                for node in nodes
            )
        )

    def word(self, key: str, /, **values: object) -> str:
        return generated_word(self._book, key, **values)

    def move(self, ply: Ply | str) -> str:
        return printed_move(ply, self._book.design.notation)

    @cached_property
    def _shared(self) -> dict[str, Macro]:
        return self._macros_in(MACROS)

    @cached_property
    def _macros(self) -> dict[str, Macro]:
        return self._shared | self._macros_in(self._medium.macros)


def is_wide(table: ScoreTable) -> bool:
    """Whether it needs the whole width of the text, not half."""
    return len(table.columns) > 9 or any(column.role == "scan" for column in table.columns)


def has_marks(position: Position) -> bool:
    """Whether its board shows more than the clean one of its question."""
    return bool(position.board.arrows or position.board.marks or position.board.quadrants)


def figurines(text: str) -> Markup:
    """Escaped text with each piece in a span of its own."""
    return Markup(_FIGURINE.sub(r'<span class="figurine">\g<0></span>', str(escape(text))))


class _Macros:
    """Macros by attribute, looked up when called, so that they can call one another."""

    def __init__(self, table: Callable[[], Mapping[str, Macro]]) -> None:
        self._table = table

    def __getattr__(self, name: str) -> Macro:
        if name not in self._table():
            raise AttributeError(name)
        return self._table()[name]
