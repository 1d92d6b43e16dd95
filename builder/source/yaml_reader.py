"""YAML to located values. Every scalar stays text, and what YAML would misread is refused."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import yaml

from builder.diagnostics import Fault, Report, Span
from builder.inputs import Inputs
from builder.source.located import Fields, Items, Scalar, SourceFile, Value

MAX_DEPTH = 40

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ODD_INDENT = re.compile(r"^(?: *[\u00a0\u2000-\u200a\u202f\u3000]|\t)[^\S\n]*(?=[^\s#])", re.MULTILINE)
_ODD_GAP = re.compile(r"^ *(?:- )?(?:[a-z_]+|[A-Z]):[\u00a0\u202f]", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)*(?:[\w.-]+: +)?)(\S.*?)\s*$")
_LOST_HEADING = re.compile(r"\s*#{2,3} (?=\w)")
_CUT_BY_HASH = re.compile(r"[ \t]+#[^\s#]| # \d")


def read_yaml(inputs: Inputs, name: str, report: Report) -> Value:
    return parse_yaml(inputs.text(name, report), name, report)


def parse_yaml(text: str, name: str, report: Report) -> Value:
    """Raises a `Fault` when the file cannot be read at all; lesser faults go to the report."""
    file = SourceFile(name, unicodedata.normalize("NFC", text))
    if odd := _ODD_INDENT.search(file.text):
        kind = "a tab" if odd[0][0] == "\t" else "a no-break or wide space"
        span = file.span(odd.start(), len(odd[0]))
        hint = f"indent with ordinary spaces: '{' ' * len(odd[0].expandtabs(2))}{span.source_line.strip()}'"
        raise Fault("yaml-indent", f"this line is indented with {kind}", hint, span)
    if odd := _ODD_GAP.search(file.text):
        message, hint = "a no-break space follows this key", "retype the space after the colon"
        raise Fault("yaml-indent", message, hint, file.span(odd.end() - 1))
    if fence := re.match(r"\s*```", file.text):
        hint = "delete the lines with ``` at the start and the end"
        raise Fault("yaml-syntax", "this is wrapped in a Markdown fence", hint, file.span(fence.end() - 3, 3))
    refuse_control_characters(file)
    try:
        return _Reader(file, report).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(file, error) from None


class _Reader:
    def __init__(self, file: SourceFile, report: Report) -> None:
        self.file, self.report = file, report
        self.events: Iterator[Any] = yaml.parse(file.text, _LOADER)

    def document(self) -> Value:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise Fault("empty-file", "this file is empty", "fill it in or delete it", self.file.span(0))
        value = self.value(next(self.events), 0)
        next(self.events)
        if not isinstance(extra := next(self.events), yaml.StreamEndEvent):
            span = self.file.span(self.offset(extra.start_mark), 3)
            raise Fault("yaml-syntax", "'---' starts a second document", "give each its own file", span)
        return value

    def offset(self, mark: Any) -> int:
        return self.file.offset(mark.line, mark.column)

    def value(self, event: Any, depth: int) -> Value:
        start = self.offset(event.start_mark)
        if event.anchor is not None:
            span = self.file.span(start)
            message = "YAML reads a leading '&' or '*' as an anchor or alias, and those are not allowed"
            raise Fault("yaml-alias", message, quoting_hint(span), span)
        if event.tag is not None:
            span = self.file.span(start)
            self.report.error("yaml-tag", "YAML drops a leading '!' as a tag", quoting_hint(span), span)
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, start)
        if depth > MAX_DEPTH:
            message = f"nested more than {MAX_DEPTH} deep"
            raise Fault("too-deep", message, "check the brackets and indents", self.file.span(start))
        value = self.items(depth) if isinstance(event, yaml.SequenceStartEvent) else self.fields(depth)
        value.span = self.file.span(start)
        return value

    def scalar(self, event: Any, start: int) -> Scalar:
        end = self.offset(event.end_mark)
        if event.style in ("|", ">"):
            first_line = self.file.text.find("\n", start) + 1 or end
            start = self.file.text.find(event.value[:1], first_line, end) if event.value else start
            if heading := _LOST_HEADING.match(self.file.text, end):
                span, hint = self.file.span(heading.end() - 3, 2), "indent it like the text above"
                self.report.warning("yaml-comment", "YAML reads this heading as a comment", hint, span)
        elif event.style:
            start += 1
        elif _CUT_BY_HASH.match(self.file.text, end):
            span = self.file.span(self.file.text.index("#", end))
            message = "YAML reads everything from ' #' as a comment"
            self.report.warning("yaml-comment", message, quoting_hint(span), span)
        if event.style == '"' and (control := _CONTROL.search(event.value)):
            raise _control_character(control[0], self.file.span(start))
        # These styles fold a blank line into one line break, which is no new paragraph to Markdown.
        folded = event.style in (">", "'", "", None)
        text = re.sub(r"(?<=\S)\n(?=\S)", "\n\n", event.value) if folded else event.value
        return Scalar(text, self.file, max(start, 0), end)

    def items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, depth + 1))
        return items

    def fields(self, depth: int) -> Fields:
        fields = Fields()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.value(event, depth + 1), self.value(next(self.events), depth + 1)
            if not isinstance(key, Scalar):
                raise Fault(
                    "yaml-syntax", "YAML reads this bracket as a key", quoting_hint(key.span), key.span
                )
            if key in fields:
                first = next(earlier for earlier in fields if earlier == key)
                hint = f"the first is on line {first.span.line}; keep one of them"
                self.report.error("repeated-key", f"'{key}' is given twice", hint, key.span)
            fields.setdefault(key, value)
        return fields


def refuse_control_characters(file: SourceFile) -> None:
    if control := _CONTROL.search(file.text):
        raise _control_character(control[0], file.span(control.start()))


def _control_character(character: str, span: Span) -> Fault:
    message = f"an invisible control character, U+{ord(character):04X}"
    return Fault("control-character", message, "delete it; in double quotes, write a backslash as \\\\", span)


def quoting_hint(span: Span) -> str:
    """The author's line with its value in quotes."""
    found = _KEY_AND_VALUE.match(span.source_line)
    if not found:
        return "put the text in quotes"
    if inner := re.fullmatch(r"\{ *(\w+): +([^:\"]+?) *\}", found[2]):
        quoted = json.dumps(inner[2], ensure_ascii=False)
        return f"put the text in quotes: {found[1].lstrip()}{{{inner[1]}: {quoted}}}"
    return f"put the text in quotes: {found[1].lstrip()}{json.dumps(found[2], ensure_ascii=False)}"


def _syntax_fault(file: SourceFile, error: yaml.MarkedYAMLError) -> Fault:
    problem = error.problem or "this is not YAML"
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    spans = [file.span(min(file.offset(mark.line, mark.column), len(file.text))) for mark in marks]
    opened = error.context or ""
    if "quoted" in opened or "flow" in opened or "simple key" in opened:
        spans.reverse()
    span = spans[0] if spans else file.span(0)
    found = _KEY_AND_VALUE.match(span.source_line)
    key, value = found.groups() if found else ("", "")
    hint = "line up the keys of one level, and indent text under its 'key: |'"
    if "\t" in span.source_line[: span.column]:
        return Fault("yaml-indent", "this line is indented with a tab", "indent with ordinary spaces", span)
    if "simple key" in opened:
        problem, hint = (
            "this line is neither 'key: value' nor indented text",
            "put a space after the colon, or indent it",
        )
    elif "quoted" in opened:
        hint = "close the quotes; inside double quotes write \\\\ for a backslash"
    elif value[:1] in tuple("{[`*&!@%\"'") and key.strip():
        problem, hint = f"YAML does not read a value that starts with {value[0]} as text", quoting_hint(span)
    elif (": " in value or value.endswith(":")) and key.strip():
        problem, hint = "YAML reads a second ': ' as another key", quoting_hint(span)
    return Fault("yaml-syntax", problem, hint, span)
