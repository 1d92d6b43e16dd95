"""References to a page, which only a printed book can fill in."""

from __future__ import annotations

import re
from dataclasses import replace

from builder.compose.outline import Outline
from builder.compose.wording import Wording
from builder.diagnostics import Fault, suggest
from builder.document import Inlines, Link, PageReference, Text


def page_reference(words: Wording, anchor: str, instead: str = "", *, joined_by: str = "") -> PageReference:
    """`page 47`, after `joined_by`. Where there are no pages, a link that says `instead`, or nothing."""
    before, _, after = words["refer_page"].partition("{number}")
    return PageReference(
        anchor, joined_by + re.sub(" $", "\u00a0", before), after, (Text(instead),) * bool(instead)
    )


def kind_of(outline: Outline, name: str) -> str:
    """Whether an id is that of a chapter, position, exercise or game."""
    kinds = [kind for kind in ("chapter", "position", "exercise", "game") if (kind, name) in outline.numbers]
    if not kinds:
        hint = suggest(name, [other for _, other in outline.numbers])
        raise Fault("unknown-id", f"this edition has nothing called '{name}'", hint)
    if len(kinds) > 1:
        hint = "write " + " or ".join(f"{{page {kind} {name}}}" for kind in kinds)
        raise Fault("duplicate-id", f"'{name}' is the id of more than one thing", hint)
    return kinds[0]


def without_repeated_names(words: Wording, inlines: Inlines) -> Inlines:
    """`position 3 on page 47` is just `position 3` where there are no pages, not that twice."""
    if not any(isinstance(part, PageReference) for part in inlines):
        return inlines
    parts, joining = list(inlines), re.compile(rf",?\s\(?(?:{re.escape(words['refer_on'])}\s)?")
    for at in reversed(range(2, len(parts))):
        match parts[at - 2 : at + 2]:
            case [Link() as link, Text(between), PageReference() as page, *rest] if (
                link.target == f"#{page.anchor}" and joining.fullmatch(between)
            ):
                page = replace(page, before=between + page.before, children=())
                if "(" in between:
                    if not (rest and isinstance(rest[0], Text) and rest[0].text.startswith(")")):
                        continue
                    page, parts[at + 1] = replace(page, after=page.after + ")"), Text(rest[0].text[1:])
                parts[at - 1 : at + 1] = [Text(""), page]
    return tuple(part for part in parts if part != Text(""))
