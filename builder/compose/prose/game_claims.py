"""What prose says of the game that was played: claims, and the moves set in bold."""

from __future__ import annotations

from dataclasses import replace

from builder.compose.prose.claims import Verdict, entry
from builder.compose.prose.context import ProseContext
from builder.diagnostics import Fault
from builder.document import Line
from builder.source.located import Scalar
from builder.source.played import check_result


def marked_line(context: ProseContext, text: Scalar, *, bold: bool = False) -> Line:
    """Play moves that an author marks. In bold they are the game's, where its moves are known."""
    line, end = context.variations.play_out(text, main=bold)
    context.latest, report, game = end, context.edition.report, context.scored.game
    check_result(end, line.result, text.span_at(max(0, len(text.rstrip()) - 1)), report)
    if bold and game and game.complete and (departure := game.departure(line)):
        ply, instead = departure
        hint = "bold moves are the game's: set analysis in plain backticks, or correct 'continued'"
        report.warning("not-the-game", instead, hint, ply.span)
    return line


@entry(r"[Tt]he game (?P<verb>went(?: on)?|continued|ended):? `?(?P<moves>[^`]+)`?", "the game went 1. e4 e5")
def _game_went(context: ProseContext, verb: Scalar, moves: Scalar) -> Verdict:
    game = context.game
    line, context.latest = context.variations.play_out(moves, main=True)
    known = len(game.from_position(line.plies[0].fen))
    departure = game.departure(line)
    runs_on = departure is not None and departure[0] is not line.plies[0]
    if not game.complete and (runs_on or verb == "ended" or not known):
        raise Fault("missing-key", "the rest of the game is not given", "add 'continued: …' to the position")
    if verb == "ended" and not departure and known > len(line.plies):
        departure = game.departure(replace(line, result="1-0"))
    return Verdict(not departure, departure[1] if departure else "", shown={"moves": (line,)})
