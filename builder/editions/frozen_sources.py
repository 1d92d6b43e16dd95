"""Choosing what goes into a printing's sources.zip: what its edition read, and nothing of any other."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator, Sequence

import yaml

from builder.diagnostics import Report
from builder.files import bundled_root
from builder.inputs import ABSENT, Inputs, Reads
from builder.source.schema import Record, Texts, convert
from builder.source.sources import Sources
from builder.source.yaml_reader import read_yaml

PRINTING_FILE = "content/printing.yaml"
_DEEPEST = 6
"""Folders. A link to a folder above it would otherwise never end."""
_NOTE = """\
# These are the sources of one printing, so they may name editions and chapters that are not here.
# The editions under 'not_built' are kept only because this one is based on them.
"""


class _PrintingRecord(Record):
    not_built: Texts = ()


def editions_not_built(inputs: Inputs, report: Report) -> list[str] | None:
    """What the note in a printing's sources lists; None in any other project."""
    if inputs.find(PRINTING_FILE) is None:
        return None
    record = convert(read_yaml(inputs, PRINTING_FILE, report), _PrintingRecord, report)
    return [str(name) for name in record.not_built] if record else []


def frozen_sources(sources: Sources, lineage: Sequence[str], reads: Reads) -> dict[str, bytes]:
    """By name, the very bytes that were read. `lineage` is the edition, then those that it is based on."""
    inputs = sources.inputs
    names = {name for name, digest in reads.items() if digest != ABSENT and not name.endswith("/")}
    files = {name: inputs.read(name) for name in names - sources.unused_files()}
    for name in files:
        if name.lower().endswith((".yaml", ".yml")) and not name.startswith("templates/"):
            text = inputs.text(name, Report())
            if (own := _without_other_editions(text, lineage)) != text:
                files[name] = own.encode()
    # A printer's profile or a cover's template is read only by `print`, which must work after a thaw too.
    files |= dict(_own_templates(inputs, "templates")) if inputs.root != bundled_root() else {}
    return files | {PRINTING_FILE: f"{_NOTE}not_built: {json.dumps(lineage[1:])}\n".encode()}


def _own_templates(inputs: Inputs, folder: str) -> Iterator[tuple[str, bytes]]:
    for name in (f"{folder}/{each}" for each in inputs.names(folder)):
        if (data := inputs.find(name)) is not None:
            yield name, data
        elif name.count("/") < _DEEPEST:
            yield from _own_templates(inputs, name)


def _without_other_editions(text: str, lineage: Collection[str]) -> str:
    """Other editions' overrides are blanked, so that every line keeps its number."""
    if "editions" not in text:
        return text
    for start, end in _overrides(yaml.compose(text, yaml.BaseLoader), lineage):
        end += len(comma[0]) if (comma := re.match(r"\s*,", text[end:])) else 0
        blank = re.sub(r" +\n", "\n", re.sub(r"[^\n]", " ", text[start:end]))
        text = text[:start] + blank.ljust(end - start, "\0") + text[end:]
    return text.replace("\0", "")


def _overrides(node: yaml.Node | None, lineage: Collection[str]) -> Iterator[tuple[int, int]]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _overrides(item, lineage)
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if key.value == "editions" and isinstance(value, yaml.MappingNode):
                others = [pair for pair in value.value if pair[0].value not in lineage]
                pairs = [(key, value)] if len(others) == len(value.value) else others
                yield from ((first.start_mark.index, last.end_mark.index) for first, last in pairs)
            else:
                yield from _overrides(value, lineage)
