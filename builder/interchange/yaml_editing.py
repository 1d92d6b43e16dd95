"""Adding to a list in a person's file without disturbing the rest."""

from __future__ import annotations

import re
from collections.abc import Sequence

import yaml


def with_items(text: str, key: str, items: Sequence[str]) -> str | None:
    """`text` with `items` at the end of the list under `key`, or None if that cannot be done safely."""
    try:
        root = yaml.compose(text, yaml.BaseLoader)
        if not isinstance(root, yaml.MappingNode):
            return None
        node = next((value for name, value in root.value if name.value == key), None)
        longer = _extended(text, node, items) if node else None
        expected = yaml.load(text, yaml.BaseLoader)
        if isinstance(node, yaml.ScalarNode):
            expected[key] += "".join(f", {item}" for item in items)
        elif longer:
            expected[key] = expected[key] + yaml.load("\n".join(_items(items, "")), yaml.BaseLoader)
        return longer if longer and yaml.load(longer, yaml.BaseLoader) == expected else None
    except (yaml.YAMLError, RecursionError):
        return None


def _items(items: Sequence[str], indent: str) -> list[str]:
    return [f"{indent}- " + item.replace("\n", f"\n{indent}  ") for item in items]


def _extended(text: str, node: yaml.Node, items: Sequence[str]) -> str | None:
    if not node.value or isinstance(node, yaml.MappingNode):
        return None
    if isinstance(node, yaml.ScalarNode) or getattr(node, "flow_style", False):
        end = (node if isinstance(node, yaml.ScalarNode) else node.value[-1]).end_mark.index
        return text[:end] + "".join(f", {item}" for item in items) + text[end:]
    last = node.value[-1]
    while isinstance(last, yaml.CollectionNode) and not last.flow_style:
        last = last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
    end = text.find("\n", last.end_mark.index - 1) + 1 or len(text)
    line_start = text.rfind("\n", 0, node.value[0].start_mark.index) + 1
    indent = re.split("[^ ]", text[line_start:], maxsplit=1)[0]

    added = "".join(line + "\n" for line in _items(items, indent))
    return text[:end] + ("" if text[:end].endswith("\n") else "\n") + added + text[end:]
