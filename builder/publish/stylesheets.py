"""The files that a stylesheet names. Imports are written out in place, and each medium gets the rest."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from builder.decoding import decode
from builder.diagnostics import Fault, Span
from builder.inputs import Inputs
from builder.publish.job import Job
from builder.publish.pictures import picture_ending

Keep = Callable[[str, bytes], str]
"""Given a file's path in the project and its contents, gives the address that the stylesheet should use."""

_MOST_IMPORTS = 200


def read_file(inputs: Inputs, path: str) -> bytes | None:
    """Under templates/, the bundled file stands in for one that the project lacks."""
    template = path.removeprefix("templates/")
    return inputs.find(path) if template == path else inputs.find(path) or inputs.template(template)


def path_of(address: str, stylesheet: str = "") -> str | None:
    """The path that `project:PATH`, `template:PATH` or an address relative to `stylesheet` means."""
    scheme, colon, rest = address.partition(":")
    if colon and scheme in ("project", "template"):
        return posixpath.normpath("templates/" * (scheme == "template") + unquote(rest))
    if stylesheet and address and not colon and not address.startswith(("#", "/")):
        return posixpath.normpath(f"{posixpath.dirname(stylesheet)}/{unquote(urlsplit(address).path)}")
    return None


def print_css(css: str, template: str, job: Job) -> str:
    """A picture that is missing is left for the layout, which knows whether any page shows it."""
    return _Resolver(job, lambda path, _: "project:" + quote(path), on_screen=False).run(css, template)


def screen_css(css: str, template: str, job: Job, keep: Keep) -> str:
    """Any address that names no file of the project stays as it is."""
    return _Resolver(job, keep, on_screen=True).run(css, template)


@dataclass
class _Resolver:
    job: Job
    keep: Keep
    on_screen: bool
    imports: int = 0

    def run(self, css: str, template: str) -> str:
        if not re.search(r"url\(|@import|@charset|image-set\(", css, re.IGNORECASE):
            return css
        # An import that stays must come before every rule.
        remaining: list[str] = []
        rules = self._expand(css, (f"templates/{template}",), remaining)
        return "".join(remaining) + rules

    def _expand(self, css: str, files: tuple[str, ...], remaining: list[str]) -> str:
        """`files` is the chain of imports that ends with this stylesheet."""
        import tinycss2

        texts = []
        for rule in tinycss2.parse_stylesheet(css):
            if rule.type == "error":
                # Such as a selector without a block at the end. Print reports it, and browsers skip it.
                texts.append("" if self.on_screen else "invalid")
            elif rule.type == "at-rule" and rule.lower_at_keyword == "import":
                texts.append(self._import(rule, files, remaining))
            elif getattr(rule, "lower_at_keyword", "") != "charset":  # The result is UTF-8.
                self._readdress(getattr(rule, "content", None) or (), files[-1])
                texts.append(rule.serialize())
        return "".join(texts)

    def _import(self, rule: Any, files: tuple[str, ...], remaining: list[str]) -> str:
        target, *media = [each for each in rule.prelude if each.type not in ("whitespace", "comment")] or [
            rule
        ]
        span, address = Span(files[-1], rule.source_line), _address(target, strings=True) or ""
        path, data = self._find(address, files[-1], span)
        if data is None:
            if not self.on_screen:
                hint = 'import a file of the project, as in @import "project:house/look.css"'
                raise Fault("stylesheet", f"'{address[:200]}' cannot be imported", hint, span)
            remaining.append(rule.serialize())
            return ""
        self.imports += 1
        if self.imports > _MOST_IMPORTS:
            raise Fault(
                "too-many-entries", f"over {_MOST_IMPORTS} stylesheets are imported", "join them", span
            )
        if path in files:
            return ""
        rules = self._expand(decode(data, path, self.job.report), (*files, path), remaining)
        return f"@media {' '.join(each.serialize() for each in media)} {{{rules}}}" if media else rules

    def _readdress(self, tokens: Iterable[Any], file: str, *, strings: bool = False) -> None:
        for token in tokens:
            if (address := _address(token, strings=strings)) is None:
                inner = getattr(token, "content", None) or getattr(token, "arguments", ())
                self._readdress(inner, file, strings=getattr(token, "lower_name", "").endswith("image-set"))
                continue
            span, (address, mark, fragment) = Span(file, token.source_line), address.partition("#")
            path, data = self._find(address, file, span)
            if data is not None:
                try:
                    if self.on_screen:
                        picture_ending(data, path)
                    quoted = f'"{self.keep(path, data)}{mark}{quote(fragment)}"'
                except Fault as fault:
                    raise fault.at(span) from None
                if token.type == "function":
                    token = next(each for each in token.arguments if each.type == "string")
                token.representation = f"url({quoted})" if token.type == "url" else quoted

    def _find(self, address: str, file: str, span: Span) -> tuple[str, bytes | None]:
        path, explicit = path_of(address, file), path_of(address) is not None
        # A relative address may lead to a file of the site itself, or beside it.
        if path is None or (path.startswith("../") and not explicit):
            return "", None
        try:
            data = read_file(self.job.inputs, path)
        except Fault as fault:
            raise fault.at(span) from None
        if data is None and explicit and self.on_screen:
            self.job.report.warning("missing-image", f"there is no file '{path}'", "check its name", span)
        return path, data


def _address(token: Any, *, strings: bool) -> str | None:
    if token.type == "function" and token.lower_name == "url":
        return next((each.value for each in token.arguments if each.type == "string"), None)
    return token.value if token.type == "url" or (strings and token.type == "string") else None
