"""Changing a person's YAML file without disturbing the rest of it, comments included."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from builder.yaml_writer import YamlValue, write_item, write_yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def load(text: str) -> Any:
    """Every scalar as text. None if it is not YAML, which is for `viveka check` to explain."""
    try:
        depth = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > 40 or isinstance(event, yaml.AliasEvent):
                return None
        return yaml.load(text, _LOADER)
    except yaml.YAMLError:
        return None


def _section(text: str, key: str) -> re.Match[str] | None:
    """A top-level key: its line, and the lines under it up to the last that is not blank or a comment."""
    return re.search(
        rf"(?m)^([\"']?{re.escape(key)}[\"']? *:(?= |$)[^\n]*\n)"
        r"((?:(?:(?:#[^\n]*| *)\n)*+(?: |-[ \n])[^\n]*\n?)*+)",
        text,
    )


def with_values(text: str, values: Mapping[str, YamlValue]) -> str:
    """Set keys such as `title` or `game.white`. An empty value removes its key."""
    text = text.removesuffix("\n") + "\n" if text else ""
    for path, value in values.items():
        key, _, inner = path.partition(".")
        found = _section(text, key)
        written = write_yaml({key: {inner: value} if inner else value})
        if inner and found and found[2].strip() and re.fullmatch(r"[^:]*: *(#.*)?\n", found[1]):
            nested = with_values(textwrap.dedent(found[2]), {inner: value})
            written = found[1] + textwrap.indent(nested, "  ") if nested.strip() else ""
        elif inner and found:
            others = (load(found[0]) or {}).get(key)
            written = write_yaml({key: (others if isinstance(others, dict) else {}) | {inner: value}})
        elif found and written.count("\n") == 1:
            note = re.search(r" +# .*", found[1])
            is_comment = note and load(found[1][: note.start()]) == load(found[1])
            written = written[:-1] + note[0] + "\n" if note and is_comment else written
        start, end = found.span() if found else (len(text), len(text))
        text = text[:start] + written + text[end:]
    return text


@dataclass(frozen=True)
class ListItem:
    """`text` starts with the comments above the item, and has the dash in the first column."""

    value: Any
    text: str

    @classmethod
    def of(cls, value: YamlValue) -> ListItem:
        return cls(value, write_item(value))


@dataclass(frozen=True)
class EditableList:
    """The list under a top-level key. One that is written on a single line has no `indent`."""

    head: str
    items: tuple[ListItem, ...]
    tail: str
    indent: str | None

    @classmethod
    def find(cls, text: str, key: str) -> EditableList | None:
        """None if there is no such list, or if it is written in a way that cannot be edited safely."""
        text = text.removesuffix("\n") + "\n"
        found, fields = _section(text, key), load(text)
        if not found or not isinstance(fields, dict) or isinstance(values := fields.get(key), dict | None):
            return None
        if isinstance(values, str):
            values = [part.strip() for part in values.split(",") if part.strip()]
        if inline := re.match(r"[^:]*: *(?:\[\s*)?(\w[\w-]*(?:\s*,\s*[\w-]+)*)", found[0]):
            head, tail = text[: found.start() + inline.start(1)], text[found.start() + inline.end(1) :]
            whole = re.split(r"\s*,\s*", inline[1]) == values
            return cls(head, tuple(map(ListItem.of, values)), tail, None) if whole else None
        dash = re.search(r"(?m)^( *)-[ \n]", found[2])
        indent = dash[1] if dash else "  "
        comments = rf"(?:^ {{0,{len(indent)}}}(?:#[^\n]*)?\n)*"
        starts = [each.start() for each in re.finditer(rf"(?m){comments}^{indent}-[ \n]", found[2])]
        if len(starts) != len(values) or not re.fullmatch(r"[^:]*: *(#.*)?\n", found[1]):
            return None
        texts = (found[2][start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))
        items = (
            ListItem(value, re.sub(f"(?m)^{indent}", "", each))
            for value, each in zip(values, texts, strict=True)
        )
        return cls(text[: found.start(2)], tuple(items), text[found.end(2) :], indent)

    def with_items(self, items: Sequence[ListItem]) -> str:
        """The whole file, with these in the list."""
        if self.indent is None:
            return self.head + ", ".join(item.value for item in items) + self.tail
        return self.head + textwrap.indent("".join(item.text for item in items), self.indent) + self.tail
