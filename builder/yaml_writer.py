"""Writing YAML as a person would. Every file that the program writes for an author goes through here."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

import yaml

YamlValue = str | int | float | Decimal | Sequence["YamlValue"] | Mapping[Any, "YamlValue"] | None

_PLAIN = re.compile(r"(?:[^\W_]|\(|-[0-9])(?:(?!: | #)[^\n])*(?<![: ])")
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}|-?(0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")
_RESOLVER = yaml.resolver.Resolver()


class BlockText(str):
    """Text that is written under its key, after `|`, even if it is one line."""


def write_yaml(fields: Mapping[str, YamlValue]) -> str:
    """Keys whose value is None or empty are left out."""
    return "".join(f"{line}\n" for line in _lines(fields))


def write_item(value: YamlValue) -> str:
    """One item of a list, with its dash in the first column."""
    return "".join(f"{line}\n" for line in _lines([value]))


def scalar(value: str | int | float | Decimal) -> str:
    """Text is quoted only where some reader of YAML would otherwise take it for something else."""
    if not isinstance(value, str):
        return f"{value.normalize():f}" if isinstance(value, Decimal) else str(value).lower()
    kind = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
    if _NUMBER.fullmatch(value) or (_PLAIN.fullmatch(value) and kind.endswith(":str")):
        return value
    return json.dumps(value, ensure_ascii=False)


def _lines(value: YamlValue) -> Iterator[str]:
    if value is None:
        return
    if isinstance(value, str) and (isinstance(value, BlockText) or "\n" in value):
        yield from ["|", *value.strip().split("\n")] if value.strip() else ()
    elif isinstance(value, str | int | float | Decimal):
        yield from [scalar(value)] if value != "" else ()
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            lines = list(_lines(inner))
            if lines and isinstance(inner, str | int | float | Decimal):
                yield f"{scalar(key)}: {lines.pop(0)}"
            elif lines:
                yield f"{scalar(key)}:"
            yield from _indented(lines)
    else:
        for inner in value:
            first, *rest = list(_lines(inner)) or ['""']
            yield f"- {first}"
            yield from _indented(rest)


def _indented(lines: list[str]) -> Iterator[str]:
    return (f"  {line}" if line else "" for line in lines)
