"""Single self-contained pages that are not part of a book: the list of editions, and a diff."""

from __future__ import annotations

from base64 import b64encode
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from builder.diagnostics import Fault, Report, Span
from builder.files import decode, template_path


def svg_address(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def render_report(root: Path, name: str, /, **context: object) -> bytes:
    def load(template: str) -> str:
        return decode(template_path(root, template).read_bytes(), f"templates/{template}", Report())

    jinja = ImmutableSandboxedEnvironment(
        loader=FunctionLoader(load), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    try:
        return jinja.get_template(f"reports/{name}").render(context).encode()
    except (TemplateError, ArithmeticError, TypeError, ValueError, RecursionError) as error:
        span = Span(f"templates/reports/{name}", getattr(error, "lineno", 0))
        hint = "correct the template, or delete the project's copy to use the bundled one"
        raise Fault("template-error", str(error), hint, span) from None
