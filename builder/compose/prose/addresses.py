"""Web addresses in running text become links, which are never hyphenated."""

from __future__ import annotations

import re

from builder.document import Inline, Inlines, Link, Text

_ADDRESS = re.compile(r"""(?i)\b((?:https?://|www\.)[^\s<>"“”]*[\w/=#])""")


def with_links(inlines: Inlines) -> Inlines:
    linked: list[Inline] = []
    for inline in inlines:
        if not isinstance(inline, Text):
            linked.append(inline)
            continue
        for place, part in enumerate(_ADDRESS.split(inline.text)):
            if place % 2:
                linked.append(Link(part if "://" in part[:8] else f"https://{part}", (Text(part),)))
            elif part:
                linked.append(Text(part))
    return tuple(linked)
