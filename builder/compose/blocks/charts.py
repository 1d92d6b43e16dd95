"""Charts and shaded boards of the study's statistics."""

from __future__ import annotations

from dataclasses import replace

import chess

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.edition import EditionContext
from builder.compose.prose.text import compose_phrase
from builder.diagnostics import Fault
from builder.document import Blocks, Chart, Point, Series
from builder.evaluation.statistics import Statistic
from builder.source.located import Scalar
from builder.source.records import ChartRecord, ShadedBoardRecord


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
    return (Chart(anchor, record.kind, labels, series, axis, alt, caption, record.span),)


@block("shaded_board")
def _shaded_board(chapter: ChapterContext, record: ShadedBoardRecord) -> Blocks:
    edition, anchor = chapter.edition, chapter.next_anchor("chart-")
    if not edition.with_prose:
        return ()
    squares = tuple(file + rank for rank in reversed(chess.RANK_NAMES) for file in chess.FILE_NAMES)
    points = tuple(_square_point(edition, record.key, square) for square in squares)
    if not any(points):
        message = f"no position in the data counts towards '{record.key}'"
        raise Fault("no-positions", message, "ask about a wider set", record.key.span)
    axis = edition.words.title(record.axis)
    values = "; ".join(f"{name}: {point.text}" for name, point in zip(squares, points, strict=True) if point)
    alt = ". ".join(filter(None, [axis, values])) + "."
    caption = compose_phrase(chapter.prose, record.caption)
    return (Chart(anchor, "board", squares, (Series("", points),), axis, alt, caption, record.span),)


def _square_point(edition: EditionContext, key: Scalar, square: str) -> Point | None:
    """Nothing for a square on which the data has no result, such as a correlation of what never varies."""
    try:
        found = edition.statistic(f"{key}.{square}")
    except Fault as fault:
        if fault.code == "no-positions":
            return None
        if fault.code != "unknown-figure":
            raise
        hint = "write a key that a square completes, such as engine.lands or heldout.opening.control"
        raise Fault(fault.code, f"'{key}' has no figure for {square}: {fault}", hint, key.span) from None
    # Squares that show the same number must get the same shade.
    return _as_point(edition, replace(found, value=round(found.value, found.decimals)))


def _point(edition: EditionContext, key: Scalar) -> Point | None:
    if key != "-":
        with edition.report.catching(key.span):
            return _as_point(edition, edition.statistic(str(key)))
    return None


def _as_point(edition: EditionContext, found: Statistic) -> Point:
    return Point(found.value, edition.words.localise(found.text), found.low, found.high, found.published)
