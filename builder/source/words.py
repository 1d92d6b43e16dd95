"""The words that the program itself puts in a book, in the book's language."""

from __future__ import annotations

import re

from builder.diagnostics import Fault, Report, Span, suggest
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.source.located import Fields
from builder.source.schema import as_text
from builder.source.yaml_reader import read_yaml

_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")


def read_words(inputs: Inputs, language: str, span: Span, report: Report) -> dict[str, str]:
    """English, overlaid by the bundled words for the language and then by the project's own."""
    bundled = Inputs(bundled_root())
    english = _read_folder(bundled, "en", {}, report)
    if not _LANGUAGE.fullmatch(language):
        report.error(
            "unknown-language", f"'{language}' is not a language code", "write one like en or de", span
        )
        return english
    base = language.partition("-")[0]
    words = {} if base == "en" else _read_folder(bundled, base, english, report)
    if inputs.root != bundled.root:
        for folder in dict.fromkeys([base, language]):
            words |= _read_folder(inputs, folder, english, report)
    if base != "en" and not words:
        hint = f"translate the files of templates/words/en into your project's templates/words/{base}"
        report.error("unknown-language", f"there are no words for the language '{language}'", hint, span)
    elif base != "en" and (missing := sorted(english.keys() - words.keys())):
        message = f"{len(missing)} generated words have no translation and print in English"
        report.warning("missing-words", message, "add " + ", ".join(missing[:8]), span)
    return english | words


def _read_folder(inputs: Inputs, language: str, english: dict[str, str], report: Report) -> dict[str, str]:
    words = {}
    folder = f"templates/words/{language}"
    for name in (f"{folder}/{file}" for file in inputs.names(folder, ".yaml")):
        with report.catching(Span(name)):
            fields = read_yaml(inputs, name, report)
            if not isinstance(fields, Fields):
                raise Fault(
                    "wrong-type", "keys and values are needed here", "write 'key: words'", fields.span
                )
            for key, value in fields.items():
                with report.catching(key.span):
                    words[str(key)] = _checked(key, str(as_text(value)), english)
    return words


def _checked(key: str, phrase: str, english: dict[str, str]) -> str:
    if not english or key.startswith(("term_", "about_")):
        return phrase
    if key not in english:
        raise Fault("unknown-key", f"'{key}' is not a generated word", suggest(key, english))
    allowed = _PLACEHOLDER.findall(english[key])
    if extra := [found for found in _PLACEHOLDER.findall(phrase) if found not in allowed]:
        raise Fault("bad-placeholder", f"'{extra[0]}' cannot be filled in", f"in English: {english[key]}")
    return phrase
