"""A chapter written as Markdown, turned into the same located values as one written as YAML.

A fenced block is named after its key in a chapter's body, and holds that key's value as YAML. A game or a
position may be written out there instead of being named.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from builder.diagnostics import Fault, Report, suggest
from builder.source.located import Fields, Items, Scalar, SourceFile, Value
from builder.source.records import BLOCK_OPTIONS, BlockRecord
from builder.source.yaml_reader import parse_yaml, refuse_control_characters

FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
FENCE = re.compile(r"(?m)^ {0,3}(`{3,}|~{3,})[ {.]*([\w-]*)[ }]*([\w-]*)[^`\n]*$")
ALIASES = {"fen": "diagram", "pgn": "game", "exercise": "exercises"}
WHOLE_ITEM = "block"
_TITLE = re.compile(r"\s*# +(\S.*?)(?: +#+)? *(?:\n|\Z)")
_COMMENT = re.compile(r"(?ms)^ {0,3}<!--(?:(?!<!--).)*?-->")
_TAG = re.compile(r'\s*\[(\w+) +"(.*)" *\]')
_DETAILS = {"White": "white", "Black": "black", "Event": "event", "Site": "site", "Result": "result"}
_FOLDERS = {"game": "games", "position": "positions", "positions": "positions", "exercises": "positions"}


@dataclass
class MarkdownChapter:
    """`written` has the games and positions that stand in it: each one's folder, id and fields."""

    fields: Fields
    written: list[tuple[str, Scalar, Fields]] = field(default_factory=list)


def block_names() -> set[str]:
    return {*BlockRecord.model_fields, *ALIASES, WHOLE_ITEM} - BLOCK_OPTIONS


def closing_fence(text: str, opening: re.Match[str]) -> re.Match[str] | None:
    return re.compile(rf"(?m)^ {{0,3}}{opening[1]}{opening[1][0]}*[ \t]*$").search(text, opening.end())


def with_plain_headings(text: str) -> str:
    """Some keyboards put a no-break space after a `#`, and Markdown would print that line as typed."""
    return re.sub(r"(?m)^(#{1,6})[\t\xa0\u202f]", r"\1 ", text)


def read_markdown_chapter(name: str, text: str, file: str, report: Report) -> MarkdownChapter:
    """A fault in one block goes to the report, and the rest is still read."""
    text = _COMMENT.sub(lambda found: re.sub(".", " ", found[0]), unicodedata.normalize("NFC", text))
    source = SourceFile(file, with_plain_headings(text))
    refuse_control_characters(source)
    return _ChapterReader(name, source, report).chapter()


class _ChapterReader:
    def __init__(self, name: str, file: SourceFile, report: Report) -> None:
        self.name, self.file, self.report = name, file, report
        self.result = MarkdownChapter(self._fields(0))
        self.counts: Counter[str] = Counter()

    def chapter(self) -> MarkdownChapter:
        text, fields, place = self.file.text, self.result.fields, 0
        if front := FRONT_MATTER.match(text):
            place = front.end()
            if front[1] and front[1].strip():
                fields.update(self._mapping(self._yaml(*front.span(1))))
        if title := _TITLE.match(text, place):
            if "title" not in fields:
                fields[self._key("title", place)] = self._scalar(*title.span(1))
            place = title.end() if fields[Scalar("title")] == title[1] else place
        elif "title" not in fields:
            hint = "start it with a line such as '# Forks'"
            raise Fault("missing-key", "this chapter has no title", hint, self.file.span(place))
        if "body" in fields:
            hint = "write the blocks below the closing ---"
            raise Fault("unknown-key", "a Markdown chapter has no 'body'", hint, fields[Scalar("body")].span)
        body = fields[self._key("body", place)] = Items()
        body.span = self.file.span(place)
        while opening := FENCE.search(text, place):
            body += self._prose(place, opening.start())
            if not (closing := closing_fence(text, opening)):
                span, hint = self.file.span(opening.start(), 3), f"end it with a line {opening[1]}"
                raise Fault("unclosed-mark", "this block is never closed", hint, span)
            with self.report.catching(self.file.span(opening.start(), len(opening[0]))):
                body.append(self._block(opening, opening.end() + 1, closing.start()))
            place = closing.end()
        body += self._prose(place, len(text))
        return self.result

    def _prose(self, start: int, end: int) -> list[Value]:
        if not (words := self._scalar(start, end)):
            return []
        return [self._fields(words.start, text=words)]

    def _block(self, opening: re.Match[str], start: int, end: int) -> Fields:
        kind, content = opening[2].lower(), self._scalar(start, end)
        if kind not in block_names():
            message = f"there is no block called '{kind}'" if kind else "this block does not say what it is"
            raise Fault("unknown-key", message, suggest(kind, block_names()))
        kind, name = ALIASES.get(kind, kind), self._scalar(*opening.span(3))
        value: Value
        if not content and name and kind in _FOLDERS:
            value = name
        elif not content:
            raise Fault("missing-key", "this block is empty", "fill it in or delete it")
        elif kind == "game" and re.match(r"\[\w+ +\"|\{(?!\w+: )|[0-9]+ ?[.…]", content):
            value = self._pgn(content)
        elif kind in ("diagram", "position") and re.match(r"\S*(?:[\w%]+/){7}", content):
            value = self._fields(content.start, fen=content)
        elif kind in ("tip", "table", "text") and not re.match(r"(text|title|caption): ", content):
            value = content if kind == "text" else self._fields(content.start, text=content)
        else:
            value = self._yaml(start, end)
        if kind == WHOLE_ITEM:
            return self._mapping(value)
        if kind in _FOLDERS:
            value = self._with_ids(kind, value, name)
        return self._fields(opening.start(), **{kind: value})

    def _with_ids(self, kind: str, value: Value, name: Scalar) -> Value:
        """`value` with an id in place of each game or position that is written out."""
        if isinstance(value, Items):
            value[:] = [self._with_ids(kind, each, Scalar("")) for each in value]
        if not isinstance(value, Fields) or list(value) == ["theme"]:
            return value
        self.counts[word := kind.removesuffix("s")] += 1
        start = self.file.offset(value.span.line - 1, value.span.column - 1)
        own = value.pop(Scalar("id"), name)
        if not (isinstance(own, Scalar) and own):
            own = Scalar(f"{self.name}-{word}-{self.counts[word]}", self.file, start, start + 1)
        self.result.written.append((_FOLDERS[kind], own, value))
        return own

    def _pgn(self, content: Scalar) -> Fields:
        """Moves, after any tags."""
        game, details, tags = (self._fields(content.start) for _ in range(3))
        place, end = content.start, content.start + len(content)
        while tag := _TAG.match(self.file.text, place, end):
            value, place = self._scalar(*tag.span(2)), tag.end()
            if not value.strip("?.*") or tag[1] == "SetUp":
                continue
            into = game if tag[1] == "FEN" else details if tag[1] in _DETAILS else tags
            into[self._key("fen" if into is game else _DETAILS.get(tag[1], tag[1]), tag.start(1))] = value
            if tag[1] == "Date" and value[:4].isdigit():
                details[self._key("year", tag.start(1))] = value.slice(0, 4)
        parts: dict[str, Value] = {"game": details, "tags": tags, "moves": self._scalar(place, end)}
        game.update({self._key(key, place): part for key, part in parts.items() if part})
        return game

    def _yaml(self, start: int, end: int) -> Value:
        """Empty lines stand in for the text above, so that errors name the file's own lines."""
        above = "\n" * (self.file.span(start).line - 1)
        return parse_yaml(above + self.file.text[start:end], self.file.name, self.report)

    def _mapping(self, value: Value) -> Fields:
        if not isinstance(value, Fields):
            raise Fault(
                "yaml-syntax", "this is not a list of keys", "write lines like 'kind: front'", value.span
            )
        return value

    def _scalar(self, start: int, end: int) -> Scalar:
        text = self.file.text[start:end]
        start += len(text) - len(text.lstrip())
        return Scalar(text.strip(), self.file, start, end)

    def _key(self, name: str, place: int) -> Scalar:
        return Scalar(name, self.file, place, place + 1)

    def _fields(self, place: int, **values: Value) -> Fields:
        fields = Fields({self._key(key, place): value for key, value in values.items()})
        fields.span = self.file.span(place)
        return fields
