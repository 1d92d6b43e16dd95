"""A difference in plain words, for its author: in the terminal and on the page of `viveka diff`."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from builder.diagnostics import counted
from builder.editions.difference import Difference, LossChange, PickChange, VisibleChange, WeightChange

_CONTEXT_WORDS = 4
_PHRASES = {
    "diagram": "a diagram", "table": "a table", "figure": "a chart or an equation", "picture": "a picture",
    "analysis": "the engine's analysis", "formula": "a formula's description", "layout": "the arrangement",
    "entries": "the list",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class DiffSection:
    key: str
    heading: str
    lines: tuple[str, ...]


def describe(difference: Difference) -> list[DiffSection]:
    """Only the sections that have something to say."""
    d = difference
    positions = len({change.position for change in d.changed_picks})
    claims = [describe_claim(claim) for claim in d.false_claims]
    reread = [f"{each.file}:{each.line} [{each.code}]: {each.after}" for each in d.reread]
    unlisted = [c for c in d.changes if not is_listed_for_rereading(c, d)]
    prose = [f"{c.kind} {c.id}, {describe_change(c)}" for c in unlisted if c.what == "words"]
    if not d.changes:  # a printing without its sources has only its snapshot's words
        prose = [
            f"{c.kind} {c.id}, {c.part}: {edits_in_line(' '.join(c.before), ' '.join(c.after))}"
            for c in d.changed_prose
        ]
    # The lists under "Contents" already cover a position's board and tables, and what comes and goes.
    listed = {*d.changed_tables}
    others = [
        f"{change.kind} {change.id}, {describe_change(change)}"
        for change in unlisted
        if change.what not in ("words", "added", "removed", "renumbered")
        and not (change.what in ("table", "diagram") and change.id in listed and change.kind != "chapter")
    ]
    others += [f"{name} differs" for name in d.changed_files]
    sections = [
        ("weights", "Weights", [_weight(change) for change in d.weights]),
        ("loss", "Average engine loss", [_loss(change) for change in d.mean_loss]),
        (
            "picks",
            f"The choice changes in {counted(positions, 'position')}",
            map(describe_pick, d.changed_picks),
        ),
        ("claims", f"{counted(len(claims), 'claim')} now false", claims),
        (
            "reread",
            f"{counted(len(reread), 'passage')} to reread, where figures changed and words did not",
            reread,
        ),
        ("contents", "Contents", _contents(d)),
        ("prose", f"The words change in {counted(len(prose), 'place')}", prose),
        ("other", "Diagrams, tables, order and design", dict.fromkeys(others)),
    ]
    return [DiffSection(key, heading, shown) for key, heading, lines in sections if (shown := tuple(lines))]


def is_listed_for_rereading(change: VisibleChange, difference: Difference) -> bool:
    return any((each.id, each.after) == (change.id, change.after) for each in difference.reread)


def _contents(d: Difference) -> list[str]:
    def games(event: str) -> list[str]:
        return [change.id for change in d.changes if (change.kind, change.what) == ("game", event)]

    def placed(event: str, listed: list[str]) -> list[str]:
        """With those that were a worked position and are now an exercise, or the reverse."""
        changed = (c.id for c in d.changes if c.kind in ("position", "exercise") and c.what == event)
        return list(dict.fromkeys([*listed, *changed]))

    lines = [
        f"{verb} {counted(len(names), noun)}: {', '.join(names)}"
        for verb, noun, names in (
            ("Added", "formula", d.added_formulas),
            ("Removed", "formula", d.removed_formulas),
            ("Added", "chapter", d.added_chapters),
            ("Removed", "chapter", d.removed_chapters),
            ("Added", "position", placed("added", d.added_positions)),
            ("Removed", "position", placed("removed", d.removed_positions)),
            ("Added", "game", games("added")),
            ("Removed", "game", games("removed")),
        )
        if names
    ]
    lines += ["Chapters or positions stand in a new order."] * d.reordered
    if renumbered := sum(change.what == "renumbered" for change in d.changes):
        lines.append(f"New numbers in {counted(renumbered, 'place')}.")
    if tables := d.changed_tables:
        listed = f": {', '.join(tables)}" if len(tables) <= 8 else "."
        lines.append(f"The tables or diagram differ in {counted(len(tables), 'position')}{listed}")
    return lines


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


def describe_claim(claim: dict[str, Any]) -> str:
    return "{file}:{line}:{column}: “{words}”, but {now}".format_map(claim)


def describe_pick(change: PickChange) -> str:
    if change.ranks == "quadrants":
        before, after = " ".join(change.before), " ".join(change.after)
        return f"{change.position}: {change.formula} orders {after}, not {before}"
    before, after = (
        f"a tie of {' and '.join(moves)}" if len(moves) > 1 else "".join(moves) or "nothing"
        for moves in (change.before, change.after)
    )
    line = f"{change.position}: {change.formula} goes from {before} to {after}"
    if change.loss_before is None or change.loss_after is None:
        return line
    return f"{line} (loss {change.loss_before:.0f} → {change.loss_after:.0f} cp)"


def describe_change(change: VisibleChange) -> str:
    if change.what == "renumbered":
        return f"number: {change.before or 'none'} → {change.after or 'none'}"
    if not change.field:
        return change.what
    if change.before != change.after:
        return f"{change.field}: {edits_in_line(change.before, change.after)}"
    if change.what == "words":
        return f"{change.field}: the same words, with other emphasis or links"
    return f"{change.field}: {_PHRASES[change.what]} differs"


def word_edits(before: str, after: str) -> list[tuple[str, str]]:
    """Each stretch of words that differs, with a few on either side."""
    old, new = before.split(), after.split()
    return [
        (" ".join(old[group[0][1] : group[-1][2]]), " ".join(new[group[0][3] : group[-1][4]]))
        for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_CONTEXT_WORDS)
    ]


def edits_in_line(before: str, after: str) -> str:
    return "; ".join(f"“{old}” → “{new}”" for old, new in word_edits(before, after)) or "new spacing"
