"""Parsing a statistic's key: SET[.SLICE…][.PICKER[.OPTION…]].MEASURE."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from builder.diagnostics import Fault, suggest
from builder.evaluation.facts import PER_SQUARE
from builder.evaluation.picking import INTUITIONS, MoveFilter
from builder.evaluation.positions import SLICES
from builder.evaluation.term_pools import GLANCE, plain_formula
from builder.formulas import MOVE_TERMS, QUADRANT_TERMS, Formula, find_formula

BASELINES = ("random", "best", "played", "depth1", "depth4")
_PLAIN = {"captures_first": ("capture",), "one_step": ("one_step_material",), "ceiling": GLANCE}
RESERVED = (*BASELINES, *_PLAIN, *SLICES, "term", "guest")
_OPTIONS = ("top1", "top2", "top3", *INTUITIONS, "random3", "plausible3", "no_scan", "no_safety", "refit")
_DOT = re.compile(r"\.(?!\d+(?:\.|$))")
"""Any dot but a weight's decimal point."""


@dataclass(frozen=True)
class Picker:
    """A formula, or the name of a baseline. With `refit`, its weights are fitted on the training set."""

    rule: Formula | str
    refit: bool = False


@dataclass(frozen=True)
class ParsedKey:
    """`rival` is what a comparison is with: the picker named by `vs_`, else this one as it stands."""

    set: str
    slices: tuple[str, ...]
    measure: str
    picker: Picker | None = None
    rival: Picker | None = None
    move_filter: MoveFilter = MoveFilter()  # noqa: RUF009 (frozen)
    term: str = ""


def unknown(what: str, word: str, known: Iterable[str]) -> Fault:
    return Fault("unknown-figure", f"there is no {what} '{word}'", suggest(word, known))


def read_key(
    key: str, formulas: Mapping[str, Formula], engines: Sequence[str] = (), own_terms: Iterable[str] = ()
) -> ParsedKey:
    """`engines` name the pickers that are engines. `own_terms` are the project's."""
    words = _DOT.split(key)
    if len(words) < 2:
        raise Fault(
            "unknown-figure", f"'{key}' is not a figure's key", "write one such as heldout.V.mean_loss"
        )
    name, *words, measure = words
    slices = []
    while words and words[0] in SLICES:
        slices.append(words.pop(0))
    parsed = ParsedKey(name, tuple(slices), measure)
    if len(words) == 1 and words[0] in (*PER_SQUARE, "correlation") and words[0] not in formulas:
        return replace(parsed, measure=f"{words[0]}.{measure}")
    if not words:
        return parsed
    if words[0] == "term" and len(words) > 1:
        _, written, *words = words
        terms = {str(each): each for each in (*MOVE_TERMS, *QUADRANT_TERMS, *own_terms)}
        if (term := terms.get(written)) is None:
            raise unknown("term", written, terms)
        parsed, picker = replace(parsed, term=term), Picker(plain_formula([term]))
    else:
        picker = _picker(words.pop(0), formulas, engines)
    parsed = replace(parsed, picker=picker, rival=picker)
    if isinstance(picker.rule, Formula) and picker.rule.ranks_quadrants:
        parsed = replace(parsed, move_filter=MoveFilter(picker.rule, picker.rule.top_quadrants))
    for word in words:
        parsed = _with_option(parsed, word, formulas, engines)
    return parsed


def _picker(word: str, formulas: Mapping[str, Formula], engines: Sequence[str]) -> Picker:
    if word in formulas or any(formula.symbol == word for formula in formulas.values()):
        return Picker(find_formula(formulas, word))
    if word in _PLAIN:
        return Picker(plain_formula(_PLAIN[word]), refit=word == "ceiling")
    if word in BASELINES or word in engines:
        return Picker(word)
    raise unknown("formula, baseline or slice", word, [*formulas, *_PLAIN, *BASELINES, *SLICES])


def _with_option(
    parsed: ParsedKey, word: str, formulas: Mapping[str, Formula], engines: Sequence[str]
) -> ParsedKey:
    picker, move_filter = parsed.picker, parsed.move_filter
    assert picker is not None
    if found := re.fullmatch(r"top([1-4])", word):
        within = move_filter.within or _quadrant_formula(picker, formulas)
        return replace(parsed, move_filter=replace(move_filter, within=within, top=int(found[1])))
    if found := re.fullmatch(r"(random|plausible)([2-8])|strong|good|club", word):
        if move_filter.candidates:
            raise Fault("unknown-figure", f"'{word}' is a second candidate list", "name only one")
        return replace(
            parsed, move_filter=replace(move_filter, candidates=found[1] or word, size=int(found[2] or 3))
        )
    if word.startswith("vs_"):
        return replace(parsed, rival=_picker(word.removeprefix("vs_"), formulas, engines))
    if isinstance(picker.rule, str):
        raise unknown("option for a baseline", word, _OPTIONS[:-3])
    if word == "refit":
        return replace(parsed, picker=replace(picker, refit=True))
    return replace(parsed, picker=replace(picker, rule=_altered(picker.rule, word)))


def _altered(formula: Formula, word: str) -> Formula:
    if word == "no_scan":
        return replace(formula, scan=())
    if word == "no_safety":
        return replace(formula, safety="")
    if found := re.fullmatch(r"(.+)=(-?\d{1,9}(?:\.\d+)?)", word):
        return formula.reweighted(found[1], Decimal(found[2]))
    if word.startswith("without_"):
        name = word.removeprefix("without_")
        if name in formula.scan:
            return replace(formula, scan=tuple(each for each in formula.scan if each != name))
        left = tuple(each for each in formula.summands if each is not formula.summand(name))
        return replace(formula, summands=left) if left else formula.reweighted(name, Decimal(0))
    raise unknown("option", word, [*_OPTIONS, *(f"without_{each.letter}" for each in formula.summands)])


def _quadrant_formula(picker: Picker, formulas: Mapping[str, Formula]) -> Formula:
    """The one that the picker names, else the one that the project's other formulas name, else the first."""
    named = [
        each.within for each in (picker.rule, *formulas.values()) if isinstance(each, Formula) and each.within
    ]
    named += sorted(name for name, formula in formulas.items() if formula.ranks_quadrants)
    if not named:
        raise Fault("unknown-figure", "no formula here ranks quadrants", "leave 'top' out of the key")
    return find_formula(formulas, named[0])
