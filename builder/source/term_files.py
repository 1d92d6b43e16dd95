"""A project's own terms, in content/terms."""

from __future__ import annotations

import keyword
from collections.abc import Iterator, Mapping

from builder.diagnostics import AlreadyReported, Fault, Report, Span
from builder.formulas import MOVE_TERMS, QUADRANT_TERMS, Expression, ProjectTerm, parse_expression, terms_in
from builder.formulas.expression_parser import RESERVED_NAMES
from builder.inputs import Inputs
from builder.source.located import Scalar, SourceFile, Value
from builder.source.schema import LongText, Record, Text, convert
from builder.source.yaml_folder import YamlFolder

MAX_NESTING = 10


class TermFileRecord(Record):
    """content/terms/ID.yaml"""

    count: LongText
    title: Text | None = None
    about: Text | None = None


class TermFolder(YamlFolder[ProjectTerm]):
    def __init__(self, inputs: Inputs, report: Report) -> None:
        super().__init__(inputs, "content/terms", "term", self._term, report)
        self.being_read: list[str] = []

    def parse(self, text: str, called: str = "") -> Expression:
        """An expression that may name these terms. `called` is its place in a message, such as `--where`."""
        located = text if isinstance(text, Scalar) else Scalar(text, SourceFile(called, text))
        return parse_expression(text, _ByExpressionName(self), located.span_at)

    def use_term(self, name: str) -> None:
        """Note that the book needs a term, and those that it is built on."""
        for each in terms_in(self.named(name).expression):
            if isinstance(each, ProjectTerm):
                self.named(each)

    def _term(self, name: str, value: Value) -> ProjectTerm | None:
        self._check_id(name)
        if (record := convert(value, TermFileRecord, self._report)) is None:
            return None
        self.being_read.append(name)
        try:
            expression = self.parse(record.count)
        finally:
            self.being_read.pop()
        typed = " ".join(record.count.split())
        title = " ".join((record.title or name.replace("_", " ").replace("-", " ").capitalize()).split())
        return ProjectTerm(name, title, " ".join((record.about or typed).split()), typed, expression)

    def _check_id(self, name: str) -> None:
        spelt, span = _spelt(name), Span(self.files[name])
        others = [_spelt(other) for other in self.files if other != name]
        if spelt in (*MOVE_TERMS, *QUADRANT_TERMS, *RESERVED_NAMES, *others):
            raise Fault(
                "duplicate-id", f"there is a term or fact '{spelt}' already", "rename this file", span
            )
        if not name[0].isalpha() or keyword.iskeyword(name):
            hint = "start the file's name with a letter, and avoid words such as 'and', 'in' and 'pass'"
            raise Fault("bad-id", f"'{name}' cannot be a term's id", hint, span)


def _spelt(name: str) -> str:
    """In an expression a hyphen would subtract."""
    return name.replace("-", "_")


class _ByExpressionName(Mapping[str, ProjectTerm]):
    """Reads a term's file when an expression names it."""

    def __init__(self, folder: TermFolder) -> None:
        self._folder, self._ids = folder, {_spelt(name): name for name in folder.files}

    def __getitem__(self, spelt: str) -> ProjectTerm:
        name, chain = self._ids[spelt], self._folder.being_read
        if name in chain:
            circle = " → ".join([*chain[chain.index(name) :], name])
            raise Fault("circular-term", f"this term is defined by itself: {circle}", "write one of them out")
        if len(chain) >= MAX_NESTING:
            message = f"terms build on one another more than {MAX_NESTING} deep"
            raise Fault("too-large", message, "write some of them out")
        if (term := self._folder.get(name)) is None:
            raise AlreadyReported
        return term

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)
