"""Blocks of words: text, tips and tables, and a formula's equation and terms."""

from __future__ import annotations

from dataclasses import replace

from builder.compose.blocks.registry import ChapterContext, block
from builder.compose.prose.prose_lint import plain_title
from builder.compose.prose.text import compose_phrase, compose_prose
from builder.compose.scoring.equations import equation, term_table
from builder.diagnostics import Fault
from builder.document import Blocks, Table, Tip
from builder.source.located import Scalar
from builder.source.records import TableRecord, TipRecord


@block("text")
def _text(chapter: ChapterContext, text: Scalar) -> Blocks:
    return compose_prose(chapter.prose, text)


@block("tip")
def _tip(chapter: ChapterContext, tip: TipRecord) -> Blocks:
    return (Tip(plain_title(chapter.edition, tip.title), compose_prose(chapter.prose, tip.text)),)


@block("table")
def _table(chapter: ChapterContext, table: TableRecord) -> Blocks:
    blocks = compose_prose(chapter.prose, table.text)
    if len(blocks) == 1 and isinstance(blocks[0], Table):
        return (replace(blocks[0], caption=compose_phrase(chapter.prose, table.caption)),)
    if not chapter.edition.with_prose:
        return ()
    hint = "write a row of heads between bars, a row like |---|---|, then the rows"
    raise Fault("bad-table", "this text is not one Markdown table", hint, table.text.span)


@block("equation")
def _equation(chapter: ChapterContext, name: Scalar) -> Blocks:
    return (equation(chapter.edition.formula(name), chapter.edition.words),)


@block("terms")
def _terms(chapter: ChapterContext, name: Scalar) -> Blocks:
    return (replace(term_table(chapter.edition.formula(name), chapter.edition.words), span=name.span),)
