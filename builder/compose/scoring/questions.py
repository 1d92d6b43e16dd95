"""Questions that the program asks the reader, and the answers that the formulas give."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

import chess

from builder.compose.scoring.equations import working
from builder.compose.scoring.formula_set import first_quadrant_formula, last_move_formula
from builder.compose.scoring.scored_board import ScoredBoard, decimals
from builder.compose.wording import Wording, computed, variable
from builder.diagnostics import Fault, Report, Span
from builder.document import (
    Inlines,
    Line,
    Mark,
    MethodQuestion,
    Paragraph,
    Position,
    QuestionKind,
    Styled,
    Text,
)
from builder.formulas import Formula

_MOST_NAMED = 6


def general_task(scored: ScoredBoard, formulas: Sequence[Formula], words: Wording) -> Inlines:
    """For a worked position without a task: what the reader can answer with the formulas taught so far."""
    chooser, locator = last_move_formula(formulas), first_quadrant_formula(formulas)
    if locator:
        return words.phrase("ask_where_and_what" if chooser else "ask_where")
    best = scored.analysis and scored.analysis.best.move
    if 1 < len(scored.candidates) <= _MOST_NAMED and (not best or best in scored.candidates):
        return words.phrase("ask_among", moves=_listed(scored, scored.anchor, "list_or", words))
    return words.phrase("ask_what")


def _candidates(scored: ScoredBoard) -> list[chess.Move]:
    """In alphabetical order, since an author tends to write the answer first."""
    return sorted(scored.candidates, key=scored.san)


def _listed(scored: ScoredBoard, anchor: str, key: str, words: Wording) -> Inlines:
    moves = [(Line((scored.ply(move),), anchor),) for move in _candidates(scored)]
    return words.series(moves, key, len(moves))


class MethodExercise:
    """Raises a `Fault` at `span` if a question cannot be asked here. `formulas` are those that it needs."""

    def __init__(
        self,
        kinds: Sequence[QuestionKind],
        scored: ScoredBoard,
        shown: Sequence[Formula],
        words: Wording,
        report: Report,
        span: Span,
    ) -> None:
        self._scored, self._shown, self._words, self._report, self._span = scored, shown, words, report, span
        try:
            if not scored.features.moves:
                raise Fault("no-pick", "the game is over here, so there is nothing to ask", "remove 'ask'")
            parts = [self._part(kind) for kind in kinds]
        except Fault as fault:
            raise fault.at(span) from None
        self.questions = tuple(question for question, _ in parts)
        self._answers = [answer for _, answer in parts]
        used = {question.formula for question in self.questions}
        for formula in (each for each in shown if each.id in used and not each.ranks_quadrants):
            if any(row.bar == "outside" for row in scored.ranking(formula).rows):
                used = used | {formula.within}
        self.formulas = tuple(formula for formula in shown if formula.id in used)

    def task(self, anchor: str) -> Inlines:
        """Its moves refer to the board with that anchor."""
        scored, words, kinds = self._scored, self._words, [question.kind for question in self.questions]
        symbols = {formula.id: variable(formula.symbol) for formula in self._shown}
        sentences = []
        for place, question in enumerate(self.questions):
            named = question.kind == "choice" and "scores" in kinds[:place]
            conjunction = "list_or" if question.kind == "choice" else "list_and"
            sentences.append(
                words.phrase(
                    "ask_choice_of_them" if named else f"ask_{question.kind}",
                    formula=symbols.get(question.formula, ()),
                    moves=_listed(scored, anchor, conjunction, words) if question.moves else (),
                )
            )
        return tuple(inline for sentence in sentences for inline in (Text(" "), *sentence))[1:]

    def answered(self, solution: Position) -> Position:
        """With the answers before the author's text, and any loose pieces marked."""
        loose = [square for each in self.questions if each.kind == "loose" for square in each.answer]
        marks = dict.fromkeys([*solution.board.marks, *(Mark(square, "red") for square in loose)])
        text = (*map(Paragraph, self._answers), *solution.text)
        return replace(solution, board=replace(solution.board, marks=tuple(marks)), text=text)

    def _part(self, kind: QuestionKind) -> tuple[MethodQuestion, Inlines]:
        match kind:
            case "loose":
                return self._loose()
            case "quadrant":
                return self._quadrant(self._taught(first_quadrant_formula(self._shown), kind, "quadrants"))
            case "scores" | "choice":
                formula = self._taught(last_move_formula(self._shown), kind, "moves")
                if not 1 + (kind == "choice") <= len(self._scored.candidates) <= _MOST_NAMED:
                    hint = f"list two to {_MOST_NAMED} of them, as in 'candidates: Nf3, e3, Qa4+'"
                    raise Fault("missing-key", f"'ask: {kind}' needs the moves to ask about", hint)
                return self._scores(formula) if kind == "scores" else self._choice(formula)
            case _:
                assert_never(kind)

    def _taught(self, formula: Formula | None, kind: str, ranked: str) -> Formula:
        if formula is None:
            message = f"'ask: {kind}' needs a formula that ranks {ranked}, and none is taught by this chapter"
            hint = "place the exercise later, or put 'ask' under 'editions:' for the editions that teach one"
            raise Fault("wrong-formula", message, hint)
        return formula

    def _loose(self) -> tuple[MethodQuestion, Inlines]:
        board, words = self._scored.board, self._words
        squares = sorted(self._scored.features.loose, key=lambda at: (not board.color_at(at), at % 8, at))
        pieces = [
            words.phrase(
                f"loose_{board.piece_at(square)}",
                square=_strong((Text(chess.square_name(square)),)),
            )
            for square in squares
        ]
        told = words.phrase("answer_loose", pieces=words.series(pieces, most=32)) if pieces else ()
        question = MethodQuestion("loose", "", (), tuple(map(chess.square_name, squares)))
        return question, told or _strong(words.phrase("answer_none_loose"))

    def _quadrant(self, formula: Formula) -> tuple[MethodQuestion, Inlines]:
        ranking, words = self._scored.quadrants(formula), self._words
        first = ranking.rows[0]
        self._warn_of_tie(formula, sorted(ranking.best))
        told = words.phrase(
            "answer_quadrant",
            quadrant=_strong((Text(first.name),)),
            formula=variable(formula.symbol),
            sum=computed(working(formula, first.values, first.total, words)),
        )
        return MethodQuestion("quadrant", formula.id, (), (first.name,)), told

    def _scores(self, formula: Formula) -> tuple[MethodQuestion, Inlines]:
        scored, words, moves = self._scored, self._words, _candidates(self._scored)
        totals = {row.move: row.total for row in scored.ranking(formula).rows}
        digits = decimals(formula, totals.values())
        printed = [words.number(totals[move], digits) for move in moves]
        each = [
            (*scored.show(move), Text("\u00a0"), *_strong(computed(total)))
            for move, total in zip(moves, printed, strict=True)
        ]
        answer = tuple(total.replace("−", "-").replace(words["decimal_mark"], ".") for total in printed)
        told = words.phrase(
            "answer_scores", formula=variable(formula.symbol), scores=words.series(each, most=_MOST_NAMED)
        )
        return MethodQuestion("scores", formula.id, tuple(map(scored.ply, moves)), answer), told

    def _choice(self, formula: Formula) -> tuple[MethodQuestion, Inlines]:
        scored, words = self._scored, self._words
        if not (picks := scored.ranking(formula).picks):
            raise Fault("no-pick", f"{formula.symbol} can pick none of the candidates", "add one that it can")
        self._warn_of_tie(formula, [scored.san(move) for move in picks])
        moves = words.series([_strong(scored.show(move)) for move in picks], "list_or", _MOST_NAMED)
        told = words.phrase("verdict_picks", formula=variable(formula.symbol), move=moves)
        plies = tuple(map(scored.ply, _candidates(scored)))
        return MethodQuestion("choice", formula.id, plies, tuple(move.uci() for move in picks)), told

    def _warn_of_tie(self, formula: Formula, best: Sequence[str]) -> None:
        if len(best) > 1:
            message = f"this exercise has no clear answer: {formula.symbol} ties {' and '.join(best)}"
            self._report.warning("tied-answer", message, "change the position or the candidates", self._span)


def _strong(inlines: Inlines) -> Inlines:
    return (Styled("strong", inlines),)
