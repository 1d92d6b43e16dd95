"""The `{values}` that prose can ask for."""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal

import chess

from builder.compose.prose.context import MOVE, NAME, PatternList, ProseContext
from builder.compose.prose.page_references import kind_of, page_reference
from builder.compose.scoring.equations import inline_equation, working
from builder.compose.scoring.scored_board import decimals
from builder.compose.wording import computed, variable
from builder.diagnostics import Fault, suggest
from builder.document import Inlines, Line, Link, Ply, Text
from builder.formulas import Formula, MoveScore, score_move
from builder.formulas.exchange import VALUES as PIECE_VALUES
from builder.formulas.exchange import exchange
from builder.formulas.ranking import QuadrantScore
from builder.source.located import Scalar


@dataclass(frozen=True, slots=True)
class PrintedValue:
    """`number` is there when the value can be compared in a claim."""

    inlines: Inlines
    number: Decimal | None = None


VALUES: PatternList[PrintedValue] = PatternList()
entry = VALUES.entry


def _figure(context: ProseContext, number: Decimal | int, digits: int | None = None) -> PrintedValue:
    return PrintedValue(computed(context.words.number(number, digits)), Decimal(number))


def subject_score(context: ProseContext, formula: Formula, subject: Scalar) -> MoveScore | QuadrantScore:
    if formula.ranks_quadrants:
        return context.scored.quadrants(formula).of(context.quadrant(subject))
    return score_move(formula, context.scored.features, context.move(subject))


@entry(r"data (?P<key>\S+)", "data heldout.S.mean_loss")
def _data(context: ProseContext, key: Scalar) -> PrintedValue:
    figure = context.edition.statistic(str(key))
    is_name = figure.text[:1].isalpha()  # such as the engine's, whose version keeps its point
    return PrintedValue(
        computed(figure.text if is_name else context.words.localise(figure.text)), Decimal(str(figure.value))
    )


@entry(r"interval (?P<key>\S+)", "interval heldout.S.mean_loss")
def _interval(context: ProseContext, key: Scalar) -> PrintedValue:
    if not (interval := context.edition.statistic(str(key)).interval):
        raise Fault("unknown-figure", f"'{key}' has no interval", "only measured means and shares have one")
    return PrintedValue(computed(context.words.localise(interval)))


@entry(r"(?P<kind>[Pp]osition|[Ee]xercise|[Gg]ame|[Cc]hapter|[Pp]art) (?P<name>[\w-]+)", "position ID")
def _reference(context: ProseContext, kind: Scalar, name: Scalar) -> PrintedValue:
    text = _name_of(context, kind.lower(), name)
    text = _capital(text) if kind[0].isupper() else text
    return PrintedValue((Link(f"#{_anchor(kind.lower(), name)}", (Text(text),)),))


@entry(
    r"(?P<word>[Pp]age) (?:(?P<kind>position|exercise|solution|game|chapter|part) )?(?P<name>[\w-]+)",
    "page ID",
)
def _page(context: ProseContext, word: Scalar, name: Scalar, kind: str = "") -> PrintedValue:
    kind = str(kind or kind_of(context.edition.outline, name))
    text = _name_of(context, "exercise" if kind == "solution" else kind, name)
    if kind == "solution":
        text = context.words.text("refer_solution", exercise=text)
    page = page_reference(context.words, _anchor(kind, name), _capital(text) if word == "Page" else text)
    return PrintedValue((replace(page, before=_capital(page.before)) if word == "Page" else page,))


def _anchor(kind: str, name: str) -> str:
    return f"{'chapter' if kind == 'part' else kind}-{name}"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _name_of(context: ProseContext, kind: str, name: str) -> str:
    """Such as `position 12`, or an unnumbered chapter's title."""
    edition, key = context.edition, (kind, str(name))
    if kind in ("part", "chapter") and name in (parts := edition.outline.parts):
        return context.words.part("refer_part", parts.index(name) + 1).replace(" ", "\u00a0")
    if kind == "part":
        raise Fault(
            "unknown-id", f"edition {edition.id} has no part '{name}'", suggest(name, edition.outline.parts)
        )
    if key not in edition.outline.numbers:
        hint = suggest(name, [other for its_kind, other in edition.outline.numbers if its_kind == key[0]])
        raise Fault("unknown-id", f"edition {edition.id} has no {key[0]} '{name}'", hint)
    if (number := edition.outline.numbers[key]) is None:
        text = context.words.title(edition.outline.titles.get(name) or name)
    else:
        text = context.words.text(f"refer_{key[0]}", number=number)
    return text.replace(f" {number}", f"\u00a0{number}")


@entry(r"count (?P<kind>position|exercise|game|chapter)s", "count positions")
def _count(context: ProseContext, kind: Scalar) -> PrintedValue:
    return _figure(
        context,
        sum(1 for key, number in context.edition.outline.numbers.items() if key[0] == kind and number),
    )


@entry(r"count moves", "count moves")
def _legal_moves(context: ProseContext) -> PrintedValue:
    return _figure(context, len(context.scored.features.moves))


@entry(r"value\((?P<piece>pawn|knight|bishop|rook|queen)\)", "value(rook)")
def _piece_value(context: ProseContext, piece: Scalar) -> PrintedValue:
    return _figure(context, PIECE_VALUES[chess.PIECE_NAMES.index(piece)])


@entry(r"exchange\((?P<square>[a-h][1-8])\)", "exchange(e5)")
def _exchange(context: ProseContext, square: Scalar) -> PrintedValue:
    if not context.scored.board.piece_at(chess.parse_square(square)):
        raise Fault("empty-square", f"nothing stands on {square}", "an exchange is counted on a piece")
    return _figure(context, exchange(context.scored.features.board, chess.parse_square(square)))


@entry(rf"loss\((?P<move>{MOVE})\)", "loss(Nf3)")
def _loss(context: ProseContext, move: Scalar) -> PrintedValue:
    return _figure(context, Decimal(context.engine.loss(context.move(move))) / 100, 2)


@entry(rf"eval\((?P<move>{MOVE})\)", "eval(Nf3)")
def _evaluation(context: ProseContext, move: Scalar) -> PrintedValue:
    variation = context.engine.of(context.move(move))
    sign = 1 if context.scored.board.turn == chess.WHITE else -1
    text = context.words.pawns(sign * variation.score, signed=True)
    if variation.mate is not None:
        text = "#" + context.words.number(sign * variation.mate)
    return PrintedValue(computed(text), Decimal(sign * variation.score) / 100)


@entry(rf"quadrant\((?P<move>{MOVE})\)", "quadrant(Nf3)")
def _quadrant(context: ProseContext, move: Scalar) -> PrintedValue:
    return PrintedValue(computed(context.scored.quadrant(context.move(move))))


@entry(rf"pick\((?P<name>{NAME})\)", "pick(S)")
def _pick(context: ProseContext, name: Scalar) -> PrintedValue:
    picks = context.scored.ranking(context.move_formula(name)).picks
    if not picks:
        raise Fault("no-pick", f"{name} has no candidate to pick here", "add one to 'candidates'")
    return PrintedValue(context.words.series([context.scored.show(move) for move in picks], "list_or"))


@entry(r"best", "best")
def _best(context: ProseContext) -> PrintedValue:
    return PrintedValue(context.scored.show(context.engine.best.move))


@entry(r"played", "played")
def _played(context: ProseContext) -> PrintedValue:
    return PrintedValue(context.scored.show(chess.Move.from_uci(_rest_of_game(context)[0].uci)))


@entry(r"continued", "continued")
def _continued(context: ProseContext) -> PrintedValue:
    first, *rest = _rest_of_game(context)
    plies = (first, *(replace(ply, number="") if ply.number.endswith("...") else ply for ply in rest))
    result = context.game.result if context.game.complete else ""
    return PrintedValue((Line(plies, context.scored.anchor, main=True, result=result),))


def _rest_of_game(context: ProseContext) -> tuple[Ply, ...]:
    if not (plies := context.game.from_position(context.scored.fen)):
        raise Fault("no-such-move", "the game made no move in this position", "mark the move in backticks")
    return plies


@entry(rf"sum (?P<name>{NAME})\((?P<subject>{MOVE})\)", "sum V(Nf3)")
def _sum(context: ProseContext, name: Scalar, subject: Scalar) -> PrintedValue:
    formula = context.edition.formula(name)
    score = subject_score(context, formula, subject)
    return PrintedValue(computed(working(formula, score.values, score.total, context.words)))


@entry(rf"equation (?P<name>{NAME})", "equation S")
def _equation(context: ProseContext, name: Scalar) -> PrintedValue:
    return PrintedValue(inline_equation(context.edition.formula(name), context.words))


@entry(rf"(?P<name>{NAME})\((?P<subject>{MOVE})\)", "S(Nf3)")
def _total(context: ProseContext, name: Scalar, subject: Scalar) -> PrintedValue:
    formula = context.edition.formula(name)
    others = [row.total for row in context.scored.quadrants(formula).rows] if formula.ranks_quadrants else []
    return _figure(context, subject_score(context, formula, subject).total, decimals(formula, others))


@entry(rf"(?P<name>{NAME})\.(?P<letter>\w+)\((?P<subject>{MOVE})\)", "S.M(Nf3)")
def _term(context: ProseContext, name: Scalar, letter: Scalar, subject: Scalar) -> PrintedValue:
    formula = context.edition.formula(name)
    place = formula.summands.index(formula.summand(letter))
    return _figure(context, subject_score(context, formula, subject).values[place])


@entry(rf"(?P<name>{NAME})\.(?P<letter>\w+) at (?P<count>[-−]?[0-9]{{1,4}})", "Φ.N at 7")
def _points(context: ProseContext, name: Scalar, letter: Scalar, count: Scalar) -> PrintedValue:
    summand = context.edition.formula(name).summand(letter)
    points = summand.points(int(count.replace("−", "-")))
    return _figure(context, points, 2 if summand.transform == "log" else None)


@entry(rf"(?P<name>{NAME})\.(?P<letter>\w+)", "S.alpha")
def _weight(context: ProseContext, name: Scalar, letter: Scalar) -> PrintedValue:
    formula = context.edition.formula(name)
    if letter in ("min_men", "top_quadrants"):
        return _figure(context, getattr(formula, letter))
    return _figure(context, formula.summand(letter).weight)


@entry(rf"(?P<name>{NAME})", "S")
def _symbol(context: ProseContext, name: Scalar) -> PrintedValue:
    return PrintedValue(variable(context.edition.formula(name).symbol))
