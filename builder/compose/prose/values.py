"""The `{values}` that prose can ask for."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

import chess

from builder.compose.prose.context import MOVE, NAME, Phrasebook, ProseContext
from builder.compose.scoring.equations import inline_equation, working
from builder.compose.scoring.scored_board import decimals
from builder.compose.wording import computed, variable
from builder.diagnostics import Fault, suggest
from builder.document import Inlines, Link, Text
from builder.formulas import Formula, MoveScore, score_move
from builder.formulas.exchange import VALUES, exchange
from builder.formulas.ranking import QuadrantScore
from builder.source.located import Scalar


@dataclass(frozen=True, slots=True)
class Printed:
    """`number` is there when the value can be compared in a claim."""

    inlines: Inlines
    number: Decimal | None = None


VALUE_BOOK: Phrasebook[Printed] = Phrasebook()
entry = VALUE_BOOK.entry


def _figure(reading: ProseContext, number: Decimal | int, digits: int | None = None) -> Printed:
    return Printed(computed(reading.say.number(number, digits)), Decimal(number))


def _score(reading: ProseContext, formula: Formula, subject: Scalar) -> MoveScore | QuadrantScore:
    if formula.ranks_quadrants:
        return reading.scene.quadrants(formula).of(reading.quadrant(subject))
    return score_move(formula, reading.scene.survey, reading.move(subject))


@entry(r"data (?P<key>\S+)", "data heldout.S.mean_loss")
def _data(reading: ProseContext, key: Scalar) -> Printed:
    figure = reading.edition.figure(str(key))
    is_name = figure.text[:1].isalpha()  # such as the engine's, whose version keeps its point
    return Printed(
        computed(figure.text if is_name else reading.say.localise(figure.text)), Decimal(str(figure.value))
    )


@entry(r"interval (?P<key>\S+)", "interval heldout.S.mean_loss")
def _interval(reading: ProseContext, key: Scalar) -> Printed:
    if not (interval := reading.edition.figure(str(key)).interval):
        raise Fault("unknown-figure", f"'{key}' has no interval", "only measured means and shares have one")
    return Printed(computed(reading.say.localise(interval)))


@entry(r"(?P<kind>[Pp]osition|[Ee]xercise|[Gg]ame|[Cc]hapter) (?P<name>[\w-]+)", "position ID")
def _reference(reading: ProseContext, kind: Scalar, name: Scalar) -> Printed:
    edition, key = reading.edition, (kind.lower(), str(name))
    if key not in edition.numbers:
        hint = suggest(name, [other for its_kind, other in edition.numbers if its_kind == key[0]])
        raise Fault("unknown-id", f"edition {edition.id} has no {key[0]} '{name}'", hint)
    if (number := edition.numbers[key]) is None:
        text = reading.say.title(edition.titles.get(name) or name)
    else:
        text = reading.say.text(f"refer_{key[0]}", number=number)
    text = text[0].upper() + text[1:] if kind[0].isupper() else text
    return Printed((Link(f"#{key[0]}-{name}", (Text(text.replace(f" {number}", f"\u00a0{number}")),)),))


@entry(r"count (?P<kind>position|exercise|game|chapter)s", "count positions")
def _count(reading: ProseContext, kind: Scalar) -> Printed:
    return _figure(
        reading, sum(1 for key, number in reading.edition.numbers.items() if key[0] == kind and number)
    )


@entry(r"count moves", "count moves")
def _legal_moves(reading: ProseContext) -> Printed:
    return _figure(reading, len(reading.scene.survey.moves))


@entry(r"value\((?P<piece>pawn|knight|bishop|rook|queen)\)", "value(rook)")
def _piece_value(reading: ProseContext, piece: Scalar) -> Printed:
    return _figure(reading, VALUES[chess.PIECE_NAMES.index(piece)])


@entry(r"exchange\((?P<square>[a-h][1-8])\)", "exchange(e5)")
def _exchange(reading: ProseContext, square: Scalar) -> Printed:
    if not reading.scene.board.piece_at(chess.parse_square(square)):
        raise Fault("empty-square", f"nothing stands on {square}", "an exchange is counted on a piece")
    return _figure(reading, exchange(reading.scene.survey.board, chess.parse_square(square)))


@entry(rf"loss\((?P<move>{MOVE})\)", "loss(Nf3)")
def _loss(reading: ProseContext, move: Scalar) -> Printed:
    return _figure(reading, Decimal(reading.scene.engine.loss(reading.move(move))) / 100, 2)


@entry(rf"eval\((?P<move>{MOVE})\)", "eval(Nf3)")
def _evaluation(reading: ProseContext, move: Scalar) -> Printed:
    variation = reading.scene.engine.of(reading.move(move))
    sign = 1 if reading.scene.board.turn == chess.WHITE else -1
    text = reading.say.pawns(sign * variation.score, signed=True)
    if variation.mate is not None:
        text = "#" + reading.say.number(sign * variation.mate)
    return Printed(computed(text), Decimal(sign * variation.score) / 100)


@entry(rf"quadrant\((?P<move>{MOVE})\)", "quadrant(Nf3)")
def _quadrant(reading: ProseContext, move: Scalar) -> Printed:
    return Printed(computed(reading.scene.quadrant(reading.move(move))))


@entry(rf"pick\((?P<name>{NAME})\)", "pick(S)")
def _pick(reading: ProseContext, name: Scalar) -> Printed:
    picks = reading.scene.ranking(reading.move_formula(name)).picks
    if not picks:
        raise Fault("no-pick", f"{name} has no candidate to pick here", "add one to 'candidates'")
    return Printed(reading.say.series([reading.scene.show(move) for move in picks], "list_or"))


@entry(r"best", "best")
def _best(reading: ProseContext) -> Printed:
    return Printed(reading.scene.show(reading.scene.engine.best.move))


@entry(r"played", "played")
def _played(reading: ProseContext) -> Printed:
    if reading.scene.played is None:
        raise Fault("missing-key", "the game's move is not given", "add 'played: …' to the position")
    return Printed(reading.scene.show(reading.scene.played))


@entry(rf"sum (?P<name>{NAME})\((?P<subject>{MOVE})\)", "sum V(Nf3)")
def _sum(reading: ProseContext, name: Scalar, subject: Scalar) -> Printed:
    formula = reading.edition.formula(name)
    score = _score(reading, formula, subject)
    return Printed(computed(working(formula, score.values, score.total, reading.say)))


@entry(rf"equation (?P<name>{NAME})", "equation S")
def _equation(reading: ProseContext, name: Scalar) -> Printed:
    return Printed(inline_equation(reading.edition.formula(name), reading.say))


@entry(rf"(?P<name>{NAME})\((?P<subject>{MOVE})\)", "S(Nf3)")
def _total(reading: ProseContext, name: Scalar, subject: Scalar) -> Printed:
    formula = reading.edition.formula(name)
    others = [row.total for row in reading.scene.quadrants(formula).rows] if formula.ranks_quadrants else []
    return _figure(reading, _score(reading, formula, subject).total, decimals(formula, others))


@entry(rf"(?P<name>{NAME})\.(?P<letter>\w+)\((?P<subject>{MOVE})\)", "S.M(Nf3)")
def _term(reading: ProseContext, name: Scalar, letter: Scalar, subject: Scalar) -> Printed:
    formula = reading.edition.formula(name)
    place = formula.summands.index(formula.summand(letter))
    return _figure(reading, _score(reading, formula, subject).values[place])


@entry(rf"(?P<name>{NAME})\.(?P<letter>\w+) at (?P<count>[-−]?[0-9]{{1,4}})", "Φ.N at 7")
def _points(reading: ProseContext, name: Scalar, letter: Scalar, count: Scalar) -> Printed:
    summand = reading.edition.formula(name).summand(letter)
    points = summand.points(int(count.replace("−", "-")))
    return _figure(reading, points, 2 if summand.transform == "log" else None)


@entry(rf"(?P<name>{NAME})\.(?P<letter>\w+)", "S.alpha")
def _weight(reading: ProseContext, name: Scalar, letter: Scalar) -> Printed:
    formula = reading.edition.formula(name)
    if letter in ("min_men", "top_quadrants"):
        return _figure(reading, getattr(formula, letter))
    return _figure(reading, formula.summand(letter).weight)


@entry(rf"(?P<name>{NAME})", "S")
def _symbol(reading: ProseContext, name: Scalar) -> Printed:
    return Printed(variable(reading.edition.formula(name).symbol))
