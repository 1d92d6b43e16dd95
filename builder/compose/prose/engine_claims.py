"""Claims about the chess itself. They rest on the stored engine lines, never on a formula's terms."""

from __future__ import annotations

import chess

from builder.analysis import BLUNDER, MATE, Variation, winning_chances
from builder.compose.prose.board_facts import after_pass
from builder.compose.prose.claims import Verdict, entry
from builder.compose.prose.context import COUNT, MOVE, NAME, SIDE, ProseContext, read_count
from builder.compose.prose.material_gain import GAINS, material_gain
from builder.diagnostics import Fault
from builder.notation import read_move
from builder.source.located import Scalar

LEVEL, WINNING = 50, 200
"""Centipawns: up to the first a position is level, and from the second it is won."""
THREAT = 75
"""Centipawns that passing must cost before the reply counts as a threat."""

_GAIN = "(?P<gain>" + "|".join(GAINS) + ")"
_LENGTH = f"(?P<length>{COUNT})"
_STATE = "(?P<state>better|winning|worse|lost|losing)"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _line(board: chess.Board, variation: Variation) -> str:
    try:
        line = board.variation_san(map(chess.Move.from_uci, variation.moves))
    except ValueError:
        raise Fault("bad-analysis", "a stored line is damaged", "run 'viveka analyse --force'") from None
    score = (
        f"mate in {abs(variation.mate)}" if variation.mate else f"{variation.score / 100:+.2f} for the mover"
    )
    return f"the engine's line is {line} ({score})"


def _variation(context: ProseContext, move: Scalar) -> tuple[Variation, str]:
    variation = context.engine.of(context.move(move))
    return variation, _line(context.scored.board, variation)


@entry(rf"[Tt]he engine (?:picks|prefers|plays) (?P<move>{MOVE})", "the engine prefers Nf3")
def _engine_picks(context: ProseContext, move: Scalar) -> Verdict:
    scored, claimed = context.scored, context.move(move)
    best = context.engine.best
    return Verdict(
        claimed == best.move,
        f"the engine plays {scored.san(best.move)}, not {move}",
        _line(scored.board, best),
    )


@entry(rf"[Tt]he engine prefers (?P<move>{MOVE}) to (?P<other>{MOVE})", "the engine prefers Nf3 to e4")
def _engine_prefers(context: ProseContext, move: Scalar, other: Scalar) -> Verdict:
    engine = context.engine
    first, second = (engine.of(context.move(each)) for each in (move, other))
    figures = f"{move} scores {first.score / 100:+.2f} and {other} {second.score / 100:+.2f}"
    # The best move is searched deepest, so another's higher score from a shallow search does not count.
    holds = first.score != second.score and (
        first == engine.best or (first.score > second.score and second != engine.best)
    )
    return Verdict(holds, f"the engine does not prefer {move} to {other}", figures)


@entry(rf"[Tt]he engine (?P<verb>agrees|disagrees)(?: with (?P<name>{NAME}))?", "the engine agrees")
def _engine_agrees(context: ProseContext, verb: Scalar, name: Scalar | None = None) -> Verdict:
    scored, formula = context.scored, context.move_formula(name)
    ranking, best = scored.ranking(formula), context.engine.best.move
    holds = ranking.best == {best} if verb == "agrees" else best not in ranking.best
    picks = " and ".join(scored.san(pick) for pick in ranking.picks) or "nothing"
    return Verdict(holds, f"the engine plays {scored.san(best)}, and {formula.symbol} chooses {picks}")


@entry(rf"(?P<move>{MOVE}) (?P<verb>wins|loses) {_GAIN}", "Nxe5 wins a pawn")
def _wins(context: ProseContext, move: Scalar, verb: Scalar, gain: Scalar) -> Verdict:
    board, (variation, line) = context.scored.board, _variation(context, move)
    won = material_gain(board, variation.moves, board.turn == (verb == "wins"))
    change = won.value if verb == "wins" else -won.value
    figures = f"{line}, where the mover's material changes by {change:+d}"
    return Verdict(GAINS[_one_line(gain)](won), f"{move} does not {verb[:-1]} {_one_line(gain)}", figures)


@entry(rf"{SIDE} (?:mates|forces mate)(?: in {_LENGTH})?", "White mates in 3")
def _side_mates(context: ProseContext, side: str, length: str = "") -> Verdict:
    board, best = context.scored.board, context.engine.best
    mate = (best.mate or 0) * (1 if (side == "White") == board.turn else -1)
    holds = mate > 0 and (not length or read_count(length) == mate)
    return Verdict(holds, f"{side} does not force mate" + f" in {length}" * bool(length), _line(board, best))


@entry(
    rf"(?P<move>{MOVE}) (?P<verb>mates|forces mate|allows mate)(?: in {_LENGTH})?",
    "Qh7 mates in 3",
)
def _mates(context: ProseContext, move: Scalar, verb: Scalar, length: str = "") -> Verdict:
    moves = read_count(length) if length else None
    sign = -1 if verb.startswith("allows") else 1
    if sign > 0 and context.scored.board.gives_checkmate(context.move(move)):
        return Verdict(moves in (None, 1), f"{move} is mate at once")
    variation, line = _variation(context, move)
    mate = sign * (variation.mate or 0)
    what = ("allow" if sign < 0 else "force") + " mate" + (f" in {length}" if length else "")
    return Verdict(mate > 0 and moves in (None, mate), f"{move} does not {what}", line)


@entry(rf"{SIDE} threatens (?:(?P<mate>mate)|to win {_GAIN}|(?P<threat>{MOVE}))", "Black threatens Qxh2")
def _threatens(
    context: ProseContext, side: Scalar, mate: str = "", gain: str = "", threat: str = ""
) -> Verdict:
    board, engine = context.scored.board, context.engine
    if (side == "White") == board.turn:
        raise Fault("wrong-side", f"{side} is to move", "a threat belongs to the side that has just moved")
    if engine.threat is None:
        return Verdict(False, f"there is no stored threat by {side}", "a side in check cannot pass")
    passed, variation = after_pass(board), engine.threat
    real = variation.score + engine.best.score >= THREAT
    if mate:
        holds = (variation.mate or 0) > 0
    elif gain:
        holds = real and GAINS[_one_line(gain)](material_gain(passed, variation.moves, passed.turn))
    else:
        holds = (
            real
            and read_move(passed, threat.lstrip("0123456789.… ").rstrip("!?") or threat) == variation.move
        )
    what = "mate" if mate else f"to win {_one_line(gain)}" if gain else threat
    figures = f"after a pass, {_line(passed, variation)}" + ("" if real else ", which gains too little")
    return Verdict(holds, f"{side} does not threaten {what}", figures)


@entry(rf"(?P<move>{MOVE}) threatens mate", "Qh5 threatens mate")
def _threatens_mate(context: ProseContext, move: Scalar) -> Verdict:
    after = context.scored.features.play(context.move(move)).after
    passed = after_pass(after)
    holds = not after.is_check() and any(passed.gives_checkmate(then) for then in passed.legal_moves)
    return Verdict(holds, f"{move} does not threaten mate in one")


@entry(rf"(?P<move>{MOVE}) is a blunder", "Qxb7 is a blunder")
def _blunder(context: ProseContext, move: Scalar) -> Verdict:
    variation, _ = _variation(context, move)
    drop = winning_chances(context.engine.best.score) - winning_chances(variation.score)
    figures = f"it drops {drop:.0f} points of winning chances, and a blunder drops {BLUNDER}"
    return Verdict(drop >= BLUNDER, f"{move} is not a blunder", figures)


@entry(
    rf"(?P<move>{MOVE}) (?:leaves|keeps) (?:{SIDE} {_STATE}|the game level)",
    "Nf3 leaves White better",
)
def _leaves(context: ProseContext, move: Scalar, side: str = "", state: str = "") -> Verdict:
    variation, line = _variation(context, move)
    score = variation.score if (side == "White") == context.scored.board.turn else -variation.score
    instead = f"{move} does not leave {f'{side} {state}' if side else 'the game level'}"
    return Verdict(_stands(score, state), instead, line)


@entry(
    rf"{SIDE} (?:is|stands) {_STATE}|[Tt]he (?:position|game) is (?:level|equal|balanced)", "White is winning"
)
def _verdict(context: ProseContext, side: str = "", state: str = "") -> Verdict:
    board = context.scored.board
    if any(board.legal_moves):
        score, figures = context.engine.best.score, _line(board, context.engine.best)
    else:
        score, figures = (-MATE, "it is mate") if board.is_check() else (0, "it is stalemate")
    holds = _stands(score if (side == "White") == board.turn else -score, state)
    return Verdict(holds, f"{side} is not {state}" if side else "the position is not level", figures)


def _stands(score: int, state: str) -> bool:
    """Without a `state`, whether the score is level."""
    if not state:
        return abs(score) <= LEVEL
    lead = score if state in ("better", "winning") else -score
    return lead > LEVEL if state in ("better", "worse") else lead >= WINNING


@entry(
    rf"(?P<move>{MOVE}) is the only (?:(?P<winning>winning move|move that wins|win)|move|defen[cs]e)",
    "Kh8 is the only move",
)
def _only_move(context: ProseContext, move: Scalar, winning: str = "") -> Verdict:
    board, claimed = context.scored.board, context.move(move)
    if board.legal_moves.count() == 1 and not winning:
        return Verdict(True, "")
    own, line = _variation(context, move)
    if winning and own.score < WINNING:
        return Verdict(False, f"{move} does not win", line)
    if (second := context.engine.best_without([claimed])) is None:
        return Verdict(True, "")
    drop = winning_chances(own.score) - winning_chances(second.score)
    holds = second.score < WINNING if winning else drop >= BLUNDER
    instead = (
        f"{move} is not the only {'winning move' if winning else 'move'}: there is {board.san(second.move)}"
    )
    return Verdict(holds, instead, f"{_line(board, second)}, against {own.score / 100:+.2f} for {move}")
