"""A chapter's item as one edition has it: its keys under `editions:` merged over its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import get_args

from builder.diagnostics import Fault, Report, Span, suggest
from builder.source.located import Fields, Scalar, Value
from builder.source.records import BLOCK_OPTIONS, BlockRecord
from builder.source.schema import Record, convert


def block_in_edition(block: BlockRecord, lineage: Sequence[str], report: Report) -> BlockRecord | None:
    """None if the edition omits it, or if an override is at fault. `lineage` starts with the edition."""
    overrides = [block.editions[Scalar(name)] for name in reversed(lineage) if name in block.editions]
    if not overrides:
        return None if block.omit else block
    merged = _fields({key: value for key, value in block.typed.items() if key != "editions"}, block.span)
    with report.catching():
        for override in overrides:
            merged = _merged(merged, override)
        changed = convert(merged, BlockRecord, report)
        return None if changed is None or changed.omit else changed
    return None


def _merged(item: Fields, override: Fields) -> Fields:
    kind = next((key for key in item if key not in BLOCK_OPTIONS), None)
    inner_keys = _inner_keys(kind) if kind else []
    # An edition that gives new words wants the item back, even if an earlier one omitted it.
    merged = _fields({key: value for key, value in item.items() if key != "omit"}, override.span)
    for key, value in override.items():
        inner = merged[kind] if kind else None
        if kind and isinstance(inner, Fields) and key == kind and isinstance(value, Fields):
            merged[kind] = _fields(inner | value, value.span)
        elif kind and isinstance(inner, Fields) and key in inner_keys:
            merged[kind] = _fields(inner | {key: value}, override.span)
        elif kind is None or key in (kind, "omit", "only_with"):
            merged[key] = value
        else:
            hint = suggest(key, [kind, *inner_keys, "omit"])
            if key in BlockRecord.model_fields:
                hint = f"to put a {key} here, omit this item and add another that has only 'editions'"
            raise Fault(
                "unknown-key", f"this item is a '{kind}', so '{key}' overrides nothing", hint, key.span
            )
    return merged


def _inner_keys(kind: str) -> list[str]:
    """Those of a tip, a diagram, a table or a chart, which an override may give without that word."""
    field = BlockRecord.model_fields.get(kind)
    types = get_args(field.annotation) if field else ()
    records = [each for each in types if isinstance(each, type) and issubclass(each, Record)]
    return [name for record in records for name in record.model_fields if name != "span"]


def _fields(values: dict[Scalar, Value], span: Span) -> Fields:
    fields = Fields(values)
    fields.span = span
    return fields
