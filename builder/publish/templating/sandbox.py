"""Jinja, sandboxed, autoescaped and strict, with a project's templates before the bundled ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from traceback import walk_tb
from types import CodeType
from typing import Any, ClassVar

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

from builder.decoding import decode
from builder.diagnostics import Fault, Report, Span
from builder.inputs import Inputs, bundled_template

_compiled: dict[tuple[str, str], CodeType] = {}


class Sandbox:
    """Any error in a template is raised as a located `Fault`."""

    def __init__(self, inputs: Inputs) -> None:
        self._loader = _Loader(inputs)
        self._jinja = _Environment(
            loader=self._loader,
            autoescape=lambda name: not (name or "").endswith((".css", ".js")),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        for unrepeatable in (self._jinja.globals, self._jinja.filters):
            unrepeatable.pop("lipsum", None)
            unrepeatable.pop("random", None)

    def render(self, name: str, /, **context: object) -> str:
        """The template `name`, a path under templates/."""
        with self._locating(name):
            return self._jinja.get_template(name).render(context)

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


class _Environment(ImmutableSandboxedEnvironment):
    """Jinja's verdict on an attribute depends only on its name and its owner's type, and is slow to reach."""

    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        key = type(obj), attr
        if key not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]


class _Loader(BaseLoader):
    """`bundled:NAME` skips the project's copy, so that the copy can extend or include the original."""

    BUNDLED = "bundled:"

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.sources: dict[str, str] = {}

    def overrides(self, name: str) -> bool:
        if name.startswith(self.BUNDLED) or self._inputs.override(name) is None:
            return False
        return bundled_template(name) is not None

    def span(self, name: str, line: int) -> Span:
        lines = self.sources.get(name, "").split("\n")
        text = lines[line - 1] if 0 < line <= len(lines) else ""
        indent = len(text) - len(text.lstrip())
        return Span(f"templates/{name.removeprefix(self.BUNDLED)}", line, indent + 1, len(text.strip()), text)

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        original = name.removeprefix(self.BUNDLED)
        if (data := self._inputs.template(name) if original == name else bundled_template(original)) is None:
            raise TemplateNotFound(name)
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
