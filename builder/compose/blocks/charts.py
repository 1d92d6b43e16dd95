"""A chart of the study's statistics."""

from __future__ import annotations

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.edition import EditionContext
from builder.compose.prose.text import compose_phrase
from builder.diagnostics import Fault
from builder.document import Blocks, Chart, Point, Series
from builder.source.located import Scalar
from builder.source.records import ChartRecord


@block("chart")
def _chart(chapter: ChapterContext, record: ChartRecord) -> Blocks:
    edition, words, anchor = chapter.edition, chapter.edition.words, chapter.next_anchor("chart-")
    if not edition.with_prose:
        return ()
    names = [words.title(name) for name in record.series] or [""]
    for label, keys in record.rows.items():
        if len(keys) != len(names):
            message = f"this row has {len(keys)} figures for {len(names)} series"
            raise Fault(
                "ragged-table", message, "give one data key for each series, or - for none", label.span
            )
    if not record.rows:
        raise Fault("missing-key", "this chart has no rows", "add 'label: data.key' under 'rows'")
    labels = tuple(words.title(label) for label in record.rows)
    columns = zip(*([_point(edition, key) for key in keys] for keys in record.rows.values()), strict=True)
    series = tuple(Series(name, points) for name, points in zip(names, columns, strict=True))
    axis = words.title(record.axis)
    rows = [
        f"{label}: " + ", ".join(f"{s.name} {p.text}".strip() for s in series if (p := s.points[row]))
        for row, label in enumerate(labels)
    ]
    alt = ". ".join(filter(None, [axis, "; ".join(rows)])) + "."
    caption = compose_phrase(chapter.prose, record.caption)
    return (Chart(anchor, record.kind, labels, series, axis, alt, caption),)


def _point(edition: EditionContext, key: Scalar) -> Point | None:
    if key != "-":
        with edition.report.catching(key.span):
            found = edition.statistic(str(key))
            return Point(
                found.value, edition.words.localise(found.text), found.low, found.high, found.published
            )
    return None
