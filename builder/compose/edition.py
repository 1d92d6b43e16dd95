"""What everything in one edition is composed against."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

import chess

from builder.compose.footnotes import ChapterFootnotes
from builder.compose.outline import Outline, make_outline
from builder.compose.scoring.formula_set import FormulaSet, edition_formulas
from builder.compose.scoring.scored_board import ScoredBoard
from builder.compose.wording import Wording
from builder.diagnostics import Report
from builder.formulas import Formula, WeightOverride
from builder.inputs import Reads
from builder.source.located import span_of
from builder.source.played import read_played
from builder.source.records import SharedSettings
from builder.source.sources import PositionSource, Sources
from builder.store import Store

if TYPE_CHECKING:
    from builder.evaluation.results import Results
    from builder.evaluation.statistics import Statistic

Node = TypeVar("Node")


class NodeCache(Protocol):
    def recall(
        self, edition: EditionContext, name: str, positions: Sequence[str], compose: Callable[[], Node]
    ) -> Node:
        """The node as it was composed before, if nothing that it depends on has changed.

        `positions` are the ids of those that it holds.
        """


@dataclass(frozen=True)
class EditionContext:
    """`lineage` is this edition's id, then those it is based on.

    A `draft` reports false claims as warnings. Without `with_prose`, only what is drawn is composed.
    `untaught` are the formulas that come in a later chapter than the one being composed, and
    `footnotes` are that chapter's.
    """

    id: str
    sources: Sources
    formula_set: FormulaSet
    words: Wording
    lineage: tuple[str, ...]
    outline: Outline
    study: StudyFigures
    trial_weights: tuple[WeightOverride, ...]
    draft: bool
    with_prose: bool
    cache: NodeCache | None
    untaught: frozenset[str] = frozenset()
    footnotes: ChapterFootnotes | None = None

    @property
    def report(self) -> Report:
        return self.sources.report

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """All that a cached node depends on, apart from the files that are read while it is composed."""
        names = list(self.sources.editions.files), self.sources.printing, self.sources.book.orientation
        outline = self.outline.numbers, self.outline.titles, self.outline.early, self.outline.parts
        own = self.settings
        settings = own.ask_first, own.arrow_diagrams, own.comments, sorted(self.sources.book.aliases.items())
        return self.formula_set, self.words.phrases, self.lineage, outline, names, settings

    @property
    def settings(self) -> SharedSettings:
        """The book's, with those that the edition replaces."""
        book, own = self.sources.book, self.sources.editions.named(self.id)
        keys = {
            k: getattr(own if k in own.model_fields_set else book, k) for k in SharedSettings.model_fields
        }
        return SharedSettings.model_construct(None, **keys | {"glossary": book.glossary | own.glossary})

    @property
    def shown(self) -> tuple[Formula, ...]:
        """The formulas whose tables a position has at this point of the book."""
        return tuple(formula for formula in self.formula_set.taught if formula.id not in self.untaught)

    @property
    def scoring(self) -> FormulaSet:
        """What a board is scored with: a column for comparison also waits until it is taught."""
        beside = tuple(formula for formula in self.formula_set.beside if formula.id not in self.untaught)
        return replace(self.formula_set, beside=beside)

    def player(self, name: str) -> str:
        """The book's own spelling. An alias may lead to another."""
        seen: list[str] = []
        while (key := _spelling(name)) in self._aliases:
            if key in seen:
                if key != seen[-1]:
                    message = f"the aliases of '{min(seen[seen.index(key) :])}' lead back to it"
                    hint = "write each other spelling on the left, and the name to print on the right"
                    self.report.error("circular-alias", message, hint, span_of(self._aliases[key][0]))
                break
            seen.append(key)
            name = self._aliases[key][1]
        return name

    @cached_property
    def _aliases(self) -> Mapping[str, tuple[str, str]]:
        return {_spelling(typed): (typed, name) for typed, name in self.sources.book.aliases.items()}

    def statistic(self, key: str) -> Statistic:
        return self.study.statistic(key)

    def bottom(self, own: str | None, board: chess.Board) -> Literal["white", "black"]:
        """The side at the foot of a diagram, by its `own` orientation or else the book's."""
        wanted = own or self.sources.book.orientation
        return (
            "black" if wanted == "black" or (wanted == "to-move" and board.turn == chess.BLACK) else "white"
        )

    def formula(self, name: str) -> Formula:
        return self.formula_set.formulas[self.sources.formula_id(name)]

    def scored(self, source: PositionSource, anchor: str) -> ScoredBoard:
        return ScoredBoard(
            self.scoring,
            source.board,
            anchor,
            analysis=source.analysis,
            candidates=source.setup.candidates,
            teaching=source.teaching,
            game=read_played(source.record, source.board, self.report) if self.with_prose else None,
        )


def open_edition(
    sources: Sources,
    name: str,
    weights: Sequence[WeightOverride] = (),
    *,
    store: Store | None = None,
    draft: bool = False,
    with_prose: bool = True,
    cache: NodeCache | None = None,
) -> EditionContext:
    """Faults go to the sources' report. `store` keeps the study's statistics, and `cache` the nodes."""
    formula_set, lineage = edition_formulas(sources, name, weights), _lineage(sources, name)
    return EditionContext(
        id=str(name),
        sources=sources,
        formula_set=formula_set,
        words=Wording(sources.words),
        lineage=lineage,
        outline=make_outline(sources, lineage, formula_set),
        study=StudyFigures(sources, formula_set, store),
        trial_weights=tuple(weights),
        draft=draft,
        with_prose=with_prose,
        cache=cache,
    )


def _lineage(sources: Sources, edition: str) -> tuple[str, ...]:
    names = [edition]
    with sources.report.catching():
        while (parent := sources.editions.named(names[-1]).based_on) and parent not in names:
            sources.editions.check_named(parent)
            names.append(str(parent))
    return tuple(names)


class StudyFigures:
    """The study's data is opened when first cited, because most books cite none."""

    def __init__(self, sources: Sources, formula_set: FormulaSet, store: Store | None) -> None:
        self._sources, self._formulas, self._store = sources, formula_set.formulas, store
        self._reads: Reads = {}

    @cached_property
    def _results(self) -> Results:
        from builder.evaluation.results import Results

        return Results(self._sources.inputs, self._formulas, self._store, self._sources.terms.values())

    def statistic(self, key: str) -> Statistic:
        inputs = self._sources.inputs
        with inputs.watching() as reads:
            found = self._results.statistic(key)
        # The data is read for the first key only, yet every key depends on it.
        self._reads |= reads
        inputs.matches(self._reads)
        if not found.published:
            for name in self._results.formulas_in(key):
                self._sources.formula_id(name)
            for name in {*key.split(".")} & self._sources.terms.files.keys():
                self._sources.terms.use_term(name)
        return found

    def save(self) -> None:
        if "_results" in vars(self):
            self._results.save()


def _spelling(name: str) -> str:
    """A name that was copied from the printed page has a curly apostrophe, and may have a no-break space."""
    return " ".join(name.replace("’", "'").split())
