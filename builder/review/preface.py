"""A workbook's first chapter: the review, for a reader who has seen nothing else."""

from __future__ import annotations

from collections.abc import Sequence

from builder.analysis import COSTLY
from builder.formulas import Formula
from builder.interchange.prose import as_prose
from builder.review.advice import HABITS, is_clear
from builder.review.kinds import KINDS
from builder.review.summary import Review
from builder.yaml_writer import BlockText, YamlValue, write_yaml

RECORD = "review"
"""The name under which the workbook cites the review's statistics."""
_MEANINGS = {
    "hold_the_win": "when you were well ahead",
    "punish_it": "straight after a costly move by your opponent",
    "threat_check": "that ran into a mate, or a loss of material",
    "opening": "in the first ten moves",
    "endgame": "with few pieces left",
    "after_a_blunder": "straight after a blunder of your own",
}


def _text(*paragraphs: str) -> YamlValue:
    return {"text": BlockText("\n\n".join(filter(None, paragraphs)))}


def _findings(player: str, review: Review) -> YamlValue:
    interval = f" (somewhere in {{interval {RECORD}.total}})" if review.rates.games > 1 else ""
    total = (
        "An engine's score can be read as a chance of winning, out of a hundred, and a move's *cost* is the "
        f"points of that chance which it throws away. These games of {as_prose(player)} hold "
        f"{{data {RECORD}.moves}} moves that could be weighed, and for every forty of them you gave away "
        f"{{data {RECORD}.total}} points{interval}."
    )
    if review.level:
        total += (
            f" For players rated about {review.level}, the study *What is each chess mistake worth?* "
            f"published {{data published.{RECORD}.total}}."
        )
    kinds = f"A move is *costly* from {COSTLY} points, and anything less is a small slip. " + " ".join(
        f"*{KINDS[kind]}* is a costly move {_MEANINGS[kind]}." for kind in review.ranked_kinds
    )
    advice = ""
    if review.ranked_kinds:
        sure = "is fairly clear" if is_clear(review) else "is uncertain, and more games could change it"
        first = review.ranked_kinds[0]
        advice = (
            f"Work first on **{KINDS[first]}**. {HABITS[first]} That order {sure}. "
            "Small slips may add up to more, but they take many corrections, and every player has them."
        )
    return _text(total, kinds, advice)


def opening_chapter(player: str, review: Review, formulas: Sequence[Formula]) -> str:
    rows = {KINDS[kind]: f"{RECORD}.{kind}" for kind in (*review.ranked_kinds, "small_slips")}
    caption = "What each kind of mistake cost you. A move can be of several kinds, or of none."
    chart: YamlValue = {"chart": {"axis": "Points per forty moves", "caption": caption, "rows": rows}}
    items = [_findings(player, review), chart]
    if formulas:
        about = (
            "A formula ranks moves by a sum that you can do at the board. Each solution says whether one, "
            "left to choose among all the legal moves, would have *caught* the mistake by playing a move "
            "that is not costly. Scores and costs there are in pawns."
        )
        items.append(_text("## The formulas", about, *(as_prose(each.note) for each in formulas)))
        items += [{block: each.id} for each in formulas for block in ("equation", "terms")]
    return write_yaml({"title": "Where your points go", "body": items})
