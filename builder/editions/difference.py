"""What differs between two versions of a book, as the data that `viveka diff --json` prints."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from statistics import fmean
from typing import Any

from builder.editions.rereading import Rereading
from builder.editions.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class WeightChange:
    """None stands for a term that one side lacks."""

    name: str
    before: str | None
    after: str | None


@dataclass(frozen=True, slots=True)
class PickChange:
    """Moves, or quadrants in order. Between editions `formula` may name two, as `V → S`."""

    position: str
    title: str
    fen: str
    formula: str
    ranks: str
    before: list[str]
    after: list[str]
    loss_before: float | None
    loss_after: float | None


@dataclass(frozen=True, slots=True)
class LossChange:
    """A formula's mean loss in centipawns, over the same `positions` on both sides."""

    formula: str
    on: str
    positions: int
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class ProseChange:
    """`id` is a position's or a chapter's; the lists hold the paragraphs that differ."""

    kind: str
    id: str
    part: str
    before: list[str]
    after: list[str]


@dataclass(frozen=True, slots=True)
class VisibleChange:
    """One line for each `changes.Change`. `before` and `after` are words, or a setting's value."""

    kind: str
    id: str
    number: int | None
    what: str
    field: str
    before: str
    after: str
    file: str
    line: int


@dataclass(frozen=True)
class Difference:
    """`compare` fills in what snapshots can tell. The last three fields need the books themselves."""

    before: str
    after: str
    weights: list[WeightChange] = field(default_factory=list)
    added_formulas: list[str] = field(default_factory=list)
    removed_formulas: list[str] = field(default_factory=list)
    changed_picks: list[PickChange] = field(default_factory=list)
    changed_tables: list[str] = field(default_factory=list)
    false_claims: list[dict[str, Any]] = field(default_factory=list)
    mean_loss: list[LossChange] = field(default_factory=list)
    changed_prose: list[ProseChange] = field(default_factory=list)
    added_positions: list[str] = field(default_factory=list)
    removed_positions: list[str] = field(default_factory=list)
    added_chapters: list[str] = field(default_factory=list)
    removed_chapters: list[str] = field(default_factory=list)
    reordered: bool = False
    changes: list[VisibleChange] = field(default_factory=list)
    changed_files: list[str] = field(default_factory=list)
    reread: list[Rereading] = field(default_factory=list)

    @property
    def empty(self) -> bool:
        return not any(
            value for name, value in vars(self).items() if name not in ("before", "after", "mean_loss")
        )


def compare(old: Snapshot, new: Snapshot, names: tuple[str, str]) -> Difference:
    common = [name for name in new["positions"] if name in old["positions"]]
    sides = [(name, old["positions"][name], new["positions"][name]) for name in common]
    pairs = _formula_pairs(old, new)
    return Difference(
        *names,
        weights=list(_weights(old, new)),
        added_formulas=_only_in(new, old, "formulas"),
        removed_formulas=_only_in(old, new, "formulas"),
        changed_picks=[change for side in sides for change in _picks(*side, pairs)],
        changed_tables=[name for name, was, now in sides if _tables_differ(was, now)],
        false_claims=new["false_claims"],
        mean_loss=[change for pair in pairs for change in _losses(old, new, common, pair)],
        changed_prose=list(_prose(old, new)),
        added_positions=_only_in(new, old, "positions"),
        removed_positions=_only_in(old, new, "positions"),
        added_chapters=_only_in(new, old, "chapters"),
        removed_chapters=_only_in(old, new, "chapters"),
        reordered=any(
            [name for name in old[key] if name in new[key]] != [name for name in new[key] if name in old[key]]
            for key in ("chapters", "positions")
        ),
    )


def _only_in(one: Snapshot, other: Snapshot, key: str) -> list[str]:
    return [name for name in one[key] if name not in other[key]]


def _weights(old: Snapshot, new: Snapshot) -> Iterator[WeightChange]:
    for name, formula in new["formulas"].items():
        if (earlier := old["formulas"].get(name)) is None:
            continue
        for letter, term in (earlier["terms"] | formula["terms"]).items():
            was, now = earlier["terms"].get(letter), formula["terms"].get(letter)
            if was != now:
                reweighted = bool(was and now and was | {"weight": ""} == now | {"weight": ""})
                before, after = (t and (t["weight"] if reweighted else _spelt(t)) for t in (was, now))
                yield WeightChange(f"{name}.{term['constant'] or letter}", before, after)
        for part in ("scan", "safety"):
            if earlier[part] != formula[part]:
                before, after = (
                    ", ".join(f[part]) if part == "scan" else f[part] for f in (earlier, formula)
                )
                yield WeightChange(f"{name}.{part}", before or None, after or None)


def _spelt(term: dict[str, str]) -> str:
    return f"{term['weight']} × " + (
        f"ln(1 + {term['term']})" if term["transform"] == "log" else term["term"]
    )


def _formula_pairs(old: Snapshot, new: Snapshot) -> list[tuple[str, str]]:
    """Each formula with itself; and the two that choose the moves, if the sides use different ones."""
    tabled = [
        {
            name: table["ranks"]
            for position in side["positions"].values()
            if position["kind"] != "diagram"
            for name, table in position["tables"].items()
        }
        for side in (old, new)
    ]
    pairs = [(name, name) for name in new["formulas"] if name in old["formulas"]]
    choosers = [[name for name, ranks in side.items() if ranks == "moves"] for side in tabled]
    if all(choosers) and choosers[0][-1] != choosers[1][-1]:
        pairs.append((choosers[0][-1], choosers[1][-1]))
    return pairs


def _pair_name(pair: tuple[str, str]) -> str:
    return " → ".join(dict.fromkeys(pair))


def _picks(name: str, was: Snapshot, now: Snapshot, pairs: list[tuple[str, str]]) -> Iterator[PickChange]:
    for pair in pairs:
        before, after = was["tables"].get(pair[0]), now["tables"].get(pair[1])
        if before and after and before["picks"] != after["picks"]:
            picks, losses = (before["picks"], after["picks"]), (before["loss"], after["loss"])
            yield PickChange(
                name, now["title"], now["fen"], _pair_name(pair), after["ranks"], *picks, *losses
            )


def _tables_differ(was: Snapshot, now: Snapshot) -> bool:
    return any(was[key] != now[key] for key in ("fen", "board", "tables"))


def _losses(old: Snapshot, new: Snapshot, common: list[str], pair: tuple[str, str]) -> Iterator[LossChange]:
    losses = [
        [
            side["positions"][name]["tables"].get(formula, {}).get("loss")
            for side, formula in zip((old, new), pair, strict=True)
        ]
        for name in common
        if new["positions"][name]["kind"] != "diagram"
    ]
    if known := [both for both in losses if None not in both]:
        before, after = (round(fmean(side), 2) for side in zip(*known, strict=True))
        yield LossChange(_pair_name(pair), "book", len(known), before, after)
    was, now = (side.get("measured", {}).get(formula) for side, formula in zip((old, new), pair, strict=True))
    if was and now and was["positions"] == now["positions"]:
        yield LossChange(_pair_name(pair), "heldout", now["positions"], was["mean_loss"], now["mean_loss"])


def _prose(old: Snapshot, new: Snapshot) -> Iterator[ProseChange]:
    def parts(entry: Snapshot) -> dict[str, list[str]]:
        lines = {key: [entry[key]] for key in ("title", "game", "task", "fen") if entry.get(key)}
        notes = {f"note on {name}": note for name, note in entry.get("notes", {}).items()}
        return lines | {"text": entry.get("text", [])} | notes

    def whole(side: Snapshot) -> Snapshot:
        return {"title": side["title"], "text": side["front_and_back"]}

    entries = [("book", new["slug"], whole(old), whole(new))]
    for kind, key in (("chapter", "chapters"), ("position", "positions")):
        entries += [(kind, name, old[key][name], now) for name, now in new[key].items() if name in old[key]]
    for kind, name, was, now in entries:
        before, after = parts(was), parts(now)
        for part in before | after:
            first, second = before.get(part, []), after.get(part, [])
            # A note comes and goes with its formula, which is reported once.
            formula = part.removeprefix("note on ")
            if first == second or (
                formula != part and (formula in was["tables"]) != (formula in now["tables"])
            ):
                continue
            for verb, a, b, c, d in SequenceMatcher(None, first, second, autojunk=False).get_opcodes():
                if verb != "equal":
                    yield ProseChange(kind, name, part, first[a:b], second[c:d])
