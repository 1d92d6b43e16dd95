"""Jinja for every medium: sandboxed, autoescaped and strict, with a project's templates first."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from traceback import walk_tb
from types import CodeType
from typing import Any, ClassVar, Literal

import jinja2
from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemBytecodeCache,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.runtime import Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from builder.diagnostics import Fault, Report, Span
from builder.document import Block, Board, Book, Chart, Equation, Image, Inline, Ply, ScoreTable, Text, plain
from builder.files import bundled_root, decode, inside, template_path
from builder.notation.moves import NULL_MOVES, spell
from builder.notation.symbols import BEFORE_MOVE, JOINED_TO_MOVE, SYMBOLS, spell_result

MACROS = ("macros/prose.html", "macros/figures.html", "macros/chess.html")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FIGURINE = re.compile("[♔-♟]")
_compiled: dict[tuple[str, str], CodeType] = {}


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


class Templates:
    """The templates of one book in one medium. Any error in a template is raised as a located `Fault`.

    Every template sees `book`, `medium` (the name), `figure`, `href`, `word`, `blocks`, `inlines` and `m`.
    `m.NAME` is the macro of that name, the medium's if it has one, and `shared.NAME` always the shared one.
    A node is rendered by the macro named after its class in lower case, such as `m.position`.
    """

    def __init__(self, root: Path, book: Book, medium: Medium) -> None:
        self._book, self._medium, self._loader = book, medium, _Loader(root)
        self._jinja = _Sandbox(
            loader=self._loader,
            autoescape=lambda name: not (name or "").endswith((".css", ".js")),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.globals.update(
            book=book,
            medium=medium.name,
            # Wrapped, so that a template cannot reach the attributes of a renderer's own objects.
            figure=lambda node: medium.figure(node),
            href=lambda anchor: medium.href(anchor),
            word=self.word,
            blocks=self.blocks,
            inlines=self.inlines,
            m=_Macros(lambda: self._macros),
            shared=_Macros(lambda: self._shared),
            **medium.globals,
        )
        for unrepeatable in (self._jinja.globals, self._jinja.filters):
            unrepeatable.pop("lipsum", None)
            unrepeatable.pop("random", None)
        self._jinja.filters.update(move=self.move, figurines=figurines, result=spell_result, plain=plain)
        self._jinja.filters["initial"] = lambda name: unicodedata.normalize("NFKD", name)[:1].upper()
        self._jinja.tests["wide"] = is_wide

    def render(self, name: str, /, **context: object) -> str:
        """The template `name`, a path under templates/."""
        with self._locating(name):
            return self._jinja.get_template(name).render(context)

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
        """A generated word in the book's language, as plain text, with its `{placeholders}` filled."""
        if key not in self._book.words:
            hint = f"add it to a file in templates/words/{self._book.language}/"
            raise Fault("missing-word", f"there is no word '{key}' in this book's language", hint)
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), self._book.words[key])

    def move(self, ply: Ply | str) -> str:
        """A ply with its number and symbols, or bare English SAN, as plain text in the book's notation."""
        san = ply if isinstance(ply, str) else ply.san
        spelt = "–" if san in NULL_MOVES else spell(san, self._book.design.notation)
        if isinstance(ply, str):
            return spelt
        nags = [nag for nag in ply.nags if nag in SYMBOLS]
        before = "".join(SYMBOLS[nag] for nag in nags if nag in BEFORE_MOVE)
        joined = "".join(SYMBOLS[nag] for nag in nags if nag in JOINED_TO_MOVE)
        # A narrow space keeps `+` and `+−` apart, and the novelty sign from reading as a knight.
        apart = "".join("\u202f" + SYMBOLS[nag] for nag in nags if nag not in BEFORE_MOVE | JOINED_TO_MOVE)
        return before + ply.number + spelt + joined + apart

    @cached_property
    def _shared(self) -> dict[str, Macro]:
        return self._macros_in(MACROS)

    @cached_property
    def _macros(self) -> dict[str, Macro]:
        return self._shared | self._macros_in(self._medium.macros)

    def _macros_in(self, names: Iterable[str]) -> dict[str, Macro]:
        found: dict[str, Macro] = {}
        for name in names:
            # The bundled file first: a project's copy need hold only the macros that it changes.
            for version in (_Loader.BUNDLED + name, name):
                if version == name or self._loader.overrides(name):
                    with self._locating(name):
                        exported = vars(self._jinja.get_template(version).module)
                    found |= {key: value for key, value in exported.items() if isinstance(value, Macro)}
        return found

    @contextmanager
    def _locating(self, name: str) -> Iterator[None]:
        hint = "correct the template, or delete the project's copy to use the bundled one"
        try:
            yield
        except Fault as fault:
            fault.span = fault.span or self._blame(fault, name)
            raise
        except TemplateSyntaxError as error:
            span = self._loader.span(error.name or name, error.lineno)
            raise Fault("template-syntax", error.message or "this is not valid Jinja", hint, span) from None
        except TemplateNotFound as error:
            message = f"there is no template '{error.name}'"
            hint = "name it by its path under templates/"
            raise Fault("missing-template", message, hint, self._blame(error, name)) from None
        except Exception as error:  # A template is a small program, and can raise anything.
            endless = isinstance(error, RecursionError)
            message = "the template calls itself without end" if endless else str(error)
            raise Fault("template-error", message, hint, self._blame(error, name)) from error

    def _blame(self, error: BaseException, name: str) -> Span:
        """The innermost template line in a traceback, preferring the author's templates to ours."""
        places = [(name, 0)]
        for frame, line in walk_tb(error.__traceback__):
            if template := frame.f_globals.get("__jinja_template__"):
                places.append((template.name, template.get_corresponding_lineno(line)))
            elif frame.f_code.co_filename in self._loader.sources:  # Jinja has already mapped this one.
                places.append((frame.f_code.co_filename, line))
        own = [place for place in places[1:] if self._loader.overrides(place[0])]
        return self._loader.span(*(own or places)[-1])


def is_wide(table: ScoreTable) -> bool:
    """Whether it needs the whole measure, not half."""
    return len(table.columns) > 9 or any(column.role == "scan" for column in table.columns)


def figurines(text: str) -> Markup:
    """Escaped text with each piece in a span of its own."""
    return Markup(_FIGURINE.sub(r'<span class="figurine">\g<0></span>', str(escape(text))))


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's verdict on an attribute depends only on its name and its owner's type, and is slow to reach."""

    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        key = type(obj), attr
        if key not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]


class _Macros:
    """Macros by attribute, looked up when called, so that they can call one another."""

    def __init__(self, table: Callable[[], Mapping[str, Macro]]) -> None:
        self._table = table

    def __getattr__(self, name: str) -> Macro:
        if name not in self._table():
            raise AttributeError(name)
        return self._table()[name]


class _Loader(BaseLoader):
    """`bundled:NAME` skips the project's copy, so that the copy can extend or include the original."""

    BUNDLED = "bundled:"

    def __init__(self, root: Path) -> None:
        self._root = root
        self.sources: dict[str, str] = {}

    def _path(self, name: str) -> Path:
        if name.startswith(self.BUNDLED):
            return inside(bundled_root() / "templates", name.removeprefix(self.BUNDLED))
        return template_path(self._root, name)

    def overrides(self, name: str) -> bool:
        original = self._path(self.BUNDLED + name.removeprefix(self.BUNDLED))
        return original.is_file() and self._path(name) != original

    def span(self, name: str, line: int) -> Span:
        lines = self.sources.get(name, "").split("\n")
        text = lines[line - 1] if 0 < line <= len(lines) else ""
        indent = len(text) - len(text.lstrip())
        return Span(f"templates/{name.removeprefix(self.BUNDLED)}", line, indent + 1, len(text.strip()), text)

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        try:
            data = self._path(name).read_bytes()
        except OSError:
            raise TemplateNotFound(name) from None
        source = self.sources[name] = decode(data, f"templates/{name}", Report())
        # Compiling costs more than rendering a book, so editions and previews share the result.
        if (name, source) not in _compiled:
            _compiled[name, source] = _compile(environment, name, source)
        return Template.from_code(environment, _compiled[name, source], globals or {})


def _compile(environment: Environment, name: str, source: str) -> CodeType:
    """Through Jinja's cache in the user's private temporary folder: code is never loaded from a project."""
    code = None
    with suppress(OSError, RuntimeError):
        store = FileSystemBytecodeCache()
        # This file sets the options that the compiled code depends on.
        made_by = (
            f"{Path(jinja2.__file__).stat().st_mtime_ns} {sha256(Path(__file__).read_bytes()).hexdigest()}"
        )
        bucket = store.get_bucket(environment, f"viveka/{name}", None, made_by + source)
        if (code := bucket.code) is None:
            code = bucket.code = environment.compile(source, name, name)
            store.set_bucket(bucket)
    return code or environment.compile(source, name, name)
