"""A difference in plain words, for the terminal, the diff page and a printing's list of corrections."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import SequenceMatcher

from builder.diagnostics import counted
from builder.editions.difference import Difference, LossChange, PickChange, ProseChange, WeightChange

_CONTEXT = 3


@dataclass(frozen=True, slots=True)
class Section:
    key: str
    heading: str
    lines: tuple[str, ...]


def tell(difference: Difference) -> list[Section]:
    """Only the sections that have something to say."""
    d = difference
    moved = len({change.position for change in d.changed_picks})
    contents = [
        f"{verb} {counted(len(names), noun)}: {', '.join(names)}"
        for verb, noun, names in (
            ("Added", "formula", d.added_formulas),
            ("Removed", "formula", d.removed_formulas),
            ("Added", "chapter", d.added_chapters),
            ("Removed", "chapter", d.removed_chapters),
            ("Added", "position", d.added_positions),
            ("Removed", "position", d.removed_positions),
        )
        if names
    ]
    contents += ["Chapters or positions stand in a new order."] * d.reordered
    if d.changed_tables:
        listed = f": {', '.join(d.changed_tables)}" if len(d.changed_tables) <= 8 else "."
        contents.append(
            f"The tables or diagram differ in {counted(len(d.changed_tables), 'position')}{listed}"
        )
    sections = [
        Section("weights", "Weights", tuple(map(_weight, d.weights))),
        Section("loss", "Average engine loss", tuple(map(_loss, d.mean_loss))),
        Section(
            "picks", f"The choice changes in {counted(moved, 'position')}", tuple(map(pick, d.changed_picks))
        ),
        Section(
            "claims",
            f"{counted(len(d.false_claims), 'claim')} now false",
            tuple(
                f"{c['file']}:{c['line']}:{c['column']}: “{c['words']}”, but {c['now']}"
                for c in d.false_claims
            ),
        ),
        Section("contents", "Contents", tuple(contents)),
        Section(
            "prose",
            f"The words change in {counted(len(d.changed_prose), 'place')}",
            tuple(map(_prose, d.changed_prose)),
        ),
    ]
    return [section for section in sections if section.lines]


def _weight(change: WeightChange) -> str:
    if change.before is None or change.after is None:
        return f"{change.name} is {'added' if change.after else 'removed'}: {change.after or change.before}"
    return f"{change.name} goes from {change.before} to {change.after}"


def _loss(change: LossChange) -> str:
    where = "the book's {}" if change.on == "book" else "unseen openings, over all moves"
    step = round(change.after, 1) - round(change.before, 1)
    trend = f"{abs(step):.1f} {'worse' if step > 0 else 'better'}" if abs(step) > 0.05 else "no change"
    figures = f"{change.before:.1f} → {change.after:.1f} centipawns ({trend})"
    return f"{change.formula} on {where.format(counted(change.positions, 'position'))}: {figures}"


def pick(change: PickChange) -> str:
    if change.ranks == "quadrants":
        before, after = " ".join(change.before), " ".join(change.after)
        return f"{change.position}: {change.formula} orders {after}, not {before}"
    before, after = (
        f"a tie of {' and '.join(moves)}" if len(moves) > 1 else "".join(moves) or "nothing"
        for moves in (change.before, change.after)
    )
    told = f"{change.position}: {change.formula} goes from {before} to {after}"
    if change.loss_before is None or change.loss_after is None:
        return told
    return f"{told} (loss {change.loss_before:.0f} → {change.loss_after:.0f} cp)"


def _prose(change: ProseChange) -> str:
    old, new = " ".join(change.before).split(), " ".join(change.after).split()
    edits = [
        f"“{_excerpt(old[group[0][1] : group[-1][2]])}” → “{_excerpt(new[group[0][3] : group[-1][4]])}”"
        for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_CONTEXT)
    ]
    more = f"; and {len(edits) - 3} more" if len(edits) > 3 else ""
    return f"{change.kind} {change.id}, {change.part}: {'; '.join(edits[:3]) or 'new paragraph breaks'}{more}"


def _excerpt(words: list[str]) -> str:
    return " ".join(words if len(words) <= 24 else [*words[:12], "…", *words[-8:]])
